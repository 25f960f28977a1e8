"""Games between a script and the tactician."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from itertools import chain
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

import arbitre
from arbitre.bots.tactician import Tactician
from arbitre.game import referee_of
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request

Script = Callable[[Request[Any], list[Command]], Iterable[Command]]
"""Given a decision and the tactician's commands, best first, it gives those to try before them."""

FIRST_SEED = 100_000
"""The seeds from here on are kept for the figures: tune on others."""
_LEAST_GAMES = 24
_TOO_MUCH = 5
_SURE = 2.4
"""Standard errors. More than 1.96, since the games are looked at again and again."""


def scripts_of(game: str) -> Mapping[str, Script]:
    scripts: Mapping[str, Script] = import_module(f"benchmarks.scripts.{game.replace('-', '_')}").SCRIPTS
    return scripts


class Scripted(Tactician):
    def __init__(self, seed: int, script: Script) -> None:
        super().__init__(seed)
        self._script = script

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        usual = list(super()._preferences(referee, request))
        return filter(request.takes, chain(self._script(request, usual), usual))


class Gain(NamedTuple):
    """A script's results on each seed, from each side. A win is 1, and a draw a half."""

    pairs: list[tuple[float, float]]

    @property
    def points(self) -> float:
        return 100 * fmean(map(fmean, self.pairs)) - 50

    @property
    def error(self) -> float:
        return 100 * stdev(map(fmean, self.pairs)) / sqrt(len(self.pairs)) if len(self.pairs) > 1 else inf

    def __str__(self) -> str:
        first, second = (fmean(results) for results in zip(*self.pairs, strict=True))
        return (
            f"{self.points:+.1f} ± {1.96 * self.error:.1f} points in {2 * len(self.pairs)} games;"
            f" it scores {first:.0%} as the first side and {second:.0%} as the second"
        )


def contest(scenario: str, script: Script, most_games: int, first_seed: int = FIRST_SEED) -> Gain:
    """It stops once the script surely gains less than 5 points."""
    gain = Gain([])
    for seed in range(first_seed, first_seed + most_games // 2):
        gain.pairs.append((_result(scenario, script, seed, 0), _result(scenario, script, seed, 1)))
        if 2 * len(gain.pairs) >= _LEAST_GAMES and gain.points + _SURE * gain.error < _TOO_MUCH:
            break
    return gain


def _result(scenario: str, script: Script, seed: int, turn: int) -> float:
    game = arbitre.new_game(scenario, seed)
    sides = list(referee_of(game).state.sides)
    # A side's bot has the same seed in both games, so that a script that changes nothing gains exactly 0.
    bots = {side: Tactician(2 * seed + number) for number, side in enumerate(sides)}
    bots[sides[turn]] = Scripted(2 * seed + turn, script)
    while game.pending:
        game.play(bots[game.pending.seat].choose(game))
    assert game.result
    return {sides[turn]: 1.0, None: 0.5}.get(game.result.winner, 0.0)
