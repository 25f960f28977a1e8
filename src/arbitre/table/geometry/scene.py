"""The scene: a table at one moment, and everything that can be asked of it."""

from collections.abc import Iterable, Mapping, Sequence

from . import charges, cones, routes, sight, sliding, sweeps
from .bodies import Body
from .course import Course
from .layout import Layout
from .moves import Limits, Obstruction, Passage, Route
from .placement import nearest_spot
from .plane import Point
from .polygons import Area, Outline
from .sweeps import Sweep

_PLAIN = Passage()


class Scene(Layout):
    """A table, its terrain and its bodies. Never changed once made: do not alter `bodies`.

    No answer depends on the order in which the bodies were added.
    """

    def __init__(
        self,
        width: float,
        height: float,
        areas: Iterable[Area] = (),
        bodies: Iterable[Body] | Mapping[str, Body] = (),
    ) -> None:
        given = bodies.values() if isinstance(bodies, Mapping) else bodies
        by_id = {body.id: body for body in given}
        self.furnish(float(width), float(height), tuple(areas), dict(sorted(by_id.items())))

    def with_body(self, body: Body) -> "Scene":
        """A copy with this body added, or in place of the one with its id."""
        bodies = self.bodies.copy()
        bodies[body.id] = body
        return self._holding(bodies if body.id in self.bodies else dict(sorted(bodies.items())))

    def without(self, id: str) -> "Scene":
        """A copy without that body, if it was there."""
        bodies = self.bodies.copy()
        bodies.pop(id, None)
        return self._holding(bodies)

    def _holding(self, bodies: dict[str, Body]) -> "Scene":
        scene = Scene.__new__(Scene)
        scene.furnish(self.width, self.height, self.areas, bodies)
        return scene

    # Sight and room

    def sees(self, a: str, b: str) -> bool:
        """Whether some line between two bodies is clear of other bodies and of blocking terrain.

        The lines tried join five points across each round base, or nine on a tray. It is symmetric.
        """
        return sight.sees(self, self.bodies[a], self.bodies[b])

    def sees_ahead(self, a: str, b: str, ignored: Iterable[str] = ()) -> bool:
        """Whether tray `a` sees some of `b` out of its front arc, from one of five points on its front.

        Blocking terrain and all other bodies block sight, but for the `ignored` ids.
        """
        return cones.sees_ahead(self, self.bodies[a], self.bodies[b], tuple(ignored))

    def sees_from_middle(
        self, viewer: Body, target: str, screens: Iterable[Body] = (), ignored: Iterable[str] = ()
    ) -> bool:
        """Whether a tray sees some of the target from the middle of its front, up to 45° to each side.

        The viewer need not be in the scene, and `screens` are more bodies that block it. So for one
        part of a formation: `sees_from_middle(part, target, screens=parts, ignored=[formation.id])`.
        """
        return cones.sees_from_middle(self, viewer, self.bodies[target], screens, tuple(ignored))

    def in_cover(self, shooter: str, target: str) -> bool:
        """Whether the target overlaps cover, or the centre line crosses cover that the shooter is not in."""
        return sight.in_cover(self, self.bodies[shooter], self.bodies[target])

    def spot_near(
        self,
        body: Body,
        point: Sequence[float],
        zone: Iterable[Sequence[float]] | None = None,
        avoid: Iterable[str] = (),
        gap: float = 0.0,
    ) -> Point | None:
        """The free place nearest to the point for a body with this shape and facing, if there is one.

        It is wholly inside the `zone` polygon, touches none of `avoid`, and is at least `gap` from them.
        """
        outline = None if zone is None else Outline(zone)
        return nearest_spot(self, body, (point[0], point[1]), outline, avoid, gap)

    # Round bases. `trace` accepts every route that these return, but for a slide, which is an arc.

    def trace(self, id: str, path: Iterable[Sequence[float]], limits: Limits) -> Route | Obstruction:
        """Judge a move along these waypoints."""
        return Course(self, self.bodies[id], limits).trace(path)

    def route_to_contact(
        self, id: str, target: str, limits: Limits, quick: bool = False
    ) -> Route | Obstruction:
        """The cheapest legal route into contact with the target; an empty one if it is there already.

        "too-far" carries that route's cost, or the straight gap if even that is beyond the allowance.
        `quick` finds the same routes, but says "no-path" sooner than measure one that is too long.
        """
        return routes.to_contact(Course(self, self.bodies[id], limits), self.bodies[target], quick)

    def route_to_point(
        self, id: str, point: Sequence[float], limits: Limits, quick: bool = False
    ) -> Route | Obstruction:
        """The cheapest legal route that puts the base's centre on the point, as for `route_to_contact`."""
        return routes.to_point(Course(self, self.bodies[id], limits), point[0], point[1], quick)

    def advance(self, id: str, towards: Sequence[float], limits: Limits) -> Route | None:
        """Go straight at a point as far as is legal, short of avoided bodies. None if it cannot move."""
        return Course(self, self.bodies[id], limits).follow((towards,))

    def approach(self, id: str, towards: Sequence[float], limits: Limits) -> Route | None:
        """As `advance`, but by the cheapest way round obstacles, to the point or to the body on it."""
        return routes.approach(Course(self, self.bodies[id], limits), towards[0], towards[1])

    def slide(self, id: str, around: str, end: Sequence[float], allowance: float) -> Route | Obstruction:
        """Go round another round base, in contact all the way, by the cheaper arc that is clear.

        The route's path is just its end.
        """
        body, hub = self.bodies[id], self.bodies[around]
        return sliding.slide(self.without(around), body, hub, end[0], end[1], allowance)

    def slide_to_contact(self, id: str, around: str, target: str, allowance: float) -> Route | Obstruction:
        """The cheapest slide that ends touching the target too."""
        body, hub = self.bodies[id], self.bodies[around]
        return sliding.slide_to_contact(self.without(around), body, hub, self.bodies[target], allowance)

    # Trays. These take a pose (a `Body`, which stands in for the scene's body of the same id) and
    # give one back, so that a turn, a move and a turn can be chained before `with_body` keeps the last.
    # A heading is in degrees from the tray's facing: 0 is ahead, 90 right, 180 back and 270 left.

    def place(self, body: Body, passage: Passage = _PLAIN) -> Body | Obstruction:
        """Judge only where a move ends: on the table, on nothing, and clear of avoided bodies."""
        return sweeps.standing(self, body, passage) or body

    def pivot(self, body: Body, facing: float, passage: Passage = _PLAIN) -> Body | Obstruction:
        """Turn about the centre. It may swing over anything, so only the end is judged."""
        return self.place(body.at(body.x, body.y, facing), passage)

    def sweep(
        self, body: Body, distance: float, passage: Passage = _PLAIN, heading: float = 0.0
    ) -> Body | Obstruction:
        """Judge a straight move. How far the tray is allowed to go is for the caller to check."""
        sweep = Sweep(self, body, body.facing + heading, distance, passage)
        end = sweep.pose(distance)
        return sweep.collision() or sweeps.standing(self, end, passage) or end

    def glide(self, start: Body, end: Body, passage: Passage = _PLAIN) -> Body | Obstruction:
        """Judge a move between any two poses, even of different sizes; `travel` measures it.

        The centre goes straight. The tray turns and changes size before or after, whichever is clear.
        """
        return sweeps.glide(self, start, end, passage) or end

    def stops(
        self, body: Body, distance: float, passage: Passage = _PLAIN, heading: float = 0.0
    ) -> list[tuple[float, float]]:
        """The ranges (from, to) of distance, up to this one, that `sweep` accepts, nearest first."""
        return Sweep(self, body, body.facing + heading, distance, passage).stops(True)

    def farthest(
        self, body: Body, distance: float, passage: Passage = _PLAIN, heading: float = 0.0
    ) -> float | None:
        """The last of its `stops`. None if it can end nowhere, not even where it stands."""
        stops = self.stops(body, distance, passage, heading)
        return stops[-1][1] if stops else None

    def terrain_crossed(self, start: Body, end: Body) -> tuple[str, ...]:
        """The kinds of terrain, sorted, that any of the tray is in as it slides between two poses."""
        sweep = sweeps.between(self, start, end, _PLAIN)
        return tuple(
            sorted({area.kind for area in self.areas if sweep.crosses(area) or end.overlaps_area(area)})
        )

    def restore_gap(self, body: Body, passage: Passage, heading: float | None = None) -> Body | None:
        """The pose after the smallest move, without turning, that leaves the passage's gap.

        With a heading it is a straight move that way, and None if that is blocked. Without one it is
        the nearest free place in any direction, whatever lies between, and None if there is none.
        """
        if heading is None:
            spot = self.spot_near(body, (body.x, body.y), None, passage.avoid, passage.gap)
            return None if spot is None else body.at(*spot)
        sweep = Sweep(self, body, body.facing + heading, 2.0 * (body.reach + passage.gap), passage)
        stops = sweep.stops(True)
        return sweep.pose(stops[0][0]) if stops else None

    def aim(
        self, body: Body, target: str, side: str | None, passage: Passage = _PLAIN, enough: float = 0.0
    ) -> tuple[float, float] | None:
        """The (facing, run) of the pivot and straight run that reach a side of the target soonest.

        Runs no longer than `enough` are all as good, and among the best it takes the smallest turn,
        clockwise on a tie. A `side` of None is any side. The pivot must be legal and the run clear,
        but where it ends is not judged, since the tray then goes `flush`. Facings are tried 3° apart
        and then refined, so None means that there is no way in, or only a narrower one than that.
        """
        return charges.Charge(self, body, self.bodies[target], side, passage).best(enough)

    def landing_room(
        self, body: Body, target: str, side: str, passage: Passage = _PLAIN
    ) -> list[tuple[float, float]]:
        """The ranges (from, to) of offset at which `flush(body, target, side, offset)` can be placed.

        At the utmost offsets the trays meet corner to corner. The target is never avoided.
        """
        return charges.landing_room(self, body, self.bodies[target], side, passage)

    def __reduce__(self) -> tuple[object, ...]:
        return Scene, (self.width, self.height, self.areas, self.lineup)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scene) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.lineup)

    def __repr__(self) -> str:
        return f"Scene{self.__reduce__()[1]}"
