"""What a player's ruler reads between two places on a table."""

from collections.abc import Sequence
from math import dist

from msgspec import Struct

from arbitre.kernel.model.scenario import Point
from arbitre.table.geometry.bodies import Body
from arbitre.table.hexes import grid as hexgrid

# Going from one convex shape to the nearest point of the other, and back, settles on their nearest points.
_TRIPS = 200


class RulerEnd(Struct, frozen=True):
    at: Point
    on_piece: bool = False


class Measurement(Struct, frozen=True):
    ends: tuple[RulerEnd, RulerEnd]
    distance: float
    """In inches, or in hexes."""


def straight_distance(start: Point, end: Point, grid: str | None) -> float:
    if grid == "hex":
        return hexgrid.distance((round(start[0]), round(start[1])), (round(end[0]), round(end[1])))
    return dist(start, end)


def measure(start: Point, end: Point, grid: str | None, bodies: Sequence[Body]) -> Measurement:
    """An end that lies on a body moves to its edge. On hexes, pieces make no difference."""
    first, second = (None if grid == "hex" else _body_at(point, bodies) for point in (start, end))
    for _ in range(_TRIPS):
        start = _nearest_point(first, end) if first else start
        end = _nearest_point(second, start) if second else end
    # Between two pieces, the figure is the one that the rules read, to the last bit.
    distance = max(first.gap(second), 0.0) if first and second else straight_distance(start, end, grid)
    return Measurement((RulerEnd(start, first is not None), RulerEnd(end, second is not None)), distance)


def _body_at(point: Point, bodies: Sequence[Body]) -> Body | None:
    return next((body for body in bodies if body.gap_to_point(*point) <= 0), None)


def _nearest_point(body: Body, point: Point) -> Point:
    if body.gap_to_point(*point) <= 0:
        return point
    right, ahead = body.right_of(*point), body.ahead_of(*point)
    if body.is_round:
        share = body.radius / dist((body.x, body.y), point)
        return body.point(share * right, share * ahead)
    side, front = body.width / 2, body.depth / 2
    return body.point(max(-side, min(right, side)), max(-front, min(ahead, front)))
