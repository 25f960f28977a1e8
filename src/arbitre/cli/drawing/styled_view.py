"""A view, with what it takes to put it into words and colours."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from arbitre.kernel.commands.verbs import write_number

Data = dict[str, Any]

TERRAIN = {
    "blocking": ("█", "bright_black"),
    "cover": ('"', "green"),
    "difficult": ("~", "yellow"),
    "impassable": ("x", "magenta"),
}
OBJECTIVE = ("◆", "bold yellow")
ZONE = ":"

_COLOURS = {
    "red": "bright_red",
    "blue": "bright_blue",
    "green": "bright_green",
    "yellow": "bright_yellow",
    "purple": "bright_magenta",
    "cyan": "bright_cyan",
}
_ARROWS = "↑↗→↘↓↙←↖"


@dataclass(frozen=True)
class StyledView:
    view: Data
    word: Callable[[str], str]
    """A term of the game, in the reader's language."""
    say: Callable[..., str]
    acting: str | None = None

    @property
    def pieces(self) -> dict[str, Data]:
        pieces: dict[str, Data] = self.view["pieces"]
        return pieces

    @property
    def has_map(self) -> bool:
        return bool(self.view["table"] and self.view["table"]["measured"])

    @property
    def on_map(self) -> dict[str, Data]:
        return {
            id: piece
            for id, piece in self.pieces.items()
            if piece["present"] and piece["at"] and piece["shape"]["kind"] != "none"
        }

    @property
    def zones(self) -> dict[str, list[list[float]]]:
        """By side, while they matter."""
        sides = self.view["sides"].items() if self.view["phase"] == "deployment" else ()
        return {id: side["zone"] for id, side in sides if side["zone"]}

    def indicators(self, kind: str) -> list[Data]:
        return [indicator for indicator in self.view["indicators"] if indicator["kind"] == kind]

    def colour(self, side: str) -> str:
        """A side that is named after a colour has it, and the others take what is left."""
        if side in _COLOURS:
            return _COLOURS[side]
        spare = [colour for name, colour in _COLOURS.items() if name not in self.view["sides"]] or ["default"]
        unnamed = [id for id in self.view["sides"] if id not in _COLOURS]
        return spare[unnamed.index(side) % len(spare)]

    def side(self, id: str) -> Text:
        return Text(self.view["sides"][id]["name"], f"bold {self.colour(id)}")

    def style(self, id: str) -> str:
        piece = self.pieces[id]
        emphasis = "bold reverse" if id == self.acting else "" if piece["activated"] else "bold"
        return f"{emphasis} {self.colour(piece['side'])}".strip()

    def value(self, value: Any) -> str:
        """Any scalar that a game puts in its view."""
        if isinstance(value, bool):
            return self.word("yes" if value else "no")
        if isinstance(value, int | float):
            return write_number(round(value, 2))
        return str(self.view["sides"][value]["name"]) if value in self.view["sides"] else self.word(value)


def arrow(piece: Data) -> str:
    """Which way a piece faces, if its shape has a front."""
    if piece["facing"] is None or piece["shape"]["kind"] not in ("rectangle", "hex"):
        return ""
    return _ARROWS[round(piece["facing"] / 45) % len(_ARROWS)]


def place(at: Sequence[float]) -> str:
    return ",".join(write_number(round(part, 1)) for part in at)


def joined(parts: Iterable[Text | str], separator: str = " · ") -> Text:
    return Text(separator).join(Text(part) if isinstance(part, str) else part for part in parts if part)


def flowed(parts: Iterable[Text], width: int, separator: str = "  ") -> list[Text]:
    """Lines that break only between parts."""
    lines: list[Text] = []
    for part in parts:
        if lines and lines[-1].cell_len + len(separator) + part.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], separator, part)
        else:
            lines.append(part)
    return lines


def wrapped(text: Text, width: int, first: str = "", others: str = "  ") -> list[Text]:
    """`first` and `others` begin the lines."""
    lines = flowed(text.split(" "), width - len(others), " ")
    return [Text.assemble(others if index else first, line) for index, line in enumerate(lines)]


def padded(text: Text, width: int) -> Text:
    return Text.assemble(text, " " * (width - text.cell_len))
