"""A scenario, once its armies and named profiles have been filled in."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, field

from arbitre.kernel.errors import Unsound
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.values import Count, FileSection, Id, Positive
from arbitre.kernel.language.narrator import Text

Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Extent = Annotated[float, Meta(ge=1, le=1000)]
Point = tuple[float, float]
"""An x and a y, from the table's bottom-left corner."""
Place = tuple[Coordinate, Coordinate]
FilePlace = tuple[str | int, ...]
Points = Annotated[int, Meta(ge=0, le=1_000_000)]
Edition = Literal["source", "published"]
"""The rules to follow. A game that has both gives its options an `edition`, which is None by default."""


class Profile(FileSection, frozen=True, kw_only=True, cache_hash=True):
    """What a piece is. Each game adds its figures, with their defaults."""

    name: Text = ""
    points: Points | None = None
    keywords: tuple[Id, ...] = ()
    """What abilities may know it by: a race, a faction, a name."""
    abilities: tuple[Ability, ...] = ()

    @property
    def price(self) -> int:
        """What it adds to an army's total, with whatever is attached to it."""
        return self.points or 0

    @property
    def is_group(self) -> bool:
        """Whether it is a body of troops, whose name may be a plural."""
        return False

    @property
    def is_unique(self) -> bool:
        """Whether an army may have just one, so that prices and handicaps never add another."""
        return "unique" in self.keywords

    @property
    def weapon_names(self) -> Mapping[str, Text]:
        """By id, for buttons, charts and the sentences of abilities that act only `with` one."""
        return {}


class Options(FileSection, frozen=True, kw_only=True):
    """A game's house numbers and switches, with their defaults."""


ProfileT = TypeVar("ProfileT", bound=Profile, covariant=True)


class Entry(FileSection, Generic[ProfileT], frozen=True, kw_only=True):
    """One of a side's pieces, as the game begins."""

    id: Id
    profile: ProfileT
    at: Place | None = None
    facing: Annotated[float, Meta(ge=-360, le=360)] | None = None
    wounds: Count = 0
    states: tuple[str, ...] = ()
    arrives: Positive | Literal["summoned"] = 1
    host: Id | None = field(default=None, name="in")


class Force(FileSection, Generic[ProfileT], frozen=True, kw_only=True):
    """A side, as the game begins."""

    id: Id
    name: Text = ""
    zone: tuple[Place, ...] = ()
    pieces: tuple[Entry[ProfileT], ...] = ()
    abilities: tuple[Ability, ...] = ()
    """Those of the side itself."""
    edition: Edition | None = None
    """The one that its army asks for."""


class Terrain(FileSection, frozen=True, kw_only=True, cache_hash=True):
    """A part of the table. One with some `defence` shelters a piece no larger than its `capacity`."""

    kind: Literal["blocking", "difficult", "cover", "impassable"]
    name: Text = ""
    polygon: tuple[Place, ...] = ()
    hexes: tuple[tuple[Count, Count], ...] = ()
    ground: Literal["woodland", "mountain", "building", "wall"] | None = None
    defence: Annotated[int, Meta(ge=0, le=20)] = 0
    capacity: Positive = 9
    keywords: tuple[Id, ...] = ()
    """What else it does, in a game that has such words."""


class Objective(FileSection, frozen=True, kw_only=True):
    """A point of the table that is worth holding, to one `side` or to any."""

    at: Place
    name: Text = ""
    points: Points | None = None
    side: Id | None = None

    @property
    def value(self) -> int:
        """Its `points`, or 1."""
        return 1 if self.points is None else self.points


class Surface(FileSection, frozen=True, kw_only=True):
    size: tuple[Extent, Extent]


ForceT = TypeVar("ForceT", bound=Force[Profile], covariant=True)
OptionsT = TypeVar("OptionsT", bound=Options, covariant=True)


class Scenario(FileSection, Generic[ForceT, OptionsT], frozen=True, kw_only=True):
    """A scenario as it was read, as `Scenario[ItsForce, ItsOptions]`."""

    ruleset: str
    name: Text = ""
    description: Text = ""
    rounds: Annotated[int, Meta(ge=1, le=100)]
    points_to_win: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    options: OptionsT
    table: Surface | None = None
    terrain: tuple[Terrain, ...] = ()
    objectives: tuple[Objective, ...] = ()
    abilities: tuple[Ability, ...] = ()
    """Its special rules. Each side has them, whatever its army."""
    sides: tuple[ForceT, ...]

    def entries(self: "Scenario[Force[ProfileT], Options]") -> Iterator[tuple[FilePlace, Entry[ProfileT]]]:
        """Each piece, after the place in the file that an `Unsound` would blame."""
        for side, force in enumerate(self.sides):
            for index, entry in enumerate(force.pieces):
                yield ("sides", side, "pieces", index), entry

    def check_nothing_summoned(self) -> None:
        """Raise `Unsound` for a piece that waits to be summoned, in a game where it would never come."""
        for place, entry in self.entries():
            if entry.arrives == "summoned":
                raise Unsound((*place, "arrives"), "no-summoning")


AnyScenario = Scenario[Force[Profile], Options]
"""A scenario of any game."""
