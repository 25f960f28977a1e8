"""The parts of a running server, and a request's way to them."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from msgspec import Struct

from arbitre.server import reports
from arbitre.server.address import Address
from arbitre.server.bot_seats import BotSeats
from arbitre.server.chances import Forecaster
from arbitre.server.database import Database
from arbitre.server.errors import Forbidden
from arbitre.server.faults import language_of
from arbitre.server.hall import Hall
from arbitre.server.match import Match
from arbitre.server.records import games_awaiting_bots
from arbitre.server.shelf import Shelf
from arbitre.server.terms import Holder
from arbitre.server.thinking import Thinkers

AnyRequest = Request[Any, Any, Any]

_log = logging.getLogger("arbitre")


class Site:
    def __init__(self, database: Database, address: Address) -> None:
        self._database = database
        self.address = address
        self.hall = Hall(database)
        self.shelf = Shelf(database)
        self.thinkers = Thinkers()
        self.forecaster = Forecaster()
        self.bots = BotSeats(self.thinkers)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for id in games_awaiting_bots(self._database):
            try:
                self.bots.wake(self.hall.find(id))
            except Exception as error:
                _log.warning("Game %s cannot be resumed: %s", id, error)
        try:
            yield
        finally:
            await self.bots.stop()
            self._database.close()


def site_of(connection: ASGIConnection[Any, Any, Any, Any]) -> Site:
    site: Site = connection.app.state.site
    return site


class Visit(Struct, frozen=True):
    """A request about one game."""

    site: Site
    match: Match
    token: str | None
    lang: str

    @property
    def holder(self) -> Holder:
        """Looked up each time, since a seat may change hands while a request waits for its game."""
        return self.match.holder(self.token)

    @property
    def url(self) -> str:
        return self.site.address.link(self.match.id)

    def report(self, since: int | None) -> reports.Report:
        self.site.bots.wake(self.match)
        return reports.report(self.match, self.holder, self.lang, since, self.url)


def visit_to(request: AnyRequest, id: str) -> Visit:
    site, token = site_of(request), None
    if header := request.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Forbidden("unknown-token")
    visit = Visit(site, site.hall.find(id), token and token.strip(), language_of(request.scope))
    visit.match.holder(visit.token)
    return visit
