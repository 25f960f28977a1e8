"""Routes that a round base finds for itself: to a body, to a point, or as far as it can towards one."""

from math import inf

from . import plane, tolerance
from .bodies import Body
from .course import Course
from .moves import Obstruction, Route
from .placement import nearest_spot
from .search import Search
from .tolerance import CLEARANCE

# The longest detour that is worth making merely to get nearer, in inches.
_DETOUR = 12.0


def to_contact(course: Course, target: Body, quick: bool) -> Route | Obstruction:
    body, limits = course.body, course.limits
    gap = body.gap(target)
    if tolerance.touches(gap) and isinstance(staying := course.trace(()), Route):
        return staying
    if not tolerance.within(gap, limits.allowance):
        return Obstruction("too-far", "", gap)
    if not limits.may_end_touching and target.id in limits.avoid:
        return Obstruction("contact", target.id)
    if target.is_round and gap > 0.0:
        share = gap / plane.norm(target.x - body.x, target.y - body.y)
        straight = _straight(
            course, body.x + share * (target.x - body.x), body.y + share * (target.y - body.y)
        )
        if straight is not None:
            return straight
    return _searched(course, Search(course, target.x, target.y, target, 0.0), quick)


def to_point(course: Course, x: float, y: float, quick: bool) -> Route | Obstruction:
    body, limits = course.body, course.limits
    placed = body.at(x, y)
    obstruction = course.layout.obstruction(placed)
    if obstruction is not None:
        return obstruction
    straight = _straight(course, x, y)
    if straight is not None:
        return straight
    span = plane.norm(placed.x - body.x, placed.y - body.y)
    if not tolerance.within(span, limits.allowance):
        return Obstruction("too-far", "", span)
    for id in course.layout.contacts(placed):
        if not limits.may_end_touching and id in limits.avoid:
            return Obstruction("contact", id)
    return _searched(course, Search(course, x, y, None, 0.0), quick)


def _straight(course: Course, x: float, y: float) -> Route | None:
    """The straight route, if it is legal and no other could cost less."""
    outcome = course.trace(((x, y),))
    return outcome if isinstance(outcome, Route) and outcome.cost == outcome.length else None


def _searched(course: Course, search: Search, quick: bool) -> Route | Obstruction:
    path = search.run(course.limits.allowance + CLEARANCE if quick else inf)
    return Obstruction("no-path") if path is None else course.trace(path)


def approach(course: Course, x: float, y: float) -> Route | None:
    search = _search_near(course, x, y)
    if search is None:
        return None
    path = search.run(plane.norm(x - course.body.x, y - course.body.y) + _DETOUR)
    if path is None:
        return course.follow([*search.nearest_path(), (x, y)])
    return course.follow(path)


def _search_near(course: Course, x: float, y: float) -> Search | None:
    """Aim for any side of the body that stands on the point, or else for the nearest free place."""
    body, layout = course.body, course.layout
    for other in layout.lineup:
        if other is not body and other.gap_to_point(x, y) < 0.0:
            standoff = 2.0 * CLEARANCE if other.id in course.limits.avoid else 0.0
            arrived = tolerance.within(body.gap(other), standoff)
            return None if arrived else Search(course, x, y, other, standoff)
    placed = body.at(x, y)
    if layout.holds(body, x, y) and layout.obstacle(placed) is None and not layout.contacts(placed):
        return Search(course, x, y, None, 0.0)
    spot = nearest_spot(layout, body, (x, y), None, course.limits.avoid, 0.0)
    return None if spot is None else Search(course, spot[0], spot[1], None, 0.0)
