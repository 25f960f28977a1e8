"""`arbitre review`."""

import json
from pathlib import Path

import pytest
from records import play

import arbitre

LAST_SHOT = Path(__file__).parents[1] / "page" / "scenarios" / "last-shot.toml"


@pytest.fixture
def blunder(run):
    game = arbitre.new_game(LAST_SHOT, seed=1)
    play(game, "first red\nactivate r1\nwait\nactivate b1\nwait").save("game.json")


def test_it_shows_a_graph_an_account_and_the_better_move(run, blunder):
    status, out, err = run("review game.json --workers 1 --lang fr")
    assert (status, err) == (0, "")
    assert all(
        word in out for word in ("100% ┤", "Erreurs de Rouge", "1. Tour 1 : une erreur de Rouge", "[aim b1")
    )


def test_its_json_has_a_chance_for_each_decision_from_any_number_of_processes(run, blunder):
    alone, together = (json.loads(run(f"review game.json --json --workers {it}").out) for it in (1, 2))
    assert alone == together
    assert {side: len(chances) for side, chances in alone["chances"].items()} == {"red": 5, "blue": 5}
    assert alone["sides"]["red"]["mistakes"] > 0.4
    assert alone["sides"]["red"]["luck"] == 0
    assert alone["turning_points"][0]["played"]["command"] == "wait"


@pytest.mark.parametrize("file", ["absent.json", "clash.toml", "cut.json", "real.json"])
def test_what_it_cannot_review_is_refused_by_name(run, blunder, file):
    Path("cut.json").write_bytes(Path("game.json").read_bytes()[:500])
    arbitre.new_game(LAST_SHOT, table="declared").save("real.json")
    status, out, err = run(f"review {file} --json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(file)
