"""How many of the tactician's commands a hint has no reason for, and how long its reasons take."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import arbitre
from arbitre.analysis.reasons import reasons
from arbitre.game import referee_of
from benchmarks.real_armies import LISTS, battle_of
from benchmarks.timing import STANDARD, Row

_ROUNDS = 4


def _explained(scenarios: list[str] | list[Path]) -> str:
    unexplained, seconds = 0, []
    for seed, scenario in enumerate(scenarios, start=1):
        game, bot = arbitre.new_game(scenario, seed), arbitre.bot("tactician", seed)
        while game.pending:
            referee, command, start = referee_of(game), bot.choose(game), process_time()
            unexplained += not reasons(referee, referee.read(command), "en")
            seconds.append(process_time() - start)
            game.play(command)
    share = f"{unexplained} of {len(seconds):,} ({unexplained / len(seconds):.1%})"
    return f"{share}; {1000 * sum(seconds) / len(seconds):.0f} ms each, {max(seconds):.1f} s at worst"


def measure(quick: bool) -> Iterator[Row]:
    games = 1 if quick else 3
    for scenario in STANDARD:
        yield f"Hints with no reason, `{scenario}`", _explained([scenario] * games)
    for game in (game for game, lists in LISTS.items() if lists.files):
        with TemporaryDirectory() as folder:
            battles = [battle_of(game, 2 * it, Path(folder, str(it)), _ROUNDS) for it in range(games)]
            yield f"… real armies, `{game}`", _explained(battles)
