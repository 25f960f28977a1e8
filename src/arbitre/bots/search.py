"""Monte Carlo search: a few commands race through the same playouts, and those that lag drop out."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean
from time import monotonic
from typing import Any

from arbitre.bots.base import Bot
from arbitre.bots.playouts import Playouts, SampledPosition
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.valuation.candidates import candidates

PLAYOUTS = 48
_COST_OF_A_PLAYOUT = 20
"""In the units of `Advice.decision_cost`."""
_MOST_TRIALS = 48
_WIDTH = 6
_FULL_FIELD = 4
"""With fewer commands in the race, a decision gets only its share of the budget."""
_SETTLED = 0.25
"""Likewise, in a game that is as good as won or lost."""
_FEW_ANSWERS = 8

# Values are in clear leads: see `Advice.clear_lead`.
_UNADVISED = 0.2
"""How far behind the favourite a legal command starts, if the game does not propose it."""
_SURPRISE = 0.3
"""By how much a command's worth usually differs from its promise."""
_NOISE = 0.35
"""By how much playouts of one command are taken to differ, until they show it."""
_NEGLIGIBLE = 0.015
_TRUST = 0.85
"""The most that playouts count for, since the promise also looks beyond the round."""
_PATIENCE = 1.2
"""By how many standard errors a command may lag at the start, and stay in the race."""


class SearchBot(Bot):
    """A hard decision gets so many `playouts`, which repeats with a seed, or at most so many `seconds`."""

    def __init__(
        self, seed: int | None = None, playouts: int = PLAYOUTS, seconds: float | None = None
    ) -> None:
        super().__init__(seed)
        self._playouts = playouts
        self._seconds = seconds

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        if isinstance(request, Chance | TableQuestion):
            return ()
        budget = _Budget(self._playouts, self._seconds, request.state.setup.ruleset.advice.decision_cost)
        playouts = Playouts(referee, request.seat, Random(self._random.getrandbits(64)), budget.spend)
        race = _Race(_promises(playouts.root))
        budget.share = min(max(len(race.thinned(_PATIENCE)), 1) / _FULL_FIELD, 1.0)
        budget.share *= max(playouts.doubt(), _SETTLED)
        with suppress(_OutOfTime):
            while len(race.thinned(_PATIENCE * (1 - budget.spent))) > 1 and race.trials < _MOST_TRIALS:
                race.record({command: playouts.value(command) for command in race.values})
                playouts.next_trial()
        return race.order()


class _OutOfTime(Exception):
    pass


class _Budget:
    """Playouts are counted by the commands played in them, so that short ones come cheap."""

    def __init__(self, playouts: int, seconds: float | None, decision_cost: float) -> None:
        self._most, self._seconds = max(playouts, 1) * _COST_OF_A_PLAYOUT / decision_cost, seconds
        self._commands, self._start = 0, monotonic()
        self.share = 1.0

    @property
    def spent(self) -> float:
        if self._seconds is None:
            return self._commands / self._most / self.share
        return (monotonic() - self._start) / self._seconds / self.share if self._seconds > 0 else 1.0

    def spend(self, commands: int) -> None:
        self._commands += commands
        if self._seconds is not None and self.spent >= 1:
            raise _OutOfTime


def _promises(root: SampledPosition) -> dict[Command, float]:
    """The commands to try, the best first, with how far each seems to be behind the best."""
    if (request := root.request) is None:
        return {}
    advice = root.state.setup.ruleset.advice
    alternatives = list(advice.alternatives(request))
    worths = root.promises([*candidates(request, root.moment.agenda), *alternatives])
    legal = list(islice(request.legal_among(filter(request.takes, worths)), _WIDTH))
    promises = {it: (worths[it] - worths[legal[0]]) / advice.clear_lead for it in legal}
    answers = [] if alternatives else list(islice(request.candidates(), _FEW_ANSWERS + 1))
    for command in request.legal_among(answers) if len(answers) <= _FEW_ANSWERS else ():
        promises.setdefault(command, -_UNADVISED)
    return dict(sorted(promises.items(), key=lambda pair: -pair[1])[:_WIDTH])


class _Race:
    """A command's estimate moves from its promise to its playouts' mean, as far as their noise allows."""

    def __init__(self, promises: dict[Command, float]) -> None:
        self._promises = promises
        self.values: dict[Command, list[float]] = {command: [] for command in promises}
        self.trials = 0

    def record(self, trial: dict[Command, float]) -> None:
        self.trials += 1
        for command, value in trial.items():
            self.values[command].append(value)

    def order(self) -> list[Command]:
        estimates = self._estimates(self._confidence())
        return sorted(estimates, key=lambda command: -estimates[command])

    def thinned(self, patience: float) -> list[Command]:
        """Drop those that lag by so many standard errors, and give the others."""
        confidence = self._confidence()
        estimates = self._estimates(confidence)
        least = max(estimates.values(), default=0.0) - patience * _SURPRISE * sqrt(2 * (1 - confidence))
        kept: list[Command] = []
        for command in self.order():
            if not kept or (estimates[command] > least and not any(self._alike(command, k) for k in kept)):
                kept.append(command)
        self.values = {command: self.values[command] for command in kept}
        return kept

    def _alike(self, command: Command, other: Command) -> bool:
        """Whether they come to the same thing, whatever the luck."""
        pairs = zip(self.values[command], self.values[other], strict=True)
        return self.trials >= 2 and all(abs(own - theirs) < _NEGLIGIBLE for own, theirs in pairs)

    def _estimates(self, confidence: float) -> dict[Command, float]:
        weight = _TRUST * confidence
        return {
            command: (1 - weight) * self._promises[command] + weight * fmean(values or [0.0])
            for command, values in self.values.items()
        }

    def _confidence(self) -> float:
        """From 0 to 1. Luck that all commands share in a trial is not noise."""
        if not self.trials:
            return 0.0
        deviations = [[value - fmean(values) for value in values] for values in self.values.values()]
        squares = sum((own - fmean(trial)) ** 2 for trial in zip(*deviations, strict=True) for own in trial)
        noise = (squares + 2 * _NOISE**2) / ((self.trials - 1) * (len(self.values) - 1) + 2)
        return _SURPRISE**2 / (_SURPRISE**2 + noise / self.trials)
