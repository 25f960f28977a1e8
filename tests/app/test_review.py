"""A game's review, and playing on from one of its decisions."""

from pathlib import Path

import pytest
from hosts.clients import Table

LAST_SHOT = Path(__file__).parents[1] / "page" / "scenarios" / "last-shot.toml"
BLUNDER = ("first red", "activate r1", "wait")
THE_REST = ("activate b1", "wait")


@pytest.fixture
def game(client, start):
    scenario = client.post("/api/files?name=last-shot.toml", content=LAST_SHOT.read_bytes()).json()["id"]
    (game := start(scenario, seed=1)).play(*BLUNDER)
    return game


def reviewed(game, who):
    report = game.post("/review", who).json()
    while not report["finished"]:
        report = game.client.post(f"/api/jobs/{report['id']}").json()
    return report


def test_both_players_share_a_review_which_shows_the_board_and_leads_to_a_new_game(client, game):
    game.play(*THE_REST)
    report = reviewed(game, "red")
    assert game.post("/review", "blue").json() == report
    (point,) = report["review"]["turning_points"]
    assert (point["played"]["pieces"], point["better"]["pieces"]) == (["r1"], ["r1", "b1"])
    assert (point["view"]["active"], point["view"]["result"]) == ("r1", None)

    created = game.act("/branches", None, decision=point["decision"], bots={"blue": "tactician"}).json()
    branch = Table(client, created)
    assert branch.read("red")["view"]["pieces"] == point["view"]["pieces"]
    assert (branch.read()["seed_chosen"], list(created["seats"])) == (False, ["red"])
    branch.play(point["better"]["command"], who="red")
    assert game.read()["result"]["winner"] is None
    again = reviewed(branch, "red")["review"]
    assert again["sides"]["red"]["mistakes"] == 0
    assert again["chances"]["red"][:2] == report["review"]["chances"]["red"][:2]


def test_a_game_in_progress_needs_the_consent_that_its_save_does(game):
    for who in ("red", None):
        assert game.post("/review", who).json()["key"] == "review-needs-consent"
        assert game.act("/branches", who, decision=0).status_code == 403
    game.act("/save", "red")
    game.consent("blue")
    assert (game.post("/review", "red").status_code, game.post("/review", "blue").status_code) == (201, 403)


def test_an_undo_gives_a_new_review_and_spoils_the_old_one(game):
    old, version = game.post("/review", "table").json()["id"], game.read()["version"]
    game.act("/undo", "table")
    assert game.post("/review", "table").json()["id"] != old
    assert game.post("/branches", "table", version=version, decision=0).status_code == 409
    assert game.act("/branches", "table", decision=2).json()["key"] == "no-such-decision"
    assert (
        game.act("/branches", "table", decision=1, bots={"green": "random"}).json()["key"] == "no-such-side"
    )


def test_a_real_table_is_refused_in_words(start):
    refusal = start(table="declared").post("/review", "table")
    assert (refusal.status_code, refusal.json()["key"]) == (422, "review-no-map")
