"""The game's notation."""

from typing import Annotated

from arbitre.games.colonial import rules
from arbitre.kit import DEPLOYMENT_COMMANDS, Command, End, Facing, Integer, Pass, PieceId, Point, Slot, cards

Units = Annotated[tuple[str, ...], Slot("pieces")]
Edge = Annotated[str, Slot("choice", choices=("north", "south", "east", "west"))]


class Leader(Command, frozen=True):
    verb = "leader"
    rule = rules.LEADER
    piece: PieceId


class Order(Command, frozen=True):
    verb = "command"
    rule = rules.LEADER
    units: Units = ()


class Reroll(Command, frozen=True):
    verb = "reroll"
    rule = rules.COMMAND
    face: Integer


class Assign(Command, frozen=True):
    verb = "assign"
    rule = rules.COMMAND
    shares: Annotated[tuple[str, ...], Slot("words")]
    """Each is ID=FACE."""


class Move(Command, frozen=True):
    verb = "move"
    rule = rules.MOVE
    piece: PieceId
    to: Annotated[Point | None, Slot("point")] = None
    facing: Facing = None


class Square(Command, frozen=True):
    verb = "square"
    rule = rules.MOVEMENT
    piece: PieceId


class Keep(Command, frozen=True):
    verb = "keep"
    rule = rules.INITIATIVE


class Fire(Command, frozen=True):
    verb = "fire"
    rule = rules.FIRE
    piece: PieceId
    target: PieceId


class Fight(Command, frozen=True):
    verb = "fight"
    rule = rules.FIGHT
    piece: PieceId
    target: PieceId


class Draw(Command, frozen=True):
    verb = "draw"
    rule = rules.DRAMA
    value: Integer


class Wave(Command, frozen=True):
    verb = "wave"
    rule = rules.WAVE
    edge: Edge
    units: Units


ALL = (
    *(Leader, Order, Reroll, Assign, Move, Square, Keep, Pass, Fire, Fight, Draw, Wave, End),
    *(cards.Drew, *DEPLOYMENT_COMMANDS),
)
