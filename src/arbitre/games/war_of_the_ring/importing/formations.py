"""BattleScribe's formations, their leaders and its heroes, as this game's pieces."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.war_of_the_ring.importing import idle_rules
from arbitre.games.war_of_the_ring.importing.figures import figures_of, is_company, kind_of, weapons_of
from arbitre.games.war_of_the_ring.importing.keywords import keywords_of, short_name
from arbitre.games.war_of_the_ring.importing.named_rules import use_of
from arbitre.games.war_of_the_ring.profile import Profile
from arbitre.kit import Text
from arbitre.kit.abilities import Ability
from arbitre.kit.lists import Draft, Ids, ListMapping, RuleUse, Selection, SpecialRule, Statline, slug

Data = dict[str, Any]

_USUAL_FRONTAGE = 3
_MOUNTED_MOVE = 10
_MOST_ALIKE = 20
_SHIELDS = re.compile(r"(?i)\bshields?\b")
_FOR_THE_FIRST_LEADER = re.compile(r"(?i)epic |inspiring leader")


class _Piece(Struct):
    """What belongs to one piece of a catalogue's entry."""

    name: str
    line: Statline
    parts: list[Selection]
    rules: list[SpecialRule]
    points: float
    own_name: str = ""
    """The name of a person, as opposed to that of a rank or of a body of troops."""


class FormationMapping(ListMapping):
    essential = ("companies",)

    def is_unit(self, selection: Selection) -> bool:
        return any(map(is_company, selection.all_statlines))

    def is_attachment(self, selection: Selection) -> bool:
        return self.is_unit(selection) and kind_of(_body(selection)) == "hero"

    def can_join(self, attachment: Selection, unit: Selection) -> bool:
        alone = any(slug(rule.name) == "we-stand-alone" for rule in unit.all_rules)
        return kind_of(_body(unit)) in ("infantry", "cavalry") and not alone

    def models(self, profile: Profile) -> int:
        return profile.companies * profile.models

    def needless(self, profile: Profile) -> tuple[str, ...]:
        alone = ("companies", "frontage") if profile.kind in ("hero", "monster") else ()
        by_kind = ("models", "company_attacks", "wound_table", "shield_bonus", *alone)
        arms = ["ranged", *(f"weapons.{rank}" for rank, _ in enumerate(profile.weapons, 1))]
        own = [
            f"{arm}.strength"
            for arm, it in zip(arms, profile.ranged_weapons, strict=False)
            if it.own_strength
        ]
        unused = (
            "might",
            "mastery",
            *(() if profile.ranged else ("shoot",)),
            *(("attacks",) * profile.leader),
        )
        return (*by_kind, *unused, *own, *(f"{arm}.least" for arm in arms))

    def lacks(self, ability: Ability, profile: Profile, host: Profile | None) -> Text | None:
        return idle_rules.lacks(ability, profile, host)

    def draft_for_army(self, selection: Selection) -> Draft | None:
        """Fates and fortunes."""
        chosen, ids = [part for part in selection.walk() if part.rules], Ids()
        draft = Draft(name=", ".join(part.title for part in chosen))
        for part in chosen:
            uses = [use_of(rule, self.book, ids) for rule in part.rules]
            own = next((use for use in uses if slug(use.rule.name) == slug(part.name)), None)
            # Beside its own rule, a fate may list the one that it gives.
            draft.rules += [replace(own, rule=use.rule) for use in uses] if own else uses
        return draft if chosen else None

    def draft(self, unit: Selection) -> Draft:
        line = _body(unit)
        leaders = list(_leaders(unit, line)) if kind_of(line) not in ("hero", "monster") else []
        apart = {id(part) for leader in leaders for part in leader.parts}
        parts = [part for part in unit.walk() if id(part) not in apart]
        rules = list(dict.fromkeys(rule for part in parts for rule in part.rules))
        body = _Piece(_name(unit, line), line, parts, rules, sum(part.points for part in parts))
        if kind_of(line) in ("hero", "monster") and (kind_of(line) == "hero" or line["Mt"].strip("-")):
            body.own_name = line.name if body.name == unit.name or line not in unit.statlines else body.name
        named = [leader for leader in leaders if leader.own_name]
        for rule in unit.rules if named else ():
            bearers = _named_in(rule, named, unit) or (
                named if _FOR_THE_FIRST_LEADER.match(rule.name) else []
            )
            if bearers and rule in body.rules:
                body.rules.remove(rule)
                bearers[0].rules.append(rule)

        draft = self._drafted(body, kind_of(line), unit, named)
        assert draft.profile is not None
        draft.profile |= _size(unit, line, draft)
        _report_the_rest(body, [leader.line.name for leader in leaders], draft)
        for leader in leaders:
            draft.guests.append(guest := self._drafted(leader, "hero", unit, named))
            assert guest.profile is not None
            guest.profile |= {"leader": True} | ({"mounted": True} if kind_of(line) == "cavalry" else {})
        if kind_of(line) == "hero" and draft.profile.get("move", 0) >= _MOUNTED_MOVE:
            draft.profile["mounted"] = True
        return draft

    def _drafted(self, piece: _Piece, kind: str | None, unit: Selection, named: Sequence[_Piece]) -> Draft:
        draft, ids = Draft(name=piece.name, points=piece.points), Ids()
        gear = [part for part in piece.parts if part is not unit and _is_bare_gear(part)]
        listed = {None, *(self.book.id_of(rule.name) for rule in piece.rules)}
        implied = [SpecialRule(part.name, "") for part in gear if self.book.id_of(part.name) not in listed]
        for rule in dict.fromkeys((*piece.rules, *implied)):
            wards = [slug(short_name(it.own_name)) for it in _named_in(rule, named, unit)[1:]]
            draft.rules.append(use_of(rule, self.book, ids, wards))
        _fold_in_glosses(draft.rules)
        profile: Data = {"name": piece.name, "points": round(piece.points)} | ({"kind": kind} if kind else {})
        profile |= figures_of(piece.line, kind or "infantry", draft)
        profile |= {"shield": True} if any(_SHIELDS.search(part.name) for part in gear) else {}
        profile |= weapons_of(
            [it for part in piece.parts for it in part.statlines if not is_company(it)], draft
        )
        lists = {
            "keywords": keywords_of(piece.line, unit, piece.own_name),
            "abilities": [it for use in draft.rules for it in use.abilities],
        }
        draft.profile = profile | {name: items for name, items in lists.items() if items}
        return draft


def _fold_in_glosses(uses: list[RuleUse]) -> None:
    """A catalogue lists `Bane`, with no race, only to explain a rule that gives "the Bane special rule"."""
    for gloss in [use for use in uses if not any("rule" in it for it in use.abilities)]:
        quoted = f"have the {gloss.rule.name} special rule"
        if giver := next(
            (use for use in uses if quoted in use.rule.text and "rule" in use.abilities[0]), None
        ):
            gloss.abilities = giver.abilities


def _body(unit: Selection) -> Statline:
    """The figures of its companies. An option of a hero or of a monster may replace them."""
    first = next(filter(is_company, unit.all_statlines))
    if kind_of(first) not in ("hero", "monster"):
        return first
    offered = [line for part in list(unit.walk())[1:] for line in part.statlines if is_company(line)]
    return next((line for line in reversed(offered) if kind_of(line) == kind_of(first)), first)


def _name(unit: Selection, line: Statline) -> str:
    """A Ringwraith goes by the name that was chosen for it."""
    alone = kind_of(line) in ("hero", "monster")
    chosen = (part.title for part in unit.parts if alone and (part.group == "Name" or line in part.statlines))
    return next(chosen, unit.name)


def _leaders(unit: Selection, company: Statline) -> Iterator[_Piece]:
    """A captain or a wizard is an option with figures. A named leader's figures come with its company."""
    for part in unit.walk():
        for line in [it for it in part.statlines if is_company(it) and it != company]:
            own = _filled_from(company, line)
            if part is not unit and not _is_body_of_troops(part, unit, company):
                for _ in range(min(part.number, _MOST_ALIKE)):
                    yield _Piece(part.title, own, list(part.walk()), part.all_rules, part.cost / part.number)
            elif not line["A"].strip("-"):
                yield _Piece(line.name, own, [], [], 0, line.name)


def _filled_from(company: Statline, leader: Statline) -> Statline:
    """A leader's blanks are its company's figures, but for its attacks, its Might and its shields."""
    shared = {name: it.partition("(")[0] for name, it in company.figures.items() if name not in ("a", "mt")}
    figures = {name: it if it.strip("-") else shared.get(name, "") for name, it in leader.figures.items()}
    return Statline(leader.name, figures)


def _named_in(rule: SpecialRule, leaders: Sequence[_Piece], unit: Selection) -> list[_Piece]:
    """In the order in which the rule names them, other than in the name of their formation."""
    words = f"{rule.text} {rule.name}".replace(unit.name, "")
    places = [(words.find(short_name(leader.own_name)), leader) for leader in leaders]
    return [leader for place, leader in sorted(places, key=lambda it: it[0]) if place >= 0]


def _is_body_of_troops(part: Selection, unit: Selection, line: Statline) -> bool:
    """Some catalogues make each engine of a battery an `upgrade`."""
    return part.kind == "unit" or part.name in (unit.name, line.name)


def _is_bare_gear(part: Selection) -> bool:
    return part.kind != "unit" and not (part.rules or part.statlines or part.parts)


def _size(unit: Selection, line: Statline, draft: Draft) -> Data:
    alone = kind_of(line) in ("hero", "monster")
    bodies = [part for part in list(unit.walk())[1:] if _is_body_of_troops(part, unit, line)]
    companies = sum(part.number for part in bodies if part.kind == "unit" or not alone) or 1
    draft.guessed += ["frontage"] if companies > 1 else []
    return {"companies": companies, "frontage": min(companies, _USUAL_FRONTAGE)}


def _report_the_rest(body: _Piece, leaders: Sequence[str], draft: Draft) -> None:
    """The figures that made no piece, and the gear that does nothing."""
    unit, *parts = body.parts
    replaced = unit.statlines[:1] if body.line not in unit.statlines else ()
    for line in [it for part in body.parts for it in part.statlines if is_company(it)]:
        if line not in (body.line, *replaced) and line.name not in leaders:
            draft.note("statline", name=line.name)
    ruled = {use.rule.name for use in draft.rules}
    for gear in filter(_is_bare_gear, parts):
        acts = gear.name in ruled or _SHIELDS.search(gear.name) or _is_body_of_troops(gear, unit, body.line)
        if gear.points and not acts:
            draft.note("gear", name=gear.title)
