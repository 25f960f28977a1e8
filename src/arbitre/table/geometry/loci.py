"""The lines and circles on which a body's centre lies when it rests against something.

The best place for a body that is hemmed in is on one of them, or where two of them cross.
"""

import math

from . import plane
from .bodies import Body
from .layout import Layout
from .plane import Point
from .polygons import Outline


class Locus:
    """The circle round (x, y), or if `radius` is 0, the line through it along the unit vector (ux, uy)."""

    def __init__(self, x: float, y: float, radius: float, ux: float = 0.0, uy: float = 0.0) -> None:
        self.x, self.y, self.radius, self.ux, self.uy = x, y, radius, ux, uy

    def nearest(self, x: float, y: float) -> Point:
        if not self.radius:
            along = (x - self.x) * self.ux + (y - self.y) * self.uy
            return self.x + along * self.ux, self.y + along * self.uy
        span = plane.norm(x - self.x, y - self.y)
        if span == 0.0:
            return self.x + self.radius, self.y
        return self.x + (x - self.x) * self.radius / span, self.y + (y - self.y) * self.radius / span

    def crossings(self, other: "Locus") -> list[Point]:
        if self.radius and other.radius:
            span = plane.norm(other.x - self.x, other.y - self.y)
            if span == 0.0:
                return []
            ux, uy = (other.x - self.x) / span, (other.y - self.y) / span
            along = (span * span + self.radius * self.radius - other.radius * other.radius) / (2.0 * span)
            return self._chord(self.x + along * ux, self.y + along * uy, uy, -ux)
        if self.radius:
            x, y = other.nearest(self.x, self.y)
            return self._chord(x, y, other.ux, other.uy)
        if other.radius:
            return other.crossings(self)
        slant = self.ux * other.uy - self.uy * other.ux
        if abs(slant) < 1e-9:
            return []
        along = ((other.x - self.x) * other.uy - (other.y - self.y) * other.ux) / slant
        return [(self.x + along * self.ux, self.y + along * self.uy)]

    def _chord(self, x: float, y: float, ux: float, uy: float) -> list[Point]:
        """The ends of the chord with this middle. A near miss gives the point where it misses."""
        off = plane.norm(x - self.x, y - self.y)
        if off >= self.radius:
            return [self.nearest(x, y)] if off < self.radius + 0.1 else []
        half = math.sqrt(self.radius * self.radius - off * off)
        return [(x + half * ux, y + half * uy), (x - half * ux, y - half * uy)]


def round_body(body: Body, other: Body, gap: float) -> list[Locus]:
    """Where the body is this far from another."""
    if other.is_round:
        return _round_point(body, other.x, other.y, other.radius + gap)
    return _round_corners(body, other.corners(), gap)


def round_outline(body: Body, outline: Outline) -> list[Locus]:
    """Where the body rests against a polygon, inside or outside it."""
    return _round_corners(body, outline.polygon, 0.0)


def along_table_edges(body: Body, layout: Layout) -> list[Locus]:
    across, up = body.extent(1.0, 0.0), body.extent(0.0, 1.0)
    return [
        Locus(across, 0.0, 0.0, 0.0, 1.0),
        Locus(layout.width - across, 0.0, 0.0, 0.0, 1.0),
        Locus(0.0, up, 0.0, 1.0, 0.0),
        Locus(0.0, layout.height - up, 0.0, 1.0, 0.0),
    ]


def _round_corners(body: Body, corners: tuple[Point, ...], gap: float) -> list[Locus]:
    loci = []
    ax, ay = corners[-1]
    for bx, by in corners:
        length = plane.norm(bx - ax, by - ay)
        if length:
            loci += _beside_line(body, ax, ay, (bx - ax) / length, (by - ay) / length, gap)
        loci += _round_point(body, bx, by, gap)
        ax, ay = bx, by
    return loci


def _round_point(body: Body, x: float, y: float, gap: float) -> list[Locus]:
    if body.is_round:
        return [Locus(x, y, body.radius + gap)]
    loci = _beside_line(body, x, y, body.ahead_x, body.ahead_y, gap)
    loci += _beside_line(body, x, y, body.ahead_y, -body.ahead_x, gap)
    if gap > 0.1:  # Rounding off the corners of a smaller gap would gain nothing.
        for corner_x, corner_y in body.corners():
            loci.append(Locus(x + corner_x - body.x, y + corner_y - body.y, gap))
    return loci


def _beside_line(body: Body, x: float, y: float, ux: float, uy: float, gap: float) -> list[Locus]:
    off = body.extent(uy, -ux) + gap
    return [Locus(x + off * uy, y - off * ux, 0.0, ux, uy), Locus(x - off * uy, y + off * ux, 0.0, ux, uy)]
