"""Balance runs as a user starts them: what a second worker brings, and whether memory stays flat."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from statistics import median
from subprocess import DEVNULL
from time import perf_counter, sleep

import psutil

from benchmarks.timing import Row

_TIMED = "hell-dorado/intro"
_SHORTEST = "duel/intro"


def _started(scenario: str, games: int, workers: int, seed: int) -> psutil.Popen:
    flags = f"--games {games} --workers {workers} --seed {seed} --json".split()
    return psutil.Popen([sys.executable, "-m", "arbitre", "simulate", scenario, *flags], stdout=DEVNULL)


def _finish(*runs: psutil.Popen) -> None:
    if any([run.wait() for run in runs]):  # noqa: C419 (every run is waited for)
        raise RuntimeError("a balance run failed")


def _speed_ratio(games: int, seed: int) -> float:
    """By the clock, start-up included, for the same number of games."""
    start = perf_counter()
    _finish(_started(_TIMED, games, 1, seed), _started(_TIMED, games, 1, -seed))
    middle = perf_counter()
    _finish(_started(_TIMED, 2 * games, 2, seed))
    return (middle - start) / (perf_counter() - middle)


def _peak_megabytes(games: int) -> float:
    """Resident memory, of the command and its two workers together."""
    run, peak = _started(_SHORTEST, games, 2, 1), 0
    while run.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(process.memory_info().rss for process in (run, *run.children())))
        sleep(0.05)
    _finish(run)
    return peak / 1e6


def measure(quick: bool) -> Iterator[Row]:
    games, turns = (100, 1) if quick else (500, 5)
    ratio = median(_speed_ratio(games, seed) for seed in range(1, turns + 1))
    yield f"Two workers against two separate runs, {2 * games:,} games of {_TIMED}", f"{ratio:.0%}"
    few, many = (200, 2_000) if quick else (1_000, 10_000)
    before, after = _peak_megabytes(few), _peak_megabytes(many)
    figure = f"{before:.0f} MB, then {after:.0f} MB ({after / before - 1:+.0%})"
    yield f"Memory from {few:,} to {many:,} games of {_SHORTEST}", figure
