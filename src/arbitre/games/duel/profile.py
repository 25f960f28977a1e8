"""What a scenario or an army may say of a fighter, and the house numbers that it may change."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from arbitre import kit
from arbitre.kit import Count, FileSection, Id, Positive

Figure = Annotated[int, Meta(ge=0, le=100)]
Modifier = Annotated[int, Meta(ge=-100, le=100)]

FIST = "fist"
"""What a free hand holds."""
DODGE = "dodge"
"""The second action of a fighter with a two-handed weapon."""
CHARACTERISTICS = ("perception", "toughness", "dexterity", "agility")


class Weapon(FileSection, frozen=True, kw_only=True):
    id: Id
    kind: Literal["blunt", "piercing", "slashing"]
    skill: Figure = 0
    speciality: Figure = 0
    initiative: Modifier = 0
    attack: Modifier = 0
    parry: Modifier = 0
    damage: Modifier = 0
    two_handed: bool = False
    ranged: bool = False
    reload: bool = False
    shield: bool = False


class Profile(kit.Profile, frozen=True, kw_only=True, dict=True, cache_hash=True):
    perception: Figure = 3
    toughness: Figure = 3
    dexterity: Figure = 3
    agility: Figure = 3
    life: Positive = 20
    armour: Figure = 0
    dodge: Figure = 3
    brawl: Figure = 2
    mana: Figure = 0
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=2)] = ()

    @cached_property
    def hands(self) -> tuple[str, str]:
        """What each of its two actions is made with."""
        match self.weapons:
            case (first, second):
                return first.id, second.id
            case (only,):
                return only.id, DODGE if only.two_handed else FIST
        return FIST, FIST

    @cached_property
    def weapon_ids(self) -> tuple[str, ...]:
        return tuple(weapon.id for weapon in self.weapons)

    @cached_property
    def ranged_ids(self) -> tuple[str, ...]:
        return tuple(weapon.id for weapon in self.weapons if weapon.ranged)

    def weapon(self, id: str) -> Weapon:
        for weapon in self.weapons:
            if weapon.id == id:
                return weapon
        return Weapon(id=FIST, kind="blunt", skill=self.brawl)


class Options(kit.Options, frozen=True, kw_only=True):
    contest_dice: Annotated[int, Meta(ge=1, le=10)] = 2
    damage_dice: Annotated[int, Meta(ge=0, le=10)] = 1
    least_damage: Count = 1
    test_score: Figure = 10
    fleeing: bool = False
    ranged_weapons: bool = False
    approach_rounds: Annotated[int, Meta(ge=0, le=10)] = 0
    pressed_penalty: Figure = 2
    criticals: bool = False
    critical_dice: Annotated[int, Meta(ge=0, le=10)] = 1
    wound_penalties: bool = False
    wound_penalty: Figure = 1
