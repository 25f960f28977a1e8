"""JSON Schemas of each game's scenarios and armies, from which editors complete fields and words.

python -m arbitre.formats.scenarios.schemas FOLDER
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import msgspec

from arbitre.formats.scenarios.armies import OF_THE_SCENARIO
from arbitre.formats.scenarios.reader import reader_for
from arbitre.kernel.grammar.checks import known_words, unused_fields
from arbitre.kernel.grammar.values import Positive
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.model.scenario import Points
from arbitre.kernel.registry import find_ruleset, ruleset_ids

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_TEXT: Schema = {"type": "string"}
_HOLDING_CONDITIONS = {"if", "unless", "other_if", "target_if", "all", "any", "not"}
_COMPOUND_CONDITION: Schema = {"type": "string", "pattern": "[<=>.]"}
# A generic type is named with its arguments: `Entry_my_game.profile.Profile_`.
_TYPE_ARGUMENTS = re.compile(r'("(?:#/\$defs/)?(?:Scenario|Force|Entry))[_\[][^"]*"')


def schemas_of(ruleset: AnyRuleset) -> dict[str, Schema]:
    """By the name of their files. They give each field's one right spelling."""
    generated = json.dumps(msgspec.json.schema(reader_for(ruleset).scenario_type))
    types: dict[str, Schema] = json.loads(_TYPE_ARGUMENTS.sub(r'\1"', generated))["$defs"]
    for record in types.values():
        _tidy(record, ruleset)
    scenario = types.pop("Scenario")
    fields = scenario["properties"]
    side = _named(fields["sides"]["items"], types)
    piece = _named(side["properties"]["pieces"]["items"], types)
    fields["ruleset"] = {"const": ruleset.id}
    fields["profiles"] = {"type": "object", "additionalProperties": piece["properties"]["profile"]}
    fields["rules"] = {"type": "object", "additionalProperties": {"type": "object"}}
    fields["rounds"]["default"] = ruleset.rounds
    shared = {name: fields[name] for name in ("ruleset", "name", "description", "profiles", "rules")}
    own = {name: it for name, it in side["properties"].items() if name not in OF_THE_SCENARIO}
    own["extra_points"] = msgspec.json.schema(Points)
    army = {**scenario, "properties": {**shared, "pieces": side["properties"]["pieces"], **own}}
    # What the reader fills in, or takes from an army.
    piece["properties"] |= {
        "profile": {"anyOf": [_TEXT, piece["properties"]["profile"]]},
        "count": msgspec.json.schema(Positive),
    }
    side["properties"]["army"] = _TEXT
    piece["required"], side["required"] = [], ["id"]
    roots = {
        "scenario": scenario | {"required": ["ruleset", "sides"]},
        "army": army | {"required": ["ruleset"]},
    }
    return {
        f"{ruleset.id}.{kind}.json": {
            "$schema": _DIALECT, **root, "title": f"{ruleset.id} {kind}", "$defs": _used(root, types),
        }
        for kind, root in roots.items()
    }  # fmt: skip


def _named(reference: Schema, types: dict[str, Schema]) -> Schema:
    return types[reference["$ref"].rpartition("/")[2]]


def _used(root: Schema, types: dict[str, Schema]) -> dict[str, Schema]:
    used: dict[str, Schema] = {}
    waiting = [root]
    while waiting:
        for name in re.findall(r'"#/\$defs/([^"]+)"', json.dumps(waiting.pop())):
            if name not in used:
                used[name] = types[name]
                waiting.append(types[name])
    return dict(sorted(used.items()))


def _tidy(record: Schema, ruleset: AnyRuleset) -> None:
    # Docstrings are written for programmers.
    record.pop("description", None)
    fields = record["properties"]
    for name, field in fields.items():
        fields[name] = _for_toml(field)
    words = ruleset.vocabulary
    if "states" in fields:
        fields["states"] = {"type": "array", "items": {"enum": list(words.states)}}
    for name in fields.keys() & {"abilities", "cards", "grant"}:
        reference = {"type": "object", "required": ["rule"], "not": {"required": ["id"]}}
        # A file may name rules of its own, so the library's are only suggested.
        named = {**_TEXT, "examples": sorted(reader_for(ruleset).library.rules)}
        fields[name]["items"] = {"anyOf": [fields[name]["items"], named, reference]}
    for name in fields.keys() & _HOLDING_CONDITIONS:
        tables = [kind for kind in fields[name]["items"]["anyOf"] if kind != _TEXT]
        known = list(dict.fromkeys((*words.conditions, *words.states)))
        fields[name]["items"] = {
            "anyOf": [*([{"enum": known}] if known else ()), _COMPOUND_CONDITION, *tables]
        }
    if "modify" in fields:
        _tidy_clause(fields, words)


def _tidy_clause(fields: Schema, words: Vocabulary) -> None:
    for name, known in known_words(words).items():
        field = fields[name]
        table = next((it for it in field.get("anyOf", [field]) if it.get("type") == "object"), None)
        if table:
            table |= {
                "properties": dict.fromkeys(known, table["additionalProperties"]),
                "additionalProperties": False,
            }
        else:
            word = {"enum": list(known)} if known else False
            fields[name] = {"type": "array", "items": word} if field.get("type") == "array" else word
    for name, known in words.lists.items():
        fields["do"]["properties"][name] = {"type": "array", "items": {"enum": list(known)}}
    fields |= fields["do"]["properties"]
    for name in unused_fields(words):
        del fields["with" if name == "weapon" else name]


def _for_toml(field: Schema) -> Schema:
    """With no null, no default that stands for another, and no pattern that only Python reads."""
    default = field.get("default")
    if default in (None, "", [], {}) or (
        isinstance(default, int) and default < field.get("minimum", default)
    ):
        field.pop("default", None)
    if "pattern" in field:
        field["pattern"] = r"^\S+$"
    if "anyOf" in field:
        members = [_for_toml(member) for member in field.pop("anyOf") if member != {"type": "null"}]
        field |= members[0] if len(members) == 1 else {"anyOf": members}
    return field


def published() -> dict[str, str]:
    """The text of every installed game's schemas, by file name."""
    schemas = {name: it for id in ruleset_ids() for name, it in schemas_of(find_ruleset(id)).items()}
    return {name: json.dumps(schema, indent=1, sort_keys=True) + "\n" for name, schema in schemas.items()}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for name, text in published().items():
        (folder / name).write_bytes(text.encode())
