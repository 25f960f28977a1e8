"""A row for each game, written as it ends."""

import csv
import re
from typing import TextIO

from arbitre.analysis.balance.plan import Plan, PlannedGame
from arbitre.analysis.balance.playing import GameSummary

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
# Where semicolons or tabs separate cells, a formula may also begin after one.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])""")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f]+")
_OF_A_SIDE = ("bot", "zone", "points", "survivors", "dealt", "taken")


class Spreadsheet:
    def __init__(self, stream: TextIO, plan: Plan) -> None:
        self._writer = csv.writer(stream)
        self._pieces = {force.id: [entry.id for entry in force.pieces] for force in plan.setup.scenario.sides}
        self._write(
            "game", "seed", "value", "outcome", "winner", "winning_bot", "first", "rounds", "decisions",
            *(f"{side}.{column}" for side in plan.sides for column in _OF_A_SIDE), "error",
        )  # fmt: skip

    def add(self, planned_game: PlannedGame, record: GameSummary) -> None:
        outcome = "failed" if record.error else "win" if record.winner else "draw"
        self._write(
            planned_game.number, planned_game.seed, planned_game.value, outcome, record.winner,
            record.winner and planned_game.bots[record.winner], planned_game.first,
            None if record.error else record.rounds, record.decisions,
            *(cell for side in self._pieces for cell in self._side(side, planned_game, record)), record.error,
        )  # fmt: skip

    def _side(self, side: str, planned_game: PlannedGame, record: GameSummary) -> list[str | int | None]:
        totals = [
            None if record.error else sum(counts.get(id, 0) for id in self._pieces[side])
            for counts in (record.survived, record.dealt, record.taken)
        ]
        return [planned_game.bots[side], planned_game.zones[side], record.points.get(side), *totals]

    def _write(self, *cells: str | int | None) -> None:
        self._writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in cells)


def inert(text: str) -> str:
    """Text that no spreadsheet will take for a formula."""
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub(r"\1'", _CONTROLS.sub(" ", text))
