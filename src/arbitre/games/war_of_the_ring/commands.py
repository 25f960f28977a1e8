"""The game's notation."""

from typing import Annotated

from arbitre.games.war_of_the_ring import rules
from arbitre.kernel.commands.verbs import (
    POINT,
    Command,
    End,
    Facing,
    Integer,
    OptionalPiece,
    Pass,
    PieceId,
    Slot,
    Word,
)
from arbitre.kernel.model.scenario import Point
from arbitre.table.deployment import DEPLOYMENT_COMMANDS

Destination = Annotated[Point | None, POINT]


class Move(Command, frozen=True):
    verb = "move"
    aliases = ("déplacer", "mouvement")
    rule = rules.SEQUENCE
    piece: PieceId
    to: Destination = None
    facing: Facing = None
    frontage: Annotated[int | None, Slot("integer", keyword=("frontage", "front"))] = None


class Shoot(Command, frozen=True):
    verb = "shoot"
    aliases = ("tirer", "tir")
    rule = rules.SEQUENCE
    piece: PieceId
    target: PieceId


class Charge(Command, frozen=True):
    verb = "charge"
    aliases = ("charger",)
    rule = rules.SEQUENCE
    piece: PieceId
    target: PieceId


class Fight(Command, frozen=True):
    verb = "fight"
    aliases = ("combattre", "combat")
    rule = rules.SEQUENCE
    piece: PieceId


class Cast(Command, frozen=True):
    verb = "cast"
    aliases = ("sort", "incanter")
    rule = rules.MAGIC
    hero: PieceId
    spell: Word
    target: OptionalPiece = None


class Join(Command, frozen=True):
    verb = "join"
    aliases = ("rejoindre",)
    rule = rules.HEROES
    hero: PieceId
    formation: PieceId


class Leave(Command, frozen=True):
    verb = "leave"
    aliases = ("quitter",)
    rule = rules.HEROES
    hero: PieceId
    to: Destination = None


class Heroic(Command, frozen=True):
    verb = "heroic"
    aliases = ("héroïque",)
    rule = rules.MIGHT
    hero: PieceId


class Might(Command, frozen=True):
    verb = "might"
    aliases = ("puissance",)
    rule = rules.MIGHT
    points: Integer


ALL = (Move, Shoot, Charge, Fight, Cast, Join, Leave, Heroic, Might, End, Pass, *DEPLOYMENT_COMMANDS)
