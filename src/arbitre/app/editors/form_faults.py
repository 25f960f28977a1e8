"""Faults in the words of the page's forms, for a player who has seen no file and no command line.

Where a message speaks of those, its package also has `form-KEY`, which the page is told in its place.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from arbitre.app.editors.army_forms import title_of
from arbitre.formats.reading.lines import Trail
from arbitre.formats.reading.nodes import InvalidValue
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.language.narrator import Narrator, in_language
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import find_ruleset, ruleset_ids

_NAMING_FIELDS = ("field", "needs", "first", "second", "condition", "when")
_NAMING_GAMES = ("found", "wanted", "known")
_OBVIOUS_STEPS = ("profile", "profiles", "pieces", "sides", "rules", "do")
_WORD = re.compile(r'(?:([\w-]+) = )?"?([\w-]+)"?')


@contextmanager
def titled_faults(ruleset: AnyRuleset, lang: str, within: str = "") -> Iterator[None]:
    """For what is typed in a form. A fault leaves out of its place the rule that it is `within`."""
    try:
        yield
    except InvalidValue as fault:
        retell(fault, ruleset, lang, within)
        raise


@contextmanager
def import_faults(lang: str) -> Iterator[None]:
    """For a list that a player brings, whose faults still name the file and the place."""
    try:
        yield
    except InvalidFile as fault:
        if fault.key in ("which-game", "list-of-another-game"):
            games = {id: Narrator(find_ruleset(id).text_packages).word(id, lang) for id in ruleset_ids()}
            for name in fault.details.keys() & _NAMING_GAMES:
                ids = fault.details[name]
                fault.details[name] = games[ids] if isinstance(ids, str) else [games[id] for id in ids]
        _use_forms_message(fault, fault.narrator.packages)
        raise


def retell(fault: InvalidValue, ruleset: AnyRuleset, lang: str, within: str = "") -> None:
    """Fields go by their titles, and units and abilities by their names."""

    def titled(written: Any) -> Any:
        if not isinstance(written, str):
            return written and tuple(map(titled, written))
        return _WORD.sub(lambda found: " › ".join(map(title, filter(None, found.groups()))), written)

    def title(word: str) -> str:
        return title_of(ruleset, "clause", word, lang)

    details, trail = fault.details, fault.trail
    if trail and trail[-1] in (details.get("field"), details.get("second")):
        trail = trail[:-1]
    fault.place = " › ".join(_steps(fault.data, trail, ruleset, lang, within))
    if tuple(details.get("needs", ()))[:2] == ("use", "when") and fault.key == "ability-needs":
        fault.key = "needs-moment" if len(details["needs"]) == 2 else "needs-moment-or-reach"
    _use_forms_message(fault, ruleset.text_packages)
    if fault.key.startswith(("ability-", "form-")):
        details |= {name: titled(it) for name, it in details.items() if name in _NAMING_FIELDS}
    if "id" in details:
        bearers = (it for it in _along(fault.data, fault.trail) if _part(it, "id") == details["id"])
        details["id"] = _name_of(next(bearers, None), lang) or details["id"]


def _use_forms_message(fault: InvalidFile, packages: tuple[str, ...]) -> None:
    narrator = Narrator(("arbitre.app", *packages))
    if narrator.knows(f"form-{fault.key}"):
        fault.key, fault.narrator = f"form-{fault.key}", narrator


def _steps(data: Any, trail: Trail, ruleset: AnyRuleset, lang: str, within: str) -> list[str]:
    steps: list[str] = []
    for step, value in zip(trail, _along(data, trail), strict=True):
        if step in (*_OBVIOUS_STEPS, within):
            continue
        if isinstance(step, str):
            steps.append(_name_of(value, lang) or title_of(ruleset, "clause", step, lang))
            continue
        profile = _part(value, "profile")
        profile = _part(_part(data, "profiles"), profile) if isinstance(profile, str) else profile
        id = _part(value, "id") or _part(value, "rule")
        if name := _name_of(value, lang) or _name_of(profile, lang):
            steps.append(name)
        elif isinstance(id, str) and (word := Narrator(ruleset.text_packages).word(id, lang)) != id:
            steps.append(word)
        elif steps:
            steps[-1] += f" {step + 1}"
    return steps


def _along(data: Any, trail: Trail) -> Iterator[Any]:
    for step in trail:
        data = data[step]
        yield data


def _part(table: Any, name: str) -> Any:
    return table.get(name) if isinstance(table, dict) else None


def _name_of(table: Any, lang: str) -> str:
    """It may be the very thing that is wrong."""
    name = _part(table, "name")
    texts = name.values() if isinstance(name, dict) else [name]
    return in_language(name, lang) if all(isinstance(text, str) for text in texts) else ""
