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


_AFTER_MELEE = "After a friendly unit completes a Melee Attack: "
_ACTIVATES = "When a friendly Combat Unit Activates: "


@pytest.mark.parametrize(
    ("text", "sound", "unsound"),
    [
        (
            _AFTER_MELEE
            + "If this Attack destroyed an enemy rank, 1 enemy in Short Range of {} is destroyed.",
            "the Attacker",
            "the Defender",
        ),
        (
            _AFTER_MELEE + "If the Defender {}, all enemies in Short Range of the Defender become Weakened.",
            "was not destroyed",
            "was destroyed",
        ),
        (
            _ACTIVATES + "Attach this card to them.\nWhile attached, its Melee Attacks gain Vicious.{}",
            "",
            "\nWhen the tide turns, remove this card from them.",
        ),
        (
            _ACTIVATES + "If a friendly unit has been destroyed{} it gains Vicious.",
            ", this Round,",
            " this Round,",
        ),
        (
            "After an enemy completes a Melee Attack: Target 1 friendly unit in Short Range of the {}. "
            "Both units suffer 1 Wound.",
            "Attacker",
            "Defender",
        ),
        (
            _ACTIVATES + "It performs 1 {} Action, and after completing that Attack, it becomes Weakened.",
            "Attack",
            "Charge",
        ),
        (
            _ACTIVATES + "It {} 1 March Action, and after completing that Action, it becomes Weakened.",
            "performs",
            "may perform",
        ),
    ],
)
def test_what_would_be_played_wrongly_is_left_to_the_players(text, sound, unsound):
    statuses = [Card("it", "red", "", text.format(words)).reading.status for words in (sound, unsound)]
    assert statuses == ["applied", "reminder"]


@pytest.mark.parametrize(
    ("text", "sound", "unsound"),
    [
        (
            _ACTIVATES + "If it has {} destroyed rank, draw 1 card. If it has 2 destroyed ranks, "
            "also draw 1 card.",
            "at least 1",
            "1",
        ),
        (
            "When an enemy Attacks, after rolling Attack Dice: The Defender gains +1 to {} rolls. "
            "For each roll of 6, the Attacker suffers 1 Hit.",
            "Panic Test",
            "Defense Dice",
        ),
    ],
)
def test_a_sentence_that_the_one_before_puts_in_doubt_is_left_to_the_players(text, sound, unsound):
    statuses = [Card("it", "red", "", text.format(words)).reading.status for words in (sound, unsound)]
    assert statuses == ["applied", "partial"]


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
