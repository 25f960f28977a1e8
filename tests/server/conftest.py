import pytest
from server.clients import Table, served


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with served(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture
def start(client):
    """Begin a game, and give a way to play it."""

    def start(scenario="hell-dorado/intro", **opening):
        return Table.begin(client, {"scenario": scenario, **opening})

    return start
