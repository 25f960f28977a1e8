"""Each test runs on both hosts."""

import pytest
from hosts.clients import Table, direct, served


@pytest.fixture(scope="module", params=[direct, served])
def host(request):
    return request.param


@pytest.fixture(scope="module")
def client(host, tmp_path_factory):
    with host(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture
def start(client):
    """Begin a game, and give a way to play it."""

    def start(scenario="hell-dorado/intro", **opening):
        return Table.begin(client, {"scenario": scenario, **opening})

    return start
