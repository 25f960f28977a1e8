"""Each phrase of the cards' grammar is played on an invented card, and does what its English says."""

import pytest
import tomli_w
from armies import builders, season
from games.ice_and_fire.phrases.cases import Card, plays
from games.ice_and_fire.phrases.situations import begin
from games.ice_and_fire.phrases.steps import Player
from records import start

from arbitre.formats.lists import read_list
from arbitre.games.ice_and_fire.cards.syntax.parser import phrase_names

PLAYS = list(plays())
SHORT = "Short Range"
DOUBLE = "This model counts as having your Commander's name for all game effects."
"""These two act only through an import."""


@pytest.mark.parametrize("play", PLAYS, ids=lambda play: play.place)
def test_a_card_does_what_it_says(play, tmp_path):
    for card in play.cards:
        assert card.reading.status == "applied", card.reading.stumbles
    Player(begin(tmp_path, play.cards, play.situation)).play(play.steps)


def test_every_phrase_is_played():
    cards = [card for play in PLAYS for card in play.cards]
    cards += [Card("it", "r1", "ranged", SHORT), Card("it", "r1", "", DOUBLE)]
    assert sorted(phrase_names().difference(*(card.reading.phrases for card in cards))) == []


@pytest.mark.parametrize(
    "text",
    [
        "After a friendly unit completes a Melee Attack: If this Attack destroyed an enemy rank, target 1 "
        "other enemy in Short Range of that enemy. They become Weakened.",
        "After a friendly unit completes a Melee Attack: If the Defender was destroyed, all enemies in Short "
        "Range of the Defender become Weakened.",
        "Start of any Turn: Target 1 friendly Combat Unit and attach this card to them.\nWhile attached, its "
        "Melee Attacks gain Vicious.\nWhen the tide turns, remove this card from them.",
    ],
)
def test_what_would_be_played_wrongly_is_left_to_the_players(text):
    assert Card("it", "red", "", text).reading.status == "reminder"


def facing(folder, imported, gap):
    """The army's first unit is so many inches from an enemy."""
    profile = next(iter(imported.army["profiles"].values()))
    red = {"id": "r1", "at": [20, 20], "facing": 0, "profile": profile}
    blue = {"id": "b1", "at": [20, 24.8 + gap], "facing": 180}
    sides = [{"id": "red", "pieces": [red]}, {"id": "blue", "pieces": [blue]}]
    return Player(start(folder, tomli_w.dumps({"ruleset": "ice-and-fire", "sides": sides})))


@pytest.mark.parametrize(("gap", "verdict"), [(5.5, "allows"), (6.5, "refuses")])
def test_a_weapon_has_the_range_that_its_text_gives(gap, verdict, tmp_path):
    lines = [builders.body("Slingers"), builders.attack("Sling", kind="Ranged")]
    unit = builders.entry("Slingers", profiles=lines, rules=[builders.rule("Sling", SHORT)])
    imported = read_list(builders.as_json(builders.roster(unit)), "a.json")
    facing(tmp_path, imported, gap).play(["activate r1", f"{verdict} attack b1"])


@pytest.mark.parametrize(
    ("commander", "dice"), [("Osk Brine, Harbour Lord", 8), ("Mab Reed, The Wrecker", 6)]
)
def test_a_model_may_go_by_its_commanders_name(commander, dice, tmp_path):
    bonus = "If this unit is Osk Brine's unit, it gains +2 Attack Dice."
    files = season.as_files(abilities=season.ABILITIES | {"GAFF": {"effect": [DOUBLE, bonus]}})
    host = "Whalers" if "Osk" in commander else "Tide Riders"
    imported = read_list(f"• Saltmarsh Dockers\n• {host}\n  {commander}".encode(), "a.txt", sources=files)
    facing(tmp_path, imported, 0).play(["strike", f"{dice}d attack"])
