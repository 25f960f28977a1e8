"""How two trays stand to each other, whatever else is on the table.

A tray's four sides, and the arcs that they look into, are its `SIDES`.
"""

from . import plane, tolerance
from .bodies import Body
from .plane import Point
from .tolerance import TOLERANCE

SIDES = ("front", "right", "rear", "left")
_TIE_ORDER = ("front", "right", "left", "rear")


def side_length(tray: Body, side: str) -> float:
    return tray.depth if SIDES.index(side) % 2 else tray.width


def turned_to(tray: Body, side: str) -> Body:
    """The same rectangle on the same ground, with that side for its front."""
    quarters = SIDES.index(side)
    width, depth = (tray.depth, tray.width) if quarters % 2 else (tray.width, tray.depth)
    return Body(tray.id, tray.x, tray.y, tray.radius, width, depth, tray.facing + 90.0 * quarters)


def moved(body: Body, distance: float, heading: float = 0.0) -> Body:
    """The body after a straight move. A heading is from its facing: 0 ahead, 90 right, 180 back."""
    course = body.facing + heading
    return body.at(body.x + distance * plane.sine(course), body.y + distance * plane.cosine(course))


def flush(tray: Body, target: Body, side: str, offset: float = 0.0) -> Body:
    """The tray with its front against a side of the target.

    It is centred on that side, then slid by `offset` to its own right. An offset of plus or minus
    half the `side_length` puts its centre at the corner, which is half alignment.
    """
    wall = turned_to(target, side)
    x, y = wall.point(-offset, (wall.depth + tray.depth) / 2.0)
    return tray.at(x, y, wall.facing + 180.0)


def travel(start: Body, end: Body) -> float:
    """The greatest straight distance between where a point of a body was and where it is.

    If the size changes, each corner goes to the same corner and the rest stretches evenly.
    """
    farthest = plane.norm(end.x - start.x, end.y - start.y)
    if start.is_round or end.is_round:
        return farthest
    farthest = max(farthest, _corner_travel(start, end, -0.5, 0.5), _corner_travel(start, end, 0.5, 0.5))
    return max(farthest, _corner_travel(start, end, 0.5, -0.5), _corner_travel(start, end, -0.5, -0.5))


def _corner_travel(start: Body, end: Body, right: float, ahead: float) -> float:
    """For the point at these shares of the width and the depth from the centre."""
    ax = start.x + right * start.width * start.ahead_y + ahead * start.depth * start.ahead_x
    ay = start.y - right * start.width * start.ahead_x + ahead * start.depth * start.ahead_y
    bx = end.x + right * end.width * end.ahead_y + ahead * end.depth * end.ahead_x
    by = end.y - right * end.width * end.ahead_x + ahead * end.depth * end.ahead_y
    return plane.norm(bx - ax, by - ay)


def shared_edge(a: Body, b: Body) -> float:
    """The length along which two trays lie flush. It is 0 if they touch only at a corner."""
    if a.is_round or b.is_round or not tolerance.touches(a.gap(b)):
        return 0.0
    if b.id < a.id:
        a, b = b, a  # The same arithmetic both ways gives the same answer.
    lengthwise = turned_to(a, "front" if a.ahead_of(b.x, b.y) > 0.0 else "rear")
    sideways = turned_to(a, "right" if a.right_of(b.x, b.y) > 0.0 else "left")
    longest = max(_flush_with_front(lengthwise, b), _flush_with_front(sideways, b))
    return 0.0 if tolerance.touches(longest) else longest


def _flush_with_front(tray: Body, other: Body) -> float:
    quarters = int((tray.facing + 225.0 - other.facing) % 360.0 / 90.0) % 4
    corners = _seen_from_front(tray, other)
    (right, right_gap), (left, left_gap) = corners[quarters], corners[(quarters + 1) % 4]
    start, end = max(left, -tray.width / 2.0), min(right, tray.width / 2.0)
    if end <= start:
        return 0.0
    slope = (right_gap - left_gap) / (right - left)
    widest = max(abs(left_gap + slope * (start - left)), abs(left_gap + slope * (end - left)))
    return end - start if tolerance.touches(widest) else 0.0


def arc_of(tray: Body, other: Body) -> str:
    """The arc of the tray that holds most of the other, or the centre of a round base.

    Arcs are bounded by lines at 45° from the corners. A tie, to within the tolerance, goes to the
    front before a flank, and to a flank before the rear.
    """
    arc = _arc_at(tray, other.x, other.y)
    for x, y in other.corners():
        if _arc_at(tray, x, y) != arc:
            return _fullest_arc(tray, other)
    return arc


def _arc_at(tray: Body, x: float, y: float) -> str:
    right, ahead = tray.right_of(x, y), tray.ahead_of(x, y)
    flankwards = (abs(right) - tray.width / 2.0) - (abs(ahead) - tray.depth / 2.0)
    if ahead >= 0.0 and tolerance.touches(flankwards):
        return "front"
    if tolerance.overlaps(flankwards):
        return "rear"
    return "right" if right >= 0.0 else "left"


def _fullest_arc(tray: Body, other: Body) -> str:
    fullest, most = "front", -1.0
    margin = TOLERANCE * 2.0 * other.reach
    for side in _TIE_ORDER:
        held = _area_in_front(turned_to(tray, side), other)
        if held > most + margin:
            fullest, most = side, held
    return fullest


def _area_in_front(tray: Body, other: Body) -> float:
    polygon = _seen_from_front(tray, other)
    polygon = _clip(_clip(polygon, 1.0, tray.width / 2.0), -1.0, tray.width / 2.0)
    if not polygon:
        return 0.0
    twice = 0.0
    ax, ay = polygon[-1]
    for bx, by in polygon:
        twice += ax * by - bx * ay
        ax, ay = bx, by
    return abs(twice) / 2.0


def _seen_from_front(tray: Body, other: Body) -> list[Point]:
    """The other's corners, as (right, ahead) from the middle of the tray's front."""
    corners = []
    for x, y in other.corners():
        corners.append((tray.right_of(x, y), tray.ahead_of(x, y) - tray.depth / 2.0))
    return corners


def _clip(polygon: list[Point], slope: float, offset: float) -> list[Point]:
    """The part of a convex polygon where y + offset is at least slope × x."""
    if not polygon:
        return polygon
    kept = []
    ax, ay = polygon[-1]
    for bx, by in polygon:
        before, after = ay + offset - slope * ax, by + offset - slope * bx
        if (before < 0.0) != (after < 0.0):
            share = before / (before - after)
            kept.append((ax + share * (bx - ax), ay + share * (by - ay)))
        if after >= 0.0:
            kept.append((bx, by))
        ax, ay = bx, by
    return kept


def split(formation: Body, count: int, frontage: int) -> tuple[Body, ...]:
    """The equal trays that make up a formation, in ranks of `frontage` from the front left.

    A short last rank stands on the left. Their ids are the formation's, then ".0", ".1" and so on.
    """
    if count < 1 or frontage < 1:
        raise ValueError("a formation needs a tray and a frontage")
    files = min(count, frontage)
    width, depth = formation.width / files, formation.depth / ((count + files - 1) // files)
    parts = []
    for index in range(count):
        right = (index % files + 0.5) * width - formation.width / 2.0
        ahead = formation.depth / 2.0 - (index // files + 0.5) * depth
        x, y = formation.point(right, ahead)
        parts.append(Body(f"{formation.id}.{index}", x, y, 0.0, width, depth, formation.facing))
    return tuple(parts)


def resized(tray: Body, width: float, depth: float) -> Body:
    """The tray at another size, with its front left corner where it was, as after a loss."""
    x, y = tray.point((width - tray.width) / 2.0, (tray.depth - depth) / 2.0)
    return Body(tray.id, x, y, 0.0, width, depth, tray.facing)
