"""The search bot against the tactician, with its default budget and the sides swapped.

python -m benchmarks.search [--games N] [--first SEED] [SCENARIO...]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

import arbitre
from arbitre.analysis.balance.tally import rate
from benchmarks.real_armies import LISTS, battle_of
from benchmarks.scripts.matches import FIRST_SEED
from benchmarks.timing import STANDARD, Row

_REAL = "real "
_SCENARIOS = (*STANDARD, *(_REAL + game for game, lists in LISTS.items() if lists.files))


class Match(NamedTuple):
    won: bool
    drawn: bool
    decisions: int
    seconds: float


def match(scenario: str, seed: int, side: str) -> Match:
    """Between real armies, each seed has its own two."""
    with TemporaryDirectory() as folder:
        if scenario.startswith(_REAL):
            scenario = str(battle_of(scenario.removeprefix(_REAL), 2 * seed, Path(folder), rounds=6))
        game = arbitre.new_game(scenario, seed)
    search, tactician = arbitre.bot("search", seed), arbitre.bot("tactician", seed)
    decisions, seconds = 0, 0.0
    while game.pending:
        if game.pending.seat == side:
            start = process_time()
            command = search.choose(game)
            decisions, seconds = decisions + 1, seconds + process_time() - start
        else:
            command = tactician.choose(game)
        game.play(command)
    assert game.result
    return Match(game.result.winner == side, game.result.winner is None, decisions, seconds)


def row(scenario: str, games: int, first_seed: int = FIRST_SEED) -> Row:
    """Each seed is played twice, once from each side. A draw is not a win."""
    seeds = range(first_seed, first_seed + games // 2)
    matches = [match(scenario, seed, side) for seed in seeds for side in ("red", "blue")]
    wins, draws, decisions, seconds = map(sum, zip(*matches, strict=True))
    won = rate(wins, len(matches))
    return (
        f"`search` against `tactician`, {scenario}",
        f"{wins} of {won.games} ({won.low:.0%} to {won.high:.0%}), {draws} drawn, "
        f"{seconds / decisions:.2f} s a decision",
    )


def measure(quick: bool) -> Iterator[Row]:
    for scenario in _SCENARIOS:
        yield row(scenario, 2 if quick else 20)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.search")
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="an id, a file, or `real GAME`")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first", type=int, default=FIRST_SEED, help="the first seed")
    arguments = parser.parse_args()
    for scenario in arguments.scenarios or _SCENARIOS:
        print(*row(scenario, arguments.games, arguments.first), sep=": ", flush=True)
