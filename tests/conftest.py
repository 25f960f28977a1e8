import gc


def pytest_collection_finish():
    """Games make many objects and few cycles: at its usual pace, the collector takes a tenth of the run."""
    gc.freeze()
    gc.set_threshold(50_000)
