"""The last side standing wins."""

from arbitre.games.duel import rules
from arbitre.games.duel.state import Fight
from arbitre.kernel.engine.steps import Rule, Step
from arbitre.kernel.engine.victory import last_side_wins, most_destroyed_wins, sides_left


class CheckVictory(Step, frozen=True, tag="check-victory"):
    last_round: bool = False

    def run(self, state: Fight) -> Rule[Fight]:
        left = sides_left(state)
        if len(left) < 2:
            return (yield from last_side_wins(state, left, rules.DAMAGE))
        if self.last_round:
            return (yield from most_destroyed_wins(state))
        return state, ()
