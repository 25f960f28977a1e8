"""BattleScribe's formations, companies and heroes, as this game's profiles."""

import re
from typing import Any

from msgspec.structs import replace

from arbitre.games.war_of_the_ring.profile import KINDS, Profile
from arbitre.kit.lists import (
    Draft,
    Ids,
    ListMapping,
    Selection,
    SpecialRule,
    Statline,
    abilities_for,
    number_in,
)

Data = dict[str, Any]

_FIGURES = {"M": "move", "F": "fight", "S": "strength", "D": "defence", "R": "resilience", "C": "courage"}
_SHIELD = 2
_USUAL_FRONTAGE = 3

# By the name of a rule or of a piece of gear.
_TRAITS = {
    r"\bshields?\b": "shield",
    r"\bpikes?\b": "pikes",
    r"\bbanner\b": "banner",
    r"hornblower|drummer|musician": "musician",
    r"expert riders?": "skirmish",
}
_EFFECTS: dict[str, Data] = {
    r"taskmaster": {"modify": {"courage": 1}},
    r"extremely hard to kill": {"modify": {"monster": -2}},
    r"very hard to kill": {"modify": {"monster": -1}},
}
# A point on the die is worth two of Strength, which is as near as an ability can come.
_NEAR_EFFECTS: dict[str, Data] = {
    r"\blances?\b": {"if": ["charging"], "modify": {"strength": 2}},
    r"two.handed": {"if": ["in-melee"], "modify": {"strength": 2, "fight": -1}},
}
_EVERY_MONSTER = re.compile(r"(?i)hard to kill!?")
_MASTERY = re.compile(r"(?i)mastery(?: level)?:? (\d)")


class FormationMapping(ListMapping):
    essential = ("companies",)

    def is_unit(self, selection: Selection) -> bool:
        return any(map(_is_company, selection.all_statlines))

    def is_attachment(self, selection: Selection) -> bool:
        return next((_kind(line) for line in selection.all_statlines if _is_company(line)), None) == "hero"

    def can_join(self, attachment: Selection, unit: Selection) -> bool:
        return next(_kind(line) for line in unit.all_statlines if _is_company(line)) in (
            "infantry",
            "cavalry",
        )

    def models(self, profile: Profile) -> int:
        return profile.companies * profile.models

    def needless(self, profile: Profile) -> tuple[str, ...]:
        return ("models", "might", "mastery", *(() if profile.ranged else ("shoot",)))

    def draft(self, unit: Selection) -> Draft:
        lines = [line for line in unit.all_statlines if _is_company(line)]
        if _kind(lines[0]) == "hero":
            # A named hero's own figures come after those of its sort.
            named = replace(unit, name=lines[-1].name) if lines[1:] else unit
            return _drafted(named, lines[-1], "hero", list(unit.walk()))
        leaders = [part for part in unit.walk() if _leads(part, lines[0])]
        apart = {id(gear) for leader in leaders for gear in leader.walk()}
        draft = _drafted(unit, lines[0], _kind(lines[0]), [it for it in unit.walk() if id(it) not in apart])
        for leader in leaders:
            if draft.profile and draft.profile.get("kind") in ("monster", "hero"):
                draft.note("statline", name=leader.name)
            else:
                draft.guests.append(_leader(leader, lines[0]))
        return draft


def _is_company(line: Statline) -> bool:
    return line.has("M", "F", "S", "D", "A", "R", "C")


def _leads(part: Selection, company: Statline) -> bool:
    """A captain or a wizard: one of a company's own models, with figures of its own."""
    own = [line for line in part.statlines if _is_company(line)]
    return part.kind != "unit" and bool(own) and company not in own


def _kind(line: Statline) -> str | None:
    return next(
        (kind for kind in ("monster", "cavalry", "infantry", "hero") if kind in line["Type"].lower()), None
    )


def _leader(leader: Selection, company: Statline) -> Draft:
    own = next(filter(_is_company, leader.statlines))
    kept = {name: company[name] for name, it in own.figures.items() if it in ("-", "") and name != "a"}
    return _drafted(leader, Statline(own.name, {**own.figures, **kept}), "hero", list(leader.walk()))


def _drafted(unit: Selection, line: Statline, kind: str | None, parts: list[Selection]) -> Draft:
    """`parts` are all that belongs to this piece, `unit` included."""
    draft = Draft(name=unit.name, points=sum(part.points for part in parts))
    profile: Data = {"name": unit.name, "points": round(draft.points)} | ({"kind": kind} if kind else {})
    companies = sum(part.number for part in parts[1:] if part.kind == "unit") or 1
    profile["companies"] = companies
    profile["frontage"] = min(companies, _USUAL_FRONTAGE)
    draft.guessed += ["frontage"] if companies > 1 else []
    profile |= _figures(line, kind or "infantry", draft)
    _arm(profile, parts, draft)
    _apply_rules(profile, parts, draft)
    draft.profile = profile
    return draft


def _figures(line: Statline, kind: str, draft: Draft) -> Data:
    figures: Data = {}
    for column, field in _FIGURES.items():
        written = line[column]
        if dice := re.fullmatch(r"(\d?)[dD]6\W*", written):
            figures[field] = 3.5 * int(dice[1] or 1)
        elif (number := draft.number(line, column)) is not None:
            figures[field] = number
        second = number_in(written.partition("(")[2])
        if field == "defence" and second is not None and second - _SHIELD == figures.get(field):
            figures["shield"] = True
        elif field in figures and (dice or re.search(r"[(*?]", written)):
            draft.note("read-as", field=column, found=written, value=figures[field])
    if shoot := number_in(line["F"].partition("/")[2]):
        figures["shoot"] = shoot
    if might := number_in(line["Mt"]):
        figures["might"] = might
    if attacks := number_in(line["A"]):
        # The list gives them for the whole company.
        models = KINDS[kind].models
        figures["attacks"] = max(round(attacks / models), 1)
        if attacks % models:
            draft.note("read-as", field="A", found=line["A"], value=figures["attacks"] * models)
    return figures


def _arm(profile: Data, parts: list[Selection], draft: Draft) -> None:
    for line in {line.name: line for part in parts for line in part.statlines}.values():
        if _is_company(line):
            continue
        reaches = re.findall(r"\d{1,4}", line["Range"])
        if not reaches or "ranged" in profile:
            draft.note("statline", name=line.name)
            continue
        strength = (
            profile.get("strength") if line["Strength"].lower() == "user" else number_in(line["Strength"])
        )
        profile["ranged"] = {"range": int(reaches[-1])} | ({} if strength is None else {"strength": strength})
        if len(reaches) > 1:
            draft.note("read-as", field="Range", found=line["Range"], value=int(reaches[-1]))


def _apply_rules(profile: Data, parts: list[Selection], draft: Draft) -> None:
    for gear in parts[1:]:
        has_trait = gear.kind != "unit" and _give_traits(profile, gear.name)
        if gear.points and gear.kind != "unit" and not (has_trait or gear.rules or gear.statlines):
            draft.note("gear", name=gear.name)
    ids = Ids()
    for rule in dict.fromkeys(rule for part in parts for rule in part.rules):
        profile.setdefault("abilities", []).extend(abilities_for(rule, _effects(rule, profile, draft), ids))


def _give_traits(profile: Data, name: str) -> bool:
    traits = [trait for pattern, trait in _TRAITS.items() if re.search(pattern, name.lower())]
    profile.update(dict.fromkeys(traits, True))
    return bool(traits)


def _effects(rule: SpecialRule, profile: Data, draft: Draft) -> list[Data]:
    if effects := [it for pattern, it in _EFFECTS.items() if re.search(pattern, rule.name.lower())]:
        return effects[:1]
    if profile.get("kind") == "monster" and _EVERY_MONSTER.fullmatch(rule.name):
        return []
    effects = [it for pattern, it in _NEAR_EFFECTS.items() if re.search(pattern, rule.name.lower())]
    mastery = _MASTERY.search(rule.text) if rule.name.lower().startswith("magic") else None
    if mastery:
        profile["mastery"] = int(mastery[1])
    partly = _give_traits(profile, rule.name) or effects or mastery
    draft.note("partly" if partly else "text-only", name=rule.name)
    return effects
