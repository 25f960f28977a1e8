"""What extended abilities add to a piece's figures, let it reroll and forbid it, and for how long."""

from collections.abc import Container, Mapping
from typing import Any

from arbitre.kernel.extended import ExtendedAbility
from arbitre.kernel.state import AnyState, Piece, StateT
from arbitre.kernel.table import Within


class Modifiers(dict[str, int]):
    """By figure, and 0 for any other."""

    def __missing__(self, figure: str) -> int:
        return 0

    def rerolls(self, roll: str) -> bool:
        return f"reroll {roll}" in self

    def forbids(self, word: str) -> bool:
        return f"no {word}" in self


_NONE = Modifiers()


def applies(
    state: AnyState,
    ability: ExtendedAbility,
    piece: Piece | None,
    situation: Container[str],
    other: str | None,
) -> bool:
    """Whether its conditions hold of a piece, in a situation in which `other` is the other party."""
    for word in ability.required:
        if not (word in situation or (piece and state.meets(piece, word))):
            return False
    for word in ability.unless:
        if word in situation or (piece and state.meets(piece, word)):
            return False
    return not ability.other_if or (
        other is not None and all(state.meets(state.pieces[other], word) for word in ability.other_if)
    )


def modifiers(
    state: AnyState,
    piece: Piece,
    asking: Container[str] = (),
    situation: Container[str] = (),
    other: str | None = None,
) -> Modifiers:
    """The sum of the effects on a piece. The same ability counts once, however many have it.

    A declared table is asked only about the auras that bear on the figures in `asking`, so a decision
    names none. Any other aura is taken to reach.
    """
    standing: Any = state.setup.standing.get(piece.id, ())
    if not (standing or piece.statuses):
        return _NONE
    effects = {status.name: status.modify for status in piece.statuses}
    for owner, ability in standing:
        if applies(state, ability, piece, situation, other) and (
            owner == piece.id or _in_aura(state, owner, ability, piece, asking)
        ):
            effects[ability.id] = ability.modifiers
    total = Modifiers()
    for amounts in effects.values():
        for figure, amount in amounts:
            total[figure] += amount
    return total


def _in_aura(state: AnyState, owner: str, ability: Any, piece: Piece, asking: Container[str]) -> bool:
    if not (state.pieces[owner].targetable and piece.targetable):
        return False
    near = Within(owner, ability.aura)
    if any(figure in asking for figure, _ in ability.modifiers):
        return bool(state.table.which(near, (piece.id,)))
    return state.table.might(near, piece.id)


def expired(state: StateT, *durations: str) -> StateT:
    """The state without the effects that last `until` one of these."""
    abilities: Mapping[str, Mapping[str, Any]] = state.setup.abilities
    for piece in state.pieces.values():
        for status in piece.statuses:
            if status.source and abilities[status.source][status.name].until in durations:
                state = state.with_piece(state.pieces[piece.id].cured(status.name))
    return state
