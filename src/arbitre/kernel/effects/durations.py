"""How long what an ability leaves on a piece lasts: until it is spent, for a moment, or for some rounds."""

from collections.abc import Collection

from msgspec.structs import replace

from arbitre.kernel.grammar.abilities import GAME
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import UNTIL_SPENT, Status
from arbitre.kernel.model.state import StateT
from arbitre.kernel.model.steps import Asking


def token_placed(state: StateT, id: str, token: str, rule: str) -> Asking[StateT]:
    """Give a piece a state that lasts until it is spent, and log it."""
    yield say(rule, "token-placed", piece=id, state=token)
    return state.with_piece(state.pieces[id].given(Status(token, UNTIL_SPENT)))


def expired(state: StateT, *durations: str, piece: str | None = None) -> StateT:
    """The state without the effects that last `until` one of these, and with the uses `per` one restored.

    With a `piece`, the effects on others stay.
    """
    for it in (state.pieces[piece],) if piece else state.pieces.values():
        if it.statuses and (kept := _outlasting(it.statuses, durations)) is not it.statuses:
            state = state.change_piece(it.id, statuses=kept)
    return state if state.setup.clauses.periods.isdisjoint(durations) else _uses_restored(state, durations)


def _outlasting(statuses: tuple[Status, ...], durations: Collection[str]) -> tuple[Status, ...]:
    for status in statuses:
        if status.until in durations:
            return tuple([it for it in statuses if it.until not in durations])
    return statuses


def _uses_restored(state: StateT, durations: Collection[str]) -> StateT:
    for owner in (*state.pieces.values(), *state.sides.values()):
        if owner.used:
            kept = tuple([mark for mark in owner.used if mark.partition(" @")[2] not in durations])
            state = state if kept == owner.used else state.change_owner(owner.id, used=kept)
    return state


def round_ended(state: StateT, rule: str) -> Asking[StateT]:
    """Durations fall by 1 and end at 0, effects that last the round end, and uses are restored."""
    pieces = dict(state.pieces)
    for piece in state.pieces.values():
        if not piece.statuses:
            continue
        lasting = [
            status if status.rounds == UNTIL_SPENT else replace(status, rounds=status.rounds - 1)
            for status in piece.statuses
            if status.rounds > 1
        ]
        pieces[piece.id] = replace(piece, statuses=tuple(lasting))
        for status in piece.statuses:
            if status.rounds <= 1 and status.modify:
                yield say(rule, "effect-ends", piece=piece.id, ability=status.name)
            elif status.rounds <= 1:
                yield say(rule, "state-ends", piece=piece.id, state=status.name)
    return _uses_restored(replace(state, pieces=pieces), {"", *state.setup.clauses.durations} - {GAME})
