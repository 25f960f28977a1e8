"""The ground that a side's enemies hold. It stays the same for as long as only that side moves."""

from collections.abc import Mapping

from arbitre.table.hexes.grid import Hex, disc
from arbitre.table.hexes.terrain import HexMap


class EnemyGround:
    __slots__ = ("_difficult", "hexes", "side", "units")

    def __init__(self, map: HexMap, poses: Mapping[str, tuple[Hex, int]], side: str) -> None:
        self.side = side
        sides, figures = map.sides, map.figures
        self.units = frozenset([poses[id][0] for id in poses if sides[id] != side and id not in figures])
        self.hexes = self.units.union([poses[id][0] for id in figures if sides[id] != side and id in poses])
        """Where any of their pieces stands, which no move may enter."""
        self._difficult = map.terrain["difficult"]

    def within(self, reach: int, hex: Hex) -> bool:
        """Whether one of their units is within reach of a hex."""
        return not self.units.isdisjoint(disc(hex, reach))

    def halt(self, hex: Hex) -> bool:
        """Whether a move must end there: in difficult terrain, or next to one of their units."""
        return hex in self._difficult or not self.units.isdisjoint(disc(hex, 1))
