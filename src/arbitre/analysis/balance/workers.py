"""Where games are played: in this process, in others beside it, or on a Dask cluster."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from importlib import metadata
from threading import Event, Thread
from time import monotonic
from typing import Any

from arbitre.analysis.balance.errors import CannotRun, described
from arbitre.analysis.balance.plan import PlannedGame
from arbitre.analysis.balance.playing import Batch, play_batch

PATIENCE = 10
"""Seconds for a scheduler to answer, and then for it to have a worker."""
# Windows cannot wait on more processes than that.
MOST_PROCESSES = 61 if sys.platform == "win32" else 512
_BATCHES_EACH = 6


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Sequence[PlannedGame]], Future[Batch]]
    capacity: Callable[[], int]
    """How many batches to keep under way, so that one long game leaves no worker idle."""
    count: int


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
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_serve)

    def submit(planned_games: Sequence[PlannedGame]) -> Future[Batch]:
        with _interrupts_held():
            return pool.submit(play_batch, planned_games)

    try:
        yield Workers(submit, lambda: count * _BATCHES_EACH, count)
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
    """A process that is started meanwhile inherits the mask, so Ctrl-C cannot catch it while it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """Dask plays again elsewhere whatever a lost worker held."""
    with _connected(address) as client:
        _check_workers(client, address)

        @lru_cache(maxsize=1)
        def threads(_second: int) -> int:
            return max(1, sum(client.nthreads().values()))

        yield Workers(
            lambda planned_games: client.submit(play_batch, planned_games, pure=False),
            lambda: threads(int(monotonic())) * _BATCHES_EACH,
            len(client.nthreads()),
        )


def _connected(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise CannotRun("cluster-not-installed") from None
    # It logs what it recovers from, and tracebacks for what is reported here in a sentence.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    connect: Any = distributed.Client
    try:
        asyncio.run(asyncio.wait_for(_greet(address), PATIENCE))
        return connect(address, timeout=PATIENCE, set_as_default=False)
    except Exception as error:  # Each transport fails in its own way.
        raise CannotRun("scheduler-silent", address=address, cause=described(error)) from None


async def _greet(address: str) -> None:
    """A client's own timeout does not cover a port that accepts the connection and then says nothing."""
    from distributed.comm.core import connect

    call: Any = connect
    (await call(address)).abort()


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        raise CannotRun("scheduler-idle", address=address) from None
    version = metadata.version("arbitre")
    versions = client.run(metadata.version, "arbitre", on_error="return")
    if strangers := [worker for worker, theirs in versions.items() if theirs != version]:
        raise CannotRun("workers-differ", workers=strangers, version=version)
