"""A decision beside its rivals, on samples of what its seat could know: other hands and new dice."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import hypot
from random import Random
from statistics import fmean, stdev

from msgspec import Struct

from arbitre.analysis.review.history import Move
from arbitre.analysis.review.playouts import TRIALS, Playouts
from arbitre.analysis.review.win_model import WinModel
from arbitre.bots.playouts import SampledPosition
from arbitre.bots.tactician import ranked
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.errors import Refused
from arbitre.kernel.odds.graded_dice import PlayoutDice

_RIVALS = 3
_SLIGHT = 0.003
"""A smaller gap raises no suspicion."""
_MODEL_ERROR = 0.015
"""Playouts that all agree still end on an estimate."""
_STANDARD_ERRORS = 2.3

Pair = tuple[float, float]
"""The seat's chance in one trial: after the command that it played, and after the rival."""


class Suspicion(Struct, frozen=True):
    """It comes from the best of a few noisy figures, and so proves nothing."""

    rival: str
    gap: float
    advised: bool
    """Whether the tactician would have played as the seat did."""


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
    def is_mistake(self) -> bool:
        return self.cost >= _STANDARD_ERRORS * hypot(self.error, _MODEL_ERROR)


def suspicion(model: WinModel, move: Move, seed: int) -> Suspicion | None:
    """A glance at a decision, to the end of its action or of a game that is nearly over."""
    assert move.command
    seat, played, random = move.seat, move.command, Random(seed)
    sample = _sample(move, random)
    playouts, start = Playouts(model, move.before, random), SampledPosition(sample.clone())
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

    order = list(_best_first(sample, random))
    gaps = {rival: fmean(gap(rival, trial) for trial in range(TRIALS)) for rival in _rivals(order, played)}
    best = max(gaps, key=gaps.__getitem__, default=None)
    return Suspicion(str(best), gaps[best], order[0] == played) if best and gaps[best] >= _SLIGHT else None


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


def _best_first(sample: Referee, random: Random) -> Iterator[Command]:
    request, advice = sample.request, sample.state.setup.ruleset.advice
    assert request
    others = (candidate.command for candidate in advice.alternatives(request))
    known = dict.fromkeys((*ranked(sample, request, advice, random), *others))
    return request.legal_among(filter(request.takes, known))


def _rivals(order: list[Command], played: Command) -> list[Command]:
    """The favourite, then other things that the same piece might have done."""
    others = [command for command in order if command != played]
    if order and order[0] == played:
        return others[:1]
    piece = getattr(played, "piece", None)
    rest = sorted(others[1:], key=lambda command: getattr(command, "piece", None) != piece)
    return [*others[:1], *rest][:_RIVALS]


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
