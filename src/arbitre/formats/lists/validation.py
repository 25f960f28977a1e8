"""Holds a drafted profile to its game's rules, and finds which of its figures are defaults."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, inspect, to_builtins

from arbitre.formats.lists.columns import members
from arbitre.formats.lists.listing import BadList, Data, Draft, ListMapping, note, slug, tidy
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.reading.conversion import type_info
from arbitre.formats.reading.nodes import Document, Fault, Node
from arbitre.formats.reading.scalars import quoted
from arbitre.formats.reading.spelling import printable
from arbitre.formats.scenarios.checks import check_profile
from arbitre.kernel.errors import InvalidFile

_MOST_REPAIRS = 50


def written_profile(data: Data, book: RuleBook) -> tuple[Data, Any]:
    """The fields that were given, rightly spelt and typed, and the whole profile. Raises `Fault`."""
    abilities = data.get("abilities")
    listed = abilities if isinstance(abilities, list) else []
    named = {
        at: it for at, it in enumerate(listed) if isinstance(it, dict) and "rule" in it and "id" not in it
    }
    if named:
        data = data | {"abilities": [book.ability(it) if at in named else it for at, it in enumerate(listed)]}
    node = book.reader.read(Document("", data).root, book.ruleset.profile_type)
    check_profile(node, book.ruleset)
    written = _given(node)
    for at, reference in named.items():
        written["abilities"][at] = reference
    return written, node.value


def _given(node: Node) -> Any:
    if isinstance(node.value, Struct | dict):
        return {key: _given(part) for key, part in node.children().items() if part.value is not None}
    if isinstance(node.value, tuple | list):
        return [_given(part) for part in node.children().values()]
    return tidy(node.value) if isinstance(node.value, float) and node.value.is_integer() else node.value


def repair(draft: Draft, book: RuleBook, mapping: ListMapping, file: str) -> None:
    """A player cannot mend a builder's file, so what the game cannot take is left out, and reported."""
    assert draft.profile is not None
    for _ in range(_MOST_REPAIRS):
        try:
            draft.profile, draft.typed = written_profile(draft.profile, book)
            return
        except Fault as fault:
            field = str(fault.node.trail[0]) if fault.node.trail else ""
            if field in mapping.essential or field not in draft.profile:
                error = InvalidFile(file, f"{printable(draft.name)}: {field}", fault.key, **fault.details)
                error.narrator = fault.narrator
                raise error from None
            _leave_out(draft, draft.profile, fault.node.trail)
    raise BadList(file, printable(draft.name), "unit-unusable")


def _leave_out(draft: Draft, table: Any, trail: tuple[Any, ...]) -> None:
    field, *rest = trail
    if field == "abilities":
        for ability in table[field][rest[0] : rest[0] + 1] if rest else table[field]:
            rule = next((use.rule for use in draft.rules if ability in use.abilities), None)
            words = {name: ability[name] for name in ("id", "name", "text") if name in ability}
            if rule:
                words = {"id": slug(rule.name), "name": rule.name, "text": rule.text or rule.name} | words
            ability.clear()
            ability.update(words)
    elif any(isinstance(step, str) for step in rest):
        _leave_out(draft, table[field], tuple(rest))
    else:
        draft.unread.append(note("figure", field=str(field), found=quoted(table.pop(field))))


def defaulted(given: Data, typed: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each figure that was not given, with the value that it takes: None where that depends on the game."""
    record: Any = type(typed)
    for field in type_info(record).fields:
        name, value = field.encode_name, getattr(typed, field.name)
        if name not in given:
            if any(map(_is_figure, members(field.type))):
                yield prefix + name, to_builtins(tidy(value) if isinstance(value, float) else value)
        elif name not in ("name", "abilities", "wounded"):
            if isinstance(value, Struct):
                yield from defaulted(given[name], value, f"{prefix}{name}.")
            for index, item in enumerate(value if isinstance(value, tuple) else ()):
                if isinstance(item, Struct):
                    yield from defaulted(given[name][index], item, f"{prefix}{name}.{index + 1}.")


def _is_figure(kind: Any) -> bool:
    if isinstance(kind, inspect.CollectionType):
        return isinstance(kind.item_type, inspect.IntType | inspect.FloatType)
    return isinstance(kind, inspect.IntType | inspect.FloatType | inspect.TupleType | inspect.LiteralType)
