import json

import pytest
from files.samples import ARMY, written

import arbitre


@pytest.fixture
def start(tmp_path):
    """Starts a game from a scenario's text or bytes, beside the army `band.toml`."""

    def start(scenario, army=ARMY):
        written(tmp_path / "band.toml", army)
        return arbitre.new_game(written(tmp_path / "my.toml", scenario), seed=1)

    return start


@pytest.fixture
def saved(start, tmp_path):
    """The scenario as its game saves it, which holds every figure."""

    def saved(scenario, army=ARMY):
        start(scenario, army).save(tmp_path / "game.json")
        return json.loads((tmp_path / "game.json").read_bytes())["scenario"]

    return saved
