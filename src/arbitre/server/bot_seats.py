"""Plays the bots' seats whenever they are awaited."""

import asyncio
import logging

from arbitre.kernel.engine.referee import Referee
from arbitre.server.errors import ServerError, Unwritten
from arbitre.server.match import Match
from arbitre.server.terms import digest, own_piece
from arbitre.server.thinking import Thinkers

_SECONDS_BEFORE_RETRY = 2
_log = logging.getLogger("arbitre")


class BotSeats:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, match: Match) -> None:
        if match.awaited_bot and match.id not in self._playing:
            self._playing[match.id] = asyncio.create_task(self._play_on(match))

    async def stop(self) -> None:
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play_on(self, match: Match) -> None:
        try:
            while name := match.awaited_bot:
                try:
                    await self._play_once(match, name)
                except Unwritten:
                    await asyncio.sleep(_SECONDS_BEFORE_RETRY)
        except ServerError as error:
            _log.warning("Game %s: %s", match.id, error)
        except Exception:
            _log.exception("Game %s: the rules failed on the default answer", match.id)
        finally:
            del self._playing[match.id]

    async def _play_once(self, match: Match, name: str) -> None:
        version, referee = match.version, match.referee
        request = referee.request
        assert request
        seed = int(digest(f"bot {match.terms.seed} {len(match.turns)}")[:16], 16)
        try:
            command = await self._thinkers.choice(name, seed, match.record.scenario, referee)
            outcome = _after(referee, command)
        except Exception as error:
            _log.warning("Game %s: %s failed (%r), and plays the default", match.id, name, error)
            command = str(request.default())
            outcome = _after(referee, command)
        async with match.lock:
            # While it thought, a player may have undone or overridden something.
            if match.version == version and not match.deleted:
                outcome.seed = match.referee.seed
                await match.advance(outcome, request.seat, own_piece(request), command)


def _after(referee: Referee, command: str) -> Referee:
    assert referee.request
    outcome = referee.clone()
    outcome.play(command, referee.request.seat)
    return outcome
