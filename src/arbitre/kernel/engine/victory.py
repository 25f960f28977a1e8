"""Ending a game, and the ways to win that several games have."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from arbitre.kernel import rules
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


def game_won(state: StateT, winner: str | None, rule: str) -> Rule[StateT]:
    """`return (yield from game_won(…))` ends the game, as a draw if `winner` is None."""
    yield say(rule, "drawn") if winner is None else say(rule, "won", side=winner)
    return replace(state, result=Result(winner), active=None), ()


def most_destroyed_wins(state: StateT) -> Rule[StateT]:
    """Of the sides left, the one that has destroyed the most points."""
    destroyed = {side: state.points_destroyed(side) for side in sides_left(state)}
    for side, points in destroyed.items():
        yield say(rules.VICTORY, "tally-destroyed", side=side, points=points)
    return (yield from game_won(state, leader(state, lambda side: destroyed.get(side, -1)), rules.VICTORY))
