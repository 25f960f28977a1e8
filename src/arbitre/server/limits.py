"""The most that the server takes, besides the kernel's limits on files and commands."""

from time import monotonic

from arbitre.server.errors import TooMany

BODY_BYTES = 100_000
GAMES = 10_000
GAMES_A_MINUTE = 600
FILES = 1_000
FILES_BYTES = 200_000_000
UPLOADS_A_MINUTE = 60
COMMANDS_IN_A_GAME = 20_000
CHANGES_A_MINUTE = 6_000
"""In one game."""
HINTS_A_MINUTE = 60
"""In one game."""
PAGES_IN_A_GAME = 100
LINKS_IN_A_GAME = 100
SEARCH_SECONDS = 1.0
BOT_SECONDS = 10.0
"""A bot that takes longer is stopped."""


class Allowance:
    """So many a minute, which may all be spent at once."""

    def __init__(self, a_minute: int, refusal: str) -> None:
        self._most = a_minute
        self._refusal = refusal
        self._left = float(a_minute)
        self._counted = monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left = min(self._most, self._left + (now - self._counted) * self._most / 60)
        self._counted = now
        if self._left < 1:
            raise TooMany(self._refusal, limit=self._most)
        self._left -= 1
