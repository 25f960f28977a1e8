"""The game's notation."""

from typing import Annotated

from arbitre.games.ice_and_fire import rules
from arbitre.kit import (
    DEPLOYMENT_COMMANDS,
    Activate,
    Command,
    End,
    Facing,
    OptionalPiece,
    Pass,
    PieceId,
    Point,
    Slot,
    Word,
)
from arbitre.kit.cards import Drew

_WAYS = ("back", "forwards", "left", "right")
_TOKENS = ("weakened", "vulnerable", "panicked")
_ZONES = ("crown", "wealth", "tactics", "combat", "manoeuvre")

Distance = Annotated[float | None, Slot("number")]
With = Annotated[str | None, Slot("word", keyword="with")]
TokenName = Annotated[str, Slot("choice", choices=_TOKENS)]


class Manoeuvre(Command, frozen=True):
    verb = "manoeuvre"
    rule = rules.ACTION
    first: Facing = None
    distance: Annotated[float | None, Slot("number", keyword="go")] = None
    last: Facing = None


class March(Command, frozen=True):
    verb = "march"
    rule = rules.ACTION
    distance: Distance = None
    heading: Annotated[float | None, Slot("facing", keyword="heading")] = None
    """Its facing as it sets off, if it may pivot first."""
    facing: Facing = None


class Charge(Command, frozen=True):
    verb = "charge"
    rule = rules.ACTION
    target: PieceId
    facing: Facing = None
    half: Annotated[str | None, Slot("choice", keyword="half", choices=("left", "right"))] = None
    weapon: With = None


class Attack(Command, frozen=True):
    verb = "attack"
    rule = rules.ACTION
    target: PieceId
    shift: Annotated[tuple[Point, ...] | None, Slot("path", keyword="shift")] = None
    """Where its centre goes. It may be left empty, to align fully or on a declared table."""
    weapon: With = None


class Retreat(Command, frozen=True):
    verb = "retreat"
    rule = rules.ACTION
    distance: Distance = None
    way: Annotated[str, Slot("choice", choices=_WAYS)] = "back"
    facing: Facing = None


class Shift(Command, frozen=True):
    verb = "shift"
    rule = rules.SHIFT
    to: Annotated[Point | None, Slot("point")] = None


class Pivot(Command, frozen=True):
    verb = "pivot"
    rule = rules.PIVOT
    facing: Facing = None


class Claim(Command, frozen=True):
    verb = "claim"
    rule = rules.BOARD
    zone: Annotated[str, Slot("choice", choices=_ZONES)]
    target: OptionalPiece = None
    idle: Annotated[bool, Slot("flag", keyword="idle")] = False


class Token(Command, frozen=True):
    verb = "token"
    rule = rules.BOARD
    token: TokenName


class Spend(Command, frozen=True):
    verb = "spend"
    rule = rules.TOKENS
    token: TokenName


class Discard(Command, frozen=True):
    verb = "discard"
    rule = rules.UPKEEP
    card: Word


Action = Manoeuvre | March | Charge | Attack | Retreat | Shift | Pivot
ACTIONS = (Manoeuvre, March, Charge, Attack, Retreat)
MOVES = (Shift, Pivot)
"""Those that are no action, and that only an effect gives."""
ALL = (Activate, Pass, End, *ACTIONS, *MOVES, Claim, Token, Spend, Discard, Drew, *DEPLOYMENT_COMMANDS)
