"""What a condition may say of one unit: "is destroyed", "is attacked in the Flank"."""

from arbitre.games.ice_and_fire.cards.meaning.context import terms
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Fact,
    Of,
    Phrases,
    Stage,
    Unit,
    negated,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import described, facts_about, qualify
from arbitre.games.ice_and_fire.cards.meaning.units.references import (
    REFERENCES,
    attacker,
    defender,
    referent,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_STATES = Phrases()
"""Each gives the facts that must hold of a unit."""


def arcs_of(arcs: Phrase | None) -> list[Fact]:
    return [terms.any_of([arc.data for arc in arcs.children])] if arcs else []


def state_of(scope: Scope, unit: Unit, state: Phrase) -> list[Fact]:
    if state.data in _STATES:
        facts: list[Fact] = _STATES.read(state, scope, unit)
        return facts
    description = Unit(adviser=unit.adviser)
    qualify(scope, description, state, unit)
    return facts_about(scope, unit, description)


def against(scope: Scope, victim: Phrase) -> list[Fact]:
    """That the unit under attack is the one named, or fits a description."""
    unit = defender(scope)
    scope.thread.mention(unit)
    if victim.data in REFERENCES:
        known = REFERENCES.read(victim, scope)
        return [] if known is unit else [Of(unit, {"is": known})]
    return facts_about(scope, unit, described(scope, victim, unit))


def in_role(scope: Scope, role: str) -> list[Fact]:
    """That the unit in hand is attacking, or defending. A trigger has settled it already."""
    moment = scope.moment
    if moment is None:
        if role == "attacking" and scope.thread.attack is None:
            scope.thread.attack = []
        return [role]
    unit = moment.attacker if role == "attacking" else moment.defender
    require(unit and unit in (scope.thread.topic, moment.subject))
    return []


@_STATES
def is_not(scope: Scope, unit: Unit, quality: Phrase) -> list[Fact]:
    facts = state_of(scope, unit, quality)
    require(facts)
    return [negated(facts)]


@_STATES
def destroyed(scope: Scope, unit: Unit) -> list[Fact]:
    """By what the text has just dealt it, or else by the attack in hand."""
    if harm := scope.thread.last("wounds", "hits", "test", on=unit):
        require(
            harm is scope.thread.written[-1]
            and unit.count == 1
            and not (scope.moment and scope.moment.attacker)
        )
        return [Of(unit, "destroyed")]
    require(unit is defender(scope))
    return [Of(unit, "destroyed", Stage.ENDED)]


@_STATES
def survived(scope: Scope, unit: Unit) -> list[Fact]:
    return [negated(destroyed(scope, unit))]


@_STATES
def already(scope: Scope, unit: Unit, quality: Phrase) -> list[Fact]:
    """Its statement is put ahead of the one that may have made it so."""
    return state_of(scope, unit, quality)


@_STATES
def began_engaged(scope: Scope, unit: Unit, foe: Phrase) -> list[Fact]:
    require(referent(scope, foe) is defender(scope) and unit is attacker(scope))
    return [Of(unit, "began-engaged")]


@_STATES
def is_attacking(scope: Scope, unit: Unit, victim: Phrase | None, arcs: Phrase | None) -> list[Fact]:
    require(unit is (scope.moment.attacker if scope.moment else scope.sheet.owner))
    role = in_role(scope, "attacking") if scope.standing else []
    return [*role, *(against(scope, victim) if victim else ()), *arcs_of(arcs)]


@_STATES
def attacks_such(scope: Scope, unit: Unit, description: Phrase) -> list[Fact]:
    return is_attacking(scope, unit, description, None)


@_STATES
def is_charging(scope: Scope, unit: Unit) -> list[Fact]:
    return [*is_attacking(scope, unit, None, None), "charge"]


@_STATES
def charges_in(scope: Scope, unit: Unit, arcs: Phrase) -> list[Fact]:
    require(scope.when in ("declares-charge", "charges"))
    return is_attacking(scope, unit, None, arcs)


@_STATES
def is_attacked_in(scope: Scope, unit: Unit, arcs: Phrase) -> list[Fact]:
    require(unit is (scope.moment.defender if scope.moment else scope.sheet.owner))
    return ["defending", *arcs_of(arcs)] if scope.standing else arcs_of(arcs)


@_STATES
def is_charged_in(scope: Scope, unit: Unit, arcs: Phrase) -> list[Fact]:
    settled = scope.when in ("charge-declared", "charged")
    return [*is_attacked_in(scope, unit, arcs), *([] if settled else ["charge"])]
