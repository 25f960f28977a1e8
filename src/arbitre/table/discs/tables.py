"""Moves of round bases. Each way of planning one gives a `Move`, or the `Obstruction` that prevents it."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import Any, Self

from msgspec import Struct

from arbitre.kernel.commands.verbs import write_point
from arbitre.kernel.model.pointing import Sketch
from arbitre.kernel.model.scenario import Point
from arbitre.table.base import Tabletop
from arbitre.table.declared import DeclaredTable, contact_facts
from arbitre.table.geometry import Limits, Obstruction, Route, bearing
from arbitre.table.geometry.plane import cosine, sine
from arbitre.table.measured import InchTable

Path = tuple[Point, ...]

_UNLIMITED = 1e6
_SNAP = 0.4
# The geometry looks for no long way round: beyond so many inches of detour, it is shown where to head.
_LONG_WAY_ROUND = 6.0


class Move(Struct, frozen=True, omit_defaults=True):
    """A round base's move that has been found legal."""

    piece: str
    path: Path = ()
    cost: float | None = None
    """In inches, with difficult ground counted twice. None on a declared table."""
    contacts: tuple[str, ...] = ()
    """What it touches at the end, as far as is known."""
    clear_of: tuple[str, ...] = ()
    """What a declared move says that it does not touch."""

    def sketch(self) -> Sketch | None:
        """For `Request.sketch`."""
        return Sketch(self.piece, self.path[-1], path=self.path, distance=self.cost) if self.path else None

    def figures(self) -> dict[str, Any]:
        """The arguments of its line in the log."""
        return {"distance": self.cost, "to": write_point(self.path[-1]) if self.path else None}


class Discs(Tabletop):
    """What a table of round bases can do, measured or declared."""

    __slots__ = ()

    @abstractmethod
    def along(self, piece: str, path: Path, limits: Limits) -> Move | Obstruction:
        """A move along waypoints."""

    @abstractmethod
    def into_contact(self, piece: str, target: str, path: Path, limits: Limits) -> Move | Obstruction:
        """Along a path, or by the shortest way if it is empty."""

    @abstractmethod
    def around(self, piece: str, hub: str, target: str, path: Path, limits: Limits) -> Move | Obstruction:
        """Slide round `hub`, to the end of a path, or into contact with the target if it is empty."""

    @abstractmethod
    def regardless(self, piece: str, target: str | None, path: Path) -> Move | Obstruction:
        """A move that the players have allowed: it needs only room at its end."""

    @abstractmethod
    def straight(self, piece: str, heading: float, distance: float, limits: Limits) -> Path | None:
        """A legal path as far as it can go on a compass heading, up to a distance, if it can move at all."""

    @abstractmethod
    def around_piece(self, piece: str, reach: float, among: Collection[str]) -> Sequence[str]:
        """The pieces that may be within reach, nearest first: all of `among` if only the players know."""

    @abstractmethod
    def after(self, move: Move) -> Self:
        """The table once a move is made."""

    def ways_out(self, piece: str, limits: Limits, headings: int = 8) -> Iterator[Path]:
        """A fan of legal straight paths, each as long as it can be."""
        for heading in self._headings(piece, headings):
            if (path := self.straight(piece, heading, limits.allowance, limits)) is not None:
                yield path

    def dragged(self, piece: str, to: Point, limits: Limits) -> Path:
        """What dropping a base on a point means: a path round what is in the way, snapped into contact."""
        return ()

    def _headings(self, piece: str, count: int) -> Iterator[float]:
        yield 0.0

    def can_move(self, piece: str, limits: Limits) -> bool:
        """Whether it has any way out."""
        return next(self.ways_out(piece, limits, headings=72), None) is not None


class MeasuredDiscs(InchTable, Discs):
    """Round bases, at known places."""

    __slots__ = ()

    def along(self, piece: str, path: Path, limits: Limits) -> Move | Obstruction:
        return _move(piece, self.scene.trace(piece, path, limits)) if path else Obstruction("path-needed")

    def into_contact(self, piece: str, target: str, path: Path, limits: Limits) -> Move | Obstruction:
        if not path:
            return _move(piece, self.scene.route_to_contact(piece, target, limits))
        return self._ending_on(target, self.along(piece, path, limits))

    def around(self, piece: str, hub: str, target: str, path: Path, limits: Limits) -> Move | Obstruction:
        if not path:
            return _move(piece, self.scene.slide_to_contact(piece, hub, target, limits.allowance))
        return self._ending_on(target, _move(piece, self.scene.slide(piece, hub, path[-1], limits.allowance)))

    def _ending_on(self, target: str, move: Move | Obstruction) -> Move | Obstruction:
        if isinstance(move, Move) and target not in move.contacts:
            return Obstruction("short", target, self.after(move).distance(move.piece, target))
        return move

    def regardless(self, piece: str, target: str | None, path: Path) -> Move | Obstruction:
        if not path:
            return (
                self.into_contact(piece, target, (), Limits(_UNLIMITED))
                if target
                else Obstruction("path-needed")
            )
        body = self.scene.bodies[piece].at(*path[-1])
        if obstruction := self.scene.obstruction(body):
            return obstruction
        move = Move(piece, path, contacts=self.scene.with_body(body).touching(piece))
        return self._ending_on(target, move) if target else move

    def straight(self, piece: str, heading: float, distance: float, limits: Limits) -> Path | None:
        body = self.scene.bodies[piece]
        towards = (body.x + distance * sine(heading), body.y + distance * cosine(heading))
        route = self.scene.advance(piece, towards, limits)
        return route.path if route else None

    def way_to(self, piece: str, point: Point, limits: Limits) -> Path:
        """The shortest legal path to a point, or failing that the straight one, which will be refused."""
        route = self.scene.route_to_point(piece, point, limits)
        return route.path if isinstance(route, Route) and route.path else (point,)

    def approach(self, piece: str, goal: Point, limits: Limits) -> Path | None:
        """As far as it can go toward a point, or the piece on it, by the best way round obstacles."""
        body = self.scene.bodies[piece]
        start, ways = (body.x, body.y), self.ways(2 * body.radius)
        if ways.detour(start, goal) > _LONG_WAY_ROUND:
            goal = _point_along((start, *ways.path(start, goal)), limits.allowance)
        route = self.scene.approach(piece, goal, limits)
        return route.path if route else None

    def dragged(self, piece: str, to: Point, limits: Limits) -> Path:
        return self.way_to(piece, self.snapped(piece, to)[1], limits)

    def snapped(self, piece: str, point: Point) -> tuple[str | None, Point]:
        """For a base dropped on or right beside another: that other, and the place in contact with it."""
        dropped = self.scene.with_body(body := self.scene.bodies[piece].at(*point))
        near = dropped.near(piece, _SNAP)
        if not near:
            return None, point
        other = dropped.bodies[near[0]]
        start = self.scene.bodies[piece] if (body.x, body.y) == (other.x, other.y) else body
        heading, apart = bearing(start.x - other.x, start.y - other.y), body.radius + other.radius
        spot = body.at(other.x + apart * sine(heading), other.y + apart * cosine(heading))
        return other.id, (spot.x, spot.y)

    def _headings(self, piece: str, count: int) -> Iterator[float]:
        # Hemmed in, it may have no way out but straight back from what it touches.
        bodies = self.scene.bodies
        here = bodies[piece]
        for id in self.contacts(piece):
            yield bearing(here.x - bodies[id].x, here.y - bodies[id].y)
        for turn in range(count):
            yield 360 * turn / count

    def around_piece(self, piece: str, reach: float, among: Collection[str]) -> Sequence[str]:
        return self.scene.near(piece, reach)

    def after(self, move: Move) -> Self:
        body = self.scene.bodies[move.piece]
        return self.showing(self.scene.with_body(body.at(*move.path[-1])) if move.path else self.scene)


def _point_along(path: Path, inches: float) -> Point:
    """So far along it, or its end. A path with no bend leads to its end, however far."""
    for start, end in pairwise(path if len(path) > 2 else ()):
        if (leg := dist(start, end)) > inches:
            return start[0] + (end[0] - start[0]) * inches / leg, start[1] + (
                end[1] - start[1]
            ) * inches / leg
        inches -= leg
    return path[-1]


def _move(piece: str, route: Route | Obstruction) -> Move | Obstruction:
    return Move(piece, route.path, route.cost, route.contacts) if isinstance(route, Route) else route


class DeclaredDiscs(DeclaredTable, Discs):
    """Every move is taken at its word, and its path is ignored."""

    __slots__ = ()

    def along(self, piece: str, path: Path, limits: Limits) -> Move:
        return Move(piece, clear_of=() if limits.may_end_touching else limits.avoid)

    def into_contact(self, piece: str, target: str, path: Path, limits: Limits) -> Move:
        return Move(piece, contacts=(target,))

    def around(self, piece: str, hub: str, target: str, path: Path, limits: Limits) -> Move:
        return Move(piece, contacts=(hub, target))

    def regardless(self, piece: str, target: str | None, path: Path) -> Move:
        return Move(piece, contacts=(target,) if target else ())

    def straight(self, piece: str, heading: float, distance: float, limits: Limits) -> Path:
        return ()

    def around_piece(self, piece: str, reach: float, among: Collection[str]) -> Sequence[str]:
        return [id for id in among if id != piece]

    def after(self, move: Move) -> Self:
        facts = contact_facts(move.piece, move.contacts, move.contacts + move.clear_of)
        return self.moved(move.piece, facts=facts)
