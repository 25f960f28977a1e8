"""Output that keeps users' text as text, and survives any encoding and a closed pipe."""

import codecs
import io
import json
import os
import re
import sys
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text

from arbitre.kernel.errors import ArbitreError
from arbitre.kernel.language.narrator import Narrator
from arbitre.kernel.language.spellings import without_accents

NARRATOR = Narrator(("arbitre.cli",))
SPELLINGS = NARRATOR.spellings

_LINE_BREAKS = re.compile(r"[\t\n\r\u2028\u2029]+")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_STAND_INS = {
    **dict(zip("─│┌┐└┘┬┤━█▒░■□●○·•◆▶✓✗↑↗→↘↓↙←↖", r"-|++++++=#%:#-Oo.**>+x^/>\v/<" + "\\", strict=True)),
    **dict(zip("″“”«»‘’−–—×°", '"""""\'\'---xd', strict=True)),
    "…": "...",
}


class BadInput(ArbitreError):
    """A mistake in what was asked of the command line."""

    narrator = NARRATOR


def plain(text: str) -> str:
    """Text on one line, with nothing in it that a terminal would obey."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], _LINE_BREAKS.sub(" ", text))


def plain_data(data: Any) -> Any:
    if isinstance(data, dict):
        return {plain(key): plain_data(value) for key, value in data.items()}
    if isinstance(data, list):
        return [plain_data(item) for item in data]
    return plain(data) if isinstance(data, str) else data


def forgive_encodings() -> None:
    """Write the nearest character where a stream lacks one, rather than fail."""
    codecs.register_error("arbitre-nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="arbitre-nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = without_accents(letter).encode("ascii", "ignore").decode()
    return _STAND_INS.get(letter) or bare or "?", error.start + 1


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """The reader has seen enough. The work goes on unseen, so that a save is still written."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


class Terminal:
    def __init__(self, lang: str = "en") -> None:
        self.lang = lang
        self.out = _Console(markup=False, emoji=False, highlight=False)
        self.errors = _Console(markup=False, emoji=False, highlight=False, stderr=True)

    def say(self, key: str, /, **args: Any) -> str:
        return plain(NARRATOR.say(key, args, self.lang))

    def show(self, *parts: RenderableType) -> None:
        for part in parts:
            # In a file or a pipe a sentence stays on one line, where a search can find it.
            self.out.print(part, soft_wrap=isinstance(part, str | Text) and not self.out.is_terminal)

    def tell(self, key: str, /, **args: Any) -> None:
        self.show(self.say(key, **args))

    def overflow(self, *parts: RenderableType) -> int:
        """How many lines would scroll off the screen, with a prompt below."""
        if not self.out.is_terminal:
            return 0
        lines = sum(len(self.out.render_lines(part, pad=False)) for part in parts)
        return max(lines + 1 - self.out.height, 0)

    def write(self, text: str) -> None:
        self.out.out(text, end="")

    def write_json(self, data: Any) -> None:
        self.write(f"{json.dumps(data)}\n")

    def wipe(self) -> None:
        """Clear the screen, and what has scrolled off it."""
        self.out.clear()
        if self.out.is_terminal and not (self.out.legacy_windows or self.out.is_dumb_terminal):
            self.write("\x1b[3J")

    def complain(self, error: ArbitreError) -> None:
        self.errors.print(plain(error.in_language(self.lang)), soft_wrap=True)
