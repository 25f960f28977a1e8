"""Stand-ins for two players' pages, light enough to leave the machine to the server that they measure."""

import asyncio
from contextlib import AsyncExitStack
from time import perf_counter
from typing import Any, NamedTuple, Self

from msgspec import json
from websockets.asyncio.client import ClientConnection, connect

_LOOPBACK = "127.0.0.1"


class Script(NamedTuple):
    scenario: str
    seed: int
    moves: list[tuple[int, str, str]]
    """Each one's round, seat and command."""


class Connection:
    """Kept alive. A general HTTP client would spend more time on a request than the server does."""

    def __init__(self, port: int, token: str = "") -> None:
        self._port = port
        self._headers = f"Host: {_LOOPBACK}\r\n" + (f"Authorization: Bearer {token}\r\n" if token else "")
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> Self:
        self._reader, self._writer = await asyncio.open_connection(_LOOPBACK, self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def timed(self, method: str, path: str, body: Any = None) -> tuple[float, bytes]:
        content = b"" if body is None else json.encode(body)
        request = f"{method} {path} HTTP/1.1\r\n{self._headers}Content-Length: {len(content)}\r\n\r\n"
        async with self._turn:
            if self._reader.at_eof():
                await self.__aenter__()
            start = perf_counter()
            self._writer.write(request.encode() + content)
            head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
            answer = await self._reader.readexactly(
                int(head.partition("content-length: ")[2].partition("\r")[0] or 0)
            )
        if not head.startswith("HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path}: {answer.decode()}")
        return perf_counter() - start, answer

    async def call(self, method: str, path: str, body: Any = None) -> Any:
        return json.decode((await self.timed(method, path, body))[1])


class Sitting(AsyncExitStack):
    """A game with a page for each seat. As in a browser, a push of the other's command leads to a read."""

    def __init__(self, port: int, script: Script) -> None:
        super().__init__()
        self._port, self._script = port, script
        self._seats: dict[str, Connection] = {}
        self._pushed: dict[str, set[int]] = {}
        self.version = 0

    async def __aenter__(self) -> Self:
        async with Connection(self._port) as host:
            opening = {"scenario": self._script.scenario, "seed": self._script.seed}
            game = await host.call("POST", "/api/games", opening)
        self._path = f"/api/games/{game['id']}"
        for seat, token in game["seats"].items():
            self._seats[seat] = await self.enter_async_context(Connection(self._port, token))
            url = f"ws://{_LOOPBACK}:{self._port}{self._path}/events"
            pushes = await self.enter_async_context(connect(url, proxy=None))
            await pushes.send(json.encode({"token": token}).decode())
            await pushes.recv()
            self._pushed[seat] = set()
            self.callback(asyncio.create_task(self._follow(seat, pushes)).cancel)
        return self

    @property
    def moves_left(self) -> int:
        return len(self._script.moves) - self.version

    async def play(self) -> tuple[float, int]:
        """The seconds and the bytes of the next command's answer."""
        _, seat, command = self._script.moves[self.version]
        body = {"version": self.version, "command": command}
        seconds, answer = await self._seats[seat].timed("POST", f"{self._path}/commands", body)
        self.version += 1
        return seconds, len(answer)

    async def losses(self) -> tuple[int, int]:
        """Commands that were acknowledged and are not in the game, and pushes that never came."""
        games = [await connection.call("GET", self._path) for connection in self._seats.values()]
        due = set(range(1, self.version + 1))
        return self.version - games[0]["version"], sum(len(due - pushed) for pushed in self._pushed.values())

    async def _follow(self, seat: str, pushes: ClientConnection) -> None:
        async for message in pushes:
            if (push := json.decode(message))["change"] == "play":
                self._pushed[seat].add(version := push["version"])
                if self._script.moves[version - 1][1] != seat:
                    await self._seats[seat].timed("GET", f"{self._path}?since={version - 1}")
