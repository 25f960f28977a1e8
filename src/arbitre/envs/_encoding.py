"""A position and its options as arrays, from public facts and the seat's own hand."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from arbitre.kernel.commands import Command, fields_of
from arbitre.kernel.requests import Request
from arbitre.kernel.setup import Setup
from arbitre.kernel.state import AnyState

ACTIONS = 128
GAME_FEATURES = ("round", "awaited", "points", "rival_points")
PIECE_FEATURES = ("own", "present", "life", "activated", "concerned", "x", "y", "facing")
OPTION_FEATURES = ("verb", "piece", "target", "x", "y", "number", "word")
BOUND = 1000.0

Floats = NDArray[np.float32]


class Encoder:
    def __init__(self, setup: Setup) -> None:
        ruleset = setup.ruleset
        self.verbs = list(dict.fromkeys(command.verb for command in ruleset.commands))
        self.pieces = list(setup.entries)
        self.states = ruleset.vocabulary.states
        self.cards = sorted({card for side in setup.forces for card in setup.abilities[side]})
        self.counters = ruleset.counters
        self.game_features = [
            *GAME_FEATURES,
            *(f"{whose}{counter}" for counter in self.counters for whose in ("", "rival_")),
            *(f"hand_{card}" for card in self.cards),
        ]
        self.piece_features = [*PIECE_FEATURES, *self.states]
        choices = [
            choice[0]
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

    @property
    def length(self) -> int:
        return len(self.game_features) + len(self.pieces) * len(self.piece_features)

    def position(self, state: AnyState, request: Request[object] | None, seat: str) -> Floats:
        own = state.sides[seat]
        rivals = [side for side in state.sides.values() if side is not own]
        row: list[float] = [state.round / state.setup.scenario.rounds, bool(request and request.seat == seat)]
        for counter in ("points", *self.counters):
            row += (
                min(getattr(side, counter), BOUND)
                for side in (own, max(rivals, key=lambda side: side.points))
            )
        row += map(own.hand.count, self.cards)
        concerned = (request and request.piece) or state.active
        width, height = self._size
        pose, stateless = state.table.pose, [0.0] * len(self.states)
        for id, piece in state.pieces.items():
            (x, y), facing = pose(id) or ((0.0, 0.0), 0.0)
            life = 1 - piece.wounds / piece.life
            row += (piece.side == seat, piece.present, life, piece.activated, id == concerned)
            row += (x / width, y / height, facing / 360)
            row += map(piece.has, self.states) if piece.statuses else stateless
        return np.array(row, dtype=np.float32)

    def options(self, commands: Sequence[Command]) -> Floats:
        table = np.full((ACTIONS, len(OPTION_FEATURES)), -1, dtype=np.float32)
        if commands:
            table[: len(commands)] = [self._option(command) for command in commands]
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
