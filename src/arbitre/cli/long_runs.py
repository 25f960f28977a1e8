"""What the commands that play many games share: their workers, Ctrl-C and a progress bar."""

import signal
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from math import inf
from threading import Event, current_thread, main_thread
from time import monotonic

from rich.progress import BarColumn, Progress, ProgressColumn, TimeRemainingColumn

from arbitre.analysis.balance import workers
from arbitre.analysis.balance.cluster import cluster
from arbitre.analysis.balance.running import BalanceRun
from arbitre.cli.terminal import BadInput, Terminal

FAILED = 1
_SECONDS_TO_STOP = 5


@dataclass(frozen=True)
class Team:
    """So many `processes` here, or else the workers of a `scheduler`."""

    processes: int | None
    scheduler: str | None

    def __post_init__(self) -> None:
        if self.processes and self.scheduler is not None:
            raise BadInput("simulate-workers-and-scheduler")

    @contextmanager
    def running(self, ruleset: str, most_games: int) -> Iterator[BalanceRun]:
        stop = Event()
        # Ctrl-C breaks off the wait for a cluster, but not the report, nor the dismissal of the workers.
        with ExitStack() as interrupts, self._workers(ruleset, most_games, stop) as team:
            interrupts.enter_context(_stopping_on_interrupt(stop))
            yield BalanceRun(team, stop)

    def _workers(self, ruleset: str, most_games: int, stop: Event) -> AbstractContextManager[workers.Workers]:
        if self.scheduler is not None:
            return cluster(self.scheduler, ruleset)
        count = min(self.processes or workers.processors(), most_games, workers.MOST_PROCESSES)
        return workers.processes(count) if count > 1 else workers.this_process(stop)


@contextmanager
def _stopping_on_interrupt(stop: Event) -> Iterator[None]:
    """Ctrl-C asks to stop, so that no game is half counted. It insists only on a run that is stuck."""
    if current_thread() is not main_thread():
        yield
        return

    deadline = inf

    def ask_to_stop(*_: object) -> None:
        nonlocal deadline
        if monotonic() > deadline:
            raise KeyboardInterrupt
        if deadline == inf:
            deadline = monotonic() + _SECONDS_TO_STOP
            stop.set()

    usual = signal.signal(signal.SIGINT, ask_to_stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def progress_bar(terminal: Terminal, *columns: ProgressColumn) -> Progress:
    console = terminal.errors
    return Progress(
        "{task.description}", BarColumn(), *columns, TimeRemainingColumn(),
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False,
        refresh_per_second=4,
    )  # fmt: skip
