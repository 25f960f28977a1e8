from collections.abc import Iterable
from math import inf
from random import Random
from typing import Any

from arbitre.bots.base import Bot
from arbitre.kernel.commands import Command
from arbitre.kernel.dice import Chance
from arbitre.kernel.errors import Refused
from arbitre.kernel.facts import TableQuestion
from arbitre.kernel.referee import Referee
from arbitre.kernel.requests import Request
from arbitre.kernel.ruleset import Candidate

_WIN = 1e9
_TIE_BREAK = 1e-6


class Tactician(Bot):
    """Plays each of the game's candidates up to the next roll or decision, and keeps the best."""

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        if isinstance(request, Chance | TableQuestion):
            return ()
        # It thinks on a sample, so no secret can sway it.
        sample = referee.sample(request.seat, Random(self._random.getrandbits(64)), auto=False)
        candidates = list(sample.state.setup.ruleset.candidates(sample.request or request))
        if len(candidates) > 1:
            candidates.sort(key=lambda candidate: -self._value(sample, request.seat, candidate))
        return [candidate.command for candidate in candidates]

    def _value(self, sample: Referee, seat: str, candidate: Candidate) -> float:
        trial = sample.clone()
        try:
            trial.play(candidate.command)
        except Refused:
            return -inf
        state = trial.state
        if state.result and state.result.winner:
            return _WIN if state.result.winner == seat else -_WIN
        chance = _TIE_BREAK * self._random.random()
        return state.setup.ruleset.evaluate(state, seat) + candidate.prospect + chance
