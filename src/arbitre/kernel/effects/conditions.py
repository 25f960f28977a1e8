"""The circumstances of an ability, and whether they meet its conditions."""

from collections.abc import Container

from msgspec import Struct

from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import AnyState

Situation = Container[str]
"""The conditions that hold of a piece just now, such as "attacking", besides those of `State.meets`."""


class Context(Struct, frozen=True, omit_defaults=True, gc=False):
    """What has happened: to which `piece`, if not to a whole side, and with which `other` party."""

    piece: str | None = None
    other: str | None = None
    situation: tuple[str, ...] = ()
    tallies: tuple[tuple[str, int], ...] = ()

    def bearer(self, state: AnyState, owner: str) -> Piece | None:
        """The piece that an ability is “on”: its owner or, for a card, the piece concerned, if any."""
        piece: Piece | None = state.pieces.get(owner) or state.pieces.get(self.piece or "")
        return piece


def side_of(state: AnyState, owner: str) -> str:
    """An owner is a piece or, for a card, a side."""
    return state.pieces[owner].side if owner in state.pieces else owner


def conditions_met(
    state: AnyState,
    piece: Piece | None,
    ability: Ability,
    situation: Situation = (),
    other: str | None = None,
) -> bool:
    """Whether an ability's `if`, `unless` and `other_if` are met."""
    for word in ability.required:
        if not (word in situation or (piece and state.meets(piece, word))):
            return False
    for word in ability.unless:
        if word in situation or (piece and state.meets(piece, word)):
            return False
    return not ability.other_if or (
        other is not None and all(state.meets(state.pieces[other], word) for word in ability.other_if)
    )
