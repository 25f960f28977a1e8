"""The columns that a game's spreadsheet may have: its profile's fields, and the fields of those."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, inspect

from arbitre.formats.lists.listing import SPELLINGS
from arbitre.formats.reading.conversion import type_info
from arbitre.formats.reading.spelling import Words, aliases_of
from arbitre.kernel.language.spellings import Spellings, spellings_of
from arbitre.kernel.model.ruleset import AnyRuleset

OF_THE_PIECE = ("count", "id", "in", "arrives")
_SHARED = ("name", "points", "abilities", "notes", *OF_THE_PIECE)
_MOST_LISTED = 4
_UNIT_OF_MEASURE = re.compile(r"\s*(\([^()]{0,20}\)|\[[^\[\]]{0,20}\])$")


class Column(Struct, frozen=True):
    path: tuple[str | int, ...]
    kind: Any = None


class Columns:
    def __init__(self, ruleset: AnyRuleset) -> None:
        self.by_name = {name: Column((name,)) for name in _SHARED}
        aliases = SPELLINGS.aliases("column", _SHARED)
        for column, headings in _columns(
            type_info(ruleset.profile_type), spellings_of(ruleset.text_packages)
        ):
            self.by_name[headings[0]] = column
            aliases += [(heading, headings[0]) for heading in headings]
        self.names = Words(self.by_name, aliases)

    def meant(self, heading: str) -> str | None:
        heading = heading[:100]
        return self.names.meant(heading) or self.names.meant(_UNIT_OF_MEASURE.sub("", heading))


@cache
def columns_of(ruleset: AnyRuleset) -> Columns:
    return Columns(ruleset)


def members(kind: Any) -> tuple[Any, ...]:
    return tuple(kind.types) if isinstance(kind, inspect.UnionType) else (kind,)


def _columns(record: Any, spellings: Spellings) -> Iterator[tuple[Column, list[str]]]:
    """Each with its headings, the right one first: `move`, `ranged range`, `weapons 2 skill`."""
    for field in record.fields:
        name = field.encode_name
        headings = [name, *(alias for alias, _ in aliases_of(record.cls, [name], spellings))]
        yield Column((name,), field.type), headings
        for kind in members(field.type) if name not in ("name", "abilities") else ():
            if isinstance(kind, inspect.StructType):
                yield from _within(kind, (name,), headings, spellings)
            elif isinstance(kind, inspect.CollectionType) and isinstance(kind.item_type, inspect.StructType):
                yield from _listed(kind.item_type, name, headings, kind.max_length or _MOST_LISTED, spellings)


def _listed(
    record: Any, name: str, headings: list[str], most: int, spellings: Spellings
) -> Iterator[tuple[Column, list[str]]]:
    singulars = [heading.removesuffix("s") for heading in headings]
    for index in range(most):
        numbered = [f"{heading} {index + 1}" for heading in (*singulars, *headings)]
        prefixes = numbered + (singulars if index == 0 else [])
        yield Column((name, index), record), prefixes
        yield from _within(record, (name, index), prefixes, spellings)


def _within(
    record: Any, path: tuple[str | int, ...], prefixes: list[str], spellings: Spellings
) -> Iterator[tuple[Column, list[str]]]:
    for column, headings in _columns(record, spellings):
        pairs = [(prefix, heading) for prefix in prefixes for heading in headings]
        both_ways = [*(f"{a} {b}" for a, b in pairs), *(f"{b} {a}" for a, b in pairs)]
        yield Column((*path, *column.path), column.kind), both_ways
