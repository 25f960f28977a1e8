"""A review in the terminal: its progress, its graph, its accounts and its turning points."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack

from rich import box
from rich.console import RenderableType
from rich.progress import TaskProgressColumn
from rich.table import Table as Grid
from rich.text import Text

from arbitre.analysis.balance import workers
from arbitre.analysis.balance.errors import CannotRun
from arbitre.analysis.review.findings import Findings
from arbitre.analysis.review.stages import Review
from arbitre.analysis.review.tasks import perform
from arbitre.analysis.review.wording import ReviewWording, Told, ToldPoint
from arbitre.cli.drawing.chances import chances_graph
from arbitre.cli.long_runs import FAILED, progress_bar
from arbitre.cli.terminal import BadInput, Terminal, plain
from arbitre.formats.saves import read_save
from arbitre.kernel.language.narrator import name_shown, signed

_MOST_PROCESSES = 8
_WIDEST = 100


def run_review(save: str, processes: int | None, terminal: Terminal, as_json: bool) -> int:
    """The exit status."""
    try:
        findings = _found(Review(read_save(save)), processes or workers.processors(), terminal)
    except CannotRun as error:
        raise BadInput("review-of-file", file=save, why=error.in_language(terminal.lang)) from error
    except BrokenExecutor as error:
        terminal.complain(workers.broken_down(error))
        return FAILED
    if as_json:
        terminal.write_json(ReviewWording(findings, terminal.lang).as_data())
    else:
        terminal.show(*_shown(findings, terminal))
    return 0


def _found(review: Review, processes: int, terminal: Terminal) -> Findings:
    processes = min(processes, _MOST_PROCESSES)
    with ExitStack() as stack:
        submit = stack.enter_context(workers.process_pool(processes)) if processes > 1 else None
        progress = stack.enter_context(progress_bar(terminal, TaskProgressColumn()))
        bar = progress.add_task(terminal.say("review-progress"), total=1)
        while review.findings is None:
            tasks = review.next_tasks(processes)
            futures = [submit(perform, task) for task in tasks] if submit else None
            review.add([it.result() for it in futures] if futures else map(perform, tasks))
            progress.update(bar, completed=review.progress)
    return review.findings


def _shown(findings: Findings, terminal: Terminal) -> Iterator[RenderableType]:
    wording, state = ReviewWording(findings, terminal.lang, typed=True), findings.history.end.state
    data, points = wording.as_data(), wording.turning_points()
    if name := name_shown(state.setup.scenario.name, terminal.lang):
        yield Text(plain(name), "bold")
    yield plain(wording.verdict())
    yield from (Text(plain(warning), "yellow") for warning in wording.warnings())
    # Of two sides, one's graph is the other's upside down.
    for side in list(findings.sides)[: 1 if len(findings.sides) == 2 else None]:
        yield from ("", Text(terminal.say("review-chance", name=wording.side(side)), "bold cyan"))
        marks, width = [it.decision for it in points], min(terminal.out.width, _WIDEST)
        yield from chances_graph(data["chances"][side], data["rounds"], marks, width)
        yield from ("", _account(wording, side))
    yield from ("", Text(terminal.say("review-turning-points", count=len(points)), "bold cyan"))
    for number, point in enumerate(points, 1):
        yield Text(plain(f"{number}. {point.title}"), "bold")
        yield from (f"   {plain(line)}" for line in _lines(point, wording, terminal))
    yield from ("", Text(plain(wording.caveat()), "dim"))


def _account(wording: ReviewWording, side: str) -> Grid:
    account = wording.account(side)
    grid = Grid(box=box.SIMPLE_HEAD, show_header=False, show_edge=False, pad_edge=False)
    grid.add_column(overflow="fold")
    grid.add_column(justify="right")
    grid.add_row(account.start.label, f"{account.start.amount}%")
    for change in account.changes:
        grid.add_row(change.label, _signed(change.amount), style="bold")
        for part in change.parts:
            grid.add_row(f"  {plain(part.label)}", _signed(part.amount))
    grid.add_row(account.end.label, f"{account.end.amount}%")
    return grid


def _lines(point: ToldPoint, wording: ReviewWording, terminal: Terminal) -> Iterator[str]:
    def said(key: str, told: Told) -> str:
        return terminal.say(key, name=wording.side(point.seat), text=told.text, command=told.command)

    yield said("review-played", point.played)
    if point.better:
        yield said("review-better", point.better)
    yield from filter(None, (point.reason, *point.log, point.text))


def _signed(amount: int) -> str:
    return signed(amount) if amount else "0"
