"""Trays that move only by pivots and straight runs, on either kind of table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil, dist

from msgspec import Struct

from arbitre.kernel.model.scenario import Point
from arbitre.table.geometry import (
    TOLERANCE,
    Body,
    Obstruction,
    Passage,
    bearing,
    flush,
    moved,
    run_to,
    side_length,
    within,
)
from arbitre.table.geometry.sweeps import Sweep
from arbitre.table.trays.tables import MeasuredTrays, TrayMove, Trays

_SNAP = 0.5


class BlockedMove(Struct, frozen=True):
    """Why a move fails, and whether that is in a pivot or in its straight part."""

    obstruction: Obstruction
    pivoting: bool = False


class ChargeRun(Struct, frozen=True):
    """A pivot, then a straight run to contact. A declared table knows only what the player said."""

    facing: float | None = None
    run: float | None = None


class PivotingTray(ABC):
    """One tray's moves. It passes through `friends`, and ends at least `gap` from `enemies`.

    A heading is in degrees from its facing: 0 is ahead, 90 right and 180 back.
    """

    def __init__(self, table: Trays, piece: str, friends: Sequence[str], enemies: Sequence[str], gap: float):
        self.table = table
        self.piece = piece
        self.passage = Passage(friends, enemies, gap)
        self.friends = self.passage.through
        """The trays that it passes through."""
        self.enemies = self.passage.avoid
        """The trays from which it keeps the gap."""

    @staticmethod
    def of(
        table: Trays, piece: str, friends: Sequence[str], enemies: Sequence[str], gap: float
    ) -> "PivotingTray":
        """A tray's moves, on whichever kind of table it stands."""
        kind = MeasuredPivotingTray if isinstance(table, MeasuredTrays) else DeclaredPivotingTray
        return kind(table, piece, friends, enemies, gap)

    @abstractmethod
    def go(
        self, first: float | None, distance: float, heading: float, last: float | None, allowed: bool = False
    ) -> TrayMove | BlockedMove:
        """Pivot, go straight, pivot. One that the players have `allowed` needs only room at its end."""

    @abstractmethod
    def farthest(self, facing: float | None, distance: float, heading: float = 0.0) -> TrayMove | None:
        """Pivot, then go to the last legal point within the distance, if there is one."""

    @abstractmethod
    def slide(self, to: Point | None, most: float) -> TrayMove | BlockedMove:
        """Go straight to a point, without turning."""

    @abstractmethod
    def align(self, target: str, near: Point | None, allowed: bool = False) -> TrayMove | BlockedMove:
        """Face a tray that it touches, at the one of its `alignments` that is at that point.

        It keeps the gap from its other enemies, unless the players have `allowed` the move.
        """

    @abstractmethod
    def course(self, target: str, facing: float | None, speed: float) -> ChargeRun | BlockedMove:
        """Without a facing: the run that needs the fewest whole inches over `speed`, then the least turn."""

    @abstractmethod
    def landing(self, target: str, half: int) -> TrayMove | Obstruction:
        """Flush and centred if there is room. `half` is −1 or 1 for half alignment, to its left or right."""

    def alignments(self, target: str) -> list[Point]:
        """Its centres when it is fully aligned on a tray that it touches, then by half to each side."""
        return []

    def crosses(self, course: ChargeRun, kind: str) -> bool:
        """Whether a charge is known to run through terrain of a kind."""
        return False


class DeclaredPivotingTray(PivotingTray):
    def go(
        self, first: float | None, distance: float, heading: float, last: float | None, allowed: bool = False
    ) -> TrayMove:
        return TrayMove(self.piece, clear_of=self.enemies)

    def farthest(self, facing: float | None, distance: float, heading: float = 0.0) -> TrayMove:
        return TrayMove(self.piece, clear_of=self.enemies)

    def slide(self, to: Point | None, most: float) -> TrayMove:
        return TrayMove(self.piece, clear_of=self.enemies)

    def align(self, target: str, near: Point | None, allowed: bool = False) -> TrayMove:
        return TrayMove(self.piece, contacts=(target,), clear_of=self.enemies)

    def course(self, target: str, facing: float | None, speed: float) -> ChargeRun:
        return ChargeRun(facing)

    def landing(self, target: str, half: int) -> TrayMove:
        return TrayMove(self.piece, contacts=(target,))


class MeasuredPivotingTray(PivotingTray):
    table: MeasuredTrays

    def go(
        self, first: float | None, distance: float, heading: float, last: float | None, allowed: bool = False
    ) -> TrayMove | BlockedMove:
        scene, body = self.table.scene, self.table.body(self.piece)
        if allowed:
            body = moved(body.at(body.x, body.y, first), distance, heading)
            end = scene.place(body.at(body.x, body.y, last))
            return TrayMove.to(end, distance) if isinstance(end, Body) else BlockedMove(end)
        end = body
        if first is not None and isinstance(end := scene.pivot(body, first), Obstruction):
            return BlockedMove(end, pivoting=True)
        if distance and isinstance(end := scene.sweep(end, distance, self.passage, heading), Obstruction):
            return BlockedMove(end)
        if last is not None or not distance:
            end = scene.pivot(end, end.facing if last is None else last, self.passage)
        return TrayMove.to(end, distance) if isinstance(end, Body) else BlockedMove(end, pivoting=True)

    def farthest(self, facing: float | None, distance: float, heading: float = 0.0) -> TrayMove | None:
        body = self.table.body(self.piece)
        body = body.at(body.x, body.y, facing)
        reached = self.table.scene.farthest(body, distance, self.passage, heading)
        return None if reached is None else TrayMove.to(moved(body, reached, heading), reached)

    def slide(self, to: Point | None, most: float) -> TrayMove | BlockedMove:
        body = self.table.body(self.piece)
        if to is None:
            return BlockedMove(Obstruction("path-needed"))
        if not within(distance := dist(to, (body.x, body.y)), most):
            return BlockedMove(Obstruction("too-far", figure=distance))
        heading = bearing(to[0] - body.x, to[1] - body.y) - body.facing if distance else 0.0
        return self.go(None, distance, heading, None)

    def _aligned(self, target: str) -> list[Body]:
        body, wall = self.table.body(self.piece), self.table.body(target)
        side = self.table.side_facing(self.piece, target)
        return [flush(body, wall, side, half * side_length(wall, side) / 2) for half in (0, -1, 1)]

    def alignments(self, target: str) -> list[Point]:
        return [(body.x, body.y) for body in self._aligned(target)]

    def align(self, target: str, near: Point | None, allowed: bool = False) -> TrayMove | BlockedMove:
        poses = self._aligned(target)
        pose = min(poses, key=lambda pose: dist(near, (pose.x, pose.y))) if near else poses[0]
        if near and dist(near, (pose.x, pose.y)) > _SNAP:
            return BlockedMove(Obstruction("unaligned", target))
        others = [id for id in self.passage.avoid if id != target]
        end = self.table.scene.place(pose, Passage((), others, 0.0 if allowed else self.passage.gap))
        return TrayMove.to(end) if isinstance(end, Body) else BlockedMove(end)

    def course(self, target: str, facing: float | None, speed: float) -> ChargeRun | BlockedMove:
        scene, body, passage = self.table.scene, self.table.body(self.piece), Passage(self.passage.through)
        if facing is None:
            best = scene.aim(body, target, None, passage, speed + 1)
            if best and not within(best[1], speed + 1):
                best = (
                    scene.aim(body, target, None, passage, speed + ceil(best[1] - speed - TOLERANCE)) or best
                )
            return ChargeRun(*best) if best else BlockedMove(Obstruction("no-path"))
        if isinstance(turned := scene.pivot(body, facing), Obstruction):
            return BlockedMove(turned, pivoting=True)
        run = run_to(turned, self.table.body(target))
        if run is None:
            return BlockedMove(Obstruction("misses", target))
        end = scene.sweep(turned, run, passage)
        # It goes flush on contact, so only what it meets on the way can stop it, as in `aim`.
        if isinstance(end, Obstruction) and (
            end.reason != "base" or Sweep(scene, turned, turned.facing, run, passage).collision()
        ):
            return BlockedMove(end)
        return ChargeRun(turned.facing, run)

    def crosses(self, course: ChargeRun, kind: str) -> bool:
        body = self.table.body(self.piece)
        start = body.at(body.x, body.y, course.facing)
        return kind in self.table.scene.terrain_crossed(start, moved(start, course.run or 0.0))

    def landing(self, target: str, half: int) -> TrayMove | Obstruction:
        body, wall = self.table.body(self.piece), self.table.body(target)
        side = self.table.side_facing(self.piece, target)
        corner = side_length(wall, side) / 2
        if half:
            return self.table.landing(self.piece, target, Passage(), (half * corner,))
        # With no room in the middle, it tries first the end from which it comes.
        nearer = -corner if flush(body, wall, side).right_of(body.x, body.y) < -TOLERANCE else corner
        return self.table.landing(self.piece, target, Passage(), (0.0, nearer, -nearer), body.width / 2)
