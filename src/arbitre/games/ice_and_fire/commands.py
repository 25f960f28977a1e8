"""The game's notation."""

from typing import Annotated

from arbitre.games.ice_and_fire import rules
from arbitre.kernel.commands.verbs import (
    NUMBER,
    Activate,
    Command,
    End,
    Facing,
    OptionalPiece,
    Pass,
    PieceId,
    Slot,
    Use,
    Word,
)
from arbitre.kernel.effects import Pick
from arbitre.kernel.engine.cards import Drew, PlayCard
from arbitre.kernel.model.scenario import Point
from arbitre.table.deployment import DEPLOYMENT_COMMANDS

_LEFT, _RIGHT = ("left", "gauche"), ("right", "droite")
_WAYS = (("back", "arrière"), ("forwards", "avant"), _LEFT, _RIGHT)
_TOKENS = (("weakened", "affaibli"), ("vulnerable",), ("panicked", "paniqué"))
_ZONES = (
    *(("crown", "couronne"), ("wealth", "richesse"), ("tactics", "tactique")),
    *(("combat",), ("manoeuvre", "maneuver")),
)

Distance = Annotated[float | None, NUMBER]
With = Annotated[str | None, Slot("word", keyword=("with", "avec"))]
TokenName = Annotated[str, Slot("choice", choices=_TOKENS)]


class Manoeuvre(Command, frozen=True):
    verb = "manoeuvre"
    aliases = ("manœuvrer", "maneuver")
    rule = rules.ACTION
    first: Facing = None
    distance: Annotated[float | None, Slot("number", keyword=("go", "avance"))] = None
    last: Facing = None


class March(Command, frozen=True):
    verb = "march"
    aliases = ("marche", "marcher")
    rule = rules.ACTION
    distance: Distance = None
    facing: Facing = None


class Charge(Command, frozen=True):
    verb = "charge"
    aliases = ("charger",)
    rule = rules.ACTION
    target: PieceId
    facing: Facing = None
    half: Annotated[str | None, Slot("choice", keyword=("half", "moitié"), choices=(_LEFT, _RIGHT))] = None
    weapon: With = None


class Attack(Command, frozen=True):
    verb = "attack"
    aliases = ("attaque", "attaquer", "shoot", "tirer")
    rule = rules.ACTION
    target: PieceId
    shift: Annotated[tuple[Point, ...] | None, Slot("path", keyword=("shift", "décalage"))] = None
    """Where its centre goes. It may be left empty, to align fully or on a declared table."""
    weapon: With = None


class Retreat(Command, frozen=True):
    verb = "retreat"
    aliases = ("repli",)
    rule = rules.ACTION
    distance: Distance = None
    way: Annotated[str, Slot("choice", choices=_WAYS)] = "back"
    facing: Facing = None


class Claim(Command, frozen=True):
    verb = "claim"
    aliases = ("revendiquer", "occuper")
    rule = rules.BOARD
    zone: Annotated[str, Slot("choice", choices=_ZONES)]
    target: OptionalPiece = None
    idle: Annotated[bool, Slot("flag", keyword=("idle", "sans-effet"))] = False


class Token(Command, frozen=True):
    verb = "token"
    aliases = ("pion",)
    rule = rules.BOARD
    token: TokenName


class Spend(Command, frozen=True):
    verb = "spend"
    aliases = ("dépenser",)
    rule = rules.TOKENS
    token: TokenName


class Discard(Command, frozen=True):
    verb = "discard"
    aliases = ("défausser",)
    rule = rules.UPKEEP
    card: Word


Action = Manoeuvre | March | Charge | Attack | Retreat
ACTIONS = (Manoeuvre, March, Charge, Attack, Retreat)
ALL = (
    *(Activate, Pass, End, *ACTIONS, Claim, Token, Spend),
    *(PlayCard, Discard, Drew, Use, Pick, *DEPLOYMENT_COMMANDS),
)
