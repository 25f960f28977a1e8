"""BattleScribe's tree, read alike from its XML, in either version, and from New Recruit's JSON."""

import math
import re
import unicodedata
from functools import cache
from typing import Any

from arbitre.formats.lists.listing import SPELLINGS, BadList, Data, SpecialRule, Statline, tidy
from arbitre.formats.reading.spelling import folded, printable

# A terminal's colours, control characters, and marks of no width.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\u200e\u200f\u2060\ufeff]")
_NO_BREAK_SPACE = re.compile("[\xa0\u202f]")
_POINTS = set(map(folded, SPELLINGS.listed("list", "points")))
_LARGEST = 10**9
_SMALL_PARTS = ("characteristics", "costs", "constraints", "modifiers", "categoryLinks")


def clean(text: str) -> str:
    """Text copied from a web page then reads as if it had been typed."""
    return unicodedata.normalize("NFC", _NO_BREAK_SPACE.sub(" ", _UNSEEN.sub("", text))).strip()


@cache
def _singular(plural: str) -> str:
    singular = re.sub("ies$", "ys", plural.removeprefix("shared"))[:-1]
    return singular[0].lower() + singular[1:]


class Element:
    def __init__(self, fields: Data, file: str) -> None:
        self._fields, self.file = fields, file

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Element) and self._fields is other._fields

    def __getitem__(self, name: str) -> str:
        """An attribute, or the text of a child."""
        value: Any = self._fields.get(name)
        if isinstance(value, list) and value:
            value = value[0]
        if isinstance(value, dict):
            value = value.get("$text")
        return clean(str(value)) if isinstance(value, str | int | float) else ""

    def children(self, plural: str) -> "list[Element]":
        """JSON lists them under the plural. XML has one more level: `costs`, then each `cost`."""
        if plural not in self._fields:
            return []
        singular, found = _singular(plural), []
        for item in self._tables(self._fields.get(plural), plural):
            if singular in item:
                found += self._tables(item[singular], plural)
            elif item:
                found.append(item)
        return [Element(item, self.file) for item in found]

    def _tables(self, value: Any, name: str) -> list[Data]:
        items = value if isinstance(value, list) else [value] if value else []
        if not all(isinstance(item, dict) for item in items):
            raise BadList(self.file, printable(self["name"]), "list-malformed", field=name)
        return items

    def number(self, name: str, default: float = 0) -> float:
        written = self[name]
        try:
            value = float("".join(written.split()).replace(",", ".")) if written else default
        except ValueError:
            value = math.nan
        if not abs(value) <= _LARGEST:
            raise BadList(
                self.file, printable(self["name"]), "list-number", field=name, found=printable(written)
            )
        return tidy(value)

    def flag(self, name: str) -> bool:
        return self[name].lower() == "true"

    def point_costs(self, plural: str = "costs") -> "list[Element]":
        return [cost for cost in self.children(plural) if folded(cost["name"]) in _POINTS]

    def points(self) -> float:
        return sum(cost.number("value") for cost in self.point_costs())

    def size(self) -> int:
        """Roughly the bytes that it brings to each place that links to it."""
        small = [it for plural in _SMALL_PARTS for it in self.children(plural)]
        return len(self["name"] + self["description"]) + sum(
            50 + len(it["$text"] + it["value"]) for it in small
        )

    def as_statline(self) -> Statline:
        figures = {folded(it["name"]): it["$text"] or it["value"] for it in self.children("characteristics")}
        return Statline(self["name"], figures, self["typeName"] or self["profileTypeName"])

    def as_rule(self) -> SpecialRule:
        return SpecialRule(self["name"], self["description"])
