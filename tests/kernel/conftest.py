import pytest
from kernel.samples import BRAWL, installed
from records import play, start

import arbitre


@pytest.fixture
def brawl(tmp_path):
    """Starts the brawl with red to move, and plays a record."""

    def brawl(record="", scenario=BRAWL, **settings):
        return play(start(tmp_path, scenario, **settings), f"first red\n{record}")

    return brawl


@pytest.fixture
def joust(tmp_path):
    """A joust with typed dice, at its first draw."""
    with installed(tmp_path, "joust"):
        yield arbitre.new_game("joust/intro", seed=1, dice="typed")


@pytest.fixture
def reloaded(tmp_path):
    def reloaded(game):
        game.save(tmp_path / "game.json")
        return arbitre.load(tmp_path / "game.json")

    return reloaded
