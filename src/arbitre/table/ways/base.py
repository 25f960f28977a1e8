from abc import ABC, abstractmethod
from typing import Generic, TypeVar

PlaceT = TypeVar("PlaceT")


class Ways(ABC, Generic[PlaceT]):
    """The ways round a table's terrain, from `table.ways`. They ignore pieces, and are close, not exact.

    A place is a point or, on a table of hexes, a hex. Where there is no way, its length is that of the
    straight line plus the table's width and height, so that places can still be compared.
    """

    @abstractmethod
    def length(self, start: PlaceT, goal: PlaceT) -> float:
        """Of the shortest way."""

    @abstractmethod
    def detour(self, start: PlaceT, goal: PlaceT) -> float:
        """What terrain adds to the straight line. For a goal that is a piece, add it to their distance."""

    @abstractmethod
    def path(self, start: PlaceT, goal: PlaceT) -> tuple[PlaceT, ...]:
        """The places to head for in turn, ending with the goal. It is alone if there is no way."""

    @abstractmethod
    def is_open(self, start: PlaceT, goal: PlaceT) -> bool:
        """Whether the straight line is clear of terrain that cannot be crossed."""
