"""Commands as a player reads and types them, in their language."""

import re
from dataclasses import dataclass

from arbitre.cli.terminal import plain
from arbitre.kernel.commands.verbs import Command, fields_of, shown_verb, usage
from arbitre.kernel.engine.table_questions import Tell
from arbitre.kernel.language.narrator import MissingText, Narrator
from arbitre.kernel.language.text_files import ENGLISH


@dataclass(frozen=True)
class CommandWording:
    narrator: Narrator
    lang: str

    def keyword(self, keyword: str) -> str:
        return self.narrator.spellings.shown("keyword", keyword, self.lang)

    def choice(self, choice: str) -> str:
        return self.narrator.spellings.shown("choice", choice, self.lang)

    def verb(self, kind: type[Command]) -> str:
        return shown_verb(kind, self.narrator, self.lang)

    def arguments(self, command: Command) -> str:
        if isinstance(command, Tell):
            return " ".join(map(self._term, command.answer))
        if [field.slot.kind for field in fields_of(type(command))] == ["side"] and self.lang != ENGLISH:
            return self._term(str(command).split()[-1])
        return plain(self._translated(type(command), str(command).removeprefix(command.verb))).strip()

    def text(self, command: Command) -> str:
        return f"{self.verb(type(command))} {self.arguments(command)}".strip()

    def usage(self, kind: type[Command]) -> str:
        return usage(kind, self.narrator, self.lang)

    def help(self, kind: type[Command]) -> str:
        try:
            return self.narrator.say(f"help-{kind.verb.replace(' ', '-')}", {}, self.lang)
        except MissingText:
            return ""

    def _term(self, word: str) -> str:
        return self.narrator.word(word, self.lang).replace(" ", "-")

    def _translated(self, kind: type[Command], text: str) -> str:
        slots = [field.slot for field in fields_of(kind)]
        terms = {slot.keyword: self.keyword(slot.keyword) for slot in slots}
        terms |= {choice: self.choice(choice) for slot in slots for choice in slot.choices}
        return re.sub(r"[\w-]+", lambda word: terms.get(word[0], word[0]), text)
