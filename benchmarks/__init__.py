"""Each module has `measure(quick)`, which yields rows of a measure and its figure."""
