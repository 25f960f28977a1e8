"""What a review has found: the chances, what moved them, and the turning points."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from math import fsum
from statistics import fmean
from typing import Literal

from msgspec import Struct

from arbitre.analysis.review.costs import Judgements
from arbitre.analysis.review.history import History, Kind
from arbitre.analysis.review.win_model import Chances

_TURNING_POINTS = 3
_LEAST_SWING = 0.01
_LESSONS = {"mistake": 4, "doubt": 3, "dice": 1}
"""A mistake teaches more than a roll, and so ranks with one that is so many times as large."""


class Swing(Struct, frozen=True):
    """A side's chance: `start + decisions + dice + other = end`."""

    start: float
    decisions: float
    """How it moved when anyone decided, less the luck that showed only then."""
    dice: float
    """How it moved when anyone rolled or drew, and that later luck."""
    other: float
    """Corrections, a concession, and rounds that could not be played again."""
    end: float
    mistakes: float
    """Lost by its own decisions."""
    luck: float
    """The part of `dice` that came of its own."""


class TurningPoint(Struct, frozen=True):
    cause: Literal["mistake", "doubt", "dice"]
    move: int
    """The decision, by its place among the history's moves."""
    side: str
    """The side that erred, or that the dice favoured."""
    before: float
    after: float
    """Its chance. For a mistake or a doubt, `before` is with the better command."""
    better: str | None = None
    rolls: tuple[int, ...] = ()
    """Their places among the moves, the weightiest first."""

    @property
    def weight(self) -> float:
        return abs(self.after - self.before) * _LESSONS[self.cause]


class Findings:
    def __init__(
        self,
        history: History,
        chances: list[Chances],
        judgements: Judgements,
        games: int,
        failure: str | None,
    ) -> None:
        """`chances` are those of each of the history's positions, from a model fitted on so many `games`."""
        self.history, self.games, self.failure = history, games, failure
        self._chances, self._judgements = chances, judgements
        self.decisions = history.of_kind("decision")
        self.sides = {side: self._swing(side) for side in chances[0]}
        found = sorted((*self._turns_of_luck(), *self._faults()), key=lambda it: it.weight)
        points = {it.move: it for it in found}
        greatest = sorted(points.values(), key=lambda it: -it.weight)[:_TURNING_POINTS]
        self.turning_points = sorted(greatest, key=lambda it: it.move)

    def after_each_decision(self, side: str) -> list[float]:
        """With the dice that followed it."""
        return [self._chances[move][side] for move in (*self.decisions[1:], -1)]

    def number_of(self, move: int) -> int:
        """Among the decisions, from 0."""
        return bisect_left(self.decisions, move)

    def _change(self, move: int, side: str) -> float:
        return self._chances[move + 1][side] - self._chances[move][side]

    def _changes(self, side: str, *kinds: Kind) -> list[float]:
        return [self._change(move, side) for move, it in enumerate(self.history.moves) if it.kind in kinds]

    def _late_luck(self, side: str) -> float:
        """A roll's effect may show only at later decisions, as may a mistake's or a correction's.

        What no mistake explains there is shared among the three, by how much each could have done.
        So between tacticians it is all luck.
        """
        lost = {id: self._judgements.lost_by(id) for id in self._chances[0]}
        explained = -lost.pop(side) + fmean(lost.values())
        of_dice = sum(it**2 for it in self._changes(side, "roll"))
        otherwise = self._judgements.at_stake + sum(map(abs, self._changes(side, "correction", "gap")))
        return (sum(self._changes(side, "decision")) - explained) * of_dice / (of_dice + otherwise**2 or 1)

    def _swing(self, side: str) -> Swing:
        moves, late = self.history.moves, self._late_luck(side)
        rolls = {move: self._change(move, side) for move in self.history.of_kind("roll")}
        # Later luck goes to the rolls that had already pushed the same way.
        pushed = {move: it for move, it in rolls.items() if it * late > 0} or dict.fromkeys(rolls, 1.0)
        whole = fsum(pushed.values())
        rolls |= {move: rolls[move] + late * it / whole for move, it in pushed.items()}
        return Swing(
            start=self._chances[0][side],
            decisions=fsum(self._changes(side, "decision")) - late,
            dice=fsum(rolls.values()),
            other=fsum(self._changes(side, "correction", "gap")),
            end=self._chances[-1][side],
            mistakes=self._judgements.lost_by(side),
            luck=fsum(it for move, it in rolls.items() if moves[move].seat == side),
        )

    def _better(self, move: int) -> str | None:
        return self._judgements.suspicions[move].rival if move in self._judgements.faults else None

    def _faults(self) -> Iterator[TurningPoint]:
        for move, it in self._judgements.faults.items():
            seat, better = self.history.moves[move].seat, self._better(move)
            yield TurningPoint(
                "mistake" if it.is_mistake else "doubt", move, seat, it.rival, it.played, better
            )

    def _turns_of_luck(self) -> Iterator[TurningPoint]:
        """An action's rolls count as one, and go with the decision that began it."""
        moves = self.history.moves
        free = [it for it in self.decisions if moves[it].before.between_actions]
        for first, following in pairwise((*(free or self.decisions), len(moves))):
            last = next((it for it in range(first, following) if moves[it].kind == "gap"), following)
            rolls = [it for it in range(first, last) if moves[it].kind == "roll"]
            gains = {side: sum(self._change(it, side) for it in rolls) for side in self.sides}
            side = max(gains, key=gains.__getitem__)
            if gains[side] >= _LEAST_SWING:
                before = self._chances[rolls[0]][side]
                rolls.sort(key=lambda it: -self._change(it, side))
                after = min(before + gains[side], 1.0)
                yield TurningPoint("dice", first, side, before, after, self._better(first), tuple(rolls))
