"""The game's notation."""

from typing import Annotated

from arbitre.games.war_of_the_ring import rules
from arbitre.kit import (
    DEPLOYMENT_COMMANDS,
    Command,
    End,
    Facing,
    Integer,
    OptionalPiece,
    Pass,
    PieceId,
    Point,
    SideId,
    Slot,
    Word,
)

Destination = Annotated[Point | None, Slot("point")]


class Move(Command, frozen=True):
    verb = "move"
    rule = rules.SEQUENCE
    piece: PieceId
    to: Destination = None
    facing: Facing = None
    frontage: Annotated[int | None, Slot("integer", keyword="frontage")] = None


class Shoot(Command, frozen=True):
    verb = "shoot"
    rule = rules.SEQUENCE
    piece: PieceId
    target: PieceId
    weapon: Annotated[str | None, Slot("word", keyword="with")] = None


class Double(Command, frozen=True):
    verb = "double"
    rule = rules.DOUBLE
    piece: PieceId


class Hide(Command, frozen=True):
    verb = "hide"
    rule = rules.AMBUSH
    piece: PieceId
    terrain: Integer


class Emerge(Command, frozen=True):
    verb = "emerge"
    rule = rules.AMBUSH
    piece: PieceId
    to: Destination = None
    facing: Facing = None


class Charge(Command, frozen=True):
    verb = "charge"
    rule = rules.SEQUENCE
    piece: PieceId
    target: PieceId


class First(Command, frozen=True):
    verb = "first"
    rule = rules.INITIATIVE
    side: SideId


class Reroll(Command, frozen=True):
    verb = "reroll"
    rule = rules.REROLLS


class Fight(Command, frozen=True):
    verb = "fight"
    rule = rules.SEQUENCE
    piece: PieceId


class Cast(Command, frozen=True):
    verb = "cast"
    rule = rules.MAGIC
    hero: PieceId
    spell: Word
    target: OptionalPiece = None


class Join(Command, frozen=True):
    verb = "join"
    rule = rules.HEROES
    hero: PieceId
    formation: PieceId


class Leave(Command, frozen=True):
    verb = "leave"
    rule = rules.HEROES
    hero: PieceId
    to: Destination = None


class Heroic(Command, frozen=True):
    verb = "heroic"
    rule = rules.MIGHT
    hero: PieceId
    formation: Annotated[str | None, Slot("piece", keyword="for")] = None


class Duel(Command, frozen=True):
    verb = "duel"
    rule = rules.DUEL
    hero: PieceId
    rival: PieceId


class Resist(Command, frozen=True):
    verb = "resist"
    rule = rules.WILL
    hero: PieceId


class Might(Command, frozen=True):
    verb = "might"
    rule = rules.MIGHT
    points: Integer


_FIELD = (First, Hide, Move, Double, Emerge, Shoot)

_COMBAT = (Charge, Reroll, Fight)

_HEROICS = (Cast, Join, Leave, Heroic, Duel, Resist, Might)

ALL = (*_FIELD, *_COMBAT, *_HEROICS, End, Pass, *DEPLOYMENT_COMMANDS)
