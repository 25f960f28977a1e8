"""The commands that deserve a bot's thought, for each kind of decision."""

from functools import partial
from typing import Any, cast

from arbitre.games.hell_dorado.bot import spending, turns
from arbitre.games.hell_dorado.bot.activation import DECLINING, Activation, best_of, untried
from arbitre.games.hell_dorado.bot.evaluation import terms
from arbitre.games.hell_dorado.bot.tactics import Tactics
from arbitre.games.hell_dorado.bot.worth import VALUATION, worth
from arbitre.games.hell_dorado.rules.choices import ActionChoice, MoveChoice, StrikerChoice
from arbitre.games.hell_dorado.rules.combat import VaeVictisWindow
from arbitre.games.hell_dorado.rules.powers import PowerWindow
from arbitre.games.hell_dorado.rules.turns import HandOverWindow, TurnChoice
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Advice, Candidate, End, Pass, Request
from arbitre.kit.bots import DeploymentWeights, Role, fitted, planned_deployment

_ALTERNATIVES = 6
_DEPLOYMENT = DeploymentWeights(together=0.3, lanes=0.1)
"""A round base loses little by going round things, and much by standing in a second rank."""


def _candidates(tactics: Tactics, least: int, request: Request[Any]) -> list[Candidate]:
    """At `least` so many, where a fighter has that many different things to do."""
    match request:
        case TurnChoice():
            return turns.activations(request, tactics)
        case ActionChoice():
            return _actions(request, tactics, least)
        case MoveChoice():
            return _moves(request, tactics, least)
        case StrikerChoice():
            return turns.strikers(request)
        case VaeVictisWindow():
            return [untried(Pass()), *spending.vae_victis(request, tactics)]
        case HandOverWindow():
            return [untried(End()), *(spending.uses(request, tactics) or spending.vae_soli(request, tactics))]
        case PowerWindow():
            return [untried(Pass()), *spending.uses(request, tactics)]
        case Request(kind="first"):
            return turns.openings(cast("Skirmish", request.state), request.seat, tactics)
        case Request(kind="deploy"):
            return [untried(planned_deployment(request, _role, _DEPLOYMENT))]
    return [untried(request.default())]


def _actions(choice: ActionChoice, tactics: Tactics, least: int) -> list[Candidate]:
    """A power that takes no action comes first, and leaves the best action still to take."""
    if (uses := spending.uses(choice, tactics)) and least == 1:
        return uses
    actions = best_of(Activation(choice.planner, tactics).ideas(choice), least)
    if not uses:
        return actions or [untried(choice.default())]
    best = max([action.prospect for action in actions], default=0.0)
    return [*uses, *(untried(action.command, action.prospect - best) for action in actions)]


def _moves(choice: MoveChoice, tactics: Tactics, least: int) -> list[Candidate]:
    """One who has taken a blow to get away does not then stay."""
    moves = list(Activation(choice.planner, tactics).moves(choice.action))
    must = choice.owed or choice.action.provokes
    return best_of(moves if must else [DECLINING, *moves], least) or [untried(choice.default())]


def _role(fighter: Fighter) -> Role:
    profile = fighter.profile
    speed = profile.move if profile.lemure else 2 * profile.move
    return Role(speed, fighter.printed_range, holds=not profile.lemure, worth=worth(profile))


def _advise(tactics: Tactics) -> Advice[Skirmish, Request[Any]]:
    return Advice(
        candidates=partial(_candidates, tactics, 1),
        alternatives=partial(_candidates, tactics, _ALTERNATIVES),
        clear_lead=10.0,
        valuation=VALUATION,
    )


ADVICE = fitted(Tactics, _advise, terms)
