"""Lines from a person at a terminal, or from a pipe."""

import sys
from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle

from arbitre.cli.terminal import Terminal, plain
from arbitre.kernel.language.spellings import fold

NextWords = Callable[[list[str]], Iterable[str]]
"""The words that may follow those typed."""


class WordCompleter(Completer):
    def __init__(self, next_words: NextWords) -> None:
        self.next_words = next_words

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *typed, begun = document.text_before_cursor.split(" ")
        for word in dict.fromkeys(self.next_words([fold(word) for word in typed if word])):
            if fold(word).startswith(fold(begun)):
                yield Completion(word, -len(begun))


class Keyboard:
    def __init__(self, terminal: Terminal, next_words: NextWords) -> None:
        self.terminal = terminal
        self.attended = bool(sys.stdin and sys.stdin.isatty())
        self._editor: PromptSession[str] | None = None
        self._pasted: list[str] = []
        if self.attended and sys.stdout.isatty():
            self._editor = PromptSession(
                completer=WordCompleter(next_words), complete_style=CompleteStyle.READLINE_LIKE
            )

    def read(self, prompt: str) -> str:
        """Raises `EOFError` when there is no more."""
        if self._pasted:
            self.terminal.show(prompt + plain(self._pasted[0]))
            return self._pasted.pop(0)
        if self._editor:
            line, *self._pasted = self._editor.prompt(prompt).splitlines() or [""]
            return line
        self.terminal.write(prompt)
        line = self._piped()
        if not self.attended:
            self.terminal.show(plain(line))
        return line

    def _piped(self) -> str:
        data = sys.stdin.buffer.readline() if sys.stdin else b""
        if not data:
            self.terminal.show("")
            raise EOFError
        try:
            return data.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            return data.decode("cp1252", "replace").strip()
