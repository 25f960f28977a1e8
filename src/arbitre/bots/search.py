"""Monte Carlo search: the best few commands are each played out many times, and the worse half dropped."""

from collections.abc import Iterable
from itertools import islice
from math import ceil, log2
from random import Random
from statistics import fmean, stdev
from time import monotonic
from typing import Any

from arbitre.bots.base import Bot
from arbitre.bots.tactician import ranked
from arbitre.kernel.commands import Command
from arbitre.kernel.dice import Chance
from arbitre.kernel.facts import TableQuestion
from arbitre.kernel.referee import Referee
from arbitre.kernel.requests import Request, Window

PLAYOUTS = 48
_WIDTH = 6
_LONGEST_PLAYOUT = 12
_DOUBT = 0.7


class Search(Bot):
    """Its budget for a decision is a number of `playouts`, which repeats with a seed, or `seconds`."""

    def __init__(
        self, seed: int | None = None, playouts: int = PLAYOUTS, seconds: float | None = None
    ) -> None:
        super().__init__(seed)
        self._playouts = playouts
        self._seconds = seconds

    def _preferences(self, referee: Referee, request: Request[Any]) -> Iterable[Command]:
        if isinstance(request, Chance | TableQuestion):
            return ()
        start, random = monotonic(), Random(self._random.getrandbits(64))
        commands = _shortlist(referee.sample(request.seat, random), random)
        if len(commands) < 2:
            return commands
        favourite = commands[0]
        values: dict[Command, list[float]] = {command: [] for command in commands}
        stages, played = ceil(log2(len(commands))), 0

        def spent() -> float:
            return (monotonic() - start) / self._seconds if self._seconds else played / self._playouts

        for stage in range(1, stages + 1):
            while spent() < stage / stages:
                # Every command meets the same cards and dice, so that luck cancels out between them.
                luck = random.getrandbits(64)
                for command in commands:
                    values[command].append(_playout(referee, request.seat, command, Random(luck)))
                played += len(commands)
            rivals = sorted(commands[1:], key=lambda command: -_edge(values[command], values[favourite]))
            commands = [favourite, *rivals[: ceil(len(rivals) / 2 - 0.5) or 1]]
        rival = commands[1]
        return [rival, favourite] if _edge(values[rival], values[favourite]) > 0 else [favourite]


def _shortlist(sample: Referee, random: Random) -> list[Command]:
    """The tactician's favourites, and then, if they are few, other legal commands."""
    request = sample.request
    if request is None:
        return []
    favourites = dict.fromkeys(command for command, _ in ranked(sample, request, random))
    commands = list(islice(request.legal_among(favourites), _WIDTH))
    if len(commands) < _WIDTH and request.kind != "deploy":
        others = [command for command in islice(request.legal(), 40) if command not in commands]
        random.shuffle(others)
        commands += others[: _WIDTH - len(commands)]
    return commands


def _edge(values: list[float], favourite: list[float]) -> float:
    """How much better than the favourite a command did, less what luck might explain."""
    gains = [own - theirs for own, theirs in zip(values, favourite, strict=False)]
    if len(gains) < 2:
        return -1.0
    return fmean(gains) - _DOUBT * stdev(gains) / float(len(gains) ** 0.5) - 1e-6


def _playout(referee: Referee, seat: str, command: Command, random: Random) -> float:
    """Tacticians play on until the opponent has replied, and the turn has come back."""
    game = referee.sample(seat, random)
    game.play(command)
    replied = False
    for _ in range(_LONGEST_PLAYOUT):
        request = game.request
        if request is None:
            break
        if not isinstance(request, Window) and request.always_asked:
            if replied and request.seat == seat:
                break
            replied = replied or request.seat != seat
        best = () if isinstance(request, Chance | TableQuestion) else ranked(game, request, random)
        game.play(request.offer(command for command, _ in best))
    state = game.state
    value = state.setup.ruleset.evaluate(state, seat)
    if state.result and state.result.winner:
        return value + (abs(value) + 10) * (1 if state.result.winner == seat else -1)
    return value
