"""The table as a side sees it from a zone, in the same terms for inches and for hexes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from math import dist

from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.table import Shape
from arbitre.table.base import MeasuredTable, Zone
from arbitre.table.hexes import grid
from arbitre.table.hexes.tables import MeasuredHexes
from arbitre.table.measured import InchTable

Size = tuple[float, float]

_FILES, _RANKS = 12, 6
_SIGHT_LINE = 0.05


def size_of(shape: Shape) -> Size:
    """Its width and depth."""
    return shape.width or 2 * shape.radius or 1.0, shape.depth or 2 * shape.radius or 1.0


class Ground(ABC):
    """A place is given `across` the zone's front, and `forward` toward the middle of the table."""

    def __init__(self, table: MeasuredTable, zone: Zone) -> None:
        self.zone, self.facing = zone, table.facing_from(zone)
        quarter = round(self.facing / 90) % 4
        self._sideways, self._sign = quarter % 2 == 1, 1 if quarter < 2 else -1
        across, forward = zip(*map(self.seen, zone), strict=True)
        self.left, self.right, self.rear, self.front = min(across), max(across), min(forward), max(forward)

    def seen(self, at: Point) -> Point:
        """How far across it is, and how far forward."""
        return (at[1], self._sign * at[0]) if self._sideways else (at[0], self._sign * at[1])

    def point(self, across: float, forward: float) -> Point:
        return (self._sign * forward, across) if self._sideways else (across, self._sign * forward)

    @abstractmethod
    def nearest(self, at: Point) -> Point:
        """The nearest place that the table has."""

    @abstractmethod
    def distance(self, start: Point, end: Point) -> float: ...

    @abstractmethod
    def elbow_room(self, size: Size) -> float:
        """What to leave between friends."""

    @abstractmethod
    def places(self, size: Size, files: Iterable[float], ranks: Iterable[float]) -> Iterable[Point]:
        """Those of the zone that are worth a thought, these files and ranks among them."""

    @abstractmethod
    def sees(self, start: Point, end: Point) -> bool:
        """Whether no terrain blocks the line."""

    @abstractmethod
    def slowing(self, start: Point, end: Point, width: float) -> float:
        """How much difficult ground lies in a lane that runs forward."""


def ground_of(table: MeasuredTable, zone: Zone) -> Ground:
    if isinstance(table, MeasuredHexes):
        return _HexGround(table, zone)
    assert isinstance(table, InchTable)
    return _InchGround(table, zone)


class _InchGround(Ground):
    def __init__(self, table: InchTable, zone: Zone) -> None:
        super().__init__(table, zone)
        self._scene = table.scene

    def nearest(self, at: Point) -> Point:
        return round(min(max(at[0], 0), self._scene.width), 2), round(
            min(max(at[1], 0), self._scene.height), 2
        )

    def distance(self, start: Point, end: Point) -> float:
        return dist(start, end)

    def elbow_room(self, size: Size) -> float:
        return min(0.75 * size[0], 1.5)

    def places(self, size: Size, files: Iterable[float], ranks: Iterable[float]) -> Iterable[Point]:
        left, right = self.left + size[0] / 2, self.right - size[0] / 2
        rear, front = self.rear + size[1] / 2, self.front - size[1] / 2
        files = (*files, *(left + (right - left) * file / _FILES for file in range(_FILES + 1)))
        if len(self.zone) != 4 or len({x for x, _ in self.zone}) + len({y for _, y in self.zone}) > 4:
            # The front of a zone that is no upright rectangle may be anywhere.
            ranks = (*ranks, *(rear + (front - rear) * rank / _RANKS for rank in range(_RANKS)))
        across = {round(min(max(file, left), right), 2) for file in files}
        forward = {round(min(max(rank, rear), front), 2) for rank in (*ranks, front)}
        return [self.point(file, rank) for rank in forward for file in across]

    def sees(self, start: Point, end: Point) -> bool:
        return not any(area.opaque and area.bars(*start, *end, _SIGHT_LINE) for area in self._scene.areas)

    def slowing(self, start: Point, end: Point, width: float) -> float:
        (ax, ay), (bx, by), (x, y), cost = start, end, self.point(0.45 * width, 0), self._scene.cost
        worst = max(cost(ax - x, ay - y, bx - x, by - y), cost(ax + x, ay + y, bx + x, by + y))
        return max(worst, cost(ax, ay, bx, by)) - dist(start, end)


class _HexGround(Ground):
    def __init__(self, table: MeasuredHexes, zone: Zone) -> None:
        super().__init__(table, zone)
        self._table = table

    def nearest(self, at: Point) -> grid.Hex:
        map = self._table.map
        return min(max(round(at[0]), 0), map.columns - 1), min(max(round(at[1]), 0), map.rows - 1)

    def distance(self, start: Point, end: Point) -> float:
        return grid.distance(_hex(start), _hex(end))

    def elbow_room(self, size: Size) -> float:
        return 0.0

    def places(self, size: Size, files: Iterable[float], ranks: Iterable[float]) -> Iterable[Point]:
        return self._table.map.zone(tuple(self.zone))

    def sees(self, start: Point, end: Point) -> bool:
        return self._table.clear_between(_hex(start), _hex(end))

    def slowing(self, start: Point, end: Point, width: float) -> float:
        return len(self._table.terrain("difficult").intersection(grid.line(_hex(start), _hex(end))))


def _hex(at: Point) -> grid.Hex:
    return round(at[0]), round(at[1])
