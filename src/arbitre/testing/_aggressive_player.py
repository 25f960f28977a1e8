"""The player of most checks. On a large table, random bots would wander to the end without a fight."""

from collections.abc import Iterable
from math import dist, inf
from typing import Any

from msgspec.structs import astuple

from arbitre.bots.base import Bot
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.model.scenario import Point

_TRIES = (1, 4, 6, 6)


class AggressivePlayer(Bot):
    """Of a few commands that the random bot might give, it takes the one that goes nearest the enemy."""

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        state = request.state
        if isinstance(request, Chance) or not any(request.movable()):
            return request.proposals(self._random)
        enemies = {
            enemy.id: pose[0]
            for enemy in state.enemies_of(request.seat)
            if (pose := state.table.pose(enemy.id))
        }
        tries: list[tuple[str, Command, Any]] = []
        for _ in range(self._random.choice(_TRIES) if enemies else 1):
            request.vetted = None
            request.offer(request.proposals(self._random))
            if request.vetted:
                tries.append(request.vetted)
        tries.sort(key=lambda tried: _remoteness(request, tried[1], tried[2], enemies))
        return [command for _, command, _ in tries]


def _remoteness(request: Request[Any], command: Command, answer: Any, enemies: dict[str, Point]) -> float:
    if any(isinstance(slot, str) and slot in enemies for slot in astuple(command)):
        return 0
    sketch = request.sketch(answer)
    return min((dist(sketch.at, at) for at in enemies.values()), default=inf) if sketch else inf
