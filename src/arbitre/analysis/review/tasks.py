"""A review's work, in pieces that any process can do from the save alone."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from arbitre.analysis.balance.errors import described
from arbitre.analysis.review import judging, playouts, win_model
from arbitre.analysis.review.history import History, retraced
from arbitre.analysis.review.win_model import BotGame, Chances, Survey, WinModel
from arbitre.deadline import clock
from arbitre.formats.saves import from_bytes

_SECONDS = 1.0

Work = Callable[[History, Any], Any]


class Task(Struct, frozen=True):
    save: bytes
    work: Work
    items: Sequence[tuple[int, Any]]
    """Each with its number."""


class Done(Struct, frozen=True):
    results: dict[int, Any]
    """By number. None where the work failed."""
    failure: str | None
    seconds: float


def perform(task: Task) -> Done:
    """As many of its items as take about a second."""
    history, start = history_of(task.save), clock()
    results, failure = dict[int, Any](), None
    for number, item in task.items:
        try:
            results[number] = task.work(history, item)
        except Exception as error:  # A fault that one playout meets must not cost the whole review.
            results[number], failure = None, described(error)
        if clock() - start >= _SECONDS:
            break
    return Done(results, failure, clock() - start)


@lru_cache(maxsize=2)
def history_of(save: bytes) -> History:
    return retraced(from_bytes(save, ""))


def first_game(history: History, _: None) -> Survey:
    return win_model.surveyed(history.position(0))


def play(survey: Survey, history: History, seed: int) -> BotGame:
    return win_model.bot_game(history.position(0), survey, seed)


def fit(survey: Survey, history: History, games: Sequence[BotGame]) -> WinModel:
    return win_model.fitted(games, history.end.state.setup.scenario.rounds, survey)


def find_endgame(model: WinModel, history: History, _: None) -> int:
    return playouts.endgame(model, history)


def appraise(model: WinModel, endgame: int, history: History, move: int) -> Chances:
    return playouts.expected_chances(model, history.position(move), move, move >= endgame)


def glance(model: WinModel, history: History, move: int) -> judging.Suspicion | None:
    return judging.suspicion(model, history.moves[move], history.moves[move].commands)


def compare(model: WinModel, history: History, item: tuple[int, str, int]) -> list[judging.Pair]:
    move, rival, series = item
    return judging.paired_playouts(
        model, history.moves[move], rival, 100 * history.moves[move].commands + series
    )
