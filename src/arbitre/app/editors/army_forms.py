"""What the page's forms say: a schema whose fields are titled."""

from functools import cache
from typing import Any

from arbitre.app.editors.rule_menus import RuleMenus
from arbitre.app.library.catalogue import terms_of
from arbitre.formats.scenarios.armies import Army
from arbitre.formats.scenarios.manual import own_fields_of_abilities
from arbitre.formats.scenarios.schemas import Schema, schemas_of
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.sentences import reading
from arbitre.kernel.language.narrator import Narrator, in_language
from arbitre.kernel.model.ruleset import AnyRuleset

_ALWAYS_SHOWN = ("name", "points", "range", "keywords")


@cache
def army_form(ruleset: AnyRuleset, lang: str) -> Schema:
    """A field may name its `control`, and give the `labels` of its words."""
    schema = schemas_of(ruleset)[f"{ruleset.id}.army.json"]
    menus, records = RuleMenus(ruleset, lang), {"army": schema, **schema["$defs"]}
    for kind, record in records.items():
        is_a_clause = "modify" in record["properties"]
        # The schema bans with `false` a field for which the game has no word.
        fields = {
            name: _with_control(name, field)
            | {"title": title_of(ruleset, "clause" if is_a_clause else kind, name, lang)}
            for name, field in record["properties"].items()
            if field
        }
        if is_a_clause:
            record["properties"] = menus.clause(fields, own_fields_of_abilities(ruleset))
        elif kind == "Requirement":
            record["properties"] = menus.requirement(fields)
        else:
            rare = {name: _is_rare(name, fields, record["required"]) for name in fields}
            record["properties"] = {name: field | {"rare": rare[name]} for name, field in fields.items()}
    for name, field in schema["properties"].items():
        field["side_field"] = name
    return schema | menus.shared()


def _with_control(name: str, field: Schema) -> Schema:
    """A list of abilities has the schema of one that is written out."""
    kinds = (field.get("items") or {}).get("anyOf", ())
    if any("examples" in kind for kind in kinds):
        return field | {"control": "rules", "items": kinds[0]}
    return field | {"control": "keywords"} if name == "keywords" else field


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


def title_of(ruleset: AnyRuleset, kind: str, name: str, lang: str) -> str:
    """`field-entry-wounds` comes before `field-wounds`, and that before `word-wounds`."""
    titles, term = _titles(ruleset, lang), name.replace("_", "-")
    return titles.get(f"{kind.lower()}-{term}") or titles.get(term, name)


def _is_rare(name: str, fields: Schema, required: list[str]) -> bool:
    field = fields[name]
    is_a_part = "$ref" in field or "$ref" in (field.get("items") or {})
    is_needed = name in required and not (name == "id" and "name" in fields)
    has_usual_figures = any("default" in other for other in fields.values())
    return has_usual_figures and not ("default" in field or is_a_part or is_needed or name in _ALWAYS_SHOWN)
