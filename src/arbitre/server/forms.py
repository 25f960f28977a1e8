"""A game's army schema, dressed for the page's forms: each field titled, and the rare ones marked."""

from functools import cache

from arbitre.kernel.files.schemas import Schema, schemas_of
from arbitre.kernel.ruleset import Ruleset
from arbitre.server.catalogue import terms_of

_ALWAYS_SHOWN = ("name", "points", "range")
_USUAL_IN_AN_ABILITY = ("name", "use", "when", "modify", "text", "copies")


@cache
def army_form(ruleset: Ruleset, lang: str) -> Schema:
    schema = schemas_of(ruleset)[f"{ruleset.id}.army.json"]
    titles = terms_of(ruleset, "word", lang) | terms_of(ruleset, "field", lang)
    for kind, record in (("army", schema), *schema["$defs"].items()):
        # The schema bans with `false` a field for which the game has no word.
        fields = {name: field for name, field in record["properties"].items() if field}
        record["properties"] = {
            name: {**field, "title": _title(kind, name, titles), "rare": _is_rare(name, record)}
            for name, field in fields.items()
        }
    return schema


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
