"""Which side goes first, which fighter acts next, and which one strikes."""

from math import sqrt

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.bot.activation import untried
from arbitre.games.hell_dorado.bot.blows import exchange
from arbitre.games.hell_dorado.bot.fights import support
from arbitre.games.hell_dorado.bot.survey import Spot, Stand, Survey
from arbitre.games.hell_dorado.bot.tactics import Tactics
from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.choices import StrikerChoice
from arbitre.games.hell_dorado.rules.turns import TurnChoice
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Activate, Candidate, Pass

_ACTED = 0.5
"""How urgent an attack is on an enemy that has already acted."""
_ABOUT_TO_BE_ENGAGED = 2.0
"""What a shooter adds to its haste when an enemy may charge it first."""
_USUAL_WORTH = 8.0
_STALLING = 1.2
"""What a lemure adds to its haste, since to activate it is nearly to pass."""
_BIDING = 2.0
"""What an officer with nobody to attack gains by waiting for someone to come in reach."""


def haste(survey: Survey, stand: Stand, tactics: Tactics) -> float:
    """The best attack that a fighter could make, which may be gone by its side's next turn."""
    if not stand.fighter.efficient:
        return 0.0
    best, exposed, form = 0.0, False, stand.form
    for enemy in stand.foes or survey.enemies:
        gap = stand.gap(enemy)
        exposed = exposed or (enemy.ready and not enemy.foes and gap <= enemy.form.run)
        if gap <= form.reach:
            joined = len(enemy.foes) if gap <= form.run and not stand.foes else 0
            gain = form.against[enemy.form].best(gap) + tactics.support * joined
            best = max(best, gain if enemy.ready else _ACTED * gain)
    if stand.foes:
        # It would rather pick its foe than be picked, and can wait for help against those that have acted.
        return best + (len(stand.foes) > 1) - (not any(foe.ready for foe in stand.foes))
    return best + _ABOUT_TO_BE_ENGAGED * bool(exposed and form.range)


def _within_reach(survey: Survey, stand: Stand) -> list[Spot]:
    """The objectives among which a fighter can still choose."""
    reach = stand.form.run + stand.form.radius + survey.state.options.objective_reach
    objectives = survey.objectives if stand.scores and stand.can_move else ()
    return [at for at in objectives if abs(at - stand.at) <= reach]


def _may_be_approached(survey: Survey, stand: Stand) -> bool:
    """Whether an enemy may yet come within its charge this round."""
    return any(it.ready and stand.gap(it) <= it.form.run + stand.form.run for it in survey.enemies)


def _urgency(survey: Survey, stand: Stand, tactics: Tactics) -> float:
    """Those who can still choose their objective do better to act last."""
    urgency = haste(survey, stand, tactics)
    if not stand.scores:
        urgency += _STALLING
    elif stand.fighter.profile.officer and not urgency and _may_be_approached(survey, stand):
        urgency = -_BIDING
    else:
        urgency += tactics.rank * (stand.form.worth_left - _USUAL_WORTH)
    return urgency - tactics.reserve * sqrt(len(_within_reach(survey, stand)))


def _can_seize_ground(survey: Survey) -> bool:
    """Whoever is first on an empty objective stands in the way of all that follow."""
    reach, stands = survey.state.options.objective_reach, survey.stands.values()
    goals = [at for stand in survey.own for at in _within_reach(survey, stand)]
    return any(all(abs(at - it.at) > reach + it.form.radius for it in stands) for at in goals)


def activations(choice: TurnChoice, tactics: Tactics) -> list[Candidate]:
    if not (passing := list(choice.legal_among([Pass()]))) and len(choice.waiting) == 1:
        return [untried(Activate(choice.waiting[0]))]
    survey = Survey(choice.state, choice.seat)
    return [
        *(untried(Activate(id), _urgency(survey, survey.stands[id], tactics)) for id in choice.waiting),
        *(untried(order, tactics.patience) for order in passing),
    ]


def openings(state: Skirmish, seat: str, tactics: Tactics) -> list[Candidate]:
    """A side does well to go first to seize ground, or with an attack that outweighs its `patience`."""
    found = []
    for side in state.sides:
        survey = Survey(state, side)
        gain = max([haste(survey, stand, tactics) for stand in survey.own], default=0.0)
        gain += tactics.patience * (1 if _can_seize_ground(survey) else -1)
        found.append(untried(commands.First(side), gain if side == seat else -gain))
    return found


def strikers(choice: StrikerChoice) -> list[Candidate]:
    state, found = choice.state, []
    survey, victim = Survey(state, choice.seat), state.pieces[choice.piece or ""]
    for stand in map(survey.stands.__getitem__, choice.engagers):
        bonus = support(state, stand, len(stand.friends), len(stand.foes))
        blow, riposte = exchange(state, stand.fighter, victim, ACTIONS["wait active"], (bonus, 0))
        found.append(untried(commands.Strike(stand.id), blow.harm - riposte.harm / 2))
    return found
