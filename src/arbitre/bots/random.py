from collections.abc import Iterable
from typing import Any

from arbitre.bots.base import Bot
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request


class RandomBot(Bot):
    """Plays any legal command."""

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        return request.proposals(self._random)
