"""A balance run in the terminal: its files and its tables."""

import traceback
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass

from msgspec import to_builtins
from rich import box
from rich.console import RenderableType
from rich.progress import MofNCompleteColumn
from rich.table import Table as Grid
from rich.text import Text

from arbitre.analysis.balance import playing
from arbitre.analysis.balance.findings import Findings, ReportTable, price_warnings
from arbitre.analysis.balance.outputs import check_outputs, csv_stream
from arbitre.analysis.balance.plan import Plan
from arbitre.analysis.balance.results import Results, Tallies
from arbitre.analysis.balance.running import BalanceRun
from arbitre.analysis.balance.second_opinion import second_plan, with_second_opinion
from arbitre.analysis.balance.spreadsheet import Spreadsheet
from arbitre.cli import INTERRUPTED
from arbitre.cli.long_runs import FAILED, Team, progress_bar
from arbitre.cli.terminal import BadInput, Terminal, plain
from arbitre.formats.reading.disk import write_atomically


@dataclass(frozen=True)
class Simulation:
    plan: Plan
    terminal: Terminal
    team: Team
    report: str | None
    csv: str | None
    as_json: bool

    def run(self) -> int:
        """The exit status."""
        plan, lang = self.plan, self.terminal.lang
        check_outputs(plan.settings.scenario, self.csv, self.report)
        if self.terminal.errors.is_terminal:
            for warning in price_warnings(plan, lang):
                self.terminal.errors.print(Text(plain(warning), "yellow"))
        with self.team.running(plan.setup.ruleset.id, plan.games) as run:
            results = self._count(run, plan, "simulate-progress", self.csv)
            if second := second_plan(plan, results):
                again = self._count(run, second, "simulate-second-progress", None)
                results = with_second_opinion(results, second.settings.bots[0], again)
            self._publish(Findings(plan, results, lang), run.workers.count)
        if run.breakdown:
            self.terminal.complain(run.breakdown)
        if results.figures.failed or run.breakdown:
            return FAILED
        return 0 if results.complete else INTERRUPTED

    def _count(self, run: BalanceRun, plan: Plan, heading: str, csv: str | None) -> Results:
        counting = Tallies(plan)
        with ExitStack() as stack:
            sheet = Spreadsheet(stack.enter_context(csv_stream(csv)), plan) if csv else None
            progress = stack.enter_context(progress_bar(self.terminal, MofNCompleteColumn()))
            task = progress.add_task(self.terminal.say(heading), total=plan.games)
            for planned_game, record in run.play(plan, plan.games):
                counting.add(planned_game, record)
                if sheet:
                    sheet.add(planned_game, record)
                progress.advance(task)
        return counting.results(run.seconds)

    def _publish(self, findings: Findings, worker_count: int) -> None:
        if self.as_json:
            sweeps = self.plan.settings.vary
            settings = to_builtins(self.plan.settings) | {
                "vary": sweeps if len(sweeps) > 1 else next(iter(sweeps), None),
                "workers": worker_count,
                "scheduler": self.team.scheduler,
            }
            self.terminal.write_json(
                findings.results.as_data() | {"warnings": list(findings.warnings()), "settings": settings}
            )
        else:
            self.terminal.show(*_shown(findings))
        for failure, command in findings.failures():
            self.terminal.errors.print(f"{plain(failure)}\n  {plain(command)}", soft_wrap=True)
        if self.report:
            from arbitre.analysis.balance.report import page

            write_atomically(self.report, page(findings).encode(errors="replace"))
        for file in () if self.as_json else filter(None, (self.csv, self.report)):
            self.terminal.tell("simulate-written", file=file)


def replay(plan: Plan, number: int, terminal: Terminal) -> int:
    """Print one game as a script and, if it fails, the traceback that whoever mends the rules will want."""
    if number > plan.games:
        raise BadInput("simulate-replay-range", games=plan.games)
    planned_game = plan.planned_game(number)
    seats = [f"{side}={bot}" for side, bot in planned_game.bots.items()]
    terminal.show(
        f"# {terminal.say('simulate-replayed', game=str(number), seed=str(planned_game.seed), seats=seats)}"
    )
    try:
        referee = playing.begun(planned_game)
        for command in playing.commands(referee, planned_game):
            terminal.show(plain(command))
        winner = playing.result_of(referee).winner
    except Exception:
        terminal.errors.print("\n".join(map(plain, traceback.format_exc().splitlines())), soft_wrap=True)
        return FAILED
    terminal.show(f"# {terminal.say('simulate-won' if winner else 'simulate-drawn', name=winner)}")
    return 0


def _shown(findings: Findings) -> Iterator[RenderableType]:
    yield Text(plain(findings.title), "bold")
    yield plain(findings.summary())
    for table in findings.tables().values():
        yield from ("", Text(plain(table.title), "bold"), _grid(table, findings), Text(table.caption, "dim"))
    yield ""
    if findings.figures.games:
        yield findings.length()
    yield from (Text(plain(warning), "yellow") for warning in findings.warnings())
    yield Text(plain(findings.verdict()), "bold")
    if reassurance := findings.reassurance():
        yield plain(reassurance)
    yield Text(plain(f"{findings.say('again')} {findings.command}"), "dim")


def _grid(table: ReportTable, findings: Findings) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, column in enumerate(table.columns):
        grid.add_column(Text(plain(column)), justify="right" if index else "left", overflow="fold")
    side = None
    for row in table.rows:
        if row.side and row.side != side and row.label != findings.side(row.side):
            grid.add_row(Text(plain(findings.side(row.side)), "bold cyan"))
        side = row.side
        label = Text.assemble(plain(row.label), (f" ({plain(row.note)})" if row.note else "", "dim"))
        grid.add_row(label, *(cell.text for cell in row.cells))
    return grid
