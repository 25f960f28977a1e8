"""A card says whom a rule acts on."""

import pytest
from records import piece


@pytest.mark.parametrize(
    ("owner", "rule", "said"),
    [
        ("r1", "anduril", "In melee, this formation has +2 on its rolls to wound."),
        ("rh", "anduril", "In melee, this hero’s company has +2 on its rolls to wound."),
        ("rh", "by-my-hand-shall-you-fall", "this hero is slain."),
        ("rh", "epic-sacrifice", "“Doomed”: As a phase ends, this hero is slain."),
        ("rh", "beastwalk", "“Pathfinders (Master)”: This formation is not slowed"),
        ("rh", "iron-fist", "If the friend that it calls for has the keyword Misty Mountains"),
        ("r1", "we-stand-alone", "If the hero who would join it has the keyword Epic Hero"),
    ],
)
def test_a_reading_names_the_right_party(record, owner, rule, said):
    game = record("", **{owner: f"might=1 +{rule}"}).game
    [card] = [it for it in piece(game, owner)["abilities"] if it["id"] == rule]
    assert said in card["reading"]


def test_a_wizards_card_says_each_spell_once(record):
    game = record("", rh="mastery=1 +spells-of-dismay").game
    readings = " ".join(it["reading"] for it in piece(game, "rh")["abilities"])
    assert readings.count("−2 Courage") == 1
