"""The game's notation."""

from typing import Annotated

from arbitre.games.colonial import rules
from arbitre.kernel.commands.verbs import POINT, Command, End, Facing, Integer, Pass, PieceId, Slot
from arbitre.kernel.engine import cards
from arbitre.kernel.model.scenario import Point
from arbitre.table.deployment import DEPLOYMENT_COMMANDS

Units = Annotated[tuple[str, ...], Slot("pieces")]
Edge = Annotated[
    str, Slot("choice", choices=(("north", "nord"), ("south", "sud"), ("east", "est"), ("west", "ouest")))
]


class Leader(Command, frozen=True):
    verb = "leader"
    aliases = ("chef",)
    rule = rules.LEADER
    piece: PieceId


class Order(Command, frozen=True):
    verb = "command"
    aliases = ("commander",)
    rule = rules.LEADER
    units: Units = ()


class Reroll(Command, frozen=True):
    verb = "reroll"
    aliases = ("relancer",)
    rule = rules.COMMAND
    face: Integer


class Assign(Command, frozen=True):
    verb = "assign"
    aliases = ("attribuer",)
    rule = rules.COMMAND
    shares: Annotated[tuple[str, ...], Slot("words")]
    """Each is ID=FACE."""


class Move(Command, frozen=True):
    verb = "move"
    aliases = ("déplacer",)
    rule = rules.MOVE
    piece: PieceId
    to: Annotated[Point | None, POINT] = None
    facing: Facing = None


class Square(Command, frozen=True):
    verb = "square"
    aliases = ("carré",)
    rule = rules.MOVEMENT
    piece: PieceId


class Keep(Command, frozen=True):
    verb = "keep"
    aliases = ("garder", "conserver")
    rule = rules.INITIATIVE


class Fire(Command, frozen=True):
    verb = "fire"
    aliases = ("tirer",)
    rule = rules.FIRE
    piece: PieceId
    target: PieceId


class Fight(Command, frozen=True):
    verb = "fight"
    aliases = ("combattre",)
    rule = rules.FIGHT
    piece: PieceId
    target: PieceId


class Card(cards.PlayCard, frozen=True):
    rule = rules.DRAMA


class Wave(Command, frozen=True):
    verb = "wave"
    aliases = ("vague",)
    rule = rules.WAVE
    edge: Edge
    units: Units


ALL = (
    *(Leader, Order, Reroll, Assign, Move, Square, Keep, Pass, Fire, Fight, Card, Wave, End),
    *(cards.Drew, *DEPLOYMENT_COMMANDS),
)
