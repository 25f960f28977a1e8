"""Where a way may bend: a few places off each corner of the terrain."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from math import ceil
from typing import NamedTuple

from arbitre.table.geometry import TOLERANCE, Area, Point, bearing, effort, turn
from arbitre.table.geometry.plane import cosine, nearest_share, norm, point_to_segment, sine

_MOST_CORNERS = 64
_UNFELT = 0.1
_SHARPEST_BEND = 60.0


class Bend(NamedTuple):
    at: Point
    outward: Point
    """The unit vector from its corner."""
    lean: float
    """The sine of the most that a line through it may lean outward, and still only graze the corner."""


@lru_cache(maxsize=256)
def rough(area: Area) -> Area:
    """With only its most telling corners: the stretch that is least straight is split, again and again."""
    if not area.intricate:
        return area
    ring = (*area.polygon, area.polygon[0])
    kept, stretches = [0], [_farthest(ring, 0, len(ring) - 1)]
    while stretches and len(kept) < _MOST_CORNERS and (len(kept) < 3 or -stretches[0][0] > _UNFELT):
        _, first, corner, last = heappop(stretches)
        kept.append(corner)
        for start, end in (first, corner), (corner, last):
            if end - start > 1:
                heappush(stretches, _farthest(ring, start, end))
    return Area(area.kind, [ring[corner] for corner in sorted(kept)])


def _farthest(ring: tuple[Point, ...], first: int, last: int) -> tuple[float, int, int, int]:
    effort.spend(last - first)
    chord, middle = (*ring[first], *ring[last]), (first + last) / 2
    # Among equals the middle one, lest a row of like teeth be taken one by one from its end.
    off, _, corner = max(
        (round(point_to_segment(*ring[at], *chord), 1), -abs(at - middle), at)
        for at in range(first + 1, last)
    )
    return -off, first, corner, last


def clear_of(area: Area, at: Point, margin: float) -> Point:
    """A place that is in the area or too near it, pushed out to the margin from the nearest edge."""
    x, y = at
    effort.spend(len(area.edges))
    edge = min(area.edges, key=lambda edge: point_to_segment(x, y, edge.ax, edge.ay, edge.bx, edge.by))
    dx, dy = edge.bx - edge.ax, edge.by - edge.ay
    share = nearest_share(x - edge.ax, y - edge.ay, dx, dy)
    foot_x, foot_y = edge.ax + share * dx, edge.ay + share * dy
    if (off := norm(x - foot_x, y - foot_y)) < TOLERANCE:
        scale = _clockwise(area) * margin / norm(dx, dy)
        return foot_x - scale * dy, foot_y + scale * dx
    scale = (-margin if area.contains(x, y) else margin) / off
    return foot_x + scale * (x - foot_x), foot_y + scale * (y - foot_y)


def _clockwise(area: Area) -> int:
    return 1 if sum(edge.bx * edge.ay - edge.ax * edge.by for edge in area.edges) > 0 else -1


def bends(area: Area, margin: float) -> Iterator[Bend]:
    """Round each corner that juts out. The line from one to the next keeps the margin."""
    headings = [bearing(edge.bx - edge.ax, edge.by - edge.ay) for edge in area.edges]
    clockwise = _clockwise(area)
    for number, (x, y) in enumerate(area.polygon):
        angle = clockwise * turn(headings[number - 1], headings[number])
        count = ceil(angle / _SHARPEST_BEND)
        for step in range(count):
            half = angle / count / 2
            heading = headings[number - 1] + clockwise * ((2 * step + 1) * half - 90)
            across, up, off = sine(heading), cosine(heading), margin / cosine(half)
            yield Bend((x + off * across, y + off * up), (across, up), sine(half))
