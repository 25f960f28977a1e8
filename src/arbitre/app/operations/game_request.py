"""A call about one game."""

from arbitre.app.games.access import TokenHolder
from arbitre.app.operations.operation import Call
from arbitre.app.views.reports import Report, report


class GameRequest:
    """Raises `NotFound` for an unknown game, and `Forbidden` for an unknown token."""

    def __init__(self, call: Call, id: str) -> None:
        self._call, self._token = call, call.token
        self.game = call.services.games.find(id)
        self.game.holder(self._token)

    @property
    def holder(self) -> TokenHolder:
        """Looked up each time, since a seat may change hands while a request waits for its game."""
        return self.game.holder(self._token)

    @property
    def url(self) -> str:
        return self._call.services.links.game_url(self.game.id)

    def report(self, since: int | None) -> Report:
        self._call.services.bots.wake(self.game)
        return report(self.game, self.holder, self._call.lang, since, self.url)
