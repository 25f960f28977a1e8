"""BattleScribe's units, attacks and attachments, as this game's profiles."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec.structs import replace

from arbitre.games.ice_and_fire.cards import CardText, Facts, Names, keywords_of, passages_of
from arbitre.games.ice_and_fire.importing.card_rules import keywords_told, reading_of, rule_for
from arbitre.games.ice_and_fire.importing.season import Season
from arbitre.games.ice_and_fire.importing.season_files import ABILITIES, NEUTRAL, season_file
from arbitre.games.ice_and_fire.importing.season_lists import SeasonLists
from arbitre.games.ice_and_fire.importing.unit_mapping import UnitMapping
from arbitre.kit.lists import (
    Draft,
    Ids,
    Listing,
    ListMapping,
    Offer,
    OwnFile,
    Selection,
    SpecialRule,
    Statline,
    reminder_for,
)

_KINDS = {
    "war machine": "war-machine",
    "cavalry": "cavalry",
    "monster": "solo",
    "solo": "solo",
    "infantry": "infantry",
}
_WHICH_ATTACK = re.compile(r"\s*\((melee|ranged)\)$")
_LORE = "description"
_LONG_RANGE = 12
_RANKS = [f"Attack Dice Rank{rank}" for rank in (1, 2, 3)]
Data = dict[str, Any]


class Units(UnitMapping):
    _names = Names()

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

    def for_list(self, listing: Listing) -> Self:
        mapping = super().for_list(listing)
        parts = [part for unit in listing.selections for part in unit.walk()]
        mapping._names = Names(
            keywords=frozenset(keyword for part in parts for keyword in _keywords(part)),
            abilities=frozenset(text.name for part in parts for text in _texts(part)),
        )
        return mapping

    def draft(self, unit: Selection) -> Draft:
        own, draft, ids = _own(unit), Draft(name=unit.name), Ids()
        attachments = list(filter(_is_attachment, unit.walk()))
        profile: Data = {"name": unit.name, "points": round(own.cost)}
        profile |= {"kind": kind} if (kind := _kind(unit)) else {}
        if body := next(filter(_is_body, own.all_statlines), None):
            facts = {text: reading_of(text, self._names).facts for text in _texts(own)}
            ranges = {text: it.range for text, it in facts.items() if it.range}
            profile |= _figures(body, draft) | _build([*facts.values()], kind) | _arms(own, ranges, draft)
        profile["keywords"] = _keywords(own)
        profile["abilities"] = self._abilities(own, ids, draft)
        profile["attachments"] = [
            {"name": part.name, "points": round(part.cost), "keywords": _keywords(part)}
            | {"abilities": self._abilities(part, ids, draft)}
            for part in attachments
        ]
        draft.profile = {name: value for name, value in profile.items() if value != []}
        return draft

    def _abilities(self, owner: Selection, ids: Ids, draft: Draft) -> list[Data]:
        _note_unused(owner, draft)
        uses = [rule_for(replace(it, id=ids.new(it.name)), self._names, self.book) for it in _texts(owner)]
        draft.rules += uses
        lore = [it for it in owner.all_rules if it.name.lower() == _LORE]
        return [
            *(ability for use in uses for ability in use.abilities),
            *(reminder_for(rule, ids) for rule in lore),
        ]


def _keywords(owner: Selection) -> list[str]:
    return list(dict.fromkeys((*keywords_of(owner.name), *keywords_told(_texts(owner)))))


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


def _build(facts: Sequence[Facts], kind: str | None) -> Data:
    """Whatever its kind, a unit whose text says “this model” is one model."""
    whole = next(filter(None, (it.wounds for it in facts)), None)
    if kind in ("solo", "war-machine"):
        whole = whole or next(filter(None, (it.wounds_per_model for it in facts)), None)
    fearless = {"morale": "none"} if any(it.fearless for it in facts) else {}
    return ({"ranks": 1, "per_rank": whole} if whole else {}) | fearless


def _is_shot(line: Statline) -> bool:
    return "rang" in line["Type"].lower()


def _attacks(unit: Selection) -> dict[str, Statline]:
    """By id. Its first blow is `melee`, and its first shot `ranged`."""
    ids, attacks = Ids(["melee", "ranged"]), dict[str, Statline]()
    for line in filter(_is_attack, unit.all_statlines):
        plain = "ranged" if _is_shot(line) else "melee"
        attacks[ids.new(line.name) if plain in attacks else plain] = line
    return attacks


def _belongs(rule: SpecialRule, attack: Statline) -> bool:
    """A rule is named as its attack, and may tell two of one name apart: `Fire (Ranged)`."""
    stem, *told = _WHICH_ATTACK.split(rule.name.lower())
    return attack.name.lower().startswith(stem) and (not told or (told[0] == "ranged") == _is_shot(attack))


def _texts(owner: Selection) -> list[CardText]:
    powers = [SpecialRule(line.name, line["Power"]) for line in owner.all_statlines if line["Power"]]
    attacks, advises = _attacks(owner), any(map(_is_adviser, owner.all_statlines))
    texts = []
    for rule in (*powers, *(it for it in owner.all_rules if it.name.lower() != _LORE)):
        weapons = tuple(id for id, line in attacks.items() if _belongs(rule, line))
        texts.append(
            CardText(
                name=rule.name,
                kind="attack" if weapons else "non-combat" if advises else "ability",
                passages=passages_of(rule.text or rule.name),
                weapon=weapons or None,
                bearer=(owner.name,),
            )
        )
    return texts


def _arms(unit: Selection, ranges: Mapping[CardText, int], draft: Draft) -> Data:
    attacks, arms = _attacks(unit), dict[str, Any]()
    for id, line in attacks.items():
        dice = _numbers(line, {rank: rank for rank in _RANKS}, draft)
        weapon = _numbers(line, {"To Hit Value": "hit"}, draft)
        weapon |= {"attacks": [*dice.values()]} if dice else {}
        if _is_shot(line) and ranges:
            # A second shot often has no rule of its own, and shares the weapon of the first.
            weapon["range"] = ranges[max(ranges, key=lambda text: id in (text.weapon or ()))]
        if id == "melee":
            arms |= weapon
        elif id == "ranged":
            arms["ranged"] = weapon
        else:
            if _is_shot(line) and not ranges:
                weapon["range"] = _LONG_RANGE
                draft.note("range", name=line.name, inches=_LONG_RANGE)
            arms.setdefault("weapons", []).append({"id": id, "name": line.name, **weapon})
    if attacks and "melee" not in attacks:
        arms["attacks"] = [0]
        draft.guessed.append("attacks")
    return arms


def _note_unused(owner: Selection, draft: Draft) -> None:
    for line in owner.all_statlines:
        if line["Cards"]:
            draft.note("cards", names=re.split(r"\s+- ", line["Cards"].lstrip("- ")))
        elif not (_is_body(line) or _is_attack(line) or line.has("Power")):
            draft.note("statline", name=line.name)
