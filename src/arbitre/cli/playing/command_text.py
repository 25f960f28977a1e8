"""Commands as a player reads and types them, in English or French."""

import re
from dataclasses import dataclass

from arbitre.cli.terminal import plain
from arbitre.kernel.commands.verbs import Command, fields_of, spelling, usage
from arbitre.kernel.engine.table_questions import Tell
from arbitre.kernel.language.narrator import MissingText, Narrator


@dataclass(frozen=True)
class Phrasing:
    narrator: Narrator
    lang: str

    def spelling(self, spellings: tuple[str, ...]) -> str:
        return spelling(spellings, self.lang)

    def verb(self, kind: type[Command]) -> str:
        return self.spelling((kind.verb, *kind.aliases))

    def arguments(self, command: Command) -> str:
        if isinstance(command, Tell):
            return " ".join(map(self._term, command.answer))
        if [field.slot.kind for field in fields_of(type(command))] == ["side"] and self.lang != "en":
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
        terms = {
            term[0]: self.spelling(term) for slot in slots for term in (slot.keyword, *slot.choices) if term
        }
        return re.sub(r"[\w-]+", lambda word: terms.get(word[0], word[0]), text)
