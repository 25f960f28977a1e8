"""What a game lets a scenario set, described so that the page can offer it without knowing the game."""

from collections.abc import Iterator
from typing import Any

from msgspec import NODEFAULT, Struct, inspect

from arbitre.app.library.catalogue import terms_of
from arbitre.kernel.model.ruleset import Setup


class OptionField(Struct):
    name: str
    title: str
    default: Any
    kind: str
    choices: list[tuple[Any, str]]
    """Each value, with its title."""


_KINDS: dict[type, str] = {
    inspect.BoolType: "flag",
    inspect.LiteralType: "choice",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "word",
}


def form_of(model: Setup, lang: str) -> dict[str, Any]:
    ruleset, scenario = model.ruleset, model.scenario
    titles = terms_of(ruleset, "word", lang) | terms_of(ruleset, "field", lang)
    left_out = ("id",) if hasattr(scenario.options, "edition") else ("id", "edition")
    return {
        "grid": ruleset.table(scenario, "measured").grid,
        "defensible_terrain": ruleset.defensible_terrain,
        "most_sides": ruleset.most_sides,
        "options": list(_fields(type(scenario.options), "options", titles)),
        "side": [
            field for field in _fields(type(scenario.sides[0]), "side", titles) if field.name not in left_out
        ],
    }


def _fields(record: type, owner: str, titles: dict[str, str]) -> Iterator[OptionField]:
    """Its plain fields. Anything richer, such as a deck, is kept as the file or the army had it."""

    def title(*steps: Any) -> str:
        """`field-options-panic-margin` comes before `field-margin`, and that before `word-margin`."""
        terms = [str(step).replace("_", "-") for step in (owner, *steps)]
        return titles.get("-".join(terms)) or titles.get(terms[-1]) or str(steps[-1]).replace("_", " ")

    described = inspect.type_info(record)
    assert isinstance(described, inspect.StructType)
    for field in described.fields:
        name, bare = field.encode_name, _bare(field.type)
        if kind := _KINDS.get(type(bare)):
            choices = [(value, title(name, value)) for value in getattr(bare, "values", ())]
            if choices and field.default is None:
                choices.insert(0, (None, title(name, "none")))
            yield OptionField(
                name, title(name), None if field.default is NODEFAULT else field.default, kind, choices
            )


def _bare(kind: inspect.Type) -> inspect.Type:
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, inspect.NoneType())):
            return _bare(inner)
    return kind
