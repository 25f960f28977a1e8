"""The games that the kernel is tested through."""

from contextlib import contextmanager

import pytest

from arbitre.kernel import registry

# r1 touches b1. The others are out of everyone's way, and r3 has a gun.
BRAWL = """\
ruleset = "hell-dorado"
rounds = 2
table = { size = [30, 30] }

[[sides]]
id = "red"
pieces = [
  { id = "r1", at = [10, 10], profile = { base = 25.4 } },
  { id = "Éloi", at = [3, 3], profile = { base = 25.4 } },
  { id = "r3", at = [20, 10], profile = { base = 25.4, shooting = 2, ranged = { range = 20 } } },
]

[[sides]]
id = "blue"
pieces = [
  { id = "b1", at = [10, 11], profile = { base = 25.4 } },
  { id = "b2", at = [20, 20], profile = { base = 25.4 } },
]
"""

# With an officer and Command to spend, red is offered windows.
LED_BRAWL = BRAWL.replace("[3, 3], profile = {", "[3, 3], profile = { officer = true, command = 3,")


@contextmanager
def installed(folder, game):
    """Register a little game beside these tests, as any other package would."""
    package = folder / f"{game}-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text(f"Name: {game}\nVersion: 1\n")
    (package / "entry_points.txt").write_text(f"[arbitre.rulesets]\n{game} = kernel.{game}:RULESET\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        registry.ruleset_ids.cache_clear()
        yield
    registry.ruleset_ids.cache_clear()
