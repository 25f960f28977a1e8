"""A game under test. It keeps its commands, so that a failure can tell how to get there."""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from itertools import chain, islice, zip_longest
from os import PathLike
from random import Random
from typing import Any, Literal, Self

from msgspec import json

from arbitre.bots.base import Bot
from arbitre.formats.saves import from_data, to_data
from arbitre.game import Game, new_game, referee_of
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.kernel.model.events import Event, events_since
from arbitre.kernel.model.ruleset import TableKind
from arbitre.kernel.model.state import AnyState
from arbitre.testing._aggressive_player import AggressivePlayer
from arbitre.testing._expect import Nonconformity, expect, expect_same
from arbitre.testing._invariants import check_invariants
from arbitre.testing._watchdog import watchdog

Source = str | PathLike[str]
Dice = Literal["auto", "typed"]

TABLES: tuple[TableKind, ...] = ("measured", "declared")
MOST_DECISIONS = 20_000


class Trial:
    """Whatever goes wrong inside `with trial:` is reported with the trial's story."""

    def __init__(self, scenario: Source, seed: int, dice: Dice = "typed", table: TableKind = "measured"):
        self.title = f"{scenario}, seed {seed}, {dice} dice, {table} table"
        self.random = Random(seed)
        self.commands: list[str] = []
        with self, watchdog():
            self.game = new_game(scenario, seed, dice=dice, table=table)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, Nonconformity):
            raise Nonconformity(self._story(error)) from error

    def _story(self, error: Exception) -> str:
        request = self.referee.request if hasattr(self, "game") else None
        awaited = request.signature() if request else "nothing"
        return "\n".join(
            (
                f"{type(error).__name__}: {error}",
                f"in {self.title}, awaiting {awaited}, after these {len(self.commands)} commands:",
                " | ".join(self.commands),
            )
        )

    @property
    def referee(self) -> Referee:
        return referee_of(self.game)

    @property
    def state(self) -> AnyState:
        return self.referee.state

    @property
    def over(self) -> bool:
        return self.referee.request is None

    @property
    def request(self) -> Request[Any]:
        request = self.referee.request
        assert request is not None, "the game is over"
        return request

    def events(self, start: int = 0) -> list[Event]:
        return events_since(self.referee.moment.log, start)

    def position(self) -> dict[str, Any]:
        """All that a game is, to be compared."""
        moment = self.referee.moment
        return {
            "state": self.state,
            "checkpoint": moment.state,
            "agenda": moment.agenda,
            "asked": moment.request and moment.request.signature(),
            "throws": moment.throws,
            "log": json.decode(json.encode(self.events())),
        }

    def branch(self, game: Game | None = None) -> Self:
        """A trial with the same past, of a clone or of another game."""
        branch = copy(self)
        branch.game, branch.commands = game or self.game.clone(), list(self.commands)
        return branch

    def reloaded(self) -> Self:
        """The game once saved and loaded, which must be the same game."""
        saved = json.decode(json.encode(to_data(self.referee)))
        loaded = self.branch(Game(from_data(saved, "the save")))
        expect_same(self.position(), loaded.position(), "a save does not load as the game that was saved")
        return loaded

    def play(self, command: str, seat: str | None = None) -> None:
        """Play a command from its text, whether or not a bot has checked it already."""
        self.request.vetted = None
        self.commands.append(command)
        expect(len(self.commands) <= MOST_DECISIONS, "the game does not end")
        with watchdog():
            self.game.play(command, seat)
        check_invariants(self.referee)

    def decisions(self, player: type[Bot] = AggressivePlayer) -> Iterator[Request[Any]]:
        """Each decision until the end, before a bot takes it."""
        chooser = player(self.random.getrandbits(32))
        while not self.over:
            yield self.request
            if not self.over:
                self.play(chooser.choose(self.game))

    def play_on(self, player: type[Bot] = AggressivePlayer, decisions: int | None = None) -> Self:
        """Let a bot play to the end, or some decisions. What it logs must be sayable in each language."""
        logged = self.referee.moment.log[0]
        for _ in islice(self.decisions(player), None if decisions is None else decisions + 1):
            pass
        self.narrate(logged)
        return self

    def narrate(self, start: int) -> None:
        for event in self.events(start):
            for told in (event, event.seen_by(None)) if event.secrets else (event,):
                for lang in LANGUAGES:
                    self.state.setup.narrator.say(told.key, told.args, lang)

    def samples(self, count: int) -> list[Self]:
        """Play to the end, and give branches at some of the decisions, of as many kinds as possible."""
        by_kind = defaultdict(list)
        with self:
            for request in self.decisions():
                moment = self.referee.moment
                kind = (type(request), request.signature()[0], type(moment.agenda[0]), bool(moment.answers))
                by_kind[kind].append((self.game.clone(), len(self.commands)))
        groups = [self.random.sample(group, len(group)) for group in by_kind.values()]
        self.random.shuffle(groups)
        branches = []
        for game, played in islice(filter(None, chain(*zip_longest(*groups))), count):
            branches.append(self.branch(game))
            del branches[-1].commands[played:]
        return branches


def sampled(scenario: Source, seed: int, count: int) -> Iterator[Trial]:
    """Up to `count` decisions of a random game on each kind of table."""
    for table in TABLES:
        yield from Trial(scenario, seed, "typed", table).samples(count)
