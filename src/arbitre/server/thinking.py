"""A bot's thought, in a process of its own: it cannot slow a request, and can be stopped."""

import asyncio
import os

import anyio
from anyio import to_process
from msgspec import json

from arbitre.bots import BOTS
from arbitre.bots.search import Search
from arbitre.formats.saves.positions import Position, position_of, resumed
from arbitre.game import Game
from arbitre.kernel.engine.referee import Referee
from arbitre.server import limits
from arbitre.server.errors import Unusable
from arbitre.server.records import setup_of

_MOST_WORKERS = 4
_SECONDS_TO_START = 60


class Thinkers:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(min(max((os.cpu_count() or 1) - 1, 1), _MOST_WORKERS))

    async def choice(self, name: str, seed: int, scenario: bytes, referee: Referee) -> str:
        """Raises whatever the bot does, or `TimeoutError`. The wait for a worker is not counted."""
        async with self._free:
            # Starting a worker takes a while on a busy machine, and is no part of the bot's budget.
            with anyio.fail_after(_SECONDS_TO_START):
                await to_process.run_sync(_prepare, scenario, cancellable=True)
            position = json.encode(position_of(referee))
            with anyio.fail_after(limits.BOT_SECONDS):
                return await to_process.run_sync(_choose, name, seed, scenario, position, cancellable=True)

    async def advice(self, name: str, seed: int, scenario: bytes, referee: Referee) -> str:
        try:
            return await self.choice(name, seed, scenario, referee)
        except Exception as error:
            raise Unusable("no-hint") from error


def _choose(name: str, seed: int, scenario: bytes, position: bytes) -> str:
    # The game's own seed never leaves the server's process.
    referee = resumed(json.decode(position, type=Position), setup_of(scenario), seed)
    player = Search(seed, seconds=limits.SEARCH_SECONDS) if BOTS[name] is Search else BOTS[name](seed)
    return player.choose(Game(referee))


def _prepare(scenario: bytes) -> None:
    setup_of(scenario)
