"""Exact odds, beside icepool. Neither side keeps anything from one run to the next."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations, product
from time import process_time

from icepool import Die

import arbitre
from arbitre.analysis.odds import odds_in
from arbitre.formats.scenarios.loading import load_scenario, scenario_from_data
from benchmarks.timing import Row, beside

_DICE = 22
_PAIR = {
    "ruleset": "ice-and-fire",
    "sides": [
        {"id": "red", "pieces": [{"id": "r1", "at": [20, 10], "profile": {"attacks": [_DICE] * 3}}]},
        {"id": "blue", "pieces": [{"id": "b1", "at": [20, 30]}]},
    ],
}


def _icepool() -> Die:
    """Hits on 4+, saves on 4+, then a panic test at 7+ that costs 1 + d3, on a unit of 12 wounds."""
    d6, d3 = Die(range(1, 7)), Die(range(1, 4))
    hit, unsaved = (d6 >= 4).if_else(1, 0), (d6 < 4).if_else(1, 0)
    panic = (2 @ d6 >= 7).if_else(0, 1 + d3)
    wounds = (_DICE @ hit).map(lambda hits: hits @ unsaved)
    return wounds.map(lambda n: n + panic if n else 0).map(lambda n: min(n, 12))


def _bundled_attacks(quick: bool) -> Iterator[tuple[float, str]]:
    for scenario in arbitre.scenarios():
        setup = load_scenario(scenario)
        unlike = [
            list({entry.profile: entry.id for entry in side.pieces}.values())
            for side in setup.forces.values()
        ]
        pairs = [pair for own, other in permutations(unlike, 2) for pair in product(own, other)]
        for (attacker, target), action in product(pairs[:: 7 if quick else 1], setup.ruleset.odds.attacks):
            with suppress(arbitre.Refused):
                start = process_time()
                odds_in(setup, attacker, target, action)
                yield process_time() - start, f"`{scenario} {attacker} {target} --action {action}`"


def measure(quick: bool) -> Iterator[Row]:
    setup = scenario_from_data(_PAIR, "")
    chain = _icepool()
    assert odds_in(setup, "r1", "b1", None)["target"]["destroyed"] == chain.probability(12)
    ours, theirs, ratio = beside(
        lambda: bool(odds_in(setup, "r1", "b1", None)), lambda: _icepool() is not None, quick
    )
    figure = f"{1e3 / ours:.1f} ms: {1 / ratio:.1f} × icepool’s {1e3 / theirs:.1f} ms"
    yield f"Exact odds of a {_DICE}-dice Ice and Fire attack", figure
    times = sorted(_bundled_attacks(quick))
    yield (f"The slowest of {len(times):,} bundled attacks", f"{times[-1][0]:.2f} s ({times[-1][1]})")
