"""Rates by process time, each taken in turn with its peer's so that both meet the same machine."""

from collections.abc import Callable
from statistics import median
from time import process_time

import arbitre

Row = tuple[str, str]
Work = Callable[[], int]
"""Does something, and says how many times."""

STANDARD = [id for id in arbitre.scenarios() if id.endswith("/standard")]


def rate(work: Work, seconds: float) -> float:
    start, count = process_time(), 0
    while (spent := process_time() - start) < seconds:
        count += work()
    return count / spent


def beside(ours: Work, theirs: Work, quick: bool) -> tuple[float, float, float]:
    """The medians of our rate, of theirs, and of the ratio, after a first turn to warm up."""
    ours(), theirs()
    turns = [(rate(ours, 0.5), rate(theirs, 0.5)) for _ in range(1 if quick else 5)]
    return median(a for a, _ in turns), median(b for _, b in turns), median(a / b for a, b in turns)


def played_out(game: arbitre.Game, bot_name: str, seed: int) -> list[str]:
    bot, commands = arbitre.bot(bot_name, seed), []
    while game.result is None:
        commands.append(bot.choose(game))
        game.play(commands[-1])
    return commands
