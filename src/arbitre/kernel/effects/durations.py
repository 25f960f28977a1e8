"""How long what an ability leaves on a piece lasts: until it is spent, for a moment, or for some rounds."""

from msgspec.structs import replace

from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import UNTIL_SPENT, Status
from arbitre.kernel.model.state import StateT
from arbitre.kernel.model.steps import Asking


def token_placed(state: StateT, id: str, token: str, rule: str) -> Asking[StateT]:
    """Give a piece a state that lasts until a rule takes it away, and log it."""
    yield say(rule, "token-placed", piece=id, state=token)
    return state.with_piece(state.pieces[id].given(Status(token, UNTIL_SPENT)))


def expired(state: StateT, *durations: str) -> StateT:
    """The state without the effects that last `until` one of these."""
    abilities = state.setup.abilities
    for piece in state.pieces.values():
        for status in piece.statuses:
            if status.source and abilities[status.source][status.name].until in durations:
                state = state.with_piece(state.pieces[piece.id].cured(status.name))
    return state


def round_ended(state: StateT, rule: str) -> Asking[StateT]:
    """Durations fall by 1 and end at 0, effects that last the round end, and uses are restored."""
    pieces = dict(state.pieces)
    for piece in state.pieces.values():
        if not (piece.statuses or piece.used):
            continue
        lasting = [
            status if status.rounds == UNTIL_SPENT else replace(status, rounds=status.rounds - 1)
            for status in piece.statuses
            if status.rounds > 1
        ]
        pieces[piece.id] = replace(piece, statuses=tuple(lasting), used=())
        for status in piece.statuses:
            if status.rounds <= 1 and status.modify:
                yield say(rule, "effect-ends", piece=piece.id, ability=status.name)
            elif status.rounds <= 1:
                yield say(rule, "state-ends", piece=piece.id, state=status.name)
    return replace(state, pieces=pieces)
