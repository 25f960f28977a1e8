"""BattleScribe's units, attacks and attachments, as this game's profiles."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from arbitre.games.ice_and_fire.importing import stock_phrases
from arbitre.games.ice_and_fire.importing.season import Season
from arbitre.games.ice_and_fire.importing.season_files import ABILITIES, NEUTRAL, season_file
from arbitre.games.ice_and_fire.importing.season_lists import SeasonLists
from arbitre.games.ice_and_fire.importing.stock_phrases import Data
from arbitre.games.ice_and_fire.importing.unit_mapping import UnitMapping
from arbitre.kit.lists import (
    Draft,
    Ids,
    ListMapping,
    Offer,
    OwnFile,
    RuleUse,
    Selection,
    SpecialRule,
    Statline,
    abilities_for,
)

_KINDS = {
    "war machine": "war-machine",
    "cavalry": "cavalry",
    "monster": "solo",
    "solo": "solo",
    "infantry": "infantry",
}
_WOUNDS = re.compile(r"(?i)model\b[^.\n]{0,20} has (\d{1,2}) wounds")
_LORE = ("description",)
_RANKS = [f"Attack Dice Rank{rank}" for rank in (1, 2, 3)]


class Units(UnitMapping):
    def own_file(self, content: Any, file: str) -> OwnFile | None:
        return season_file(content, file)

    def offering(self, file: OwnFile, linked: Sequence[OwnFile]) -> tuple[str, Sequence[Offer], ListMapping]:
        contents = {it.id: it.content for it in linked}
        neutrals = [contents[NEUTRAL]] if NEUTRAL in contents else []
        lists = SeasonLists(Season([file.content, *neutrals], contents.get(ABILITIES)))
        return file.content.name, lists.offers(), lists

    def is_unit(self, selection: Selection) -> bool:
        return any(_is_body(line) or _is_adviser(line) for line in _own(selection).all_statlines)

    def is_attachment(self, selection: Selection) -> bool:
        return _is_attachment(selection)

    def can_join(self, attachment: Selection, unit: Selection) -> bool:
        wanted = {_kind_named(line["Type"]) for line in attachment.statlines} - {None}
        return (_kind(unit) or "infantry") in (wanted or ("infantry", "cavalry"))

    def draft(self, unit: Selection) -> Draft:
        own, draft, ids = _own(unit), Draft(name=unit.name), Ids()
        profile: Data = {"name": unit.name, "points": round(own.cost)}
        profile |= {"kind": kind} if (kind := _kind(unit)) else {}
        arms: dict[str, list[str]] = {}
        if body := next(filter(_is_body, own.all_statlines), None):
            profile |= _figures(body, draft) | _wounds(own, kind)
            arms = _arm(profile, own, draft)
        profile["abilities"] = _abilities(own, arms, ids, draft)
        profile["attachments"] = [
            {"name": part.name, "points": round(part.cost), "abilities": _abilities(part, {}, ids, draft)}
            for part in unit.walk()
            if _is_attachment(part)
        ]
        draft.profile = {name: value for name, value in profile.items() if value != []}
        return draft


def _is_body(line: Statline) -> bool:
    return line.has("Speed", "Defense", "Morale")


def _is_adviser(line: Statline) -> bool:
    return line.has("Description", "Power") and not line.has("Type")


def _is_attack(line: Statline) -> bool:
    return line.has(_RANKS[0])


def _is_attachment(selection: Selection) -> bool:
    if any(_is_body(line) or _is_adviser(line) for line in selection.statlines):
        return False
    by_category = any("attachment" in category.lower() for category in selection.categories)
    return by_category or any(line.has("Power", "Type") for line in selection.statlines)


def _own(unit: Selection) -> Selection:
    """The unit without its attachments."""
    return replace(unit, parts=tuple(_own(part) for part in unit.parts if not _is_attachment(part)))


def _kind_named(name: str) -> str | None:
    return next((kind for word, kind in _KINDS.items() if name.lower().startswith(word)), None)


def _kind(unit: Selection) -> str | None:
    if not any(map(_is_body, unit.all_statlines)):
        return "non-combat"
    names = (*unit.categories, *(rule.name for rule in unit.rules))
    return next(filter(None, map(_kind_named, names)), None)


def _numbers(line: Statline, fields: dict[str, str], draft: Draft) -> Data:
    numbers = {field: draft.number(line, column) for column, field in fields.items()}
    return {field: number for field, number in numbers.items() if number is not None}


def _figures(body: Statline, draft: Draft) -> Data:
    fearless = {"morale": "none"} if body["Morale"] == "-" else {}
    return _numbers(body, {"Speed": "speed", "Defense": "defence", "Morale": "morale"}, draft) | fearless


def _wounds(unit: Selection, kind: str | None) -> Data:
    found = next(filter(None, (_WOUNDS.search(rule.text) for rule in unit.all_rules)), None)
    return {"ranks": 1, "per_rank": int(found[1])} if found and kind in ("solo", "war-machine") else {}


def _arm(profile: Data, unit: Selection, draft: Draft) -> dict[str, list[str]]:
    """Give the profile its attacks, and return the ids of those to which each rule's name belongs."""
    attacks = list(filter(_is_attack, unit.all_statlines))
    ids, arms = Ids(["melee", "ranged"]), dict[str, list[str]]()
    shots = [line for line in attacks if "rang" in line["Type"].lower()]
    for line in attacks:
        dice = _numbers(line, {rank: rank for rank in _RANKS}, draft)
        weapon = _numbers(line, {"To Hit Value": "hit"}, draft) | (
            {"attacks": [*dice.values()]} if dice else {}
        )
        rules = [rule for rule in unit.all_rules if line.name.lower().startswith(rule.name.lower())]
        id = "ranged" if line in shots else "melee"
        if line in shots:
            # A second shot often has no rule of its own, and shares the weapon of the first.
            reach = stock_phrases.reach_in(rules) or stock_phrases.reach_in(unit.all_rules, alone=True)
            weapon |= {"range": reach} if reach else {}
        if not any(id in known for known in arms.values()):
            profile |= {"ranged": weapon} if line in shots else weapon
        else:
            id = ids.new(line.name)
            if line in shots and "range" not in weapon:
                weapon["range"] = stock_phrases.LONG_RANGE
                draft.note("read-as", field="range", found=line.name, value=stock_phrases.LONG_RANGE)
            profile.setdefault("weapons", []).append({"id": id, "name": line.name, **weapon})
        for name in {line.name, *(rule.name for rule in rules)}:
            arms.setdefault(name, []).append(id)
    if shots == attacks != []:
        profile["attacks"] = [0]
        draft.guessed.append("attacks")
    return arms


def _abilities(owner: Selection, arms: dict[str, list[str]], ids: Ids, draft: Draft) -> list[Data]:
    powers = [SpecialRule(line.name, line["Power"]) for line in owner.all_statlines if line["Power"]]
    for line in owner.all_statlines:
        if line["Cards"]:
            draft.note("cards", names=re.split(r"\s+- ", line["Cards"].lstrip("- ")))
        elif not (_is_body(line) or _is_attack(line) or line.has("Power")):
            draft.note("statline", name=line.name)
    abilities = []
    for rule in (*powers, *owner.all_rules):
        effects, whole = ([], True) if rule.name.lower() in _LORE else stock_phrases.effects_of(rule)
        if rule.name in arms:
            effects = [{"with": id, **effect} for id in arms[rule.name] for effect in effects]
        written = abilities_for(rule, effects, ids)
        abilities += written
        if rule.name.lower() not in _LORE:
            use = RuleUse(rule, written if effects or not whole else [], "applied" if whole else "partial")
            use.kind = "non-combat" if any(map(_is_adviser, owner.all_statlines)) else "rule"
            draft.rules.append(use)
    return abilities
