"""The measures of a position that foretell who wins."""

from math import copysign, sqrt

from arbitre.games.hell_dorado.bot.survey import Survey
from arbitre.games.hell_dorado.bot.worth import worth, worth_left
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit.abilities import lasting_worth

_USUAL_FORCES = 220
"""Two whole companies. A lead counts for more between smaller ones, though luck does too."""
_USUAL_ROUNDS = 3
_ROUND = 10.0
"""All that is at stake in the last round, in the units of a fighter's worth."""


def terms(state: Skirmish, side: str) -> dict[str, float]:
    survey, strength, forces = Survey(state, side), 0.0, 0.0
    for fighter in state.pieces.values():
        forces += worth(fighter.profile)
        if fighter.present or not (fighter.removed or state.setup.entries[fighter.id].arrives == "summoned"):
            left = worth_left(fighter) + lasting_worth(state, fighter)
            strength += left if fighter.side == side else -left
    fights = sum([own.form.against[foe.form].melee for own in survey.own for foe in own.foes])
    size, rounds = sqrt(_USUAL_FORCES / forces), survey.later + 1
    # The more rounds are left, the less a point says.
    unit = _ROUND / rounds**0.75
    point, ended = unit / survey.at_stake, state.result is not None
    settled = state.setup.scenario.objectives and abs(survey.lead) > (0 if ended else rounds)
    return {
        "strength": size * strength * (rounds / _USUAL_ROUNDS) ** 0.25,
        "score": unit * survey.lead,
        "out_of_reach": copysign(_ROUND, survey.lead) if settled else 0.0,
        "this_round": 0.0 if ended else point * sum([contest.now() for contest in survey.contests]),
        "fights": 0.0 if ended else size * fights,
    }
