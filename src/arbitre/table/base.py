"""What every table with pieces on it offers, whatever their shapes."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct

from arbitre.kernel.model.scenario import AnyScenario, Point
from arbitre.kernel.model.table import Fact, NeedsAnswer, Shape, Table, Which, Within
from arbitre.table.ways.base import Ways

Zone = Sequence[Point]


class Placement(Struct, frozen=True):
    """A piece's shape, standing somewhere."""

    piece: str
    shape: Shape
    at: Point
    facing: float


class Tabletop(Table):
    __slots__ = ()

    @abstractmethod
    def contacts(self, piece: str) -> tuple[str, ...]:
        """The pieces that it is known to touch. It never asks, so a decision may use it."""

    def apart(self, piece: str, other: str) -> bool:
        """Whether two pieces are known not to touch."""
        return other not in self.contacts(piece)

    def implied(self, untold: NeedsAnswer) -> list[Fact]:
        # Pieces that touch are within any reach of each other.
        if not isinstance(question := untold.enquiry, Within):
            return []
        return [question.fact(id, True) for id in untold.among if id in self.contacts(question.piece)]


class MeasuredTable(Tabletop):
    """A table that knows where everything is, so that pieces are deployed on it."""

    __slots__ = ()

    @abstractmethod
    def check_scenery(self, scenario: AnyScenario) -> None:
        """Raise `Unsound` if terrain, a zone or an objective is misshapen or off the table."""

    @abstractmethod
    def check_placement(
        self, placement: Placement, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> None:
        """Refuse a stance that is obstructed, outside the zone, or touching or within `gap` of an enemy."""

    @abstractmethod
    def spot_near(
        self, placement: Placement, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> Placement | None:
        """The nearest stance that `check_stance` accepts."""

    @abstractmethod
    def facing_from(self, zone: Zone) -> float:
        """The way that a piece deployed in a zone faces unless told: toward the middle of the table."""

    @abstractmethod
    def ways(self, width: float, slowed: bool = True) -> Ways[Any]:
        """The ways round its terrain for a piece so wide. `slowed` counts difficult ground twice."""


class Touching(Which, frozen=True):
    """Which pieces are in contact with `piece`."""

    asks = "ask-touching"
    piece: str

    def holds(self, table: Tabletop, candidate: str) -> bool:
        return candidate in table.contacts(self.piece)

    def fact(self, candidate: str, answer: bool) -> Fact:
        # Contact is mutual: it is one fact, whichever piece it was told of.
        first, second = (self.piece, candidate) if self.piece < candidate else (candidate, self.piece)
        return Fact(f"{self.asks} {first} {second}", (first, second), answer)
