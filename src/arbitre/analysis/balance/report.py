"""The findings as one page, with no script and nothing to fetch."""

from collections.abc import Iterator
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from arbitre.analysis.balance.findings import Findings
from arbitre.analysis.balance.tally import Rate

_COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")


def page(findings: Findings) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "report.html.jinja").read_text(encoding="utf-8"))
    rounds = findings.figures.rounds
    return template.render(
        findings=findings,
        say=findings.say,
        tables=findings.tables(),
        colours=_colours(findings.plan.sides),
        lengths={length: rounds.get(length, 0) for length in range(1, max(rounds, default=0) + 1)},
        curves={side: list(_curve(findings, side)) for side in findings.plan.sides},
    )


def _colours(sides: tuple[str, ...]) -> dict[str, str]:
    """A side that is named after a colour has it."""
    free = [colour for colour in _COLOURS if colour not in sides] or _COLOURS
    others = [side for side in sides if side not in _COLOURS]
    return {side: side if side in _COLOURS else free[others.index(side) % len(free)] for side in sides}


def _curve(findings: Findings, side: str) -> Iterator[tuple[float, Rate]]:
    """A side's win rate at each value that was played, and how far along the sweep that is, from 0 to 1."""
    sweep = findings.results.sweep
    for index, figures in enumerate(sweep.values()):
        if figures.games:
            yield (index + 0.5) / len(sweep), figures.win_rates[side]
