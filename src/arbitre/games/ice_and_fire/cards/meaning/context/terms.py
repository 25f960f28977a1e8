"""What a card's phrases mean, before it is known how a clause will have to name each unit.

A *fact* is a condition of the rule language in which these terms may stand.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from enum import IntEnum
from typing import Any, Literal, TypeVar

Side = Literal["friend", "enemy"]
"""As the card's player sees it."""
Fact = Any
Function = TypeVar("Function", bound=Callable[..., Any])

SHORT_RANGE, LONG_RANGE = 6, 12
THAT = "that"
"""Stands for what a player has just chosen, in "that many Wounds" or "that zone"."""
WIELDED = "wielded"
"""The fact that a unit attacks with the weapon whose text this is."""

AGAINST_A_UNIT = frozenset(("attack", "melee", "ranged", "charge"))


class Unread(Exception):
    """A sentence has no meaning here, or may have more than one."""


class Pointless(Unread):
    """An effect is for the other party to the attack under way."""


def require(sure: object) -> None:
    if not sure:
        raise Unread


class Phrases(dict[str, Callable[..., Any]]):
    """The meanings of some of the grammar's phrases. Each is a function with its phrase's name."""

    def __call__(self, function: Function) -> Function:
        self[function.__name__] = function
        return function

    def read(self, tree: Any, *context: Any) -> Any:
        require(tree.data in self)
        return self[tree.data](*context, *tree.children)


def opposite(side: Side | None) -> Side | None:
    return side and ("enemy" if side == "friend" else "friend")


class Stage(IntEnum):
    """How far an attack has come."""

    DECLARED = 0
    ROLLED = 1
    HIT = 2
    SAVED = 3
    ENDED = 4


@dataclass(eq=False)
class Unit:
    """One that the text speaks of or, with a `count` other than 1, several. A count of 0 is all of them."""

    side: Side | None = None
    adviser: bool = False
    name: str = ""
    count: int = 1
    traits: list[Fact] = field(default_factory=list)
    reach: int | None = None
    sight: bool = False
    origin: "Unit | None" = None
    """Whence its `reach` and `sight` are measured."""
    other: bool = False
    """Whether the text calls it "other"."""
    to_pick: bool = False
    exact: bool = False
    """Whether the text wants all its `count`, where the rule language has "up to" so many."""
    must_strike: bool = False
    """Whether it is described as able to attack, which only an attack that it is given can check."""


@dataclass(frozen=True)
class Of:
    """That a condition holds of a unit. It may be known only from a `stage` of an attack on."""

    unit: Unit
    condition: Fact
    stage: Stage | None = None


@dataclass(frozen=True)
class Some:
    """There is such a `unit`, within so many inches of the one in hand if given."""

    unit: Unit
    within: int | None = None
    fallen: bool = False
    apart: bool = False
    """Whether the one in hand does not count."""


@dataclass(frozen=True)
class Yours:
    """A word about the card's player, with the one to use on a card that the enemy bears."""

    word: str
    reversed: str | None = None


@dataclass(frozen=True)
class Term:
    """`factor` times a unit's number, or times one that an attack gives from a `stage` on."""

    factor: int | str
    word: str = ""
    unit: Unit | None = None
    stage: Stage | None = None


@dataclass(frozen=True)
class Amount:
    """The sum of its terms, and `each` more for every unit that `found` finds."""

    terms: tuple[Term, ...] = ()
    each: int = 0
    found: Of | Some | None = None
    limit: int | None = None

    def __add__(self, more: "Amount") -> "Amount":
        require(not (self.found and more.found) and not (self.limit and more.terms))
        require(not (more.limit and self.terms))
        found, limit = self.found or more.found, self.limit or more.limit
        return Amount(self.terms + more.terms, self.each + more.each, found, limit)

    def times(self, factor: int | str) -> "Amount":
        require(isinstance(factor, int) and all(isinstance(it.factor, int) for it in self.terms))
        terms = [Term(int(it.factor) * int(factor), it.word, it.unit, it.stage) for it in self.terms]
        return Amount(tuple(terms), self.each * int(factor), self.found, self.limit)

    @property
    def constant(self) -> int | None:
        plain = not self.found and all(not it.word and isinstance(it.factor, int) for it in self.terms)
        return sum(int(it.factor) for it in self.terms) if plain else None


def fixed(size: int | str) -> Amount:
    return Amount((Term(size),))


def number(word: str, unit: Unit | None = None, stage: Stage | None = None) -> Amount:
    return Amount((Term(1, word, unit, stage),))


@dataclass(frozen=True)
class Compare:
    left: Amount
    sign: str
    right: Amount


def all_of(facts: list[Fact]) -> Fact:
    return facts[0] if len(facts) == 1 else {"all": facts}


def any_of(facts: list[Fact]) -> Fact:
    spread = [
        part for it in facts for part in (it["any"] if isinstance(it, dict) and set(it) == {"any"} else [it])
    ]
    return spread[0] if len(spread) == 1 else {"any": spread}


def negated(facts: list[Fact]) -> Fact:
    return {"not": [all_of(facts)]}


def parts_of(value: Any) -> Iterator[Any]:
    """A value and all that it is made of."""
    yield value
    if isinstance(value, Some):
        inner: Any = value.unit.traits
    elif isinstance(value, dict):
        inner = value.values()
    elif is_dataclass(value) and not isinstance(value, Unit):
        inner = [getattr(value, it.name) for it in fields(value)]
    else:
        inner = value if isinstance(value, list | tuple) else ()
    for part in inner:
        yield from parts_of(part)
