"""The odds of a command, why it is good, and the luck of a game, as a page shows them."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from msgspec import Struct, json, to_builtins

from arbitre.analysis.forecast import forecast
from arbitre.analysis.luck import luck
from arbitre.analysis.reasons import why
from arbitre.app import limits
from arbitre.app.games.live_game import LiveGame
from arbitre.app.ports import SlowWork, T
from arbitre.app.storage.scenarios import decode_scenario
from arbitre.deadline import OutOfTime, check_time, time_limit
from arbitre.formats.saves.positions import Position, position_of, resumed
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.model.events import events_since

_MOST_WAITING = 32


class OddsQueue:
    """Counts each game's forecasts one at a time, aside. When too many of them wait, the next gets none."""

    def __init__(self, slow_work: SlowWork) -> None:
        self._slow_work = slow_work
        self._counting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._unfinished: Counter[str] = Counter()

    async def odds(self, game: LiveGame, referee: Referee, command: Command) -> dict[str, Any] | None:
        return await self._aside(game, referee, command, _odds)

    async def why(self, game: LiveGame, referee: Referee, command: Command, lang: str) -> str:
        """Its reasons rest on forecasts. They are empty if those take too long."""
        return await self._aside(game, referee, command, _why, lang) or ""

    async def _aside(
        self, game: LiveGame, referee: Referee, command: Command, count: Callable[..., T], *arguments: Any
    ) -> T | None:
        if self._unfinished[game.id] > _MOST_WAITING:
            return None
        task = _OddsTask(game.stored.scenario, referee.clone(), command)
        self._unfinished[game.id] += 1
        try:
            async with self._counting.setdefault(game.id, asyncio.Lock()):
                return await self._slow_work.run_anywhere(count, task, *arguments)
        except TimeoutError:
            return None
        finally:
            self._unfinished -= Counter([game.id])


class _OddsTask(Struct, frozen=True):
    scenario: bytes
    referee: Referee
    command: Command

    def __reduce__(self) -> tuple[Any, ...]:
        """A referee does not pickle, so its position goes in its place."""
        return _task_from, (self.scenario, json.encode(position_of(self.referee)), str(self.command))


def _task_from(scenario: bytes, position: bytes, command: str) -> _OddsTask:
    referee = resumed(json.decode(position, type=Position), decode_scenario(scenario), seed=0)
    return _OddsTask(scenario, referee, referee.read(command))


def _in_time(count: Callable[..., T], task: _OddsTask, *arguments: Any) -> T | None:
    try:
        with time_limit(limits.RULES_SECONDS):
            return count(task.referee, task.command, *arguments)
    except OutOfTime:
        # If it was the host's limit that ran out, the host begins again elsewhere.
        check_time()
        return None


def _why(task: _OddsTask, lang: str) -> str | None:
    return _in_time(why, task, lang)


def _odds(task: _OddsTask) -> dict[str, Any] | None:
    request, command, seen = task.referee.request, task.command, _in_time(forecast, task)
    if request is None or seen is None:
        return None
    hurt = {
        id: {
            "piece": id,
            "wounds": {count: float(chance) for count, chance in losses["wounds"].items()},
            "destroyed": float(losses["destroyed"]),
        }
        for id, losses in seen.pieces.items()
    }
    return {
        "target": hurt.pop(getattr(command, "target", None) or "", None),
        "attacker": hurt.pop(getattr(command, "piece", request.piece) or "", None),
        "others": list(hurt.values()),
        "contact": None if seen.contact is None else float(seen.contact),
        "estimated": seen.estimated,
    }


def luck_of_each_side(referee: Referee) -> dict[str, Any]:
    events = events_since(referee.moment.log)
    return {side: to_builtins(luck(events, side)) for side in referee.state.sides}
