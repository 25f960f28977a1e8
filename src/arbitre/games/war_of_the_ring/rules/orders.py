"""Taking a side's orders, in its part of a phase or out of turn."""

from arbitre.games.war_of_the_ring.rules.choices import CHOICES
from arbitre.games.war_of_the_ring.rules.field.shooting import Volley
from arbitre.games.war_of_the_ring.rules.victory import CheckVictory
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Rule, Step, Steps


class NextOrder(Step, frozen=True, tag="part"):
    """A side's next order in this phase."""

    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        choice = CHOICES[state.phase](state, self.side)
        order = (yield from choice) if choice.is_open() else None
        if order is None:
            return state, ()
        actor, step = order
        return state.change_piece(actor, activations=1) if actor else state, (*_then_victory(step), self)


def _then_victory(step: Step) -> Steps:
    return (step, CheckVictory()) if isinstance(step, Volley) else (step,)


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
