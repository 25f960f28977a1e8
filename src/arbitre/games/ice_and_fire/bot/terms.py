"""The measures of a position that foretell its winner: a side's, less its enemy's, in victory points."""

from collections import Counter
from math import sqrt

from arbitre.games.ice_and_fire.bot.evaluation import CARD, LAST_WOUND, wound_worth
from arbitre.games.ice_and_fire.bot.goals import Goals
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey
from arbitre.games.ice_and_fire.bot.tactics import Tactics
from arbitre.games.ice_and_fire.rules.objectives import control_of
from arbitre.games.ice_and_fire.rules.victory import POINTS_TO_WIN
from arbitre.games.ice_and_fire.state import Battle

_PLAIN = Tactics()
_USUAL_ROUNDS = 4
"""With so many left to play, a point counts for one. It counts for more as the end nears."""
_TIE_BREAK = 0.4
_KEPT = 0.6
"""The chance that an objective stays in the same hands for one more round."""
_SURVIVES = 0.75
"""Each wound that a unit has left makes its fall so much less likely."""


def terms(state: Battle, side: str) -> dict[str, float]:
    survey, enemy, held = Survey(state, _PLAIN), state.opponent(side), _held(state)
    rounds = _rounds_left(survey, held) - bool(state.phase == "upkeep" or state.result)
    own, theirs = (_measures(survey, id, held[id], rounds) for id in (side, enemy))
    ahead = _army(state, side) - _army(state, enemy)
    own["points"] += _TIE_BREAK * ((ahead > 0) - (ahead < 0)) / max(rounds, 1) ** 2
    certainty = sqrt(_USUAL_ROUNDS / max(rounds, 0.5))
    return {name: certainty * (own[name] - theirs[name]) for name in own}


def _army(state: Battle, side: str) -> int:
    return sum([it.profile.cost for it in state.pieces.values() if it.side == side and not it.removed])


def _held(state: Battle) -> Counter[str]:
    """By side, the points that objectives would give if the round ended now."""
    held = Counter[str]()
    for number, objective in enumerate(state.setup.scenario.objectives, start=1):
        if (control := control_of(state, number, ask=False)) and control.holds:
            held[control.unit.side] += objective.value
    return held


def _rounds_left(survey: Survey, held: Counter[str]) -> float:
    """With this one. They are fewer if a side will soon have enough points."""
    state = survey.state
    enough = state.setup.scenario.points_to_win or POINTS_TO_WIN
    races = [max((enough - side.points) / (held[side.id] + 0.5), 1.0) for side in state.sides.values()]
    return min(survey.later_rounds + 1, *races)


def _measures(survey: Survey, side: str, held: int, rounds: float) -> dict[str, float]:
    state, goes_on = survey.state, min(rounds, 1)
    unscored = min(max(state.options.scoring_from - max(state.round, 1), 0), rounds)
    troops = [it for it in state.pieces.values() if it.side == side and it.fights and not it.removed]
    strength = sum([LAST_WOUND + (it.life - it.wounds) * wound_worth(state.setup, it.id) for it in troops])
    foes = survey.sides[state.opponent(side)]
    return {
        "points": state.sides[side].points,
        "held": held * (_KEPT**unscored - _KEPT**rounds) / (1 - _KEPT),
        "ground": _within_reach(survey, side) * goes_on,
        "troops": (strength + CARD * len(state.sides[side].hand)) * rounds / _USUAL_ROUNDS,
        "kills": sum([(1 + state.bounty_on(it.unit)) * _nearness_to_its_end(it) for it in foes]) * goes_on,
        "blows": sum([_next_blow(survey, own) for own in survey.sides[side]]) * goes_on,
    }


def _nearness_to_its_end(own: Stance) -> float:
    """From 0 for a unit that is unhurt, to 1."""
    return _SURVIVES**own.left - _SURVIVES**own.unit.life


def _within_reach(survey: Survey, side: str) -> float:
    """What objectives promise to the units that are bound for them."""
    goals, total = Goals(survey, side), 0.0
    for own in survey.sides[side]:
        for goal in goals.of(own)[:1]:
            if goal.away(own.body):
                total += goals.promise(goal, own, own.body, own.traits.opening, not own.unit.activated)
    return total


def _next_blow(survey: Survey, own: Stance) -> float:
    if own.engagers or not survey.measured:
        blow = survey.best_attack(own)
    else:
        foes = survey.foes_of(own)
        blow = max([survey.best_strike(own, it) for it in foes], default=0.0)
    return blow * (1.0 if not own.unit.activated else 0.5 * bool(survey.later_rounds))
