"""Which formation a bot moves next, and the places that it considers."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import dist, hypot

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.matchups import Matchup
from arbitre.games.war_of_the_ring.bot.places import Places
from arbitre.games.war_of_the_ring.bot.stakes import Stakes
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.choices import MoveChoice
from arbitre.games.war_of_the_ring.rules.combat.charging import BEST
from arbitre.games.war_of_the_ring.state import Formation
from arbitre.kit import Candidate, End, Point
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove, bearing, moved, travel

_WORTH_A_MOVE = 0.3
_LEAST_MOVE = 0.5
_SHARES_OF_THE_WAY = (1.0, 0.72, 0.48, 0.25)
_APART = 2.5
"""The inches between places that are really different."""
_ALTERNATIVES = 5
_MARGIN = 0.05
_FAST = 9.0
_FILES = 3
"""A broader line cannot turn, and blocks its friends."""


def moves(choice: MoveChoice, tactics: Tactics) -> Iterator[list[Candidate]]:
    """The best move of the first formation with a reason to make one; then, of those passed over."""
    stakes = Stakes(choice.state)
    for formations in _in_turn(choice):
        bests = (_manoeuvre(choice, stakes, tactics, it).best() for it in formations)
        yield next(([best] for best in bests if best), [])


def other_moves(choice: MoveChoice, tactics: Tactics) -> Iterator[Candidate]:
    """That formation's other places and holding back, or else the places of those that would stay."""
    staying, stakes = [], Stakes(choice.state)
    for formation in chain(*_in_turn(choice)):
        manoeuvre = _manoeuvre(choice, stakes, tactics, formation)
        if manoeuvre.best():
            yield from manoeuvre.spread(_ALTERNATIVES)
            yield Candidate(
                End(), -tactics.drive * manoeuvre.places.own.stake * (len(choice.ready()) - 1), tried=False
            )
            return
        staying.append(manoeuvre)
    for manoeuvre in staying:
        yield from manoeuvre.spread(1 + _ALTERNATIVES // len(staying))


def _manoeuvre(choice: MoveChoice, stakes: Stakes, tactics: Tactics, formation: Formation) -> "Manoeuvre":
    # A move out of turn that is a formation's first is a heroic one, so the enemy has yet to move.
    first = choice.seat == choice.state.initiative or bool(choice.piece and "move" not in formation.deeds)
    return Manoeuvre(Places(stakes, tactics, formation, first))


def _in_turn(choice: MoveChoice) -> tuple[list[Formation], list[Formation]]:
    """Those in front go first, which makes room. Those that seem to have been passed over are set apart."""
    state, table = choice.state, choice.state.table
    if not isinstance(table, MeasuredFormations):
        return [], []
    foes, own = [table.body(id) for id in state.foes(choice.seat)], state.formations(choice.seat)
    gaps = {it.id: min(map(table.body(it.id).gap, foes), default=0.0) for it in own}
    reached = max([gaps[it.id] + (it.moved or 0.0) / 2 for it in own if it.activations], default=0.0)
    ready = sorted(choice.ready(), key=lambda it: gaps[it.id])
    return [it for it in ready if gaps[it.id] >= reached], [it for it in ready if gaps[it.id] < reached]


class Manoeuvre:
    """One formation's move."""

    def __init__(self, places: Places) -> None:
        self.places, self.table, self.body = places, places.table, places.body
        self.most = places.arms.move
        places.choose_quarry()
        self._danger, pinned = places.danger(self.body, self.table)
        self.here = places.hope(self.body, self.table, pinned) - self._danger
        self._broad = self._broad_front()

    def best(self) -> Candidate | None:
        """None if it had better stay. The dearer a part of a promise, the fewer the places that get it."""
        found, least = None, _WORTH_A_MOVE
        for hope, end in self._hopes():
            if hope <= least:
                break
            if hope - self.places.danger(end)[0] > least and (gain := self._gain(end)) > least:
                found, least = self._candidate(end, gain), gain
        return found

    def spread(self, most: int) -> Iterator[Candidate]:
        """Places well apart, however little they promise."""
        taken = [self.body]
        for _, end in sorted(self._hopes(), key=lambda it: round(self.places.danger(it[1])[0] - it[0], 6)):
            if all(travel(end, other) > _APART for other in taken):
                taken.append(end)
                yield self._candidate(end, self._gain(end))
                if len(taken) > most:
                    return

    def _candidate(self, end: Body, gain: float) -> Candidate:
        frontage = self._broad.frontage if self._broad and end.width != self.body.width else None
        return Candidate(commands.Move(end.id, (end.x, end.y), end.facing, frontage), gain, tried=False)

    def _gain(self, end: Body) -> float:
        table = self.table.after(TrayMove(end.id, (end.x, end.y), end.facing, size=(end.width, end.depth)))
        return round(self.places.promise(end, table) + self._breadth(end) - self.here, 6)

    def _breadth(self, end: Body) -> float:
        return self.places.tactics.breadth * self.places.own.stake * (end.width / self.body.width - 1)

    def _hopes(self) -> list[tuple[float, Body]]:
        """What each place would gain if it were safe, the most first."""
        hopes = [(self.places.hope(end) + self._breadth(end) - self.here, end) for end in self._legal()]
        return sorted(hopes, key=lambda it: -round(it[0], 6))

    def _legal(self) -> list[Body]:
        """A place that it cannot get to gives way to one on the way there."""
        body, places, found = self.body, self.places, []
        barred = _distinct(self._ends())
        for share in _SHARES_OF_THE_WAY:
            ends = barred if share == 1 else [_part_way(body, end, share) for end in barred]
            legal = self.table.reachable(enumerate(ends), self.most, places.foes, places.footing)
            found += [ends[index] for index in legal]
            barred = [
                end for index, end in enumerate(barred) if index not in legal and end.width == body.width
            ]
        return [end for end in _distinct(found) if travel(body, end) > _LEAST_MOVE]

    def _ends(self) -> Iterator[Body]:
        body, places = self.body, self.places
        near = [it for it in places.matchups if it in places.targets or it in places.dangers]
        watched = places.quarry or next(iter(places.matchups), None)
        watch = (watched.tray.x, watched.tray.y) if watched else body.point(0, 100)
        for goal in places.objectives.goals(body, self.most)[: 1 if places.rounds > 1 else 2]:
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
        if near:
            yield from self._among(near)

    def _among(self, near: list[Matchup]) -> Iterator[Body]:
        """Round the nearest enemy, away from it or just out of its charge, and against those within reach."""
        body, places, nearest = self.body, self.places, near[0]
        at = nearest.tray.x, nearest.tray.y
        course = _course(body, at) - body.facing
        for heading in (60, -60, 120, -120, 180) if self._danger else (60, -60):
            aside = moved(body, self.most, course + heading)
            yield self._towards((aside.x, aside.y), at if abs(heading) < 100 else None)
        if abs(spare := nearest.gap - nearest.arms.bonus - BEST - 2 * _MARGIN) < self.most:
            spot = moved(body, spare, course)
            yield self._towards((spot.x, spot.y), at)
        for it in places.targets:
            if it is nearest or it is places.quarry or self.most > _FAST:
                yield from self._against(it.tray, it.gap)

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

    def _against(self, foe: Body, gap: float) -> Iterator[Body]:
        """Close before an enemy, on its nearer flank and at its back."""
        body, at = self.body, (foe.x, foe.y)
        spot = moved(body, gap - 2 * GAP, _course(body, at) - body.facing)
        yield self._towards((spot.x, spot.y), at)
        if gap > self.most + BEST / 2:
            return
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
        files = min(formation.companies, _FILES) if self.places.arms.are_bows else 0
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


def _part_way(body: Body, end: Body, share: float) -> Body:
    turn = (end.facing - body.facing + 180.0) % 360.0 - 180.0
    x, y = body.x + share * (end.x - body.x), body.y + share * (end.y - body.y)
    return body.at(int(100 * x) / 100, int(100 * y) / 100, int(body.facing + share * turn))


def _distinct(ends: Iterable[Body]) -> list[Body]:
    """One of those that are within about an inch and ten degrees of each other."""
    kept: dict[tuple[float, ...], Body] = {}
    for end in ends:
        kept.setdefault((end.x // 1, end.y // 1, end.facing // 10, end.width), end)
    return list(kept.values())
