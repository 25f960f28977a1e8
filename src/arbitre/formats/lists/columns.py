"""The columns that a game's spreadsheet may have: its profile's fields, and the fields of those."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, inspect

from arbitre.formats.reading.conversion import type_info
from arbitre.formats.reading.spelling import Words, aliases_of
from arbitre.kernel.ruleset import Ruleset

OF_THE_PIECE = ("count", "id", "in", "arrives")
_SHARED = {
    "name": ("nom", "unit", "unité", "unit name", "profile", "profil", "fighter", "combattant", "formation"),
    "points": ("pts", "cost", "coût", "valeur"),
    "abilities": ("ability", "capacités", "pouvoirs", "rules", "règles", "special rules", "règles spéciales"),
    "notes": (
        "note",
        "description",
        "comment",
        "comments",
        "commentaire",
        "commentaires",
        "remarks",
        "remarques",
    ),
    "count": ("number", "quantity", "qty", "nombre", "quantité", "qté", "nb"),
    "id": (),
    "in": ("dans",),
    "arrives": ("arrivée",),
}
_MOST_LISTED = 4
_UNIT_OF_MEASURE = re.compile(r"\s*(\([^()]{0,20}\)|\[[^\[\]]{0,20}\])$")


class Column(Struct, frozen=True):
    path: tuple[str | int, ...]
    kind: Any = None


class Columns:
    def __init__(self, ruleset: Ruleset) -> None:
        self.by_name = {name: Column((name,)) for name in _SHARED}
        aliases = [(alias, name) for name, others in _SHARED.items() for alias in others]
        for column, spellings in _columns(type_info(ruleset.profile_type)):
            self.by_name[spellings[0]] = column
            aliases += [(spelling, spellings[0]) for spelling in spellings]
        self.names = Words(self.by_name, aliases)

    def meant(self, heading: str) -> str | None:
        heading = heading[:100]
        return self.names.meant(heading) or self.names.meant(_UNIT_OF_MEASURE.sub("", heading))


@cache
def columns_of(ruleset: Ruleset) -> Columns:
    return Columns(ruleset)


def members(kind: Any) -> tuple[Any, ...]:
    return tuple(kind.types) if isinstance(kind, inspect.UnionType) else (kind,)


def _columns(record: Any) -> Iterator[tuple[Column, list[str]]]:
    """Each with its spellings, the right one first: `move`, `ranged range`, `weapons 2 skill`."""
    for field in record.fields:
        name = field.encode_name
        spellings = [name, *(alias for alias, meant in aliases_of(record.cls) if meant == name)]
        yield Column((name,), field.type), spellings
        for kind in members(field.type) if name not in ("name", "abilities") else ():
            if isinstance(kind, inspect.StructType):
                yield from _within(kind, (name,), spellings)
            elif isinstance(kind, inspect.CollectionType) and isinstance(kind.item_type, inspect.StructType):
                yield from _listed(kind.item_type, name, spellings, kind.max_length or _MOST_LISTED)


def _listed(record: Any, name: str, spellings: list[str], most: int) -> Iterator[tuple[Column, list[str]]]:
    singulars = [spelling.removesuffix("s") for spelling in spellings]
    for index in range(most):
        numbered = [f"{spelling} {index + 1}" for spelling in (*singulars, *spellings)]
        prefixes = numbered + (singulars if index == 0 else [])
        yield Column((name, index), record), prefixes
        yield from _within(record, (name, index), prefixes)


def _within(
    record: Any, path: tuple[str | int, ...], prefixes: list[str]
) -> Iterator[tuple[Column, list[str]]]:
    for column, spellings in _columns(record):
        pairs = [(prefix, spelling) for prefix in prefixes for spelling in spellings]
        both_ways = [*(f"{a} {b}" for a, b in pairs), *(f"{b} {a}" for a, b in pairs)]
        yield Column((*path, *column.path), column.kind), both_ways
