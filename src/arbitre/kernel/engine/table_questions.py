"""Asking the players what a declared table does not know."""

from collections.abc import Iterable
from typing import Annotated

from arbitre.kernel import rules
from arbitre.kernel.commands.notation import expect_word, find_word
from arbitre.kernel.commands.verbs import Command, Slot
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.table import Answer, Fact, NeedsAnswer, Question, Table, Which


class Tell(Command, frozen=True):
    verb = "answer"
    rule = rules.DECLARED
    answer: Annotated[tuple[str, ...], Slot("words")]


class TableQuestion(Request[tuple[Fact, ...]]):
    kind = "fact"
    rule = rules.DECLARED
    commands = (Tell,)

    def __init__(self, state: AnyState, needed: NeedsAnswer) -> None:
        piece = getattr(needed.enquiry, "piece", None)
        super().__init__(state, state.pieces[piece].side if piece else next(iter(state.sides)), piece)
        self.enquiry = needed.enquiry
        self.among = needed.among
        self.version = needed.version

    @property
    def has_usual_answer(self) -> bool:
        """A distance has none, nor has a question about no piece, such as who holds an objective."""
        counted = isinstance(self.enquiry, Question) and isinstance(self.enquiry.answers(), range)
        return self.piece is not None and not counted

    def prompt(self) -> Message:
        return self.enquiry.message()

    def candidates(self) -> Iterable[Command]:
        if isinstance(self.enquiry, Question):
            return [Tell((_spelt(answer),)) for answer in self.enquiry.answers()]
        return [Tell((word,)) for word in ("none", *self.among)]

    def check(self, command: Tell) -> tuple[Fact, ...]:
        words = [word for listed in command.answer for word in listed.split(",") if word]
        if isinstance(self.enquiry, Which):
            if len(words) == 1 and find_word(words[0], ("none", "no"), self.state):
                words = []
            named = {expect_word(word, self.among, self.state, self.rule) for word in words}
            return tuple(self.enquiry.fact(piece, piece in named) for piece in self.among)
        assert isinstance(self.enquiry, Question)
        answers = self.enquiry.answers()
        spellings = {_spelt(answer): answer for answer in answers}
        found = find_word(words[0], spellings, self.state) if len(words) == 1 else None
        if found is None and isinstance(answers, range):
            raise Refused(self.rule, "answer-range", low=answers[0], high=answers[-1])
        if found is None:
            raise Refused(self.rule, "not-one-of", word=" ".join(words), known=tuple(spellings))
        return (self.enquiry.fact(spellings[found]),)

    def measured_on(self, table: Table) -> Tell:
        """The answer that a measured table gives."""
        if isinstance(self.enquiry, Which):
            return Tell(table.which(self.enquiry, self.among) or ("none",))
        assert isinstance(self.enquiry, Question)
        return Tell((_spelt(table.ask(self.enquiry)),))


def _spelt(answer: Answer) -> str:
    return ("yes" if answer else "no") if isinstance(answer, bool) else str(answer)
