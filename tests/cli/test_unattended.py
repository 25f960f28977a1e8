"""Games between bots, scripts, JSON and saves."""

import json
from pathlib import Path

import pytest

import arbitre

BOTS = "--seat red=tactician --seat blue=random"
SCRIPT = "# The opening\n\npremier rouge\nactivate r1  # the guard\nwalk 10,9\n"


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))


def test_bots_print_every_line_of_the_log_with_its_rule(run):
    view = json.loads(run(f"play clash.toml {BOTS} --seed 3 --json").out)
    lines = run(f"play clash.toml {BOTS} --seed 3").out.splitlines()
    assert lines[: len(view["log"])] == [f"{entry['record']} [{entry['rule']}]" for entry in view["log"]]
    assert lines[-1].startswith("Game over")
    assert set(view["result"]) == {"winner", "reason"}


def test_the_seed_decides_the_bots_play(run):
    first, again, other = (run(f"play clash.toml {BOTS} --seed {seed} --json").out for seed in (1, 1, 2))
    assert first == again != other


def test_bots_alone_throw_typed_dice_and_answer_the_declared_table(run):
    assert json.loads(run(f"play clash.toml {BOTS} --dice typed --table declared --json").out)["result"]


def test_json_never_prompts(run):
    view = json.loads(run("play clash.toml --json", "first red\nactivate r1\n").out)
    assert (view["result"], view["active"]) == (None, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_plays_as_the_library_does(run, encoding):
    write("moves.txt", f"# Départ\n{SCRIPT}".replace("\n", "\r\n"), encoding)
    game = arbitre.new_game("clash.toml", seed=1)
    for command in ("first red", "activate r1", "walk 10,9"):
        game.play(command)
    assert json.loads(run("play clash.toml --seed 1 --script moves.txt --json").out) == game.view()


def test_an_empty_script_shows_the_first_position(run):
    write("moves.txt", "")
    assert "The script has run out. Red has Domination" in run("play clash.toml --script moves.txt").out


def test_a_refused_line_is_named_and_the_game_so_far_is_saved(run):
    write("moves.txt", SCRIPT.replace("10,9", "2,18"))
    status, out, err = run("play clash.toml --script moves.txt --save game.json --json")
    assert (status, out) == (2, "")
    assert err.startswith("moves.txt: line 5: [hell-dorado.walk] Guard (r1) would need")
    assert arbitre.load("game.json").view()["active"] == "r1"


def test_a_script_types_the_dice_of_the_bot_too(run):
    write("moves.txt", "first red\nactivate r1\nassault b1\nroll 1 1 1\nroll 6 6\n")
    view = json.loads(run("play clash.toml --dice typed --seat blue=random --script moves.txt --json").out)
    assert [entry["args"]["faces"] for entry in view["log"] if "faces" in entry["args"]] == [
        [1, 1, 1],
        [6, 6],
    ]


def test_a_save_goes_on_where_it_stood(run):
    write("start.txt", "first red\nactivate r1\n")
    write("rest.txt", "walk 10,9\n")
    write("whole.txt", SCRIPT)
    run("play clash.toml --seed 1 --script start.txt --save game.json")
    resumed = run("play game.json --seed 1 --script rest.txt --json")
    assert resumed == run("play clash.toml --seed 1 --script whole.txt --json")


@pytest.mark.parametrize("flag", ["--seed 2", "--dice typed", "--table declared"])
def test_a_flag_may_not_contradict_a_save(run, flag):
    run("play clash.toml --seed 1 --save game.json --json")
    status, _, err = run(f"play game.json {flag}")
    assert status == 2
    assert f"game.json: this game was not begun with {flag}" in err


def test_another_games_save_is_replaced_only_on_request(run):
    assert run("play clash.toml --seed 1 --save game.json --json").status == 0
    assert run("play clash.toml --seed 1 --save game.json --json").status == 0
    assert run("play game.json --save ./game.json --json").status == 0
    before = Path("game.json").read_bytes()
    status, _, err = run("play clash.toml --seed 2 --save game.json --json")
    assert (status, "--overwrite" in err, Path("game.json").read_bytes()) == (2, True, before)
    assert run("play clash.toml --seed 2 --save game.json --overwrite --json").status == 0
    assert Path("game.json").read_bytes() != before


def test_a_file_that_only_mentions_saves_is_not_one(run):
    Path("notes.txt").write_text(notes := 'Its format is "arbitre-save".')
    assert run("play clash.toml --save notes.txt --overwrite --json").status == 2
    assert Path("notes.txt").read_text() == notes


def test_a_save_never_replaces_another_kind_of_file(run):
    before = Path("clash.toml").read_bytes()
    assert run("play clash.toml --save clash.toml").status == 2
    assert Path("clash.toml").read_bytes() == before
