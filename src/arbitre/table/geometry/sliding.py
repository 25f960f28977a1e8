"""Sliding a round base along the rim of another, without breaking contact."""

from math import pi

from . import plane, tolerance
from .bodies import Body
from .course import Course
from .layout import Layout
from .loci import Locus
from .moves import Limits, Obstruction, Route

# The arc is checked as chords of at most this many degrees, well within the tolerance of it.
_CHORD = 5.0


def slide(layout: Layout, body: Body, hub: Body, x: float, y: float, allowance: float) -> Route | Obstruction:
    """`layout` is the table without the hub, which the base cannot hit."""
    end = body.at(x, y)
    if not (tolerance.touches(body.gap(hub)) and tolerance.touches(end.gap(hub))):
        return Obstruction("breaks-contact", hub.id)
    if tolerance.overlaps(end.gap(hub)):
        return Obstruction("base", hub.id)
    obstruction = layout.obstruction(end)
    if obstruction is not None:
        return obstruction
    course = Course(layout, body, Limits(allowance))
    turn = plane.turn(
        plane.bearing(body.x - hub.x, body.y - hub.y), plane.bearing(end.x - hub.x, end.y - hub.y)
    )
    short_way = _arc(course, hub, end, turn)
    if isinstance(short_way, Route) and short_way.cost == short_way.length:
        return short_way
    return _best([short_way, _arc(course, hub, end, turn - 360.0 if turn > 0.0 else turn + 360.0)])


def slide_to_contact(
    layout: Layout, body: Body, hub: Body, target: Body, allowance: float
) -> Route | Obstruction:
    if tolerance.touches(body.gap(target)):
        return slide(layout, body, hub, body.x, body.y, allowance)
    orbit = Locus(hub.x, hub.y, hub.radius + body.radius)
    outcomes = []
    for x, y in orbit.crossings(Locus(target.x, target.y, target.radius + body.radius)):
        if tolerance.touches(body.at(x, y).gap(target)):
            outcomes.append(slide(layout, body, hub, x, y, allowance))
    return _best(outcomes) if outcomes else Obstruction("breaks-contact", hub.id)


def _arc(course: Course, hub: Body, end: Body, turn: float) -> Route | Obstruction:
    body = course.body
    orbit = hub.radius + body.radius
    start = plane.bearing(body.x - hub.x, body.y - hub.y)
    chords = int(abs(turn) / _CHORD) + 1
    x, y = body.x, body.y
    surcharge = 0.0
    for chord in range(1, chords + 1):
        angle = start + turn * chord / chords
        to_x = end.x if chord == chords else hub.x + orbit * plane.sine(angle)
        to_y = end.y if chord == chords else hub.y + orbit * plane.cosine(angle)
        reason = course.fault(x, y, to_x, to_y, False)
        if reason:
            return course.obstruction(reason)
        surcharge += course.layout.cost(x, y, to_x, to_y) - plane.norm(to_x - x, to_y - y)
        x, y = to_x, to_y
    length = orbit * abs(turn) * pi / 180.0
    if not tolerance.within(length + surcharge, course.limits.allowance):
        return Obstruction("too-far", "", length + surcharge)
    path = () if end == body else ((end.x, end.y),)
    return Route(path, length, length + surcharge, tuple(sorted([hub.id, *course.layout.contacts(end)])))


def _best(outcomes: list[Route | Obstruction]) -> Route | Obstruction:
    """The cheapest route; failing that the nearest miss; failing that the first obstruction."""
    return min(outcomes, key=_merit)


def _merit(outcome: Route | Obstruction) -> tuple[int, float]:
    if isinstance(outcome, Route):
        return 0, outcome.cost
    return (1, outcome.figure) if outcome.reason == "too-far" else (2, 0.0)
