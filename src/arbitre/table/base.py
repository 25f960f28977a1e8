"""What every table with pieces on it offers, whatever their shapes."""

from abc import abstractmethod
from collections.abc import Collection, Sequence

from msgspec import Struct

from arbitre.kernel.model.scenario import AnyScenario, Point
from arbitre.kernel.model.table import Shape, Table

Zone = Sequence[Point]


class Stance(Struct, frozen=True):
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


class Surveyed(Tabletop):
    """A table that knows where everything is, so that pieces are deployed on it."""

    __slots__ = ()

    @abstractmethod
    def check_scenery(self, scenario: AnyScenario) -> None:
        """Raise `Unsound` if terrain, a zone or an objective is misshapen or off the table."""

    @abstractmethod
    def check_stance(self, stance: Stance, zone: Zone | None, enemies: Collection[str], gap: float) -> None:
        """Refuse a stance that is obstructed, outside the zone, or touching or within `gap` of an enemy."""

    @abstractmethod
    def spot_near(
        self, stance: Stance, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> Stance | None:
        """The nearest stance that `check_stance` accepts."""

    @abstractmethod
    def facing_from(self, zone: Zone) -> float:
        """The way that a piece deployed in a zone faces unless told: toward the middle of the table."""
