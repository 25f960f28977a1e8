"""The table's part: whole moves of formations, measured or taken at the players' word."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import degrees, hypot, sqrt
from typing import Self

from msgspec.structs import replace

from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.table.ranks import Ranks
from arbitre.kernel.model.scenario import Point
from arbitre.table.geometry import (
    TOLERANCE,
    Body,
    Obstruction,
    Passage,
    abutting,
    close_pairs,
    resized,
    shared_edge,
    stride,
    travel,
    turn,
    within,
)
from arbitre.table.geometry.trays import turned_to
from arbitre.table.questions import Touching
from arbitre.table.trays.tables import DeclaredTrays, MeasuredTrays, TrayMove, Trays

Size = tuple[float, float]

_THREAD = 0.02


class Field(Trays):
    __slots__ = ()

    @abstractmethod
    def march(self, wish: TrayMove, allowance: float, foes: Sequence[str]) -> TrayMove | Obstruction:
        """A move to the place, facing and size wished for."""

    @abstractmethod
    def allowed(self, wish: TrayMove) -> TrayMove | Obstruction:
        """A move that the players have allowed, which may change the tray's size. It needs only room."""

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
    def onset(self, piece: str, target: str, own: Ranks, theirs: Ranks) -> TrayMove | Obstruction:
        """Where a charge lands: flush, with as many companies in contact as can be."""

    @abstractmethod
    def resized(self, piece: str, size: Size, foes: Sequence[str]) -> Self:
        """After losses or healing. The front left corner stays where it is, if there is room."""

    @abstractmethod
    def parted(self, foes: dict[str, list[str]], chargers: Sequence[str]) -> list[TrayMove]:
        """The moves, in order, that put every formation at the gap from its `foes`."""


class MeasuredField(MeasuredTrays, Field):
    __slots__ = ()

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

    def march(self, wish: TrayMove, allowance: float, foes: Sequence[str]) -> TrayMove | Obstruction:
        if wish.at is None and wish.facing is None and wish.size is None:
            return Obstruction("path-needed")
        scene, end = self.scene, self.ended(wish)
        distance = stride(scene, scene.bodies[wish.piece], end, allowance, Passage((), foes, GAP))
        if isinstance(distance, Obstruction):
            return distance
        return TrayMove(end.id, (end.x, end.y), end.facing, distance, size=wish.size)

    def allowed(self, wish: TrayMove) -> TrayMove | Obstruction:
        return self.scene.obstruction(self.ended(wish)) or wish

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
        if isinstance(spot := self.scene.place(end, Passage((), foes, GAP)), Obstruction):
            return spot
        return TrayMove(end.id, (end.x, end.y), end.facing, max(0.0, distance), size=wish.size)

    def onset(self, piece: str, target: str, own: Ranks, theirs: Ranks) -> TrayMove | Obstruction:
        body, side = self.body(piece), self.side_facing(piece, target)
        wall = turned_to(self.body(target), side)
        lanes = theirs.files if side in ("front", "rear") else theirs.ranks
        # Between equal places it takes the nearer, and that on its right if it stands between them.
        aside = TOLERANCE - wall.right_of(body.x, body.y)
        offsets = _nearest_first(body.width, own.files, wall.width, lanes, aside)
        move = self.landing(piece, target, Passage(), offsets, least=5 * TOLERANCE)
        if isinstance(move, Obstruction):
            return move
        assert move.at
        thread = Body(piece, body.x, body.y, _THREAD)
        way = self.scene.glide(thread, thread.at(*move.at), Passage(through=(target,)))
        return way if isinstance(way, Obstruction) else replace(move, distance=self.distance(piece, target))

    def resized(self, piece: str, size: Size, foes: Sequence[str]) -> Self:
        old = self.body(piece)
        new = resized(old, *size)
        if new.width > old.width or new.depth > old.depth:
            spot = self.scene.spot_near(new, (new.x, new.y), None, foes, GAP)
            new = new.at(*spot) if spot else old
        return self.showing(self.scene.with_body(new))

    def parted(self, foes: dict[str, list[str]], chargers: Sequence[str]) -> list[TrayMove]:
        scene, moves = self.scene, []
        close = {id for a, b in close_pairs(scene, GAP) if b in foes[a] for id in (a, b)}
        clear = {id: Passage((), avoid, GAP) for id, avoid in foes.items() if id in close}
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
        for (ax, ay), (bx, by) in zip(start.corners(), turned.corners(), strict=True):
            along, across = (bx - ax) * dx + (by - ay) * dy, (bx - ax) * dy - (by - ay) * dx
            run = min(run, sqrt(max(0.0, allowance * allowance - across * across)) - along - TOLERANCE)
        return turned.at(round(start.x + run * dx, 2), round(start.y + run * dy, 2))


@lru_cache(maxsize=64)
def _nearest_first(front: float, files: int, wall: float, lanes: int, aside: float) -> list[float]:
    """The `_alignments`, tier by tier."""
    tiers = _alignments(front, files, wall, lanes)
    places = [(rank, abs(offset - aside), offset) for rank, tier in enumerate(tiers) for offset in tier]
    return [offset for _, _, offset in sorted(places)]


@lru_cache(maxsize=1024)
def _alignments(front: float, files: int, wall: float, lanes: int) -> list[list[float]]:
    """Offsets of a charger along a side, in tiers: most companies in contact first, then most edge shared."""
    own = [front * (file / files - 0.5) for file in range(files + 1)]
    theirs = [wall * (lane / lanes - 0.5) for lane in range(lanes + 1)]
    seams = sorted({round(seam - edge, 3) for seam in theirs for edge in own})
    tiers: dict[tuple[int, float], list[float]] = {}
    for offset in {0.0, *seams[1:-1], *((left + right) / 2 for left, right in pairwise(seams))}:
        low, high = max(offset - front / 2, -wall / 2), min(offset + front / 2, wall / 2)
        struck = lanes_along(low, high, wall, lanes)
        touching = len(struck) + len(lanes_along(low - offset, high - offset, front, files))
        tiers.setdefault((touching, round(high - low, 2)), []).append(offset)
    return [sorted(tiers[merit]) for merit in sorted(tiers, reverse=True)]


def lanes_along(low: float, high: float, length: float, lanes: int) -> dict[int, float]:
    """How much of each equal lane of a side lies in a stretch, which is measured from the side's middle."""
    shared = {}
    for lane in range(lanes):
        inches = min(high, length * ((lane + 1) / lanes - 0.5)) - max(low, length * (lane / lanes - 0.5))
        if not within(inches, 0):
            shared[lane] = inches
    return shared


class DeclaredField(DeclaredTrays, Field):
    __slots__ = ()

    def march(self, wish: TrayMove, allowance: float, foes: Sequence[str]) -> TrayMove:
        return TrayMove(wish.piece, clear_of=tuple(foes))

    def allowed(self, wish: TrayMove) -> TrayMove:
        return TrayMove(wish.piece)

    def near(self, piece: str, reach: float, among: Sequence[str]) -> Sequence[str]:
        return among

    def engagements(self, foes: Mapping[str, Sequence[str]]) -> Iterable[tuple[str, str]]:
        return [(id, foe) for id, among in foes.items() for foe in self.which(Touching(id), among)]

    def step_out(self, wish: TrayMove, host: str, allowance: float, foes: Sequence[str]) -> TrayMove:
        return self.march(wish, allowance, foes)

    def onset(self, piece: str, target: str, own: Ranks, theirs: Ranks) -> TrayMove:
        return self.landing(piece, target, Passage())

    def resized(self, piece: str, size: Size, foes: Sequence[str]) -> Self:
        return self.after(TrayMove(piece, clear_of=tuple(id for id in foes if self.apart(piece, id))))

    def parted(self, foes: dict[str, list[str]], chargers: Sequence[str]) -> list[TrayMove]:
        return [TrayMove(id, clear_of=tuple(avoid)) for id, avoid in foes.items()]
