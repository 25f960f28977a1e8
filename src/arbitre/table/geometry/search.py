"""The cheapest path for a round base: A* over waypoints set round the obstacles that it meets.

The search starts with a straight line and knows no obstacle. Each one that spoils a leg adds its
waypoints, so a crowded table costs only as much as the crowd that is in the way. Waypoints stand a little
off their circles, so a winding passage with under 0.03″ to spare may be missed.
"""

from heapq import heappop, heappush

from . import loci, plane, tolerance
from .bodies import Body
from .course import Course
from .loci import Locus
from .plane import Point
from .polygons import Area
from .tolerance import CLEARANCE

# A circle is rounded by the corners of a 24-sided polygon drawn outside it, at most 0.6% longer.
_SPOKES = tuple([(plane.sine(15.0 * step), plane.cosine(15.0 * step)) for step in range(24)])
_BULGE = 1.0 / plane.cosine(7.5)
_GRAZING = plane.sine(8.5) * plane.sine(8.5)
# The spacing of the waypoints at which a path may bend on the edge of difficult ground.
_FORD_SPACING = 0.5
_UNKNOWN = 1e18


class Waypoint:
    """A place where the path may bend. On a circle, (out_x, out_y) points away from the centre."""

    def __init__(self, x: float, y: float, out_x: float, out_y: float, is_goal: bool) -> None:
        self.x = tolerance.quantise(x)
        self.y = tolerance.quantise(y)
        self.out_x = out_x
        self.out_y = out_y
        self.is_goal = is_goal
        self.remaining = 0.0
        self.closed = False
        # The cost of the cheapest way here that is known to be legal.
        self.cost = _UNKNOWN
        self.previous: Waypoint | None = None

    def grazes(self, dx: float, dy: float) -> bool:
        """Whether a leg is tangent here, as every leg of a taut path is."""
        outwards = dx * self.out_x + dy * self.out_y
        return outwards * outwards <= _GRAZING * (dx * dx + dy * dy)

    def leads_on(self, dx: float, dy: float) -> bool:
        """Whether a leg from here goes round the circle the way that the path came."""
        if self.previous is None or self.previous.previous is None:
            return True
        came = (self.x - self.previous.x) * self.out_y - (self.y - self.previous.y) * self.out_x
        return came * (dx * self.out_y - dy * self.out_x) >= 0.0

    def path(self) -> list[Point]:
        return [] if self.previous is None else [*self.previous.path(), (self.x, self.y)]


class Search:
    """A search for a way to stand `standoff` from a target body, or failing a target, at a point."""

    def __init__(self, course: Course, x: float, y: float, target: Body | None, standoff: float) -> None:
        self.course = course
        self.target = target
        self.standoff = standoff
        self.x, self.y = x, y
        self.rim = [] if target is None else loci.round_body(course.body, target, standoff)
        self.start = Waypoint(course.body.x, course.body.y, 0.0, 0.0, False)
        self.start.cost = 0.0
        self.start.remaining = self._remaining(self.start.x, self.start.y)
        self.nearest = self.start
        self.waypoints: list[Waypoint] = []
        self.reached: list[Waypoint] = []
        self.met: set[object] = set()
        # Legs to try, as (least total cost, rank, start, end, whether it has been checked).
        self.legs: list[tuple[float, int, Waypoint, Waypoint, bool]] = []
        self.rank = 0
        self.horizon = _UNKNOWN

    def run(self, horizon: float) -> list[Point] | None:
        """The cheapest path, if one costs no more than the horizon."""
        self.horizon = horizon
        if self.target is None:
            self._add(Waypoint(self.x, self.y, 0.0, 0.0, True))
        self._reach(self.start)
        while self.legs:
            estimate, _, start, end, checked = heappop(self.legs)
            if estimate > horizon:
                break
            if end.closed or not (checked or self._check(start, end)):
                continue
            if end.is_goal:
                return end.path()
            self._reach(end)
        return None

    def nearest_path(self) -> list[Point]:
        """The path to the waypoint that came nearest, for when there is no way there."""
        return self.nearest.path()

    def _check(self, start: Waypoint, end: Waypoint) -> bool:
        """Whether a leg is legal and costs only its length. A dearer one is queued again."""
        reason = self.course.fault(start.x, start.y, end.x, end.y, end.is_goal)
        if reason:
            self._meet(self.course.blocker, reason == "zone")
            if reason != "zone" and self.course.fault(end.x, end.y, end.x, end.y, end.is_goal):
                self._meet(self.course.blocker, False)
                end.closed = True  # No leg can end there.
            return False
        cost = self.course.layout.cost(start.x, start.y, end.x, end.y)
        cheaper = start.cost + cost < end.cost
        if cheaper:
            end.previous, end.cost = start, start.cost + cost
        if cost == plane.norm(end.x - start.x, end.y - start.y):
            return True
        for area in self.course.layout.areas:
            unknown = area.difficult and (id(area), False) not in self.met
            if unknown and area.spans(start.x, start.y, end.x, end.y):
                self._meet(area, False)
        if cheaper:
            self._queue(start, end, cost, True)
        return False

    def _reach(self, waypoint: Waypoint) -> None:
        waypoint.closed = True
        self.reached.append(waypoint)
        if waypoint.remaining < self.nearest.remaining:
            self.nearest = waypoint
        for other in self.waypoints:
            if not other.closed:
                self._link(waypoint, other)
        for locus in self.rim:
            x, y = locus.nearest(waypoint.x, waypoint.y)
            if self._is_on_rim(x, y):
                self._link(waypoint, Waypoint(x, y, 0.0, 0.0, True))

    def _add(self, waypoint: Waypoint) -> None:
        if not waypoint.is_goal:
            waypoint.remaining = self._remaining(waypoint.x, waypoint.y)
        self.waypoints.append(waypoint)
        for other in self.reached:
            self._link(other, waypoint)

    def _link(self, start: Waypoint, end: Waypoint) -> None:
        dx, dy = end.x - start.x, end.y - start.y
        # A base that rests against a circle lies inside its polygon, where no tangent leads.
        resting = (start is self.start or end.is_goal) and dx * dx + dy * dy < 1.0
        if resting or (start.grazes(dx, dy) and end.grazes(dx, dy) and start.leads_on(dx, dy)):
            length = plane.norm(dx, dy)
            if start.cost + length < end.cost and start.cost + length + end.remaining <= self.horizon:
                self._queue(start, end, length, False)

    def _queue(self, start: Waypoint, end: Waypoint, cost: float, checked: bool) -> None:
        self.rank += 1
        heappush(self.legs, (start.cost + cost + end.remaining, self.rank, start, end, checked))

    def _remaining(self, x: float, y: float) -> float:
        if self.target is None:
            return plane.norm(self.x - x, self.y - y)
        return max(0.0, self.target.gap_to_point(x, y) - self.course.body.radius - self.standoff)

    def _is_on_rim(self, x: float, y: float) -> bool:
        assert self.target is not None
        return abs(self.target.gap_to_point(x, y) - self.course.body.radius - self.standoff) < 1e-6

    def _meet(self, blocker: Body | Area | None, by_zone: bool) -> None:
        """Learn the ways round an obstacle, and the places between it and the target."""
        key = blocker.id if isinstance(blocker, Body) else id(blocker), by_zone
        if key in self.met:
            return
        self.met.add(key)
        body = self.course.body
        if blocker is None:
            self._add_goals(loci.along_table_edges(body, self.course.layout))
        elif isinstance(blocker, Body):
            self._meet_body(blocker, by_zone)
        elif blocker.difficult:
            self._add_fords(blocker)
        else:
            for x, y in blocker.polygon:
                self._add_circle(x, y, body.radius)
            self._add_goals(loci.round_outline(body, blocker))

    def _meet_body(self, other: Body, by_zone: bool) -> None:
        body, limits = self.course.body, self.course.limits
        inner = limits.zone_width if by_zone else 0.0
        outer = inner + CLEARANCE if by_zone or other.id in limits.avoid else inner
        for x, y in other.corners() or ((other.x, other.y),):
            self._add_circle(x, y, other.radius + body.radius + outer)
        if other is not self.target:
            self._add_goals(loci.round_body(body, other, inner))
            bulge = (other.radius + body.radius + outer) * (_BULGE - 1.0)
            self._add_goals(loci.round_body(body, other, outer + bulge))
            if outer > inner:
                self._add_goals(loci.round_body(body, other, outer))

    def _add_circle(self, x: float, y: float, radius: float) -> None:
        radius *= _BULGE
        for out_x, out_y in _SPOKES:
            self._add(Waypoint(x + radius * out_x, y + radius * out_y, out_x, out_y, False))
        # A base wedged against the circle may have no room for its corners, but can leave on a tangent.
        dx, dy = self.start.x - x, self.start.y - y
        if plane.norm(dx, dy) < radius:
            self._add(Waypoint(self.start.x + dy / 2.0, self.start.y - dx / 2.0, 0.0, 0.0, False))
            self._add(Waypoint(self.start.x - dy / 2.0, self.start.y + dx / 2.0, 0.0, 0.0, False))

    def _add_goals(self, walls: list[Locus]) -> None:
        for wall in walls:
            for locus in self.rim:
                for x, y in locus.crossings(wall):
                    if self._is_on_rim(x, y):
                        self._add(Waypoint(x, y, 0.0, 0.0, True))

    def _add_fords(self, area: Area) -> None:
        """Add waypoints along the edges of difficult ground, just outside it."""
        for edge in area.edges:
            length = plane.norm(edge.bx - edge.ax, edge.by - edge.ay)
            ux, uy = (edge.bx - edge.ax) / length, (edge.by - edge.ay) / length
            off = 0.002
            if area.contains((edge.ax + edge.bx) / 2.0 + off * uy, (edge.ay + edge.by) / 2.0 - off * ux):
                off = -off
            self._add_goals([Locus(edge.ax + off * uy, edge.ay - off * ux, 0.0, ux, uy)])
            steps = int(length / _FORD_SPACING) + 1
            for step in range(steps + 1):
                along = (length + 0.004) * step / steps - 0.002
                x, y = edge.ax + along * ux + off * uy, edge.ay + along * uy - off * ux
                self._add(Waypoint(x, y, 0.0, 0.0, False))
