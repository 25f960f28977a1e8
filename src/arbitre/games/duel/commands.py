"""The commands of the duel."""

from typing import Annotated

from arbitre.games.duel import rules
from arbitre.kit import Command, Pass, PieceId, Slot, Word

OptionalWeapon = Annotated[str | None, Slot("word")]


class Lead(Command, frozen=True):
    verb = "lead"
    weapon: Word


class Attack(Command, frozen=True):
    verb = "attack"
    target: PieceId
    weapon: OptionalWeapon = None


class Shoot(Attack, frozen=True):
    verb = "shoot"


class Reload(Command, frozen=True):
    verb = "reload"
    rule = rules.RANGED
    weapon: OptionalWeapon = None


class Flee(Command, frozen=True):
    verb = "flee"
    rule = rules.FLEEING


class Parry(Command, frozen=True):
    verb = "parry"
    weapon: OptionalWeapon = None


class Dodge(Command, frozen=True):
    verb = "dodge"
    weapon: OptionalWeapon = None


ALL = (Lead, Attack, Shoot, Reload, Flee, Parry, Dodge, Pass)
