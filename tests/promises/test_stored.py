"""All that the first release could store opens, whole, and plays on. See stored-1/README.md."""

import json
import os
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import pytest
from hosts.clients import Table, served

import arbitre
from arbitre.cli import main
from promises.corrections import corrected
from promises.shown import limited_to, shown, shown_by_game, shown_by_server

TESTS = Path(__file__).parents[1]
STORED = TESTS / "promises" / "stored-1"
TABLES = ("measured", "declared")

with tarfile.open(STORED / "stored.tar.xz") as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}
EXPECTED = json.loads(FILES["expected.json"])
DEFAULTS = json.loads((STORED / "defaults.json").read_bytes())
GAMES = EXPECTED["database"]["games"]


def unpacked(prefix, folder):
    for name, content in FILES.items():
        if name.startswith(prefix):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    return folder / prefix


def names_in(save):
    for side in json.loads(FILES[f"saves/{save}"])["scenario"]["sides"]:
        for piece in side["pieces"]:
            name = piece["profile"].get("name", "")
            yield piece["id"], name if isinstance(name, str) else name["en"]


def finish(game):
    bot = arbitre.bot("random", seed=1)
    while game.result is None:
        game.play(bot.choose(game))


def test_the_saves_hold_every_step_that_a_save_can():
    held = set()
    for name in EXPECTED["saves"]:
        ruleset, table, *_ = name.split(".")
        save = json.loads(FILES[f"saves/{name}"])
        tags = {step["step"] for start in (save["checkpoint"], *save["rounds"]) for step in start["agenda"]}
        held |= {(tag if "." in tag else f"{ruleset}.{tag}", table) for tag in tags}
    reasons = tomllib.loads((STORED / "unsaved-steps.toml").read_text("utf-8"))["unsaved"]
    unsaved = {(step, table) for it in reasons for step in it["steps"] for table in it["tables"]}
    steps = (STORED / "steps.txt").read_text("utf-8").split()

    assert len(steps) == 136
    assert {(step, table) for step in steps for table in TABLES} - held == unsaved
    assert {step for step, _ in held} <= set(steps)


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_opens_whole_and_plays_to_its_end(name, tmp_path):
    game, expected = (
        arbitre.load(unpacked(f"saves/{name}", tmp_path)),
        corrected(name, EXPECTED["saves"][name]),
    )

    assert limited_to(expected, shown_by_game(game)) == expected
    pieces = game.view()["pieces"]
    assert all(given in pieces[id]["name"] for id, given in names_in(name))
    english, french = ([entry["text"] for entry in game.view(lang=lang)["log"]] for lang in ("en", "fr"))
    assert all(english + french)
    assert english != french or not english
    finish(game)


@pytest.mark.parametrize("name", EXPECTED["files"])
def test_a_scenario_has_the_same_table_rounds_and_pieces_and_plays(name):
    game, expected = arbitre.new_game(STORED / name, seed=1, dice="typed"), EXPECTED["files"][name]
    seen = limited_to(expected, shown_by_game(game))

    for key in ("table", "rounds", "piece_order"):
        assert seen[key] == expected[key]
    for id, piece in expected["pieces"].items():
        for key in ("side", "at", "figures", "abilities"):
            assert seen["pieces"][id][key] == piece[key]
    finish(game)


@pytest.mark.parametrize("ruleset", DEFAULTS["rulesets"])
def test_files_that_lean_on_defaults_play_as_if_those_were_written_out(ruleset, tmp_path):
    folder = unpacked("defaults", tmp_path)
    spelled_out = arbitre.new_game(folder / f"{ruleset}.toml", seed=1, dice="typed")
    scenario = arbitre.new_game(STORED / "defaults" / f"{ruleset}.toml", seed=1, dice="typed")
    save = arbitre.load(folder / f"{ruleset}.json")
    bot = arbitre.bot("tactician", seed=1)

    while spelled_out.result is None:
        command = bot.choose(spelled_out)
        for game in (spelled_out, scenario, save):
            game.play(command)

    for game in (scenario, save):
        assert shown_by_game(game) | {"log": None} == shown_by_game(spelled_out) | {"log": None}
    assert main(["check", str(STORED / "defaults" / f"{ruleset}.army.toml")]) == 0


@pytest.mark.parametrize("ruleset", DEFAULTS["rulesets"])
def test_an_option_that_a_scenario_leaves_out_keeps_its_value(ruleset):
    schema = json.loads((TESTS.parent / "schemas" / f"{ruleset}.scenario.json").read_bytes())
    options = schema["$defs"]["Options"]["properties"]
    expected = DEFAULTS["structs"][DEFAULTS["rulesets"][ruleset]["options"]]
    if ruleset == "ice-and-fire":
        # Corrected: the source text lets a charger pivot before it looks, so this now goes by the edition.
        # So does the retreat, which is the same in the source edition.
        expected = expected | {"charge_sight": None, "retreat": None}

    assert {name: options[name].get("default") for name in expected} == expected


def test_the_first_example_game_conforms_and_its_saves_open(tmp_path):
    script = """
import json, sys, arbitre, arbitre.testing
from promises.shown import shown_by_game

arbitre.testing.check_ruleset("hilltop")
seen, bot = {}, arbitre.bot("random", seed=1)
for name in sys.argv[1:]:
    game = arbitre.load(name)
    seen[name] = shown_by_game(game)
    while game.result is None:
        game.play(bot.choose(game))
print(json.dumps(seen))
"""
    example, expected = unpacked("example", tmp_path), EXPECTED["example"]
    path = os.pathsep.join(filter(None, (str(example), str(TESTS), os.environ.get("PYTHONPATH"))))
    done = subprocess.run(
        [sys.executable, "-c", script, *expected],
        cwd=example,
        env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )

    assert done.returncode == 0, done.stderr
    assert limited_to(expected, json.loads(done.stdout)) == expected


@pytest.fixture
def client(tmp_path):
    with served(unpacked("games.sqlite", tmp_path).parent) as client:
        yield client


def stored_game(client, name):
    game = GAMES[name]
    return Table(client, {"id": game["id"], "seats": game["tokens"], "table": game["tokens"]["table"]})


@pytest.mark.parametrize("name", GAMES)
def test_a_stored_game_shows_each_token_the_same_and_plays_to_its_end(client, name):
    table, stored = stored_game(client, name), GAMES[name]
    for who, expected in stored["shown"].items():
        for lang in ("en", "fr"):
            answer = table.read(who, lang=lang)
            assert limited_to(expected, shown_by_server(answer)) == expected
            assert all(entry["text"] for entry in answer["view"]["log"])

    past = table.call("GET", "/replay", "table", version=stored["replay"]["version"]).json()
    expected = stored["replay"]["shown"]
    assert limited_to(expected, shown(past["view"], None)) == expected
    assert [turn["version"] for turn in past["versions"]] == stored["versions"]

    def is_ours(game):
        return game["result"] or game["pending"]["seat"] in table.tokens

    while not (game := table.wait_until(is_ours))["result"]:
        seat = game["pending"]["seat"]
        table.play_until(lambda game, seat=seat: game["result"] or game["pending"]["seat"] != seat, who=seat)


def test_what_was_proposed_granted_or_offered_can_still_be_taken_up(client, tmp_path):
    assert (
        stored_game(client, "override-proposed").consent("red").json()["view"]["sides"]["blue"]["points"] == 2
    )

    table = stored_game(client, "undo-proposed")
    before = table.read()["view"]["log"]
    assert table.consent("red").status_code == 200
    after = table.read()["view"]["log"]
    assert after == before[: len(after)] != before

    table = stored_game(client, "save-granted")
    assert table.call("GET", "/save", "blue").status_code == 403
    (tmp_path / "save.json").write_bytes(table.call("GET", "/save", "red").content)
    assert arbitre.load(tmp_path / "save.json").view()["pieces"] == table.read()["view"]["pieces"]

    joined = stored_game(client, "invitations").post("/join", None, code=GAMES["invitations"]["invitation"])
    assert joined.json()["side"] == "red"


def test_stored_scenarios_and_armies_begin_the_same_games(client):
    for opening, expected in EXPECTED["database"]["files"]:
        pieces = Table.begin(client, {**opening, "dice": "typed"}).read()["view"]["pieces"]
        assert list(pieces) == list(expected)
        assert limited_to(expected, pieces) == expected


def test_a_stored_army_keeps_its_owner(tmp_path):
    owned = EXPECTED["database"]["owned"]
    with served(unpacked("games.sqlite", tmp_path).parent, "https://club.example") as client:
        for token, armies in ((owned["token"], [owned["army"]]), ("another", [])):
            assert client.get("/api/armies", headers={"Authorization": f"Bearer {token}"}).json() == armies
