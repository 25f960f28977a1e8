"""A unit's sensible actions, each with what it should bring."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import cast

from arbitre.games.ice_and_fire.bot.evaluation import attack_by, blow, harm, scare
from arbitre.games.ice_and_fire.bot.forecast import attack_wounds, charge_chances
from arbitre.games.ice_and_fire.bot.goals import holders
from arbitre.games.ice_and_fire.bot.manoeuvres import Surroundings, arc_towards
from arbitre.games.ice_and_fire.commands import Attack, Charge, Retreat
from arbitre.games.ice_and_fire.rules.moving.charge import DeclareCharge
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Candidate, Refused
from arbitre.kit.trays import Arc

_KEPT = 3


def best(found: Iterable[Candidate]) -> list[Candidate]:
    return sorted(found, key=lambda candidate: -candidate.prospect)[:_KEPT]


def known_arc(state: Battle, attacker: str, target: str) -> str:
    return state.table.known(Arc(attacker, target)) or "front"


def best_attack(state: Battle, unit: Unit) -> float:
    if engagers := state.engagers(unit):
        return max(blow(state, unit, state.pieces[foe], known_arc(state, unit.id, foe)) for foe in engagers)
    pose, best = state.table.pose(unit.id), 0.0
    for bow in unit.profile.bows:
        for foe in state.foes(unit):
            theirs = state.table.pose(foe)
            in_range = (state.table.distance(unit.id, foe) or 0.0) <= (bow.range or 0.0)
            if in_range and not (pose and theirs and arc_towards(*pose, theirs[0]) != "front"):
                best = max(best, blow(state, unit, state.pieces[foe], "front", weapon=bow))
    return best


def orders(planner: Planner, verbs: Sequence[str], acts_next: bool = False) -> Iterator[Candidate]:
    """One that `acts_next` has its own action straight after."""
    if "attack" in verbs:
        yield from best(_melees(planner) if planner.engagers else _shots(planner))
    if "charge" in verbs:
        yield from best(_charges(planner))
    if "retreat" in verbs:
        yield from _retreats(planner)
    if moves := [verb for verb in verbs if verb in ("manoeuvre", "march", "shift", "pivot")]:
        if pose := planner.state.table.pose(planner.unit.id):
            yield from Surroundings(planner, *pose, 1.0 if acts_next else 0.45).moves(verbs)
        else:
            yield from (Candidate(order, 0.01) for order in planner.orders(moves[:1]))


def _melees(planner: Planner) -> Iterator[Candidate]:
    state, unit = planner.state, planner.unit
    for foe in planner.within_reach("attack"):
        for weapon in unit.profile.arms.values():
            if weapon.range is None:
                worth = blow(state, unit, state.pieces[foe], known_arc(state, unit.id, foe), weapon=weapon)
                named = None if weapon.id == "melee" else weapon.id
                yield Candidate(Attack(foe, None, named), worth)
                if known_arc(state, foe, unit.id) != "front":
                    yield Candidate(Attack(foe, (), named), worth + 0.1)


def _shots(planner: Planner) -> Iterator[Candidate]:
    state, unit = planner.state, planner.unit
    for bow in unit.profile.bows:
        for foe in planner.within_reach("attack"):
            if (state.table.distance(unit.id, foe) or 0.0) <= planner.range_of(bow):
                order, target = Attack(foe, None, bow.id if unit.profile.weapons else None), state.pieces[foe]
                friends = [state.pieces[id] for id in state.engagers(target)]
                risk = sum(scare(state, friend) for friend in friends)
                with suppress(Refused):
                    planner.plan(order)
                    yield Candidate(
                        order, blow(state, unit, target, known_arc(state, unit.id, foe), weapon=bow) - risk
                    )


def _charges(planner: Planner) -> Iterator[Candidate]:
    state, unit, speed = planner.state, planner.unit, planner.speed + planner.effects["charge"]
    near = [
        foe
        for foe in planner.within_reach("charge")
        if (state.table.distance(unit.id, foe) or 0.0) <= speed + 5
    ]
    held = holders(state).values() if near else ()
    leaves_it = unit.id in held and not unit.load
    for foe in near:
        with suppress(Refused):
            charge = cast(DeclareCharge, planner.plan(Charge(foe))[0])
            target = state.pieces[foe]
            attack = attack_by(unit, target, known_arc(state, unit.id, foe), charge=True)
            chance, _ = charge_chances(state, attack, charge.run_needed or speed + 3)
            gain = harm(target, attack_wounds(state, attack, 1.0)) + 0.15
            gain += 0.5 * (foe in held and unit.ranks >= target.ranks) - 0.9 * leaves_it
            # A unit that is already in a fight has other blows to answer.
            gain -= blow(state, target, unit, "front") * (0.15 if state.engagers(target) else 0.4)
            failure = scare(state, unit) + 0.1 + 0.9 * leaves_it
            yield Candidate(Charge(foe, charge.approach.facing), chance * gain - (1 - chance) * failure)


def _retreats(planner: Planner) -> Iterator[Candidate]:
    state, unit = planner.state, planner.unit
    danger = sum(
        blow(state, state.pieces[foe], unit, known_arc(state, foe, unit.id)) for foe in planner.engagers
    )
    risk = 0.0 if state.retreats_by_die else scare(state, unit)
    yield Candidate(Retreat(), 0.35 * danger - risk - 0.1)
