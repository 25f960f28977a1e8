"""This checkout's speed beside another's, on the first release's scenario files.

python -m benchmarks.releases OTHER/src [--turns N] [--measures NAME...] [--games NAME...]

Each side is a process of its own. They take short turns, so that both meet the same machine, and each
turn is timed by process time. Both need their geometry compiled.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from itertools import count, product
from pathlib import Path
from statistics import quantiles

import arbitre
from benchmarks.timing import Work, played_out, rate

_ROOT = Path(__file__).parents[1]
_SCENARIOS = {path.stem: path for path in sorted(_ROOT.glob("tests/promises/release-1/scenarios/*.toml"))}
_TURN = 0.1
"""The least seconds in a turn."""


def _whole_games(bot: str) -> Callable[[Path], Work]:
    def games(scenario: Path) -> Work:
        seeds = count()
        return lambda: len(played_out(arbitre.new_game(scenario, seed := next(seeds)), bot, seed))

    return games


def _positions(scenario: Path) -> list[tuple[arbitre.Game, str]]:
    """Those of three random games, each with the command that followed."""
    positions = []
    for seed in range(3):
        game, bot = arbitre.new_game(scenario, seed), arbitre.bot("random", seed)
        while game.result is None:
            positions.append((game.clone(), command := bot.choose(game)))
            game.play(command)
    return positions


def _clones(scenario: Path) -> Work:
    positions = _positions(scenario)
    return lambda: len([game.clone().play(command) for game, command in positions])


def _views(scenario: Path) -> Work:
    """Early in a game, so that the log, whose length the rules decide, counts for little."""
    game = _positions(scenario)[20][0]
    return lambda: bool(game.view())


def _odds(scenario: Path) -> Work:
    """The first piece of each side attacks the other."""
    pieces = arbitre.new_game(scenario, 1).view()["pieces"]
    pair = list({piece["side"]: id for id, piece in reversed(pieces.items())}.values())
    return lambda: len([arbitre.odds(scenario, *order) for order in (pair, pair[::-1])])


MEASURES = {
    "random": _whole_games("random"),
    "clone": _clones,
    "tactician": _whole_games("tactician"),
    "view": _views,
    "odds": _odds,
}


def _take_turns() -> None:
    """Answer each line, a measure and a game, with a rate."""
    work = cache(lambda measure, game: MEASURES[measure](_SCENARIOS[game]))
    for line in sys.stdin:
        print(rate(work(*line.split()), _TURN), flush=True)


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
    return 1 / float(process.stdout.readline())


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
