"""Ending a game, and the way to win that holds where a game has no other."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from arbitre.kernel.events import say
from arbitre.kernel.state import AnyState, Piece, Result, StateT
from arbitre.kernel.steps import Rule


def worth(piece: Piece) -> int:
    return 1 if piece.profile.points is None else piece.profile.points


def points_destroyed(state: AnyState, side: str) -> int:
    return sum(worth(piece) for piece in state.pieces.values() if piece.removed and piece.side != side)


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
