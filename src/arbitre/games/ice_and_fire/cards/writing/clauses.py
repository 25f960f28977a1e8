"""Writes each node of an outline as a clause, with its branches."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from arbitre.games.ice_and_fire.cards.interface import Data
from arbitre.games.ice_and_fire.cards.meaning.context.alternatives import with_variants_joined
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node, Sheet
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    THAT,
    WIELDED,
    Amount,
    Fact,
    Unit,
    negated,
    parts_of,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import placement
from arbitre.games.ice_and_fire.cards.writing.naming import Naming
from arbitre.games.ice_and_fire.cards.writing.tidying import tidied
from arbitre.games.ice_and_fire.words import VOCABULARY

_TABLES = ("modify", "set", "at_least", "at_most", "gain", "cost")


@dataclass(frozen=True)
class Writer:
    """`inherited` is the unit, or the units, that a branch acts on if it names none."""

    naming: Naming
    granted: Callable[[Sheet], Data | None]
    inherited: Unit | None = None

    def root(self, node: Node) -> Data | None:
        """None if it does nothing."""
        if node.trigger:
            return self._triggered(node, node.trigger)
        sheet, target = self.naming.sheet, node.target
        opposing = target in (sheet.victim, sheet.assailant)
        hand = target if node.picks else sheet.owner
        require(sheet.owner or "remind" in node.fields)
        naming = Naming(sheet, hand, (sheet.victim, sheet.assailant))
        aim = _picked(naming, target) if node.picks and target else {"target": "other"} if opposing else {}
        require(node.picks or opposing or target in (None, sheet.owner))
        amounts = replace(naming, hand=target, others=(sheet.owner,)) if opposing else naming
        return _conditions(naming, node.facts) | aim | _effects(amounts, node.fields)

    def _triggered(self, node: Node, moment: Moment) -> Data | None:
        sheet = self.naming.sheet
        naming = Naming(
            sheet, moment.subject or sheet.owner, (moment.other,), moment.subject, None, self.naming.that
        )
        clause = Writer(naming, self.granted)._clause(node, {"when": moment.when}, [])
        return tidied(clause, later=node.branch == "later")

    def branch(self, node: Node) -> Data | None:
        if node.trigger:
            return self._triggered(node, node.trigger)
        if node.cases:
            return self._by_cases(node)
        several = self.inherited if self.inherited and self.inherited.count != 1 else None
        of_each = [fact for fact in node.facts if several and several in parts_of(fact)]
        require(not of_each or node.target in (None, several))
        return tidied(self._clause(node, {}, of_each))

    def _by_cases(self, node: Node) -> Data | None:
        one = replace(node, cases=(), facts=[])
        options = [replace(self, naming=replace(self.naming, that=it)).branch(one) for it in node.cases]
        idle = {"optional": True} if None in options else {}
        return tidied(_conditions(self.naming, node.facts) | idle | {"choose": list(filter(None, options))})

    def _clause(self, node: Node, clause: Data, of_each: list[Fact]) -> Data:
        naming, target = self.naming, node.target
        clause |= _conditions(naming, [fact for fact in node.facts if fact not in of_each])
        if target and node.picks:
            clause |= _picked(naming, target)
        elif target and node.aims and target is not naming.picked:
            clause |= {"target": naming.kin(target), "each": True, "target_if": [{"is": naming.role(target)}]}
        elif target and target is not self.inherited:
            role = naming.role(target)
            # A card is never on the unit that is claiming a zone.
            claimer = role == "subject" and node.moment and node.moment.when == "claims" and not node.children
            clause["target"] = "self" if target is naming.bearer and not claimer else role
        settled = ("friendly", negated(["friendly"])) if target and target.side else ()
        if wanted := [fact for fact in (*of_each, *node.wanted) if fact not in settled]:
            about = naming.about(target or self.inherited)
            clause["target_if"] = [*clause.get("target_if", ()), *about.conditions(wanted)]
        clause |= _effects(naming.about(target) if target else naming, node.fields)
        if clause.get("choices") == 0:
            return {}
        if target and node.picks:
            # Of several targets, the rule language calls the first "picked".
            naming = replace(
                naming, picked=target if target.count == 1 else None if target.count else naming.picked
            )
        return clause | replace(self, naming=naming, inherited=target or self.inherited)._branches(node)

    def _branches(self, node: Node) -> Data:
        branches: Data = {}
        for child in with_variants_joined(node.children):
            if written := self.granted(child) if isinstance(child, Sheet) else self.branch(child):
                branches.setdefault(child.branch, []).append(written)
        require("choices" not in node.fields or branches.get("choose"))
        require(branches or not node.picks or node.fields.keys() - {"by"} or node.may_idle)
        return branches


def _conditions(naming: Naming, facts: list[Fact]) -> Data:
    implied = (WIELDED, "attacking") if WIELDED in facts else ()
    conditions = naming.conditions([fact for fact in facts if fact not in implied])
    return ({"with": WIELDED} if WIELDED in facts else {}) | ({"if": conditions} if conditions else {})


def _picked(naming: Naming, unit: Unit) -> Data:
    """The fields that find a described unit."""
    require(not unit.must_strike)
    origin, traits = unit.origin, ["non-combat"] * unit.adviser + unit.traits
    aim: Data = {"target": naming.kin(unit)} | ({"targets": unit.count} if unit.count > 1 else {})
    excluded = origin and (unit.other or (unit.side and origin.side and unit.side != origin.side))
    if origin and origin is not naming.bearer and not excluded:
        # `around` would leave out the unit that it measures from.
        traits, origin = traits + placement(unit), None
    elif origin and origin is not naming.bearer:
        aim["around"] = naming.role(origin)
    elif unit.other and aim["target"] == "friend":
        aim["target"] = "ally"
    elif unit.other and aim["target"] == "any":
        traits.append(negated([{"is": origin}]))
    if origin and unit.reach is not None:
        aim["range" if unit.count else "aura"] = unit.reach
    elif not unit.count:
        aim["each"] = True
    aim |= {"sight": True} if origin and unit.sight else {}
    return aim | ({"target_if": naming.about(unit).conditions(traits)} if traits else {})


def _effects(naming: Naming, fields: Data) -> Data:
    clause: Data = {}
    for name, value in fields.items():
        if name in _TABLES:
            written: Any = {naming.word(key): _amount(naming, it, clause) for key, it in value.items()}
            written = {key: it for key, it in written.items() if it or name not in ("modify", "gain")}
        elif value == THAT:
            written = naming.that
        elif name == "against":
            written = [it if isinstance(it, str) else _victim(naming, it) for it in value or ()]
        else:
            written = _amount(naming, value, clause) if isinstance(value, Amount) else value
        if (written or name in ("within", "choices")) and (name, written) not in (
            ("until", "round"),
            ("choices", 1),
        ):
            (clause.setdefault("do", {}) if name in VOCABULARY.own_fields else clause)[name] = written
    return clause


def _victim(naming: Naming, unit: Unit) -> str:
    return "subject" if unit is naming.subject else naming.role(unit)


def _amount(naming: Naming, amount: Amount | int, clause: Data) -> int | str:
    """It adds to the clause whatever the amount is counted for, or limited by."""
    if isinstance(amount, int):
        return amount
    formula = naming.formula(Amount(amount.terms))
    clause |= {"limit": amount.limit} if amount.limit else {}
    if not amount.found:
        return formula
    clause |= {"for_each": naming.condition(amount.found)} | ({"plus": str(formula)} if formula else {})
    return amount.each
