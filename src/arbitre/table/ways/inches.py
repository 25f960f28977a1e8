"""Ways on a table that is measured in inches, for a piece that is taken to be a disc of its width.

A way goes straight from bend to bend. All that is remembered depends on the terrain and the width alone, so
every game of a scenario shares it, and none changes the answers of another.
"""

from functools import cached_property, lru_cache
from heapq import heappop, heappush
from math import ceil, dist, inf
from typing import NamedTuple

from arbitre.table.geometry import Area, Point, Scene, effort
from arbitre.table.ways.base import Ways
from arbitre.table.ways.corners import Bend, bends, clear_of, rough

_HAIR = 0.05
_PUSHES = 5
_REMEMBERED = 2048


class _Stand(NamedTuple):
    """Where a way begins or ends."""

    at: Point
    legs: list[tuple[int, float]]
    """The number of each bend that it may head for, with the cost of going there."""


class _Way(NamedTuple):
    cost: float
    """If it bends, without the lengths of its first leg and its last."""
    bends: tuple[Point, ...] = ()


def ways_on(scene: Scene, width: float, slowed: bool) -> "InchWays":
    areas = tuple([area for area in scene.areas if area.solid or (slowed and area.difficult)])
    # Widths are rounded up, so that pieces of nearly one size share the work.
    grain = 1.0 if width > 2 else 0.1
    return _shared(scene.width, scene.height, areas, max(ceil(width / grain - 0.01), 1) * grain / 2)


@lru_cache(maxsize=32)
def _shared(width: float, height: float, areas: tuple[Area, ...], radius: float) -> "InchWays":
    return InchWays(Scene(width, height, map(rough, areas)), radius)


class InchWays(Ways[Point]):
    def __init__(self, scene: Scene, radius: float) -> None:
        self._scene, self._radius = scene, radius
        self._solids = [area for area in scene.areas if area.solid]
        self._right, self._top = scene.width - radius, scene.height - radius
        self._cells_an_inch = 1 if radius >= 1 else 2
        self._trees: dict[int, tuple[list[float], list[int]]] = {}
        self._stand_in = lru_cache(_REMEMBERED)(self._stand)
        self._between_cells = lru_cache(_REMEMBERED)(self._middle)

    def length(self, start: Point, goal: Point) -> float:
        return dist(start, goal) + self.detour(start, goal)

    def detour(self, start: Point, goal: Point) -> float:
        if not self._scene.areas:
            return 0.0
        (ax, ay), (bx, by) = start, goal
        straight = dist(start, goal)
        slowing = self._scene.cost(ax, ay, bx, by) - straight
        # By the table's edge, a clear line may still pass through too narrow a gap.
        in_the_open = not self._solids or (self._has_room(ax, ay) and self._has_room(bx, by))
        if slowing < _HAIR and in_the_open and self.is_open(start, goal):
            return 0.0
        # Ends are rounded, so that the bends between them are seldom looked for.
        scale = self._cells_an_inch
        middle, via = self._between_cells(
            round(ax * scale), round(ay * scale), round(bx * scale), round(by * scale)
        )
        if via:
            return max(dist(start, via[0]) + middle + dist(via[-1], goal) - straight, 0.0)
        if middle == inf:
            return self._scene.width + self._scene.height
        return slowing if slowing >= _HAIR else 0.0

    def path(self, start: Point, goal: Point) -> tuple[Point, ...]:
        if not self._scene.areas:
            return (goal,)
        via = self._way(start, goal).bends
        while via and dist(start, via[0]) < 2 * _HAIR:
            via = via[1:]
        return (*via, goal)

    def is_open(self, start: Point, goal: Point) -> bool:
        (ax, ay), (bx, by), radius = start, goal, self._radius
        for area in self._solids:  # noqa: SIM110 (`any` takes twice as long)
            if area.bars(ax, ay, bx, by, radius):
                return False
        return True

    def _has_room(self, x: float, y: float) -> bool:
        return self._radius <= x <= self._right and self._radius <= y <= self._top

    def _middle(self, ax: int, ay: int, bx: int, by: int) -> _Way:
        scale = self._cells_an_inch
        return self._way((ax / scale, ay / scale), (bx / scale, by / scale))

    def _way(self, start: Point, goal: Point) -> _Way:
        if (first := self._stand_in(start)) and (last := self._stand_in(goal)):
            return self._shortest(first, last)
        # A shallow tray may stand where its disc has no room, and an objective may lie in a nook.
        return self._narrower._way(start, goal) if self._radius > 4 * _HAIR else _Way(inf)

    def _shortest(self, start: _Stand, goal: _Stand) -> _Way:
        least, ends = inf, None
        if self.is_open(start.at, goal.at):
            least = self._scene.cost(*start.at, *goal.at)
            if least < dist(start.at, goal.at) + _HAIR:
                return _Way(least)
        for last, after in goal.legs:
            costs, _ = self._tree(last)
            for first, before in start.legs:
                if before + costs[first] + after < least:
                    least, ends = before + costs[first] + after, (first, last)
        if ends is None:
            return _Way(least)
        numbers, (_, onward) = [ends[0]], self._tree(ends[1])
        while numbers[-1] != ends[1]:
            numbers.append(onward[numbers[-1]])
        via = tuple([self._bends[number].at for number in numbers])
        return _Way(least - dist(start.at, via[0]) - dist(via[-1], goal.at), via)

    def _stand(self, at: Point) -> _Stand | None:
        """Pushed clear of the terrain and the table's edges, if there is room nearby."""
        for _ in range(_PUSHES):
            at = self._on_the_table(at)
            area = next((area for area in self._solids if area.bars(*at, *at, self._radius)), None)
            if area is None:
                return _Stand(at, self._legs(at, self._grazed_from(at)))
            at = clear_of(area, at, self._radius)
        return None

    def _on_the_table(self, at: Point) -> Point:
        return min(max(at[0], self._radius), self._right), min(max(at[1], self._radius), self._top)

    @cached_property
    def _narrower(self) -> "InchWays":
        return InchWays(self._scene, self._radius / 2)

    def _grazed_from(self, at: Point) -> list[int]:
        """A shortest way goes only to those bends at which it can go on round the corner."""
        (x, y), slack = at, 0.2 * self._radius + 2 * _HAIR
        effort.spend(len(self._bends))
        return [
            number
            for number, (bend, (across, up), lean) in enumerate(self._bends)
            if abs((bend[0] - x) * across + (bend[1] - y) * up) <= lean * dist(at, bend) + slack
        ]

    def _legs(self, at: Point, numbers: list[int]) -> list[tuple[int, float]]:
        effort.spend(len(numbers) * len(self._scene.areas))
        return [
            (number, self._scene.cost(*at, *end))
            for number in numbers
            if self.is_open(at, end := self._bends[number].at)
        ]

    @cached_property
    def _bends(self) -> list[Bend]:
        found = [bend for area in self._scene.areas for bend in bends(area, self._radius + _HAIR)]
        found = [bend._replace(at=self._on_the_table(bend.at)) for bend in found]
        return [bend for bend in found if self.is_open(bend.at, bend.at)]

    @cached_property
    def _links(self) -> list[list[tuple[int, float]]]:
        """The legs from each bend to the others."""
        grazed = [set(self._grazed_from(bend.at)) for bend in self._bends]
        return [
            self._legs(bend.at, sorted(to for to in grazed[number] if number in grazed[to]))
            for number, bend in enumerate(self._bends)
        ]

    def _tree(self, root: int) -> tuple[list[float], list[int]]:
        """For each bend, the cost of the way to the root, and the next bend on it."""
        if known := self._trees.get(root):
            return known
        links = self._links
        costs, onward, queue = [inf] * len(links), [root] * len(links), [(0.0, root)]
        costs[root] = 0.0
        effort.spend(len(links))
        while queue:
            cost, bend = heappop(queue)
            for other, leg in links[bend] if cost == costs[bend] else ():
                if cost + leg < costs[other]:
                    costs[other], onward[other] = cost + leg, bend
                    heappush(queue, (cost + leg, other))
        self._trees[root] = costs, onward
        return costs, onward
