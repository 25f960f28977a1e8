"""The pages that are open on a game, and what they have yet to be told."""

import asyncio
from collections.abc import Callable
from typing import Literal

from msgspec import json

from arbitre.server import limits
from arbitre.server.errors import ServerError, TooMany

Change = Literal["hello", "play", "proposal", "online", "seats"]

_MOST_UNSENT = 1_000


class Page:
    def __init__(self, token_digest: str | None) -> None:
        self.token_digest = token_digest
        self.unsent: asyncio.Queue[str | ServerError] = asyncio.Queue()
        """An error is the last thing that it is told."""

    def tell(self, message: str) -> None:
        # One that has stopped reading will catch up from whichever message it reads next.
        if self.unsent.qsize() < _MOST_UNSENT:
            self.unsent.put_nowait(message)


def notice(version: int, change: Change) -> str:
    return json.encode({"version": version, "change": change}).decode()


class Audience:
    def __init__(self) -> None:
        self.pages: set[Page] = set()

    def admit(self, page: Page) -> None:
        # Counted apart, so that spectators cannot keep a player out.
        alike = sum(other.token_digest == page.token_digest for other in self.pages)
        if alike >= limits.PAGES_IN_A_GAME:
            raise TooMany("too-many-pages", limit=limits.PAGES_IN_A_GAME)
        self.pages.add(page)

    def tell(self, version: int, change: Change, but: Page | None = None) -> None:
        message = notice(version, change)
        for page in self.pages - {but}:
            page.tell(message)

    def dismiss(self, unwanted: Callable[[Page], bool], why: ServerError) -> None:
        for page in [page for page in self.pages if unwanted(page)]:
            self.pages.remove(page)
            page.unsent.put_nowait(why)
