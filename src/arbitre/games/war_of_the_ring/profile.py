"""What a scenario or an army may say of a formation, and the house numbers that it may change."""

from functools import cached_property, lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import force_setattr

from arbitre import kit
from arbitre.games.war_of_the_ring.rules.spells import Ability, SpellName
from arbitre.kit import Edition, FileSection, Id, Length, Text

Figure = Annotated[int, Meta(ge=0, le=20)]
Companies = Annotated[int, Meta(ge=1, le=9)]
Trait = Literal["shield", "pikes", "banner", "musician", "swift", "skirmish"]
TRAITS: tuple[Trait, ...] = ("shield", "pikes", "banner", "musician", "swift", "skirmish")
RIDERS_TRAITS: tuple[Trait, ...] = ("swift", "skirmish")
"""Those that a hero grants only to cavalry."""

_MILLIMETRE = 1 / 25.4
_OF_ITS_KIND = -1


class Kind(NamedTuple):
    front: float
    depth: float
    models: int
    move: float
    resilience: int
    charge: int
    """The inches that it adds to a charge's die."""
    fights_as: str


KINDS = {
    "infantry": Kind(110 * _MILLIMETRE, 60 * _MILLIMETRE, 8, 6, 1, 2, "infantry"),
    "cavalry": Kind(90 * _MILLIMETRE, 50 * _MILLIMETRE, 2, 10, 2, 6, "cavalry"),
    "monster": Kind(60 * _MILLIMETRE, 60 * _MILLIMETRE, 1, 8, 1, 4, "monster"),
    "hero": Kind(60 * _MILLIMETRE, 60 * _MILLIMETRE, 1, 6, 1, 2, "infantry"),
}


class WoundTable(NamedTuple):
    """For a die and a monster's counters."""

    counters: tuple[int, ...]
    """The totals from which it gains one, two or three more."""
    deadly: int
    most_counters: int
    sixes_again: bool = False


WOUND_TABLES = {1: WoundTable((2, 4), 6, 6), 2: WoundTable((4, 8, 12), 15, 14, sixes_again=True)}


class Ranged(FileSection, frozen=True, kw_only=True):
    id: Id = "ranged"
    name: Text = ""
    range: Length = 24
    least: Length = 0
    """It cannot shoot at anything nearer."""
    strength: Figure = 2
    own_strength: bool = False
    """Whether it strikes at its bearer's Strength instead."""
    thrown: bool = False
    slow: bool = False
    artillery: bool = False
    needs: Id | None = None
    """An ability that its bearer must still have."""


class Profile(kit.Profile, frozen=True, kw_only=True, dict=True, cache_hash=True):
    kind: Literal["infantry", "cavalry", "monster", "hero"] = "infantry"
    companies: Companies = 1
    frontage: Companies = _OF_ITS_KIND
    models: Annotated[int, Meta(ge=1, le=12)] = _OF_ITS_KIND
    move: Length = _OF_ITS_KIND
    fight: Figure = 3
    shoot: Annotated[int, Meta(ge=2, le=6)] = 5
    strength: Figure = 3
    defence: Figure = 4
    courage: Figure = 3
    attacks: Figure = 1
    company_attacks: Annotated[int, Meta(ge=0, le=100)] | None = None
    """The dice of a whole company, where they are not its models' attacks."""
    resilience: Annotated[int, Meta(ge=1, le=20)] = _OF_ITS_KIND
    wound_table: Annotated[int, Meta(ge=0, le=2)] = 1
    ranged: Ranged | None = None
    weapons: tuple[Ranged, ...] = ()
    """Any ranged weapons after the first."""
    shield: bool = False
    shield_bonus: Figure | None = None
    """What its shields add to Defence, where that is not the usual for its kind."""
    pikes: bool = False
    banner: bool = False
    musician: bool = False
    swift: bool = False
    skirmish: bool = False
    mounted: bool = False
    flying: bool = False
    leader: bool = False
    might: Figure = 0
    mastery: Annotated[int, Meta(ge=0, le=10)] = 0
    spells: tuple[SpellName, ...] = ()
    grants: tuple[Trait, ...] = ()
    abilities: tuple[Ability, ...] = ()

    def __post_init__(self) -> None:
        if self.move == _OF_ITS_KIND and self.mounted and self.kind == "hero":
            force_setattr(self, "move", KINDS["cavalry"].move)
        for figure in ("models", "move", "resilience"):
            if getattr(self, figure) == _OF_ITS_KIND:
                force_setattr(self, figure, getattr(KINDS[self.kind], figure))
        if self.frontage == _OF_ITS_KIND:
            force_setattr(self, "frontage", self.companies)

    @cached_property
    def fights_as(self) -> str:
        return "cavalry" if self.mounted and self.kind == "hero" else KINDS[self.kind].fights_as

    @cached_property
    def ranged_weapons(self) -> tuple[Ranged, ...]:
        return (self.ranged, *self.weapons) if self.ranged else self.weapons

    @cached_property
    def artillery(self) -> bool:
        return any(weapon.artillery for weapon in self.ranged_weapons)

    @property
    def weapon_names(self) -> dict[str, Text]:
        """The usual id is left out: other formations give it to other weapons."""
        return {it.id: it.name for it in self.ranged_weapons if it.name and it.id != "ranged"}

    @property
    def is_unique(self) -> bool:
        return not {"unique", "legendary", "epic-hero"}.isdisjoint(self.keywords)

    @property
    def is_group(self) -> bool:
        return self.kind != "hero"


@lru_cache(maxsize=1024)
def most_counters(monster: Profile) -> int:
    """On the toughest table that it has, or that its own abilities could give it."""
    number = monster.wound_table
    for clause in (clause for ability in monster.abilities for clause in ability.roots):
        for key, amount in clause.changes:
            if key in ("set wound-table", "least wound-table", "wound-table"):
                amount = amount if isinstance(amount, int) else max(WOUND_TABLES)
                number = max(number, amount + number * (key == "wound-table"))
    return WOUND_TABLES[min(number, max(WOUND_TABLES))].most_counters if number else 0


class Options(kit.Options, frozen=True, kw_only=True):
    edition: Edition | None = None
    banner: Length = 1
    musician: Length = 1
    cover: Figure = 1
    least_attacks: Figure = 1
    flank: Figure = 1
    rear: Figure = 2
    unstoppable: Figure = 1
    cavalry_charge: Figure = 6
    pikes: Figure = 1
    objective_reach: Length = 3
    objective_points: Annotated[int, Meta(ge=0, le=1_000_000)] = 100


GAP = 1.0
"""The inches that enemies keep between them, outside a fight."""
