"""The two tables stand behind the same rules, and a measured one can be played by pointing."""

from collections import deque
from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import json

from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.requests import Signature
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.kernel.model.table import Question, Table, Which
from arbitre.testing._expect import expect, expect_same
from arbitre.testing._refusals import somewhere
from arbitre.testing._trial import Source, Trial

_MOST_DEFAULTS = 12


class _DecisionKey(NamedTuple):
    """Tells a decision from those around it, on either table."""

    asked: Signature
    step: str
    table_version: int


def _occasion(trial: Trial) -> _DecisionKey:
    top = trial.referee.moment.agenda[0]
    # A declared table opens windows that a measured one can rule out, so each goes by its trigger.
    step = f"{type(top).__name__} {getattr(top, 'when', '')}".strip()
    return _DecisionKey(trial.request.signature(), step, trial.state.table.version)


def _score(trial: Trial) -> dict[str, Any]:
    state = trial.state
    return {
        "wounds": {id: (piece.wounds, piece.removed) for id, piece in state.pieces.items()},
        "points": {id: side.points for id, side in state.sides.items()},
        "throws": trial.referee.moment.throws,
        "result": state.result,
    }


def measured_replays_as_declared(scenario: Source, seed: int) -> None:
    """With geometry answering the questions, a declared table gives the same dice, wounds and result."""
    if Trial(scenario, seed, table="declared").state.table.measured:
        return
    for game_seed in (seed, seed + 1):
        with Trial(scenario, game_seed) as played:
            played.play_on()
        with Trial(scenario, game_seed) as measured:
            tables = _watch(measured.state.table)
            record: deque[tuple[_DecisionKey, Any, str]] = deque()
            for command in played.commands:
                tables.append(measured.state.table)
                if measured.request.kind != "deploy":
                    record.append((_occasion(measured), _score(measured), command))
                measured.play(command)
            tables.append(measured.state.table)
        with Trial(scenario, game_seed, table="declared") as declared:
            _replay(declared, record, {table.version: table for table in tables})
            expect_same(_score(measured), _score(declared), "the measured and declared games end differently")


def _watch(first: Table) -> list[Table]:
    """A list that gathers the tables that follow from this one, even those that last for part of a step.

    Rules also make tables just to try a move, so it is the last one of each version that was played on.
    """
    tables: list[Table] = []
    kind: Any = type(first)

    class Watched(kind):  # type: ignore[misc]
        __slots__ = ()

        def __new__(cls, *_: Any, **__: Any) -> Any:
            tables.append(table := object.__new__(cls))
            return table

        def ask(self, question: Question[Any]) -> Any:
            tables.append(self)
            return super().ask(question)

        def which(self, question: Which, among: Collection[str]) -> Any:
            tables.append(self)
            return super().which(question, among)

    first.__class__ = Watched
    return tables


def _replay(trial: Trial, record: deque[tuple[_DecisionKey, Any, str]], tables: dict[int, Table]) -> None:
    while not trial.over:
        request, here = trial.request, _occasion(trial)
        if isinstance(request, TableQuestion):
            expect(request.version in tables, f"the measured table never had version {request.version}")
            trial.play(str(request.measured_on(tables[request.version])))
        elif record and record[0][0] == here:
            _, score, command = record.popleft()
            expect_same(score, _score(trial), "the measured and declared games have parted")
            trial.play(command)
        else:
            awaited = record[0][0] if record else None
            expect(
                not _has_missed(trial, awaited),
                f"the declared game has come to {here}, but the measured one to {awaited or 'its end'}",
            )
            # Geometry may have left one option where the players have several: it is the one that leads on.
            options = [str(option) for option in (request.default(), *request.legal())]
            leading = (it for it in options if awaited and _leads_to(trial, it, awaited, tables))
            trial.play(next(leading, options[0]))
    expect(not record, "the declared game ends before the measured one")


def _has_missed(trial: Trial, awaited: _DecisionKey | None) -> bool:
    passed = awaited and awaited.table_version < trial.state.table.version
    return bool(passed) or isinstance(trial.request, Chance)


def _leads_to(trial: Trial, command: str, awaited: _DecisionKey, tables: dict[int, Table]) -> bool:
    """Whether a command, then defaults, bring the game to a decision."""
    trial = trial.branch()
    trial.play(command)
    for _ in range(_MOST_DEFAULTS):
        if trial.over:
            break
        if isinstance(request := trial.request, TableQuestion) and request.version in tables:
            trial.play(str(request.measured_on(tables[request.version])))
        elif _occasion(trial) == awaited:
            return True
        elif _has_missed(trial, awaited):
            break
        else:
            trial.play(str(request.default()))
    return False


def pointing_works(scenario: Source, seed: int) -> None:
    """Whatever a player drags, and wherever to, a page gets shapes to draw and commands to offer."""
    for trial in Trial(scenario, seed).samples(40):
        with trial:
            movable = list(trial.request.movable())
            for piece in trial.random.sample(movable, min(len(movable), 2)):
                json.encode(list(trial.request.reach(piece)))
                for facing in (None, None, None, 0.0, 135.0):
                    for command in trial.request.dragged(piece, somewhere(trial), facing):
                        _sketch(trial, str(command))
            for option in trial.request.legal():
                json.encode(trial.request.sketch(trial.request.check(option)))
    for trial in Trial(scenario, seed, table="declared").samples(10):
        with trial:
            for piece in trial.request.movable():
                for command in trial.request.dragged(piece, somewhere(trial), None):
                    _sketch(trial, str(command))


def _sketch(trial: Trial, text: str) -> None:
    command = trial.referee.read(text)
    expect(trial.request.takes(command), f"a drag gives “{text}”, which is for another decision")
    try:
        json.encode(trial.request.sketch(trial.request.check(command)))
    except Refused as refusal:
        for lang in LANGUAGES:
            trial.state.setup.narrator.say(refusal.key, refusal.details, lang)
