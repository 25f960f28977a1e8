"""Ending a game before its rules do: a side concedes, or the players agree to stop and score."""

from typing import Annotated

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import SIDE, Command
from arbitre.kernel.engine.overrides import Override
from arbitre.kernel.engine.run import Run
from arbitre.kernel.engine.victory import game_won, most_points_wins, sides_left
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.events import say
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Outcome, Rule, Step


class Concede(Command, frozen=True):
    verb = "concede"
    side: Annotated[str | None, SIDE] = None


class StopAndScore(Override, frozen=True):
    verb = "override stop"

    def apply(self, state: StateT) -> Outcome[StateT]:
        return state, (*state.setup.ruleset.victory.final_scoring, _MostPointsWin())


class _MostPointsWin(Step, frozen=True, tag="arbitre.most-points-win"):
    def run(self, state: AnyState) -> Rule[AnyState]:
        return most_points_wins(state, rules.ENDING)


class _WinByConcession(Step, frozen=True, tag="arbitre.win-by-concession"):
    side: str

    def run(self, state: AnyState) -> Rule[AnyState]:
        return game_won(state, self.side, rules.ENDING, "concession")


def concede(run: Run, state: AnyState, side: str) -> None:
    """Where two other sides or more are still fighting, they go on without it."""
    left = sides_left(state)
    if len(state.sides) > 2 and side not in left:
        raise Refused(rules.ENDING, "out-already", side=side)
    run.note(say(rules.ENDING, "concedes", side=side))
    others = [other for other in left if other != side] or [state.opponent(side)]
    if len(others) == 1:
        run.abandon(state, (_WinByConcession(others[0]),))
        return
    rest = run.state
    for piece in run.state.pieces.values():
        if piece.side == side and not piece.removed:
            rest = rest.without(piece.id)
    run.restart(rest, rest.setup.ruleset.effects.after_wounds(rest))
