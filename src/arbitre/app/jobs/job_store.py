"""The jobs in memory. None runs by itself, so one that is cancelled or forgotten costs nothing more."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Protocol

from arbitre.app import limits
from arbitre.app.errors import NotFound, TooMany, Unusable
from arbitre.app.ports import SlowWork
from arbitre.app.tokens import new_secret


class Job(Protocol):
    @property
    def finished(self) -> bool: ...

    async def advance(self, slow_work: SlowWork) -> None:
        """About a second's work, in the background. If it raises, it can be tried again."""

    def report(self, lang: str) -> dict[str, Any]:
        """Its `progress`, from 0 to 1, and what it has found so far."""


@dataclass
class _Entry:
    job: Job
    subject: Hashable
    asked: float = field(default_factory=monotonic)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class JobStore:
    def __init__(self, slow_work: SlowWork) -> None:
        self._slow_work = slow_work
        self._entries: dict[str, _Entry] = {}
        self.starts = limits.RateLimit(limits.JOBS_A_MINUTE, "too-many-new-jobs")

    def about(self, subject: Hashable) -> str | None:
        """The id of the job that was added with this subject, if it is still there."""
        return next((id for id, it in self._entries.items() if it.subject == subject), None)

    def add(self, job: Job, subject: Hashable = None) -> str:
        """Its id is a secret. It may take the place of the job that has been left alone the longest."""
        if len(self._entries) >= limits.JOBS:
            left = [(it.asked, id) for id, it in self._entries.items() if not it.turn.locked()]
            if not left or monotonic() - min(left)[0] < limits.JOB_KEPT_SECONDS:
                raise TooMany("too-many-jobs", limit=limits.JOBS)
            del self._entries[min(left)[1]]
        self._entries[id := new_secret()] = _Entry(job, subject)
        return id

    async def report(self, id: str, lang: str, *, advance: bool = False) -> dict[str, Any]:
        if (entry := self._entries.get(id)) is None:
            raise NotFound("no-such-job")
        # A second page that follows the same job shares the first one's step.
        advance = advance and not entry.turn.locked()
        async with entry.turn:
            try:
                if advance and not entry.job.finished:
                    await entry.job.advance(self._slow_work)
            except TimeoutError:
                raise Unusable("job-too-slow", limit=limits.JOB_STEP_SECONDS) from None
            finally:
                entry.asked = monotonic()
            return {"id": id, "finished": entry.job.finished} | await self._slow_work.run(
                entry.job.report, lang
            )
