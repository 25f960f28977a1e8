"""Helpers for tests that read like game records."""

import pytest

import arbitre


def start(folder, scenario, **settings):
    """A game of a scenario given as TOML text, with typed dice unless told otherwise."""
    path = folder / "scenario.toml"
    path.write_text(scenario, encoding="utf-8")
    return arbitre.new_game(path, **{"seed": 1, "dice": "typed", **settings})


def play(game, record):
    """Play a command a line."""
    for line in record.strip().splitlines():
        if line.partition("#")[0].strip():
            game.play(line)
    return game


def refused(game, command, seat=None):
    """The refusal of a command, which must change nothing and have words in both languages."""
    before = game.view(), game.pending
    with pytest.raises(arbitre.Refused) as refusal:
        game.play(command, seat)
    assert (game.view(), game.pending) == before
    assert refusal.value.in_language("fr") != str(refusal.value)
    return refusal.value


def piece(game, id):
    return game.view()["pieces"][id]


def suppressed(game, id):
    return {ability["id"] for ability in piece(game, id)["abilities"] if ability["suppressed"]}


def choices(game):
    """The game after each answer to the `choose` that is awaited, or as it is."""
    answers = [option for option in game.pending.options if option.startswith("choose")]
    for answer in answers:
        (chosen := game.clone()).play(answer)
        yield chosen
    if not answers:
        yield game


def awaited_roll(game):
    """The seat, the purpose and the number of dice."""
    assert game.pending.kind == "roll", game.pending
    return game.pending.seat, game.pending.purpose, game.pending.dice


def logged(game, key):
    """The arguments of each entry of the log with this key."""
    return [entry["args"] for entry in game.view()["log"] if entry["key"] == key]


def rules_cited(game):
    return {entry["rule"] for entry in game.view()["log"]}


def said(game):
    """The log, in English."""
    return [entry["record"] for entry in game.view()["log"]]


def ability(fields, id="gift"):
    """The TOML for a profile to have one ability."""
    return f'abilities = [{{ id = "{id}", {fields} }}]'


def having(*abilities):
    """The TOML for a profile to have these abilities, as `a0`, `a1` and so on."""
    return "abilities = [" + ", ".join(f"{{ id = 'a{n}', {it} }}" for n, it in enumerate(abilities)) + "]"


def adviser(*abilities):
    """The TOML for one of Ice and Fire's non-combat units."""
    return f"profile = {{ kind = 'non-combat', {having(*abilities)} }}"


def deck(**cards):
    """The TOML for a side to have these cards, by id."""
    return "cards = [" + ", ".join(f"{{ id = '{id}', {it} }}" for id, it in cards.items()) + "]"


def dealt(game):
    """With decks of three cards or fewer, any order gives the same hand."""
    while game.pending.kind == "roll":
        game.play("roll")
    return game
