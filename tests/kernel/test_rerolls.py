"""Pools that are rerolled, or whose near misses a rule may raise."""

from collections import Counter
from itertools import product
from types import SimpleNamespace

import pytest

from arbitre.kernel.engine.dice import Roll
from arbitre.kernel.engine.rerolls import Naturals, Throw
from arbitre.kit.abilities import Handful, TalliedHandful

STATE = SimpleNamespace(pieces={})


def answered(asking, roll):
    request = next(asking)
    with pytest.raises(StopIteration) as finished:
        asking.send(request.check(roll))
    return finished.value.value


@pytest.mark.parametrize("need", [2, 4, 6])
def test_the_odds_of_a_pool_whose_ones_are_rerolled_are_those_of_every_throw(need):
    request = next(Handful("red", "hit", 2, need, (1,)).thrown(STATE, "rule", ones_follow=True))
    dice = [(again if first == 1 else first) >= need for first, again in product(range(1, 7), repeat=2)]
    expected = Counter(map(sum, product(dice, repeat=2)))
    assert {throw.successes: ways for throw, ways in request.outcomes().items()} == expected


def test_the_worst_misses_are_rerolled_and_the_others_remembered():
    handful = TalliedHandful("red", "hit", 4, 5)
    first = answered(handful.thrown(STATE, "rule"), Roll((1, 4, 2, 6)))
    assert handful.shortfalls(first) == [1, 3, 4]
    second = answered(handful.rerolled(STATE, first, "rule", most=2), Roll((5, 3)))
    assert (second.successes, handful.shortfalls(second)) == (2, [1, 2])


def test_where_only_a_count_is_typed_every_miss_is_near():
    handful = TalliedHandful("red", "hit", 4, 5)
    assert handful.shortfalls(answered(handful.thrown(STATE, "rule"), Roll(total=1))) == [1, 1, 1]


def test_a_watched_pool_may_have_ten_sides():
    roll = Naturals(None, "red", "fire", 1, rule="", sides=10)
    roll.target, roll.watched = 4, (1,)
    assert roll.outcomes() == {Throw(1): 7, Throw(0): 2, Throw(0, ones=1): 1}
