"""Small battles in which a rule has its chance to act. A stage is drawn from a seed and the rule's words."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from library.entries import ENTRIES, with_granted
from msgspec import json, to_builtins

from arbitre.formats.scenarios.loading import load_scenario
from arbitre.kernel.grammar.abilities import Requirement


class Stage(NamedTuple):
    scenario: dict[str, Any]
    holders: list[dict[str, Any]]
    """The parts of the scenario that are to have the rule: profiles, or a side."""
    verbs: Mapping[str, float] | None = None
    """How likely each verb is to be played, 1 by default. Without this, the players just close in."""


def words_of(ability):
    """Those of its mechanics: fields, figures, conditions, keywords and ids."""
    words = set()
    for part in with_granted(ability):
        data = {key: it for key, it in to_builtins(part).items() if key not in ("id", "rule", "name")}
        words.update(re.findall(r"[a-z][a-z-]+", json.encode(data).decode()))
    return words


def keywords_of(ability):
    """Those that it looks for, rather than against."""
    clauses = [clause for part in with_granted(ability) for clause in part.numbered]
    conditions = [it for clause in clauses for it in (*clause.required, *clause.required_of_target)]
    for condition in conditions:
        if isinstance(condition, Requirement):
            yield from condition.keyword
            conditions += (*condition.all, *condition.any)


def bundled_stage(entry, ability, random):
    """For any game: its intro, with one side as holders. The other calls for the tests that it mentions."""
    scenario = json.decode(json.encode(load_scenario(f"{entry.game}/intro").scenario))
    sides = random.sample(scenario["sides"], 2)
    holders, rivals = ([piece["profile"] for piece in side["pieces"]] for side in sides)
    words = words_of(ability)
    for area in scenario.get("terrain", ()) if "difficult" in words else ():
        area["kind"] = "difficult"
    foils = [it for it in ENTRIES if it.game == entry.game and it != entry and it.ability.test in words]
    for profile in (*holders, *rivals):
        replaced = [it.id for it in (entry, *foils)]
        profile["abilities"] = [it for it in profile.get("abilities", ()) if it.get("rule") not in replaced]
        profile["keywords"] = [*profile.get("keywords", ()), *keywords_of(ability)]
    for profile in rivals:
        profile["abilities"] += [it.reference for it in foils]
    return Stage(scenario, holders)
