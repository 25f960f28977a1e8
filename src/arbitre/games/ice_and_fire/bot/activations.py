"""Which unit goes first: one that would lose most by waiting. Those that can only move wait for the enemy."""

from collections.abc import Iterator

from arbitre.games.ice_and_fire.bot.goals import Goals, actions_to
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey
from arbitre.games.ice_and_fire.bot.zones import Zones, waiting_adviser
from arbitre.games.ice_and_fire.rules.activation import UnitChoice
from arbitre.games.ice_and_fire.rules.board import ZoneChoice
from arbitre.kit import Activate, Candidate

_NO_HURRY = 0.5
"""How urgent a blow or a claim is, if no enemy is left to forestall it in this round."""
_RACE = 0.7
"""The share of an objective's promise that is lost by letting a rival go first."""


def activations(choice: UnitChoice, survey: Survey) -> Iterator[Candidate]:
    state, side, goals = survey.state, choice.seat, Goals(survey, choice.seat)
    if advisers := [id for id in choice.waiting if id not in survey.stances]:
        claims = Zones(survey, side, goals).usual_claims(ZoneChoice(state, side, advisers[0]))
        urgency = survey.tactics.advisers * max([worth for _, worth in claims], default=0.0)
        urgency *= 1.0 if waiting_adviser(state, state.opponent(side)) else _NO_HURRY
        yield from (Candidate(Activate(id), urgency, tried=False) for id in advisers)
    for id in choice.waiting:
        if own := survey.stances.get(id):
            yield Candidate(Activate(id), _urgency(survey, goals, own), tried=False)


def _urgency(survey: Survey, goals: Goals, own: Stance) -> float:
    if own.engagers or not survey.measured:
        ready = any(not survey.stances[id].unit.activated for id in own.engagers)
        return survey.best_attack(own) * (1.0 if ready else _NO_HURRY)
    urgency, watchers, body = 0.0, 0, own.body
    for foe in survey.foes_of(own):
        ready = not foe.unit.activated
        blow = survey.best_strike(own, foe)
        urgency = max(urgency, blow * (1.0 if ready else _NO_HURRY))
        watchers += (
            ready and not foe.engagers and body.gap(foe.body) < foe.traits.reach + 2 * own.traits.speed
        )
    for goal in () if own.holds else goals.of(own):
        if goal.rival == 0 and actions_to(goal, own, body, own.traits.opening) == 1:
            urgency = max(urgency, _RACE * goals.promise(goal, own, body, own.traits.opening, spare=1))
    return urgency or -survey.tactics.patience * watchers
