"""The sum of the lasting effects on a piece, and the order in which they change a figure."""

from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from typing import TypeVar

from msgspec import Struct

from arbitre.kernel.grammar.abilities import topic_of

Value = TypeVar("Value", int, float)


class Change(Struct, frozen=True, gc=False):
    """What one clause of an ability does to a piece, by the keys of `Clause.changes`."""

    ability: str
    owner: str
    amounts: tuple[tuple[str, int], ...]


class Modifiers(dict[str, int]):
    """What is added to each figure, and 0 for any other."""

    changes: tuple[Change, ...] = ()

    @staticmethod
    def of(changes: Iterable[Change], only: Collection[str] = ()) -> "Modifiers":
        """The same few sums come up all through a game, so each is shared, and must not be changed."""
        return _summed(tuple(changes), tuple(only))

    # It counts nothing, so gives 0, in a third of the time that a method would take.
    __missing__ = ().count

    def value(self, figure: str, printed: Value) -> Value:
        """It is set, raised to its least, given its bonuses, held to its most, then given its penalties."""
        if not self or figure not in self._topics:
            return printed
        if len(self) == 1 and figure in self:
            return printed + self[figure]
        added = self._amounts(figure)
        value = min(self._amounts(f"set {figure}"), default=printed)
        value = max([value, *self._amounts(f"least {figure}")]) + sum([by for by in added if by > 0])
        return min([value, *self._amounts(f"most {figure}")]) + sum([by for by in added if by < 0])

    @cached_property
    def _topics(self) -> frozenset[str]:
        return frozenset(map(topic_of, self))

    def _amounts(self, key: str) -> list[int]:
        if key not in self:
            return []
        return [amount for change in self.changes for own, amount in change.amounts if own == key]

    def rerolls(self, roll: str, dice: str = "") -> bool:
        """Whether a roll's failures are thrown again, or its `ones` or `successes`."""
        return f"reroll {roll} {dice}".rstrip() in self

    def forbids(self, word: str) -> bool:
        return f"no {word}" in self

    def waives(self, rule: str) -> bool:
        return f"waive {rule}" in self

    def causes(self, topic: str) -> list[str]:
        """The ids of the abilities that bear on a topic, for the log to name."""
        if not self.changes:
            return []
        ids = [it.ability for it in self.changes if any(topic_of(key) == topic for key, _ in it.amounts)]
        return list(dict.fromkeys(ids))


NONE = Modifiers()


@lru_cache(maxsize=4096)
def _summed(changes: tuple[Change, ...], only: tuple[str, ...]) -> Modifiers:
    total = Modifiers()
    total.changes = changes
    for change in changes:
        for key, amount in change.amounts:
            if not only or key in only or topic_of(key) in only:
                total[key] += amount
    return total
