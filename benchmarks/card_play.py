"""A real Ice and Fire army against its own copy with no cards, orders or influence, between tacticians.

python -m benchmarks.card_play [--armies N] [--first N]

Each random army plays twice, once from each side. A draw is not a win.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import arbitre
from arbitre.analysis.balance.tally import rate
from benchmarks.real_armies import LISTS, Data, written
from benchmarks.real_catalogues import ABSENT
from benchmarks.timing import Row

_LISTS = LISTS["ice-and-fire"]
_FIRST_ARMY = 5_000
"""Those that the bots were tuned on come before."""
_DEPTH = 12
_FIELD = {
    "ruleset": "ice-and-fire",
    "options": {"edition": "published"},
    "table": {"size": [48, 48]},
    "objectives": [{"at": [x, 24]} for x in (10, 24, 38)],
}


def bare(data: Any) -> Any:
    """An army, or a part of one, with no cards, orders or influence."""
    if isinstance(data, list):
        kept = [it for it in data if not (isinstance(it, dict) and it.get("kind") in ("order", "influence"))]
        return list(map(bare, kept))
    if isinstance(data, dict):
        return {name: bare(value) for name, value in data.items() if name != "cards"}
    return data


def wins(army: Data, side: str, seed: int) -> bool:
    armies = (army, bare(army)) if side == "red" else (bare(army), army)
    with TemporaryDirectory() as folder:
        game = arbitre.new_game(written(Path(folder), _FIELD, _DEPTH, *armies), seed)
    bot = arbitre.bot("tactician", seed)
    while game.pending:
        game.play(bot.choose(game))
    return game.result is not None and game.result.winner == side


def _run(armies: int, first: int = _FIRST_ARMY) -> Row:
    numbered = ((_LISTS.army(number), number) for number in range(first, first + armies))
    won = rate(sum(wins(army, side, seed) for army, seed in numbered for side in ("red", "blue")), 2 * armies)
    figure = f"{won.rate:.1%} of {won.games} games ({won.low:.0%} to {won.high:.0%})"
    return "A real army’s wins against its copy with no cards, orders or influence", figure


def measure(quick: bool) -> Iterator[Row]:
    yield _run(2 if quick else 105) if _LISTS.files else ("Real armies’ cards in play", ABSENT)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--armies", type=int, default=105)
    parser.add_argument(
        "--first", type=int, default=_FIRST_ARMY, help="the number, and the seed, of the first"
    )
    if not _LISTS.files:
        sys.exit(ABSENT)
    print(*_run(**vars(parser.parse_args())), sep=": ")
