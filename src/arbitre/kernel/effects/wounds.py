"""Wounds and healing, whether a rule or an ability deals them."""

from arbitre.kernel.effects.standing import effects_on
from arbitre.kernel.grammar.abilities import HEALING
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import StateT
from arbitre.kernel.model.steps import Asking


def _has_life_left(piece: Piece) -> bool:
    return piece.present and piece.wounds < piece.life


def wounded(state: StateT, id: str, wounds: int, rule: str, by: str | None = None) -> Asking[StateT]:
    """Give a piece wounds, and remove it if they reach its life. `by` is the piece that dealt them."""
    if wounds <= 0 or not _has_life_left(state.pieces[id]):
        return state
    before = state.pieces[id].wounds
    state = state.harmed(id, wounds, by)
    piece = state.pieces[id]
    event = say(rule, "wounded", piece=id, wounds=wounds, left=piece.life - piece.wounds, life=piece.life)
    yield event.harming(id, piece.wounds - before, by)
    if piece.removed:
        yield say(rule, "removed", piece=id)
    return state


def healed(state: StateT, id: str, wounds: int, rule: str) -> Asking[StateT]:
    """Take wounds off a piece, and log it."""
    piece = state.pieces[id]
    wounds = min(wounds, piece.wounds)
    if wounds <= 0 or not _has_life_left(piece):
        return state
    if effects_on(state, piece, f"no {HEALING}").forbids(HEALING):
        return state
    yield say(
        rule, "healed", piece=id, wounds=wounds, left=piece.life - piece.wounds + wounds, life=piece.life
    )
    return state.with_wounds(id, piece.wounds - wounds)
