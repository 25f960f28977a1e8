"""Advice for bots: the commands that deserve a thought at each decision, and what each should bring."""

from collections.abc import Iterable
from functools import partial
from heapq import nlargest
from itertools import islice
from typing import Any, cast

from arbitre.games.colonial import commands
from arbitre.games.colonial.bot.field import Field
from arbitre.games.colonial.bot.forecast import terms, waves
from arbitre.games.colonial.bot.orders import Prospects, Staff, reroll
from arbitre.games.colonial.bot.places import Outlook
from arbitre.games.colonial.bot.tactics import Tactics
from arbitre.games.colonial.bot.worth import VALUATION, Scales
from arbitre.games.colonial.rules import drama
from arbitre.games.colonial.rules.attack_checks import Attack
from arbitre.games.colonial.rules.attacks import AttackChoice
from arbitre.games.colonial.rules.command_choices import AssignChoice, LeaderChoice, OrderChoice, RerollWindow
from arbitre.games.colonial.rules.initiative import KeepChoice
from arbitre.games.colonial.rules.movement import InfiltrationChoice, MoveChoice
from arbitre.games.colonial.rules.plays import DramaWindow, PlayRequest
from arbitre.games.colonial.rules.waves import WaveWindow
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import Advice, Candidate, Command, End, Pass, Request
from arbitre.kit.abilities import Power, Use, card_worth, power_worth
from arbitre.kit.bots import DeploymentWeights, Role, fitted, planned_deployment
from arbitre.kit.hexes import HexArc

_FEW, _MANY = 2, 5
"""How many places, cards or attacks the tactician and the search bot are given."""
_CARD_TARGETS = 5
_DEPLOYMENT = DeploymentWeights(together=2)


def _prospects(tactics: Tactics, request: Request[Any], count: int) -> Prospects:
    state = cast("Battle", request.state)
    scales = Scales(tactics, state, request.seat)
    match request:
        case MoveChoice():
            return _powers(request, "free") or _moves(scales, request, count)
        case LeaderChoice():
            return _leaders(scales, request, count)
        case OrderChoice():
            staff = Staff(scales)
            moves = staff.leader_moves(request, count)
            return moves or _powers(request, "free", "order") or staff.groups(request)
        case AttackChoice():
            return _powers(request, "free") or _attacks(scales, request, count)
        case KeepChoice():
            return Staff(scales).keeping()
        case RerollWindow():
            return [(reroll(request), 0.0)]
        case AssignChoice():
            return Staff(scales).shares(request)
        case WaveWindow():
            return [*waves(tactics, request)]
        case DramaWindow():
            return _cards(request, count) or [(Pass(), 0.0)]
        case Request(kind="deploy"):
            return [(planned_deployment(request, partial(_role, state), _DEPLOYMENT), 0.0)]
    return [(request.default(), 0.0)]


def _role(state: Battle, piece: Unit) -> Role:
    kind = piece.profile.kind
    return Role(
        speed=state.printed_move(piece),
        range=piece.profile.range,
        post="behind" if piece.is_leader else "flank" if kind == "mounted" else "line",
        holds=kind == "foot",
        worth=piece.worth,
    )


def _leaders(scales: Scales, choice: LeaderChoice, count: int) -> Prospects:
    """The initiative was kept for the sake of the leader in command, if that one still has a die."""
    if (active := choice.state.active) and active in choice.able:
        return [(commands.Leader(active), 0.0)]
    return _cards(choice, count) or Staff(scales).leaders(choice.able)


def _moves(scales: Scales, choice: MoveChoice, count: int) -> Prospects:
    """For the first unit that has something better to do than to stay, as gains over staying."""
    state, table = choice.state, choice.table
    if table is None:
        return [(_advance(choice), 0.0)]
    field, held_back = Field(scales, table), Prospects()
    attacks = not isinstance(choice, InfiltrationChoice)
    for id in choice.movers:
        if (unit := state.pieces[id]).is_leader:
            continue
        gains = Outlook(field, unit, attacks).options(choice.destinations(id), count)
        if any(gain > 0 for _, gain in gains):
            return [*gains, (End(), 0.0 if id == choice.movers[-1] else -1.0)]
        held_back += gains
    manoeuvres = _powers(choice, "manoeuvre")
    return manoeuvres or [(End(), 1e-3), *nlargest(count, held_back, key=lambda move: move[1])]


def _advance(choice: MoveChoice) -> commands.Move | commands.Square | End:
    """At a real table, units close in unless they are known to be in contact. Colonial firers stand."""
    state = choice.state
    for id in choice.movers:
        unit = state.pieces[id]
        stands = unit.side == state.colonial and state.range(unit)
        if stands and state.may_form_square(unit):
            return commands.Square(id)
        if not (stands or any(state.pieces[other].side != unit.side for other in state.table.contacts(id))):
            return commands.Move(id)
    return End()


def _attacks(scales: Scales, choice: AttackChoice, count: int) -> Prospects:
    gains: dict[Command, float] = {order: round(_gain(scales, order), 6) for order in choice.within_reach()}
    legal = choice.legal_among(sorted(gains, key=lambda order: -gains[order]))
    return [(End(), 1e-3), *[(order, gains[order]) for order in islice(legal, count)]]


def _gain(scales: Scales, order: Attack) -> float:
    state, table = scales.state, scales.state.table
    unit, foe = state.pieces[order.piece], state.pieces[order.target]
    attacker = scales.party(unit, cover=bool(unit.profile.abilities) and scales.in_cover(unit))
    if isinstance(order, commands.Fire):
        return scales.fire(attacker, foe, int(table.distance(unit.id, foe.id) or 1))
    if not scales.kinds[unit.id].fights:
        return 0.0
    arc = table.known(HexArc(unit.id, foe.id)) or "front"
    gain = scales.fight(unit, attacker, foe, arc)
    # At a real table, an enemy that is known to be in contact is the surest target.
    return gain if table.measured or foe.id in table.contacts(unit.id) else gain / 4


def _cards(request: LeaderChoice | DramaWindow, count: int) -> Prospects:
    """A card lasts one spell, so it is played at once, where it does most."""
    state, side, plays = request.state, request.seat, [*drama.possible_plays(request.state, request.seat)]
    if len(plays) > _CARD_TARGETS:
        plays = nlargest(
            _CARD_TARGETS, plays, key=lambda play: _in_the_thick(state, state.pieces[play.target or ""])
        )
    worths: Prospects = [(play, round(card_worth(state, side, play.card, play.target), 6)) for play in plays]
    return nlargest(count, [play for play in worths if play[1] > 0], key=lambda play: play[1])


def _in_the_thick(state: Battle, unit: Unit) -> float:
    """More for a unit that is near the enemy, has yet to act, or is hurt."""
    gap = min([state.table.distance(unit.id, foe.id) or 0 for foe in state.enemy_units(unit)], default=0)
    return 2 * (unit.marker == "waiting") + unit.wounds - gap


def _powers(request: PlayRequest[Any], *uses: str) -> Prospects:
    """Those of some kinds that are worth using."""
    state, found = request.state, Prospects()
    if any(held.ability.use in uses for held in state.setup.clauses.powers[request.seat]):
        for use in request.plays():
            if isinstance(use, Use):
                power = Power.named(state, state.pieces[use.piece], use.power)
                if power.ability.use in uses and (worth := power_worth(power, use.target)) > 0:
                    found.append((use, worth))
    return found


def _advise(tactics: Tactics) -> Advice[Battle, Any]:
    def candidates(count: int, request: Request[Any]) -> Iterable[Candidate]:
        return [
            Candidate(command, gain, tried=False) for command, gain in _prospects(tactics, request, count)
        ]

    return Advice(
        candidates=partial(candidates, _FEW),
        alternatives=partial(candidates, _MANY),
        clear_lead=6.0,
        decision_cost=0.7,
        valuation=VALUATION,
    )


ADVICE = fitted(Tactics, _advise, terms)
