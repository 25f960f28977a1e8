"""A command is a verb and typed slots. Its text, its parser, its help and its completion derive from them."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from arbitre.kernel.scenario import Point

SlotKind = Literal[
    "piece", "side", "point", "facing", "number", "integer", "word", "choice", "flag", "command",
    "pieces", "path", "integers", "words",
]  # fmt: skip

LISTS: Mapping[str, SlotKind] = {"pieces": "piece", "path": "point", "integers": "integer", "words": "word"}
"""The kinds of slot that hold several values, and the kind of each value."""


class Slot(Struct, frozen=True):
    kind: SlotKind
    keyword: tuple[str, ...] = ()
    """The word that introduces it, then that word's aliases. A flag is its keyword alone."""
    choices: tuple[tuple[str, ...], ...] = ()
    """Each choice, then its aliases."""


class Field(Struct, frozen=True):
    name: str
    slot: Slot
    required: bool
    default: Any


PIECE = Slot("piece")
SIDE = Slot("side")
POINT = Slot("point")
PATH = Slot("path")
NUMBER = Slot("number")
INTEGER = Slot("integer")
WORD = Slot("word")
FACING = Slot("facing", keyword=("face", "cap"))

PieceId = Annotated[str, PIECE]
OptionalPiece = Annotated[str | None, PIECE]
SideId = Annotated[str, SIDE]
Path = Annotated[tuple[Point, ...], PATH]
Facing = Annotated[float | None, FACING]
Word = Annotated[str, WORD]
Integer = Annotated[int, INTEGER]


class Command(Struct, frozen=True):
    """Each field is annotated with its `Slot`, and is optional if it has a default.

    The message `help-VERB` explains it.
    """

    verb: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    """Other spellings of the verb, the French one first."""
    rule: ClassVar[str | None] = None
    """The rule that forbids it out of its time, if that is not the rule of what is being asked."""

    def __str__(self) -> str:
        text = self.verb
        for field in fields_of(type(self)):
            value = getattr(self, field.name)
            if field.required or value != field.default:
                text = f"{text} {_write(field.slot, value)}".rstrip()
        return text


@cache
def fields_of(command: type[Command]) -> tuple[Field, ...]:
    hints = get_type_hints(command, include_extras=True)
    return tuple(
        Field(field.name, hints[field.name].__metadata__[-1], field.required, field.default)
        for field in fields(command)
    )


def usage(command: type[Command]) -> str:
    """For example `deploy PIECE x,y [face DEG]`."""
    parts = [command.verb]
    for field in fields_of(command):
        shape = " ".join(filter(None, (*field.slot.keyword[:1], _placeholder(field))))
        parts.append(shape if field.required else f"[{shape}]")
    return " ".join(parts).replace("= ", "=")


def _placeholder(field: Field) -> str:
    if field.slot.choices:
        return "|".join(choice[0] for choice in field.slot.choices)
    fixed = {"flag": "", "point": "x,y", "path": "x,y…", "facing": "DEG"}
    return fixed.get(field.slot.kind, field.name.upper() + ("…" if field.slot.kind in LISTS else ""))


def write_number(number: float) -> str:
    return repr(number).removesuffix(".0") if abs(number) >= 1e-4 else "0"


def write_point(point: Point) -> str:
    return f"{write_number(point[0])},{write_number(point[1])}"


def _write(slot: Slot, value: Any) -> str:
    match slot.kind:
        case "flag":
            return slot.keyword[0]
        case "path":
            text = " ".join(map(write_point, value))
        case "point":
            text = write_point(value)
        case "number" | "facing":
            text = write_number(value)
        case "pieces" | "integers" | "words":
            text = " ".join(map(str, value))
        case _:
            text = str(value)
    if not slot.keyword:
        return text
    return f"={text}" if slot.keyword[0] == "=" else f"{slot.keyword[0]} {text}"


class Activate(Command, frozen=True):
    verb = "activate"
    aliases = ("activer",)
    piece: PieceId


class Pass(Command, frozen=True):
    verb = "pass"
    aliases = ("passer", "passe")


class End(Command, frozen=True):
    verb = "end"
    aliases = ("fin", "finir")


class Use(Command, frozen=True):
    verb = "use"
    aliases = ("utiliser",)
    piece: PieceId
    power: Word
    target: OptionalPiece = None
