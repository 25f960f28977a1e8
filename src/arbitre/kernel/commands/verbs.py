"""A command is a verb and typed slots. Its text, its parser, its help and its completion derive from them."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Literal, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from arbitre.kernel import rules
from arbitre.kernel.language.narrator import Narrator
from arbitre.kernel.language.text_files import ENGLISH
from arbitre.kernel.model.scenario import Point

SlotKind = Literal[
    "piece", "side", "point", "facing", "number", "integer", "word", "choice", "flag", "command",
    "pieces", "path", "integers", "words",
]  # fmt: skip

_LANGUAGE_OF_ALIASES = "fr"
"""The first release promised that a command's first alias is shown to readers of this language."""

LISTS: Mapping[str, SlotKind] = {"pieces": "piece", "path": "point", "integers": "integer", "words": "word"}
"""The kinds of slot that hold several values, and the kind of each value."""


class Slot(Struct, frozen=True):
    """How a command's field is typed, as in `Annotated[float, Slot("number")]`.

    Its `kind` is piece, side, point, facing, number, integer, word, choice or flag or, for several values,
    pieces, path, integers or words.
    """

    kind: SlotKind
    keyword: str = ""
    """The word that introduces it. A flag is its keyword alone."""
    choices: tuple[str, ...] = ()


class Field(Struct, frozen=True):
    name: str
    slot: Slot
    required: bool
    default: Any


PIECE = Slot("piece")
SIDE = Slot("side")
POINT = Slot("point")
PATH = Slot("path")
INTEGER = Slot("integer")
WORD = Slot("word")
FACING = Slot("facing", keyword="face")

PieceId = Annotated[str, PIECE]
"""A slot for a piece's id."""
OptionalPiece = Annotated[str | None, PIECE]
"""A slot for a piece's id, which may be left out."""
SideId = Annotated[str, SIDE]
"""A slot for a side's id."""
Path = Annotated[tuple[Point, ...], PATH]
"""A slot for waypoints, without the start."""
Facing = Annotated[float | None, FACING]
"""A slot for an optional `face DEG`."""
Word = Annotated[str, WORD]
"""A slot for one word, which `find_word` can match."""
Integer = Annotated[int, INTEGER]
"""A slot for a whole number."""


class Command(Struct, frozen=True, gc=False):
    """Each field is annotated with its `Slot`, and is optional if it has a default.

    The message `help-VERB` explains it. Its words are English: `text/spellings.LANG.ftl` gives the others,
    as `verb-VERB`, `keyword-KEYWORD` and `choice-CHOICE`.
    """

    verb: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    """More spellings of the verb, the French one first, for a game that has no file of spellings."""
    rule: ClassVar[str | None] = None
    """The rule that forbids it out of its time, if that is not the rule of what is being asked."""

    def __str__(self) -> str:
        return _text_of(self)


@lru_cache(maxsize=4096)
def _text_of(command: Command) -> str:
    text = command.verb
    for field, keyword, write in _writers_of(type(command)):
        value = getattr(command, field.name)
        if field.required or value != field.default:
            text = f"{text} {keyword}{write(value)}".rstrip()
    return text


@cache
def _writers_of(command: type[Command]) -> list[tuple[Field, str, Callable[[Any], str]]]:
    """Each field, what is written before its value, and what writes that."""
    return [(field, _opening(field.slot), _WRITERS.get(field.slot.kind, str)) for field in fields_of(command)]


@cache
def fields_of(command: type[Command]) -> tuple[Field, ...]:
    hints = get_type_hints(command, include_extras=True)
    return tuple(
        Field(field.name, hints[field.name].__metadata__[-1], field.required, field.default)
        for field in fields(command)
    )


def shown_verb(command: type[Command], narrator: Narrator, lang: str) -> str:
    if command.aliases and lang == _LANGUAGE_OF_ALIASES:
        return command.aliases[0]
    return narrator.spellings.shown("verb", command.verb, lang)


def usage(command: type[Command], narrator: Narrator, lang: str) -> str:
    """For example `deploy PIECE x,y [face DEG]`."""
    parts = [shown_verb(command, narrator, lang)]
    for field in fields_of(command):
        keyword = narrator.spellings.shown("keyword", field.slot.keyword, lang)
        shape = f"{keyword} {_placeholder(field, narrator, lang)}".strip()
        parts.append(shape if field.required else f"[{shape}]")
    return " ".join(parts).replace("= ", "=")


def _placeholder(field: Field, narrator: Narrator, lang: str) -> str:
    if field.slot.choices:
        return "|".join(narrator.spellings.shown("choice", choice, lang) for choice in field.slot.choices)
    fixed = {"flag": "", "point": "x,y", "path": "x,y…", "facing": "DEG"}
    if field.slot.kind in fixed:
        return fixed[field.slot.kind]
    term = field.name.replace("_", "-")
    name = narrator.word(f"slot-{term}", lang)
    if name == f"slot-{term}":
        name = term if lang == ENGLISH else narrator.word(term, lang).replace(" ", "-")
    return name.upper() + ("…" if field.slot.kind in LISTS else "")


def write_number(number: float) -> str:
    """A number as commands write it: `6`, not `6.0`."""
    return repr(number).removesuffix(".0") if abs(number) >= 1e-4 else "0"


def write_point(point: Point) -> str:
    """A point or a hex as commands write it: `3,4.5`."""
    return f"{write_number(point[0])},{write_number(point[1])}"


def _opening(slot: Slot) -> str:
    return slot.keyword if slot.keyword in ("", "=") else f"{slot.keyword} "


_WRITERS: Mapping[str, Callable[[Any], str]] = {
    "flag": lambda _: "",
    "path": lambda points: " ".join(map(write_point, points)),
    "point": write_point,
    **dict.fromkeys(("number", "facing"), write_number),
    **dict.fromkeys(("pieces", "integers", "words"), lambda values: " ".join(map(str, values))),
}


class Activate(Command, frozen=True):
    """`activate PIECE`."""

    verb = "activate"
    piece: PieceId


class Pass(Command, frozen=True):
    """`pass`: decline, or give up a turn."""

    verb = "pass"


class End(Command, frozen=True):
    """`end`: finish the activation."""

    verb = "end"


class Use(Command, frozen=True):
    """`use PIECE POWER [TARGET]`."""

    verb = "use"
    piece: PieceId
    power: Word
    target: OptionalPiece = None


class Pick(Command, frozen=True):
    """`pick PIECE`: names an ability's target."""

    verb = "pick"
    rule = rules.ABILITY
    piece: PieceId


class Choose(Command, frozen=True):
    """`choose N`: takes one of an ability's options."""

    verb = "choose"
    rule = rules.ABILITY
    option: Integer
