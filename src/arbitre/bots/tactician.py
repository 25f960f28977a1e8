from collections.abc import Callable, Iterable, Sequence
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
from arbitre.kernel.model.ruleset_parts import Advice, Candidate
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.valuation.candidates import candidates

_WIN = 1e9
_TIE_BREAK = 1e-6


class Tactician(Bot):
    """Takes the best of the game's candidates, by its own `advice` unless another is given."""

    def __init__(self, seed: int | None = None, advice: Advice[Any, Any] | None = None) -> None:
        super().__init__(seed)
        self._advice = advice

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        if isinstance(request, Chance | TableQuestion):
            return ()
        # It thinks on a sample, so no secret can sway it.
        if any(side.hand or side.deck for side in request.state.sides.values()):
            referee = referee.sample(request.seat, Random(self._random.getrandbits(64)), auto=False)
        advice = self._advice or request.state.setup.ruleset.advice
        return _ranked(referee, referee.request or request, advice, self._random)


def _ranked(
    referee: Referee, request: Request[Any], advice: Advice[Any, Any], random: Random
) -> list[Command]:
    """The best first. Those that are not tried may be illegal."""
    found = list(candidates(request, referee.moment.agenda, advice))
    if len(found) == 1:
        return [found[0].command]

    def after(command: Command) -> AnyState:
        trial = Referee(referee.moment, 0, auto=False)
        trial.play(command)
        return trial.state

    values = promises(found, request, advice, after)
    return sorted(values, key=lambda command: -values[command] - _TIE_BREAK * random.random())


def promises(
    found: Sequence[Candidate],
    request: Request[Any],
    advice: Advice[Any, Any],
    after: Callable[[Command], AnyState],
) -> dict[Command, float]:
    """What a tactician expects of each. `after` plays a command up to the next roll or decision."""
    seat, values, worths = request.seat, dict[Command, float](), dict[Command, float]()
    mixed = len({candidate.tried for candidate in found}) > 1
    present = advice.evaluate(request.state, seat) if mixed else 0.0
    for candidate in found:
        worth = present
        if candidate.tried:
            try:
                if candidate.like:
                    verdict(request, candidate.command)
                if (played := candidate.like or candidate.command) not in worths:
                    worths[played] = _worth(after(played), seat, advice)
            except Refused:
                continue
            worth = worths[played]
        values.setdefault(candidate.command, worth + candidate.prospect)
    return values


def _worth(state: AnyState, seat: str, advice: Advice[Any, Any]) -> float:
    if state.result and state.result.winner:
        return _WIN if state.result.winner == seat else -_WIN
    return advice.evaluate(state, seat)
