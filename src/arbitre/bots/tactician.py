from collections.abc import Callable, Iterable
from functools import cache, partial
from math import inf
from random import Random
from typing import Any

from arbitre.bots.base import Bot
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.run import verdict
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.ruleset_parts import Candidate
from arbitre.kernel.valuation.candidates import candidates

_WIN = 1e9
_TIE_BREAK = 1e-6


class Tactician(Bot):
    """Plays each of the game's candidates up to the next roll or decision, and keeps the best."""

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        if isinstance(request, Chance | TableQuestion):
            return ()
        # It thinks on a sample, so no secret can sway it.
        sample = referee.sample(request.seat, Random(self._random.getrandbits(64)), auto=False)
        return [command for command, _ in ranked(sample, sample.request or request, self._random)]


def ranked(sample: Referee, request: Request[Any], random: Random) -> list[tuple[Command, float]]:
    """The candidates for a sample's pending request, with their values, the best first."""
    found = list(candidates(request, sample.moment.agenda))
    if len(found) == 1:
        return [(found[0].command, 0.0)]
    worth_after = cache(partial(_worth_after, sample, request.seat))
    values = [
        (candidate.command, _value(request, candidate, worth_after) + _TIE_BREAK * random.random())
        for candidate in found
    ]
    return sorted((pair for pair in values if pair[1] > -inf), key=lambda pair: -pair[1])


def _value(request: Request[Any], candidate: Candidate, worth_after: Callable[[Command], float]) -> float:
    try:
        if candidate.like:
            verdict(request, candidate.command)
        return worth_after(candidate.like or candidate.command) + candidate.prospect
    except Refused:
        return -inf


def _worth_after(sample: Referee, seat: str, command: Command) -> float:
    trial = Referee(sample.moment, sample.seed, auto=False)
    trial.play(command)
    state = trial.state
    if state.result and state.result.winner:
        return _WIN if state.result.winner == seat else -_WIN
    return state.setup.ruleset.advice.evaluate(state, seat)
