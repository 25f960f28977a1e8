"""The examples of docs/scenarios.md work as they are printed."""

import re
from pathlib import Path

from files.samples import refusal, written

import arbitre
from arbitre.formats.scenarios.armies import load_army
from arbitre.formats.scenarios.sources import kind_of

MANUAL = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?s)```toml\n(# (\S+)\n.*?)```", MANUAL)


def test_every_example_is_a_whole_file_that_plays(tmp_path):
    assert len(EXAMPLES) == MANUAL.count("```toml") > 0
    for path in [written(tmp_path / name, text) for text, name in EXAMPLES]:
        if kind_of(path) == "army":
            assert load_army(path).pieces
            continue
        game, bot = arbitre.new_game(path, seed=1), arbitre.bot("random", seed=1)
        while game.result is None:
            game.play(bot.choose(game))


def test_the_error_shown_is_the_one_given(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, name = EXAMPLES[0]
    written(Path(name), text.replace("defence", "defance", 1))
    assert f"\n{refusal(arbitre.new_game, name)}\n" in MANUAL
