"""The rules manual: each package's `text/manual.LANG.md`, with a paragraph for every rule id."""

import re
from functools import cache
from importlib.resources import files
from typing import Literal, cast

from msgspec import Struct

from arbitre.kernel.language.text_files import ENGLISH, KERNEL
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


def written_book(id: str, lang: str) -> str:
    """The Markdown of one of `books()`, as far as it has been written in that language."""
    package = KERNEL if id == REFEREE else find_ruleset(id).package
    file = files(package) / "text" / f"manual.{lang}.md"
    return file.read_text(encoding="utf-8-sig") if file.is_file() else ""


def book(id: str, lang: str) -> str:
    """The whole Markdown. The rules that a translation lacks follow it, in English."""
    own, english = written_book(id, lang), written_book(id, ENGLISH)
    translated = paragraphs_in(own)
    lacking = [rule[0] for rule in _RULE.finditer(english) if rule["id"] not in translated]
    return "\n".join((own, *lacking)) if own else english


@cache
def paragraphs(id: str, lang: str) -> dict[str, Paragraph]:
    return paragraphs_in(book(id, lang))


def paragraphs_in(markdown: str) -> dict[str, Paragraph]:
    return {
        rule["id"]: Paragraph(rule["id"], rule["title"], cast(Mark, rule["mark"]), rule["text"].strip())
        for rule in _RULE.finditer(markdown)
    }


def find_rule(id: str, lang: str) -> Paragraph | None:
    book_id = id.partition(".")[0]
    return paragraphs(book_id, lang).get(id) if book_id in books() else None
