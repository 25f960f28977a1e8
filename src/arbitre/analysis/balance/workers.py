"""Where games are played: in this process, or in others beside it."""

import ctypes
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from threading import Event, Thread
from typing import Any

from arbitre.analysis.balance.errors import CannotRun, described
from arbitre.analysis.balance.plan import PlannedGame
from arbitre.analysis.balance.playing import Batch, play_batch

# Windows cannot wait on more processes than that.
MOST_PROCESSES = 61 if sys.platform == "win32" else 512
BATCHES_EACH = 6


def broken_down(error: BaseException) -> CannotRun:
    return CannotRun("workers-broke-down", cause=described(error))


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Sequence[PlannedGame]], Future[Batch]]
    capacity: Callable[[], int]
    """How many batches to keep under way, so that one long game leaves no worker idle."""
    count: int
    explain: Callable[[BaseException], CannotRun] = broken_down
    """Why they failed."""


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def this_process(stop: Event) -> Iterator[Workers]:
    def submit(planned_games: Sequence[PlannedGame]) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(planned_games, stop.is_set))
        return future

    yield Workers(submit, lambda: 1, 1)


@contextmanager
def processes(count: int) -> Iterator[Workers]:
    with process_pool(count) as submit:
        yield Workers(partial(submit, play_batch), lambda: count * BATCHES_EACH, count)


@contextmanager
def process_pool(count: int) -> Iterator[Callable[..., Future[Any]]]:
    """It gives the way to submit a function, with its arguments."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_serve)

    def submit(function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        with _interrupts_held():
            return pool.submit(function, *arguments)

    try:
        yield submit
    finally:
        # Left alone, the pool would finish its games first.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _serve() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that is started meanwhile inherits this, so Ctrl-C cannot catch it while it loads."""
    with ExitStack() as held:
        if sys.platform == "win32":
            ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
            ignore_ctrl_c(True)
            held.callback(ignore_ctrl_c, False)
        else:
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            held.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
