import pytest
from games.duel.fighters import scenario
from records import start


@pytest.fixture
def fight(tmp_path):
    return lambda top="", **fighters: start(tmp_path, scenario(top, **fighters))
