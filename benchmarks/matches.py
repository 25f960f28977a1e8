"""Many whole games: that none fails, that the sides are even, and that the tactician beats chance."""

import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

from benchmarks.timing import STANDARD, Row


def simulated(scenario: str, bots: str, games: int) -> Any:
    flags = f"--bots {bots} --games {games} --seed 1 --json".split()
    return json.loads(
        subprocess.check_output([sys.executable, "-m", "arbitre", "simulate", scenario, *flags])
    )


def _share(rate: dict[str, float]) -> str:
    return f"{rate['rate']:.1%} ({rate['low']:.0%} to {rate['high']:.0%})"


def measure(quick: bool) -> Iterator[Row]:
    games = 40 if quick else 1000
    for scenario in STANDARD:
        run = simulated(scenario, "tactician,tactician", games)
        figure = f"red {_share(run['win_rates']['red'])}, draws {run['draw_rate']['rate']:.1%}"
        yield f"{games:,} games between tacticians, `{scenario}`", figure
        run = simulated(scenario, "tactician,random", games // 10)
        yield (
            f"… {games // 10} of the tactician against random",
            _share(run["win_rates_by_bot"]["tactician"]),
        )
        for rival in ("random", "tactician"):
            run = simulated(scenario, f"novice,{rival}", games // 10)
            yield f"… {games // 10} of the novice against {rival}", _share(run["win_rates_by_bot"]["novice"])
        run = simulated(scenario, "random,random", games)
        yield f"… {games:,} random games", f"{run['failed']} failed"
