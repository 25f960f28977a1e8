"""A search for prices in the terminal: its progress, its table and its JSON."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, to_builtins
from rich import box
from rich.console import RenderableType
from rich.progress import TaskProgressColumn
from rich.table import Table as Grid
from rich.text import Text

from arbitre.analysis.balance.running import BalanceRun
from arbitre.analysis.worth.prices import Prices
from arbitre.analysis.worth.study import Players
from arbitre.analysis.worth.wording import PriceWording
from arbitre.cli import INTERRUPTED
from arbitre.cli.long_runs import FAILED, Team, progress_bar
from arbitre.cli.terminal import Terminal, plain
from arbitre.formats.scenarios.army_substitution import load_with_armies
from arbitre.formats.shell import command_text
from arbitre.kernel.language.narrator import in_language


class PriceSettings(Struct, frozen=True):
    """All that decides the results."""

    scenario: str
    piece: str | None
    armies: dict[str, str]
    seed: int
    bot: str
    playouts: int
    games: int | None
    within: int


def run_pricing(settings: PriceSettings, team: Team, terminal: Terminal, as_json: bool) -> int:
    """The exit status."""
    setup = load_with_armies(settings.scenario, settings.armies)
    players = Players(settings.bot, settings.playouts)
    study = Prices(setup, settings.piece, settings.seed, players, settings.games, settings.within / 100)
    with team.running(setup.ruleset.id, study.most_games) as run:
        _play(study, run, terminal)
        if as_json:
            used = {"games": study.most_games, "workers": run.workers.count, "scheduler": team.scheduler}
            terminal.write_json(
                _as_data(study, settings, run, terminal) | {"settings": to_builtins(settings) | used}
            )
        else:
            terminal.show(*_shown(study, settings, run, terminal))
    if run.breakdown:
        terminal.complain(run.breakdown)
    if study.failed or run.breakdown:
        return FAILED
    return 0 if study.complete else INTERRUPTED


def _play(study: Prices, run: BalanceRun, terminal: Terminal) -> None:
    with progress_bar(terminal, TaskProgressColumn()) as progress:
        task = progress.add_task(terminal.say("simulate-progress"), total=1)
        for planned_game, summary in run.play_stages(study.stages()):
            study.add(planned_game, summary)
            progress.update(task, completed=study.progress)


def _as_data(study: Prices, settings: PriceSettings, run: BalanceRun, terminal: Terminal) -> dict[str, Any]:
    pieces: dict[str, Any] = to_builtins(study.prices())
    # A name that stands for several pieces which are alike has one answer too.
    alone = next(iter(pieces.values())) if settings.piece is not None and len(study.distinct) == 1 else {}
    return alone | {
        "pieces": pieces,
        "games": study.games,
        "failed": study.failed,
        "complete": study.complete,
        "seconds": round(run.seconds, 4),
        "warnings": list(PriceWording(study, terminal.lang).warnings()),
    }


def _shown(
    study: Prices, settings: PriceSettings, run: BalanceRun, terminal: Terminal
) -> Iterator[RenderableType]:
    wording = PriceWording(study, terminal.lang)
    yield Text(plain(in_language(study.setup.scenario.name, terminal.lang) or settings.scenario), "bold")
    yield terminal.say("price-summary", games=study.games, seconds=round(run.seconds, 1), bot=settings.bot)
    yield from ("", _grid(wording, terminal), "")
    yield from (Text(plain(warning), "yellow") for warning in wording.warnings())
    named: dict[str, list[str]] = {}
    for row in wording.rows:
        if len(wording.rows) == 1 or row.price.verdict not in ("fair", "unpriced"):
            named.setdefault(row.finding, []).append(plain(row.name))
    for finding, names in named.items():
        yield Text.assemble(("; ".join(names), "bold"), terminal.say("price-finding", text=finding))
    if study.complete and any(row.price.verdict == "unclear" for row in wording.rows):
        yield terminal.say("price-more-games", games=str(4 * study.most_games))
    yield Text(plain(wording.caveat()), "dim")
    yield Text(terminal.say("price-again", command=_command(settings, study)), "dim")


def _grid(wording: PriceWording, terminal: Terminal) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in ("piece", "listed", "worth", "interval", "games", "verdict"):
        justify: Any = "left" if column in ("piece", "verdict") else "right"
        grid.add_column(terminal.say(f"price-column-{column}"), justify=justify, overflow="fold")
    side = None
    for row in wording.rows:
        if row.price.side != side:
            side = row.price.side
            grid.add_row(Text(plain(wording.side(side)), "bold cyan"))
        ids = "" if row.ids == [row.name] else f" ({', '.join(row.ids)})"
        figures = wording.number(row.price.points), wording.number(row.price.worth), row.interval
        name = Text.assemble(plain(row.name), (plain(ids), "dim"))
        grid.add_row(name, *figures, str(row.price.games), row.verdict)
    return grid


def _command(settings: PriceSettings, study: Prices) -> str:
    words = [
        "arbitre",
        "price",
        settings.scenario,
        *filter(None, [settings.piece]),
        "--seed",
        str(settings.seed),
    ]
    words += ["--games", str(study.most_games), "--within", str(settings.within), "--bot", settings.bot]
    words += [word for side, file in settings.armies.items() for word in ("--army", f"{side}={file}")]
    words += ["--playouts", str(settings.playouts)] if settings.bot == "search" else []
    return command_text(*words)
