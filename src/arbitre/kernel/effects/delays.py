"""A `later` clause waits for its trigger as a lasting effect on the piece that it watches."""

from arbitre.kernel.grammar.abilities import GAME, Clause
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import UNTIL_SPENT, Piece, Status
from arbitre.kernel.model.state import AnyState, StateT


def awaited(held: Held, delayed: Clause) -> Status:
    """It lasts as the effects of `held`, the clause that it follows from, do."""
    clause, number = held.clause, held.ability.number_of(delayed)
    rounds = UNTIL_SPENT if clause.until == GAME else clause.rounds or 0
    awaits = ((f"awaits {held.owner}", number),)
    return Status(held.ability.id, rounds, awaits, held.owner, clause.until or "", number)


def _is_for(held: Held, status: Status) -> bool:
    """The lasting effect that the clause gives in its turn has the same origin, and is no wait."""
    origin = (status.name, status.source, status.clause) == (held.ability.id, held.owner, held.number)
    return origin and (f"awaits {held.owner}", held.number) in status.modify


def watched(state: AnyState, held: Held, piece: str | None) -> list[Piece]:
    """The pieces that await a clause: the one that its trigger concerns, or any if that concerns none."""
    pieces = [state.pieces[piece]] if piece else state.pieces.values()
    return [it for it in pieces if it.statuses and any(_is_for(held, status) for status in it.statuses)]


def no_longer_awaited(state: StateT, held: Held, piece: str) -> StateT:
    kept = [status for status in state.pieces[piece].statuses if not _is_for(held, status)]
    return state.change_piece(piece, statuses=tuple(kept))
