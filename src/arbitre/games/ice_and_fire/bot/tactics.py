"""The commands that are worth a bot's thought, each with what its dice should bring."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import dist
from typing import Any, cast

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.bot.evaluation import (
    CARD,
    blow,
    hit_share,
    steadiness,
    token_share,
    unhurt_worth,
)
from arbitre.games.ice_and_fire.bot.manoeuvres import Foe, arc_towards, arrival, foes_of
from arbitre.games.ice_and_fire.bot.orders import best, best_attack, orders
from arbitre.games.ice_and_fire.bot.zones import claims, usual_claims
from arbitre.games.ice_and_fire.commands import Discard, Spend, Token
from arbitre.games.ice_and_fire.rules.activation import UnitChoice
from arbitre.games.ice_and_fire.rules.board import TokenChoice, ZoneChoice
from arbitre.games.ice_and_fire.rules.moving.choices import ActionChoice, ForcedAction
from arbitre.games.ice_and_fire.rules.round import DiscardWindow
from arbitre.games.ice_and_fire.rules.tokens import TokenWindow
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Activate, Candidate, Pass, Request
from arbitre.kit.abilities import ability_worth


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case ForcedAction():
            legal = [
                it for it in orders(request.planner, request.verbs) if any(request.legal_among([it.command]))
            ]
            return legal or [Candidate(next(request.legal()))]
        case ActionChoice():
            acts_next = request.rule == rules.CAVALRY
            return [Candidate(request.decline), *orders(request.planner, request.verbs, acts_next)]
        case UnitChoice():
            return best(_activations(request))
        case ZoneChoice():
            return best(claims(request))
        case TokenChoice():
            return _tokens(request)
        case TokenWindow():
            worth_it = request.token == "panicked" or request.successes >= 2
            return [Candidate(Spend(request.token) if worth_it else Pass())]
        case DiscardWindow():
            return [Candidate(_discard(cast(Battle, request.state), request.seat))]
        case Request(kind="mark"):
            return [Candidate(min(request.legal(), key=partial(_endurance, cast(Battle, request.state))))]
        case Request(kind="bring-on"):
            return [Candidate(list(request.legal())[-1])]
        case Request(kind="deploy" | "hold-back" | "reroll-charge"):
            return [Candidate(request.default())]
    return map(Candidate, request.legal())


def _endurance(state: Battle, pick: Any) -> float:
    """About how many hits it takes to destroy the unit picked."""
    unit = state.pieces[pick.piece]
    return steadiness(state, unit) / -hit_share(state, unit)


def _activations(choice: UnitChoice) -> Iterator[Candidate]:
    """Those with most to gain go first, and those that only move wait to see what the enemy does."""
    state = cast(Battle, choice.state)
    units = [state.pieces[id] for id in choice.waiting]
    foes, first = foes_of(state, units[0]), Activate(units[0].id)
    if courtier := next((unit for unit in units if not unit.fights), None):
        zones = usual_claims(ZoneChoice(state, choice.seat, courtier.id))
        yield Candidate(Activate(courtier.id), 0.9 * max([it for _, it in zones], default=0.0), like=first)
    for unit in units:
        if unit.fights:
            yield Candidate(
                Activate(unit.id), best_attack(state, unit) or _best_charge(state, unit, foes), like=first
            )


def _best_charge(state: Battle, unit: Unit, foes: list[Foe]) -> float:
    urge, pose = 0.0, state.table.pose(unit.id)
    for foe in foes if pose else ():
        assert pose
        faces_it = not state.chargers_look_first or arc_towards(*pose, foe.at) == "front"
        if faces_it and (chance := arrival(unit, dist(pose[0], foe.at) - 5)):
            arc = arc_towards(foe.at, foe.facing, pose[0])
            urge = max(urge, chance * blow(state, unit, foe.unit, arc, charge=True))
    return urge


def _tokens(choice: TokenChoice) -> Iterator[Candidate]:
    """The worst is the one to give an enemy, and the one to take from a friend."""
    state = cast(Battle, choice.state)
    unit = state.pieces[choice.piece or ""]
    sign = 1 if (unit.side == choice.seat) == (choice.kind == "place-token") else -1
    for token in choice.among:
        yield Candidate(
            Token(token), sign * token_share(token, state, unit) * unhurt_worth(state, unit), like=Pass()
        )


def _discard(state: Battle, side: str) -> Discard | Pass:
    """A card goes if an unseen one would do better, while the deck can still fill the hand."""
    hand, deck = state.sides[side].hand, state.sides[side].deck
    if len(deck) <= state.options.hand - len(hand):
        return Pass()
    worths = {card: ability_worth(state, side, card) for card in hand}
    worst = min(worths, key=worths.__getitem__)
    return Discard(worst) if worths[worst] < CARD else Pass()
