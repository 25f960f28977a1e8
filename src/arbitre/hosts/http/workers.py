"""Slow work on threads, and each bot in a process: it cannot slow a request, and can be stopped."""

import asyncio
import os
from collections.abc import Callable

import anyio
from anyio import to_process, to_thread

from arbitre.app import limits
from arbitre.app.ports import Arguments, BotTask, T
from arbitre.app.seats import bot_choice

_MOST_PROCESSES = 4
_SECONDS_TO_START = 60


class WorkerPool:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(min(max((os.cpu_count() or 1) - 1, 1), _MOST_PROCESSES))

    async def run(self, function: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        return await to_thread.run_sync(function, *arguments)

    async def choose(self, task: BotTask) -> str:
        """The wait for a process is not counted."""
        async with self._free:
            # Starting one takes a while on a busy machine, and is no part of the bot's budget.
            with anyio.fail_after(_SECONDS_TO_START):
                await to_process.run_sync(bot_choice.prepare, task.scenario, cancellable=True)
            with anyio.fail_after(limits.BOT_SECONDS):
                return await to_process.run_sync(bot_choice.choose, task, cancellable=True)
