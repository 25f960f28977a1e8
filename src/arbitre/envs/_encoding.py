"""A position and its options as arrays, from public facts and the seat's own hand."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from arbitre.kernel.commands.verbs import Command, fields_of
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.state import AnyState

ACTIONS = 128
GAME_FEATURES = ("round", "awaited", "points", "rival_points")
PIECE_FEATURES = ("own", "present", "life", "activated", "concerned", "x", "y", "facing")
OPTION_FEATURES = ("verb", "piece", "target", "x", "y", "number", "word")
BOUND = 1000.0
_OWN, _CONCERNED = PIECE_FEATURES.index("own"), PIECE_FEATURES.index("concerned")

Floats = NDArray[np.float32]


class Encoder:
    def __init__(self, setup: Setup) -> None:
        ruleset = setup.ruleset
        self.verbs = list(dict.fromkeys(command.verb for command in ruleset.commands))
        self.pieces = list(setup.entries)
        self.states = tuple(ruleset.vocabulary.states)
        self.cards = sorted({card for side in setup.forces for card in setup.abilities[side]})
        self.counters = ruleset.counters
        self.game_features = [
            *GAME_FEATURES,
            *(f"{whose}{counter}" for counter in self.counters for whose in ("", "rival_")),
            *(f"hand_{card}" for card in self.cards),
        ]
        self.piece_features = [*PIECE_FEATURES, *self.states]
        choices = [
            choice
            for command in ruleset.commands
            for field in fields_of(command)
            for choice in field.slot.choices
        ]
        abilities = [ability for owned in setup.abilities.values() for ability in owned]
        self.words = list(dict.fromkeys((*setup.forces, *choices, *abilities, *self.states)))
        self._size = setup.scenario.table.size if setup.scenario.table else (1.0, 1.0)
        self._verb_number = {verb: number for number, verb in enumerate(self.verbs)}
        self._piece_number = {piece: number for number, piece in enumerate(self.pieces)}
        self._word_number = {word: number for number, word in enumerate(self.words)}
        self._owned = {
            side: np.array([entry in force.pieces for entry in setup.entries.values()], dtype=np.float32)
            for side, force in setup.forces.items()
        }
        self._rows = np.zeros((len(self.pieces), len(self.piece_features)), dtype=np.float32)
        self._shown: list[tuple[object, object]] = [(None, None)] * len(self.pieces)
        self._option_row = lru_cache(maxsize=4096)(self._option)

    @property
    def length(self) -> int:
        return len(self.game_features) + len(self.pieces) * len(self.piece_features)

    def position(self, state: AnyState, request: Request[object] | None, seat: str) -> Floats:
        own = state.sides[seat]
        rival = max((side for side in state.sides.values() if side is not own), key=lambda side: side.points)
        game = [state.round / state.setup.scenario.rounds, bool(request and request.seat == seat)]
        for counter in ("points", *self.counters):
            game += (min(getattr(own, counter), BOUND), min(getattr(rival, counter), BOUND))
        game += map(own.hand.count, self.cards)
        self._update_rows(state)
        rows = self._rows
        rows[:, _OWN] = self._owned[seat]
        rows[:, _CONCERNED] = 0
        if concerned := (request and request.piece) or state.active:
            rows[self._piece_number[concerned], _CONCERNED] = 1
        return np.concatenate((game, rows.ravel()), dtype=np.float32)

    def _update_rows(self, state: AnyState) -> None:
        """A command changes few pieces, so only their rows are written again."""
        width, height = self._size
        pose = state.table.pose
        for number, (piece, shown) in enumerate(zip(state.pieces.values(), self._shown, strict=True)):
            place = pose(piece.id)
            if piece is not shown[0] or place != shown[1]:
                self._shown[number] = piece, place
                (x, y), facing = place or ((0.0, 0.0), 0.0)
                figures = (0, piece.present, 1 - piece.wounds / piece.life, piece.activated, 0)
                self._rows[number] = (
                    *figures,
                    x / width,
                    y / height,
                    facing / 360,
                    *map(piece.has, self.states),
                )

    def options(self, commands: Sequence[Command]) -> Floats:
        table = np.full((ACTIONS, len(OPTION_FEATURES)), -1, dtype=np.float32)
        if commands:
            table[: len(commands)] = list(map(self._option_row, commands))
        return table

    def _option(self, command: Command) -> list[float]:
        row = [self._verb_number.get(command.verb, -1), -1.0, -1.0, -1.0, -1.0, -1.0, -1.0]
        for name, kind in _slots(type(command)):
            value = getattr(command, name)
            if value is None or value == ():
                continue
            if kind == "piece":
                row[2 if name == "target" or row[1] >= 0 else 1] = self._piece_number[value]
            elif kind in ("point", "path"):
                x, y = value if kind == "point" else value[-1]
                row[3:5] = x / self._size[0], y / self._size[1]
            elif kind in ("number", "integer", "flag"):
                row[5] = max(-BOUND, min(value, BOUND))
            elif kind in ("pieces", "integers", "words"):
                row[5] = len(value)
            elif kind in ("word", "choice", "side"):
                row[6] = min(self._word_number.get(value, -1), BOUND)
        return row


@cache
def _slots(command: type[Command]) -> list[tuple[str, str]]:
    return [(field.name, field.slot.kind) for field in fields_of(command)]
