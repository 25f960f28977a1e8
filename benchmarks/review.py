"""`arbitre review`: whether its chances come true, and how long it takes.

Tacticians play each scenario many times. Models are fitted as a review fits its own, each on other games, and
each is judged on all the games that it has not seen. Intervals come from drawing whole games again.
"""

import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import arbitre
from arbitre.analysis.review.history import Position
from arbitre.analysis.review.stages import games_to_study
from arbitre.analysis.review.win_model import bot_game, fitted, surveyed
from arbitre.game import referee_of
from benchmarks.timing import STANDARD, Row

BANDS = (60, 70, 80, 90, 100)
"""Each holds the chances within 5 points of it. Those below a half are the other side's, and say the same."""
_MODELS = 4
_REDRAWN = 400
_CARELESSNESS = 0.25

Tally = Counter[tuple[int, str]]
"""Of one game, by band: its positions, the sum of their chances, and that of their results, in hundredths."""


def tallies(scenario: str, models: int) -> list[Tally]:
    start = Position(referee_of(arbitre.new_game(scenario, seed=0, dice="typed")).moment)
    survey = surveyed(start)
    studied = games_to_study(survey.decisions)
    games = [bot_game(start, survey, seed) for seed in range(1, models * studied + 1)]
    found = [Tally() for _ in games]
    for number in range(models):
        model = fitted(games[number::models], start.state.setup.scenario.rounds, survey)
        for game, tally in (
            it for seed, it in enumerate(zip(games, found, strict=True)) if seed % models != number
        ):
            for reading in game.readings:
                for side, chance in model.foretold(reading, list(game.result)).items():
                    band = 10 * round(10 * chance)
                    tally[band, "positions"] += 1
                    tally[band, "called"] += round(100 * chance)
                    tally[band, "won"] += round(100 * game.result[side])
    return found


def come_true(games: Sequence[Tally], band: int) -> str:
    def mean(figure: str, among: Sequence[Tally]) -> float:
        return sum(it[band, figure] for it in among) / max(sum(it[band, "positions"] for it in among), 1)

    if not (count := sum(1 for it in games if it[band, "positions"])):
        return "none"
    random = Random(0)
    low, *_, high = quantiles(
        (mean("won", random.choices(games, k=len(games))) for _ in range(_REDRAWN)), n=40
    )
    won, called = mean("won", games), mean("called", games)
    return f"{won:.0f}% ({low:.0f} to {high:.0f}), called {called:.0f}%, in {count} games"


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
    everything = []
    for scenario in STANDARD:
        everything += (games := tallies(scenario, 2 if quick else _MODELS))
        yield f"Won, of the positions called 70%, in {len(games)} games of `{scenario}`", come_true(games, 70)
        others = (f"{band}: {come_true(games, band).partition(',')[0]}" for band in BANDS if band != 70)
        yield "… and of the other bands", "; ".join(others)
    for band in BANDS:
        yield f"Won, of the positions called {band}%, in all those games", come_true(everything, band)
    with TemporaryDirectory() as folder:
        for scenario in STANDARD[: 1 if quick else None]:
            yield f"A review of `{scenario}`, by two processes", timed(scenario, Path(folder))
