"""The last side standing wins."""

from arbitre.games.duel import rules
from arbitre.games.duel.state import Fight
from arbitre.kit import Message, Rule, Step, Victory, last_side_wins, most_destroyed_wins, sides_left


class CheckVictory(Step, frozen=True, tag="check-victory"):
    last_round: bool = False

    def run(self, state: Fight) -> Rule[Fight]:
        left = sides_left(state)
        if len(left) < 2:
            return (yield from last_side_wins(state, left, rules.DAMAGE))
        if self.last_round:
            return (yield from most_destroyed_wins(state))
        return state, ()


def _goal(state: Fight) -> Message:
    return Message("goal-destruction", {"rounds": state.setup.scenario.rounds})


VICTORY = Victory(goal=_goal, score=Fight.points_destroyed, final_scoring=(CheckVictory(last_round=True),))
