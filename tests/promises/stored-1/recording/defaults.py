"""Every default that a stored file leaves out."""

from typing import get_args, get_origin

from arbitre.kernel.files.reader import reader_for
from arbitre.kernel.positions import Position
from arbitre.kernel.saves import Save, Step, _step_types
from msgspec import NODEFAULT, Struct, to_builtins
from msgspec.structs import fields

from arbitre.kernel.registry import find_ruleset, ruleset_ids
from arbitre.server.records import Turn
from arbitre.server.shelf import Heading
from arbitre.server.terms import Terms
from arbitre.table.declared import _Knowledge


def _name(kind):
    kind = get_origin(kind) or kind
    return f"{kind.__module__}.{kind.__name__}"


def _gather(kind, structs):
    origin = get_origin(kind) or kind
    for argument in get_args(kind):
        _gather(argument, structs)
    if isinstance(origin, type) and issubclass(origin, Struct) and _name(kind) not in structs:
        defaults = structs[_name(kind)] = {}
        for field in fields(kind):
            default = field.default if field.default_factory is NODEFAULT else field.default_factory()
            if default is not NODEFAULT:
                defaults[field.encode_name] = to_builtins(default)
            _gather(field.type, structs)


def all_defaults():
    rulesets, structs = {}, {}
    for ruleset in map(find_ruleset, ruleset_ids()):
        parts = ("profile", "options", "force", "piece", "side", "state")
        types = {part: kind for part in parts if (kind := getattr(ruleset, f"{part}_type"))}
        rulesets[ruleset.id] = {
            "rounds": ruleset.rounds,
            "table_size": ruleset.table_size,
            "save_version": ruleset.save_version,
            **{part: _name(kind) for part, kind in types.items()},
        }
        for kind in (reader_for(ruleset).scenario_type, *types.values()):
            _gather(kind, structs)
    for kind in (*_step_types(Step), Save, Position, _Knowledge, Heading, Terms, Turn):
        _gather(kind, structs)
    return {
        "rulesets": rulesets,
        "structs": {name: structs[name] for name in sorted(structs) if structs[name]},
    }


def spelled_out(value, unknown):
    """A scenario with every default that TOML can write, but for the `unknown` fields of an ability."""
    if isinstance(value, Struct):
        skipped = unknown if hasattr(value, "when") else ()
        given = {field.encode_name: getattr(value, field.name) for field in fields(value)}
        return {
            name: spelled_out(part, unknown)
            for name, part in given.items()
            if part is not None and name not in skipped
        }
    return [spelled_out(part, unknown) for part in value] if isinstance(value, tuple) else value
