"""Whole questions about trays that move freely, each answered in one call since they are asked so often."""

from . import sweeps, tolerance, trays
from .bodies import Body
from .layout import Layout
from .moves import Obstruction, Passage


def stride(layout: Layout, start: Body, end: Body, allowance: float, passage: Passage) -> float | Obstruction:
    """The `travel` of a legal `glide`. Any difficult ground on the way halves the allowance."""
    distance = trays.travel(start, end)
    if not tolerance.within(distance, allowance):
        return Obstruction("too-far", figure=distance)
    obstruction = sweeps.glide(layout, start, end, passage)
    if obstruction is not None:
        return obstruction
    if not tolerance.within(distance, allowance / 2.0) and _is_slowed(layout, start, end, passage):
        return Obstruction("slowed", figure=distance)
    return distance


def _is_slowed(layout: Layout, start: Body, end: Body, passage: Passage) -> bool:
    for area in layout.areas:
        if not area.difficult or area.is_far(start.x, start.y, end.x, end.y, max(start.reach, end.reach)):
            continue
        if end.overlaps_area(area) or sweeps.between(layout, start, end, passage).crosses(area):
            return True
    return False


def abutting(layout: Layout, body: Body) -> tuple[str, ...]:
    """The ids of the trays that share some edge with this one, sorted."""
    found = []
    for id in layout.contacts(body):
        if trays.shared_edge(body, layout.bodies[id]):
            found.append(id)
    return tuple(found)


def close_pairs(layout: Layout, gap: float) -> list[tuple[str, str]]:
    """The ids, in order, of each two bodies that are within the gap of each other."""
    pairs = []
    for index in range(len(layout.lineup)):
        body = layout.lineup[index]
        for earlier in range(index):
            other = layout.lineup[earlier]
            if other.is_far(body.x, body.y, body.x, body.y, body.reach + gap + 0.1):
                continue
            if tolerance.within(body.gap(other), gap):
                pairs.append((other.id, body.id))
    return pairs
