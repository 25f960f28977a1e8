"""Writes the notation for a verb and its arguments, so that a page never has to."""

from typing import Any

import msgspec

from arbitre.app.errors import Malformed
from arbitre.kernel.commands.notation import verbs_of
from arbitre.kernel.commands.verbs import fields_of
from arbitre.kernel.engine.referee import Referee, all_commands


def notation(verb: str, args: dict[str, Any], referee: Referee) -> str:
    taken = referee.request.commands if referee.request else ()
    setup = referee.state.setup
    kind = verbs_of(taken + all_commands(setup), setup.narrator.spellings).get(verb)
    if kind is None:
        raise Malformed("unknown-verb", word=verb, near=())
    slots = {field.name: field.slot.kind for field in fields_of(kind)}
    given = {name: value for name, value in args.items() if value is not None}
    for name, value in given.items():
        if name not in slots:
            raise Malformed("no-such-slot", verb=verb, word=name, known=tuple(slots))
        if slots[name] == "command":
            if not isinstance(value, str):
                raise Malformed("bad-request", cause=f"args: Expected `str` - at `$.{name}`")
            return f"{kind.verb} {value}"
        if slots[name] == "word" and isinstance(value, dict):
            given[name] = inline_toml(value)
        elif slots[name] == "words" and isinstance(value, list):
            given[name] = list(map(str, value))
    try:
        return str(msgspec.convert(given, kind))
    except msgspec.ValidationError as error:
        raise Malformed("bad-request", cause=f"args: {error}") from None


def inline_toml(value: Any) -> str:
    """On one line, as a command must be. TOML spells its other values as JSON does."""
    if isinstance(value, dict):
        pairs = (f"{inline_toml(key)}={inline_toml(part)}" for key, part in value.items() if part is not None)
        return f"{{{','.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{','.join(map(inline_toml, value))}]"
    return msgspec.json.encode(value).decode()
