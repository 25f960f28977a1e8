"""Step 6: the Drama cards."""

from random import Random

import pytest
from records import awaited_roll, logged, piece, play, refused

from arbitre.game import referee_of
from arbitre.games.colonial.rules.deck import DECK

VALUE_1 = {"swift-march", "resolve", "veterans", "dust"}
VALUES = {card.id: card.value for card in DECK}


def drawing(card):
    """After a roll of three 1s."""
    return f"draw {VALUES[card]}\ndrew {card}"


def hand(game):
    return [card["id"] for card in game.view("blue")["sides"]["blue"]["hand"]]


@pytest.fixture
def holding(battle):
    def holding(card):
        game = battle(r1=(5, 5, "range = 5, fire = 2"), r2=(9, 5), b1=(5, 8, "", "wounds = 2"))
        return play(game, f"leader r0\ncommand r2\nroll 1 1 1\n{drawing(card)}")

    return holding


@pytest.mark.parametrize(
    ("first", "second", "value"), [("8 8 1", "8 8", 1), ("8 8 1", "8 1", 2), ("8 1 1", "1 1", 3)]
)
def test_the_ones_of_a_whole_spell_set_the_value(battle, first, second, value):
    game = battle(r1=(5, 5), r2=(9, 5), b1=(5, 15))
    play(game, f"leader r0\ncommand r1\nroll {first}\nend\nkeep\nleader r0\ncommand r2\nroll {second}")
    play(game, "end\npass" if "8" in second else "")
    drawn = {hand(play(game.clone(), f"roll {face}"))[0] for face in (1, 2, 3, 4)}
    assert drawn == {card for card in VALUES if VALUES[card] == value}


def test_the_native_side_may_prefer_a_lower_value(battle):
    game = play(battle(r1=(5, 5), b1=(5, 15)), "leader r0\ncommand r1\nroll 1 1 2")
    assert (game.pending.seat, game.pending.options) == ("blue", ["pass", "draw 2", "draw 1"])
    assert refused(game, "draw 3").rule == refused(game, "draw 0").rule == "colonial.drama"
    assert awaited_roll(play(game, "piocher 1")) == ("blue", "card", 1)
    assert set(game.pending.options) == {"roll", *(f"drew {card}" for card in VALUE_1)}


def test_native_ones_earn_nothing(battle):
    game = play(battle("blue", r1=(5, 5), b1=(5, 15)), "leader b0\ncommand b1\nroll 1 1 1")
    assert (game.pending.kind, hand(game)) == ("leader", [])


def test_nothing_public_tells_two_cards_apart(holding):
    one, other = holding("alarm"), holding("ambush")
    for record in ("", "leader b0\ncommand", "pass\nleader r0\ncommand r2\nroll 1 1 2\npass"):
        for game in (one, other):
            play(game, record)
        assert (one.view("red"), one.view()) == (other.view("red"), other.view())
        assert (one.pending.kind, one.pending.sides) == (other.pending.kind, other.pending.sides)
    assert one.pending.sides == 4


def test_a_sampled_hand_respects_the_value_that_everyone_knows(battle):
    game = play(battle(r1=(5, 5), b1=(5, 15)), "leader r0\ncommand r1\nroll 1 2 2\ndrew dust")
    samples = [referee_of(game).sample("red", Random(seed)) for seed in range(40)]
    assert {sample.state.sides["blue"].hand[0] for sample in samples} == VALUE_1


def test_a_card_lapses_at_the_end_of_the_next_native_spell(holding):
    game = holding("rally")
    assert hand(game) == ["rally"]
    for wrong in ("card dust r1", "card rally r1", "card rally b0", "card rally"):
        assert refused(game, wrong).rule == "colonial.drama"
    assert hand(play(game, "leader b0\ncommand")) == []
    assert game.view()["sides"]["blue"]["cards"] == {"deck": 12, "hand": 0, "discards": []}


def test_a_card_drawn_as_the_round_ends_waits_for_the_next(battle):
    game = battle("blue", r1=(5, 5), b1=(5, 8))
    play(game, "leader b0\ncommand\nleader r0\ncommand r1\nroll 1 2 2\ndrew dust")
    assert (game.view()["round"], game.pending.seat, hand(game)) == (2, "blue", ["dust"])


def test_a_side_with_no_leader_may_play_its_card_as_it_hands_back(battle):
    game = battle(b0=None, r9=(1, 0, 'kind = "leader"'), r1=(5, 5), b1=(5, 8))
    play(game, "leader r0\ncommand r1\nroll 1 1 1\ndrew ambush\ncard ambush r1")
    assert (piece(game, "r1")["wounds"], game.pending.options) == (1, ["leader r9"])


@pytest.mark.parametrize(("card", "wounds"), [("rally", 1), ("fresh-ranks", 0)])
def test_cards_that_restore_losses(holding, card, wounds):
    assert piece(play(holding(card), f"card {card} b1"), "b1")["wounds"] == wounds


@pytest.mark.parametrize(("card", "dice"), [("veterans", 4), ("onrush", 6)])
def test_cards_that_add_dice(holding, card, dice):
    game = play(
        holding(card), f"leader b0\ncommand b1\nroll 8 8 8\nmove b1 5,6\npass\ncard {card} b1\nfight b1 r1"
    )
    assert awaited_roll(game) == ("blue", "fight", dice)


def test_cards_that_move(holding):
    assert (
        piece(play(holding("hidden-path"), "card hidden-path b1\nmove b1 5,6"), "b1")["marker"] == "waiting"
    )
    game = play(
        holding("swift-march"), "card swift-march b1\nleader b0\ncommand b1\nroll 8 8 8\nmove b1 5,11"
    )
    assert piece(game, "b1")["at"] == [5, 11]


@pytest.mark.parametrize(
    ("card", "then", "key", "expected"),
    [
        ("dust", "roll 8 8 8\nend\npass\nfire r1 b1\nroll", "rolled-pool", {"dice": 2}),
        ("jam", "roll 8 8 8\nend\npass", "round-ends", {}),
        ("lost-orders", "roll 5 5 5", "unit-fails", {"need": 6}),
        ("alarm", "", "tests-morale", {"piece": "r1"}),
    ],
)
def test_cards_that_hinder(battle, card, then, key, expected):
    game = battle(
        r9=(1, 0, 'kind = "leader", radius = 30'), r1=(5, 5, "range = 5, fire = 2"), r2=(9, 5), b1=(5, 8)
    )
    play(game, f"leader r0\ncommand r2\nroll 1 1 1\n{drawing(card)}\ncard {card} r1\nleader b0\ncommand")
    play(game, f"leader r9\ncommand r1\n{then}")
    assert expected.items() <= logged(game, key)[-1].items()
