"""What a game lets a scenario set, described so that the page can offer it without knowing the game."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct, inspect

from arbitre.kernel import manual
from arbitre.kernel.ruleset import Ruleset
from arbitre.kernel.setup import Setup

_TABLE_ROW = re.compile(r"^\| (`[^|]+) \|[^|]*\| ([^|]+) \|$", re.MULTILINE)
_OPTIONS_HEADING = re.compile(r"^## .*options", re.MULTILINE | re.IGNORECASE)


class Dial(Struct, omit_defaults=True):
    name: str
    kind: str
    help: str = ""
    default: Any = None
    choices: tuple[Any, ...] = ()
    low: float | None = None
    high: float | None = None


def form_of(model: Setup, lang: str) -> dict[str, Any]:
    ruleset, scenario = model.ruleset, model.scenario
    meanings = _meanings(ruleset, lang)
    return {
        "grid": ruleset.table(scenario, "measured").grid,
        "most_sides": ruleset.most_sides,
        "options": list(_dials(type(scenario.options), meanings)),
        "side": [dial for dial in _dials(type(scenario.sides[0]), {}) if dial.name != "id"],
    }


def _dials(record: type, meanings: dict[str, str]) -> Iterator[Dial]:
    """Its plain fields. Anything richer, such as a deck, is kept as the file or the army had it."""
    described = inspect.type_info(record)
    assert isinstance(described, inspect.StructType)
    for field in described.fields:
        if facts := _facts(field.type):
            default = None if field.default is NODEFAULT else field.default
            yield Dial(field.encode_name, help=meanings.get(field.encode_name, ""), default=default, **facts)


def _facts(kind: inspect.Type) -> dict[str, Any] | None:
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, inspect.NoneType())):
            return _facts(inner)
        case inspect.BoolType():
            return {"kind": "flag"}
        case inspect.LiteralType(values=values):
            return {"kind": "choice", "choices": values}
        case inspect.IntType(ge=low, le=high):
            return {"kind": "integer", "low": low, "high": high}
        case inspect.FloatType(ge=low, le=high):
            return {"kind": "number", "low": low, "high": high}
        case inspect.StrType():
            return {"kind": "word"}
    return None


@cache
def _meanings(ruleset: Ruleset, lang: str) -> dict[str, str]:
    """What the table of options in the game's manual says of each."""
    section = _OPTIONS_HEADING.split(manual.book(ruleset.id, lang))[-1].partition("\n## ")[0]
    return {
        name: meaning.replace("`", "")
        for names, meaning in _TABLE_ROW.findall(section)
        for name in re.findall(r"`(\w+)`", names)
    }
