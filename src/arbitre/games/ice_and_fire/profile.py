"""What a scenario or an army may say of a unit, and the house numbers that it may change."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from arbitre import kit
from arbitre.games.ice_and_fire.abilities import Card
from arbitre.kit import Count, Edition, FileSection, Id, Length, Text
from arbitre.kit.abilities import Ability

Small = Annotated[int, Meta(ge=0, le=100)]
Size = Annotated[int, Meta(ge=1, le=100)]
Score = Annotated[int, Meta(ge=1, le=7)]
Dice = Annotated[tuple[Small, ...], Meta(min_length=1)]
"""At full strength, then with each rank lost. The last entry stands for any that are left out."""
Edge = Annotated[float, Meta(ge=0.5, le=24)]


class Build(Struct, frozen=True):
    ranks: int
    per_rank: int
    tray: tuple[float, float]


TRAYS = {"infantry": (5.5, 4.8), "cavalry": (5.5, 5.0), "solo": (2.76, 2.76), "warmachine": (2.76, 5.0)}
"""Front and depth, by the names in the published game's files."""

_BUILDS = {
    "infantry": Build(3, 4, TRAYS["infantry"]),
    "cavalry": Build(2, 6, TRAYS["cavalry"]),
    "solo": Build(1, 4, TRAYS["solo"]),
    "monster": Build(1, 4, TRAYS["solo"]),
    "war-machine": Build(1, 4, TRAYS["solo"]),
    "non-combat": Build(1, 1, (0.0, 0.0)),
}


class Ranged(FileSection, frozen=True, kw_only=True):
    range: Length = 12
    hit: Score = 4
    attacks: Dice = (7, 5, 4)


class Weapon(FileSection, frozen=True, kw_only=True):
    """A named attack: a shot if it has a range."""

    id: Id
    name: Text = ""
    range: Length | None = None
    hit: Score = 4
    attacks: Dice = (7, 5, 4)


class Attachment(FileSection, frozen=True, kw_only=True):
    name: Text = ""
    points: Count = 0
    keywords: tuple[Id, ...] = ()
    abilities: tuple[Ability, ...] = ()


class Profile(kit.Profile, frozen=True, kw_only=True, dict=True):
    kind: Literal["infantry", "cavalry", "solo", "monster", "war-machine", "non-combat"] = "infantry"
    speed: Annotated[float, Meta(ge=0, le=100)] = 5
    defence: Score = 4
    morale: Annotated[int, Meta(ge=1, le=13)] | Literal["none"] = 7
    hit: Score = 4
    attacks: Dice = (7, 5, 4)
    ranks: Size | None = None
    per_rank: Size | None = None
    ranged: Ranged | None = None
    tray: tuple[Edge, Edge] | None = None
    weapons: tuple[Weapon, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    charges: bool = False
    """For a war machine that can, such as a chariot."""

    @property
    def can_charge(self) -> bool:
        return self.charges if self.kind == "war-machine" else self.kind != "non-combat"

    @property
    def single_model(self) -> bool:
        rider = self.kind == "cavalry" and self.build.ranks == 1
        return rider or self.kind in ("solo", "monster", "war-machine")

    @cached_property
    def build(self) -> Build:
        """Its ranks and tray, with those of its kind for whatever is left out."""
        usual = _BUILDS[self.kind]
        return Build(self.ranks or usual.ranks, self.per_rank or usual.per_rank, self.tray or usual.tray)

    @cached_property
    def arms(self) -> dict[str, Weapon]:
        """All its attacks, by id. The plain ones are `melee` and `ranged`."""
        plain = [Weapon(id="melee", hit=self.hit, attacks=self.attacks)]
        if bow := self.ranged:
            plain.append(Weapon(id="ranged", range=bow.range, hit=bow.hit, attacks=bow.attacks))
        return {weapon.id: weapon for weapon in (*plain, *self.weapons)}

    @cached_property
    def bows(self) -> list[Weapon]:
        return [weapon for weapon in self.arms.values() if weapon.range is not None]

    @property
    def weapon_names(self) -> dict[str, Text]:
        return {weapon.id: weapon.name for weapon in self.weapons}

    @property
    def price(self) -> int:
        return super().price + sum(part.points for part in self.attachments)

    @property
    def is_unique(self) -> bool:
        """A character is, and so is the unit that one is attached to."""
        keywords = set(self.keywords).union(*(part.keywords for part in self.attachments))
        return self.kind == "non-combat" or not keywords.isdisjoint(("unique", "commander"))

    @cached_property
    def cost(self) -> int:
        """What it counts for in a tie, where a unit with no `points` counts 1."""
        return self.price + (1 if self.points is None else 0)

    @property
    def is_group(self) -> bool:
        return self.kind in ("infantry", "cavalry") and self.build.ranks > 1


class Force(kit.Force[Profile], frozen=True, kw_only=True):
    cards: tuple[Card, ...] = ()


class Options(kit.Options, frozen=True, kw_only=True):
    edition: Edition | None = None
    panic: Literal["1+d3", "d3", "margin"] = "1+d3"
    retreat: Literal["double", "die"] | None = None
    """By default, as its edition has it."""
    charge_sight: Literal["before-pivot", "after-pivot"] | None = None
    """By default, as its edition has it."""
    gap: Annotated[float, Meta(ge=0, le=6)] = 1
    shift: Length = 2
    flank: Small = 1
    rear: Small = 2
    cover: Small = 1
    deck: Count = 20
    hand: Small = 3
    objective_radius: Annotated[float, Meta(ge=0, le=6)] = 1
    scoring_from: Size = 2
    control: Literal["covered", "carried", "quarters"] = "covered"
    """How objectives are held."""
    marks: Annotated[int, Meta(ge=0, le=10)] = 0
    """How many enemy units each side marks. Each is then worth a `bounty` of so many more points."""
    bounty: Small = 2
