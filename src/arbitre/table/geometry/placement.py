"""Finding the free place nearest to a point."""

from collections.abc import Iterable
from heapq import heappop, heappush

from . import loci, plane, tolerance
from .bodies import Body
from .layout import Layout
from .loci import Locus
from .plane import Point
from .polygons import Outline
from .tolerance import CLEARANCE


def nearest_spot(
    layout: Layout, body: Body, point: Point, zone: Outline | None, avoid: Iterable[str], gap: float
) -> Point | None:
    """Try places nearest first. Each new obstacle met adds the places that rest against it."""
    shunned = [layout.bodies[id] for id in sorted(avoid) if id != body.id and id in layout.bodies]
    spots = _Spots(point)
    met: set[object] = set()
    while (spot := spots.take()) is not None:
        placed = body.at(spot[0], spot[1])
        if not layout.holds(placed, placed.x, placed.y):
            obstacle: Body | Outline | None = None
        elif zone is not None and not placed.is_inside(zone):
            obstacle = zone
        elif not (obstacle := _too_near(placed, shunned, gap) or layout.obstacle(placed)):
            return spot
        if obstacle not in met:
            met.add(obstacle)
            spots.add(
                _resting_places(layout, body, obstacle, max(gap, CLEARANCE) if obstacle in shunned else 0.0)
            )
    return None


def _too_near(body: Body, shunned: list[Body], gap: float) -> Body | None:
    for other in shunned:
        apart = body.gap(other)
        if tolerance.touches(apart) or not tolerance.within(gap, apart):
            return other
    return None


def _resting_places(layout: Layout, body: Body, obstacle: Body | Outline | None, gap: float) -> list[Locus]:
    if obstacle is None:
        return loci.along_table_edges(body, layout)
    if isinstance(obstacle, Body):
        return loci.round_body(body, obstacle, gap)
    return loci.round_outline(body, obstacle)


class _Spots:
    """The places still to try, each offered once."""

    def __init__(self, point: Point) -> None:
        self._point = point
        self._queue: list[tuple[float, Point]] = []
        self._offered: set[Point] = set()
        self._loci: dict[tuple[float, ...], Locus] = {}
        self._offer(point[0], point[1])

    def take(self) -> Point | None:
        return heappop(self._queue)[1] if self._queue else None

    def add(self, found: list[Locus]) -> None:
        for locus in found:
            key = _identity(locus)
            if key in self._loci:
                continue
            x, y = locus.nearest(self._point[0], self._point[1])
            self._offer(x, y)
            for other in self._loci.values():
                for x, y in locus.crossings(other):
                    self._offer(x, y)
            self._loci[key] = locus

    def _offer(self, x: float, y: float) -> None:
        spot = tolerance.quantise(x), tolerance.quantise(y)
        if spot not in self._offered:
            self._offered.add(spot)
            heappush(self._queue, (plane.norm(spot[0] - self._point[0], spot[1] - self._point[1]), spot))


def _identity(locus: Locus) -> tuple[float, ...]:
    """The same for loci that coincide, as many do along a line of trays."""
    if locus.radius:
        return locus.x, locus.y, locus.radius
    x, y = locus.nearest(-1000.0, -1000.0)
    return (
        tolerance.quantise(x),
        tolerance.quantise(y),
        tolerance.quantise(locus.ux * locus.uy),
        tolerance.quantise(abs(locus.ux)),
    )
