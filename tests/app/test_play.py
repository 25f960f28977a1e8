"""The four routes that other programs rely on, and the decision as data."""

from random import Random

import pytest
from hosts.clients import Table

import arbitre

INTROS = [id for id in arbitre.scenarios() if id.endswith("/intro")]


def acting(table):
    """Play on to an activated piece's choice of action."""
    return table.play_until(lambda game: game["pending"]["kind"] == "action")


def test_only_the_awaited_seat_sees_its_options(start):
    table = start(seed=1)
    seat = table.read()["pending"]["seat"]
    for who in (None, *table.tokens):
        game = table.read(who)
        awaited = who in (seat, "table")
        assert ("options" in game["pending"], "default" in game["pending"]) == (awaited, awaited)
        assert (game["controls"] is not None) == awaited
        assert game["seed_chosen"]
    assert not start().read()["seed_chosen"]


def test_a_command_answers_with_only_the_new_log(start):
    table = start(seed=1)
    before = acting(table)
    log = table.read()["view"]["log"]
    after = table.play("wait")
    assert after["version"] == before["version"] + 1
    assert after["log_start"] == len(log)
    assert log + after["view"]["log"] == table.read()["view"]["log"]
    assert table.read(since=before["version"])["view"]["log"] == after["view"]["log"] != []
    assert table.read(since=after["version"])["view"]["log"] == []
    assert table.read(since=10**30)["log_start"] == 0


def test_a_wrong_seat_a_stale_version_and_a_refusal_change_nothing(start):
    table = start(seed=1)
    before = acting(table)
    seat, version = before["pending"]["seat"], before["version"]
    other = "blue" if seat == "red" else "red"
    table.tokens["stranger"] = start().tokens[seat]
    for who in (None, other, "stranger"):
        assert table.send(who, "wait").status_code == 403
        assert table.post("/preview", who, command="wait").status_code == 403
    stale = table.post("/commands", seat, version=version - 1, command="wait")
    assert (stale.status_code, stale.json()["version"]) == (409, version)
    refused = table.call("POST", "/commands", seat, {"version": version, "command": "walk 10,8"}, lang="fr")
    assert refused.status_code == 422
    assert "″" in refused.json()["text"]
    assert table.client.get(f"/api/rules/{refused.json()['rule']}").json()["html"].startswith("<p>")
    assert table.read("table", since=version - 1) == before


def test_a_preview_tells_what_a_drag_means_and_changes_nothing(start):
    table = start(seed=1)
    game = acting(table)
    piece = game["pending"]["piece"]
    x, y = game["view"]["pieces"][piece]["at"]
    assert "radius" in game["controls"]["movable"][piece][0]
    near = table.post("/preview", "table", drag={"piece": piece, "to": [x, y + 1]}).json()
    assert near["legal"]
    assert near["path"][-1] == near["meanings"][0]["sketch"]["at"] == [x, y + 1]
    assert table.post("/preview", "table", command=near["command"]).json()["path"] == near["path"]
    far = table.post("/preview", "table", drag={"piece": piece, "to": [1, 19]}).json()
    assert not far["legal"]
    assert far["refusal"]["text"] == table.send("table", far["command"]).json()["text"]
    assert table.read()["version"] == game["version"]
    assert table.play(near["command"])["view"]["pieces"][piece]["at"] == [x, y + 1]


def test_a_window_is_only_extra_buttons_for_whoever_answers_what_follows(start):
    table = start(seed=1)
    game = table.play_until(lambda game: game["controls"]["beyond"])
    following = game["controls"]["beyond"]
    assert following["pending"]["seat"] != game["pending"]["seat"]
    command = following["pending"]["default"]
    owner = game["pending"]["seat"]
    assert table.read(owner)["controls"]["beyond"] is None
    assert table.send(owner, command).status_code == 422
    assert table.act("/commands", owner, command=command, depth=1).status_code == 422
    assert table.send(following["pending"]["seat"], command).status_code == 403
    assert table.post("/preview", "table", command=command).json()["legal"]
    played = table.act("/commands", "table", command=command, depth=1).json()
    assert played["version"] == game["version"] + 1
    assert played["view"]["active"] == command.split()[1]


def test_a_seat_may_let_its_own_windows_pass(start):
    table = start()
    assert table.play("auto-pass on", who="blue")["auto_pass"] == {"blue": True}
    assert table.send("blue", "auto-pass on red").status_code == 403


def point_at_random(table, twin, commands):
    """Play options by their verbs and arguments, and the same commands on a game in Python."""
    random, game = Random(1), table.read("table")
    for _ in range(commands):
        if game["result"]:
            break
        option = random.choice(game["controls"]["options"])
        args = {arg["slot"]: arg["value"] for arg in option["args"]}
        assert set(args) <= {slot["name"] for slot in game["controls"]["verbs"][option["verb"]]["slots"]}
        body = {"version": game["version"], "verb": option["verb"], "args": args}
        response = table.call("POST", "/commands", "table", body, lang="fr")
        assert response.status_code == 200, response.text
        game = response.json()
        if twin:
            twin.play(option["command"])


@pytest.mark.parametrize("scenario", INTROS)
def test_pointing_plays_the_same_game_as_python(start, scenario):
    table, twin = start(scenario, seed=3), arbitre.new_game(scenario, seed=3)
    point_at_random(table, twin, 40)
    assert table.read("red")["view"] == twin.view("red")
    assert table.read(lang="fr")["view"] == twin.view(lang="fr")


@pytest.mark.parametrize("scenario", INTROS)
def test_a_companion_game_needs_only_two_armies(client, scenario):
    rulesets = {ruleset["id"]: ruleset for ruleset in client.get("/api/catalogue").json()["rulesets"]}
    ruleset = rulesets[scenario.partition("/")[0]]
    armies = {side["id"]: army["id"] for side, army in zip(ruleset["sides"], ruleset["armies"], strict=False)}
    table = Table.begin(client, {"ruleset": ruleset["id"], "armies": armies, "dice": "typed", "seed": 1})
    view = table.read()["view"]
    assert all(piece["at"] is None for piece in view["pieces"].values())
    assert len(view["pieces"]) == sum(army["pieces"] for army in ruleset["armies"][:2])
    point_at_random(table, None, 40)


def test_a_companion_game_has_room_for_a_horde(client):
    horde = {"ruleset": "hell-dorado", "name": "Horde", "pieces": [{"count": 150, "profile": {"base": 40}}]}
    army = client.post("/api/armies", json=horde).json()["id"]
    table = Table.begin(client, {"ruleset": "hell-dorado", "armies": {"red": army, "blue": army}})
    assert len(table.read()["view"]["pieces"]) == 300


def test_nothing_is_dragged_on_a_declared_table(start):
    table = start(table="declared")
    game = acting(table)
    assert game["controls"]["movable"] == {}
    drag = {"piece": game["pending"]["piece"], "to": [5, 5]}
    assert table.post("/preview", "table", drag=drag).json()["refusal"]["key"] == "not-movable"


def test_a_typed_roll_says_what_it_takes(start):
    table = start("duel/intro", dice="typed")
    game = table.play_until(lambda game: game["pending"]["kind"] == "roll")
    assert (game["pending"]["dice"], game["pending"]["sides"]) == (2, 6)
    assert game["controls"]["roll"] == {"totals": [2, 12], "watched": []}
    after = table.act("/commands", "table", verb="roll", args={"faces": [6, 5]}).json()
    assert after["view"]["log"][0]["args"]["faces"] == [6, 5]


def test_the_replay_shows_each_version_as_it_was(start):
    table, seen = start("ice-and-fire/intro", seed=2), []
    table.play_until(lambda game: seen.append(table.read("red")) or len(seen) == 15)
    log = table.read("red")["view"]["log"]
    for then in seen:
        replay = table.call("GET", "/replay", "red", version=then["version"]).json()
        assert {**replay["view"], "log": log[: replay["log_length"]]} == then["view"]
    assert table.call("GET", "/replay", "red", version=99).status_code == 404


def test_games_are_listed_and_deleted_by_those_who_know_them(client, start):
    table = start()
    (listed,) = client.get("/api/games", params={"ids": f"{table.id},gone"}).json()
    assert (listed["id"], listed["awaited"]) == (table.id, table.read()["pending"]["seat"])
    assert client.get("/api/games").json() == []
    assert [table.call("DELETE", "", who).status_code for who in (None, "red", "table")] == [403, 403, 204]
    assert table.call("GET", "", "red").status_code == 404


def test_a_listed_game_has_its_own_word_for_a_round(client, start):
    ids = ",".join(start(f"{game}/intro").id for game in ("ice-and-fire", "hell-dorado"))

    listed = client.get("/api/games", params={"ids": ids, "lang": "fr"}).json()

    assert [game["round_word"] for game in listed] == ["round", "tour"]
