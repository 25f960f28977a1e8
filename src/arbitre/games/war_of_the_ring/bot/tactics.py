"""Advice for bots: what a position is worth, in army points, and which commands deserve a thought."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot import field, heroics
from arbitre.games.war_of_the_ring.bot.combat_stats import combat_stats, worth
from arbitre.games.war_of_the_ring.bot.expected_gains import (
    chance_to_reach,
    gain_of_charging,
    volley_gain,
)
from arbitre.games.war_of_the_ring.bot.manoeuvres import MoveOptions, rough_arc
from arbitre.games.war_of_the_ring.profile import Ranged
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.choices import Attack, AttackChoice, ChargeChoice, MoveChoice
from arbitre.games.war_of_the_ring.rules.combat import charging
from arbitre.games.war_of_the_ring.rules.field import shooting, weapons
from arbitre.games.war_of_the_ring.rules.field.ambush import AmbushWindow
from arbitre.games.war_of_the_ring.rules.field.dash import DashChoice
from arbitre.games.war_of_the_ring.rules.heroics.heroic import HeroicWindow
from arbitre.games.war_of_the_ring.rules.heroics.magic import ResistWindow
from arbitre.games.war_of_the_ring.rules.might import MightWindow
from arbitre.games.war_of_the_ring.rules.victory import value_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Candidate, End, Objective, Request, Window
from arbitre.kit.abilities import lasting_worth
from arbitre.kit.trays import MeasuredFormations

_UNMEASURED = 5.0
"""The inches taken to lie between two formations on a declared table."""


def evaluate(state: Battle, side: str) -> float:
    total = 0.0
    for army in state.sides.values():
        total += (army.points - army.destroyed) * (1 if army.id == side else -1)
    for piece in state.pieces.values():
        if piece.removed_in is None:
            total += _value(state, piece) * (1 if piece.side == side else -1)
    if isinstance(state.table, MeasuredFormations) and state.result is None:
        total += _objectives(state, state.table, side)
    return total


def appraise(state: Battle, side: str) -> float:
    """In the last rounds, companies within a march of an objective count too."""
    total, scenario = evaluate(state, side), state.setup.scenario
    rounds_left = max(scenario.rounds - state.round, 0)
    if isinstance(state.table, MeasuredFormations) and state.result is None and rounds_left < 2:
        for objective in scenario.objectives:
            total += (
                value_of(state, objective) * _grip(state, state.table, objective, side) / (2 + rounds_left)
            )
    return total


def _grip(state: Battle, table: MeasuredFormations, objective: Objective, side: str) -> float:
    """From -1, if only the enemy is near an objective, to 1."""
    lead = 0.0
    for id, body in table.bodies.items():
        piece = state.pieces[id]
        if objective.side in (None, piece.side):
            away = body.gap_to_point(*objective.at) - state.options.objective_reach
            nearness = max(0.0, min(1 - away / heroics.STRIKING_DISTANCE, 1.0))
            lead += piece.companies * nearness * (1 if piece.side == side else -1)
    return lead / (1 + abs(lead))


def _value(state: Battle, piece: Formation) -> float:
    value = worth(piece)
    if piece.wounds or piece.hits:
        lost = min(1.0, (piece.wounds + piece.hits / piece.profile.resilience) / piece.life)
        value *= 1 - (1 - heroics.KILL_SHARE) * lost
    value += lasting_worth(state, piece)
    if (
        (landed_charge := piece.landed_charge)
        and not state.has_fought(piece)
        and state.standing(piece.id, landed_charge.target)
    ):
        value += gain_of_charging(state, piece, state.pieces[landed_charge.target], landed_charge.arc)
    return value + might.WORTH * piece.might


def _objectives(state: Battle, table: MeasuredFormations, side: str) -> float:
    """Those held count for more as the last round nears."""
    scenario, reach, total = state.setup.scenario, state.options.objective_reach, 0.0
    weight = 0.5 ** (scenario.rounds - state.round)
    for objective in scenario.objectives if weight > 0.1 else ():
        lead = 0
        for id, body in table.bodies.items():
            if body.gap_to_point(*objective.at) <= reach:
                lead += state.pieces[id].companies * (1 if state.pieces[id].side == side else -1)
        if lead and objective.side in (None, side if lead > 0 else state.opponent(side)):
            total += weight * value_of(state, objective) * (1 if lead > 0 else -1)
    return total


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case MoveChoice():
            return field.urgent_orders(request) or heroics.free_orders(request) or _moves(request)
        case AmbushWindow():
            return field.hiding_places(request)
        case DashChoice():
            return field.dashes(request)
        case AttackChoice():
            return heroics.free_orders(request) or _attacks(request)
        case HeroicWindow():
            return heroics.heroic_calls(request, _best_charge)
        case MightWindow():
            return heroics.shifts(request)
        case ResistWindow():
            return heroics.resistance(request)
        case Request(kind="deploy" | "reroll" | "surcharge"):
            return [Candidate(request.default())]
    return [Candidate(request.default())] if isinstance(request, Window) else map(Candidate, request.legal())


def alternatives(request: Request[Any]) -> Iterable[Candidate]:
    if not isinstance(request, MoveChoice) or field.urgent_orders(request) or heroics.free_orders(request):
        return ()
    manoeuvre = _next_to_move(request)
    return manoeuvre.alternatives() if manoeuvre else ()


def _gap(state: Battle, piece: str, other: str) -> float:
    distance = state.table.distance(piece, other)
    return _UNMEASURED if distance is None else distance


def _moves(choice: MoveChoice) -> Iterable[Candidate]:
    manoeuvre = _next_to_move(choice)
    return manoeuvre.candidates() if manoeuvre else [Candidate(End())]


def _next_to_move(choice: MoveChoice) -> MoveOptions | None:
    """The formation farthest forward, which makes room for the others."""
    state, table = choice.state, choice.state.table
    ready = choice.ready()
    if not (ready and isinstance(table, MeasuredFormations)):
        return None
    foes = [table.body(id) for id in state.foes(choice.seat)]
    x, y = (sum(getattr(foe, axis) for foe in foes) / max(len(foes), 1) for axis in "xy")
    first = min(ready, key=lambda formation: table.body(formation.id).gap_to_point(x, y))
    return MoveOptions(state, table, first)


def _weapon(state: Battle, formation: Formation, order: commands.Shoot) -> Ranged:
    return (
        weapons.weapon_named(formation, order.weapon)
        if order.weapon
        else weapons.weapons_of(state, formation)[0]
    )


def _gain(state: Battle, formation: Formation, order: Attack) -> float:
    gap = _gap(state, formation.id, order.target)
    if isinstance(order, commands.Shoot):
        own, theirs = combat_stats(state, formation), combat_stats(state, state.pieces[order.target])
        return volley_gain(formation, _weapon(state, formation, order), own, theirs, gap)
    arc = "front"
    if isinstance(table := state.table, MeasuredFormations):
        arc = rough_arc(table.body(order.target), table.body(formation.id))
    # An enemy that is already beset splits its blows.
    keenness = 14 if state.foes_touching(state.pieces[order.target]) else 4
    chance = chance_to_reach(gap, charging.charge_bonus(state, formation))
    return chance * (gain_of_charging(state, formation, state.pieces[order.target], arc) + keenness)


def _attacks(choice: AttackChoice) -> Iterator[Candidate]:
    """The best few that are legal. A formation holds its fire if it would rather charge."""
    state, options = choice.state, []
    for formation in choice.ready():
        forgone = 0.0
        if choice.kind == "shoot" and not shooting.charges_after_shooting(state, formation):
            forgone = _best_charge(state, formation)
        options += [
            Candidate(order, gain)
            for order in choice.orders_for(formation)
            if (gain := _gain(state, formation, order))
            > (0.0 if _thrown(state, formation, order) else forgone)
        ]
    options.sort(key=lambda option: -option.prospect)
    yield from islice((option for option in options if choice.accepts(option.command)), 2)
    yield Candidate(End())


def _thrown(state: Battle, formation: Formation, order: Attack) -> bool:
    return isinstance(order, commands.Shoot) and _weapon(state, formation, order).thrown


def _best_charge(state: Battle, formation: Formation) -> float:
    choice = ChargeChoice(state, formation.side, only=formation.id)
    charges = [order for order in choice.orders_for(formation) if choice.accepts(order)]
    return max([0.0, *(_gain(state, formation, order) for order in charges)])
