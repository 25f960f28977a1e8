"""Points, objectives, and who wins."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.table_questions import Holder
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import (
    Message,
    Objective,
    Rule,
    Step,
    Victory,
    last_side_wins,
    most_points_wins,
    say,
    sides_left,
)


def value_of(state: Battle, objective: Objective) -> int:
    return state.options.objective_points if objective.points is None else objective.points


def _losses_scored(state: Battle) -> Battle:
    for army in state.sides.values():
        if (destroyed := state.points_destroyed(army.id)) != army.destroyed:
            points = max(0, army.points + destroyed - army.destroyed)
            state = state.change_side(army.id, destroyed=destroyed, points=points)
    return state


class CheckVictory(Step, frozen=True, tag="check-victory"):
    def run(self, state: Battle) -> Rule[Battle]:
        state = _losses_scored(state)
        if len(left := sides_left(state)) < 2:
            return (yield from last_side_wins(state, left, rules.VICTORY))
        if state.winner_on_points(state.setup.scenario.points_to_win):
            return (yield from most_points_wins(state, rules.OBJECTIVES))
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
        return (yield from most_points_wins(state, rules.OBJECTIVES))


def _goal(state: Battle) -> Message:
    scenario = state.setup.scenario
    reach = state.options.objective_reach if scenario.objectives else None
    return Message("goal", {"rounds": scenario.rounds, "enough": scenario.points_to_win, "reach": reach})


def _corrected(before: Battle, after: Battle) -> Battle:
    """Any other correction leaves the losses of a fight under way to be scored at its end."""
    same = all(before.points_destroyed(side) == after.points_destroyed(side) for side in after.sides)
    return after if same else _losses_scored(after)


VICTORY = Victory(goal=_goal, final_scoring=(CheckVictory(), FinalScore()), corrected=_corrected)
