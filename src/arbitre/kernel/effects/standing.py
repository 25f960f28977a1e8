"""What abilities add to a piece's figures, let it reroll and forbid it, for as long as they apply."""

from collections.abc import Collection

from arbitre.kernel.effects.conditions import Situation, conditions_met
from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.table import Within


class Modifiers(dict[str, int]):
    """By figure, and 0 for any other."""

    def __missing__(self, figure: str) -> int:
        return 0

    def rerolls(self, roll: str) -> bool:
        """Whether a roll may be thrown again."""
        return f"reroll {roll}" in self

    def forbids(self, word: str) -> bool:
        """Whether an action or a state is forbidden."""
        return f"no {word}" in self


_NONE = Modifiers()


def modifiers(
    state: AnyState,
    piece: Piece,
    asking: Collection[str] = (),
    situation: Situation = (),
    other: str | None = None,
    only: Collection[str] = (),
) -> Modifiers:
    """The sum of the effects on a piece. The same ability counts once, however many have it.

    A declared table is asked only about the auras that bear on the figures in `asking`, so a decision
    names none. Any other aura is taken to reach. With `only`, other figures may be left out.
    """
    standing = state.setup.standing.get(piece.id, ())
    if only and standing:
        standing = [owned for owned in standing if not owned[1].figures.isdisjoint(only)]
    if not (standing or piece.statuses):
        return _NONE
    effects = {status.name: status.modify for status in piece.statuses if status.modify}
    for owner, ability in standing:
        if conditions_met(state, piece, ability, situation, other) and _reaches(
            state, owner, ability, piece, asking
        ):
            effects[ability.id] = ability.modifiers
    total = Modifiers()
    for amounts in effects.values():
        for figure, amount in amounts:
            total[figure] = total.get(figure, 0) + amount
    return total


def modifier(state: AnyState, piece: Piece, figure: str, situation: Situation = (), ask: bool = True) -> int:
    """One figure of `modifiers`. A decision passes `ask=False`."""
    if not (piece.statuses or piece.id in state.setup.standing):
        return 0
    return modifiers(state, piece, (figure,) if ask else (), situation, only=(figure,))[figure]


def _reaches(state: AnyState, owner: str, ability: Ability, piece: Piece, asking: Collection[str]) -> bool:
    if ability.aura is None:
        return True
    here, there = state.place_of(owner), state.place_of(piece.id)
    if not (state.pieces[owner].present and state.pieces[here].targetable and state.pieces[there].targetable):
        return False
    if here == there:
        return True
    near = Within(here, ability.aura)
    if ability.figures.isdisjoint(asking):
        return state.table.might(near, there)
    return bool(state.table.which(near, (there,)))
