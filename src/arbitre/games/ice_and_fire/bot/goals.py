"""What a scenario asks of a bot: the places worth going to, and the points that objectives promise."""

from math import dist
from typing import NamedTuple

from arbitre.games.ice_and_fire.rules.objectives import (
    claimants,
    control_of,
    loose_for,
    may_control,
    quarter_of,
    strength,
)
from arbitre.games.ice_and_fire.state import BOUNTY, Battle, Unit
from arbitre.kit import Objective, Point

ON_OBJECTIVE = 1.3
_TRAY_RADIUS = 3.8
"""A tray whose centre is so far inside a quarter is wholly in it, however it is turned."""


class Goal(NamedTuple):
    at: Point
    points: float


def _numbered(state: Battle) -> list[tuple[int, Objective]]:
    return list(enumerate(state.setup.scenario.objectives, start=1))


def stakes(unit: Unit) -> int:
    """How many times over a unit's wounds count: each brings its bounty nearer."""
    return 2 if unit.has(BOUNTY) else 1


def holders(state: Battle) -> dict[int, str]:
    """The unit that covers or carries each objective, by the objective's number."""
    if state.options.control == "quarters":
        return {}
    return {number: unit.id for number, _ in _numbered(state) for unit in claimants(state, number, ask=False)}


def ground(state: Battle, side: str) -> int:
    """The lead that objectives would give if this round ended now. A carrier has its point in advance."""
    if state.round < state.options.scoring_from and state.options.control != "carried":
        return 0
    return sum(
        objective.value * (1 if control.unit.side == side else -1)
        for number, objective in _numbered(state)
        if (control := control_of(state, number, ask=False)) and control.holds
    )


def goals(state: Battle, unit: Unit, at: Point) -> list[Goal]:
    """Where a unit that stands `at` a point would do well to be, the nearest first."""
    if not may_control(state, unit, ask=False):
        return []
    if state.options.control == "quarters":
        found = _quarters(state, unit, at)
    elif unit.load:
        found = [Goal(_home(state, unit, at), state.setup.scenario.objectives[unit.load - 1].value / 2)]
    else:
        found = [it for it in _markers(state, unit) if not _left_to_a_friend(state, unit, at, it.at)]
    return sorted(found, key=lambda goal: dist(goal.at, at))


def _markers(state: Battle, unit: Unit) -> list[Goal]:
    if state.options.control == "carried":
        free = set(loose_for(state, unit, ask=False))
    else:
        held = holders(state)
        free = {number for number, _ in _numbered(state) if held.get(number, unit.id) == unit.id}
    return [
        Goal(objective.at, objective.value)
        for number, objective in _numbered(state)
        if number in free and objective.side in (None, unit.side)
    ]


def _left_to_a_friend(state: Battle, unit: Unit, at: Point, goal: Point) -> bool:
    friends = [state.pieces[id] for id in state.troops(unit.side) if id != unit.id]
    poses = [state.table.pose(it.id) for it in friends if not it.load and may_control(state, it, ask=False)]
    return any(pose and dist(pose[0], goal) < dist(at, goal) - 3 for pose in poses)


def _home(state: Battle, unit: Unit, at: Point) -> Point:
    """A carrier falls back on its own zone."""
    zone = state.setup.forces[unit.side].zone or [at]
    return sum(x for x, _ in zone) / len(zone), sum(y for _, y in zone) / len(zone)


def _quarters(state: Battle, unit: Unit, at: Point) -> list[Goal]:
    """The nearest spot of each quarter in which its ranks would tip the balance."""
    found = []
    for number, objective in _numbered(state):
        others = [it for it in claimants(state, number, ask=False) if it.id != unit.id]
        lead = sum(strength(state, it) * (1 if it.side == unit.side else -1) for it in others)
        if lead <= 0 <= lead + strength(state, unit):
            (left, low), _, (right, high), _ = quarter_of(state, number)
            spot = _between(at[0], left, right), _between(at[1], low, high)
            found.append(Goal(spot, objective.value))
    return found


def _between(value: float, low: float, high: float) -> float:
    margin = _TRAY_RADIUS + ON_OBJECTIVE
    return min(max(value, low + margin), high - margin)
