"""The commands that deserve a bot's thought, for each kind of decision."""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from typing import Any

from msgspec.structs import replace

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.bot.activation import Activation, Idea, best_of, untried
from arbitre.games.hell_dorado.bot.blows import exchange, rolled
from arbitre.games.hell_dorado.bot.evaluation import terms
from arbitre.games.hell_dorado.bot.fights import support
from arbitre.games.hell_dorado.bot.survey import Stand, Survey
from arbitre.games.hell_dorado.bot.tactics import Tactics
from arbitre.games.hell_dorado.bot.worth import VALUATION, worth
from arbitre.games.hell_dorado.rules import powers
from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.choices import ActionChoice, MoveChoice, StrikerChoice
from arbitre.games.hell_dorado.rules.combat import VaeVictisWindow
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.games.hell_dorado.rules.turns import HandOverWindow, TurnChoice
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Activate, Advice, Candidate, End, Pass, Request
from arbitre.kit.abilities import Power, Use, power_worth
from arbitre.kit.bots import DeploymentWeights, Role, fitted, planned_deployment

_ALTERNATIVES = 6
_ACTED = 0.5
"""How urgent an attack is on an enemy that has already acted."""
_WORTH_A_WALK = 0.4
_DEPLOYMENT = DeploymentWeights(objectives=2, together=0.3, lanes=2)
_KILL = 2.0
"""What a kill adds to the harm done, roughly, by its effect on the score."""


def _candidates(tactics: Tactics, least: int, request: Request[Any]) -> list[Candidate]:
    """At `least` so many, where a fighter has that many different things to do."""
    match request:
        case TurnChoice():
            return _turn(request, tactics)
        case ActionChoice():
            uses = _uses(request, tactics)
            return (
                uses
                if uses and least == 1
                else uses + best_of(Activation(request.planner, tactics).ideas(request), least)
            )
        case MoveChoice():
            moves = Activation(request.planner, tactics).moves(
                request.action, lambda move: commands.Go(move.path)
            )
            staying = [] if request.owed else [Idea(0.0, lambda: [untried(End())])]
            return best_of([*moves, *staying], least) or [untried(request.default())]
        case StrikerChoice():
            return _strikers(request)
        case VaeVictisWindow():
            return [untried(Pass()), *_vae_victis(request, tactics)]
        case HandOverWindow():
            return [untried(End()), *(_uses(request, tactics) or _vae_soli(request, tactics))]
        case powers.PowerWindow():
            return [untried(Pass()), *_uses(request, tactics)]
        case Request(kind="first"):
            return _first(request, tactics)
        case Request(kind="deploy"):
            return [untried(planned_deployment(request, _role, _DEPLOYMENT))]
    return [untried(request.default())]


def _role(fighter: Fighter) -> Role:
    profile = fighter.profile
    speed = profile.move if profile.lemure else 2 * profile.move
    return Role(speed, fighter.printed_range, holds=not profile.lemure, worth=worth(profile))


# Who acts


def _best_attack(survey: Survey, stand: Stand) -> float:
    if not stand.fighter.efficient:
        return 0.0
    against = stand.form.against
    gains = [
        against[enemy.form].best(stand.gap(enemy)) * (1 if enemy.ready else _ACTED)
        for enemy in stand.foes or survey.enemies
    ]
    return max(gains, default=0.0)


def _urgency(survey: Survey, stand: Stand, tactics: Tactics) -> float:
    """Those with a good blow to strike act first, and those who can still choose their objective last."""
    reach = stand.form.run + stand.form.radius + survey.state.options.objective_reach
    objectives = survey.objectives if stand.scores and stand.can_move else ()
    choices = len([at for at in objectives if abs(at - stand.at) <= reach])
    return _best_attack(survey, stand) - tactics.reserve * sqrt(choices)


def _turn(choice: TurnChoice, tactics: Tactics) -> list[Candidate]:
    if not (passing := list(choice.legal_among([Pass()]))) and len(choice.waiting) == 1:
        return [untried(Activate(choice.waiting[0]))]
    survey = Survey(choice.state, choice.seat)
    return [
        *(untried(Activate(id), _urgency(survey, survey.stands[id], tactics)) for id in choice.waiting),
        *(untried(order, tactics.patience) for order in passing),
    ]


def _first(choice: Request[Any], tactics: Tactics) -> list[Candidate]:
    state: Skirmish = choice.state  # type: ignore[assignment]
    found = []
    for side in state.sides:
        survey = Survey(state, side)
        haste = max([_best_attack(survey, stand) for stand in survey.own], default=0.0) - tactics.patience
        found.append(untried(commands.First(side), haste if side == choice.seat else -haste))
    return found


def _strikers(choice: StrikerChoice) -> list[Candidate]:
    state, found = choice.state, []
    survey, victim = Survey(state, choice.seat), state.pieces[choice.piece or ""]
    for stand in map(survey.stands.__getitem__, choice.engagers):
        bonus = support(state, stand, len(stand.friends), len(stand.foes))
        blow, riposte = exchange(state, stand.fighter, victim, ACTIONS["wait active"], (bonus, 0))
        found.append(untried(commands.Strike(stand.id), blow.harm - riposte.harm / 2))
    return found


# Spending Command


def _price(state: Skirmish, side: str, tactics: Tactics) -> float:
    """Of a point of Command. What is left at the end of a round is lost."""
    activations = sum([len(state.to_activate(it)) for it in state.sides])
    return tactics.command * min(activations / max(state.sides[side].command, 1) / 2, 1.5) + 0.01


def _vae_victis(window: VaeVictisWindow, tactics: Tactics) -> Iterator[Candidate]:
    def gain(points: int) -> float:
        blow = rolled(window.state, replace(window.blow, points=window.blow.points + points))
        return blow.harm + _KILL * blow.kills

    plain, price = gain(0), _price(window.state, window.seat, tactics) * window.state.options.vae_victis_cost
    for points in range(1, window.most + 1):
        yield untried(commands.VaeVictis(points), gain(points) - plain - points * price)


def _vae_soli(window: HandOverWindow, tactics: Tactics) -> Iterator[Candidate]:
    """To finish an enemy that has just been hurt, before it acts."""
    state, fighter = window.state, window.state.pieces[window.piece or ""]
    hurt = (
        [it for it in state.enemies_touching(fighter) if it.wounds and not it.activated]
        if fighter.present
        else []
    )
    for order in window.legal_among([commands.VaeSoli()] if hurt else []):
        survey = Survey(state, window.seat)
        best = max(_best_attack(survey, stand) for stand in survey.own if stand.ready)
        cost = state.options.vae_soli_cost * _price(state, window.seat, tactics)
        yield untried(order, (1 - _ACTED) * best - tactics.patience / 2 - cost)


def _uses(request: ActionChoice | HandOverWindow | powers.PowerWindow, tactics: Tactics) -> list[Candidate]:
    """A free or passive power takes no action, so the best is used if it is worth its cost."""
    worths = {
        use: _worth_of(use, request, tactics) for use in powers.possible_uses(request.state, request.seat)
    }
    useful = sorted((use for use in worths if worths[use] > 0), key=lambda use: -round(worths[use], 6))
    return next(([untried(use, worths[use])] for use in request.legal_among(useful)), [])  # type: ignore[index]


def _worth_of(
    use: Use, request: ActionChoice | HandOverWindow | powers.PowerWindow, tactics: Tactics
) -> float:
    state = request.state
    power = Power.named(state, state.pieces[use.piece], use.power)
    if power.ability.free_action not in ("walk", "run") or len(power.ability.effects) > 1:
        return power_worth(power, use.target)
    fighter = state.pieces[use.target or use.piece]
    if state.engaged(fighter) or not fighter.efficient:
        return 0.0
    gain = Activation(Planner(state, fighter), tactics).best_move(ACTIONS[power.ability.free_action])
    # One that has yet to act would make much of that move anyway.
    return (
        gain * (1 if fighter.activated else _WORTH_A_WALK)
        - power.cost * _price(state, request.seat, tactics) / 2
    )


def _advise(tactics: Tactics) -> Advice[Skirmish, Request[Any]]:
    return Advice(
        candidates=partial(_candidates, tactics, 1),
        alternatives=partial(_candidates, tactics, _ALTERNATIVES),
        clear_lead=10.0,
        valuation=VALUATION,
    )


ADVICE = fitted(Tactics, _advise, terms)
