"""`check`, `rules`, mistakes on the command line, and awkward output."""

import os
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

import arbitre


def test_version(run):
    assert re.fullmatch(r"arbitre \d+\.\d+\S*\n", run("--version").out)


def test_play_alone_lists_the_scenarios(run):
    out = run("play").out
    assert all(id in out for id in arbitre.scenarios())


def test_check_sums_up_each_sound_file_and_goes_on_after_a_bad_one(run):
    arbitre.new_game("clash.toml").save("game.json")
    Path("bad.toml").write_text(Path("clash.toml").read_text().replace("rounds", "ruonds"))
    status, out, err = run("check clash.toml bad.toml hell-dorado/cinder-host game.json")
    scenario, army, save = out.splitlines()
    assert scenario == "clash.toml: a sound hell-dorado scenario “Clash”, of 2 rounds. Pieces: red 2, blue 1."
    assert "a sound hell-dorado army" in army
    assert "in round 1 of 2" in save
    assert status == 2
    assert err.startswith("bad.toml: 4")


def test_rules_gives_the_index_a_manual_or_a_paragraph(run):
    assert re.search(r"hell-dorado\.walk +Walk · core", run("rules").out)
    assert {"hell-dorado.walk", "hell-dorado.charge"} <= set(run("rules hell-dorado").out.split())
    assert "arbitre.undo · règle maison" in run("rules arbitre.undo --lang fr").out


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("rules hell-dorado.wlak", "hell-dorado.walk"),
        ("play hell-dorado/itnro", "hell-dorado/intro"),
        ("play missing.toml", "missing.toml"),
        ("play hell-dorado/cinder-host", "cinder-host"),
        ("play clash.toml --script missing.txt", "missing.txt"),
        ("play clash.toml --save no/such/folder.json", "folder.json"),
        ("play clash.toml --seat green=random", "red, blue"),
        ("play clash.toml --seat red=genius", "tactician"),
        ("play clash.toml --seat red", "blue=tactician"),
        ("play clash.toml --seat red=random --seat red=tactician", "--seat"),
        ("play clash.toml --seed soon", "--seed"),
        ("play clash.toml --dice loaded", "--dice"),
        ("play clash.toml --sead 1", "--seed"),
        ("play --seed 1", "arbitre play"),
        ("check", "FILE"),
        ("paly", "paly"),
    ],
)
def test_bad_input_exits_2_with_a_message_in_the_chosen_language(run, line, expected):
    english, french = run(line), run(f"{line} --lang fr")
    for status, out, err in (english, french):
        assert (status, out) == (2, "")
        assert expected in err
    assert english.err != french.err


def test_names_stay_text(run):
    scenario = Path("clash.toml").read_text().replace("Guard", "[/b]:smile:").replace("Clash", "[red]")
    Path("odd.toml").write_text(scenario)
    shown = run("play odd.toml", "first red\nactivate r1\nwalk 2,18\nlog\n").out
    assert "✗ [/b]:smile: (r1) would need" in shown
    assert "── [red] ·" in shown
    assert "“[red]”" in run("check odd.toml").out


def test_escape_sequences_never_reach_the_terminal(run):
    run("play clash.toml --save game.json", "override wounds r1 1\n")
    save = Path("game.json")
    save.write_text(save.read_text().replace("override wounds", r"\u001b]0;title\u0007\u009b"))
    shown = run("play game.json", "\x1b[2J\n").out + run("check \x1b[2J").err
    assert r"\x1b]0;title" in shown
    assert not re.search("[\x1b\x07\x9b]", shown)


def launch(line, **settings):
    return subprocess.run(
        [sys.executable, "-m", "arbitre", *line.split()], stderr=subprocess.PIPE, **settings
    )


@pytest.mark.parametrize(("encoding", "word"), [("ascii", "Deplacement"), ("cp1252", "Déplacement")])
def test_a_poor_encoding_gets_the_nearest_characters(run, encoding, word):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = launch("play clash.toml --lang fr", input=b"1\n1\n", stdout=subprocess.PIPE, env=environment)
    out = done.stdout.decode(encoding)
    assert (done.returncode, done.stderr) == (0, b"")
    assert word in out
    assert "?" not in out


@pytest.mark.skipif(os.name == "nt", reason="Windows has no broken pipe error")
def test_a_closed_pipe_does_not_stop_the_game(run):
    reader, writer = os.pipe()
    os.close(reader)
    done = launch(
        "play clash.toml --seat red=random --seat blue=random --seed 1 --save game.json", stdout=writer
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert arbitre.load("game.json").result


def test_both_languages_have_the_same_messages():
    english, french = (
        re.findall(r"^[\w-]+(?= =)", (files("arbitre.cli") / "text" / name).read_text("utf-8"), re.MULTILINE)
        for name in ("en.ftl", "fr.ftl")
    )
    assert english == french


def test_an_armys_points_count_its_attachments(tmp_path, run):
    army = tmp_path / "army.toml"
    profile = 'points = 6\nattachments = [{ name = "Captain", points = 2 }]'
    army.write_text(f'ruleset = "ice-and-fire"\n[profiles.guard]\n{profile}', encoding="utf-8")
    assert "8 points" in run(f"check {army}").out
