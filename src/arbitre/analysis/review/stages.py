"""A review, stage by stage. What it finds depends on the save alone, unless a stage runs out of time."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from functools import partial
from math import inf
from typing import Any, Literal, TypeVar

from msgspec import Struct, json

from arbitre.analysis.balance.errors import CannotRun
from arbitre.analysis.review import tasks
from arbitre.analysis.review.costs import Judgements
from arbitre.analysis.review.findings import Findings
from arbitre.analysis.review.judging import Comparison, Pair, Suspicion
from arbitre.analysis.review.playouts import TRIALS, usual_length
from arbitre.analysis.review.tasks import Done, Task, Work
from arbitre.analysis.review.win_model import WinModel
from arbitre.formats.saves import to_data
from arbitre.kernel.engine.referee import Referee

T = TypeVar("T")
Phase = Literal["studying", "following", "judging", "checking"]

_DECISIONS_TO_STUDY = 10_000
_FEWEST_GAMES, _MOST_GAMES = 12, 100
_DECISIONS_TO_SIFT = 7_000
_FEWEST_SIFTED = 8
_FEWEST_CHECKED, _MOST_CHECKED = 4, 6
_SERIES_OF_A_CHECK = 4


class _Stage(Struct, frozen=True):
    phase: Phase
    work: Work
    items: Sequence[Any]
    progress: float
    """That of the review, once this is done."""
    until: float = inf
    """The second of the review at which it stops, if it has done its `fewest` items."""
    fewest: int = 0


_Stages = Generator[_Stage, list[Any], T]
"""Each stage is sent its results in order, with None for those that it lacks."""


def games_to_study(decisions: int) -> int:
    """Given the length of one."""
    return min(max(_DECISIONS_TO_STUDY // max(decisions, 1), 2 * _FEWEST_GAMES), _MOST_GAMES)


class Review:
    """`perform` each of `next_tasks`, anywhere, and `add` what they give, until there are `findings`."""

    def __init__(self, referee: Referee) -> None:
        if not referee.state.table.measured:
            raise CannotRun("review-no-map")
        self._save = json.encode(to_data(referee))
        self._history = tasks.history_of(self._save)
        if not self._history.of_kind("decision"):
            raise CannotRun(self._why_nothing(referee))
        self.findings: Findings | None = None
        self._failure: str | None = None
        self._seconds = self._progress = 0.0
        self._stages = self._planned()
        self._stage, self._results = next(self._stages), dict[int, Any]()
        self._error: CannotRun | None = None

    @property
    def phase(self) -> Phase:
        return self._stage.phase

    @property
    def progress(self) -> float:
        done = len(self._results) / max(len(self._stage.items), 1)
        return 1.0 if self.findings else self._progress + done * (self._stage.progress - self._progress)

    def next_tasks(self, places: int) -> list[Task]:
        """At most one for each of the places where they can run at once."""
        if self._error:
            raise self._error
        left = [it for it in enumerate(self._stage.items) if it[0] not in self._results]
        return [Task(self._save, self._stage.work, left[it::places]) for it in range(min(places, len(left)))]

    def add(self, done: Iterable[Done]) -> None:
        longest = 0.0
        for it in done:
            self._results |= it.results
            self._failure, longest = self._failure or it.failure, max(longest, it.seconds)
        self._seconds += longest
        while self._stage_is_over() and not self.findings:
            results = [self._results.get(number) for number in range(len(self._stage.items))]
            self._progress, self._results = self._stage.progress, {}
            try:
                self._stage = self._stages.send(results)
            except StopIteration as finished:
                self.findings = finished.value
            except CannotRun as error:
                self._error = error
                raise

    def _stage_is_over(self) -> bool:
        stage, done = self._stage, len(self._results)
        return done == len(stage.items) or (self._seconds >= stage.until and done >= stage.fewest)

    def _why_nothing(self, referee: Referee) -> str:
        moment = referee.moment
        if not moment.played_complete:
            return "review-no-commands"
        return (
            "review-rules-changed" if self._history.of_kind("gap") or not moment.rounds else "review-too-soon"
        )

    def _planned(self) -> _Stages[Findings]:
        history = self._history
        model, games = yield from self._studied()
        positions = range(len(history.moves) + 1)
        (endgame,) = yield _Stage("following", partial(tasks.find_endgame, model), [None], 0.46)
        appraise = partial(tasks.appraise, model, endgame or len(positions))
        chances = yield _Stage("following", appraise, positions, 0.55)
        for move in (move for move in positions if chances[move] is None):
            chances[move] = model.chances(history.position(move).state, history.position(move).choices)
        judgements = yield from self._judged(model)
        return Findings(history, chances, judgements, games, self._failure)

    def _studied(self) -> _Stages[tuple[WinModel, int]]:
        (survey,) = self._some((yield _Stage("studying", tasks.first_game, [None], 0.02)))
        seeds, play = range(1, games_to_study(survey.decisions) + 1), partial(tasks.play, survey)
        games = self._some((yield _Stage("studying", play, seeds, 0.43, until=9, fewest=_FEWEST_GAMES)))
        (model,) = self._some((yield _Stage("studying", partial(tasks.fit, survey), [games], 0.45)))
        return model, len(games)

    def _some(self, results: list[Any]) -> list[Any]:
        if not any(results):
            raise CannotRun("review-bots-failed", cause=self._failure)
        return list(filter(None, results))

    def _judged(self, model: WinModel) -> _Stages[Judgements]:
        decisions = self._history.of_kind("decision")
        glances = yield _Stage("judging", partial(tasks.glance, model), decisions, 0.65)
        suspicions: dict[int, Suspicion] = {
            move: it for move, it in zip(decisions, glances, strict=True) if it
        }
        compare = partial(tasks.compare, model)

        affordable = max(_DECISIONS_TO_SIFT // (2 * TRIALS * usual_length(model)), _FEWEST_SIFTED)
        suspects = sorted(suspicions, key=lambda move: -suspicions[move].stake)
        first = [(move, suspicions[move].rival, 0) for move in suspects[:affordable]]
        trials = yield _Stage("checking", compare, first, 0.77, until=17, fewest=3)
        sifted = _compared(first, trials, 1)

        # Those that look worst were partly unlucky in their playouts, so they are given new ones.
        suspects = [move for move, it in sifted.items() if it.cost > 0]
        suspects.sort(key=lambda move: -sifted[move].cost - suspicions[move].stake)
        del suspects[min(max(affordable // _SERIES_OF_A_CHECK, _FEWEST_CHECKED), _MOST_CHECKED) :]
        series = range(1, _SERIES_OF_A_CHECK + 1)
        second = [(move, suspicions[move].rival, it) for move in suspects for it in series]
        checks = yield _Stage("checking", compare, second, 1.0, until=24, fewest=2)
        return Judgements(
            suspicions, _compared(first + second, trials + checks, 1), _compared(second, checks, 2)
        )


def _compared(
    items: Sequence[tuple[int, str, int]], results: Sequence[list[Pair] | None], series: int
) -> Mapping[int, Comparison]:
    """For the moves that had so many series of trials, at least."""
    pairs: dict[int, list[Pair]] = {}
    for (move, _, _), found in zip(items, results, strict=True):
        pairs.setdefault(move, []).extend(found or ())
    return {move: Comparison.of(it) for move, it in pairs.items() if len(it) >= series * TRIALS}
