"""The cost of a decision with ten times the pieces, on a table of ten times the area."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

import arbitre
from arbitre.formats.scenarios.loading import load_scenario, scenario_from_data
from arbitre.kernel.engine.referee import Referee
from benchmarks.decisions import random_games
from benchmarks.timing import STANDARD, Row, Work, beside, played_out

_TIMES = 10


def _stretched(points: list[list[float]]) -> list[list[int]]:
    return [[round(coordinate * _TIMES**0.5) for coordinate in point] for point in points]


def _copies(piece: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for copy in range(_TIMES):
        ids = {key: f"{piece[key]}-{copy}" for key in ("id", "in") if key in piece}
        yield {**{key: value for key, value in piece.items() if key != "at"}, **ids}


def _crowded_games(scenario: str) -> Work:
    data = msgspec.json.decode(msgspec.json.encode(load_scenario(scenario).scenario))
    for side in data["sides"]:
        side["pieces"] = [copy for piece in side["pieces"] for copy in _copies(piece)]
        side["zone"] = _stretched(side.get("zone", []))
    for area in data.get("terrain", []):
        area.update({key: _stretched(area[key]) for key in ("polygon", "hexes") if key in area})
    for part, key in [(data.get("table"), "size"), *((goal, "at") for goal in data.get("objectives", []))]:
        if part:
            [part[key]] = _stretched([part[key]])
    setup, seeds = scenario_from_data(data, scenario), count()

    def game() -> int:
        seed = next(seeds)
        return len(played_out(arbitre.Game(Referee.begin(setup, seed, True, "measured")), "random", seed))

    return game


def measure(quick: bool) -> Iterator[Row]:
    for scenario in STANDARD:
        _, _, ratio = beside(random_games(scenario), _crowded_games(scenario), quick)
        yield f"A decision with ten times the pieces, `{scenario}`", f"{ratio:.1f} ×"
