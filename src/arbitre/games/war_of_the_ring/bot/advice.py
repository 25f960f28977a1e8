"""Advice for bots: which commands deserve a thought at each decision."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from arbitre.games.war_of_the_ring.bot import field, heroics, manoeuvres, powers, unmeasured
from arbitre.games.war_of_the_ring.bot.attacks import attacks
from arbitre.games.war_of_the_ring.bot.evaluation import evaluate, terms
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.rules.choices import AttackChoice, MoveChoice
from arbitre.games.war_of_the_ring.rules.combat.melee import FightChoice
from arbitre.games.war_of_the_ring.rules.field.ambush import AmbushWindow
from arbitre.games.war_of_the_ring.rules.field.dash import DashChoice
from arbitre.games.war_of_the_ring.rules.heroics.heroic import HeroicWindow
from arbitre.games.war_of_the_ring.rules.heroics.magic import ResistWindow
from arbitre.games.war_of_the_ring.rules.might import MightWindow
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Advice, Candidate, End, Request, Window
from arbitre.kit.bots import fitted, planned_deployment


def _candidates(tactics: Tactics, request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case MoveChoice():
            return _move_orders(request, tactics)
        case AttackChoice():
            return (not request.piece and powers.powers_to_use(request)) or attacks(request, tactics)
        case HeroicWindow():
            return heroics.heroic_calls(request, tactics)
        case MightWindow():
            return heroics.shifts(request)
        case ResistWindow():
            return heroics.resistance(request, tactics)
        case AmbushWindow():
            return field.hiding_places(request)
        case DashChoice():
            return field.dashes(request, tactics)
        case Request(kind="deploy"):
            return [Candidate(planned_deployment(request, field.role, field.DEPLOYMENT))]
        case FightChoice() | Window() | Request(kind="reroll" | "surcharge"):
            return [Candidate(request.default())]
    return map(Candidate, request.legal())


def _move_orders(choice: MoveChoice, tactics: Tactics) -> list[Candidate]:
    return next(filter(None, _in_order(choice, tactics)), [Candidate(End(), tried=False)])


def _in_order(choice: MoveChoice, tactics: Tactics) -> Iterator[list[Candidate]]:
    """Spells come late, when it is known who will fight. Then those that stayed may have found room."""
    yield _before_moving(choice, tactics)
    yield unmeasured.advances(choice)
    moves = manoeuvres.moves(choice, tactics)
    yield next(moves)
    if not (choice.piece or _is_casting(choice)):
        yield powers.spells_to_cast(choice)
    yield next(moves)
    if not choice.piece:
        yield _free_orders(choice)


def _before_moving(choice: MoveChoice, tactics: Tactics) -> list[Candidate]:
    if urgent := field.urgent_orders(choice, tactics):
        return urgent
    if choice.piece:
        return []
    if _is_casting(choice):
        return powers.spells_to_cast(choice)
    return [] if len(choice.waiting) < len(choice.state.formations(choice.seat)) else _free_orders(choice)


def _is_casting(choice: MoveChoice) -> bool:
    return any("cast" in it.deeds for it in choice.state.pieces_of(choice.seat))


def _free_orders(choice: MoveChoice) -> list[Candidate]:
    return powers.powers_to_use(choice) or heroics.transfers(choice)


def _alternatives(tactics: Tactics, request: Request[Any]) -> Iterable[Candidate]:
    if not isinstance(request, MoveChoice) or _before_moving(request, tactics):
        return ()
    return manoeuvres.other_moves(request, tactics)


def _advise(tactics: Tactics) -> Advice[Battle, Request[Any]]:
    return Advice(
        evaluate=partial(evaluate, might=tactics.might),
        candidates=partial(_candidates, tactics),
        alternatives=partial(_alternatives, tactics),
        clear_lead=200.0,
        decision_cost=1.5,
        valuation=powers.VALUATION,
    )


ADVICE = fitted(Tactics, _advise, terms)
