"""Tells open pages of each change. A WebSocket, since some tunnels hold streamed answers back."""

import asyncio
from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath
from msgspec import MsgspecError, Struct, json

from arbitre.kernel.errors import ArbitreError
from arbitre.server.audience import Page, notice
from arbitre.server.errors import Malformed, ServerError
from arbitre.server.match import Match
from arbitre.server.site import site_of
from arbitre.server.terms import digest

AnySocket = WebSocket[Any, Any, Any]

_SECONDS_TO_SAY_HELLO = 30


class Hello(Struct):
    """The token comes in a message, because proxies log addresses."""

    token: str | None = None


@websocket("/games/{id:str}/events")
async def events(socket: AnySocket, id: FromPath[str]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, OSError):
        try:
            hello = await _hello(socket)
            await _attend(socket, site_of(socket).hall.find(id), hello.token)
        except ArbitreError as error:
            await socket.close(4000 + getattr(error, "status", 422), error.key)


async def _hello(socket: AnySocket) -> Hello:
    try:
        async with asyncio.timeout(_SECONDS_TO_SAY_HELLO):
            return json.decode(await socket.receive_text(), type=Hello)
    except (MsgspecError, RecursionError, TimeoutError):
        raise Malformed("bad-request", cause="hello") from None


async def _attend(socket: AnySocket, match: Match, token: str | None) -> None:
    plays = match.holder(token).plays
    page = Page(digest(token) if token else None)
    match.audience.admit(page)
    page.tell(notice(match.version, "hello"))
    if plays:
        match.audience.tell(match.version, "online", but=page)
    sending = asyncio.create_task(_send_on(socket, page))
    try:
        while True:
            await socket.receive_text()
    finally:
        sending.cancel()
        match.audience.pages.discard(page)
        if plays:
            match.audience.tell(match.version, "online")


async def _send_on(socket: AnySocket, page: Page) -> None:
    with suppress(WebSocketDisconnect, OSError):
        while not isinstance(message := await page.unsent.get(), ServerError):
            await socket.send_text(message)
        await socket.close(4000 + message.status, message.key)


ROUTES = (events,)
