"""This checkout's speed beside another's, on the first release's scenario files.

python -m benchmarks.releases OTHER/src [--turns N] [--measures NAME...] [--games NAME...]

Each side is a process of its own. They take short turns, so that both meet the same machine, and each
turn is timed by process time. Both need their geometry compiled.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, product, repeat
from pathlib import Path
from statistics import quantiles
from time import process_time

import arbitre
from benchmarks.timing import Work, played_out

_ROOT = Path(__file__).parents[1]
_SCENARIOS = {path.stem: path for path in sorted(_ROOT.glob("tests/promises/release-1/scenarios/*.toml"))}
_ATTACKS = {
    "colonial": ("rifles1", "spears1"),
    "duel": ("b1", "r1"),
    "hell-dorado": ("r1", "b2"),
    "ice-and-fire": ("r1", "b1"),
    "war-of-the-ring": ("wardens", "reavers"),
}
_TURN = 0.05
"""The least seconds in a turn."""


def _loads(scenario: Path) -> Iterator[Work]:
    return repeat(lambda: bool(arbitre.new_game(scenario, 1)))


def _whole_games(bot: str, scenario: Path) -> Iterator[Work]:
    def decisions(game: arbitre.Game, seed: int) -> int:
        return len(played_out(game, bot, seed))

    return (partial(decisions, arbitre.new_game(scenario, seed), seed) for seed in count())


def _positions(scenario: Path) -> list[tuple[arbitre.Game, str]]:
    """Those of three random games, each with the command that followed."""
    positions = []
    for seed in range(3):
        game, bot = arbitre.new_game(scenario, seed), arbitre.bot("random", seed)
        while game.result is None:
            positions.append((game.clone(), command := bot.choose(game)))
            game.play(command)
    return positions


def _clones(scenario: Path) -> Iterator[Work]:
    positions = _positions(scenario)
    return repeat(lambda: len([game.clone().play(command) for game, command in positions]))


def _views(scenario: Path) -> Iterator[Work]:
    """Early in a game, so that the log, whose length the rules decide, counts for little."""
    game = _positions(scenario)[20][0]
    return repeat(lambda: bool(game.view()))


def _odds(scenario: Path) -> Iterator[Work]:
    """Of one attack, with the reading of the file."""
    return repeat(lambda: bool(arbitre.odds(scenario, *_ATTACKS[scenario.stem])))


MEASURES: dict[str, Callable[[Path], Iterator[Work]]] = {
    "random": partial(_whole_games, "random"),
    "clone": _clones,
    "tactician": partial(_whole_games, "tactician"),
    "view": _views,
    "odds": _odds,
    "load": _loads,
}
"""Each gives its work piece by piece. Making a piece is not timed."""


def _take_turns() -> None:
    """Answer each line, a measure and a game, with the seconds that it takes once."""
    pieces = cache(lambda measure, game: MEASURES[measure](_SCENARIOS[game]))
    for line in sys.stdin:
        seconds, times = 0.0, 0
        while seconds < _TURN:
            work, start = next(pieces(*line.split())), process_time()
            times += work()
            seconds += process_time() - start
        print(seconds / times, flush=True)


def _started(source: Path) -> subprocess.Popen[str]:
    command = [sys.executable, "-c", "from benchmarks.releases import _take_turns; _take_turns()"]
    environment = {**os.environ, "PYTHONPATH": str(source.resolve()), "PYTHONHASHSEED": "0"}
    return subprocess.Popen(
        command, cwd=_ROOT, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def _seconds(process: subprocess.Popen[str], measure: str, game: str) -> float:
    assert process.stdin
    assert process.stdout
    print(measure, game, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def _compare(other: Path, turns: int, measures: list[str], games: list[str]) -> None:
    print("| Measure | Game | Time, as a multiple of the other’s (quartiles) |\n| --- | --- | --- |")
    with _started(_ROOT / "src") as ours, _started(other) as theirs:
        for measure, game in product(measures, games):
            # The first turn warms up.
            times = [[_seconds(it, measure, game) for it in (ours, theirs)] for _ in range(turns + 1)][1:]
            low, middle, high = quantiles([own / their for own, their in times], method="inclusive")
            print(f"| {measure} | {game} | {middle:.2f} × ({low:.2f} to {high:.2f}) |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the src folder of the other checkout")
    parser.add_argument("--turns", type=int, default=15)
    parser.add_argument("--measures", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--games", nargs="+", choices=_SCENARIOS, default=list(_SCENARIOS))
    _compare(**vars(parser.parse_args()))
