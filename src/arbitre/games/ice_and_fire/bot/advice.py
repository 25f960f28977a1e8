"""The commands that are worth a bot's thought, each with what it should bring."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Literal, cast

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.bot.activations import activations
from arbitre.games.ice_and_fire.bot.evaluation import hit_share, steadiness, token_share, unhurt_worth
from arbitre.games.ice_and_fire.bot.manoeuvres import Moves
from arbitre.games.ice_and_fire.bot.orders import Orders
from arbitre.games.ice_and_fire.bot.places import Places
from arbitre.games.ice_and_fire.bot.survey import Survey, traits_of
from arbitre.games.ice_and_fire.bot.tactics import Tactics
from arbitre.games.ice_and_fire.bot.terms import terms
from arbitre.games.ice_and_fire.bot.valuation import valuation
from arbitre.games.ice_and_fire.bot.zones import claims
from arbitre.games.ice_and_fire.commands import Discard, Spend, Token
from arbitre.games.ice_and_fire.rules.activation import UnitChoice
from arbitre.games.ice_and_fire.rules.board import TokenChoice, ZoneChoice
from arbitre.games.ice_and_fire.rules.moving.choices import ActionChoice, ForcedAction
from arbitre.games.ice_and_fire.rules.moving.retreat import RetreatChoice
from arbitre.games.ice_and_fire.rules.round import DiscardWindow
from arbitre.games.ice_and_fire.rules.tokens import TokenWindow
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Advice, Candidate, Command, Pass, Request
from arbitre.kit.abilities import ability_worth
from arbitre.kit.bots import DeploymentWeights, Role, fitted, planned_deployment

_USELESS_CARD = 0.015
_LANES = 3.0
"""A tray that deploys behind another is held up for rounds."""


def _candidates(tactics: Tactics, request: Request[Any]) -> Iterable[Candidate]:
    state = cast(Battle, request.state)
    match request:
        case UnitChoice() if len(request.waiting) > 1:
            return activations(request, Survey(state, tactics))
        case ActionChoice():
            return _actions(request, tactics, thorough=False)
        case RetreatChoice() if state.table.measured:
            return _retreats(request, Survey(state, tactics))
        case ZoneChoice():
            return claims(request, Survey(state, tactics))
        case TokenChoice():
            return _tokens(request)
        case TokenWindow():
            return _only(Spend(request.token))
        case DiscardWindow():
            return _only(_discard(state, request.seat))
        case Request(kind="mark"):
            return _only(min(request.legal(), key=partial(_endurance, state)))
        case Request(kind="bring-on"):
            return _only(list(request.legal())[-1])
        case Request(kind="deploy"):
            return _only(planned_deployment(request, partial(_role, state), DeploymentWeights(lanes=_LANES)))
        case Request(kind="hold-back" | "reroll-charge"):
            return _only(request.default())
    return map(Candidate, request.legal())


def _alternatives(tactics: Tactics, request: Request[Any]) -> Iterable[Candidate]:
    return _actions(request, tactics, thorough=True) if isinstance(request, ActionChoice) else ()


def _only(command: Command) -> list[Candidate]:
    return [Candidate(command, tried=False)]


def _actions(choice: ActionChoice, tactics: Tactics, thorough: bool) -> list[Candidate]:
    state, unit = choice.planner.state, choice.unit
    acts_next = choice.rule == rules.CAVALRY or not (unit.activated or state.phase == "upkeep")
    orders = Orders(choice.planner, tactics, acts_next, thorough).among(choice.verbs)
    if isinstance(choice, ForcedAction):
        return [it for it in orders if any(choice.legal_among([it.command]))] or _only(next(choice.legal()))
    return [*_only(choice.decline), *orders]


def _retreats(choice: RetreatChoice, survey: Survey) -> list[Candidate]:
    unit = choice.mover.unit
    places = Places(survey, survey.stances[unit.id], not unit.activated)
    return Moves(choice.mover, places).retreats(choice.most) or _only(choice.default())


def _role(state: Battle, unit: Unit) -> Role:
    if not unit.fights:
        return Role(0.0, holds=False, worth=0.0)
    traits, profile = traits_of(state.setup, unit.id, unit.load), unit.profile
    farthest = max([bow.range or 0.0 for bow in profile.bows], default=0.0)
    post: Literal["line", "flank"] = "flank" if traits.opening else "line"
    holds = profile.is_group and farthest <= traits.run
    return Role(traits.opening + 2 * traits.speed, farthest, post, holds, unhurt_worth(state, unit))


def _endurance(state: Battle, pick: Any) -> float:
    """About how many hits it takes to destroy the unit picked."""
    unit = state.pieces[pick.piece]
    return round(steadiness(state, unit) / -hit_share(state, unit), 6)


def _tokens(choice: TokenChoice) -> Iterator[Candidate]:
    """The worst is the one to give an enemy, and the one to take from a friend."""
    state = cast(Battle, choice.state)
    unit = state.pieces[choice.piece or ""]
    sign = 1 if (unit.side == choice.seat) == (choice.kind == "place-token") else -1
    for token in choice.among:
        worth = sign * token_share(token, state, unit) * unhurt_worth(state, unit)
        yield Candidate(Token(token), worth, tried=False)


def _discard(state: Battle, side: str) -> Discard | Pass:
    """A card goes if an unseen one would do better, while the deck can still fill the hand."""
    hand, deck = state.sides[side].hand, state.sides[side].deck
    if len(deck) <= state.options.hand - len(hand):
        return Pass()
    worths = {card: round(ability_worth(state, side, card), 6) for card in dict.fromkeys(hand)}
    worst = min(worths, key=worths.__getitem__)
    return Discard(worst) if worths[worst] < _USELESS_CARD else Pass()


def _advise(tactics: Tactics) -> Advice[Battle, Request[Any]]:
    return Advice(
        candidates=partial(_candidates, tactics),
        alternatives=partial(_alternatives, tactics),
        valuation=valuation(tactics),
        clear_lead=1.5,
        decision_cost=0.7,
    )


ADVICE = fitted(Tactics, _advise, terms)
