"""Ways on a table of hexes. Every game of a scenario shares them, since they depend on its terrain alone."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush

from arbitre.deadline import check_time
from arbitre.table.hexes.grid import Hex, distance, line, neighbours
from arbitre.table.ways.base import Ways

_HEXES_REMEMBERED = 200_000


class HexWays(Ways[Hex]):
    def __init__(self, columns: int, rows: int, closed: frozenset[Hex], slow: frozenset[Hex]) -> None:
        self._columns, self._rows = columns, rows
        self._closed, self._slow, self._hindering = closed, slow, closed | slow
        goals = _HEXES_REMEMBERED // (columns * rows)
        self._remembers_all = goals >= columns * rows
        self._lengths_to = lru_cache(max(goals, 16))(self._spread_from)

    def length(self, start: Hex, goal: Hex) -> float:
        if not self._hindering or (not self._remembers_all and self._hindering.isdisjoint(line(start, goal))):
            return distance(start, goal)
        length = self._lengths_to(goal).get(start)
        return distance(start, goal) + self._columns + self._rows if length is None else length

    def detour(self, start: Hex, goal: Hex) -> float:
        return self.length(start, goal) - distance(start, goal)

    def path(self, start: Hex, goal: Hex) -> tuple[Hex, ...]:
        lengths, path = self._lengths_to(goal), [start]
        while path[-1] != goal and start in lengths:
            steps = [step for step in neighbours(path[-1]) if step in lengths]
            path.append(min(steps, key=lambda step: (lengths[step] + self._toll(step), distance(step, goal))))
        return tuple(path[1:]) or (goal,)

    def is_open(self, start: Hex, goal: Hex) -> bool:
        return self._closed.isdisjoint(line(start, goal))

    def _toll(self, hex: Hex) -> int:
        return 2 if hex in self._slow else 1

    def _spread_from(self, goal: Hex) -> Mapping[Hex, int]:
        """The length of the way from each hex that has one."""
        lengths, queue = {goal: 0}, [(0, goal)]
        while queue:
            check_time()
            length, hex = heappop(queue)
            length += self._toll(hex)
            for step in neighbours(hex):
                on_the_table = 0 <= step[0] < self._columns and 0 <= step[1] < self._rows
                if on_the_table and step not in self._closed and length < lengths.get(step, length + 1):
                    lengths[step] = length
                    heappush(queue, (length, step))
        return lengths


shared_ways = lru_cache(maxsize=8)(HexWays)
