"""The passing conditions that may hold together, at each moment when the rules look at a word."""

from itertools import product

KINDS = ("infantry", "cavalry", "monster")
ARCS = ("front", "flank", "rear")
FOES = tuple(f"against-{kind}" for kind in KINDS)
SELVES = tuple(f"as-{kind}" for kind in KINDS)
"""No file writes these. They become `FOES` when a situation is seen from the other party."""
GROUNDS = ("woodland", "mountain", "building")
TO_ARCS = tuple(f"to-{arc}" for arc in ARCS)
FROM_ARCS = tuple(f"from-{arc}" for arc in ARCS)


def combinations(*choices: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Every situation with one condition from each choice. An empty word stands for none."""
    return [tuple(filter(None, situation)) for situation in product(*choices)]


DECLARED = combinations(FOES, SELVES)
LANDING = combinations(FOES, SELVES, TO_ARCS, FROM_ARCS)
BLOWS = combinations(("in-melee",), FOES, SELVES, TO_ARCS, FROM_ARCS)
SHOOTING = combinations(("shooting",), FOES, SELVES, ("with",))
SHOT = combinations(("shot",), FOES, SELVES)
DUELS = combinations(("duelling",))
BLASTED = combinations(("blasted",))
VERDICT = [*combinations(("in-melee",), FOES), ("in-melee", *FOES)]
"""A fight may have foes of several kinds."""
PANIC = [(*situation, "panic") for situation in VERDICT]
TESTS = [*PANIC, *combinations(("terror",), FOES), *combinations(("", "double", "rally"))]
ON_GROUND = combinations(("", *GROUNDS))
ANY_TIME: list[tuple[str, ...]] = [()]
SHELTERED = [(*attack, *ground) for attack in BLOWS + SHOT + ANY_TIME for ground in ON_GROUND]
