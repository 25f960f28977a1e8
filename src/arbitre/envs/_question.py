"""What is asked, from the terms of its prompt, which anyone may read."""

from collections.abc import Mapping
from typing import Any

from arbitre.envs._columns import NONE, number_of, numbered, row_of
from arbitre.envs._legend import Legend
from arbitre.kernel.effects.reactions import OccasionWindow
from arbitre.kernel.effects.targets import TargetChoice
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.language.narrator import Message

_WORDS, _NUMBERS = 4, 12
COLUMNS = ("question", "asked_side", *numbered("asked_word", _WORDS), *numbered("asked_number", _NUMBERS))
NOTHING = row_of([NONE] * len(COLUMNS))
_FIRST_WORD, _FIRST_NUMBER = 2, 2 + _WORDS


class Question:
    """`row` fills the `COLUMNS`. `named` are the pieces that it speaks of, `opposed` the other parties."""

    def __init__(self, request: Request[Any], legend: Legend) -> None:
        self._known = legend.words
        self._word_columns = iter(range(_FIRST_WORD, _FIRST_NUMBER))
        self._number_columns = iter(range(_FIRST_NUMBER, len(COLUMNS)))
        self.named: list[str] = []
        self.opposed: list[str] = []
        prompt, self.row = request.prompt(), NOTHING[:]
        self.row[0], self.row[1] = legend.questions.get(prompt.key, NONE), legend.words[request.seat]
        self._read(prompt.args)
        if isinstance(request, (OccasionWindow, TargetChoice)):
            context = request.context
            self._read({"piece": context.piece, "other": context.other, **dict(context.tallies)})

    def _read(self, terms: Mapping[str, Any]) -> None:
        for name, value in terms.items():
            if value is None or name == "side":
                continue
            values = value if isinstance(value, (list, tuple)) else (value,)
            if name in ("piece", "pieces"):
                self.named += values
            elif name in ("target", "other"):
                self.opposed += values
            else:
                for each in values:
                    self._note(each)

    def _note(self, value: object) -> None:
        if isinstance(value, str):
            if value in self._known and (column := next(self._word_columns, None)):
                self.row[column] = self._known[value]
        elif isinstance(value, Message):
            self._read(value.args)
        elif column := next(self._number_columns, None):
            self.row[column] = number_of(value, {})
