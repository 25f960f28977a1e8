"""Objectives, and who wins."""

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import (
    Asking,
    Message,
    NearObjective,
    Rule,
    Step,
    Victory,
    last_side_wins,
    leader,
    most_destroyed_wins,
    most_points_wins,
    say,
    sides_left,
)


def objectives_scored(state: Skirmish) -> Asking[Skirmish]:
    fighters = [piece.id for piece in state.pieces.values() if piece.efficient and not piece.profile.lemure]
    for number, objective in enumerate(state.setup.scenario.objectives, start=1):
        near = state.table.which(NearObjective(number, state.options.objective_reach), fighters)
        sides = [state.pieces[id].side for id in near]
        holder = leader(state, sides.count)
        if holder and objective.side in (None, holder):
            points = objective.value
            state = state.change_side(holder, points=state.sides[holder].points + points)
            yield say(
                rules.OBJECTIVES, "objective-scored", side=holder, objective=number, points=points,
                own=sides.count(holder), rival=len(sides) - sides.count(holder),
                total=state.sides[holder].points,
            )  # fmt: skip
    return state


class CheckVictory(Step, frozen=True, tag="check-victory"):
    last_round: bool = False

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        scenario, left = state.setup.scenario, sides_left(state)
        if state.winner_on_points(scenario.points_to_win):
            return (yield from most_points_wins(state, rules.OBJECTIVES))
        if scenario.objectives:
            # A company that is wiped out keeps its points, so the other plays on until it is ahead.
            if self.last_round or left in ([], [state.ahead_on_points()]):
                return (yield from self._on_objectives(state))
        elif len(left) < 2:
            return (yield from last_side_wins(state, left, rules.VICTORY))
        elif self.last_round:
            return (yield from most_destroyed_wins(state))
        return state, ()

    def _on_objectives(self, state: Skirmish) -> Rule[Skirmish]:
        def kills(side: str) -> int:
            return sum(piece.removed and piece.side != side for piece in state.pieces.values())

        for side in state.sides.values():
            yield say(rules.OBJECTIVES, "tally", side=side.id, points=side.points, kills=kills(side.id))
        return (yield from most_points_wins(state, rules.OBJECTIVES, kills=kills))


def _goal(state: Skirmish) -> Message:
    scenario = state.setup.scenario
    figures = {
        "rounds": scenario.rounds,
        "enough": scenario.points_to_win,
        "reach": state.options.objective_reach,
    }
    return Message("goal-objectives" if scenario.objectives else "goal-destruction", figures)


def _score(state: Skirmish, side: str) -> int:
    return state.sides[side].points if state.setup.scenario.objectives else state.points_destroyed(side)


VICTORY = Victory(goal=_goal, score=_score, final_scoring=(CheckVictory(last_round=True),))
