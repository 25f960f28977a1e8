"""The examples of docs/scenarios.md and of its French twin work as they are printed."""

import re
from pathlib import Path

import pytest
from files.samples import refusal, written

import arbitre
from arbitre.formats.scenarios.armies import load_army
from arbitre.formats.scenarios.sources import kind_of

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {
    "en": (DOCS / "scenarios.md").read_text(encoding="utf-8"),
    "fr": (DOCS / "fr" / "scenarios.md").read_text(encoding="utf-8"),
}


def examples(lang):
    return re.findall(r"(?s)```toml\n(# (\S+)\n.*?)```", PAGES[lang])


@pytest.mark.parametrize("lang", PAGES)
def test_every_example_is_a_whole_file_that_plays(lang, tmp_path):
    assert len(examples(lang)) == PAGES[lang].count("```toml") > 0
    for path in [written(tmp_path / name, text) for text, name in examples(lang)]:
        if kind_of(path) == "army":
            assert load_army(path).pieces
            continue
        game, bot = arbitre.new_game(path, seed=1), arbitre.bot("random", seed=1)
        while game.result is None:
            game.play(bot.choose(game))


@pytest.mark.parametrize("lang", PAGES)
def test_the_error_shown_is_the_one_given(lang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, name = examples(lang)[0]
    written(Path(name), text.replace("defence", "defance", 1))
    error = refusal(arbitre.new_game, name).in_language(lang)
    assert error.split() in [line.split() for line in PAGES[lang].splitlines()]
