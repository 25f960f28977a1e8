"""The pieces that an ability may act on, and those that it does."""

from collections.abc import Iterator

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import Command, Pass, PieceId
from arbitre.kernel.effects.conditions import Context, side_of
from arbitre.kernel.engine.requests import Choice
from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.ruleset import may_affect
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Asking
from arbitre.kernel.model.table import Which


class Pick(Command, frozen=True):
    """`pick PIECE`: names a trigger's target."""

    verb = "pick"
    rule = rules.ABILITY
    piece: PieceId


def names_a_target(ability: Ability) -> bool:
    """Whether a player says which piece it acts on."""
    return ability.aura is None and ability.aims_at_others


class Aim:
    """One ability's search for targets."""

    def __init__(self, state: AnyState, owner: str, ability: Ability, context: Context) -> None:
        self.state = state
        self.ability = ability
        self.other = context.other
        self.side = side_of(state, owner)
        self.bearer = context.bearer(state, owner)

    def suits(self, piece: Piece) -> bool:
        """Whether it is of the right kind, wherever it stands."""
        state, ability = self.state, self.ability
        return (
            may_affect(ability, itself=piece is self.bearer, same_side=piece.side == self.side)
            and not (ability.around and piece.id == self.other)
            and (not ability.target_if or all(state.meets(piece, word) for word in ability.target_if))
            and (not ability.target_has or ability.target_has in state.setup.abilities[piece.id])
        )

    def possible(self) -> Iterator[str]:
        """The pieces that it may act on, taking the players at their word. It never asks."""
        if not self.ability.aims_at_others:
            yield from self.settled()
            return
        source, questions = self._reach()
        if questions is None:
            return
        might = self.state.table.might
        for id in self._suitable():
            if not questions or id == source or all(might(question, id) for question in questions):
                yield id

    def settled(self, named: str | None = None) -> tuple[str, ...]:
        """With no choice to make: all in its aura, else the piece named, the other party, or its bearer."""
        if self.ability.aura is not None:
            return self._reached()
        id = named or (None if self.ability.target == "self" else self.other)
        piece = self.state.pieces[id] if id else self.bearer
        return (piece.id,) if piece and not piece.removed else ()

    def chosen(self, named: str | None) -> Asking[tuple[str, ...]]:
        """As `settled`, but the player picks the targets of a trigger, beyond the one that was named."""
        if not (self.ability.when and names_a_target(self.ability)):
            return self.settled(named)
        chosen: tuple[str, ...] = (named,) if named else ()
        while len(chosen) < (self.ability.targets or 1):
            among: list[Command] = [Pick(id) for id in self._reached() if id not in chosen]
            if not among:
                break
            among += [Pass()] if chosen else []
            pick = yield from Choice(self.state, self.side, among, kind="pick", rule=rules.ABILITY)
            if not isinstance(pick, Pick):
                break
            chosen += (pick.piece,)
        return chosen

    def _suitable(self) -> Iterator[str]:
        side, friendly = self.side, self.ability.target != "enemy"
        for piece in self.state.pieces.values():
            if (piece.side == side) == friendly and piece.targetable and self.suits(piece):
                yield piece.id

    def _reached(self) -> tuple[str, ...]:
        """As `possible`, but it may ask the table."""
        source, questions = self._reach()
        if questions is None:
            return ()
        suitable = tuple(self._suitable())
        if not questions:
            return suitable
        near = tuple([id for id in suitable if id != source])
        for question in questions:
            near = self.state.table.which(question, near)
        return (source, *near) if source in suitable else near

    def _reach(self) -> tuple[str, tuple[Which, ...] | None]:
        """Where it is measured from, and what the table must say of a target: None, if from nowhere."""
        state, ability = self.state, self.ability
        origin = state.pieces.get(self.other or "") if ability.around else self.bearer
        source = state.place_of(origin.id) if origin else ""
        questions = state.reach(source, ability)
        if questions and not (origin and origin.present and state.pieces[source].targetable):
            return source, None
        return source, questions
