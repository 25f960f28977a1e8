"""Which formation a bot moves next, and the places that it considers."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import dist, hypot

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.places import Places
from arbitre.games.war_of_the_ring.bot.stakes import Stakes
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.choices import MoveChoice
from arbitre.games.war_of_the_ring.rules.combat.charging import BEST
from arbitre.games.war_of_the_ring.state import Formation
from arbitre.kit import Candidate, End, Obstruction, Point
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove, bearing, moved, travel

_WORTH_A_MOVE = 0.3
_LEAST_MOVE = 0.5
_MOST_TRIES = 14
_APART = 2.5
"""The inches between places that are really different."""
_ALTERNATIVES = 5
_MARGIN = 0.05
_FAST = 9.0
_FILES = 3
"""A broader line cannot turn, and blocks its friends."""


def moves(choice: MoveChoice, tactics: Tactics) -> list[Candidate]:
    """The best move of the first formation that has a reason to make one."""
    for manoeuvre in _in_turn(choice, tactics):
        if best := manoeuvre.best():
            return [best]
    return []


def other_moves(choice: MoveChoice, tactics: Tactics) -> Iterator[Candidate]:
    """That formation's other places and holding back, or else the places of those that would stay."""
    staying = []
    for manoeuvre in _in_turn(choice, tactics):
        if manoeuvre.best():
            yield from manoeuvre.spread(_ALTERNATIVES)
            yield Candidate(
                End(), -tactics.drive * manoeuvre.places.own.stake * (len(choice.ready()) - 1), tried=False
            )
            return
        staying.append(manoeuvre)
    for manoeuvre in staying:
        yield from manoeuvre.spread(1 + _ALTERNATIVES // len(staying))


def moves_first(choice: MoveChoice, formation: Formation) -> bool:
    """Whether the enemy has yet to move: a move out of turn that is its first is a heroic one."""
    return choice.seat == choice.state.initiative or bool(choice.piece and "move" not in formation.deeds)


def _in_turn(choice: MoveChoice, tactics: Tactics) -> Iterator["Manoeuvre"]:
    """Those in front go first, which makes room. Those that seem to have been passed over come last."""
    state, table = choice.state, choice.state.table
    if not isinstance(table, MeasuredFormations):
        return
    foes, stakes = [table.body(id) for id in state.foes(choice.seat)], Stakes(state)

    own = state.formations(choice.seat)
    gaps = {it.id: min(map(table.body(it.id).gap, foes), default=0.0) for it in own}
    reached = max([gaps[it.id] + (it.moved or 0.0) / 2 for it in own if it.activations], default=0.0)
    for formation in sorted(choice.ready(), key=lambda it: (gaps[it.id] < reached, gaps[it.id])):
        yield Manoeuvre(Places(stakes, tactics, formation, moves_first(choice, formation)))


class Manoeuvre:
    """One formation's move."""

    def __init__(self, places: Places) -> None:
        self.places, self.table, self.body = places, places.table, places.body
        self.most = places.arms.move
        places.choose_quarry()
        self.here = places.promise(self.body, self.table)
        self._broad = self._broad_front()

    def best(self) -> Candidate | None:
        """None if it had better stay."""
        found, least = None, _WORTH_A_MOVE
        for hope, end, move in self._legal():
            if hope <= least:
                break
            if (gain := self._gain(end, self.table.after(move))) > least:
                found, least = self._candidate(end, gain), gain
            if gain >= hope - _WORTH_A_MOVE:
                break
        return found

    def spread(self, most: int) -> Iterator[Candidate]:
        """Places well apart, however little they promise."""
        taken = [self.body]
        for _, end, move in self._legal(3 * _MOST_TRIES):
            if all(travel(end, other) > _APART for other in taken):
                taken.append(end)
                yield self._candidate(end, self._gain(end, self.table.after(move)))
                if len(taken) > most:
                    return

    def _candidate(self, end: Body, gain: float) -> Candidate:
        frontage = self._broad.frontage if self._broad and end.width != self.body.width else None
        return Candidate(commands.Move(end.id, (end.x, end.y), end.facing, frontage), gain, tried=False)

    def _gain(self, end: Body, table: MeasuredFormations | None = None) -> float:
        places = self.places
        breadth = places.tactics.breadth * places.own.stake * (end.width / self.body.width - 1)
        return round(places.promise(end, table) + breadth - self.here, 6)

    def _legal(self, tries: int = _MOST_TRIES) -> Iterator[tuple[float, Body, TrayMove]]:
        """The most hopeful first. A place that it cannot get to gives way to one on the way there."""
        waiting: list[tuple[float, int, Body]] = []
        numbers, places, seen = count(), self.places, set[tuple[float, ...]]()

        def consider(end: Body) -> None:
            key = round(end.x), round(end.y), round(end.facing / 10), end.width
            if key not in seen and travel(self.body, end) > _LEAST_MOVE:
                seen.add(key)
                heappush(waiting, (-self._gain(end), next(numbers), end))

        for end in self._ends():
            consider(end)
        while waiting and (tries := tries - 1) >= 0:
            loss, _, end = heappop(waiting)
            wish = TrayMove(end.id, (end.x, end.y), end.facing, size=(end.width, end.depth))
            move = self.table.march(wish, self.most, places.foes, places.footing)
            if not isinstance(move, Obstruction):
                yield -loss, end, move
            elif end.width == self.body.width:
                share = 0.5 if move.reason == "slowed" else 0.6
                longest = self.most if move.reason == "slowed" else travel(self.body, end)
                consider(self.table.towards(end.id, (end.x, end.y), end.facing, share * longest))

    def _ends(self) -> Iterator[Body]:
        body, places = self.body, self.places
        near = places.near
        watched = places.quarry or next(iter(places.matchups), None)
        watch = (watched.tray.x, watched.tray.y) if watched else body.point(0, 100)
        goals = places.objectives.goals(places.formation, body, self.most)[: 1 if places.rounds > 1 else 2]
        for goal in goals:
            yield from self._making_for(goal, watch, swerving=not near)
            if not places.rounds:
                yield from self._beside(goal)
        yield from self._making_for(watch, watch, swerving=False)
        if watched and places.sidestep(body, watched.tray) > 0:
            for heading in (45, -45, 90, -90):
                aside = moved(body, self.most, heading)
                yield self._towards((aside.x, aside.y), None)
        yield self._towards((body.x, body.y), watch)
        for most in {most - _MARGIN for _, _, most in places.arms.weapons if 0 < most < self.most}:
            yield self.table.towards(body.id, watch, _course(body, watch), most)
        if not near:
            return
        nearest = near[0].tray.x, near[0].tray.y
        yield self._towards((body.x, body.y), nearest)
        for heading in (60, -60, 120, -120, 180) if places.is_threatened() else (60, -60):
            aside = moved(body, self.most, _course(body, nearest) + heading - body.facing)
            yield self._towards((aside.x, aside.y), nearest if abs(heading) < 100 else None)
        for it in near if self.most > _FAST else dict.fromkeys([near[0], places.quarry or near[0]]):
            if (gap := body.gap(it.tray)) < self.most + BEST + max(places.arms.bonus, places.arms.range):
                yield from self._against(it.tray, gap, it.arms.bonus + BEST + 2 * _MARGIN)

    def _making_for(self, goal: Point, watch: Point, swerving: bool) -> Iterator[Body]:
        """By the way round terrain, and perhaps round whoever stands in that way."""
        body, places = self.body, self.places
        way = goal if places.footing.over_obstacles else places.ways.path((body.x, body.y), goal)[0]
        yield (ahead := self._towards(way, None))
        yield self._towards(way, watch)
        for swerve in (45, -45) if swerving else ():
            aside = moved(body, self.most, _course(body, way) + swerve - body.facing)
            yield self._towards((aside.x, aside.y), None)
        if self._broad:
            yield from self._broadened(ahead, self._broad.size)

    def _beside(self, objective: Point) -> Iterator[Body]:
        """The nearest free place to an objective that is crowded."""
        end = self._towards(objective, None)
        if not self.table.has_room(end, self.places.foes) and (
            spot := self.table.room_near(end, self.places.foes)
        ):
            yield self._towards(spot, None)

    def _against(self, foe: Body, gap: float, safe: float) -> Iterator[Body]:
        """Close before an enemy, just out of its charge, on its nearer flank and at its back."""
        body, at = self.body, (foe.x, foe.y)
        for left in (2 * GAP, safe):
            spot = moved(body, gap - left, _course(body, at) - body.facing)
            yield self._towards((spot.x, spot.y), at)
        flank = "right" if foe.right_of(body.x, body.y) > 0 else "left"
        for side in (flank, "rear") if foe.ahead_of(body.x, body.y) < 0 else (flank,):
            spot = moved(self.table.flush_against(body.id, foe.id, side), 3 * GAP, 180)
            yield self._towards((spot.x, spot.y), at)

    def _towards(self, to: Point, watch: Point | None) -> Body:
        """Facing a point from where it will stand, or else as it faces now."""
        body, facing = self.body, self.body.facing
        if watch:
            share = min(1.0, 0.7 * self.most / max(hypot(to[0] - body.x, to[1] - body.y), _MARGIN))
            x, y = body.x + share * (to[0] - body.x), body.y + share * (to[1] - body.y)
            facing = bearing(watch[0] - x, watch[1] - y) if dist((x, y), watch) > GAP else facing
        return self.table.towards(body.id, to, facing, self.most)

    def _broad_front(self) -> Formation | None:
        """Archers with more companies abreast, if there are more to bring up."""
        formation = self.places.formation
        files = min(formation.companies, _FILES) if self.places.arms.range > 2 * BEST else 0
        return replace(formation, frontage=files) if files > formation.ranks.files else None

    def _broadened(self, ahead: Body, size: tuple[float, float]) -> Iterator[Body]:
        """Going as far that way as the change of frontage leaves it, spreading either way or to one side."""
        body = self.body
        spread, run = (size[0] - body.width) / 2, hypot(ahead.x - body.x, ahead.y - body.y)
        for right in (0.0, spread, -spread):
            x, y = body.point(right, 0.0)
            for share in (0.9, 0.7, 0.5, 0.3, 0.0) if run else (0.0,):
                at = round(x + share * (ahead.x - body.x), 2), round(y + share * (ahead.y - body.y), 2)
                if travel(body, end := Body(body.id, *at, 0.0, *size, body.facing)) <= self.most:
                    yield end
                    break


def _course(body: Body, to: Point) -> float:
    return bearing(to[0] - body.x, to[1] - body.y)
