"""Formations: trays of companies that move freely and change size, measured or at the players' word."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import degrees, dist, hypot, sqrt
from typing import ClassVar, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel.model.scenario import Point
from arbitre.table.base import Touching
from arbitre.table.geometry import (
    TOLERANCE,
    Body,
    Obstruction,
    Passage,
    Scene,
    abutting,
    bearing,
    close_pairs,
    moved,
    resized,
    shared_edge,
    split,
    stride,
    travel,
    turn,
    within,
)
from arbitre.table.geometry.trays import turned_to
from arbitre.table.trays.lanes import Lanes, best_offsets, lanes_in_contact
from arbitre.table.trays.ranks import Ranks
from arbitre.table.trays.tables import DeclaredTrays, MeasuredTrays, TrayMove, Trays

T = TypeVar("T")
Size = tuple[float, float]

_THREAD = 0.02


class Footing(Struct, frozen=True):
    """What does not hinder a formation. Terrain is numbered from 1, in the scenario's order."""

    easy: tuple[int, ...] = ()
    """The difficult terrain that does not slow it."""
    over_obstacles: bool = False
    """Whether it crosses trays and solid terrain, though it cannot end on them."""


ORDINARY = Footing()
"""That of a formation which everything hinders."""


class Formations(Trays):
    """What a table of formations can do, measured or declared. They keep a gap from their `foes`."""

    __slots__ = ()

    @abstractmethod
    def march(
        self, wish: TrayMove, allowance: float, foes: Sequence[str], footing: Footing = ORDINARY
    ) -> TrayMove | Obstruction:
        """A move to the place, facing and size wished for."""

    @abstractmethod
    def allowed(self, wish: TrayMove) -> TrayMove | Obstruction:
        """A move that the players have allowed, which may change the tray's size. It needs only room."""

    @abstractmethod
    def leap(self, wish: TrayMove, allowance: float, foes: Sequence[str]) -> TrayMove | Obstruction:
        """A straight move of its centre over anything. Unless told, it ends facing the way that it went."""

    @abstractmethod
    def pushed(self, piece: str, other: str | None, inches: float, foes: Sequence[str]) -> TrayMove:
        """As far as it can go straight away from another formation or, with none, straight back."""

    @abstractmethod
    def set_down(self, wish: TrayMove, terrain: int | None, foes: Sequence[str]) -> TrayMove | Obstruction:
        """A new tray, with its centre in that terrain. Unless told, it faces the nearest foe."""

    @abstractmethod
    def near(self, piece: str, reach: float, among: Sequence[str]) -> Sequence[str]:
        """Those that may be within reach: all of them, if only the players know."""

    @abstractmethod
    def engagements(self, foes: Mapping[str, Sequence[str]]) -> Iterable[tuple[str, str]]:
        """The pairs of a formation and one of its `foes` that are in contact. It may ask, in that order."""

    @abstractmethod
    def step_out(
        self, wish: TrayMove, host: str, allowance: float, foes: Sequence[str]
    ) -> TrayMove | Obstruction:
        """A hero's move out of its formation."""

    @abstractmethod
    def charge_landing(
        self, piece: str, target: str, own: Ranks, theirs: Ranks, footing: Footing = ORDINARY
    ) -> TrayMove | Obstruction:
        """Where a charge lands: flush, with as many companies in contact as can be."""

    @abstractmethod
    def resized(self, piece: str, size: Size, foes: Sequence[str]) -> Self:
        """After losses or healing. The front left corner stays where it is, if there is room."""

    @abstractmethod
    def parted(self, foes: dict[str, list[str]], chargers: Sequence[str]) -> list[TrayMove]:
        """The moves, in order, that put every formation at the gap from its `foes`."""


class MeasuredFormations(MeasuredTrays, Formations):
    """Formations, at known places."""

    __slots__ = ()

    gap: ClassVar[float] = 1.0
    """The inches that enemies keep between them outside a fight. A game's subclass may change it."""

    def within(self, piece: str, other: str, reach: float) -> bool:
        """A formation that has yet to find room on the table is near to nothing, and nor are its heroes."""
        bodies = self.scene.bodies
        return piece in bodies and other in bodies and within(bodies[piece].gap(bodies[other]), reach)

    def contacts(self, piece: str) -> tuple[str, ...]:
        """Trays that touch at a corner only are not in contact."""
        body = self.scene.bodies.get(piece)
        return () if body is None else abutting(self.scene, body)

    def engagements(self, foes: Mapping[str, Sequence[str]]) -> Iterable[tuple[str, str]]:
        bodies, touching = self.scene.bodies, close_pairs(self.scene, 0.0)
        return [(a, b) for a, b in touching if b in foes[a] and shared_edge(bodies[a], bodies[b])]

    def march(
        self, wish: TrayMove, allowance: float, foes: Sequence[str], footing: Footing = ORDINARY
    ) -> TrayMove | Obstruction:
        if wish.at is None and wish.facing is None and wish.size is None:
            return Obstruction("path-needed")
        end = self.ended(wish)
        distance = self._stride(end, allowance, Passage((), foes, self.gap), footing)
        if isinstance(distance, Obstruction):
            return distance
        return TrayMove(end.id, (end.x, end.y), end.facing, distance, size=wish.size)

    def _stride(self, end: Body, allowance: float, passage: Passage, footing: Footing) -> float | Obstruction:
        scene, start = self.scene, self.scene.bodies[end.id]
        if footing == ORDINARY:
            return stride(scene, start, end, allowance, passage)
        areas = [
            area
            for number, area in enumerate(scene.areas, start=1)
            if number not in footing.easy and not (area.solid and footing.over_obstacles)
        ]
        hindrances = Scene(scene.width, scene.height, areas, () if footing.over_obstacles else scene.bodies)
        distance = stride(hindrances, start, end, allowance, passage)
        if isinstance(distance, float) and isinstance(landing := scene.place(end, passage), Obstruction):
            return landing
        return distance

    def allowed(self, wish: TrayMove) -> TrayMove | Obstruction:
        return self.scene.obstruction(self.ended(wish)) or wish

    def leap(self, wish: TrayMove, allowance: float, foes: Sequence[str]) -> TrayMove | Obstruction:
        if wish.at is None:
            return Obstruction("path-needed")
        start, (x, y) = self.body(wish.piece), wish.at
        if not within(distance := dist((start.x, start.y), wish.at), allowance):
            return Obstruction("too-far", figure=distance)
        facing = round(bearing(x - start.x, y - start.y)) if wish.facing is None else wish.facing
        end = self.scene.place(start.at(x, y, facing), Passage((), foes, self.gap))
        return end if isinstance(end, Obstruction) else TrayMove.to(end, distance)

    def passes_over(self, piece: str, to: Point, other: str) -> bool:
        """Whether a tray that turned to a point and went straight there would cross another."""
        start = self.body(piece)
        turned = start.at(start.x, start.y, bearing(to[0] - start.x, to[1] - start.y))
        alone = Scene(self.scene.width, self.scene.height, (), [self.body(other)])
        return alone.sweep(turned, dist((start.x, start.y), to)) == Obstruction("base", other)

    def pushed(self, piece: str, other: str | None, inches: float, foes: Sequence[str]) -> TrayMove:
        body, heading = self.body(piece), 180.0
        if other:
            heading = bearing(body.x - self.body(other).x, body.y - self.body(other).y) - body.facing
        stops = self.scene.stops(body, inches, Passage((), foes, self.gap), heading)
        distance = stops[0][1] if stops else 0.0
        return TrayMove.to(moved(body, distance, heading), distance)

    def set_down(self, wish: TrayMove, terrain: int | None, foes: Sequence[str]) -> TrayMove | Obstruction:
        if wish.at is None or wish.size is None:
            return Obstruction("path-needed")
        if terrain and not self.in_terrain(wish.at, terrain):
            return Obstruction("outside")
        (x, y), facing = wish.at, wish.facing
        if facing is None and foes:
            foe = min(map(self.body, foes), key=lambda foe: foe.gap_to_point(x, y))
            facing = round(bearing(foe.x - x, foe.y - y))
        end = self.scene.place(
            Body(wish.piece, x, y, 0.0, *wish.size, facing or 0.0), Passage((), foes, self.gap)
        )
        return end if isinstance(end, Obstruction) else replace(TrayMove.to(end), size=wish.size)

    def near(self, piece: str, reach: float, among: Sequence[str]) -> Sequence[str]:
        return list(filter(among.__contains__, self.scene.near(piece, reach)))

    def step_out(
        self, wish: TrayMove, host: str, allowance: float, foes: Sequence[str]
    ) -> TrayMove | Obstruction:
        if wish.at is None or wish.size is None:
            return Obstruction("path-needed")
        start = self.body(host)
        end = Body(wish.piece, *wish.at, 0.0, *wish.size, start.facing)
        if not within(distance := end.gap(start), allowance):
            return Obstruction("too-far", figure=distance)
        if isinstance(spot := self.scene.place(end, Passage((), foes, self.gap)), Obstruction):
            return spot
        return TrayMove(end.id, (end.x, end.y), end.facing, max(0.0, distance), size=wish.size)

    def charge_landing(
        self, piece: str, target: str, own: Ranks, theirs: Ranks, footing: Footing = ORDINARY
    ) -> TrayMove | Obstruction:
        body, side = self.body(piece), self.side_facing(piece, target)
        wall = turned_to(self.body(target), side)
        lanes = theirs.files if side in ("front", "rear") else theirs.ranks
        # Between equal places it takes the nearer, and that on its right if it stands between them.
        aside = TOLERANCE - wall.right_of(body.x, body.y)
        offsets = best_offsets(body.width, own.files, wall.width, lanes, aside)
        move = self.landing(piece, target, Passage(), offsets, least=5 * TOLERANCE)
        if isinstance(move, Obstruction):
            return move
        assert move.at
        thread = Body(piece, body.x, body.y, _THREAD)
        passage = Passage(through=(target,))
        way = None if footing.over_obstacles else self.scene.glide(thread, thread.at(*move.at), passage)
        return way if isinstance(way, Obstruction) else replace(move, distance=self.distance(piece, target))

    def resized(self, piece: str, size: Size, foes: Sequence[str]) -> Self:
        old = self.body(piece)
        new = resized(old, *size)
        if new.width > old.width or new.depth > old.depth:
            spot = self.room_near(new, foes)
            new = new.at(*spot) if spot else old
        return self.showing(self.scene.with_body(new))

    def parted(self, foes: dict[str, list[str]], chargers: Sequence[str]) -> list[TrayMove]:
        scene, moves = self.scene, []
        close = {id for a, b in close_pairs(scene, self.gap) if b in foes[a] for id in (a, b)}
        clear = {id: Passage((), avoid, self.gap) for id, avoid in foes.items() if id in close}
        crowded = [id for id in clear if isinstance(scene.place(self.body(id), clear[id]), Obstruction)]
        first = [id for id in chargers if id in crowded]
        for movers, heading in ((first, 180.0), (list(dict.fromkeys(first + crowded)), None)):
            # The shortest move goes first, since it may spare the others theirs.
            while steps := [
                TrayMove.to(end, travel(body, end))
                for body in map(scene.bodies.__getitem__, movers)
                if isinstance(scene.place(body, clear[body.id]), Obstruction)
                and (end := scene.restore_gap(body, clear[body.id], heading))
                and isinstance(scene.place(end, clear[body.id]), Body)
            ]:
                moves.append(min(steps, key=lambda step: round(step.distance or 0.0, 1)))
                scene = scene.with_body(self.ended(moves[-1]))
        return moves

    def reachable(
        self,
        ends: Iterable[tuple[T, Body]],
        allowance: float,
        foes: Sequence[str],
        footing: Footing = ORDINARY,
    ) -> list[T]:
        """Of some orders, each with the tray as it would leave it, those that `march` would accept."""
        passage = Passage((), foes, self.gap)
        return [
            order
            for order, end in ends
            if not isinstance(self._stride(end, allowance, passage, footing), Obstruction)
        ]

    def in_terrain(self, point: Point, number: int) -> bool:
        """Whether a point is inside the terrain with that number."""
        return self.scene.areas[number - 1].contains(*point)

    def has_room(self, tray: Body, foes: Sequence[str]) -> bool:
        """Whether a tray may stand there: on the table, on nothing, and at the gap from its foes."""
        return self.scene.place(tray, Passage((), foes, self.gap)) is tray

    def room_near(self, tray: Body, foes: Sequence[str]) -> Point | None:
        """The nearest centre at which it `has_room`."""
        return self.scene.spot_near(tray, (tray.x, tray.y), None, foes, self.gap)

    def companies_seeing(self, piece: str, ranks: Ranks, target: str, over: bool = False) -> Iterator[int]:
        """Those of the front rank that see the target from the middle of their front, up to 45° aside.

        With `over`, no other piece is in the way.
        """
        body, ignored = self.body(piece), self.scene.bodies if over else ()
        for company in range(min(ranks.files, ranks.companies)):
            # The tray, slid sideways until the middle of its front is the company's.
            eye = body.at(*body.point(body.width * ((company + 0.5) / ranks.files - 0.5), 0.0))
            if self.scene.sees_from_middle(eye, target, ignored=ignored):
                yield company

    def companies_in_contact(self, piece: str, ranks: Ranks, foes: Sequence[str]) -> Lanes:
        """For each company in contact: the foe that it touches most, and the companies behind it."""
        return lanes_in_contact(self.body(piece), ranks, *map(self.body, foes))

    def companies_near(self, piece: str, ranks: Ranks, point: Point, reach: float) -> int:
        """How many of its companies are within reach of a point."""
        if not within((body := self.body(piece)).gap_to_point(*point), reach):
            return 0
        trays = split(body, ranks.companies, ranks.files)
        return sum(within(tray.gap_to_point(*point), reach) for tray in trays)

    def towards(self, piece: str, to: Point, facing: float, allowance: float) -> Body:
        """The tray as near to a place as its allowance takes it, having turned first, on an empty table."""
        start = self.body(piece)
        angle, most = turn(start.facing, facing), degrees(allowance / start.reach)
        turned = start.at(start.x, start.y, round(start.facing + max(-most, min(angle, most)), 1))
        dx, dy = to[0] - start.x, to[1] - start.y
        span = hypot(dx, dy)
        if span < TOLERANCE:
            return turned
        dx, dy, run = dx / span, dy / span, span
        cos, sin = turned.ahead_y - start.ahead_y, turned.ahead_x - start.ahead_x
        # The turn moves opposite corners in opposite ways, so the front two speak for all.
        for right, ahead in ((start.width / 2, start.depth / 2), (-start.width / 2, start.depth / 2)):
            x, y = right * cos + ahead * sin, ahead * cos - right * sin
            room = allowance * allowance - (x * dy - y * dx) ** 2
            run = min(run, sqrt(max(0.0, room)) - abs(x * dx + y * dy) - TOLERANCE)
        return turned.at(round(start.x + run * dx, 2), round(start.y + run * dy, 2))


class DeclaredFormations(DeclaredTrays, Formations):
    """Every move is taken at its word."""

    __slots__ = ()

    def march(
        self, wish: TrayMove, allowance: float, foes: Sequence[str], footing: Footing = ORDINARY
    ) -> TrayMove:
        return TrayMove(wish.piece, clear_of=tuple(foes))

    def allowed(self, wish: TrayMove) -> TrayMove:
        return TrayMove(wish.piece)

    def leap(self, wish: TrayMove, allowance: float, foes: Sequence[str]) -> TrayMove:
        return self.march(wish, allowance, foes)

    def pushed(self, piece: str, other: str | None, inches: float, foes: Sequence[str]) -> TrayMove:
        return self.march(TrayMove(piece), inches, foes)

    def set_down(self, wish: TrayMove, terrain: int | None, foes: Sequence[str]) -> TrayMove:
        return self.march(wish, 0.0, foes)

    def near(self, piece: str, reach: float, among: Sequence[str]) -> Sequence[str]:
        return among

    def engagements(self, foes: Mapping[str, Sequence[str]]) -> Iterable[tuple[str, str]]:
        return [(id, foe) for id, among in foes.items() for foe in self.which(Touching(id), among)]

    def step_out(self, wish: TrayMove, host: str, allowance: float, foes: Sequence[str]) -> TrayMove:
        return self.march(wish, allowance, foes)

    def charge_landing(
        self, piece: str, target: str, own: Ranks, theirs: Ranks, footing: Footing = ORDINARY
    ) -> TrayMove:
        return self.landing(piece, target, Passage())

    def resized(self, piece: str, size: Size, foes: Sequence[str]) -> Self:
        return self.after(TrayMove(piece, clear_of=tuple(id for id in foes if self.apart(piece, id))))

    def parted(self, foes: dict[str, list[str]], chargers: Sequence[str]) -> list[TrayMove]:
        return [TrayMove(id, clear_of=tuple(avoid)) for id, avoid in foes.items()]
