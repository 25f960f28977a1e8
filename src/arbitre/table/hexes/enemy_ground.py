"""The ground that a side's enemies hold. It stays the same for as long as only that side moves."""

from collections.abc import Collection, Mapping
from typing import Literal

from arbitre.table.hexes.grid import Hex, disc, neighbours
from arbitre.table.hexes.terrain import HexMap

Halt = Literal["difficult", "contact"]
"""What ends a move: difficult terrain, or a hex next to an enemy unit."""


class EnemyGround:
    __slots__ = ("_beside", "_difficult", "side", "units")

    def __init__(self, map: HexMap, poses: Mapping[str, tuple[Hex, int]], side: str) -> None:
        self.side = side
        sides, figures = map.sides, map.figures
        self.units = frozenset([poses[id][0] for id in poses if sides[id] != side and id not in figures])
        """Where their units stand, which no move may enter."""
        self._beside = self.units.union(*[neighbours(hex) for hex in self.units])
        self._difficult = map.terrain["difficult"]

    def within(self, reach: int, hex: Hex) -> bool:
        """Whether one of their units is within reach of a hex."""
        return not self.units.isdisjoint(disc(hex, reach))

    def halt(self, hex: Hex, ignoring: Collection[Halt] = ()) -> bool:
        """Whether a move must end there."""
        if hex in self._difficult and "difficult" not in ignoring:
            return True
        return hex in self._beside and "contact" not in ignoring
