"""A scenario, once its armies and named profiles have been filled in."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, field

from arbitre.kernel.language.narrator import Text
from arbitre.kernel.model.abilities import Ability, Count, Id, Positive, Record

Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Extent = Annotated[float, Meta(ge=1, le=1000)]
Point = tuple[float, float]
Place = tuple[Coordinate, Coordinate]
Points = Annotated[int, Meta(ge=0, le=1_000_000)]


class Profile(Record, frozen=True, kw_only=True):
    """What a piece is. Each game adds its figures, with their defaults."""

    name: Text = ""
    points: Points | None = None
    abilities: tuple[Ability, ...] = ()

    @property
    def price(self) -> int:
        """What it adds to an army's total, with whatever is attached to it."""
        return self.points or 0


class Options(Record, frozen=True, kw_only=True):
    """A game's house numbers and switches, with their defaults."""


ProfileT = TypeVar("ProfileT", bound=Profile, covariant=True)


class Entry(Record, Generic[ProfileT], frozen=True, kw_only=True):
    """One of a side's pieces, as the game begins."""

    id: Id
    profile: ProfileT
    at: Place | None = None
    facing: Annotated[float, Meta(ge=-360, le=360)] | None = None
    wounds: Count = 0
    states: tuple[str, ...] = ()
    arrives: Positive | Literal["summoned"] = 1
    host: Id | None = field(default=None, name="in")


class Force(Record, Generic[ProfileT], frozen=True, kw_only=True):
    """A side, as the game begins."""

    id: Id
    name: Text = ""
    zone: tuple[Place, ...] = ()
    pieces: tuple[Entry[ProfileT], ...] = ()


class Terrain(Record, frozen=True, kw_only=True):
    kind: Literal["blocking", "difficult", "cover", "impassable"]
    name: Text = ""
    polygon: tuple[Place, ...] = ()
    hexes: tuple[tuple[Count, Count], ...] = ()


class Objective(Record, frozen=True, kw_only=True):
    at: Place
    name: Text = ""
    points: Points | None = None
    side: Id | None = None


class Surface(Record, frozen=True, kw_only=True):
    size: tuple[Extent, Extent]


ForceT = TypeVar("ForceT", bound=Force[Profile], covariant=True)
OptionsT = TypeVar("OptionsT", bound=Options, covariant=True)


class Scenario(Record, Generic[ForceT, OptionsT], frozen=True, kw_only=True):
    ruleset: str
    name: Text = ""
    description: Text = ""
    rounds: Annotated[int, Meta(ge=1, le=100)]
    points_to_win: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    options: OptionsT
    table: Surface | None = None
    terrain: tuple[Terrain, ...] = ()
    objectives: tuple[Objective, ...] = ()
    sides: tuple[ForceT, ...]


AnyScenario = Scenario[Force[Profile], Options]
