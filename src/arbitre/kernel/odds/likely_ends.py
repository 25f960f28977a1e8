"""What an attack should bring, for bots: by the rules' own steps, so that a corrected rule corrects them."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import wraps
from random import Random
from typing import Any, TypeVar, TypeVarTuple, cast

from arbitre.kernel.engine.cards import Draw
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Steps
from arbitre.kernel.odds.enumeration import Enumerator, TooManyOutcomes
from arbitre.kernel.odds.graded_dice import PlayoutDice, TrialDice

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_BRANCHES_A_TRIAL = 12
"""Counting is given up once it has cost about as much as the trials would."""
_MOST_REMEMBERED = 20_000


def likely_ends(state: StateT, steps: Steps, trials: int = 12) -> list[tuple[StateT, float]]:
    """Where steps lead, each state with its chance, if windows are declined and decisions get their default.

    It is exact where the outcomes are few. Otherwise it follows an even number of `trials`, in which each
    roll goes once through each grade of luck. It gives the same ends every time.
    """
    ends: Mapping[AnyState, Any] | None = None
    with suppress(TooManyOutcomes):
        ends = _FewDice(trials).outcomes(state, steps)
    if ends is None:
        luck = TrialDice(Random(0), grades=trials, tail=0.0)
        reached = Counter(_Trial(PlayoutDice(luck, trial)).only_end(state, steps) for trial in range(trials))
        ends = {end: count / trials for end, count in reached.items()}
    return [(cast(StateT, end), float(chance)) for end, chance in ends.items()]


def remembered(function: Callable[[Setup, *Arguments], T]) -> Callable[[Setup, *Arguments], T]:
    """Keeps what a function of a `Setup` and of hashable arguments gives, for all the games of a scenario.

    It must read nothing else, or one game would affect the next.
    """

    @wraps(function)
    def recalled(setup: Setup, *arguments: *Arguments) -> T:
        key: Hashable = function, arguments
        try:
            return cast(T, setup.remembered[key])
        except KeyError:
            pass
        if len(setup.remembered) >= _MOST_REMEMBERED:
            setup.remembered.clear()
        setup.remembered[key] = found = function(setup, *arguments)
        return found

    return recalled


class _FewDice(Enumerator):
    def __init__(self, trials: int) -> None:
        super().__init__(most_branches=trials * _BRANCHES_A_TRIAL)
        self._most_dice = trials // 2

    def _results(self, chance: Chance[Any]) -> Mapping[Any, int]:
        if chance.dice > self._most_dice:
            raise TooManyOutcomes("odds-too-many-dice", dice=chance.dice, limit=self._most_dice)
        return super()._results(chance)


class _Trial(Enumerator):
    def __init__(self, dice: PlayoutDice) -> None:
        super().__init__()
        self._dice = dice

    def _results(self, chance: Chance[Any]) -> Mapping[Any, int]:
        if isinstance(chance, Draw):
            return super()._results(chance)
        return {chance.read(self._dice.roll(chance).faces): 1}
