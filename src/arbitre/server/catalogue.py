"""What the home page offers, and the words and rules of each game."""

import re
from contextlib import suppress
from functools import cache
from typing import Any

from markdown_it import MarkdownIt

from arbitre.bots import BOTS
from arbitre.kernel.language import manual
from arbitre.kernel.language.narrator import MissingText, Narrator, catalogue_sources, in_language
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.ruleset import Ruleset
from arbitre.server.errors import NotFound
from arbitre.server.openings import model_scenario, usual_army
from arbitre.server.shelf import Heading, Kind, Shelf, bundled_headings

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_ALIGNMENT = re.compile(r'(<t[dh]) style="text-align:(\w+)"')


def ruleset_entry(ruleset: Ruleset, shelf: Shelf, lang: str) -> dict[str, Any]:
    model, narrator = model_scenario(ruleset), Narrator(ruleset.text_packages)
    return {
        "id": ruleset.id,
        "name": narrator.word(ruleset.id, lang),
        "table": bool(ruleset.table_size or (model and model.scenario.table)),
        "bots": list(BOTS),
        "sides": [_side(model, side, lang) for side in model.forces] if model else [],
        "scenarios": _files("scenario", ruleset.id, shelf, lang),
        "armies": _files("army", ruleset.id, shelf, lang),
    }


def _side(model: Setup, side: str, lang: str) -> dict[str, Any]:
    return {
        "id": side,
        "name": model.narrator.word(side, lang),
        "army": usual_army(model, side),
        "cards": bool(model.abilities[side]),
    }


def _files(kind: Kind, ruleset: str, shelf: Shelf, lang: str) -> list[dict[str, Any]]:
    ours = [(id, id, heading) for id, heading in bundled_headings(kind, ruleset).items()]
    return [
        {
            "id": id,
            "name": in_language(heading.name, lang) or file,
            "description": in_language(heading.description, lang),
            **({"pieces": heading.pieces} if kind == "army" else _about_sides(heading, lang)),
            "uploaded": uploaded,
        }
        for uploaded, files in ((False, ours), (True, shelf.headings(kind, ruleset)))
        for id, file, heading in files
    ]


def _about_sides(heading: Heading, lang: str) -> dict[str, Any]:
    sides = [{"id": id, "name": in_language(name, lang)} for id, name in heading.sides.items()]
    return {"sides": sides}


@cache
def words(ruleset: Ruleset, lang: str) -> dict[str, dict[str, str]]:
    return {"words": terms_of(ruleset, "word", lang), "help": terms_of(ruleset, "help", lang)}


def terms_of(ruleset: Ruleset, kind: str, lang: str) -> dict[str, str]:
    """The text of every message `KIND-TERM`, by term."""
    packages = ("arbitre.server", *ruleset.text_packages)
    found = {}
    for term in re.findall(rf"(?m)^{kind}-([\w-]+) *=", "\n".join(catalogue_sources(packages, lang))):
        # One that takes arguments cannot be said alone.
        with suppress(MissingText):
            found[term] = Narrator(packages).say(f"{kind}-{term}", {}, lang)
    return found


def rule(id: str, lang: str) -> dict[str, str | None]:
    if id in manual.books():
        text = manual.book(id, lang)
        return {"id": id, "title": text.partition("\n")[0].lstrip("# "), "mark": None, "html": _html(text)}
    if paragraph := manual.find_rule(id, lang):
        return {"id": id, "title": paragraph.title, "mark": paragraph.mark, "html": _html(paragraph.text)}
    raise NotFound("no-such-rule", word=id)


def _html(markdown: str) -> str:
    """The page's policy forbids style attributes."""
    return _ALIGNMENT.sub(r'\1 class="\2"', _MARKDOWN.render(markdown))
