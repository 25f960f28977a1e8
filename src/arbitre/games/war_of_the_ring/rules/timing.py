"""The moments that belong to no piece, and the end of what lasts less than a round."""

from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Outcome, Step, Steps
from arbitre.kit.abilities import expired, side_occasion


def for_both_sides(state: Battle, trigger: str) -> Steps:
    """The side with the initiative answers first."""
    if trigger not in state.setup.clauses.triggers:
        return ()
    return tuple([step for side in state.in_turn for step in side_occasion(state, trigger, side)])


def ending(state: Battle, duration: str) -> Steps:
    """What follows an action or a phase, if any ability lasts for one."""
    return (Expiry(duration),) if duration in state.setup.clauses.durations else ()


class Expiry(Step, frozen=True, tag="expiry"):
    duration: str

    def run(self, state: Battle) -> Outcome[Battle]:
        return expired(state, self.duration), ()
