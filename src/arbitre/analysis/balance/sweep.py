"""One scenario for each value of a figure or an option, each checked as a file would be."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct, to_builtins

from arbitre.analysis.balance.errors import CannotRun
from arbitre.formats.reading.conversion import Form, type_info
from arbitre.formats.reading.spelling import Words
from arbitre.formats.scenarios.loading import scenario_from_data
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.language.narrator import wordings
from arbitre.kernel.language.spellings import Spellings
from arbitre.kernel.model.ruleset import Setup

MOST_VALUES = 50
_OF_THE_SCENARIO = ("rounds", "points_to_win")
_RANGE = re.compile(r"([+-]?\d{1,9})\s*\.\.\s*([+-]?\d{1,9})")


def variants(setup: Setup, sweep: str) -> dict[str, Setup]:
    """By value, for a sweep such as `r1.life=6,8` or `options.hand=2..4`."""
    target, _, listed = (part.strip() for part in sweep.partition("="))
    values = _values(listed)
    if not (target and values):
        raise CannotRun("vary-form", word=sweep)
    try:
        return {
            value: scenario_from_data(_varied(setup, target, value), f"--vary {target}={value}")
            for value in values
        }
    except InvalidFile as fault:
        fault.place = fault.place.removeprefix("scenario.")
        raise


def _values(listed: str) -> list[str]:
    values: list[str] = []
    for item in filter(None, map(str.strip, listed.split(","))):
        if ends := _RANGE.fullmatch(item):
            low, high = sorted(map(int, ends.groups()))
            values += map(str, range(low, high + 1)[: MOST_VALUES + 1])
        else:
            values.append(item)
    if len(values) > MOST_VALUES:
        raise CannotRun("vary-too-many", most=MOST_VALUES)
    return values


def _varied(setup: Setup, target: str, value: str) -> Any:
    data = to_builtins(setup.scenario)
    head, dot, rest = target.partition(".")
    spellings = setup.narrator.spellings
    if not dot and (field := Words(_OF_THE_SCENARIO).meant(head)):
        return data | {field: value}
    if not dot or head.casefold() in ("option", "options"):
        return data | {"options": _changed(setup.options, (rest or head).split("."), value, spellings)}
    ids, path = _pieces_and_path(setup, target)
    for side in data["sides"]:
        for piece in side["pieces"]:
            if piece["id"] in ids:
                piece["profile"] = _changed(setup.entries[piece["id"]].profile, path, value, spellings)
    return data


def _pieces_and_path(setup: Setup, target: str) -> tuple[set[str], list[str]]:
    """A piece's id, a side's id or a profile's name comes first, and may itself hold dots."""
    groups: dict[str, set[str]] = {}
    for entry in setup.entries.values():
        for name in wordings(entry.profile.name):
            groups.setdefault(name, set()).add(entry.id)
    ids = {force.id: {entry.id for entry in force.pieces} for force in setup.scenario.sides}
    ids |= {id: {id} for id in setup.entries}
    parts = target.split(".")
    for length in range(len(parts) - 1, 0, -1):
        for known in (ids, groups):
            if meant := Words(known).meant(".".join(parts[:length])):
                return known[meant], parts[length:]
    raise CannotRun("vary-unknown-piece", word=parts[0], known=tuple(setup.entries))


def _changed(whole: Any, path: Sequence[str], value: str, spellings: Spellings) -> Any:
    """The data of a record or a list, with `value` at the end of the path."""
    if not path:
        return value
    step, rest, data = path[0], path[1:], to_builtins(whole)
    if isinstance(whole, Struct):
        form = Form(type_info(type(whole)), spellings)
        name = _known(step, form.names, form.fields)
        return data | {name: _changed(getattr(whole, form.fields[name].name), rest, value, spellings)}
    if isinstance(whole, tuple):
        labels = [getattr(item, "id", None) or str(rank) for rank, item in enumerate(whole, start=1)]
        index = labels.index(_known(step, Words(labels), labels))
        return [*data[:index], _changed(whole[index], rest, value, spellings), *data[index + 1 :]]
    if isinstance(whole, Mapping):
        name = Words(whole).meant(step) or step
        return data | {name: _changed(whole.get(name), rest, value, spellings)}
    raise CannotRun("vary-unknown-field", word=step, known=())


def _known(word: str, words: Words, known: Iterable[str]) -> str:
    if (meant := words.meant(word)) is None:
        raise CannotRun("vary-unknown-field", word=word, known=tuple(known))
    return meant
