"""Each game's guided first game."""

import pytest
from hosts.clients import Table

GAMES = ["colonial", "duel", "hell-dorado", "ice-and-fire", "war-of-the-ring"]
MOST_COMMANDS = 25


def begun(client, ruleset):
    return Table(client, client.post(f"/api/rulesets/{ruleset}/lesson").json())


def awaited(table):
    return table.wait_until(lambda game: game["controls"] or game["result"], "red")


@pytest.mark.parametrize("ruleset", GAMES)
def test_a_player_who_does_as_shown_meets_every_step_in_a_few_moves(client, ruleset):
    table, played = begun(client, ruleset), []

    while (lesson := (game := awaited(table))["lesson"])["done"] < lesson["steps"]:
        assert not game["result"], ", ".join(played)
        assert table.read("red", lang="fr")["lesson"]["text"] != lesson["text"] or not lesson["text"]
        played.append(lesson["example"]["command"] if lesson["example"] else game["pending"]["default"])
        table.play(played[-1], who="red")

    assert len(played) <= MOST_COMMANDS
    assert lesson["text"].startswith("That is the whole")


def test_undo_goes_back_a_step_and_other_games_have_no_lesson(client, start):
    table = begun(client, "hell-dorado")
    first = awaited(table)["lesson"]

    assert table.play("first red", who="red")["lesson"]["done"] == 1
    assert table.act("/undo", "red").json()["lesson"] == first
    assert table.read()["lesson"] is None
    assert start().read("red")["lesson"] is None


def test_a_game_with_no_lesson_says_so(client):
    assert client.post("/api/rulesets/hilltop/lesson").status_code == 404
