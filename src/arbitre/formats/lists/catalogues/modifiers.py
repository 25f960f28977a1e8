"""What a catalogue makes depend on the rest of a list: its constraints, conditions and modifiers."""

import math
import operator
import re
from collections.abc import Iterable, Iterator
from typing import Protocol

from msgspec import Struct

from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.listing import tidy

_COMPARISONS = {
    "lessThan": operator.lt,
    "atMost": operator.le,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "atLeast": operator.ge,
    "greaterThan": operator.gt,
}
_MEMBERSHIPS = {"instanceOf": True, "notInstanceOf": False}
_SIGNS = {"increment": 1, "decrement": -1}
_OF_CATEGORIES = ("add", "remove", "set-primary", "unset-primary")
_KNOWN = ("set", "append", "prepend", *_SIGNS)
_FIGURE = re.compile(r"-?\d{1,9}(?:\.\d{1,6})?")
_LARGEST = 10**9


class Query(Struct, frozen=True):
    """How many of `child` there are in `scope`, or how many points they cost."""

    field: str
    scope: str
    child: str
    deep: bool
    percent: bool
    value: float
    """What the answer is compared with."""

    @staticmethod
    def of(element: Element) -> "Query":
        return Query(
            field=element["field"] or "selections",
            scope=element["scope"] or "parent",
            child=element["childId"] or "any",
            deep=element.flag("includeChildSelections"),
            percent=element.flag("percentValue"),
            value=element.number("value"),
        )


class QueryPlace(Protocol):
    """Where in a list a query is asked."""

    def count(self, query: Query) -> float: ...

    def is_instance(self, query: Query) -> bool: ...


class Constraint(Struct, frozen=True):
    id: str
    kind: str
    """`min` or `max`."""
    query: Query


class QueryCondition(Struct, frozen=True):
    kind: str
    query: Query

    @property
    def known(self) -> bool:
        return self.kind in _COMPARISONS or self.kind in _MEMBERSHIPS

    def holds(self, place: QueryPlace) -> bool:
        if self.kind in _MEMBERSHIPS:
            return place.is_instance(self.query) == _MEMBERSHIPS[self.kind]
        return bool(_COMPARISONS[self.kind](place.count(self.query), self.query.value))


class ConditionGroup(Struct, frozen=True):
    kind: str
    members: "tuple[QueryCondition | ConditionGroup, ...]"

    @staticmethod
    def of(element: Element, kind: str = "and") -> "ConditionGroup":
        conditions = [QueryCondition(it["type"], Query.of(it)) for it in element.children("conditions")]
        groups = [ConditionGroup.of(it, it["type"]) for it in element.children("conditionGroups")]
        return ConditionGroup(kind, (*conditions, *groups))

    @property
    def known(self) -> bool:
        return self.kind in ("and", "or") and all(member.known for member in self.members)

    def holds(self, place: QueryPlace) -> bool:
        return (any if self.kind == "or" else all)(member.holds(place) for member in self.members)


class Repeat(Struct, frozen=True):
    """So many `times` for every `query.value`."""

    query: Query
    times: int
    round_up: bool

    def count(self, place: QueryPlace) -> int:
        every = max(self.query.value, 1 / _LARGEST)
        return self.times * (math.ceil if self.round_up else math.floor)(place.count(self.query) / every)


class Guard(Struct, frozen=True):
    """When, and how many times, a modifier or a group of them applies."""

    conditions: ConditionGroup
    repeats: tuple[Repeat, ...]

    @staticmethod
    def of(element: Element) -> "Guard":
        repeats = [
            Repeat(Query.of(it), int(it.number("repeats", 1)), it.flag("roundUp"))
            for it in element.children("repeats")
        ]
        return Guard(ConditionGroup.of(element), tuple(repeats))

    def times(self, place: QueryPlace) -> int:
        if not self.conditions.holds(place):
            return 0
        return sum(repeat.count(place) for repeat in self.repeats) if self.repeats else 1


class Modifier(Struct, frozen=True):
    kind: str
    field: str
    """`name`, `hidden` or `category`, or the id of a cost, a constraint or a characteristic."""
    value: str
    guards: tuple[Guard, ...]
    """Those of the groups that it is in, then its own."""

    @property
    def known(self) -> bool:
        kinds = _OF_CATEGORIES if self.field == "category" else _KNOWN
        return self.kind in kinds and all(guard.conditions.known for guard in self.guards)

    def times(self, place: QueryPlace) -> int:
        return min(math.prod(guard.times(place) for guard in self.guards), _LARGEST) if self.known else 0

    def applied_to(self, written: str, times: int) -> str:
        match self.kind:
            case "append":
                return f"{written} {self.value}"
            case "prepend":
                return f"{self.value} {written}"
            case "set":
                return self.value
        step = _SIGNS[self.kind] * times * _figure_in(self.value)
        return _FIGURE.sub(lambda found: str(tidy(float(found[0]) + step)), written, count=1)


def modifiers_in(element: Element, guards: tuple[Guard, ...] = ()) -> Iterator[Modifier]:
    for it in element.children("modifiers"):
        yield Modifier(it["type"], it["field"], it["value"], (*guards, Guard.of(it)))
    for group in element.children("modifierGroups"):
        yield from modifiers_in(group, (*guards, Guard.of(group)))


def modified(written: str, field: str, modifiers: Iterable[Modifier], place: QueryPlace) -> str:
    for modifier in modifiers:
        if modifier.field == field and (times := modifier.times(place)):
            written = modifier.applied_to(written, times)
    return written


def modified_number(number: float, field: str, modifiers: Iterable[Modifier], place: QueryPlace) -> float:
    written = modified(str(number), field, modifiers, place)
    return number if written == str(number) else _figure_in(written)


def _figure_in(written: str) -> float:
    found = _FIGURE.search(written)
    return tidy(float(found[0])) if found else 0
