"""The search bot against the tactician, with its default budget and the sides swapped."""

from collections.abc import Iterator
from time import process_time
from typing import NamedTuple

import arbitre
from arbitre.analysis.balance.tally import rate
from benchmarks.timing import STANDARD, Row

_FIRST_SEED = 1000


class Match(NamedTuple):
    won: bool
    decisions: int
    seconds: float


def match(scenario: str, number: int) -> Match:
    """Each seed is played twice, once from each side. A draw is not a win."""
    seed, side = _FIRST_SEED + number // 2, ("red", "blue")[number % 2]
    game = arbitre.new_game(scenario, seed)
    search, tactician = arbitre.bot("search", number), arbitre.bot("tactician", number)
    decisions, seconds = 0, 0.0
    while game.pending:
        if game.pending.seat == side:
            start = process_time()
            command = search.choose(game)
            decisions, seconds = decisions + 1, seconds + process_time() - start
        else:
            command = tactician.choose(game)
        game.play(command)
    return Match(game.result is not None and game.result.winner == side, decisions, seconds)


def row(scenario: str, matches: list[Match]) -> Row:
    wins, decisions, seconds = map(sum, zip(*matches, strict=True))
    won = rate(wins, len(matches))
    figure = (
        f"{wins} of {won.games} ({won.low:.0%} to {won.high:.0%}), {seconds / decisions:.2f} s a decision"
    )
    return f"`search` against `tactician`, `{scenario}`", figure


def measure(quick: bool) -> Iterator[Row]:
    for scenario in STANDARD:
        if not scenario.startswith("duel/"):
            yield row(scenario, [match(scenario, number) for number in range(2 if quick else 20)])
