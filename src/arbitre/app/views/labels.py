"""Commands as data and in words: what a page needs to draw a button or a form."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from arbitre.app.errors import NARRATOR
from arbitre.kernel.commands.verbs import (
    LISTS,
    Command,
    Field,
    fields_of,
    shown_verb,
    write_number,
    write_point,
)
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.language.narrator import MissingText
from arbitre.kernel.language.text_files import ENGLISH
from arbitre.kernel.model.pointing import Sketch
from arbitre.kernel.model.ruleset import Setup

_DRAWN_NOT_SAID = ("point", "path", "facing")
_SAID_IN_WORDS = ("piece", "pieces", "side", "word", "words")
_NAMED = ("ability", "weapon", "piece")


class LabelledValue(Struct, frozen=True):
    value: Any
    label: str


class Argument(Struct, frozen=True):
    slot: str
    kind: str
    value: Any
    label: str


class Option(Struct, frozen=True):
    command: str
    verb: str
    label: str
    args: list[Argument]
    sentence: bool = False
    """Whether its label is a whole sentence, to be shown as it is."""


class Meaning(Option, frozen=True):
    sketch: Sketch | None = None
    odds: dict[str, Any] | None = None


class LabelledSlot(Struct, frozen=True):
    name: str
    label: str
    kind: str
    required: bool
    choices: list[LabelledValue]
    """Empty where the value is free."""


class Verb(Struct, frozen=True):
    label: str
    help: str
    slots: list[LabelledSlot]


def filled(command: Command) -> list[tuple[Field, Any]]:
    values = ((field, getattr(command, field.name)) for field in fields_of(type(command)))
    return [(field, value) for field, value in values if field.required or value != field.default]


class Labels:
    def __init__(self, setup: Setup, lang: str, request: Request[Any] | None = None) -> None:
        self._sentences = request.labels(lang) if request else {}
        self._narrator = setup.player_narrator
        self._lang = lang

    def option(self, command: Command) -> Option:
        args = [self._argument(field, value) for field, value in filled(command)]
        if sentence := self._sentences.get(command) or self._written(command):
            return Option(str(command), command.verb, sentence, args, sentence=True)
        said = (arg.label for arg in args if arg.kind not in _DRAWN_NOT_SAID)
        return Option(str(command), command.verb, " ".join((self._verb(type(command)), *said)), args)

    def _written(self, command: Command) -> str | None:
        """The message `do-VERB`, given each field: in words, or as a choice to select by."""
        if not self._narrator.knows(key := f"do-{command.verb}".replace(" ", "-")):
            return None
        given = {field.name: self._to_say(field, value) for field, value in filled(command)}
        args = {field.name: given.get(field.name) for field in fields_of(type(command))}
        return self._narrator.say(key, args, self._lang)

    def _to_say(self, field: Field, value: Any) -> Any:
        kind = field.slot.kind
        if kind in _DRAWN_NOT_SAID:
            return True
        if kind == "command":
            return {ENGLISH: self.option(value).label}
        # A text is said as it is, where a bare string might be taken for an id.
        return {ENGLISH: self.value(kind, value)} if kind in _SAID_IN_WORDS else value

    def meaning(self, command: Command, sketch: Sketch | None) -> Meaning:
        option = self.option(command)
        return Meaning(option.command, option.verb, option.label, option.args, option.sentence, sketch)

    def verb(self, kind: type[Command], choices: Mapping[str, Iterable[Any]]) -> Verb:
        """`choices` are by slot."""
        slots = [self._slot(field, choices.get(field.name, ())) for field in fields_of(kind)]
        try:
            help = self._narrator.say(f"help-{kind.verb}".replace(" ", "-"), {}, self._lang)
        except MissingText:
            help = ""
        return Verb(self._verb(kind), help, slots)

    def choices(self, kind: str, values: Iterable[Any]) -> list[LabelledValue]:
        return [LabelledValue(value, self.value(kind, value)) for value in values]

    def value(self, kind: str, value: Any) -> str:
        if kind in LISTS:
            return ", ".join(self.value(LISTS[kind], item) for item in value)
        if kind == "piece":
            return str(self._narrator.piece(value, self._lang))
        if kind == "side":
            return self._narrator.name(kind, value, self._lang)
        if kind == "point":
            return write_point(value)
        if kind in ("word", "choice"):
            named = next((of for of in _NAMED if self._narrator.names.get((of, value))), None)
            return self._narrator.name(named, value, self._lang) if named else self._word(value)
        return write_number(value) if isinstance(value, float) else str(value)

    def _argument(self, field: Field, value: Any) -> Argument:
        kind = field.slot.kind
        keyword = field.slot.keyword
        label = self._said(keyword, self._keyword(field)) if kind == "flag" else self.value(kind, value)
        return Argument(field.name, kind, str(value) if kind == "command" else value, label)

    def _slot(self, field: Field, values: Iterable[Any]) -> LabelledSlot:
        kind = field.slot.kind
        choices = self.choices(LISTS.get(kind, kind), field.slot.choices or values)
        keyword = self._keyword(field)
        label = self._said(field.name, field.name if keyword == field.slot.keyword else keyword)
        return LabelledSlot(field.name, label, kind, field.required, choices)

    def _verb(self, kind: type[Command]) -> str:
        return self._said(kind.verb, shown_verb(kind, self._narrator, self._lang))

    def _keyword(self, field: Field) -> str:
        return self._narrator.spellings.shown("keyword", field.slot.keyword, self._lang)

    def _said(self, term: str, spelling: str) -> str:
        """Without a word of its own, a term is said as it is typed."""
        word = self._word(term)
        return spelling if word == term else word

    def _word(self, term: str) -> str:
        word = self._narrator.word(term, self._lang)
        return NARRATOR.word(term, self._lang) if word == term else word
