"""Where a bot moves a unit: onto objectives, round flanks, and to where it will charge first."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from math import atan2, cos, degrees, dist, hypot, radians, sin
from typing import NamedTuple, cast

from msgspec.structs import replace

from arbitre.games.ice_and_fire.bot.evaluation import blow
from arbitre.games.ice_and_fire.bot.goals import ON_OBJECTIVE, goals
from arbitre.games.ice_and_fire.commands import Action, Manoeuvre, March, Pivot, Shift
from arbitre.games.ice_and_fire.rules.moving.movement import along, heading_to
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Candidate, Command, Point, Refused
from arbitre.kit.trays import TrayMove

_TRAY = 5.0
"""About the distance between the centres of two trays in contact."""
_KEPT = 3


class Foe(NamedTuple):
    unit: Unit
    at: Point
    facing: float
    free: bool


def foes_of(state: Battle, unit: Unit) -> list[Foe]:
    return [
        Foe(state.pieces[id], *pose, not state.engagers(state.pieces[id]))
        for id in state.foes(unit)
        if (pose := state.table.pose(id))
    ]


def arc_towards(at: Point, facing: float, other: Point) -> str:
    off = abs((degrees(atan2(other[0] - at[0], other[1] - at[1])) - facing + 180) % 360 - 180)
    return "front" if off <= 48 else "flank" if off <= 135 else "rear"


def arrival(unit: Unit, gap: float, free_move: bool = True) -> float:
    """The chance that a charge covers a gap."""
    if not unit.profile.can_charge:
        return 0.0
    speed = unit.profile.speed * (2 if free_move and unit.profile.kind == "cavalry" else 1)
    return min(max((speed + 6.5 - gap) / 6, 0.0), 1.0)


def _charge_or_shot(state: Battle, attacker: str, target: str, arc: str, bow: str = "") -> float:
    unit = state.pieces[attacker]
    return blow(state, unit, state.pieces[target], arc, not bow, unit.profile.arms.get(bow))


class Surroundings:
    """The table as one unit sees it. `eagerness` is how soon it will act again: 1 is at once."""

    def __init__(self, planner: Planner, at: Point, facing: float, eagerness: float) -> None:
        state, unit = planner.state, planner.unit
        self.planner, self.unit, self.at, self.facing, self.eagerness = planner, unit, at, facing, eagerness
        self.foes = sorted(foes_of(state, unit), key=lambda foe: dist(foe.at, at))[:4]
        self._blow = cache(partial(_charge_or_shot, state))
        self.goals = goals(state, unit, at)

    def worth(self, at: Point, facing: float) -> float:
        unit, best, danger, nearest = self.unit, 0.0, 0.0, 99.0
        any_way = not self.planner.state.chargers_look_first
        for foe in self.foes:
            gap = hypot(foe.at[0] - at[0], foe.at[1] - at[1]) - _TRAY
            nearest = min(nearest, gap)
            if gap > 18:
                continue
            own_arc, their_arc = arc_towards(at, facing, foe.at), arc_towards(foe.at, foe.facing, at)
            if (any_way or own_arc == "front") and (chance := arrival(unit, gap, self.eagerness < 1)):
                best = max(best, chance * self._blow(unit.id, foe.unit.id, their_arc))
            for bow in unit.profile.bows if own_arc == "front" else ():
                if gap <= (bow.range or 0.0):
                    best = max(best, 1.3 * self._blow(unit.id, foe.unit.id, their_arc, bow.id))
            if foe.free and (any_way or their_arc == "front" or foe.unit.profile.kind == "cavalry"):
                danger = max(danger, arrival(foe.unit, gap) * self._blow(foe.unit.id, unit.id, own_arc))
        return self.eagerness * best - 0.35 * danger + self._pull(at, nearest)

    def _pull(self, at: Point, nearest_foe: float) -> float:
        keeps_back = max((bow.range or 0.0 for bow in self.unit.profile.bows), default=4.0) - 2
        pull = -0.03 * max(nearest_foe - keeps_back, 0.0)
        if self.goals:
            away, points = dist(at, self.goals[0][0]), self.goals[0][1]
            return pull / 3 + points * (0.5 if away <= ON_OBJECTIVE else -0.05 * away)
        return pull

    def _destinations(self) -> Iterator[Point]:
        yield from (at for at, _ in self.goals[:1])
        for foe in self.foes[:2]:
            yield foe.at
            across = radians(foe.facing + 90)
            wings = [(foe.at[0] + by * sin(across), foe.at[1] + by * cos(across)) for by in (-8.5, 8.5)]
            yield min(wings, key=lambda wing: dist(wing, self.at))

    def moves(self, verbs: Sequence[str]) -> list[Candidate]:
        """Its best few, each with what it gains on standing still."""
        planner, speed = self.planner, self.planner.speed
        orders: dict[Command, float] = dict(self._adjustments(verbs))
        lengths = {speed * 2, speed * 1.4} if "march" in verbs else set()
        for goal in self._destinations():
            first = heading_to(self.at, goal)
            away = dist(self.at, goal)
            if "manoeuvre" in verbs and (move := planner.farthest(first, away, planner.manoeuvre_limit)):
                last = self._facing(move)
                orders[Manoeuvre(first, move.distance, last)] = self.worth(move.at or self.at, last)
            turns = "march" in verbs and planner.effects.waives("straight-march")
            if turns and (move := planner.farthest(first, away, 2 * speed)):
                last = self._facing(move)
                orders[March(move.distance, first, last)] = self.worth(move.at or self.at, last)
        if "march" in verbs and self.goals:
            lengths.add(min(max(along((self.at, self.facing), self.goals[0][0]), 0.0), 2 * speed))
        for length in sorted(lengths):
            if move := planner.farthest(None, length, 2 * speed):
                last = self._facing(move)
                orders[March(move.distance, None, last)] = self.worth(move.at or self.at, last)
        if "manoeuvre" in verbs and self.foes:
            about = heading_to(self.at, self.foes[0].at)
            orders[Manoeuvre(about)] = self.worth(self.at, about) - 0.01
        still = self.worth(self.at, self.facing)
        return self._legal(sorted(orders.items(), key=lambda order: -order[1]), still)

    def _adjustments(self, verbs: Sequence[str]) -> Iterator[tuple[Command, float]]:
        if "pivot" in verbs and self.foes:
            about = heading_to(self.at, self.foes[0].at)
            yield Pivot(about), self.worth(self.at, about) + 0.01
        if "shift" in verbs:
            places = [self.planner.towards(goal, self.planner.shift_limit) for goal in self._destinations()]
            for order in (*map(Shift, places), *self.planner.orders(["shift"])):
                yield order, self.worth(cast(Shift, order).to or self.at, self.facing)

    def _legal(self, orders: list[tuple[Command, float]], still: float) -> list[Candidate]:
        """Where there is no room for the last pivot, the move may do without it."""
        kept: list[Candidate] = []
        for order, worth in orders:
            last = "last" if isinstance(order, Manoeuvre) else "facing"
            plain = order if isinstance(order, Shift | Pivot) else replace(order, **{last: None})
            for attempt, loss in ((order, 0.0), (plain, 0.05)):
                with suppress(Refused):
                    self.planner.plan(cast(Action, attempt))
                    kept.append(Candidate(attempt, worth - still - loss))
                    break
            if len(kept) == _KEPT:
                break
        return kept

    def _facing(self, move: TrayMove) -> float:
        """Towards the nearest enemy if it is near, else towards where the unit is going."""
        at = move.at or self.at
        foe = min((foe.at for foe in self.foes), key=lambda foe: dist(foe, at), default=at)
        bound = self.goals and dist(foe, at) > 16 and dist(self.goals[0][0], at) > ON_OBJECTIVE
        return heading_to(at, self.goals[0][0] if bound else foe)
