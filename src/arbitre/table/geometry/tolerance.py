"""How precise the table is. Every comparison of a length with a limit goes through here."""

import math

TOLERANCE = 0.01
"""A gap or an overlap of up to this many inches is contact."""

CLEARANCE = TOLERANCE + 0.002
"""The smallest gap to aim for so as not to touch, once coordinates are rounded."""

# A gap of exactly 0.01 must not be decided by the noise in its last bits.
_SLACK = TOLERANCE + 1e-9


def quantise(x: float) -> float:
    """Round to the thousandth, on which all coordinates and facings lie."""
    if not -1e12 < x < 1e12:
        return float(x)
    return math.floor(x * 1000.0 + 0.5) / 1000.0


def within(length: float, limit: float) -> bool:
    """Whether a length is no more than its limit, give or take the tolerance."""
    return length <= limit + _SLACK


def touches(gap: float) -> bool:
    """Whether two shapes this far apart meet. A negative gap is the depth of an overlap."""
    return gap <= _SLACK


def overlaps(gap: float) -> bool:
    """Whether two shapes are too deep in each other for it to be mere contact."""
    return gap < -_SLACK
