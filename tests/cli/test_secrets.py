"""Hands of cards, at a terminal that several people may see."""

import re

import pytest

import arbitre


@pytest.fixture
def hands(run):
    """Saves a game in which the awaited side could play a card. Gives that side, and each side's hand."""
    game, bot = arbitre.new_game("ice-and-fire/standard", seed=1), arbitre.bot("random", seed=1)
    while not any(option.startswith("card ") for option in game.pending.options):
        game.play(bot.choose(game))
    game.save("game.json")
    held = {side: game.view(side)["sides"][side]["hand"] for side in ("red", "blue")}
    return game.pending.seat, held.pop(game.pending.seat), *held.values()


def seen(cards, out):
    return [card["id"] for card in cards if card["name"] in out or re.search(rf"\d\) {card['id']}\b", out)]


def test_two_people_see_no_hand_unasked(run, hands):
    _, own, other = hands
    out = run("play game.json", "options\nhelp\nlog\nshow\ncard nothing\n").out
    assert seen(own + other, out) == []
    assert "others look away: hand" in out


def test_a_person_who_asks_sees_their_own_hand_alone(run, hands):
    _, own, other = hands
    out = run("play game.json", "hand\n").out
    assert seen(own, out) == [card["id"] for card in own]
    assert seen([card for card in other if card not in own], out) == []
    assert "card CARD" in out


def test_a_person_alone_sees_their_hand_and_not_the_bots(run, hands):
    seat, own, other = hands
    out = run(f"play game.json --seat {'blue' if seat == 'red' else 'red'}=random", "log\n").out
    assert seen(own, out) == [card["id"] for card in own]
    assert seen([card for card in other if card not in own], out) == []
