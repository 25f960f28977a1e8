"""Points for units and objectives, and who wins."""

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.objectives import Control, control_of, dropped
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Asking, Message, Rule, Step, Steps, Victory, last_side_wins, most_points_wins, say
from arbitre.kit.abilities import modifiers, occasion

POINTS_TO_WIN = 10


def points_for(state: Battle, unit: Unit) -> int:
    """What destroying it gives, before any bounty."""
    return max(0, 1 + modifiers(state, unit, only=("victory",))["victory"])


def losses_scored(state: Battle) -> Rule[Battle]:
    """Units just destroyed are scored, and a side with no combat unit left loses at once."""
    fallen = [unit for unit in state.pieces.values() if unit.removed and unit.fights and not unit.scored]
    for unit in fallen:
        side = state.sides[state.opponent(unit.side)]
        points = points_for(state, unit) + state.bounty_on(unit)
        total = side.points + points
        state = state.change_piece(unit.id, scored=True).change_side(side.id, points=total)
        yield say(rules.VICTORY, "unit-scored", side=side.id, piece=unit.id, points=points, total=total)
        state = yield from dropped(state, unit.id)
    left = [side for side in state.sides if _survivors(state, side, fighting=True)]
    if len(left) < 2:
        return (yield from last_side_wins(state, left, rules.VICTORY))
    return state, ()


def _survivors(state: Battle, side: str, fighting: bool = False) -> list[Unit]:
    units = [unit for unit in state.pieces.values() if unit.side == side and not unit.removed]
    return [unit for unit in units if unit.fights or not fighting]


class Score(Step, frozen=True, tag="score"):
    """All objectives are scored before any ability answers that."""

    def run(self, state: Battle) -> Rule[Battle]:
        count = len(state.setup.scenario.objectives) if state.round >= state.options.scoring_from else 0
        answers: Steps = ()
        for number in range(1, count + 1):
            control = control_of(state, number)
            if control and control.holds:
                state = yield from _scored(state, number, control.unit)
                answers += occasion(state, "scores", control.unit.id, objective=number)
            elif control:
                yield from _explained(number, control)
        if answers:
            return state, (*answers, CheckVictory())
        return (yield from CheckVictory().run(state))


def _scored(state: Battle, number: int, unit: Unit) -> Asking[Battle]:
    points = state.setup.scenario.objectives[number - 1].value
    total = state.sides[unit.side].points + points
    figures = {"side": unit.side, "piece": unit.id, "objective": number, "points": points, "total": total}
    if state.options.control == "quarters":
        yield say(rules.QUARTERS, "quarter-scored", **figures)
    else:
        yield say(rules.VICTORY, "objective-scored", **figures)
    return state.change_side(unit.side, points=total)


def _explained(number: int, control: Control) -> Asking[None]:
    piece = control.unit.id
    if control.rival:
        yield say(rules.VICTORY, "objective-contested", objective=number, piece=piece, other=control.rival)
    else:
        yield say(rules.VICTORY, "objective-not-controlled", objective=number, piece=piece)


class CheckVictory(Step, frozen=True, tag="check-victory"):
    def run(self, state: Battle) -> Rule[Battle]:
        if state.winner_on_points(_points_to_win(state)):
            return (yield from most_points_wins(state, rules.VICTORY))
        if state.round < state.setup.scenario.rounds:
            return state, ()
        return (yield from FinalScore().run(state))


class FinalScore(Step, frozen=True, tag="final-score"):
    def run(self, state: Battle) -> Rule[Battle]:
        def army(side: str) -> int:
            return sum(unit.profile.cost for unit in _survivors(state, side))

        for side in state.sides.values():
            yield say(rules.VICTORY, "tally", side=side.id, points=side.points, army=army(side.id))
        return (yield from most_points_wins(state, rules.VICTORY, army=army))


def _points_to_win(state: Battle) -> int:
    return state.setup.scenario.points_to_win or POINTS_TO_WIN


def _goal(state: Battle) -> Message:
    scenario, options = state.setup.scenario, state.options
    figures = {"enough": _points_to_win(state), "rounds": scenario.rounds, "from": options.scoring_from}
    return Message("goal", {**figures, "control": options.control if scenario.objectives else None})


def _points_taken_back(before: Battle, after: Battle) -> Battle:
    """A unit that is put back on the table was not destroyed after all."""
    for unit in before.pieces.values():
        if unit.scored and unit.removed and not after.pieces[unit.id].removed:
            side = after.sides[after.opponent(unit.side)]
            points = side.points - points_for(before, unit) - before.bounty_on(unit)
            after = after.change_piece(unit.id, scored=False).change_side(side.id, points=max(0, points))
    return after


VICTORY = Victory(goal=_goal, final_scoring=(FinalScore(),), corrected=_points_taken_back)
