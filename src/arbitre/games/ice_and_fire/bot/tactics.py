"""The commands that are worth a bot's thought, each with what its dice should bring."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import ceil, dist
from typing import Any, cast

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.bot.evaluation import (
    blow,
    harm,
    holders,
    panic_odds,
    wound_worth,
)
from arbitre.games.ice_and_fire.bot.manoeuvres import Surroundings, arc_towards, arrival, foes_of
from arbitre.games.ice_and_fire.commands import Attack, Charge, Claim, Discard, Retreat, Spend
from arbitre.games.ice_and_fire.rules.activation import UnitChoice
from arbitre.games.ice_and_fire.rules.board import ZoneChoice
from arbitre.games.ice_and_fire.rules.moving.charge import DeclareCharge
from arbitre.games.ice_and_fire.rules.moving.choices import ActionChoice, ForcedAction
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.rules.round import DiscardWindow
from arbitre.games.ice_and_fire.rules.tokens import TokenWindow
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Activate, Candidate, Pass, Refused, Request
from arbitre.kit.trays import Arc

_KEPT = 3


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case ForcedAction():
            orders = [it for it in _actions(request) if it.command != request.decline]
            return [it for it in orders if any(request.legal_among([it.command]))] or [
                Candidate(request.default())
            ]
        case ActionChoice():
            return _actions(request)
        case UnitChoice():
            return _best(_activations(request))
        case ZoneChoice():
            return _best(_claims(request.state, request.seat))
        case TokenWindow():
            worth_it = request.token == "panicked" or request.successes >= 2
            return [Candidate(Spend(request.token) if worth_it else Pass())]
        case DiscardWindow():
            side = request.state.sides[request.seat]
            stale = len(side.hand) >= request.state.setup.options.hand and side.deck
            return [Candidate(Discard(side.hand[0]) if stale else Pass())]
        case Request(kind="bring-on"):
            return [Candidate(list(request.legal())[-1])]
        case Request(kind="deploy" | "hold-back" | "reroll-charge"):
            return [Candidate(request.default())]
    return map(Candidate, request.legal())


def _best(found: Iterable[Candidate]) -> list[Candidate]:
    return sorted(found, key=lambda candidate: -candidate.prospect)[:_KEPT]


def _arc(state: Battle, attacker: str, target: str) -> str:
    return state.table.known(Arc(attacker, target)) or "front"


def _activations(choice: UnitChoice) -> Iterator[Candidate]:
    """Those with most to gain go first, and those that only move wait to see what the enemy does."""
    state = cast(Battle, choice.state)
    units = [state.pieces[id] for id in choice.waiting]
    foes = foes_of(state, units[0])
    courtier = next((unit for unit in units if not unit.fights), None)
    if courtier:
        urge = max((claim.prospect for claim in _claims(state, choice.seat)), default=0.0)
        yield Candidate(Activate(courtier.id), 0.9 * urge)
    for unit in units:
        if unit.fights:
            urge, pose = _best_attack(state, unit), state.table.pose(unit.id)
            for foe in foes if pose and not urge else ():
                assert pose
                faces_it = not state.chargers_look_first or arc_towards(*pose, foe.at) == "front"
                if faces_it and (chance := arrival(unit, dist(pose[0], foe.at) - 5)):
                    arc = arc_towards(foe.at, foe.facing, pose[0])
                    urge = max(urge, chance * blow(unit, foe.unit, arc, charge=True))
            yield Candidate(Activate(unit.id), urge)


def _best_attack(state: Battle, unit: Unit) -> float:
    if engagers := state.engagers(unit):
        return max(blow(unit, state.pieces[foe], _arc(state, unit.id, foe)) for foe in engagers)
    pose, best = state.table.pose(unit.id), 0.0
    for bow in unit.profile.bows:
        for foe in state.foes(unit):
            theirs = state.table.pose(foe)
            in_range = (state.table.distance(unit.id, foe) or 0.0) <= (bow.range or 0.0)
            if in_range and not (pose and theirs and arc_towards(*pose, theirs[0]) != "front"):
                best = max(best, blow(unit, state.pieces[foe], "front", weapon=bow))
    return best


def _claims(state: Battle, side: str) -> Iterator[Candidate]:
    """The best target for each empty zone."""
    own, theirs = ([state.pieces[id] for id in state.troops(of)] for of in (side, state.opponent(side)))
    worths: dict[str, tuple[list[Unit], Callable[[Unit], float]]] = {
        "crown": (theirs, lambda unit: panic_odds(unit.profile.morale, -1) * harm(unit, 3)),
        "wealth": (own, lambda unit: 0.3 * min(unit.wounds, 3) * wound_worth(unit)),
        "tactics": (theirs, lambda unit: 0.1 + 0.08 * bool(state.engagers(unit)) - 0.03 * len(unit.statuses)),
        "combat": (own, lambda unit: _best_attack(state, unit)),
        "manoeuvre": (own, lambda unit: 0.0 if state.engagers(unit) else _distance_to_go(state, unit)),
    }
    for zone in state.empty_zones:
        units, worth = worths[zone]
        prospect, id = max(((worth(unit), unit.id) for unit in units), default=(0.0, None))
        yield Candidate(Claim(zone, id if prospect > 0 else None), prospect)


def _distance_to_go(state: Battle, unit: Unit) -> float:
    pose = state.table.pose(unit.id)
    away = min((dist(pose[0], goal.at) for goal in state.setup.scenario.objectives if pose), default=9.0)
    return 0.0 if away < 1.5 else 0.3 - 0.01 * away


def _actions(choice: ActionChoice) -> Iterator[Candidate]:
    planner, verbs = choice.planner, choice.verbs
    yield Candidate(choice.decline)
    if "attack" in verbs:
        yield from _best(_melees(planner) if planner.engagers else _shots(planner))
    if "charge" in verbs:
        yield from _best(_charges(planner))
    if "retreat" in verbs:
        yield from _retreats(planner)
    if moves := [verb for verb in verbs if verb in ("manoeuvre", "march", "shift", "pivot")]:
        if pose := planner.state.table.pose(planner.unit.id):
            yield from Surroundings(planner, *pose, 1.0 if choice.rule == rules.CAVALRY else 0.45).moves(
                verbs
            )
        else:
            yield from (Candidate(order, 0.01) for order in planner.orders(moves[:1]))


def _melees(planner: Planner) -> Iterator[Candidate]:
    state, unit = planner.state, planner.unit
    for foe in planner.within_reach("attack"):
        for weapon in unit.profile.arms.values():
            if weapon.range is None:
                worth = blow(unit, state.pieces[foe], _arc(state, unit.id, foe), weapon=weapon)
                named = None if weapon.id == "melee" else weapon.id
                yield Candidate(Attack(foe, None, named), worth)
                if _arc(state, foe, unit.id) != "front":
                    yield Candidate(Attack(foe, (), named), worth + 0.1)


def _shots(planner: Planner) -> Iterator[Candidate]:
    state, unit = planner.state, planner.unit
    for bow in unit.profile.bows:
        for foe in planner.foes:
            if (state.table.distance(unit.id, foe) or 0.0) <= planner.range_of(bow):
                order, target = Attack(foe, None, bow.id if unit.profile.weapons else None), state.pieces[foe]
                friends = [state.pieces[id] for id in state.engagers(target)]
                risk = sum(panic_odds(friend.profile.morale, 0) * harm(friend, 3) for friend in friends)
                with suppress(Refused):
                    planner.plan(order)
                    yield Candidate(order, blow(unit, target, _arc(state, unit.id, foe), weapon=bow) - risk)


def _charges(planner: Planner) -> Iterator[Candidate]:
    state, unit, speed = planner.state, planner.unit, planner.speed + planner.effects["charge"]
    near = [foe for foe in planner.foes if (state.table.distance(unit.id, foe) or 0.0) <= speed + 5]
    held = holders(state).values() if near else ()
    for foe in near:
        with suppress(Refused):
            charge = cast(DeclareCharge, planner.plan(Charge(foe))[0])
            target, need = state.pieces[foe], max(1, ceil((charge.run_needed or speed + 3) - speed - 0.01))
            chance = (BEST_DIE + 1 - need) / BEST_DIE
            gain = blow(unit, target, _arc(state, unit.id, foe), charge=True) + 0.15
            gain += 0.5 * (foe in held and unit.ranks >= target.ranks) - 0.9 * (unit.id in held)
            # A unit that is already in a fight has other blows to answer.
            gain -= blow(target, unit, "front") * (0.15 if state.engagers(target) else 0.4)
            failure = panic_odds(unit.profile.morale, 0) * harm(unit, 3) + 0.1 + 0.9 * (unit.id in held)
            yield Candidate(Charge(foe, charge.approach.facing), chance * gain - (1 - chance) * failure)


def _retreats(planner: Planner) -> Iterator[Candidate]:
    state, unit = planner.state, planner.unit
    danger = sum(blow(state.pieces[foe], unit, _arc(state, foe, unit.id)) for foe in planner.engagers)
    risk = 0.0 if state.retreats_by_die else panic_odds(unit.profile.morale, 0) * harm(unit, 3)
    yield Candidate(Retreat(), 0.35 * danger - risk - 0.1)
