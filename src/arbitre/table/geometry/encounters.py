"""When a body that slides along a line, without turning, is near another."""

import math

from . import plane
from .bodies import Body
from .polygons import Edge

FOREVER = 1e18


class Stretch:
    """The distances along a line from `start` to `end`. It is empty if it ends before it starts."""

    def __init__(self, start: float, end: float) -> None:
        self.start = start
        self.end = end

    def meets(self, start: float, end: float) -> bool:
        return self.start < self.end and self.start < end and self.end > start

    def confine(self, offset: float, rate: float, limit: float) -> None:
        """Keep only the distances d at which offset + rate × d is within the limit of 0."""
        if limit <= 0.0 or (abs(rate) < 1e-12 and abs(offset) >= limit):
            self.start, self.end = FOREVER, -FOREVER
        elif abs(rate) >= 1e-12:
            self.start = max(self.start, -offset / rate - limit / abs(rate))
            self.end = min(self.end, -offset / rate + limit / abs(rate))

    def cover(self, start: float, end: float) -> None:
        if start < end:
            self.start = min(self.start, start)
            self.end = max(self.end, end)


def stretch(start: float, end: float) -> Stretch:
    """As `Stretch(start, end)`, but several times faster when compiled."""
    made = Stretch.__new__(Stretch)
    made.start, made.end = start, end
    return made


def encounter(body: Body, ux: float, uy: float, other: Body, gap: float) -> Stretch:
    """Where the body, sliding along a unit vector, is less than `gap` from the other."""
    margin = gap + body.radius + other.radius
    boxed = _boxes(body, ux, uy, other, margin, 0.0, 0.0)
    if margin <= 0.0 or boxed.start >= boxed.end:
        return boxed
    # A margin has round corners: it is the rectangles stretched each way, and a disc at each corner.
    found = stretch(FOREVER, -FOREVER)
    _include_stretched(found, body, ux, uy, other, margin)
    _include_stretched(found, other, -ux, -uy, body, margin)
    other_corners = other.corners() or ((other.x, other.y),)
    for x, y in body.corners() or ((body.x, body.y),):
        for other_x, other_y in other_corners:
            _include_disc(found, other_x - x, other_y - y, ux, uy, margin)
    return found


def _include_stretched(found: Stretch, body: Body, ux: float, uy: float, other: Body, margin: float) -> None:
    if not body.is_round:
        wider = _boxes(body, ux, uy, other, 0.0, margin, 0.0)
        found.cover(wider.start, wider.end)
        deeper = _boxes(body, ux, uy, other, 0.0, 0.0, margin)
        found.cover(deeper.start, deeper.end)


def _include_disc(found: Stretch, x: float, y: float, ux: float, uy: float, radius: float) -> None:
    along, off = x * ux + y * uy, x * uy - y * ux
    if abs(off) < radius:
        half = math.sqrt(radius * radius - off * off)
        found.cover(along - half, along + half)


def _boxes(
    body: Body, ux: float, uy: float, other: Body, margin: float, wider: float, deeper: float
) -> Stretch:
    """Where none of the four axes parts the rectangles by the margin. A disc counts as its centre."""
    width, depth = body.width / 2.0 + wider, body.depth / 2.0 + deeper
    other_width, other_depth = other.width / 2.0, other.depth / 2.0
    cos = abs(body.ahead_x * other.ahead_x + body.ahead_y * other.ahead_y)
    sin = abs(body.ahead_x * other.ahead_y - body.ahead_y * other.ahead_x)
    found = stretch(-FOREVER, FOREVER)
    found.confine(
        body.right_of(other.x, other.y),
        uy * body.ahead_x - ux * body.ahead_y,
        width + other_width * cos + other_depth * sin + margin,
    )
    found.confine(
        body.ahead_of(other.x, other.y),
        -ux * body.ahead_x - uy * body.ahead_y,
        depth + other_width * sin + other_depth * cos + margin,
    )
    found.confine(
        other.right_of(body.x, body.y),
        ux * other.ahead_y - uy * other.ahead_x,
        other_width + width * cos + depth * sin + margin,
    )
    found.confine(
        other.ahead_of(body.x, body.y),
        ux * other.ahead_x + uy * other.ahead_y,
        other_depth + width * sin + depth * cos + margin,
    )
    return found


def ray(x: float, y: float, ux: float, uy: float, body: Body) -> Stretch:
    """Where the line from a point along a unit vector is under a body."""
    if body.is_round:
        found = stretch(FOREVER, -FOREVER)
        _include_disc(found, body.x - x, body.y - y, ux, uy, body.radius)
        return found
    found = stretch(-FOREVER, FOREVER)
    found.confine(body.right_of(x, y), ux * body.ahead_y - uy * body.ahead_x, body.width / 2.0)
    found.confine(body.ahead_of(x, y), ux * body.ahead_x + uy * body.ahead_y, body.depth / 2.0)
    return found


def wall(edge: Edge) -> Body:
    """An edge of terrain, as a tray of no width."""
    dx, dy = edge.bx - edge.ax, edge.by - edge.ay
    return Body(
        "", edge.ax + dx / 2.0, edge.ay + dy / 2.0, 0.0, 0.0, plane.norm(dx, dy), plane.bearing(dx, dy)
    )
