"""A position as a side sees it. A game's only secrets are its hands and its decks."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache, partial
from typing import Any, Self

import numpy as np

from arbitre.envs import _question
from arbitre.envs._columns import NONE, Columns, Fields, Floats, Row, number_of, row_of
from arbitre.envs._legend import Legend
from arbitre.envs._pieces import CONCERNED, OWN, PieceRows, Pose, Rows
from arbitre.envs._scenery import objective_rows, objectives_now
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.model.pieces import Piece, Side
from arbitre.kernel.model.state import AnyState

_ROOM = 10
"""How many entries of the game's lists, and of a side's, are shown."""
_NOT_THE_POSITION = ("setup", "table", "pieces", "sides", "result", "chain", "reminders")


class SideFigures:
    """The part of an observation that depends on who looks. Its rival is the best of the other sides."""

    def __init__(self, first: AnyState, legend: Legend) -> None:
        ruleset, self._legend = first.setup.ruleset, legend
        self._counters = ("points", *ruleset.counters)
        self._scored = list(first.sides) if len(first.sides) > 2 else []
        public = Columns()
        self._fields = fields = Fields(ruleset.side_type, public, legend.words)
        fields.add_one("id", "side", legend.words.__getitem__)
        fields.add_one("hand", "cards_in_hand", len)
        fields.add_one("deck", "cards_in_deck", len)
        fields.add_counts("discards", "discarded", legend.cards)
        fields.add_counts("counters", "counters", list(ruleset.vocabulary.counters))
        fields.add_list("used", _ROOM, lambda marks: [mark.partition(" ")[0] for mark in marks])
        shown = ("id", "hand", "deck", "discards", "counters", "used", "passes_windows", *self._counters)
        fields.add_all(but=shown, room=_ROOM)
        self._blank = row_of([0] * len(public.names))
        self.names = [
            *(f"{whose}{counter}" for counter in self._counters for whose in ("", "rival_")),
            *(f"hand_{card}" for card in legend.cards),
            *(f"{whose}{name}" for whose in ("", "rival_") for name in public.names),
            *(f"points_of_{side}" for side in self._scored),
        ]

    def seen_by(self, state: AnyState, seat: str) -> Row:
        own = state.sides[seat]
        rival = max((side for side in state.sides.values() if side is not own), key=lambda side: side.points)
        counters = [number_of(getattr(side, it), {}) for it in self._counters for side in (own, rival)]
        scores = [number_of(state.sides[side].points, {}) for side in self._scored]
        return row_of(counters + self.hand_of(own)) + self._public(own) + self._public(rival) + row_of(scores)

    def hand_of(self, side: Side) -> list[float]:
        return list(map(side.hand.count, self._legend.cards))

    def _public(self, side: Side) -> Row:
        row = self._blank[:]
        self._fields.write(row, side)
        return row


class Position:
    """It keeps the numbers of the last state that it was shown, and writes only what differs from that."""

    def __init__(self, first: AnyState, legend: Legend) -> None:
        self._legend = legend
        self._sides, self._pieces = SideFigures(first, legend), PieceRows(first, legend)
        columns = Columns("round", "awaited")
        self._of_sides = columns.add(self._sides.names)
        self._of_question = columns.add(_question.COLUMNS)
        fixed = columns.add(("rounds", "points_to_win", "table_width", "table_height"))
        self._fields = Fields(type(first), columns, legend.words)
        self._fields.add_all(but=("round", *_NOT_THE_POSITION), room=_ROOM)
        self.game_names, self.piece_names = columns.names, self._pieces.names

        start, width = len(self.game_names), len(self.piece_names)
        self._row_starts = {id: start + number * width for id, number in legend.pieces.items()}
        self._own_column = slice(start + OWN, None, width)
        self._owned = {
            side: row_of([first.pieces[id].side == side for id in legend.pieces]) for side in first.sides
        }
        self._numbers = row_of([0] * (start + len(legend.pieces) * width))
        scenario = first.setup.scenario
        self._numbers[fixed] = row_of((scenario.rounds, scenario.points_to_win or NONE, *legend.size))
        self._numbers[self._of_question] = _question.NOTHING
        self._rows = self._rows_in(self._numbers)
        for row, profile in zip(self._rows, self._pieces.profiles, strict=True):
            row[self._pieces.of_profile] = row_of(profile)
        self._shown: AnyState | None = None
        self._shown_pieces: Sequence[Piece | None] = [None] * len(legend.pieces)
        self._poses: list[Pose] = [None] * len(legend.pieces)
        self._seen_by: dict[str, Row] = {}
        self._objectives = lru_cache(maxsize=64)(partial(objective_rows, scenario.objectives, legend))

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _numbers=self._numbers[:], _seen_by=copy(self._seen_by))
        twin._rows = self._rows_in(twin._numbers)
        return twin

    def _rows_in(self, numbers: Row) -> Rows:
        view: Any = memoryview(numbers)
        return [view[start : start + len(self.piece_names)] for start in self._row_starts.values()]

    def seen_by(self, seat: str, state: AnyState, request: Request[Any] | None) -> Floats:
        self._show(state)
        if seat not in self._seen_by:
            self._seen_by[seat] = self._sides.seen_by(state, seat)
        seen, pieces = self._numbers[:], self._pieces
        seen[self._of_sides] = self._seen_by[seat]
        seen[self._own_column] = self._owned[seat]
        self._mark(seen, CONCERNED, [(request and request.piece) or state.active or ""])
        if request:
            question = _question.Question(request, self._legend)
            seen[1] = request.seat == seat
            seen[self._of_question] = question.row
            self._mark(seen, pieces.named, question.named)
            self._mark(seen, pieces.opposed, question.opposed)
        return np.frombuffer(seen, np.float32)

    def objectives(self, state: AnyState) -> Floats:
        return self._objectives(objectives_now(state)).copy()

    def hands(self, state: AnyState) -> list[float]:
        return [count for side in state.sides.values() for count in self._sides.hand_of(side)]

    def _mark(self, seen: Row, column: int, pieces: list[str]) -> None:
        for id in pieces:
            # A piece that an override has added has no row.
            if id in self._row_starts:
                seen[self._row_starts[id] + column] = 1

    def _show(self, state: AnyState) -> None:
        shown = self._shown
        if state is shown:
            return
        self._numbers[0] = state.round / state.setup.scenario.rounds
        self._fields.write(self._numbers, state, shown)
        if shown is None or state.pieces is not shown.pieces:
            self._shown_pieces = self._pieces.write(self._rows, state.pieces, self._shown_pieces)
        if shown is None or state.table is not shown.table:
            self._poses = self._pieces.write_poses(self._rows, state.table, self._poses)
        if shown is None or state.sides is not shown.sides:
            self._seen_by.clear()
        self._shown = state
