"""The columns that a game's spreadsheet may have: its profile's fields, and the fields of those."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from itertools import product
from typing import Any

from msgspec import Struct, inspect

from arbitre.formats.lists.listing import SPELLINGS
from arbitre.formats.reading.conversion import type_info
from arbitre.formats.reading.spelling import Words, aliases_of
from arbitre.kernel.language.spellings import Spellings, spellings_of
from arbitre.kernel.language.text_files import KERNEL, languages_of, plain_messages
from arbitre.kernel.model.ruleset import AnyRuleset

OF_THE_PIECE = ("count", "id", "in", "arrives")
_SHARED = ("name", "points", "abilities", "notes", *OF_THE_PIECE)
_MOST_LISTED = 4
_UNIT_OF_MEASURE = re.compile(r"\s*(\([^()]{0,20}\)|\[[^\[\]]{0,20}\])$")
OtherNames = Callable[[type, str], list[str]]
"""What else a record's field may be called."""


class Column(Struct, frozen=True):
    path: tuple[str | int, ...]
    kind: Any = None


class Columns:
    def __init__(self, ruleset: AnyRuleset) -> None:
        self.by_name = {name: Column((name,)) for name in _SHARED}
        aliases = SPELLINGS.aliases("column", _SHARED)
        spellings = spellings_of(ruleset.text_packages)
        profile = type_info(ruleset.profile_type)
        self.names = self._words(_columns(profile, partial(_spelt, spellings)), aliases)
        titles = _form_titles(ruleset)
        self._titles = self._words(_columns(profile, partial(_titled, spellings, titles)), [])

    def _words(self, columns: Iterator[tuple[Column, list[str]]], aliases: list[tuple[str, str]]) -> Words:
        for column, headings in columns:
            self.by_name[headings[0]] = column
            aliases += [(heading, headings[0]) for heading in headings]
        return Words(self.by_name, aliases)

    def meant(self, heading: str) -> str | None:
        heading = heading[:100]
        readings = product((self.names, self._titles), (heading, _UNIT_OF_MEASURE.sub("", heading)))
        return next(filter(None, (words.meant(written) for words, written in readings)), None)


@cache
def columns_of(ruleset: AnyRuleset) -> Columns:
    return Columns(ruleset)


def members(kind: Any) -> tuple[Any, ...]:
    return tuple(kind.types) if isinstance(kind, inspect.UnionType) else (kind,)


def _spelt(spellings: Spellings, record: type, name: str) -> list[str]:
    return [alias for alias, _ in aliases_of(record, [name], spellings)]


def _form_titles(ruleset: AnyRuleset) -> list[Mapping[str, str]]:
    packages = (KERNEL, *ruleset.text_packages)
    return [plain_messages(package, lang) for package in packages for lang in languages_of(package)]


def _titled(spellings: Spellings, messages: list[Mapping[str, str]], record: type, name: str) -> list[str]:
    """With what the page's forms call the field, in any language."""
    term = name.replace("_", "-")
    keys = (f"field-{record.__name__.lower()}-{term}", f"field-{term}", f"word-{term}")
    titles = [words[key] for words in messages for key in keys if "{" not in words.get(key, "{")]
    return list(dict.fromkeys((*_spelt(spellings, record, name), *titles)))


def _columns(record: Any, others: OtherNames) -> Iterator[tuple[Column, list[str]]]:
    """Each with its headings, the right one first: `move`, `ranged range`, `weapons 2 skill`."""
    for field in record.fields:
        name = field.encode_name
        headings = [name, *others(record.cls, name)]
        yield Column((name,), field.type), headings
        for kind in members(field.type) if name not in ("name", "abilities") else ():
            if isinstance(kind, inspect.StructType):
                yield from _within(kind, (name,), headings, others)
            elif isinstance(kind, inspect.CollectionType) and isinstance(kind.item_type, inspect.StructType):
                yield from _listed(kind.item_type, name, headings, kind.max_length or _MOST_LISTED, others)


def _listed(
    record: Any, name: str, headings: list[str], most: int, others: OtherNames
) -> Iterator[tuple[Column, list[str]]]:
    singulars = [heading.removesuffix("s") for heading in headings]
    for index in range(most):
        numbered = [f"{heading} {index + 1}" for heading in (*singulars, *headings)]
        prefixes = numbered + (singulars if index == 0 else [])
        yield Column((name, index), record), prefixes
        yield from _within(record, (name, index), prefixes, others)


def _within(
    record: Any, path: tuple[str | int, ...], prefixes: list[str], others: OtherNames
) -> Iterator[tuple[Column, list[str]]]:
    for column, headings in _columns(record, others):
        pairs = [(prefix, heading) for prefix in prefixes for heading in headings]
        both_ways = [*(f"{a} {b}" for a, b in pairs), *(f"{b} {a}" for a, b in pairs)]
        yield Column((*path, *column.path), column.kind), both_ways
