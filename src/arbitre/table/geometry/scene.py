"""The scene: a table at one moment, and everything that can be asked of it."""

from collections.abc import Iterable, Mapping, Sequence

from . import routes, sight, sliding
from .bodies import Body
from .course import Course
from .layout import Layout
from .moves import Limits, Obstruction, Route
from .placement import nearest_spot
from .plane import Point
from .polygons import Area, Outline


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

    def route_to_contact(self, id: str, target: str, limits: Limits) -> Route | Obstruction:
        """The cheapest legal route into contact with the target; an empty one if it is there already.

        "too-far" carries that route's cost, or the straight gap if even that is beyond the allowance.
        """
        return routes.to_contact(Course(self, self.bodies[id], limits), self.bodies[target])

    def route_to_point(self, id: str, point: Sequence[float], limits: Limits) -> Route | Obstruction:
        """The cheapest legal route that puts the base's centre on the point."""
        return routes.to_point(Course(self, self.bodies[id], limits), point[0], point[1])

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

    def __reduce__(self) -> tuple[object, ...]:
        return Scene, (self.width, self.height, self.areas, self.lineup)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scene) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.lineup)

    def __repr__(self) -> str:
        return f"Scene{self.__reduce__()[1]}"
