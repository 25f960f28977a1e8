"""Games in stages, each of which is chosen by the results of those before it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import count, zip_longest

from msgspec import Struct, json

from arbitre.analysis.balance.army_changes import Changes
from arbitre.analysis.balance.plan import PlannedGame, game_seed
from arbitre.analysis.balance.playing import GameSummary
from arbitre.bots import bot
from arbitre.bots.search import PLAYOUTS
from arbitre.kernel.model.ruleset import Setup


class Players(Struct, frozen=True):
    """The bot that plays every side."""

    bot: str = "tactician"
    playouts: int = PLAYOUTS


class Trial(Struct, frozen=True):
    """Games on one seed, and who wants their results. It is dropped if one of them fails."""

    index: int
    games: tuple[Changes, ...]
    record: Callable[[Sequence[GameSummary]], None]
    players: Players | None = None
    """Those of its study, by default."""


Stages = Iterator[list[Trial]]


class Study(ABC):
    """Play each of `stages`, and `add` its games in order before asking for the next.

    The results then depend on the seed alone, and can be read at any time.
    """

    def __init__(self, setup: Setup, seed: int, players: Players) -> None:
        bot(players.bot)
        self.setup, self.seed, self.players = setup, seed, players
        self.games = self.failed = 0
        self.first_failure: str | None = None
        self.complete = False
        self._scenario = json.encode(setup.scenario)
        self._waiting: dict[int, list[tuple[Trial, list[int]]]] = {}
        self._summaries: dict[int, GameSummary] = {}

    @abstractmethod
    def trials(self) -> Stages: ...

    @property
    @abstractmethod
    def progress(self) -> float:
        """From 0 to 1. It may end sooner."""

    def stages(self) -> Iterator[list[PlannedGame]]:
        """A game that several trials want is played once."""
        numbers = count(1)
        for trials in self.trials():
            games: dict[Hashable, PlannedGame] = {}
            self._waiting, self._summaries = {}, {}
            for trial in trials:
                keys = [(trial.index, changes, trial.players) for changes in trial.games]
                for key in keys:
                    if key not in games:
                        games[key] = self._planned(next(numbers), *key)
                wanted = [games[key].number for key in keys]
                self._waiting.setdefault(max(wanted), []).append((trial, wanted))
            yield list(games.values())
        self.complete = True

    def add(self, planned_game: PlannedGame, summary: GameSummary) -> None:
        if summary.error is None:
            self.games += 1
            self._summaries[planned_game.number] = summary
        else:
            self.failed += 1
            self.first_failure = self.first_failure or summary.error
        for trial, wanted in self._waiting.pop(planned_game.number, ()):
            if all(number in self._summaries for number in wanted):
                trial.record([self._summaries[number] for number in wanted])

    def _planned(self, number: int, index: int, changes: Changes, players: Players | None) -> PlannedGame:
        players, sides = players or self.players, list(self.setup.forces)
        return PlannedGame(
            number=number, seed=game_seed(self.seed, index), value=None, first=sides[0],
            bots=dict.fromkeys(sides, players.bot), zones={side: side for side in sides},
            playouts=players.playouts, scenario=self._scenario, changes=changes,
        )  # fmt: skip


def together(searches: Iterable[Stages]) -> Stages:
    """Their trials take turns, so that all have come as far whenever the study is stopped."""
    for stages in zip_longest(*searches, fillvalue=()):
        yield [trial for turn in zip_longest(*stages) for trial in turn if trial]


def result_for(side: str, summary: GameSummary) -> float:
    """A draw is shared."""
    return float(summary.winner == side) if summary.winner else 1 / len(summary.points)


def luck_in(summary: GameSummary, excess: float) -> Mapping[Hashable, float]:
    """That of its dice, and that of what its points happened to buy."""
    return dict([*summary.luck.items(), ("excess", excess)])


def usual_games(setup: Setup) -> int:
    """About two minutes of one processor: in a game, each piece is weighed against each piece and card."""
    pieces = len(setup.entries)
    return min(max(200_000 // (pieces * (pieces + len(setup.clauses.cards))), 400), 3000)
