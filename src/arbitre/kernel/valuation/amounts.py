"""What an amount may come to, before its dice are rolled."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from math import prod
from statistics import NormalDist

from arbitre.kernel.effects.standing import Circumstances
from arbitre.kernel.grammar.amounts import Dice, Named, factors_of, total

Chances = Mapping[int, float]
"""Of each result."""

_MOST_RESULTS = 40
_MOST_THROWS = 400
_QUANTILES = 7


def chances_of(it: Circumstances, amount: int | str) -> Chances:
    """Exact for a few dice. Many are stood for by some likely results, or by their mean."""
    if isinstance(amount, int):
        return {amount: 1.0}
    dice = [factor for factor in factors_of(amount) if isinstance(factor, Dice)]
    sums = [_sums(handful) for handful in dice]
    if prod(map(len, sums)) > _MOST_THROWS:
        sums = [{round(mean(chances)): 1.0} for chances in sums]

    def result(*thrown: int) -> int:
        rolls = iter(thrown)
        return total(amount, lambda factor: it.number(factor) if isinstance(factor, Named) else next(rolls))

    return combined(result, *sums)


def combined(result: Callable[..., int], *parts: Chances) -> Chances:
    """Those of a function of independent amounts."""
    chances: dict[int, float] = defaultdict(float)
    for case in product(*(part.items() for part in parts)):
        chances[result(*[value for value, _ in case])] += prod([chance for _, chance in case])
    return chances


def mean(chances: Chances, of: Callable[[int], float] = float) -> float:
    return sum([of(result) * chance for result, chance in chances.items()])


@lru_cache(maxsize=256)
def _sums(dice: Dice) -> Chances:
    count, sides = dice.count, dice.sides
    if count * (sides - 1) >= _MOST_RESULTS:
        bell = NormalDist(count * (sides + 1) / 2, (count * (sides**2 - 1) / 12) ** 0.5)
        return combined(
            lambda rank: round(bell.inv_cdf((rank + 0.5) / _QUANTILES)),
            dict.fromkeys(range(_QUANTILES), 1 / _QUANTILES),
        )
    die = dict.fromkeys(range(1, sides + 1), 1 / sides)
    return die if count == 1 else combined(int.__add__, _sums(Dice(count - 1, sides)), die)
