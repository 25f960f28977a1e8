"""Bots play a game, and its log is boiled down to a record."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from time import perf_counter

from msgspec import Struct, field, json
from msgspec.structs import replace

from arbitre.analysis.balance.army_changes import Changes, changed
from arbitre.analysis.balance.errors import described
from arbitre.analysis.balance.plan import PlannedGame
from arbitre.analysis.luck import surpluses
from arbitre.bots import bot
from arbitre.bots.base import Bot
from arbitre.bots.search import SearchBot
from arbitre.bots.tactician import Tactician
from arbitre.formats.scenarios.loading import scenario_from_data
from arbitre.game import Game
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.model.events import Harm, events_since
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.state import Result

MOST_DECISIONS = 100_000
_DECISIONS_APART = 40


class GameSummary(Struct, frozen=True, kw_only=True):
    """What came of a game. One that failed has only its `error` and its `decisions`."""

    decisions: int
    error: str | None = None
    winner: str | None = None
    rounds: int = 0
    points: Mapping[str, int] = {}
    survived: Mapping[str, bool] = {}
    """For the pieces that came into play."""
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)
    luck: Mapping[tuple[str, str], float] = {}
    terms: Sequence[Mapping[str, Mapping[str, float]]] = ()
    """In a game that serves to fit weights: each side's, in some of its positions and at its end."""


class Batch(Struct, frozen=True):
    records: list[GameSummary]
    seconds: float


def play_batch(planned_games: Iterable[PlannedGame], stopped: Callable[[], bool] = lambda: False) -> Batch:
    """Once `stopped`, it gives up the game under way, and returns those before it."""
    start, records = perf_counter(), []
    for planned_game in planned_games:
        if (record := _play(planned_game, stopped)) is None:
            break
        records.append(record)
    return Batch(records, perf_counter() - start)


def begun(planned_game: PlannedGame) -> Referee:
    return Referee.begin(
        _setup(planned_game.scenario, planned_game.changes), planned_game.seed, True, "measured"
    )


def commands(referee: Referee, planned_game: PlannedGame) -> Iterator[str]:
    """Plays to the end, and gives each command just before it is played."""
    game = Game(referee)
    bots = {side: _bot(referee, planned_game, side) for side in planned_game.bots}
    for _ in range(MOST_DECISIONS):
        if (request := referee.request) is None:
            return
        yield (command := bots[request.seat].choose(game))
        referee.play(command)
    raise RuntimeError(f"the game has not ended after {MOST_DECISIONS} decisions")


def result_of(referee: Referee) -> Result:
    if referee.state.result is None:
        raise RuntimeError("the game has stopped with no result")
    return referee.state.result


def _play(planned_game: PlannedGame, stopped: Callable[[], bool]) -> GameSummary | None:
    decisions = 0
    try:
        referee = begun(planned_game)
        for _ in commands(referee, planned_game):
            if stopped():
                return None
            decisions += 1
        record = _record(referee, decisions)
        return replace(record, terms=_terms(referee)) if planned_game.weights else record
    except Exception as error:  # A fault in one game's rules must not cost the others.
        return GameSummary(decisions=decisions, error=described(error))


@lru_cache(maxsize=256)
def _setup(scenario: bytes, changes: Changes | None) -> Setup:
    return (
        changed(_setup(scenario, None), changes) if changes else scenario_from_data(json.decode(scenario), "")
    )


def _bot(referee: Referee, planned_game: PlannedGame, side: str) -> Bot:
    # As `arbitre play` seeds its bots, so that it can show the same game.
    name, seed = planned_game.bots[side], Random(f"{planned_game.seed} {side}").getrandbits(64)
    if planned_game.weights and (fitting := referee.state.setup.ruleset.advice.fitting):
        return Tactician(seed, fitting.weighed(planned_game.weights[side]))
    return SearchBot(seed, playouts=planned_game.playouts) if name == "search" else bot(name, seed)


def _record(referee: Referee, decisions: int) -> GameSummary:
    state, events = referee.state, events_since(referee.moment.log)
    record = GameSummary(
        decisions=decisions,
        winner=result_of(referee).winner,
        rounds=state.round,
        points={id: side.points for id, side in state.sides.items()},
        survived={id: piece.present for id, piece in state.pieces.items() if piece.present or piece.removed},
        luck=surpluses(events),
    )
    for event in events:
        if event.use:
            record.uses[event.use] += 1
        if event.harm:
            record.taken[event.harm.piece] += event.harm.wounds
            record.dealt.update(id for id in _authors(event.harm) if id in state.pieces)
    return record


def _terms(referee: Referee) -> list[dict[str, Mapping[str, float]]]:
    """Bots appraise a position above all as a round begins, and reviews do at any time."""
    fitting, moment = referee.state.setup.ruleset.advice.fitting, referee.moment
    assert fitting
    states = [snapshot.state for snapshot in moment.rounds if snapshot.state.round > 1]
    while moment.previous:
        moment = moment.previous
        if moment.request and moment.state.round and moment.played[0] % _DECISIONS_APART == 0:
            states.append(moment.request.state)
    return [{side: fitting.terms(state, side) for side in state.sides} for state in (*states, referee.state)]


def _authors(harm: Harm) -> Iterator[str]:
    """One for each wound, spread evenly over those who had a hand in it."""
    for wound in range(harm.wounds if harm.by else 0):
        yield harm.by[(2 * wound + 1) * len(harm.by) // (2 * harm.wounds)]
