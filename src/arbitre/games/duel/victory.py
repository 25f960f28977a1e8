"""The last side standing wins."""

from arbitre.games.duel import rules
from arbitre.games.duel.state import Fight
from arbitre.kernel import rules as common
from arbitre.kernel.events import say
from arbitre.kernel.steps import Rule, Step
from arbitre.kernel.victory import game_won, leader, points_destroyed, sides_left


class CheckVictory(Step, frozen=True):
    last_round: bool = False

    def run(self, state: Fight) -> Rule[Fight]:
        left = sides_left(state)
        if len(left) < 2:
            return (yield from game_won(state, left[0] if left else None, rules.DAMAGE))
        if not self.last_round:
            return state, ()
        for side in left:
            yield say(common.VICTORY, "tally-destroyed", side=side, points=points_destroyed(state, side))
        winner = leader(state, lambda side: (side in left, points_destroyed(state, side)))
        return (yield from game_won(state, winner, common.VICTORY))
