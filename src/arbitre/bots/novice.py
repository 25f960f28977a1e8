from collections.abc import Iterable
from itertools import islice
from typing import Any

from arbitre.bots.tactician import Tactician
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request

_CHANCES = (0.55, 0.3, 0.15)
"""That it plays the tactician's first, second or third choice."""


class Novice(Tactician):
    """Weighs the same sensible commands as the tactician, but often takes the second or third best."""

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        ranked = super()._preferences(referee, request)
        best = list(islice(request.legal_among(ranked), len(_CHANCES)))
        return self._random.choices(best, _CHANCES[: len(best)]) if best else ()
