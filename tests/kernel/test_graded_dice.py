"""The dice of playouts."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from arbitre.kernel.engine.dice import Pool
from arbitre.kernel.odds.graded_dice import PlayoutDice, TrialDice


def pool(piece, dice, target=4):
    return Pool(None, "red", "attack", dice, target, rule="", piece=piece)


def test_twelve_trials_show_each_face_of_a_die_twice():
    luck = TrialDice(Random(0))
    faces = Counter(PlayoutDice(luck, trial).roll(pool("a", 1)).faces for trial in range(12))
    assert faces == {(face,): 2 for face in range(1, 7)}


@pytest.mark.parametrize(("dice", "target"), [(2, 4), (5, 3), (12, 5), (30, 4)])
def test_a_pool_keeps_its_mean(dice, target):
    luck, chance = TrialDice(Random(0)), pool("a", dice, target)
    successes = [chance.check(PlayoutDice(luck, trial).roll(chance)) for trial in range(12)]
    assert fmean(successes) == pytest.approx(dice * (7 - target) / 6, abs=0.3)


def test_a_piece_has_the_same_luck_whoever_rolled_before_it():
    luck = TrialDice(Random(0))
    for trial in range(12):
        first, second = PlayoutDice(luck, trial), PlayoutDice(luck, trial)
        second.roll(pool("b", 3))
        assert first.roll(pool("a", 5)) == second.roll(pool("a", 5))


def test_any_card_may_be_drawn():
    luck, draw = TrialDice(Random(0)), pool("a", 1)
    assert {PlayoutDice(luck, trial).pick(draw, 20) for trial in range(200)} == set(range(20))
