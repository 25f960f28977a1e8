"""Where a lasting effect goes, and how long it lasts when the card does not say."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from arbitre.games.ice_and_fire.cards.interface import Data
from arbitre.games.ice_and_fire.cards.meaning.conditions.outcomes import BEFORE_A_TEST_ENDS
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node, step_of_attack
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Gate, Scope
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    WIELDED,
    Of,
    Pointless,
    Stage,
    Term,
    Unit,
    Unread,
    parts_of,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.references import only


class Use(Enum):
    """What a unit must be doing for an effect to matter."""

    ATTACKING = auto()
    DEFENDING = auto()
    TESTING = auto()
    CHARGING = auto()
    RETREATING = auto()
    MOVING = auto()
    ANYTHING = auto()


_STEPS = (
    "attacks",
    "attacked",
    "rolls-attack",
    "faces-attack",
    "hits",
    "rolls-defence",
    "strikes",
    "defends",
)
_CHARGE = ("acts", "declares-charge", "charge-declared", "charge-rolled", "charges", "charged")
_USE_OF_A_ZONE = {"crown": Use.TESTING, "combat": Use.ATTACKING, "manoeuvre": Use.MOVING}
_AS_THE_ATTACKERS = {
    "save": "enemy-save",
    "panic": "enemy-panic",
    "morale-roll": "enemy-panic",
    "panic-wounds": "enemy-panic-wounds",
}


def lasts(it: Statement, use: Use, by: str = "attacked", /, **fields: Any) -> Node:
    """Give the statement's subject an effect, which is of use in an attack only if given `by` that step."""
    it.ask()
    scope, unit = it.scope, it.unit
    require(scope.per is None and (use is Use.ANYTHING or not unit.adviser))
    if scope.standing and not scope.until:
        # The game looks for such an effect with no thought of the attack under way.
        in_an_attack = unit is scope.sheet.victim or "attacking" in scope.guard or "defending" in scope.guard
        if use is Use.ANYTHING and in_an_attack:
            return _as_an_attack_begins(scope).write(unit, **fields, until="attack")
        if not _needs_a_moment(scope, fields):
            return stands(scope, unit, use, fields)
    if for_the_deed := _deed(scope, unit, use):
        return scope.ahead_of_its_deed(unit, **fields, until=scope.until or for_the_deed)
    if scope.until:
        return scope.write(unit, **fields, until=scope.until)
    moment = scope.moment
    if scope.when == "targeted" and unit is scope.subject and use is _USE_OF_A_ZONE.get(scope.zone or ""):
        return scope.write(unit, **fields, until="test" if use is Use.TESTING else "action")
    if (
        moment
        and moment.when == "charged"
        and unit is moment.defender
        and use in (Use.DEFENDING, Use.TESTING)
    ):
        scope = scope.upon(step_of_attack(unit, only([moment.attacker]), unit, Stage.DECLARED), "turn")
    node = (scope.at_stage(Stage.DECLARED) if scope.standing else scope).write(unit, **fields)
    told = use is Use.ANYTHING and scope.of_this_attack and node.moment and node.moment.when in _STEPS
    node.fields["until"] = "attack" if told else _duration(node.moment, unit, use, by)
    return node


def _as_an_attack_begins(scope: Scope) -> Scope:
    """An attack on the bearer is answered at the attacker's trigger, which comes before its own."""
    if "defending" not in scope.guard:
        return scope.at_stage(Stage.DECLARED)
    sheet, target = scope.sheet, Unit()
    moment = Moment("attacks", sheet.assailant, target, sheet.assailant, target, Stage.DECLARED)
    others = replace(scope, guard=tuple(fact for fact in scope.guard if fact != "defending"))
    return others.opened(moment, [Of(target, {"is": sheet.owner})], who="enemy")


def _needs_a_moment(scope: Scope, fields: Data) -> bool:
    parts = parts_of([fields, [it for it in scope.guard if not isinstance(it, Gate)]])
    timed = any(
        (isinstance(it, Term | Of) and it.stage is not None)
        or (isinstance(it, Term) and isinstance(it.factor, str))
        for it in parts
    )
    return timed or any(isinstance(it, Gate) for it in scope.guard)


def stands(scope: Scope, unit: Unit, use: Use, fields: Data) -> Node:
    sheet, attack = scope.sheet, scope.thread.attack
    require(scope.thread.doubt is not sheet)
    facts = list(scope.guard)
    if unit is sheet.victim and sheet.owner:
        mirrored = {name: _mirrored(value) for name, value in fields.items()}
        return stands(scope, sheet.owner, Use.ATTACKING, mirrored)
    if unit is sheet.assailant:
        require(use in (Use.ATTACKING, Use.CHARGING))
    elif use is Use.ATTACKING and unit is sheet.owner and attack:
        facts += [fact for fact in attack if fact == WIELDED or scope.of_this_attack]
    described = unit not in (sheet.owner, sheet.assailant)
    require(not described or unit.count == 0)
    node = sheet.add(Node(fields, unit, facts, picks=described))
    scope.thread.written.append(node)
    return node


def _mirrored(effects: Any) -> Any:
    """What befalls the target of an attack, in the attacker's words."""
    require(set(effects) <= _AS_THE_ATTACKERS.keys())
    if isinstance(effects, dict):
        return {_AS_THE_ATTACKERS[word]: amount for word, amount in effects.items()}
    return [_AS_THE_ATTACKERS[word] for word in effects]


def _deed(scope: Scope, unit: Unit, use: Use) -> str | None:
    """How long it lasts if it is for an action or a test that the text has given the unit."""
    deed = scope.thread.last("perform", "test", on=unit)
    if deed is None or deed in scope.node.lineage or deed.root is not scope.node.root:
        return None
    if "test" in deed.fields:
        return "test" if use is Use.TESTING else None
    return "action" if use in (Use.ATTACKING, Use.CHARGING, Use.RETREATING, Use.MOVING) else None


def _duration(moment: Moment | None, unit: Unit, use: Use, by: str) -> str:
    if moment is None:
        raise Unread
    when, acting = moment.when, unit is (moment.attacker or moment.subject)
    if when in _STEPS and use in (Use.ATTACKING, Use.DEFENDING, Use.TESTING):
        if unit is not (moment.attacker if use is Use.ATTACKING else moment.defender):
            raise Pointless
        require(use is Use.TESTING or _STEPS.index(when) <= _STEPS.index(by))
        return "attack"
    if use is Use.TESTING:
        require(unit is moment.subject and when in BEFORE_A_TEST_ENDS)
        return "test"
    in_time = {
        Use.ATTACKING: _CHARGE,
        Use.CHARGING: _CHARGE[:4],
        Use.RETREATING: ("acts", "retreat-rolled"),
        Use.MOVING: _CHARGE[:3],
    }
    require(acting and when in in_time.get(use, ()))
    return "action"


def before_it_fails(it: Statement) -> bool:
    """What changes a test that has just been failed must act before the failure does. True if it now does."""
    moment, root = it.scope.moment, it.scope.node.root
    if not (moment and root and moment.when in ("panics", "fails-morale") and it.unit is moment.subject):
        return False
    require(not (it.scope.until or it.thread.last("test") or root.branch == "later"))
    require(not any(node.fields for node in list(root.walk())[1:]))
    it.thread.memory["test"] = "panic" if moment.when == "panics" else "morale"
    root.facts += ["panic-test"] if moment.when == "panics" else []
    moment.when = "would-fail"
    return True


def as_granted(it: Statement, unit: Unit) -> None:
    """Go on in an ability that a unit gains for a time, whose conditions are judged all that while."""
    scope = it.scope
    require(scope.until and (unit.count == 1 or unit.side))
    it.ask()
    it.scope = Scope(it.thread, replace(it.scope, per=None).grant(unit, scope.until), per=scope.per)
