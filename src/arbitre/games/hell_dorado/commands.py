"""The game's notation."""

from typing import Annotated

from arbitre.games.hell_dorado import rules
from arbitre.kit import (
    DEPLOYMENT_COMMANDS,
    Activate,
    Command,
    End,
    Integer,
    OptionalPiece,
    Pass,
    Path,
    PieceId,
    Point,
    SideId,
    Slot,
    Word,
)
from arbitre.kit.abilities import Use

MoveFirst = Annotated[tuple[Point, ...] | None, Slot("path", keyword="from")]
MoveAfter = Annotated[bool, Slot("flag", keyword="mobile")]


class First(Command, frozen=True):
    verb = "first"
    rule = rules.FIRST
    side: SideId


class Go(Command, frozen=True):
    verb = "move"
    path: Path = ()


class Walk(Command, frozen=True):
    verb = "walk"
    path: Path = ()


class Run(Command, frozen=True):
    verb = "run"
    path: Path = ()


class Assault(Command, frozen=True):
    verb = "assault"
    target: PieceId
    path: Path = ()


class Charge(Command, frozen=True):
    verb = "charge"
    target: PieceId
    path: Path = ()


class Withdraw(Command, frozen=True):
    verb = "withdraw"
    path: Path = ()


class Flee(Command, frozen=True):
    verb = "flee"
    path: Path = ()


class Melee(Command, frozen=True):
    verb = "melee"
    target: PieceId
    slide: Annotated[bool, Slot("flag", keyword="slide")] = False
    """Tells a declared table that the fighter moved."""
    path: Path = ()


class Aim(Command, frozen=True):
    verb = "aim"
    target: PieceId
    path: MoveFirst = None
    mobile: MoveAfter = False


class Concentrate(Command, frozen=True):
    verb = "concentrate"
    power: Word
    target: OptionalPiece = None
    path: MoveFirst = None
    mobile: MoveAfter = False


class Focus(Command, frozen=True):
    verb = "focus"
    power: Word
    target: OptionalPiece = None


class Wait(Command, frozen=True):
    verb = "wait"
    manner: Annotated[str | None, Slot("choice", choices=("active", "passive"))] = None


class Strike(Command, frozen=True):
    verb = "strike"
    rule = rules.PROVOKE
    piece: PieceId


class Target(Command, frozen=True):
    verb = "target"
    rule = rules.INFER
    piece: PieceId


class Resolve(Command, frozen=True):
    verb = "resolve"
    piece: PieceId
    effect: Word


class VaeSoli(Command, frozen=True):
    verb = "vae-soli"
    rule = rules.VAE_SOLI


class VaeVictis(Command, frozen=True):
    verb = "vae-victis"
    rule = rules.VAE_VICTIS
    points: Integer


ACTION_ORDERS = (Walk, Run, Assault, Charge, Withdraw, Flee, Melee, Aim, Concentrate, Focus, Wait, Go)
ALL = (
    *(First, Activate, Pass, End, *ACTION_ORDERS),
    *(Strike, Target, Use, Resolve, VaeSoli, VaeVictis, *DEPLOYMENT_COMMANDS),
)
