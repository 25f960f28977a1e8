"""A command is a verb and typed slots. Its text, its parser, its help and its completion derive from them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Literal, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from arbitre.kernel.language.narrator import Narrator
from arbitre.kernel.model.scenario import Point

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


class Command(Struct, frozen=True, gc=False):
    """Each field is annotated with its `Slot`, and is optional if it has a default.

    The message `help-VERB` explains it.
    """

    verb: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    """Other spellings of the verb, the French one first."""
    rule: ClassVar[str | None] = None
    """The rule that forbids it out of its time, if that is not the rule of what is being asked."""

    def __str__(self) -> str:
        return _text_of(self)


@lru_cache(maxsize=4096)
def _text_of(command: Command) -> str:
    text = command.verb
    for field in fields_of(type(command)):
        value = getattr(command, field.name)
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


def spelling(spellings: tuple[str, ...], lang: str) -> str:
    """A verb, keyword or choice lists its French spelling second."""
    return spellings[1] if lang == "fr" and len(spellings) > 1 else spellings[0]


def usage(command: type[Command], narrator: Narrator, lang: str) -> str:
    """For example `deploy PIECE x,y [face DEG]`."""
    parts = [spelling((command.verb, *command.aliases), lang)]
    for field in fields_of(command):
        keyword = spelling(field.slot.keyword, lang) if field.slot.keyword else ""
        shape = f"{keyword} {_placeholder(field, narrator, lang)}".strip()
        parts.append(shape if field.required else f"[{shape}]")
    return " ".join(parts).replace("= ", "=")


def _placeholder(field: Field, narrator: Narrator, lang: str) -> str:
    if field.slot.choices:
        return "|".join(spelling(choice, lang) for choice in field.slot.choices)
    fixed = {"flag": "", "point": "x,y", "path": "x,y…", "facing": "DEG"}
    if field.slot.kind in fixed:
        return fixed[field.slot.kind]
    term = field.name.replace("_", "-")
    name = narrator.word(f"slot-{term}", lang)
    if name == f"slot-{term}":
        name = term if lang == "en" else narrator.word(term, lang).replace(" ", "-")
    return name.upper() + ("…" if field.slot.kind in LISTS else "")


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
