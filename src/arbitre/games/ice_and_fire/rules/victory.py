"""Points for units and objectives, and who wins."""

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import (
    Asking,
    Objective,
    Rule,
    Step,
    Touching,
    Which,
    game_won,
    leader,
    say,
)
from arbitre.kit.abilities import effects_on, modifiers
from arbitre.kit.trays import MeasuredTrays

POINTS_TO_WIN = 10


class Covers(Which, frozen=True):
    """Objectives are numbered from 1, in the scenario's order."""

    asks = "ask-covers"
    objective: int
    radius: float

    def holds(self, table: MeasuredTrays, candidate: str) -> bool:
        return table.covers(candidate, table.objectives[self.objective - 1], self.radius)


def losses_scored(state: Battle) -> Rule[Battle]:
    """Units just destroyed are scored, and a side with no combat unit left loses at once."""
    fallen = [unit for unit in state.pieces.values() if unit.removed and unit.fights and not unit.scored]
    for unit in fallen:
        side = state.sides[state.opponent(unit.side)]
        points = max(0, 1 + modifiers(state, unit)["victory"])
        state = state.change_piece(unit.id, scored=True).change_side(side.id, points=side.points + points)
        total = side.points + points
        yield say(rules.VICTORY, "unit-scored", side=side.id, piece=unit.id, points=points, total=total)
    left = [side for side in state.sides if _survivors(state, side, fighting=True)]
    if len(left) < 2:
        return (yield from game_won(state, left[0] if left else None, rules.VICTORY))
    return state, ()


def may_control(state: Battle, unit: Unit, ask: bool = True) -> bool:
    return not effects_on(state, unit, "no objectives", ask=ask).forbids("objectives")


def _survivors(state: Battle, side: str, fighting: bool = False) -> list[Unit]:
    units = [unit for unit in state.pieces.values() if unit.side == side and not unit.removed]
    return [unit for unit in units if unit.fights or not fighting]


class Score(Step, frozen=True, tag="score"):
    def run(self, state: Battle) -> Rule[Battle]:
        scenario = state.setup.scenario
        if state.round >= state.options.scoring_from:
            for number, objective in enumerate(scenario.objectives, start=1):
                state = yield from _objective_scored(state, number, objective)
        if winner := state.winner_on_points(scenario.points_to_win or POINTS_TO_WIN):
            return (yield from game_won(state, winner, rules.VICTORY))
        if state.round < scenario.rounds:
            return state, ()
        tallies = {
            side.id: (side.points, sum(unit.profile.cost for unit in _survivors(state, side.id)))
            for side in state.sides.values()
        }
        for side, (points, army) in tallies.items():
            yield say(rules.VICTORY, "tally", side=side, points=points, army=army)
        return (yield from game_won(state, leader(state, tallies.get), rules.VICTORY))


def _objective_scored(state: Battle, number: int, objective: Objective) -> Asking[Battle]:
    among = [id for side in state.sides if objective.side in (None, side) for id in state.troops(side)]
    for id in state.table.which(Covers(number, state.options.objective_radius), among)[:1]:
        if not may_control(state, unit := state.pieces[id]):
            yield say(rules.VICTORY, "objective-not-controlled", objective=number, piece=id)
            break
        stronger = [foe for foe in state.foes(unit) if state.pieces[foe].ranks > unit.ranks]
        if rivals := state.table.which(Touching(id), stronger):
            yield say(rules.VICTORY, "objective-contested", objective=number, piece=id, other=rivals[0])
            break
        total = state.sides[unit.side].points + objective.value
        yield say(
            rules.VICTORY, "objective-scored", side=unit.side, piece=id, objective=number,
            points=objective.value, total=total,
        )  # fmt: skip
        state = state.change_side(unit.side, points=total)
    return state
