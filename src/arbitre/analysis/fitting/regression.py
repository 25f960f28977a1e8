"""The weights with which a position's terms best foretell who wins."""

from collections.abc import Mapping, Sequence
from math import sqrt, tanh

_SWEEPS = 40
_DOUBT = 10.0
"""How hard a weight is drawn to 0, as so many positions would: one game's positions are much alike."""


def log_odds(positions: Sequence[Mapping[str, float]], results: Sequence[float]) -> dict[str, float]:
    """What one of each term adds to the log-odds of a win, and never less than 0. A draw is a half.

    It is a logistic regression, by Newton's method on one weight at a time.
    """
    names = dict.fromkeys(name for position in positions for name in position)
    columns = {name: [position.get(name, 0.0) for position in positions] for name in names}
    spreads = {name: sqrt(sum(x * x for x in column) / len(column)) for name, column in columns.items()}
    weights, totals = dict.fromkeys(names, 0.0), [0.0] * len(positions)
    for _ in range(_SWEEPS):
        for name in filter(spreads.get, names):
            pull = _DOUBT * spreads[name] ** 2
            slope, curve = -pull * weights[name], pull
            for amount, total, result in zip(columns[name], totals, results, strict=True):
                chance = (1 + tanh(total / 2)) / 2
                slope += (result - chance) * amount
                curve += chance * (1 - chance) * amount * amount
            change = max(slope / curve, -weights[name])
            weights[name] += change
            totals = [total + change * amount for total, amount in zip(totals, columns[name], strict=True)]
    return weights
