"""What the page's forms say: a schema whose fields are titled, and faults told by those titles."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from arbitre.app.library.catalogue import terms_of
from arbitre.formats.scenarios.armies import Army
from arbitre.formats.scenarios.schemas import Schema, schemas_of
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.sentences import reading
from arbitre.kernel.language.narrator import Narrator, in_language
from arbitre.kernel.model.ruleset import AnyRuleset

_ALWAYS_SHOWN = ("name", "points", "range")
_USUAL_IN_AN_ABILITY = ("name", "use", "when", "modify", "text", "copies")
_NAMING_FIELDS = ("field", "needs", "first", "second")
_OBVIOUS_STEPS = ("profile", "profiles", "pieces", "sides", "army")


@cache
def army_form(ruleset: AnyRuleset, lang: str) -> Schema:
    schema = schemas_of(ruleset)[f"{ruleset.id}.army.json"]
    titles = _titles(ruleset, lang)
    for kind, record in (("army", schema), *schema["$defs"].items()):
        # The schema bans with `false` a field for which the game has no word.
        fields = {name: field for name, field in record["properties"].items() if field}
        record["properties"] = {
            name: {**field, "title": _title(kind, name, titles), "rare": _is_rare(name, record)}
            for name, field in fields.items()
        }
    return schema


@contextmanager
def titled_faults(ruleset: AnyRuleset, lang: str) -> Iterator[None]:
    """A fault names its fields as the forms do, since whoever fills those in has never seen the file."""
    titles = _titles(ruleset, lang)

    def titled(written: Any) -> Any:
        if isinstance(written, tuple):
            return tuple(map(titled, written))
        return re.sub(r"[\w-]+", lambda word: _title("", word[0], titles), written)

    try:
        yield
    except InvalidFile as fault:
        steps = [_title("", step, titles) for step in fault.place.split(".") if step not in _OBVIOUS_STEPS]
        fault.place = " › ".join(steps)
        if fault.key.startswith("ability-"):
            fault.details |= {
                name: titled(it) for name, it in fault.details.items() if name in _NAMING_FIELDS
            }
        raise


def deck_of(army: Army, ruleset: AnyRuleset, lang: str) -> list[dict[str, Any]]:
    """The army's own cards, if its game has any."""
    narrator = Narrator(ruleset.text_packages)
    lists = [extra for extra in army.extras.values() if isinstance(extra, tuple)]
    return [
        {
            "name": in_language(card.name, lang) or card.id,
            "text": in_language(card.text, lang) or reading(card, ruleset.vocabulary, narrator, lang, "card"),
            "copies": getattr(card, "copies", 1),
        }
        for cards in lists
        for card in cards
        if isinstance(card, Ability)
    ]


@cache
def _titles(ruleset: AnyRuleset, lang: str) -> dict[str, str]:
    return terms_of(ruleset, "word", lang) | terms_of(ruleset, "field", lang)


def _title(kind: str, name: str, titles: dict[str, str]) -> str:
    """`field-entry-wounds` comes before `field-wounds`, and that before `word-wounds`."""
    term = name.replace("_", "-")
    return titles.get(f"{kind.lower()}-{term}") or titles.get(term, name)


def _is_rare(name: str, record: Schema) -> bool:
    fields = record["properties"]
    if "modify" in fields:
        return name not in _USUAL_IN_AN_ABILITY
    field = fields[name]
    is_a_part = "$ref" in field or "$ref" in (field.get("items") or {})
    is_needed = name in record["required"] and not (name == "id" and "name" in fields)
    has_usual_figures = any("default" in other for other in fields.values())
    return has_usual_figures and not ("default" in field or is_a_part or is_needed or name in _ALWAYS_SHOWN)
