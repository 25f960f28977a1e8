"""What points buy: more of an army's own pieces, at their listed prices."""

from collections.abc import Iterator
from itertools import chain, count
from random import Random
from statistics import fmean

from msgspec import Struct

from arbitre.analysis.balance.army_changes import Changes, changed, is_legal
from arbitre.analysis.worth.break_even import BreakEven
from arbitre.kernel.model.ruleset import Setup


class Purchase(Struct, frozen=True):
    bought: tuple[str, ...] = ()
    sold: tuple[str, ...] = ()
    excess: float = 0.0
    """The points spent beyond those given. It averages 0."""


def has_points(setup: Setup, side: str) -> bool:
    return any(entry.profile.price for entry in setup.forces[side].pieces)


def prices_of(setup: Setup, side: str) -> dict[str, int]:
    """Of the pieces that a side could field more of. In an army with no points, each costs 1.

    That leaves out those that are unique or free, start in another piece or wait to be summoned.
    """
    priced = has_points(setup, side)
    entries = [it for it in setup.forces[side].pieces if it.host is None and it.arrives != "summoned"]
    entries = [it for it in entries if not it.profile.is_unique]
    one_of_each = {entry.profile: entry.id for entry in entries}
    legal = {profile: is_legal(changed(setup, Changes(copied=(id,)))) for profile, id in one_of_each.items()}
    prices = {entry.id: entry.profile.price if priced else 1 for entry in entries if legal[entry.profile]}
    return {id: price for id, price in prices.items() if price}


class Market:
    """A piece that costs more than is left is bought in that share of the games."""

    def __init__(self, prices: dict[str, int]) -> None:
        self.prices = prices
        self.total = sum(prices.values())
        self.mean = fmean(prices.values())
        dearest = max(prices, key=prices.__getitem__)
        self._for_sale = [id for id in prices if id != dearest]

    def search(self, guess: float, precision: float, budget: int) -> BreakEven:
        """It sells no more than half the army, never its dearest piece, and stops once it has doubled it."""
        least = -min(sum(self.prices[id] for id in self._for_sale), self.total / 2)
        return BreakEven(
            guess=guess, least=least, most=max(self.total, 5 * self.mean, guess), army=self.total,
            piece=self.mean, precision=precision, budget=budget,
        )  # fmt: skip

    def spend(self, points: float, random: Random) -> Purchase:
        """Fewer than none sell pieces."""
        offers = self._shuffled(random) if points > 0 else random.sample(self._for_sale, len(self._for_sale))
        chosen, left = [], abs(points)
        for id in offers:
            if left <= random.random() * self.prices[id]:
                break
            chosen.append(id)
            left -= self.prices[id]
        return Purchase(tuple(chosen), (), -left) if points > 0 else Purchase((), tuple(chosen), left)

    def nearest(self, points: float) -> tuple[str, ...]:
        """Pieces that cost about so much in all. The cheap come first: the dear are often one of a kind."""
        chosen, left, prices = list[str](), points, self.prices
        while left > (cheapest := min(prices.values())) / 2:
            if left < 1.5 * cheapest:
                return (*chosen, min(prices, key=lambda id: abs(left - prices[id])))
            chosen.append(min(prices, key=lambda id: (prices[id] > left, chosen.count(id), prices[id])))
            left -= prices[chosen[-1]]
        return tuple(chosen)

    def _shuffled(self, random: Random) -> Iterator[str]:
        """Each piece comes once before any comes again."""
        return chain.from_iterable(random.sample(list(self.prices), len(self.prices)) for _ in count())
