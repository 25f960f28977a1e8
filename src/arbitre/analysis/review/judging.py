"""A decision beside its rivals, on samples of what its seat could know: other hands and new dice."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from math import hypot, inf, sqrt
from random import Random
from statistics import fmean, stdev

from msgspec import Struct

from arbitre.analysis.review.history import Move
from arbitre.analysis.review.playouts import TRIALS, Playouts
from arbitre.analysis.review.win_model import WinModel
from arbitre.bots.novice import is_idle
from arbitre.bots.playouts import SampledPosition
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.errors import Refused
from arbitre.kernel.odds.graded_dice import PlayoutDice
from arbitre.kernel.valuation.candidates import candidates

_RIVALS = 3
_SLIGHT = 0.003
"""A smaller gap raises no suspicion of the tactician's own move."""
_FAVOURED = 0.01
"""Another rival must look so much better than the tactician's move, to be preferred to it."""
_TIE = 1e-6
_UNSEEN = 0.4
"""What a round's choices may lose, in an even game, that shows only later: ground, time, a turn's order."""
_IDLE = 3
"""To do nothing may forgo several moves at once."""
_MODEL_ERROR = 0.015
"""Playouts that all agree still end on an estimate."""
_SURE, _LIKELY = 2.3, 1.3
"""In standard errors."""

Pair = tuple[float, float]
"""The seat's chance in one trial: after the command that it played, and after the rival."""


class Suspicion(Struct, frozen=True):
    """It comes from the best of a few noisy figures, and so proves nothing."""

    seat: str
    rival: str
    gap: float
    """By how much the rival looks better at the end of the action."""
    stake: float
    """The size of the loss that it may be."""
    advised: bool
    """Whether the tactician might have played as the seat did."""


class Comparison(Struct, frozen=True):
    played: float
    rival: float
    error: float
    """The standard error of the difference."""

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> "Comparison":
        error = stdev(rival - played for played, rival in pairs) / len(pairs) ** 0.5
        return cls(fmean(it[0] for it in pairs), fmean(it[1] for it in pairs), error)

    @property
    def cost(self) -> float:
        return self.rival - self.played

    @property
    def uncertainty(self) -> float:
        return hypot(self.error, _MODEL_ERROR)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= _SURE * self.uncertainty

    @property
    def is_doubtful(self) -> bool:
        return self.cost >= _LIKELY * self.uncertainty


def suspicion(model: WinModel, move: Move, seed: int) -> Suspicion | None:
    """A glance at a decision, to the end of its action or of a game that is nearly over.

    That is too soon to see ground or time lost, so any move that the tactician would not play is suspect.
    """
    assert move.command
    seat, played, random = move.seat, move.command, Random(seed)
    start, playouts = SampledPosition(_sample(move, random)), Playouts(model, move.before, random)
    if not _allows(start, played):
        return None
    to_the_end = playouts.ends_soon(start)

    def gap(rival: Command, trial: int) -> float:
        if to_the_end:
            own, other = (
                playouts.after_round(start.after(it), playouts.dice(trial)) for it in (played, rival)
            )
        else:
            own = _leaving_room(playouts, start, played, rival, playouts.dice(trial))
            other = playouts.after_action(start.after(rival), playouts.dice(trial))
        return playouts.chances(other)[seat] - playouts.chances(own)[seat]

    order, advised = _advice_on(start, played)
    rivals = _rivals(order, played, 1 if advised else _RIVALS)
    if not rivals:
        return None
    gaps = {rival: fmean(gap(rival, trial) for trial in range(TRIALS)) for rival in rivals}
    best = max(rivals, key=lambda rival: gaps[rival] + _FAVOURED * (rival == rivals[0]))
    if advised:
        return Suspicion(seat, str(best), gaps[best], gaps[best] / 2, True) if gaps[best] >= _SLIGHT else None
    chance = playouts.chances(start)[seat]
    unseen = _UNSEEN / model.choices_a_round * 2 * sqrt(chance * (1 - chance))
    stake = max(gaps[best], 0.0) + unseen * (_IDLE if is_idle(played) else 1)
    return Suspicion(seat, str(best), gaps[best], stake, False)


def paired_playouts(model: WinModel, move: Move, rival: str, seed: int) -> list[Pair]:
    """To the end of the round. A trial whose deal of the unseen cards forbids a command is lost."""
    assert move.command
    random, pairs = Random(seed), []
    playouts, start = Playouts(model, move.before, random), None
    for trial in range(TRIALS):
        sample = _sample(move, random)
        if start is None or start.state.sides != sample.state.sides:
            start = SampledPosition(sample.clone())
        with suppress(Refused):
            lines = start.after(move.command), start.after(sample.read(rival))
            own, other = (playouts.chances(playouts.after_round(it, playouts.dice(trial))) for it in lines)
            pairs.append((own[move.seat], other[move.seat]))
    return pairs


def _sample(move: Move, random: Random) -> Referee:
    return Referee(move.before.moment, 0, auto=False).sample(move.seat, random, auto=False)


def _advice_on(start: SampledPosition, played: Command) -> tuple[list[Command], bool]:
    """The sensible commands, the best first, and whether the one played is as good as any."""
    request, advice = start.request, start.state.setup.ruleset.advice
    assert request
    worths = start.promises(list(candidates(request, start.moment.agenda)))
    known = dict.fromkeys((*worths, *(candidate.command for candidate in advice.alternatives(request))))
    order = list(request.legal_among(filter(request.takes, known)))
    best = max((worths[it] for it in order if it in worths), default=-inf)
    return order, worths.get(played, -inf) >= best - _TIE


def _rivals(order: list[Command], played: Command, most: int) -> list[Command]:
    """The piece's own best move, which teaches most, then the favourite, then the piece's other moves."""
    piece = getattr(played, "piece", None)
    own = [it for it in order if piece and getattr(it, "piece", None) == piece]
    worth_playing = list(takewhile(lambda it: not is_idle(it), order))
    first = [it for it in own[:1] if it in worth_playing]
    return [it for it in dict.fromkeys((*first, *order[:1], *own, *order)) if it != played][:most]


def _leaving_room(
    playouts: Playouts, start: SampledPosition, played: Command, rival: Command, dice: PlayoutDice
) -> SampledPosition:
    """With the rival played next, if it still can be: to do two things in another order is no mistake."""
    end = playouts.after_action(start.after(played), dice)
    same_turn = (end.state.round, end.state.phase) == (start.state.round, start.state.phase)
    asked_again = start.request and end.request and end.request.signature() == start.request.signature()
    if same_turn and asked_again and _allows(end, rival):
        return playouts.after_action(end.after(rival), dice)
    return end


def _allows(position: SampledPosition, command: Command) -> bool:
    try:
        position.after(command)
    except Refused:
        return False
    return True
