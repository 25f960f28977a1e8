"""Points, objectives, and who wins."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.table_questions import Holder
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Objective, Rule, Step, game_won, say, sides_left


def value_of(state: Battle, objective: Objective) -> int:
    return state.options.objective_points if objective.points is None else objective.points


class CheckVictory(Step, frozen=True, tag="check-victory"):
    """It also brings up to date each side's points for enemies destroyed."""

    def run(self, state: Battle) -> Rule[Battle]:
        for army in state.sides.values():
            if (destroyed := state.points_destroyed(army.id)) != army.destroyed:
                state = state.change_side(
                    army.id, destroyed=destroyed, points=army.points + destroyed - army.destroyed
                )
        if len(left := sides_left(state)) < 2:
            return (yield from game_won(state, left[0] if left else None, rules.VICTORY))
        if winner := state.winner_on_points(state.setup.scenario.points_to_win):
            return (yield from game_won(state, winner, rules.OBJECTIVES))
        return state, ()


class FinalScore(Step, frozen=True, tag="reckoning"):
    """After the last round."""

    def run(self, state: Battle) -> Rule[Battle]:
        formations = tuple(
            (side, piece.id, piece.ranks) for side in state.sides for piece in state.formations(side)
        )
        for number, objective in enumerate(state.setup.scenario.objectives, start=1):
            holder = state.table.ask(
                Holder(number, state.options.objective_reach, tuple(state.sides), formations)
            )
            if holder in state.sides and objective.side in (None, holder):
                points = value_of(state, objective)
                state = state.change_side(holder, points=state.sides[holder].points + points)
                yield say(rules.OBJECTIVES, "objective-held", side=holder, objective=number, points=points)
        for army in state.sides.values():
            yield say(rules.OBJECTIVES, "tally", side=army.id, points=army.points, destroyed=army.destroyed)
        return (yield from game_won(state, state.ahead_on_points(), rules.OBJECTIVES))
