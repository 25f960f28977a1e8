"""Hands games to workers a few at a time, and takes their records back in order."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from itertools import islice
from threading import Event
from time import perf_counter

from arbitre.analysis.balance.errors import CannotRun
from arbitre.analysis.balance.plan import PlannedGame
from arbitre.analysis.balance.playing import Batch, GameSummary
from arbitre.analysis.balance.workers import Workers

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 100
_GLANCE_SECONDS = 0.2


class BalanceRun:
    """It ends early, with what was finished, if `stop` is set or the workers fail."""

    def __init__(self, workers: Workers, stop: Event) -> None:
        self.seconds = 0.0
        """On the clock, from the start of the first game: the workers' start-up is left out."""
        self.breakdown: CannotRun | None = None
        self.workers, self._stop = workers, stop
        self._under_way: deque[tuple[list[PlannedGame], Future[Batch]]] = deque()
        self._left = self._played = 0
        self._busy = self._start = 0.0

    @property
    def ended(self) -> bool:
        return self._stop.is_set() or self.breakdown is not None

    def play(self, games: Iterable[PlannedGame], count: int) -> Iterator[tuple[PlannedGame, GameSummary]]:
        waiting, self._left = iter(games), count
        try:
            while not self.ended and self._hand_out(waiting):
                with suppress(TimeoutError):
                    yield from self._collect()
        except (Exception, CancelledError) as error:  # A pool and a cluster each break in several ways.
            self.breakdown = self.workers.explain(error)
        while self._under_way:
            if self._under_way[0][1].done():
                with suppress(Exception, CancelledError):
                    yield from self._collect()
                    continue
            self._under_way.popleft()

    def play_stages(self, stages: Iterable[list[PlannedGame]]) -> Iterator[tuple[PlannedGame, GameSummary]]:
        """A stage is asked for only once the one before is over, since its games may depend on those."""
        for stage in stages:
            yield from self.play(stage, len(stage))
            if self.ended:
                break

    def _hand_out(self, waiting: Iterator[PlannedGame]) -> bool:
        """Whether any game is left to wait for."""
        capacity = self.workers.capacity()
        while len(self._under_way) < capacity and self._left:
            quick = int(_BATCH_SECONDS * self._played / self._busy) if self._busy else 1
            size = max(1, min(quick, _LARGEST_BATCH, self._left // capacity))
            planned_games = list(islice(waiting, size))
            self._under_way.append((planned_games, self.workers.submit(planned_games)))
            self._left -= size
        return bool(self._under_way)

    def _collect(self) -> Iterator[tuple[PlannedGame, GameSummary]]:
        planned_games, future = self._under_way[0]
        batch = future.result(timeout=_GLANCE_SECONDS)
        self._under_way.popleft()
        self._start = self._start or perf_counter() - batch.seconds
        self.seconds = perf_counter() - self._start
        self._played += len(batch.records)
        self._busy += batch.seconds
        return zip(planned_games, batch.records, strict=False)
