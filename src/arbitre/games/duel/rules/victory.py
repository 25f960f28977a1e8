"""The last side standing wins."""

from arbitre.games.duel import rules
from arbitre.games.duel.state import Fight
from arbitre.kit import Rule, Step, game_won, most_destroyed_wins, sides_left


class CheckVictory(Step, frozen=True, tag="check-victory"):
    last_round: bool = False

    def run(self, state: Fight) -> Rule[Fight]:
        left = sides_left(state)
        if len(left) < 2:
            return (yield from game_won(state, left[0] if left else None, rules.DAMAGE))
        if self.last_round:
            return (yield from most_destroyed_wins(state))
        return state, ()
