"""Tacticians play each other with their weights shaken, and the weights move toward those that win."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from math import exp, log, sqrt, tanh
from random import Random
from statistics import fmean

from msgspec import json
from msgspec.structs import replace

from arbitre.analysis.balance.errors import CannotRun
from arbitre.analysis.balance.plan import PlannedGame, game_seed
from arbitre.analysis.balance.playing import GameSummary
from arbitre.analysis.balance.tally import Rate, rate
from arbitre.analysis.fitting.regression import log_odds
from arbitre.analysis.worth.study import result_for
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.ruleset_parts import Weights

GAMES_FOR_TERMS = 100
_SHAKE = 0.4
"""Of the logarithm of each weight: one player's is half as much again, and the other's a third less."""
_PACE = 0.8
"""With this over the root of their number, all the pairs' luck moves a weight by less than one shake."""
_PAIRS_A_STAGE = 16
_CHECK_SHARE = 0.2
_MOST_POSITIONS = 12_000
_LEAD_SHARE = 0.5
"""The final lead tells more than the result alone, so it counts for this much of a game's score."""


class SelfPlay:
    """Play each of `stages`, and `add` its games in order before asking for the next.

    A pair of games has one seed. One player has one side and the other has the rest, then they change places.
    The last pairs set the new tactics against the old ones, which stay unless they lose.
    """

    def __init__(self, setups: Sequence[Setup], games: int, seed: int, only: Collection[str] = ()) -> None:
        ruleset = setups[0].ruleset
        if any(setup.ruleset is not ruleset for setup in setups):
            raise CannotRun("fit-several-games", games=tuple({it.ruleset.id: None for it in setups}))
        if ruleset.advice.fitting is None:
            raise CannotRun("fit-no-weights", game=ruleset.id)
        self.game = ruleset.id
        self.fitting, self._clear_lead = ruleset.advice.fitting, ruleset.advice.clear_lead
        self.before = replace(self.fitting.weights, clear_lead=self._clear_lead)
        for name in set(only) - {*self.before.tactics, "none"}:
            raise CannotRun("fit-unknown-weight", word=name, known=(*self.before.tactics, "none"))
        self._scenarios = [(tuple(setup.forces), json.encode(setup.scenario)) for setup in setups]
        self._seed, self._random, self._numbers = seed, Random(seed), count(1)
        self._shifts = {name: 0.0 for name in self.before.tactics if name in only or not only}
        """Of the logarithms of the weights that are fitted."""
        self._path: list[dict[str, float]] = []
        self._pairs = max(games // 2, 2)
        self._checks = max(round(self._pairs * _CHECK_SHARE), 1) if self._shifts else 0
        self._waiting: dict[int, tuple[str, int, Mapping[str, float] | None]] = {}
        """For each game: the lone side, 1 if the first player has it or else -1, and any shake."""
        self._positions: list[tuple[Mapping[str, float], float]] = []
        """A fair sample of all that were seen, each with its side's result."""
        self._seen, self._sampler = 0, Random(0)
        self.checked: list[int] = []
        """The results of the new tactics against the old: 1, 0 or -1."""
        self.games = self.failed = 0
        self.first_failure: str | None = None
        self.complete = False
        self.idle_term: str | None = None
        """The first term, if `after` found that it foretells nothing."""

    @property
    def most_games(self) -> int:
        return 2 * self._pairs

    def stages(self) -> Iterator[list[PlannedGame]]:
        searching = self._pairs - self._checks
        for first in range(0, searching, _PAIRS_A_STAGE):
            indexes = range(first, min(first + _PAIRS_A_STAGE, searching))
            yield [game for index in indexes for game in self._shaken_pair(index)]
            self._path.append(dict(self._shifts))
        found = self._shifted(self._settled())
        indexes = range(searching, self._pairs)
        yield [game for index in indexes for game in self._pair(index, found, self.before, None)]
        self.complete = True

    def add(self, planned_game: PlannedGame, summary: GameSummary) -> None:
        side, way, shake = self._waiting.pop(planned_game.number)
        if summary.error is not None:
            self.failed += 1
            self.first_failure = self.first_failure or summary.error
            return
        self.games += 1
        *positions, end = summary.terms
        for id, terms in (it for position in positions for it in position.items()):
            self._sample(terms, result_for(id, summary))
        result = {side: 1, None: 0}.get(summary.winner, -1)
        if shake is None:
            self.checked.append(way * result)
            return
        lead = sum(self.before.terms.get(name, 1.0) * amount for name, amount in end[side].items())
        score = way * ((1 - _LEAD_SHARE) * result + _LEAD_SHARE * tanh(lead / self._clear_lead / 4))
        for name, sign in shake.items():
            self._shifts[name] += _PACE / sqrt(self._pairs) * score / 2 * sign

    @property
    def check(self) -> Rate:
        """The new tactics' wins over the old ones, draws apart."""
        return rate(self.checked.count(1), len(self.checked) - self.checked.count(0))

    @property
    def improved(self) -> bool:
        return 2 * self.check.wins > self.check.games

    def after(self) -> Weights:
        """The terms keep their weights if the games are few, or say nothing for the first term."""
        weights = self._shifted(self._settled()) if self.improved else self.before
        weights = replace(weights, tactics=_rounded(weights.tactics))
        if self.games < GAMES_FOR_TERMS:
            return weights
        odds = log_odds([terms for terms, _ in self._positions], [result for _, result in self._positions])
        if not (unit := next(iter(odds.values()), 0.0)):
            self.idle_term = next(iter(odds), None)
            return weights
        terms = _rounded({name: weight / unit for name, weight in odds.items()})
        return replace(weights, terms=terms, clear_lead=float(f"{log(3) / unit:.3g}"))

    def _sample(self, terms: Mapping[str, float], result: float) -> None:
        """Reservoir sampling, so that memory stays flat however long the run."""
        self._seen += 1
        if self._seen <= _MOST_POSITIONS:
            self._positions.append((terms, result))
        elif (place := self._sampler.randrange(self._seen)) < _MOST_POSITIONS:
            self._positions[place] = terms, result

    def _settled(self) -> dict[str, float]:
        """The mean of the later half of the way, which luck moves less than its end."""
        later = self._path[len(self._path) // 2 :] or [self._shifts]
        return {name: fmean(shifts[name] for shifts in later) for name in self._shifts}

    def _shifted(self, shifts: Mapping[str, float]) -> Weights:
        tactics = {name: weight * exp(shifts.get(name, 0.0)) for name, weight in self.before.tactics.items()}
        return replace(self.before, tactics=tactics)

    def _shaken_pair(self, index: int) -> Iterator[PlannedGame]:
        shake = {name: self._random.choice((-1.0, 1.0)) for name in self._shifts}
        first, second = (
            self._shifted({name: self._shifts[name] + way * _SHAKE * shake[name] for name in shake})
            for way in (1, -1)
        )
        return self._pair(index, first, second, shake)

    def _pair(
        self, index: int, first: Weights, second: Weights, shake: Mapping[str, float] | None
    ) -> Iterator[PlannedGame]:
        sides, scenario = self._scenarios[index % len(self._scenarios)]
        side = self._random.choice(sides)
        for turn, (alone, rest) in enumerate(((first, second), (second, first))):
            self._waiting[number := next(self._numbers)] = side, 1 - 2 * turn, shake
            # With no weight to shake, one seed would give one game twice.
            seed = game_seed(self._seed, 2 * index + (0 if self._shifts else turn))
            yield PlannedGame(
                number=number, seed=seed, value=None, first=sides[0], playouts=0, scenario=scenario,
                bots=dict.fromkeys(sides, "tactician"), zones={id: id for id in sides},
                weights={id: alone if id == side else rest for id in sides},
            )  # fmt: skip


def _rounded(weights: Mapping[str, float]) -> dict[str, float]:
    return {name: float(f"{weight:.3g}") for name, weight in weights.items()}
