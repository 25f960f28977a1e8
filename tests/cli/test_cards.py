from pathlib import Path

import pytest

PLAY = f"play {Path(__file__).parents[1] / 'page' / 'scenarios' / 'reminders.toml'} --seed 1"
ATTACK = "activate r1\nattack b1\n"


@pytest.mark.parametrize(
    ("lang", "command"), [("en", "override wounds b1 2"), ("fr", "forcer blessures b1 2")]
)
def test_a_reminder_is_followed_by_the_commands_that_apply_it(run, lang, command):
    out = run(f"{PLAY} --lang {lang}", f"{ATTACK}card red-mist\n{command}\n").out
    assert "✗" not in out
    assert command in out.split("> card red-mist")[1].split(f"> {command}")[0]


def test_the_decks_list_what_has_been_played_and_give_a_card_in_full(run):
    out = run(PLAY, f"{ATTACK}card red-mist\ndecks\ndecks second-wind\ndecks nothing\n").out
    assert "Red Mist (red-mist) [reminder] – 0 not yet played, 1 in the discards" in out
    assert "raining" in out.split("> decks second-wind")[1]
    assert "✗" in out.split("> decks nothing")[1]


@pytest.mark.parametrize(("typed", "asked"), [("", False), ("unmute red-mist\n", True), ("unmute\n", True)])
def test_the_game_does_not_stop_for_what_is_muted(run, typed, asked):
    out = run(PLAY, f"mute red-mist\nmute second-wind\n{typed}{ATTACK}").out
    assert out.rstrip().endswith("Red>") == asked
