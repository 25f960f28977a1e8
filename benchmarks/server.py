"""A real server on loopback: what a command costs, alone and among 200 games, early and late in a game."""

import asyncio
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

import arbitre
from benchmarks.pages import Connection, Script, Sitting
from benchmarks.timing import STANDARD, Row

_GAMES = 200
_BOT_GAMES = 20
_LATE_ROUND = 6
_SECONDS_BETWEEN_COMMANDS = 4
_MOST_SECONDS = 1800


def _script(scenario: str, seed: int) -> Script:
    """Worked out beforehand, so that the players cost the machine nothing while it is timed."""
    game, bot, moves = arbitre.new_game(scenario, seed), arbitre.bot("random", seed), []
    while game.pending:
        moves.append((game.view()["round"], game.pending.seat, command := bot.choose(game)))
        game.play(command)
    return Script(scenario, seed, moves)


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds) * 1e3:.1f} ms, {quantiles(seconds, n=100, method='inclusive')[98] * 1e3:.1f} ms"


async def _alone(port: int, scripts: list[Script]) -> list[Row]:
    rows, commands, idle = [], [], []
    for scenario in STANDARD:
        rounds = defaultdict(list)
        for script in (script for script in scripts if script.scenario == scenario):
            async with Sitting(port, script) as sitting, Connection(port) as probe:
                for round, _, _ in script.moves:
                    rounds[round].append(await sitting.play())
                    idle.append((await probe.timed("GET", "/api/health"))[0])
        commands += [seconds for costs in rounds.values() for seconds, _ in costs]
        late = min(max(rounds), _LATE_ROUND)
        (time, late_time), (size, late_size) = (
            [fmean(cost[part] for cost in rounds[round]) for round in (1, late)] for part in (0, 1)
        )
        figure = (
            f"{late_time / time:.2f} × in time ({late_time * 1e3:.1f} ms), "
            f"{late_size / size:.2f} × in bytes ({late_size / 1e3:.0f} kB)"
        )
        rows.append((f"The mean command in round {late} against round 1, `{scenario}`", figure))
    figure = f"{_spread(commands)}; a route that does nothing {_spread(idle)}"
    return [("A command, one game at a time: median, 99th percentile", figure), *rows]


async def _together(port: int, sittings: list[Sitting], commands: int, pause: float) -> tuple[str, float]:
    """The spread of a command beside that of doing nothing, and the commands a second."""
    times, idle, random = [], [], Random(1)

    async def play(sitting: Sitting) -> None:
        for _ in range(min(commands, sitting.moves_left)):
            await asyncio.sleep(random.uniform(0, 2 * pause))
            times.append((await sitting.play())[0])

    start, playing = perf_counter(), asyncio.gather(*map(play, sittings))
    async with Connection(port) as probe:
        while not playing.done() or len(idle) < 2:
            idle.append((await probe.timed("GET", "/api/health"))[0])
            await asyncio.sleep(0.02)
    await playing
    return f"{_spread(times)}; a route that does nothing {_spread(idle)}", len(times) / (
        perf_counter() - start
    )


async def _crowd(port: int, server: psutil.Process, scripts: list[Script], quick: bool) -> list[Row]:
    paced, flat_out = (2, 5) if quick else (10, 100)
    async with AsyncExitStack() as open:
        sittings = [
            await open.enter_async_context(Sitting(port, scripts[n % len(scripts)])) for n in range(_GAMES)
        ]
        calm, _ = await _together(port, sittings, paced, _SECONDS_BETWEEN_COMMANDS)
        rushed, rate = await _together(port, sittings, flat_out, 0)
        host = await open.enter_async_context(Connection(port))
        opening = {"scenario": STANDARD[0], "bots": {"red": "search", "blue": "search"}}
        bots = [(await host.call("POST", "/api/games", opening))["id"] for _ in range(_BOT_GAMES)]
        thinking, _ = await _together(port, sittings, paced, _SECONDS_BETWEEN_COMMANDS)
        thoughts = sum(game["version"] for game in await host.call("GET", f"/api/games?ids={','.join(bots)}"))
        megabytes = sum(process.memory_info().rss for process in (server, *server.children())) / 1e6
        losses = [await sitting.losses() for sitting in sittings]
    sent, (commands, pushes) = sum(each.version for each in sittings), map(sum, zip(*losses, strict=True))
    crowd = f"{_GAMES} games of two pages"
    return [
        (f"{crowd}, a command every {_SECONDS_BETWEEN_COMMANDS} s in each", calm),
        (f"The same, with bots thinking in {_BOT_GAMES} more", f"{thinking}; {thoughts} bots’ commands"),
        (f"{crowd}, with no pause", f"{rate:.0f} commands a second: {rushed}"),
        (f"{crowd}: lost", f"{commands} of {sent} commands, {pushes} of {2 * sent} pushes"),
        (f"{crowd}: memory, bots’ workers included", f"{megabytes:.0f} MB"),
    ]


def measure(quick: bool) -> Iterator[Row]:
    scripts = [_script(scenario, seed) for seed in range(1 if quick else 4) for scenario in STANDARD]
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "arbitre", "serve", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r":(\d+)$", server.stdout.readline())[1])
                yield from asyncio.run(asyncio.wait_for(_alone(port, scripts), _MOST_SECONDS))
                crowd = _crowd(port, psutil.Process(server.pid), scripts, quick)
                yield from asyncio.run(asyncio.wait_for(crowd, _MOST_SECONDS))
            finally:
                server.terminate()
