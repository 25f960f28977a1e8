"""The passing conditions that may hold together, at each moment when the rules look at a word."""

from itertools import product

FOES = ("against-infantry", "against-cavalry", "against-monster")
GROUNDS = ("woodland", "mountain", "building")
TO_ARCS = ("to-front", "to-flank", "to-rear")
FROM_ARCS = ("from-front", "from-flank", "from-rear")


def combinations(*choices: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Every situation with one condition from each choice. An empty word stands for none."""
    return [tuple(filter(None, situation)) for situation in product(*choices)]


LANDING = combinations(FOES)
BLOWS = combinations(("in-melee",), FOES)
SHOOTING = combinations(("shooting",), FOES, ("with",))
SHOT = combinations(("shot",), FOES)
VERDICT = [*BLOWS, ("in-melee", *FOES)]
"""A fight may have foes of several kinds."""
ON_GROUND = combinations(("", *GROUNDS))
ANY_TIME: list[tuple[str, ...]] = [()]
