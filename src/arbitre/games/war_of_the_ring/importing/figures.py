"""A catalogue's statlines, as a profile's figures and weapons."""

import re
from collections.abc import Sequence
from typing import Any

from arbitre.games.war_of_the_ring.importing.hints import HINTS
from arbitre.games.war_of_the_ring.profile import KINDS
from arbitre.kit.lists import Draft, Ids, Statline, number_in, slug

Data = dict[str, Any]

_FIGURES = {"M": "move", "F": "fight", "S": "strength", "D": "defence", "R": "resilience", "C": "courage"}
_ENGINE_CREW = 3
_ARTILLERY = re.compile(r"(?i)\b(artillery|table)\W*$")
_TRAITS_OF_WEAPONS = {"thrown": "throwing", "slow": "crossbow"}


def is_company(line: Statline) -> bool:
    return line.has("M", "F", "S", "D", "A", "R", "C")


def kind_of(line: Statline) -> str | None:
    written = line["Type"].lower()
    return next((kind for kind in ("monster", "cavalry", "infantry", "hero") if kind in written), None)


def figures_of(line: Statline, kind: str, draft: Draft) -> Data:
    """`draft` has its rules already, since some explain a figure."""
    figures: Data = {}
    for column in _FIGURES:
        figures |= _figure(line, column, draft)
    if shoot := number_in(line["F"].partition("/")[2]):
        figures["shoot"] = shoot
    if might := draft.number(line, "Mt"):
        figures["might"] = might
    if "flying" in line["Type"].lower():
        figures["flying"] = True
    if kind == "monster":
        # Its rules say how hard it is to kill.
        figures["wound_table"] = 0
    return figures | _strength_in_numbers(line, kind, draft)


def _figure(line: Statline, column: str, draft: Draft) -> Data:
    written, field = line[column], _FIGURES[column]
    dice = re.fullmatch(r"(\d?)[dD]6\W*", written)
    number = 3.5 * int(dice[1] or 1) if dice else draft.number(line, column)
    if number is None:
        return {}
    if any(HINTS.brackets.get(id) == column for id in _rule_ids(draft)):
        return {field: number}
    shielded = field == "defence" and "(" in written
    second = number_in(written.partition("(")[2])
    if shielded and second is not None:
        return {field: number, "shield": True, "shield_bonus": second - number}
    has_footnote = any(use.rule.name.startswith("*") for use in draft.rules)
    if dice or re.search(r"[(?]" if has_footnote else r"[(?*]", written):
        draft.note("read-as", field=column, found=written, value=number)
    return {field: number} | ({"shield": True} if shielded else {})


def _strength_in_numbers(line: Statline, kind: str, draft: Draft) -> Data:
    """A catalogue gives the attacks of a whole company, and never its models."""
    attacks, usual = draft.number(line, "A"), KINDS[kind].models
    models = next((HINTS.models[id] for id in _rule_ids(draft) if id in HINTS.models), usual)
    if kind == "infantry" and _is_engine(draft):
        models = _ENGINE_CREW
    elif kind == "infantry" and models == usual and attacks and attacks < usual:
        models = max(round(attacks), 1)
        draft.guessed.append("models")
    figures: Data = {} if models == usual else {"models": models}
    return figures | (
        {"attacks": max(round(attacks / models), 1), "company_attacks": attacks} if attacks else {}
    )


def _rule_ids(draft: Draft) -> list[str]:
    return [it["rule"] for use in draft.rules for it in use.abilities if "rule" in it]


def _is_engine(draft: Draft) -> bool:
    return any(_ARTILLERY.search(use.rule.name) for use in draft.rules)


def weapons_of(lines: Sequence[Statline], draft: Draft) -> Data:
    """The fields `ranged` and `weapons`, the longest range first."""
    ids, weapons = Ids(), list[Data]()
    powers = {slug(use.rule.name) for use in draft.rules}
    for line in {(line.name, *line.figures.values()): line for line in lines}.values():
        reaches = [int(reach) for reach in re.findall(r"\d{1,4}", line["Range"])]
        if reaches and not (slug(line["Name"]) in powers and number_in(line["Strength"]) is None):
            weapons.append(_weapon(line, reaches, ids, draft))
        elif not reaches:
            draft.note("statline", name=line.name)
    for id in filter(HINTS.weapons.__contains__, _rule_ids(draft)):
        given = HINTS.weapons[id]
        if listed := next((it for it in weapons if it["id"] == given["id"]), None):
            listed["needs"] = id
        elif "range" in given:
            weapons.append({**given, "name": given["id"].capitalize(), "needs": id})
    weapons.sort(key=lambda weapon: -weapon["range"])
    return ({"ranged": weapons[0]} if weapons else {}) | ({"weapons": weapons[1:]} if weapons[1:] else {})


def _weapon(line: Statline, reaches: list[int], ids: Ids, draft: Draft) -> Data:
    name = line["Name"] or line.name
    weapon: Data = {"id": ids.new(name), "name": name, "range": reaches[-1]}
    if len(reaches) > 1:
        weapon["least"] = reaches[0]
    if line["Strength"].lower() == "user":
        weapon["own_strength"] = True
    elif (strength := draft.number(line, "Strength")) is not None:
        weapon["strength"] = strength
    weapon |= {trait: True for trait, word in _TRAITS_OF_WEAPONS.items() if word in name.lower()}
    return weapon | ({"artillery": True} if _is_engine(draft) and "thrown" not in weapon else {})
