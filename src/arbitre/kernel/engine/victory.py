"""Ending a game, and the ways to win that several games have."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.events import say
from arbitre.kernel.model.state import AnyState, Result, StateT
from arbitre.kernel.model.steps import Rule


def sides_left(state: AnyState) -> list[str]:
    """Those with a piece in play, or sure to arrive."""
    entries = state.setup.entries
    left = {
        piece.side
        for piece in state.pieces.values()
        if piece.present or not (piece.removed or entries[piece.id].arrives == "summoned")
    }
    return [side for side in state.sides if side in left]


def leader(state: AnyState, score: Callable[[str], Any]) -> str | None:
    """The one side with the highest score, if there is just one."""
    scores = {side: score(side) for side in state.sides}
    best = [side for side in scores if scores[side] == max(scores.values())]
    return best[0] if len(best) == 1 else None


def game_won(
    state: StateT, winner: str | None, rule: str, cause: str = "", scores: tuple[int, ...] = ()
) -> Rule[StateT]:
    """`return (yield from game_won(…))` ends the game, as a draw if `winner` is None.

    The message `won-by-CAUSE` or `drawn-by-CAUSE` gives the reason, from `$side`, `$score` and `$rival`.
    """
    yield say(rule, "drawn") if winner is None else say(rule, "won", side=winner)
    return replace(state, result=Result(winner, cause, scores), active=None), ()


def last_side_wins(state: StateT, left: Sequence[str], rule: str) -> Rule[StateT]:
    """The one side `left`. With none, it is a draw."""
    return game_won(state, left[0] if left else None, rule, "survival")


def most_points_wins(state: StateT, rule: str, **tie_breaks: Callable[[str], int]) -> Rule[StateT]:
    """Each tie-break scores a side, and is named for the cause that it gives to `game_won`."""
    return _best_wins(state, rule, points=lambda side: state.sides[side].points, **tie_breaks)


def most_destroyed_wins(state: StateT) -> Rule[StateT]:
    """Of the sides left, the one that has destroyed the most points."""
    destroyed = {side: state.points_destroyed(side) for side in sides_left(state)}
    for side, points in destroyed.items():
        yield say(rules.VICTORY, "tally-destroyed", side=side, points=points)
    return (yield from _best_wins(state, rules.VICTORY, destruction=lambda side: destroyed.get(side, -1)))


def _best_wins(state: StateT, rule: str, **measures: Callable[[str], int]) -> Rule[StateT]:
    scores = {side: [measure(side) for measure in measures.values()] for side in state.sides}
    first, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    for cause, best, next_best in zip(measures, scores[first], scores[second], strict=True):
        if best != next_best:
            return game_won(state, first, rule, cause, (best, next_best))
    return game_won(state, None, rule, "tie")


def reason(result: Result) -> Message:
    outcome = "drawn" if result.winner is None else "won"
    figures = dict(zip(("score", "rival"), result.scores, strict=False))
    return Message(
        f"{outcome}-by-{result.cause}" if result.cause else outcome, {"side": result.winner, **figures}
    )
