"""Amounts, such as `2d6 + 4` or `1 + other.ranks`, and comparisons between two of them."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

Formula = Annotated[str, Meta(min_length=1, max_length=200)]
Amount = Annotated[int, Meta(ge=0, le=1000)] | Formula
SignedAmount = Annotated[int, Meta(ge=-100, le=100)] | Formula

PARTIES = ("owner", "other", "host", "subject", "picked")
"""Whose number or condition a word is, where it is not that of the piece in hand: `other.courage`."""
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<=": operator.le, ">=": operator.ge, "!=": operator.ne,
    "<": operator.lt, ">": operator.gt, "=": operator.eq,
}  # fmt: skip

_COMPARISON = re.compile(f"({'|'.join(COMPARISONS)})")
# A hyphen between two letters is part of a word, unless a die follows it.
_SIGN = re.compile(r"(\+|(?<![^\W\d])-|-(?![^\W\d])|-(?=d\d))")
_DICE = re.compile(r"([1-9]\d?)?d([2-9]|[1-9]\d)")
_NAMED = re.compile(rf"(?:({'|'.join(PARTIES)})\.)?([^\W\d][\w-]*)")
_NUMBER = re.compile(r"\d{1,4}", re.ASCII)


class Unreadable(ValueError):
    """Text that is no amount."""


class Dice(Struct, frozen=True):
    count: int
    sides: int


class Named(Struct, frozen=True):
    party: str | None
    word: str


Factor = int | Dice | Named


class Term(Struct, frozen=True):
    """Its factors multiplied together, then divided, rounding up."""

    sign: int
    factors: tuple[Factor, ...]
    divisor: int = 1


class Comparison(Struct, frozen=True):
    left: str
    sign: str
    right: str


@lru_cache(maxsize=4096)
def terms_of(amount: int | str) -> tuple[Term, ...]:
    text = str(amount).strip().lower().replace("−", "-").replace("×", "*")
    _, *signed = _SIGN.split(text if text.startswith(("+", "-")) else f"+{text}")
    return tuple(map(_term, signed[::2], signed[1::2]))


def _term(sign: str, text: str) -> Term:
    product, slash, divisor = map(str.strip, text.partition("/"))
    if slash and not (_NUMBER.fullmatch(divisor) and int(divisor)):
        raise Unreadable(text)
    factors = tuple(_factor(factor.strip()) for factor in product.split("*"))
    return Term(-1 if sign == "-" else 1, factors, int(divisor or 1))


def _factor(text: str) -> Factor:
    if _NUMBER.fullmatch(text):
        return int(text)
    if dice := _DICE.fullmatch(text):
        return Dice(int(dice[1] or 1), int(dice[2]))
    if named := _NAMED.fullmatch(text):
        return Named(named[1], named[2])
    raise Unreadable(text)


def factors_of(amount: int | str) -> Iterator[Factor]:
    return (factor for term in terms_of(amount) for factor in term.factors)


def total(amount: int | str, value: Callable[[Dice | Named], float]) -> int:
    """`value` gives each die and each word, from left to right."""
    result = 0
    for term in terms_of(amount):
        product = 1.0
        for factor in term.factors:
            product *= factor if isinstance(factor, int) else value(factor)
        result += term.sign * -int(-product // term.divisor)
    return result


def highest(amount: int | str) -> int:
    """With each die on its best face, and each word counted as 1."""
    if isinstance(amount, int):
        return amount
    return total(amount, lambda factor: factor.count * factor.sides if isinstance(factor, Dice) else 1)


@lru_cache(maxsize=4096)
def condition_of(text: str) -> Comparison | Named:
    """What a condition written as text is: `ranks < other.ranks`, `other.engaged` or `charging`."""
    parts = _COMPARISON.split(text)
    if len(parts) == 3:
        return Comparison(*map(str.strip, parts))
    party, dot, word = text.partition(".")
    return Named(party, word) if dot and party in PARTIES else Named(None, text)
