"""`arbitre review`: whether its chances come true, and how long it takes.

Tacticians play each scenario many times. Models are fitted as a review fits its own, each on some of those
games, and judged on all the others, at 20 positions between actions. The 95% intervals come from drawing the
models and the whole games again, since one game's positions are not independent.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

import arbitre
from arbitre.analysis.review.history import Position
from arbitre.analysis.review.stages import games_to_study
from arbitre.analysis.review.win_model import bot_game, fitted, surveyed
from arbitre.game import referee_of
from benchmarks.timing import STANDARD, Row

BANDS = (60, 70, 80, 90, 100)
"""Each holds the chances within 5 points of it. Those below a half are the other side's, and say the same."""
_STUDIES = 4
"""It plays so many times as many games as a review does."""
_MODELS = 12
_REDRAWN = 400
_CARELESSNESS = 0.25

Tally = NDArray[np.float64]
"""By model, game and tenth of a chance: the positions, and the sums of their chances and results."""


def tally_of(scenario: str, quick: bool) -> Tally:
    start = Position(referee_of(arbitre.new_game(scenario, seed=0, dice="typed")).moment)
    survey, random = surveyed(start), Random(0)
    studied = games_to_study(survey.decisions)
    games = [bot_game(start, survey, seed) for seed in range((2 if quick else _STUDIES) * studied)]
    tally = np.zeros((_MODELS, len(games), 11, 3))
    for row in tally:
        seen = random.sample(range(len(games)), studied)
        model = fitted([games[it] for it in seen], start.state.setup.scenario.rounds, survey)
        for number, game in enumerate(games):
            for reading in () if number in seen else game.readings:
                for side, chance in model.foretold(reading, list(game.result)).items():
                    row[number, round(10 * chance)] += 1, chance, game.result[side]
    return tally


def come_true(tallies: Sequence[Tally], band: int) -> str:
    random, bands = np.random.default_rng(0), [tally[:, :, band // 10] for tally in tallies]

    def redrawn(tally: Tally) -> Tally:
        models, games = (random.integers(count, size=count) for count in tally.shape[:2])
        return np.sum(tally[models][:, games], axis=(0, 1))

    positions, called, won = np.sum([it.sum(axis=(0, 1)) for it in bands], axis=0)
    if not positions:
        return "none"
    totals = np.array([sum(map(redrawn, bands)) for _ in range(_REDRAWN)])
    low, high = np.percentile(100 * totals[:, 2] / np.maximum(totals[:, 0], 1), (2.5, 97.5))
    return f"{won / positions:.0%} ({low:.0f} to {high:.0f}), for {called / positions:.0%} called"


def timed(scenario: str, folder: Path) -> str:
    """The review of a game in which one side often plays at random, so that it has much to check."""
    game, random = arbitre.new_game(scenario, seed=1), Random(1)
    careful, careless = arbitre.bot("tactician", 1), arbitre.bot("random", 1)
    while pending := game.pending:
        slips = pending.seat == "red" and random.random() < _CARELESSNESS
        game.play((careless if slips else careful).choose(game))
    game.save(file := folder / "game.json")
    start, before = perf_counter(), os.times().children_user
    subprocess.check_output([sys.executable, "-m", "arbitre", "review", file, "--json", "--workers", "2"])
    return f"{perf_counter() - start:.0f} s, and {os.times().children_user - before:.0f} s of processor"


def measure(quick: bool) -> Iterator[Row]:
    tallies = []
    for scenario in STANDARD:
        tallies.append(tally := tally_of(scenario, quick))
        yield (
            f"Won, of the positions called 70%, in {tally.shape[1]} games of `{scenario}`",
            come_true([tally], 70),
        )
        others = (f"{band}: {come_true([tally], band).partition(',')[0]}" for band in BANDS if band != 70)
        yield "… and of the other bands", "; ".join(others)
    for band in BANDS:
        yield f"Won, of the positions called {band}%, in all those games", come_true(tallies, band)
    with TemporaryDirectory() as folder:
        for scenario in STANDARD[: 1 if quick else None]:
            yield f"A review of `{scenario}`, by two processes", timed(scenario, Path(folder))
