"""The tactician plus one blunt rule, against the tactician. A rule that gains shows a fault in the bot.

python -m benchmarks.scripts GAME [SCRIPT...] [--games N] [--scenario ID]
"""

from collections.abc import Iterator

from benchmarks.scripts.matches import contest, scripts_of
from benchmarks.timing import STANDARD, Row


def measure(quick: bool) -> Iterator[Row]:
    for scenario in STANDARD:
        for name, script in scripts_of(scenario.partition("/")[0]).items():
            yield f"“{name}” in `{scenario}`", str(contest(scenario, script, 20 if quick else 400))
