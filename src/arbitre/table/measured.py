"""The measured table: geometry answers, in inches."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import Any, Self

from msgspec import convert

from arbitre.kernel import rules
from arbitre.kernel.errors import Refused, Unsound
from arbitre.kernel.model.scenario import AnyScenario, Coordinate, Point
from arbitre.kernel.model.table import Shape, Which
from arbitre.table.base import MeasuredTable, Placement, Touching, Zone
from arbitre.table.geometry import Area, Body, Obstruction, Scene, bearing, is_simple, within
from arbitre.table.ways.base import Ways
from arbitre.table.ways.inches import ways_on

_SavedBodies = dict[str, tuple[Coordinate, Coordinate, Coordinate, Coordinate, Coordinate, Coordinate]]


def refusal(obstruction: Obstruction, rule: str, piece: str, limit: float = 0.0) -> Refused:
    """Says why a piece cannot go or stand somewhere. `limit` is the allowance or the gap that it broke."""
    what = {"kind": obstruction.other} if obstruction.reason == "terrain" else {"other": obstruction.other}
    key = f"obstructed-{obstruction.reason}"
    return Refused(rule, key, piece=piece, figure=obstruction.figure, limit=limit, **what)


def body_of(placement: Placement) -> Body:
    shape = placement.shape
    return Body(placement.piece, *placement.at, shape.radius, shape.width, shape.depth, placement.facing)


class InchTable(MeasuredTable):
    __slots__ = ("objectives", "scene", "version")

    def __init__(self, scene: Scene, objectives: tuple[Point, ...], version: int = 0) -> None:
        self.scene = scene
        self.objectives = objectives
        """The place of each of the scenario's objectives."""
        self.version = version

    @classmethod
    def of(cls, scenario: AnyScenario) -> Self:
        """The scenario's table, with no piece on it."""
        assert scenario.table is not None
        _check_polygons(scenario)
        areas = [Area(terrain.kind, terrain.polygon) for terrain in scenario.terrain]
        return cls(Scene(*scenario.table.size, areas), tuple(goal.at for goal in scenario.objectives))

    def showing(self, scene: Scene) -> Self:
        """The table after one more change."""
        return type(self)(scene, self.objectives, self.version + 1)

    def contacts(self, piece: str) -> tuple[str, ...]:
        return self.scene.touching(piece)

    def which(self, question: Which, among: Collection[str]) -> tuple[str, ...]:
        if type(question) is Touching:
            touching = self.contacts(question.piece)
            return tuple([id for id in among if id in touching]) if touching else ()
        return super().which(question, among)

    def distance(self, piece: str, other: str) -> float:
        return self.scene.distance(piece, other)

    def distance_to_nearest(self, piece: str, among: Iterable[str]) -> float:
        """From edge to edge. There must be at least one."""
        return min(map(partial(self.scene.distance, piece), among))

    def distance_to_point(self, piece: str, point: Point) -> float:
        """From the piece's edge."""
        return self.scene.distance_to_point(piece, point)

    def covers(self, piece: str, point: Point, radius: float = 0.0) -> bool:
        """Whether the piece stands over the whole of a marker with that radius."""
        return self.scene.covers(piece, point, radius)

    def within(self, piece: str, other: str, reach: float) -> bool:
        """Whether two pieces are within reach of each other, from edge to edge."""
        return within(self.scene.distance(piece, other), reach)

    def ways(self, width: float, slowed: bool = True) -> Ways[Point]:
        """For bots: the ways round terrain of a piece so wide. `slowed` counts difficult ground twice."""
        return ways_on(self.scene, width, slowed)

    def pose(self, piece: str) -> tuple[Point, float] | None:
        body = self.scene.bodies.get(piece)
        return None if body is None else ((body.x, body.y), body.facing)

    def placed(self, piece: str, shape: Shape, at: Point | None, facing: float | None) -> Self:
        if shape.kind == "none":
            return self
        if at is None:
            raise Refused(rules.OVERRIDE, "place-needs-point", piece=piece)
        if facing is None:
            facing = pose[1] if (pose := self.pose(piece)) else 0.0
        body = body_of(Placement(piece, shape, at, facing))
        if obstruction := self.scene.obstruction(body):
            raise refusal(obstruction, rules.OVERRIDE, piece)
        return self.showing(self.scene.with_body(body))

    def without(self, piece: str) -> Self:
        return self.showing(self.scene.without(piece))

    def check_scenery(self, scenario: AnyScenario) -> None:
        width, height = self.scene.width, self.scene.height
        for number, (x, y) in enumerate(self.objectives):
            if not (0 <= x <= width and 0 <= y <= height):
                raise Unsound(("objectives", number, "at"), "off-the-table", width=width, height=height)

    def check_placement(
        self, placement: Placement, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> None:
        body = body_of(placement)
        if obstruction := self.scene.obstruction(body):
            raise refusal(obstruction, rules.DEPLOYMENT, placement.piece)
        if zone and not self.scene.inside(body, zone):
            raise Refused(rules.DEPLOYMENT, "outside-zone", piece=placement.piece)
        scene = self.scene.with_body(body)
        for other in scene.near(body.id, gap) if enemies else ():
            distance = scene.distance(body.id, other)
            if other in enemies and within(distance, 0):
                raise refusal(Obstruction("contact", other), rules.DEPLOYMENT, body.id)
            if other in enemies and not within(gap, distance):
                raise refusal(Obstruction("gap", other, distance), rules.DEPLOYMENT, body.id, gap)

    def spot_near(
        self, placement: Placement, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> Placement | None:
        avoid = [enemy for enemy in enemies if enemy in self.scene.bodies]
        spot = self.scene.spot_near(body_of(placement), placement.at, zone or None, avoid, gap)
        return spot and Placement(placement.piece, placement.shape, spot, placement.facing)

    def facing_from(self, zone: Zone) -> float:
        across = self.scene.width / 2 - sum(x for x, _ in zone) / len(zone)
        along = self.scene.height / 2 - sum(y for _, y in zone) / len(zone)
        return 90.0 * round(bearing(across, along) / 90) % 360

    def to_data(self) -> Mapping[str, Any]:
        bodies = {
            id: (body.x, body.y, body.radius, body.width, body.depth, body.facing)
            for id, body in self.scene.bodies.items()
        }
        return {"version": self.version, "bodies": bodies}

    def restored(self, data: Mapping[str, Any]) -> Self:
        bodies = [Body(id, *figures) for id, figures in convert(data["bodies"], _SavedBodies).items()]
        scene = Scene(self.scene.width, self.scene.height, self.scene.areas, bodies)
        return type(self)(scene, self.objectives, int(data["version"]))


def _check_polygons(scenario: AnyScenario) -> None:
    for number, terrain in enumerate(scenario.terrain):
        if terrain.hexes:
            raise Unsound(("terrain", number, "hexes"), "terrain-not-hexes")
        if len(terrain.polygon) < 3 or not is_simple(terrain.polygon):
            raise Unsound(("terrain", number, "polygon"), "polygon-misshapen")
    for number, force in enumerate(scenario.sides):
        if force.zone and (len(force.zone) < 3 or not is_simple(force.zone)):
            raise Unsound(("sides", number, "zone"), "polygon-misshapen")
