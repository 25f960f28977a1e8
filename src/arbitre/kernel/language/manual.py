"""The rules manual: each package's `text/manual.LANG.md`, with a paragraph for every rule id."""

import re
from functools import cache
from importlib.resources import files
from typing import Literal, cast

from msgspec import Struct

from arbitre.kernel.registry import find_ruleset, ruleset_ids

REFEREE = "arbitre"
"""The book of the rules that hold in every game."""

Mark = Literal["core", "reference", "house"]

_RULE = re.compile(
    r"^### (?P<title>[^\n]+)\n+`(?P<id>[\w.-]+)` · (?P<mark>core|reference|house)\n+"
    r"(?P<text>.*?)(?=^#{1,3} |\Z)",
    re.MULTILINE | re.DOTALL,
)


class Paragraph(Struct, frozen=True):
    id: str
    title: str
    mark: Mark
    text: str
    """Markdown."""


def books() -> tuple[str, ...]:
    return (*ruleset_ids(), REFEREE)


def book(id: str, lang: str) -> str:
    """The whole Markdown of one of `books()`."""
    package = "arbitre.kernel" if id == REFEREE else find_ruleset(id).package
    return (files(package) / "text" / f"manual.{lang}.md").read_text(encoding="utf-8")


@cache
def paragraphs(id: str, lang: str) -> dict[str, Paragraph]:
    return {
        rule["id"]: Paragraph(rule["id"], rule["title"], cast(Mark, rule["mark"]), rule["text"].strip())
        for rule in _RULE.finditer(book(id, lang))
    }


def find_rule(id: str, lang: str) -> Paragraph | None:
    book_id = id.partition(".")[0]
    return paragraphs(book_id, lang).get(id) if book_id in books() else None
