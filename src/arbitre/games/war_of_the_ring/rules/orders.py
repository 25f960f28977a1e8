"""Taking a side's orders, in its part of a phase or out of turn."""

from arbitre.games.war_of_the_ring.rules.choices import CHOICES
from arbitre.games.war_of_the_ring.rules.field.aiming import TakeAim
from arbitre.games.war_of_the_ring.rules.field.double import AtTheDouble
from arbitre.games.war_of_the_ring.rules.field.movement import March
from arbitre.games.war_of_the_ring.rules.field.shooting import Shooting
from arbitre.games.war_of_the_ring.rules.victory import CheckVictory
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Outcome, Rule, Step, Steps


class NextOrder(Step, frozen=True, tag="part"):
    """A side's next order in this phase."""

    side: str
    mover: str | None = None
    """The formation that has just moved, and so might go on at the double."""

    def run(self, state: Battle) -> Rule[Battle]:
        choice = CHOICES[state.phase](state, self.side, mover=self.mover)
        order = (yield from choice) if choice.is_open() else None
        if order is None:
            return state, ()
        actor, step = order
        state = state.change_piece(actor, activations=1) if actor else state
        if isinstance(step, AtTheDouble):
            return state, (step, SecondMove(step.piece))
        mover = actor if isinstance(step, March) and state.published else None
        return state, (*_then_victory(step), NextOrder(self.side, mover))


class SecondMove(Step, frozen=True, tag="second-move"):
    """After an attempt at the double. Its side's part then goes on."""

    piece: str

    def run(self, state: Battle) -> Outcome[Battle]:
        formation = state.pieces[self.piece]
        if formation.activations or not state.standing(self.piece):
            return state, (NextOrder(formation.side),)
        move = OutOfTurn(self.piece, "move", free=True)
        return state.change_piece(self.piece, activations=1), (move, NextOrder(formation.side, self.piece))


def _then_victory(step: Step) -> Steps:
    return (step, CheckVictory()) if isinstance(step, Shooting | TakeAim) else (step,)


class OutOfTurn(Step, frozen=True, tag="out-of-turn"):
    """One formation's move, volley or charge. Unless it is free, it is its action for the phase."""

    piece: str
    action: str
    free: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        choice = CHOICES[self.action](state, state.pieces[self.piece].side, only=self.piece)
        order = (yield from choice) if choice.is_open() else None
        if order is None:
            return state, ()
        return state if self.free else state.change_piece(self.piece, activations=1), _then_victory(order[1])
