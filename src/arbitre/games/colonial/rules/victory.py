"""Who wins."""

from math import ceil

from arbitre.games.colonial import rules
from arbitre.games.colonial.state import Battle
from arbitre.kit import Message, Rule, Step, Victory, game_won, say
from arbitre.kit.hexes import OnObjective


def colonial_points(state: Battle) -> int:
    return sum(piece.worth for piece in state.pieces.values() if piece.side == state.colonial)


def _colonial_force_broken(state: Battle) -> bool:
    lost = state.points_destroyed(state.native)
    if lost > 0 and 100 * lost >= state.options.victory_percent * colonial_points(state):
        return True
    if state.units_of(state.colonial):
        return False
    units = [piece for piece in state.pieces.values() if piece.side == state.colonial and not piece.is_leader]
    return bool(units) and all(unit.removed for unit in units)


def _objectives_taken(state: Battle) -> bool:
    numbers = range(1, len(state.setup.scenario.objectives) + 1)
    units = [unit.id for unit in state.units_of(state.native)] if numbers else []
    return bool(numbers) and all(state.table.which(OnObjective(number), units) for number in numbers)


class CheckVictory(Step, frozen=True, tag="check-victory"):
    end_of_round: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        if _colonial_force_broken(state):
            lost, points = state.points_destroyed(state.native), colonial_points(state)
            yield say(rules.VICTORY, "force-broken", side=state.colonial, lost=lost, points=points)
            return (yield from game_won(state, state.native, rules.VICTORY, "breaking", (lost, points)))
        if self.end_of_round and _objectives_taken(state):
            yield say(rules.VICTORY, "objectives-taken", side=state.native)
            return (yield from game_won(state, state.native, rules.VICTORY, "objectives"))
        if self.end_of_round and state.time >= state.setup.scenario.rounds:
            return (yield from TimeIsUp().run(state))
        return state, ()


class TimeIsUp(Step, frozen=True, tag="time-is-up"):
    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.VICTORY, "time-is-up")
        return (yield from game_won(state, state.colonial, rules.VICTORY, "holding-out"))


def _goal(state: Battle) -> Message:
    scenario = state.setup.scenario
    enough = max(1, ceil(state.options.victory_percent * colonial_points(state) / 100))
    figures = {"enough": enough, "limit": scenario.rounds, "objectives": len(scenario.objectives)}
    return Message("goal", {"side": state.native, **figures})


VICTORY = Victory(
    goal=_goal, score=Battle.points_destroyed, final_scoring=(CheckVictory(end_of_round=True), TimeIsUp())
)
