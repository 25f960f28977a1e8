"""A bot's moves: to its objective, at its quarry or round its flank, and out of harm's way."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from arbitre.games.ice_and_fire.bot.evaluation import DANGEROUS_WOUNDS
from arbitre.games.ice_and_fire.bot.places import Places
from arbitre.games.ice_and_fire.commands import Action, Manoeuvre, March, Pivot, Retreat, Shift
from arbitre.games.ice_and_fire.rules.moving.ground import felt
from arbitre.games.ice_and_fire.rules.moving.movement import HEADINGS, Mover, heading_to
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.terrain import MovesThrough
from arbitre.kit import Candidate, Point
from arbitre.kit.trays import Body, TrayMove

_THOROUGH = 5
"""The moves that the search bot is offered."""
_LEAST_MOVE = 0.25
_LEAST_TURN = 5.0
_EFFORT = 0.01
"""What a move must gain on standing still."""
_MARCHES = (2.0, 1.6, 1.25)
"""In times a unit's speed."""
_HELD_UP = 1.5
"""A move that stops so many inches short has met something."""
_SWERVES = (-40, 40, -80, 80)
"""In degrees, to get past what bars its way."""
_BUSY = 6.0
"""An engaged enemy is faced as if it were so many inches farther."""
_DIFFERENT = 2.5
"""In inches, between the ends of two moves that are both worth offering."""


class Move(NamedTuple):
    verb: str
    first: float | None
    """Its facing as it sets off, if it pivots."""
    straight: TrayMove
    way: str = "forwards"

    def order(self, last: float | None) -> Action:
        distance = self.straight.distance
        match self.verb:
            case "manoeuvre":
                return Manoeuvre(self.first, distance, last) if distance else Manoeuvre(last)
            case "march":
                return March(distance, self.first, last)
            case "retreat":
                return Retreat(distance, self.way, last)
            case "shift":
                return Shift(self.straight.at)
        return Pivot(last)


class Moves:
    """One unit's. Those that are `thorough` include some that are seldom best."""

    def __init__(self, mover: Mover, places: Places, thorough: bool = False) -> None:
        self._mover, self._places, self._thorough = mover, places, thorough
        self._body = places.own.body
        self._at = (self._body.x, self._body.y)
        self._dangerous = felt(mover.state, mover.unit, "dangerous")

    def among(self, verbs: Sequence[str], planner: Planner) -> list[Candidate]:
        return self._best(self._moves(verbs, planner), _THOROUGH if self._thorough else 1)

    def retreats(self, most: float) -> list[Candidate]:
        straights = {way: self._mover.farthest(None, most, most, HEADINGS[way]) for way in self._mover.ways()}
        return self._best([Move("retreat", None, it, way) for way, it in straights.items() if it], 1)

    def _best(self, moves: Iterable[Move], count: int) -> list[Candidate]:
        """Legal ones that end well apart, each with what it gains on standing still."""
        places = self._places
        ends = [
            (round(places.worth(end) - self._toll(move), 6), move, end)
            for move in moves
            for end in self._ends(move)
        ]
        found: list[Candidate] = []
        kept: list[Body] = []
        while ends and len(found) < count:
            ends.remove(chosen := max(ends, key=lambda it: it[0]))
            worth, move, end = chosen
            last = None if end.facing == move.straight.facing else end.facing
            if any(dist((end.x, end.y), (it.x, it.y)) < _DIFFERENT for it in kept):
                continue
            if last is None or self._has_room(move, last):
                found.append(Candidate(move.order(last), worth - places.here - _EFFORT, tried=False))
                kept.append(end)
            elif move.straight.distance:
                unturned = end.at(end.x, end.y, move.straight.facing)
                ends.append((round(places.worth(unturned) - self._toll(move), 6), move, unturned))
        return found

    def _has_room(self, move: Move, last: float | None) -> bool:
        distance = move.straight.distance or 0.0
        end = self._mover.pivoting_tray.go(move.first, distance, HEADINGS[move.way], last)
        return isinstance(end, TrayMove)

    def _toll(self, move: Move) -> float:
        if not self._dangerous:
            return 0.0
        through = MovesThrough(move.straight, move.way == "forwards", "dangerous", self._dangerous)
        return DANGEROUS_WOUNDS * self._places.own.wound if self._mover.state.table.known(through) else 0.0

    def _moves(self, verbs: Sequence[str], planner: Planner) -> Iterator[Move]:
        body = self._body
        if "manoeuvre" in verbs or "pivot" in verbs:
            yield Move("manoeuvre" if "manoeuvre" in verbs else "pivot", None, TrayMove.to(body, 0.0))
        destinations, march = list(self._destinations()), 2 * planner.speed
        limits = {"manoeuvre": planner.manoeuvre_limit} if "manoeuvre" in verbs else {}
        if "march" in verbs and planner.effects.waives("straight-march"):
            limits["march"] = march
        for number, (to, share) in enumerate(destinations):
            heading, away = heading_to(self._at, to), dist(self._at, to)
            for verb, most in limits.items():
                wish = min(away, share * most)
                yield from (moves := list(self._straight(verb, heading, wish, most)))
                if number == 0 and not (moves and (moves[0].straight.distance or 0.0) > wish - _HELD_UP):
                    for first in self._swerves(heading):
                        yield from self._straight(verb, first, wish, most)
            if "shift" in verbs:
                most, turn = planner.shift_limit, heading - body.facing
                yield from self._straight("shift", None, min(away, most - 0.02), most, turn)
        if "march" in verbs and destinations:
            lengths = [times * planner.speed for times in _MARCHES]
            lengths += [min(body.ahead_of(*goal.at), march) for goal in self._places.goals]
            for length in dict.fromkeys(lengths):
                yield from self._straight("march", None, length, march)

    def _swerves(self, heading: float) -> Iterator[float | None]:
        """Other facings in which to set off. By the table's edge, it has room only for those square to it."""
        yield None
        yield from (round((heading + swerve) % 360, 1) for swerve in _SWERVES)
        (width, depth), (x, y) = self._places.survey.size, self._at
        if min(x, y, width - x, depth - y) < self._body.reach:
            yield from ((heading // 90 + turns) * 90.0 % 360 for turns in (0, 1))

    def _straight(
        self, verb: str, first: float | None, wish: float, most: float, heading: float = 0.0
    ) -> Iterator[Move]:
        straight = self._mover.farthest(first, round(wish, 2), most, heading) if wish > _LEAST_MOVE else None
        if straight and (straight.distance or 0.0) > _LEAST_MOVE:
            move = Move(verb, first, straight)
            if first is None or self._has_room(move, None):
                yield move

    def _destinations(self) -> Iterator[tuple[Point, float]]:
        """Each with the share of a full move to make toward it."""
        places, body = self._places, self._body
        ahead = [goal for goal in places.goals if goal.away(body)]
        for goal in ahead:
            yield self._way_to(self._at, goal.at), 1.0
        settled = len(ahead) < len(places.goals) and not any(goal.quarter for goal in places.goals)
        if settled and not (self._thorough or places.acts_next):
            return
        if mark := places.pursuit.mark:
            yield from ((self._way_to(self._at, mark), share) for share in (1.0, 0.5))
        for foe in places.foes[: 2 if self._thorough else 1]:
            points = (foe.body.x, foe.body.y), places.pursuit.wing(foe)
            yield from ((self._way_to(self._at, it), 1.0) for it in points if it != mark)
        worst = max(places.foes, key=lambda foe: round(places.threat(foe, body), 6), default=None)
        if worst and places.threat(worst, body):
            behind = 3 * body.x - 2 * worst.body.x, 3 * body.y - 2 * worst.body.y
            yield from ((behind, 1.0), (behind, 0.5))

    def _way_to(self, start: Point, goal: Point) -> Point:
        """The next point to head for, on the way round terrain."""
        bends = self._places.survey.ways(self._places.own).path(start, goal)
        if len(bends) == 1:
            return goal
        # Bends lie close together round a corner, so a tray goes on past the first.
        x, y = next(bend for bend in bends if bend is bends[-1] or dist(bend, start) > 1)
        return 9 * x - 8 * start[0], 9 * y - 8 * start[1]

    def _ends(self, move: Move) -> Iterator[Body]:
        """Facing where it is bound, or the nearest enemy that could strike it."""
        places, at = self._places, move.straight.at or self._at
        end = self._body.at(*at, move.straight.facing)
        if move.verb == "shift":
            yield end
            return
        bound = next((goal.at for goal in places.goals if goal.away(end)), None)
        bound = bound if places.goals else places.pursuit.mark
        points = [self._way_to(at, bound)] if bound else []
        near = [
            foe for foe in places.foes if end.gap(foe.body) < max(foe.traits.reach, places.own.traits.reach)
        ]
        if near or not bound:
            foes = near or places.survey.foes_of(places.own)
            foe = min(foes, key=lambda foe: end.gap(foe.body) + _BUSY * bool(foe.engagers), default=None)
            points.insert(0, (foe.body.x, foe.body.y) if foe else end.point(0.0, 1.0))
        for point in dict.fromkeys(points):
            facing = heading_to(at, point)
            if abs((facing - end.facing + 180) % 360 - 180) > _LEAST_TURN:
                yield end.at(*at, facing)
            elif move.straight.distance:
                yield end
