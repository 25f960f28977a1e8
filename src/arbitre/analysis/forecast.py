"""The odds of a command in a game under way, before the player commits to it."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import ceil
from random import Random
from typing import Any

from msgspec import Struct

from arbitre.analysis.odds import Losses, losses
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.run import replies
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Steps
from arbitre.kernel.odds.enumeration import Enumerator, Sampler, TooManyOutcomes
from arbitre.table.base import Tabletop

_MOST_BRANCHES = 40_000
_TRIALS = 400

_Start = tuple[AnyState, Steps, tuple[Any, ...]]
"""A position, and the answers that its top step has had."""
_Ends = dict[AnyState, Fraction]


class Forecast(Struct, frozen=True):
    pieces: dict[str, Losses]
    """Those that may be hurt."""
    contact: Fraction | None
    """The chance of reaching the command's target, where a die decides that."""
    estimated: bool = False
    """Whether the losses come from trials, there being too many outcomes to count while a player waits."""


def forecast(referee: Referee, command: Command) -> Forecast | None:
    """What a legal command leads to, up to the next free choice, if every window is declined.

    None if dice have no say in it.
    """
    request, before = referee.request, referee.state
    if request is None:
        return None
    piece, target = getattr(command, "piece", request.piece), getattr(command, "target", None)

    def moved_on(state: AnyState) -> bool:
        return (state.round, state.phase) != (before.round, before.phase)

    def free_choice(asked: Request[Any]) -> bool:
        """The target's own defence is part of the attack."""
        defence = target is not None and asked.piece == target
        return asked.always_asked and not (defence or isinstance(asked, Window))

    trial = referee.sample(request.seat, Random(0), auto=False)
    trial.play(command)
    if trial.request is None or moved_on(trial.state):
        return None
    moment = trial.moment
    start = (moment.state, moment.agenda, replies(moment.answers))
    try:
        ends, estimated = _counted(start, free_choice, moved_on)
        contact = _contact(trial.state, ends, piece, target)
        sequel = before.setup.ruleset.odds.sequel
        later = [((end, sequel(end, command), ()), chance) for end, chance in ends.items()]
        if any(agenda for (_, agenda, _), _ in later):
            ends, estimated = _sampled(later, Sampler(free_choice)), True
    except TooManyOutcomes:
        return None
    if len(ends) < 2 and not isinstance(trial.request, Chance):
        return None
    hurt = [
        id
        for id, piece in before.pieces.items()
        if piece.present
        and any(end.pieces[id].wounds > piece.wounds or end.pieces[id].destroyed for end in ends)
    ]
    pieces = {id: losses(before, ends, id) for id in hurt}
    return Forecast(pieces, contact, estimated) if hurt or contact else None


def _counted(
    start: _Start, stops_at: Callable[[Request[Any]], bool], stops_in: Callable[[AnyState], bool]
) -> tuple[_Ends, bool]:
    """The chance of each end, and whether it is an estimate."""
    try:
        return Enumerator(stops_at, stops_in, _MOST_BRANCHES).outcomes(*start), False
    except TooManyOutcomes:
        return _sampled([(start, Fraction(1))], Sampler(stops_at, stops_in)), True


def _sampled(starts: list[tuple[_Start, Fraction]], sampler: Sampler) -> _Ends:
    """Each start keeps its exact chance. The seed is fixed, so that a position always shows the same odds."""
    random = Random(0)
    ends: _Ends = defaultdict(Fraction)
    for start, chance in starts:
        trials = ceil(_TRIALS * chance)
        for _ in range(trials):
            ends[sampler.end(random, *start)] += chance / trials
    return ends


def _contact(before: AnyState, ends: _Ends, piece: str | None, target: str | None) -> Fraction | None:
    def touching(state: AnyState) -> bool:
        table = state.table
        return bool(
            piece and isinstance(table, Tabletop) and table.pose(piece) and target in table.contacts(piece)
        )

    if not (piece and target) or touching(before) or not any(map(touching, ends)):
        return None
    # Where either has fallen since, a wound on the target shows that it was reached.
    unhurt = before.pieces[target].wounds
    chance = sum(
        (ends[end] for end in ends if touching(end) or end.pieces[target].wounds > unhurt), Fraction()
    )
    return chance if chance < 1 else None
