"""The character sheet's combat table."""

from functools import lru_cache
from typing import Literal, NamedTuple

from arbitre.games.duel.profile import Profile, Weapon

Score = Literal["initiative", "attack", "parry", "damage"]
SCORES: tuple[Score, ...] = ("initiative", "attack", "parry", "damage")

LINKED_CHARACTERISTIC = {"blunt": "toughness", "piercing": "dexterity", "slashing": "agility"}
OFFSET = -6


class ScoreLine(NamedTuple):
    """One line of the table, column by column. Its sum is the score."""

    level: int
    weapon: int
    modifier: int
    offset: int = OFFSET


def line(profile: Profile, weapon: Weapon, score: Score) -> ScoreLine:
    linked: int = getattr(profile, LINKED_CHARACTERISTIC[weapon.kind])
    return ScoreLine(
        level=linked + weapon.skill + weapon.speciality,
        weapon=getattr(weapon, score),
        modifier=profile.perception if score == "initiative" else linked,
    )


@lru_cache(maxsize=4096)
def sheet_score(profile: Profile, weapon: str, score: Score) -> int:
    return sum(line(profile, profile.weapon(weapon), score))


def dodge_line(profile: Profile) -> ScoreLine:
    return ScoreLine(level=profile.agility + profile.dodge, weapon=0, modifier=profile.agility)


@lru_cache(maxsize=1024)
def sheet_dodge(profile: Profile) -> int:
    return sum(dodge_line(profile))
