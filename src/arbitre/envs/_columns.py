"""Structs as rows of named numbers. The columns come from their fields, so a game declares none."""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, compress
from math import copysign
from operator import is_not
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin
from zlib import crc32

import numpy as np
from msgspec import Struct
from msgspec.structs import asdict, astuple, fields
from numpy.typing import NDArray

from arbitre.kernel.grammar.abilities import Ability

Floats = NDArray[np.float32]
Row: TypeAlias = "array[float]"
"""Numbers that are written a few at a time, which takes numpy several times as long."""
Index = Mapping[str, int]

NONE = -1.0
BOUND = 1e6


def index_of(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(dict.fromkeys(names))}


def number_of(value: object, words: Index) -> float:
    """A word is its index or, if it has none, a number of its own below −1."""
    if isinstance(value, str):
        return words[value] if value in words else -2 - crc32(value.encode()) % 10_000 if value else NONE
    if not isinstance(value, (int, float)):
        return NONE
    return value if -BOUND < value < BOUND else copysign(BOUND, value)


def row_of(numbers: Iterable[float]) -> Row:
    return array("f", numbers)


def padded(numbers: list[float], length: int) -> list[float]:
    return numbers[:length] + [NONE] * (length - len(numbers))


def numbered(name: str, count: int) -> list[str]:
    return [f"{name}_{number}" for number in range(1, count + 1)]


class Columns:
    """The names of a row's columns."""

    def __init__(self, *names: str) -> None:
        self.names: list[str] = []
        self.add(names)

    def add(self, names: Iterable[str]) -> slice:
        """Where they are. A name that is taken gains an underscore."""
        start = len(self.names)
        for name in names:
            while name in self.names:
                name += "_"
            self.names.append(name)
        return slice(start, len(self.names))


# What a file says, and play does not change


def written(name: str, value: object) -> Iterator[tuple[str, float | str]]:
    """Each number and word in a part of a file, after the fields that lead to it."""
    if isinstance(value, int | float | str):
        yield name, value
    elif isinstance(value, Struct) and not isinstance(value, Ability):
        for field, part in asdict(value).items():
            if field != "name":
                yield from written(f"{name}_{field}".lstrip("_"), part)
    elif isinstance(value, tuple):
        for number, part in enumerate(value, start=1):
            yield from written(name if isinstance(part, str) else f"{name}_{number}", part)


def figures_of(name: str, value: object) -> dict[str, float]:
    """As `written`, but that each word has a column of its own, in which it is 1."""
    return dict(
        (f"{field}_{it}", 1.0) if isinstance(it, str) else (field, it) for field, it in written(name, value)
    )


def tabulated(rows: Sequence[Mapping[str, float]], missing: float) -> tuple[list[str], Floats]:
    """The names that any row has, and a table with a column for each."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    table = np.array([[row.get(name, missing) for name in names] for row in rows], dtype=np.float32)
    return names, table.clip(-BOUND, BOUND)


# What play changes

_Part = tuple[str, Any, Callable[[Any], Any]]
"""A field, the column or the columns that it fills, and what makes their numbers of its value."""


class Fields:
    """Writes one type of struct into some of a row's columns."""

    def __init__(self, kind: type[Struct], columns: Columns, words: Index) -> None:
        self._types = {field.name: field.type for field in fields(kind)}
        self._columns = columns
        self._words = words
        self._parts: dict[str, list[_Part]] = {field: [] for field in self._types}

    def add(self, field: str, names: Sequence[str], encode: Callable[[Any], Sequence[float]]) -> None:
        if names:
            self._parts[field].append((field, self._columns.add(names), _remembered(encode)))

    def add_one(self, field: str, name: str, encode: Callable[[Any], float]) -> None:
        self._parts[field].append((field, self._columns.add([name]).start, encode))

    def add_counts(self, field: str, prefix: str, counted: Sequence[str]) -> None:
        """How many times a list holds each of some words."""

        def counts(entries: Sequence[str]) -> list[float]:
            words = [entry.partition(" ")[0] for entry in entries]
            return [words.count(word) for word in counted]

        self.add(field, [f"{prefix}_{word}" for word in counted], counts)

    def add_list(self, field: str, room: int, shown: Callable[[Any], object] = lambda value: value) -> None:
        """How many things it holds, then the first numbers and words in them."""
        empty = padded([0], 1 + room)

        def encode(value: object) -> list[float]:
            if not value:
                return empty
            count = len(value) if isinstance(value, (tuple, dict)) else 1
            return [count, *padded([number_of(it, self._words) for it in _leaves(shown(value))], room)]

        self.add(field, [field, *numbered(field, room)], encode)

    def add_all(self, *, but: Collection[str], room: int) -> None:
        """Each other field, by its type."""
        for field, kind in self._types.items():
            if field not in but and _is_single(kind):
                self.add_one(field, field, lru_cache(maxsize=256)(partial(number_of, words=self._words)))
            elif field not in but:
                self.add_list(field, room)

    def write(self, row: "Row | memoryview[float]", struct: Struct, shown: Struct | None = None) -> None:
        """If the row shows an earlier struct, only the fields that have changed since."""
        parts: Iterable[list[_Part]] = self._parts.values()
        if shown is not None:
            parts = compress(parts, map(is_not, astuple(struct), astuple(shown)))
        for field, place, encode in chain.from_iterable(parts):
            row[place] = encode(getattr(struct, field))


def _remembered(encode: Callable[[Any], Sequence[float]]) -> Callable[[Any], Row]:
    """The same few lists come up all through a game."""
    known = lru_cache(maxsize=256)(lambda value: row_of(encode(value)))

    def encoded(value: Any) -> Row:
        try:
            return known(value)
        except TypeError:  # It cannot be hashed.
            return row_of(encode(value))

    return encoded


def _is_single(kind: Any) -> bool:
    origin = get_origin(kind)
    if origin in (Union, UnionType):
        return all(map(_is_single, get_args(kind)))
    if origin is Annotated:
        return _is_single(get_args(kind)[0])
    return origin is Literal or kind in (bool, int, float, str, NoneType)


def _leaves(value: object) -> list[object]:
    if isinstance(value, (tuple, list)):
        return [leaf for part in value for leaf in ((part,) if type(part) is str else _leaves(part))]
    if isinstance(value, dict):
        return _leaves(list(value.items()))
    return _leaves(astuple(value)) if isinstance(value, Struct) else [value]
