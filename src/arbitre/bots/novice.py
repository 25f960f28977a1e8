from collections.abc import Iterable
from itertools import islice
from typing import Any

from arbitre.bots.tactician import Tactician
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request, Window

_CHANCES = (0.5, 0.3, 0.2)
"""That it plays the tactician's first, second or third choice."""
_CARELESS = 0.3
"""The share of its slips that may be to do nothing. A beginner misses reactions, but seldom a whole turn."""


class Novice(Tactician):
    """Weighs the same sensible commands as the tactician, but often takes the second or third best."""

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        ranked = request.legal_among(super()._preferences(referee, request))
        if (best := next(ranked, None)) is None:
            return ()
        careless = isinstance(request, Window) or self._random.random() < _CARELESS
        slips = (it for it in ranked if careless or not is_idle(it))
        choices = [best, *islice(slips, len(_CHANCES) - 1)]
        return self._random.choices(choices, _CHANCES[: len(choices)])


def is_idle(command: Command) -> bool:
    """A verb alone, such as `end`."""
    return str(command) == command.verb
