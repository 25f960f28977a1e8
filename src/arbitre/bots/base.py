from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random
from typing import Any

from arbitre.game import Game, referee_of
from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.errors import Refused


class Bot(ABC):
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, game: Game) -> str:
        """A legal command for the seat that is awaited."""
        referee = referee_of(game)
        request = referee.moment.request
        if request is None:
            raise Refused(rules.VICTORY, "game-over")
        return request.offer(self._preferences(referee, request))

    @abstractmethod
    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        """Commands, the favourite first. The first legal one is played, or else the default."""
