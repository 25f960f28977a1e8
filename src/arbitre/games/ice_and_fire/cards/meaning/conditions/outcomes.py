"""Conditions that must wait for a test, a charge or a claim."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.conditions.zones import claimed_among
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Failure, Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    THAT,
    Compare,
    Of,
    Phrases,
    Stage,
    Unit,
    fixed,
    negated,
    number,
    opposite,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.references import (
    REFERENCES,
    attacker,
    defender,
    only,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

OUTCOMES = Phrases()
"""Each gives the scope in which it has come about."""

BEFORE_A_TEST_ENDS = ("tests-morale", "tests", "rolls-morale", "would-fail")


def tested(scope: Scope, unit: Unit | None, passed: bool) -> Scope:
    """The scope in which a test has been passed, or failed: one that the text gives, or the one under way."""
    test, moment = scope.thread.last("test", on=unit), scope.moment
    if test and test.target:
        branch = "passed" if passed else "failed"
        outcome = next((it for it in test.children if it.branch == branch), None)
        after = replace(scope, node=outcome or test.add(Node(branch=branch)))
        require(scope.node in test.lineage)
        unit, kind = test.target, test.fields["test"]
    elif moment and moment.when == "test-ends" and unit in (None, moment.subject):
        return scope.given(Compare(number("short"), "=" if passed else ">", fixed(0)))
    elif moment and moment.when in BEFORE_A_TEST_ENDS:
        unit = only([unit or moment.subject, moment.subject])
        result = Compare(number("short"), "=" if passed else ">", fixed(0))
        ended = scope.upon(Moment("test-ends", unit), "turn")
        after, kind = ended.inside(ended.node.add(Node(facts=[result]))), scope.thread.recall("test")
    elif moment and moment.stage == Stage.ENDED:
        require(unit is moment.defender and scope.thread.last("perform") is None)
        return scope.given(Compare(number("panic-passed" if passed else "panic-failed"), ">", fixed(0)))
    else:
        require(unit is defender(scope) and (moment is None or moment.stage in range(Stage.ENDED)))
        ending = Moment("stands" if passed else "panics", unit, attacker(scope), attacker(scope), unit)
        after, kind = scope.at_stage(Stage.DECLARED).upon(ending, "attack"), "panic"
    return after if passed else replace(after, failure=Failure(only([unit]), kind, scope, after.node))


@OUTCOMES
def fails_it(scope: Scope, unit: Unit) -> Scope:
    return tested(scope, unit, passed=False)


@OUTCOMES
def passes_it(scope: Scope, unit: Unit) -> Scope:
    return tested(scope, unit, passed=True)


def _in_its_charge(scope: Scope, unit: Unit, when: str) -> Scope:
    moment, deed = scope.moment, scope.thread.last("perform", on=unit)
    if deed:
        require("charge" in deed.fields["perform"])
        foe = next((it for it in deed.fields["against"] or () if isinstance(it, Unit)), None)
    else:
        require(moment and moment.when in ("declares-charge", "charge-rolled") and moment.subject is unit)
        foe = moment.other if moment else None
    foe = foe or Unit(opposite(unit.side))
    return scope.upon(Moment(when, unit, foe, unit, foe), "action")


@OUTCOMES
def falls_into_disorder(scope: Scope, unit: Unit) -> Scope:
    return _in_its_charge(scope, unit, "disorderly")


@OUTCOMES
def charge_lands(scope: Scope, unit: Unit) -> Scope:
    return _in_its_charge(scope, unit, "charges")


@OUTCOMES
def claims_later(scope: Scope, unit: Unit, zones: Phrase | None = None) -> Scope:
    require(unit.adviser and scope.when == "activation")
    return scope.upon(Moment("claims", unit), "turn", claimed_among(zones))


@OUTCOMES
def claims_that_zone(scope: Scope, unit: Unit) -> Scope:
    require(unit.adviser and scope.when == "activation" and scope.thread.recall("that zone"))
    return scope.upon(Moment("claims", unit), "turn", [f"zone-{THAT}"])


@OUTCOMES
def shirks(scope: Scope, unit: Unit, first: Phrase, second: Phrase) -> Scope:
    """It could attack a unit, and does something else."""
    taunter = only([REFERENCES.read(first, scope), REFERENCES.read(second, scope)])
    require(scope.when == "activation" and taunter is scope.sheet.owner)
    acts = Moment("acts", unit, Unit(opposite(unit.side)))
    elsewhere = negated([Of(only([acts.other]), {"is": taunter})])
    return scope.given(Of(unit, "threatens-owner")).upon(acts, "turn", [elsewhere])
