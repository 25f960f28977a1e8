"""The legal commands, grouped by verb and numbered."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import Any

from rich.text import Text

from arbitre.cli.drawing.styled_view import flowed, wrapped
from arbitre.cli.playing.command_text import CommandWording
from arbitre.cli.terminal import SPELLINGS, BadInput
from arbitre.kernel.commands.verbs import Command, fields_of
from arbitre.kernel.engine.dice import Chance, Roll
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.language.spellings import fold

_FACES = re.compile(r"=?[\d\s,;]+")
_NUMBER = re.compile(r"(\d{1,6})[.)]?", re.ASCII)
_INITIALS = {
    word: answer for word, answer in SPELLINGS.meanings("answer", ("yes", "no")).items() if len(word) == 1
}
_WIDEST_USAGE = 32


class CommandMenu:
    def __init__(self, request: Request[Any], wording: CommandWording, hidden: Collection[str] = ()) -> None:
        """Commands that name one of the `hidden` cards are left out."""
        self.request, self.wording = request, wording
        self.groups: dict[type[Command], list[Command]] = {}
        for command in {str(command): command for command in request.legal()}.values():
            if not any(word in hidden for word in _words_in(command)):
                self.groups.setdefault(type(command), []).append(command)
        self.commands = [command for group in self.groups.values() for command in group]
        # Where a number may be the answer itself, it cannot stand for another.
        self.numbered = not isinstance(request, Chance | TableQuestion)

    @property
    def words(self) -> set[str]:
        """The cards, powers and so on that its commands name."""
        return {word for command in self.commands for word in _words_in(command)}

    def meant(self, line: str) -> str:
        """The command for a line, which may be a number from the menu or the bare faces of a roll."""
        if isinstance(self.request, Chance) and _FACES.fullmatch(line):
            return f"{Roll.verb} {line}"
        if isinstance(self.request, TableQuestion):
            return _INITIALS.get(fold(line), line)
        if self.numbered and (number := _NUMBER.fullmatch(line)):
            if not 1 <= int(number[1]) <= len(self.commands):
                raise BadInput("no-such-option", number=number[1], count=len(self.commands))
            return self.wording.text(self.commands[int(number[1]) - 1])
        return line

    def lines(self, width: int, rows_a_verb: int | None = None) -> list[Text]:
        if isinstance(self.request, Chance):
            return [
                Text.assemble((self.wording.usage(kind), "bold"), "  ", (self.wording.help(kind), "dim"))
                for kind in self.request.commands
            ]
        if isinstance(self.request, TableQuestion):
            answers = [Text(self.wording.arguments(command), "cyan") for command in self.commands]
            return flowed(answers if len(answers) <= 30 else [*answers[:3], Text("…"), answers[-1]], width)
        if labels := self.request.labels(self.wording.lang):
            return [line for command in self.commands for line in self._labelled(command, labels, width)]
        usages = {kind: self.wording.usage(kind) for kind in self.groups if fields_of(kind)}
        indent = max((len(usage) for usage in usages.values() if len(usage) <= _WIDEST_USAGE), default=0)
        lines: list[Text] = []
        for has_slots, kinds in groupby(self.groups, key=usages.__contains__):
            if has_slots:
                for kind in kinds:
                    lines += self._group(kind, usages[kind], indent, width, rows_a_verb)
            else:
                lines += flowed([self._entry(self.groups[kind][0]) for kind in kinds], width)
        return lines

    def _labelled(self, command: Command, labels: Mapping[Command, str], width: int) -> list[Text]:
        if command not in labels:
            return [self._entry(command)]
        number = f"{self.commands.index(command) + 1}) "
        return wrapped(Text.assemble((number, "cyan"), labels[command]), width, "", " " * len(number))

    def _group(
        self, kind: type[Command], usage: str, indent: int, width: int, most: int | None
    ) -> Iterator[Text]:
        start = Text(usage.ljust(indent) + "  ", "bold")
        entries = [self._entry(command) for command in self.groups[kind]]
        rows = flowed(entries, width - start.cell_len - 2)
        if most is not None and len(rows) > most:
            rows = [*rows[: most - 1], rows[most - 1] + Text(" …", "dim")]
        for index, row in enumerate(rows):
            yield Text.assemble(" " * start.cell_len if index else start, row)

    def _entry(self, command: Command) -> Text:
        number, arguments = f"{self.commands.index(command) + 1}) ", self.wording.arguments(command)
        # A bare figure would be taken for the number to type.
        whole = not arguments or arguments.isdecimal()
        return Text.assemble((number, "cyan"), (self.wording.text(command), "bold") if whole else arguments)


def _words_in(command: Command) -> Iterator[str]:
    for field in fields_of(type(command)):
        value = getattr(command, field.name)
        if field.slot.kind in ("word", "words"):
            yield from value if isinstance(value, tuple) else (value,)
