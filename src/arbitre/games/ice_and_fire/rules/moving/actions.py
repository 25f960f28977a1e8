"""An action from its choice to its end, whether it is the unit's own or granted."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.abilities import ACTIONS
from arbitre.games.ice_and_fire.commands import Action, Attack, Charge, Manoeuvre, March, Retreat
from arbitre.games.ice_and_fire.rules.moving.choices import ActionChoice, ForcedAction, FreeAction, Plan
from arbitre.games.ice_and_fire.rules.moving.ground import felt
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.rules.objectives import taken_up
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.terrain import NearTerrain, has_keywords
from arbitre.kit import Asking, Outcome, Refused, Rule, Status, Step, Steps, Sum, say, wounded
from arbitre.kit.abilities import Context, Deed, effects_on, expired, occasion, unless_replaced

OPENINGS = {"manoeuvre": "opening-manoeuvre", "retreat": "opening-retreat"}
_MAY_STAND_STILL = frozenset(("manoeuvre", "march", "shift", "pivot"))


class Act(Step, frozen=True, tag="act"):
    """A unit's own action or, if a rule `grants` it, a free one among `verbs`."""

    piece: str
    verbs: tuple[str, ...] = ACTIONS
    grants: str | None = None
    quarry: str | None = None
    inches: float | None = None
    must: bool = False

    def planner(self, state: Battle, ask: bool = True) -> Planner:
        return Planner(state, state.pieces[self.piece], self.quarry, self.inches, ask=ask)

    def possible(self, planner: Planner) -> list[str]:
        """Those of its verbs that it could carry out, as far as is known."""
        verbs = planner.open_among(self.verbs)
        return [verb for verb in verbs if verb in _MAY_STAND_STILL or any(planner.legal_orders([verb]))]

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.pieces[self.piece].targetable:
            return state, ()
        planner = self.planner(state)
        if (plan := (yield from self._chosen(planner))) is None:
            return state, ()
        action = Underway.of(planner, plan.order, own=not self.grants)
        if answers := action.announced(state, "acts"):
            return state, (*answers, Resolve(self, action, Order.of(plan.order), plan.allowed, planner.speed))
        return state, (*plan.steps, *action.ending(state))

    def _chosen(self, planner: Planner) -> Asking[Plan | None]:
        if not self.grants:
            barred = planner.effects.forbids("actions")
            plan = None if barred else (yield from ActionChoice(planner, planner.open_among(self.verbs)))
            if plan is None:
                yield say(rules.ACTION, "forgoes", piece=self.piece)
            return plan
        strict = self.grants == rules.ABILITY or (self.quarry and self.quarry not in planner.foes)
        if not (verbs := self.possible(planner) if strict else planner.open_among(self.verbs)):
            return None
        forced = self.must and _MAY_STAND_STILL.isdisjoint(verbs)
        plan = yield from ForcedAction(planner, verbs) if forced else FreeAction(planner, verbs, self.grants)
        if plan and plan.order.verb in ACTIONS:
            yield say(self.grants, "acts-freely", piece=self.piece)
        return plan


class Underway(Struct, frozen=True):
    """An action as abilities hear of it. A shift or a pivot is none, so they hear nothing."""

    piece: str
    verb: str
    target: str | None
    situation: tuple[str, ...]

    @classmethod
    def of(cls, planner: Planner, order: Action, own: bool) -> "Underway":
        manner = ("melee" if planner.engagers else "ranged",) if order.verb == "attack" else ()
        situation = (f"action-{order.verb}", *manner, *(("own-action",) if own else ()))
        return cls(planner.unit.id, order.verb, getattr(order, "target", None), situation)

    def announced(self, state: Battle, when: str) -> Steps:
        return occasion(state, when, self.piece, self.target, self.situation) if self.verb in ACTIONS else ()

    def ending(self, state: Battle) -> Steps:
        index = state.setup.clauses
        heard = "acted" in index.triggers or "action" in index.durations or "always-dangerous" in index.topics
        ground = has_keywords(state.setup.scenario) or state.options.control == "carried"
        return (Complete(self),) if heard or ground else ()


class Order(Struct, frozen=True, omit_defaults=True):
    """One command, as a save can hold it."""

    manoeuvre: Manoeuvre | None = None
    march: March | None = None
    charge: Charge | None = None
    attack: Attack | None = None
    retreat: Retreat | None = None

    @classmethod
    def of(cls, command: Any) -> "Order":
        return cls(**{command.verb: command})

    @property
    def command(self) -> Action:
        command: Action = next(filter(None, astuple(self)))
        return command


class Resolve(Step, frozen=True, tag="resolve-action"):
    """Abilities have answered an action's declaration, so its order is judged again."""

    act: Act
    action: Underway
    order: Order
    allowed: bool
    speed: float
    """As it was when the order was given."""

    def run(self, state: Battle) -> Rule[Battle]:
        action = self.action
        state, goes_ahead = unless_replaced(state, "acts")
        if not state.pieces[action.piece].targetable:
            return state, ()
        planner = Planner(state, state.pieces[action.piece], action.target, self.act.inches)
        if not goes_ahead or (steps := (yield from self._steps(planner))) is None:
            yield say(rules.ACTION, "action-lost", piece=action.piece, verb=action.verb)
            return expired(state, "action", piece=action.piece), ()
        return state, (*steps, *action.ending(state))

    def _steps(self, planner: Planner) -> Asking[Steps | None]:
        # A real table cannot tell whether a move is now too long, so a slowed unit is always asked again.
        slowed = planner.speed < self.speed and self.action.verb not in ("charge", "attack")
        with suppress(Refused):
            if self.allowed or not slowed:
                return planner.plan(self.order.command, self.allowed, declared=True)
        if not (verbs := replace(self.act, verbs=(self.action.verb,)).possible(planner)):
            return None
        yield say(rules.ACTION, "order-again", piece=self.action.piece, verb=self.action.verb)
        plan = yield from ForcedAction(planner, verbs)
        return plan.steps if plan else None


class Complete(Step, frozen=True, tag="complete-action"):
    """Dangerous terrain takes its toll, an objective is taken up, and what lasted for the action ends."""

    action: Underway

    def run(self, state: Battle) -> Rule[Battle]:
        action, unit = self.action, state.pieces[self.action.piece]
        steps: Steps = ()
        if unit.present and self._in_danger(state, unit):
            yield say(rules.TERRAIN, "dangerous-terrain", piece=unit.id)
            die = yield from Sum(state, unit.side, "dangerous", 1, rule=rules.TERRAIN, piece=unit.id, sides=3)
            state = state.change_piece(unit.id, in_danger=False)
            state = yield from wounded(state, unit.id, 1 + die, rules.TERRAIN)
            steps = state.setup.ruleset.effects.after_wounds(state)
        if action.verb not in ACTIONS:
            return state, steps
        state = yield from taken_up(state, state.pieces[unit.id])
        return expired(state, "action", piece=unit.id), steps + action.announced(state, "acted")

    def _in_danger(self, state: Battle, unit: Unit) -> bool:
        if unit.in_danger:
            return True
        if self.action.verb == "attack":
            areas = felt(state, unit, "dangerous")
            return bool(areas) and state.table.ask(NearTerrain(unit.id, "dangerous", 0, areas))
        effects = effects_on(state, unit, "always-dangerous", "waive dangerous")
        return (
            self.action.verb != "pivot"
            and effects["always-dangerous"] > 0
            and not effects.waives("dangerous")
        )


class OpeningMove(Step, frozen=True, tag="opening-move"):
    """The one free move of cavalry and its like, however many rules give it."""

    piece: str

    def run(self, state: Battle) -> Outcome[Battle]:
        unit = state.pieces[self.piece]
        effects = effects_on(state, unit, *OPENINGS.values())
        own = {"manoeuvre": unit.profile.kind == "cavalry", "retreat": False}
        verbs = tuple([verb for verb, word in OPENINGS.items() if own[verb] + effects[word] > 0])
        return state, (Act(unit.id, verbs, rules.CAVALRY),) if verbs else ()


def free_action(state: Battle, piece: str, action: str | None) -> Steps:
    """`action` is one of the vocabulary's, or the name of a rule that grants some."""
    match action:
        case "surge":
            return (Act(piece, ("manoeuvre",), rules.SURGE),)
        case "redeploy":
            return (Act(piece, ("manoeuvre", "retreat"), rules.FREE_ACTION),)
        case "turn-about":
            return (Act(piece, ("pivot",), rules.RETREAT),)
        case "pursue":
            return (Act(piece, ("charge",), rules.FREE_ACTION, state.quarry),)
    return (Act(piece, (action,) if action else ACTIONS, rules.FREE_ACTION),)


def granted(state: Battle, piece: str, written: Mapping[str, Any], context: Context) -> Act:
    inches = written.get("inches") if isinstance(written.get("inches"), int) else None
    act = Act(piece, written["perform"], rules.ABILITY, None, inches, bool(written.get("must")))
    if "against" not in written:
        return act
    named = [
        _nearest(state, act) if party == "nearest" else context.party(party) for party in written["against"]
    ]
    if "nearest" in written["against"] and not state.table.measured:
        return act
    # With no such party it has itself for a quarry, and so can attack nobody.
    return replace(act, quarry=next(filter(None, named), piece))


def _nearest(state: Battle, act: Act) -> str | None:
    planner = act.planner(state, ask=False)
    orders = planner.legal_orders(planner.open_among(act.verbs))
    targets = [order.target for order in orders if isinstance(order, Attack | Charge)]
    return min(targets, key=lambda id: state.table.distance(act.piece, id) or 0.0, default=None)


def could_perform(state: Battle, written: Mapping[str, Any], unit: Unit, context: Context) -> bool:
    if not unit.targetable:
        return False
    act = granted(state, unit.id, written, context)
    return bool(act.possible(act.planner(state, ask=False)))


def is_able(state: Battle, written: Mapping[str, Any], unit: Unit, context: Context) -> bool:
    """For a clause whose branches grant an action, and are of no use without it."""
    return could_perform(state, {**written, "perform": written["able"]}, unit, context)


def perform(state: Battle, deed: Deed) -> Steps:
    if not state.pieces[deed.target].targetable:
        return ()
    return (
        Interrupt(granted(state, deed.target, {**deed.amounts, **deed.words}, deed.context), deed.ability.id),
    )


class Interrupt(Step, frozen=True, tag="interrupt"):
    """An ability's action may come amid another, whose effects and replacements it must not use."""

    act: Act
    ability: str

    def run(self, state: Battle) -> Outcome[Battle]:
        unit = state.pieces[self.act.piece]
        outer = tuple([it for it in unit.statuses if it.until == "action" and it.name != self.ability])
        state = state.change_piece(unit.id, statuses=tuple([it for it in unit.statuses if it not in outer]))
        ends = not {"shift", "pivot"}.issuperset(self.act.verbs)
        return replace(state, replaced=()), (self.act, CarryOn(unit.id, outer, state.replaced, ends))


class CarryOn(Step, frozen=True, tag="carry-on"):
    """If it `ends` an action, what was given for that goes too, though the unit may have declined it."""

    piece: str
    statuses: tuple[Status, ...]
    replaced: tuple[str, ...]
    ends: bool

    def run(self, state: Battle) -> Outcome[Battle]:
        state = expired(state, "action", piece=self.piece) if self.ends else state
        unit = state.pieces[self.piece]
        for status in self.statuses if unit.present else ():
            unit = unit.given(status)
        return replace(state.with_piece(unit), replaced=self.replaced), ()
