"""Advice for bots: which commands deserve a thought, and what their dice should bring."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from typing import Any

from arbitre.games.colonial import commands
from arbitre.games.colonial.bot.evaluation import HexValues, activations, fight_gain, fire_gain
from arbitre.games.colonial.rules import drama
from arbitre.games.colonial.rules.attack_checks import Attack
from arbitre.games.colonial.rules.attacks import AttackChoice
from arbitre.games.colonial.rules.command_choices import (
    AssignChoice,
    LeaderChoice,
    OrderChoice,
    RerollWindow,
    best_shares,
    commandable,
)
from arbitre.games.colonial.rules.initiative import KeepChoice
from arbitre.games.colonial.rules.movement import InfiltrationChoice, MoveChoice
from arbitre.games.colonial.rules.plays import DramaWindow, PlayRequest
from arbitre.games.colonial.rules.waves import EDGES, WaveWindow
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import Candidate, End, Pass, Request
from arbitre.kit.abilities import Power, Use, card_worth, power_worth
from arbitre.kit.hexes import HexArc, HexInCover, MeasuredHexes, distance

_DRAMA_CARD = 1.0
_LOST_TEMPO = 0.4


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    if isinstance(request, PlayRequest) and (power := _power(request)):
        return power
    match request:
        case LeaderChoice():
            return _cards(request) or _leaders(request)
        case OrderChoice():
            return _leader_moves(request) or _groups(request)
        case RerollWindow():
            return _rerolls(request)
        case AssignChoice():
            return _shares(request)
        case MoveChoice():
            return _moves(request)
        case KeepChoice():
            return [Candidate(Pass()), Candidate(commands.Keep(), _gain_of_keeping(request.state))]
        case AttackChoice():
            attacks = [Candidate(order, _gain(request.state, order)) for order in request.possible]
            return [Candidate(End()), *nlargest(2, attacks, key=lambda attack: attack.prospect)]
        case WaveWindow():
            return [Candidate(Pass()), *_waves(request)]
        case DramaWindow():
            return _cards(request) or [Candidate(Pass())]
    return [Candidate(request.default())]


def alternatives(request: Request[Any]) -> Iterable[Candidate]:
    return _moves(request, places=4) if isinstance(request, MoveChoice) else ()


# Command


def _gaps(state: Battle, units: list[Unit]) -> dict[str, int]:
    """How far each of a side's units is from the enemy."""
    table = state.table
    if not (units and isinstance(table, MeasuredHexes)):
        return {unit.id: 1 for unit in units}
    enemies = table.enemy_hexes(units[0].id)
    hexes = {unit.id: table.hex_of(unit.id) for unit in units}
    return {id: min([distance(hex, enemy) for enemy in enemies], default=99) for id, hex in hexes.items()}


def _urgencies(state: Battle, ids: Iterable[str]) -> dict[str, float]:
    """What activating each unit is worth, the most urgent first."""
    units = [state.pieces[id] for id in ids]
    gaps = _gaps(state, units)

    def urgency(unit: Unit) -> float:
        gap, reach, vigour = gaps[unit.id], state.range(unit), 1 - 0.2 * unit.wounds
        if gap <= state.allowance(unit) + max(reach, 1):
            return vigour * (3 if gap <= max(reach, 1) or not reach else 1.5) + 0.1 / gap
        return vigour * (1 if unit.side == state.native else 0.3 if state.round == 1 else 0.05) + 0.1 / gap

    return dict(sorted(((unit.id, urgency(unit)) for unit in units), key=lambda pair: -pair[1]))


def _roll_gain(state: Battle, leader: Unit, urgencies: dict[str, float], dice: int) -> float:
    """What naming all these units should bring, less the risks of a failure and of a Drama card."""
    if not urgencies:
        return 0.0
    need = round(sum([state.need(state.pieces[id]) for id in urgencies]) / len(urgencies))
    chances = activations(dice, state.die(leader), need, len(urgencies))
    gain = sum([chance * urgency for chance, urgency in zip(chances, urgencies.values(), strict=True)])
    drama_risk = _DRAMA_CARD * dice / state.die(leader) if leader.side == state.colonial else 0.0
    return gain - drama_risk - _LOST_TEMPO * (1 - chances[-1])


def _first(urgencies: dict[str, float], count: int) -> dict[str, float]:
    return dict(list(urgencies.items())[:count])


def _best_roll(state: Battle, leader: Unit, kept: int, urgencies: dict[str, float]) -> float:
    dice, near = state.command_dice(leader, kept), commandable(state, leader)
    named = _first({id: urgency for id, urgency in urgencies.items() if id in near}, dice)
    return _roll_gain(state, leader, named, dice)


def _leaders(choice: LeaderChoice) -> list[Candidate]:
    state = choice.state
    if len(choice.able) == 1 or state.active in choice.able:
        return [Candidate(commands.Leader(state.active if state.active in choice.able else choice.able[0]))]
    urgencies = _urgencies(state, [unit.id for unit in state.marked(choice.seat, "waiting")])
    gains = {id: _best_roll(state, state.pieces[id], state.kept, urgencies) for id in choice.able}
    return [Candidate(commands.Leader(id), gains[id]) for id in nlargest(2, gains, key=gains.__getitem__)]


def _gain_of_keeping(state: Battle) -> float:
    """Passing spends the leader, so another roll is a gain, but for units that fresh leaders could reach."""
    able = state.able_leaders(state.initiative, state.kept + 1)
    leader = next((leader for leader in able if leader.id == state.active), None)
    if leader is None:
        return -1.0
    near = commandable(state, leader)
    fresh_dice = sum(
        state.command_dice(other, 0) for other in state.able_leaders(leader.side) if other is not leader
    )
    urgencies = _urgencies(state, near)
    gain = _best_roll(state, leader, state.kept + 1, urgencies)
    if len(state.marked(leader.side, "waiting")) <= fresh_dice:
        gain -= 0.7 * sum(_first(urgencies, state.command_dice(leader, state.kept + 1)).values())
    return gain - 0.01


def _groups(choice: OrderChoice) -> list[Candidate]:
    state, urgencies = choice.state, _urgencies(choice.state, choice.in_reach)
    groups = [_first(urgencies, size) for size in range(min(choice.dice, len(urgencies)) + 1)]
    named = [
        Candidate(commands.Order(tuple(group)), _roll_gain(state, choice.leader, group, choice.dice))
        for group in groups
    ]
    return nlargest(2, named, key=lambda candidate: candidate.prospect)


def _leader_moves(choice: OrderChoice) -> list[Candidate]:
    """To where it has the most urgent units in its radius, and is nearest to them."""
    state, table, leader = choice.state, choice.table, choice.leader
    if not (table and choice.movers):
        return []
    waiting = sorted(
        state.marked(leader.side, "waiting"), key=lambda unit: table.distance(leader.id, unit.id)
    )
    urgencies = _urgencies(state, [unit.id for unit in waiting[: choice.dice + 2]])
    start, wanted = table.hex_of(leader.id), [table.hex_of(id) for id in _first(urgencies, choice.dice + 1)]
    radius = state.radius(leader)
    if all(distance(start, hex) < radius for hex in wanted):
        return []
    middle = (round(sum(x for x, _ in wanted) / len(wanted)), round(sum(y for _, y in wanted) / len(wanted)))
    near = sorted(choice.destinations(leader.id), key=lambda hex: distance(hex, middle))[:7]
    best = max(near, key=lambda place: sum([distance(place, hex) <= radius for hex in wanted]))
    return [] if best == start else [Candidate(commands.Move(leader.id, best))]


def _rerolls(window: RerollWindow) -> list[Candidate]:
    """The lowest die that may be rerolled, if it activates nobody."""
    needs = {id: window.state.need(window.state.pieces[id]) for id in window.units}
    activated = len(best_shares(needs, window.faces)[0])
    others = list(window.faces)
    others.remove(lowest := min(face for face in others if face > 1))
    useless = activated < len(needs) and len(best_shares(needs, others)[0]) == activated
    return [Candidate(commands.Reroll(lowest) if useless else Pass())]


def _shares(sharing: AssignChoice) -> list[Candidate]:
    """Units are named in order of urgency."""
    ranks = {id: rank for rank, id in enumerate(sharing.needs)}
    ways = zip(sharing.candidates(), sharing.ways, strict=True)
    shares = [Candidate(order, -0.3 * sum(ranks[id] for id in way)) for order, way in ways]
    return nlargest(2, shares, key=lambda share: share.prospect)


# Moves and attacks


def _moves(choice: MoveChoice, places: int = 2) -> list[Candidate]:
    """The best places for the first unit that has somewhere better to be."""
    state, table = choice.state, choice.table
    if table is None:
        return [Candidate(_advance(choice))]
    for id in choice.movers:
        unit = state.pieces[id]
        outlook = HexValues(state, table, unit, attacks=not isinstance(choice, InfiltrationChoice))
        if _needs_a_square(state, table, unit):
            return [Candidate(commands.Square(id))]
        values = {hex: outlook.value(hex) for hex in choice.destinations(id)}
        best = nlargest(places, values, key=lambda hex: values[hex][0])
        moves = {hex: outlook.facing(hex, values[hex][1]) for hex in best}
        if best and not (best[0] == outlook.start and (moves[best[0]] is None or unit.has("square"))):
            return [
                Candidate(commands.Move(id, hex, facing), values[hex][0]) for hex, facing in moves.items()
            ]
    return [Candidate(End())]


def _advance(choice: MoveChoice) -> commands.Move | End:
    """At a real table, units close in unless they are known to be in contact. Colonial firers stand."""
    state = choice.state
    for id in choice.movers:
        unit = state.pieces[id]
        stands = unit.side == state.colonial and state.range(unit)
        engaged = any(state.pieces[other].side != unit.side for other in state.table.contacts(id))
        if not (stands or engaged):
            return commands.Move(id)
    return End()


def _needs_a_square(state: Battle, table: MeasuredHexes, unit: Unit) -> bool:
    if not state.may_form_square(unit):
        return False
    return len([foe for foe in state.enemy_units(unit) if table.distance(unit.id, foe.id) <= 3]) > 1


def _gain(state: Battle, order: Attack) -> float:
    unit, target, table = state.pieces[order.piece], state.pieces[order.target], state.table
    cover = target.has("entrenched") or bool(table.known(HexInCover(target.id)))
    if isinstance(order, commands.Fire):
        return 0.01 + fire_gain(state, unit, target, int(table.distance(unit.id, target.id) or 1), cover)
    gain = fight_gain(state, unit, target, table.known(HexArc(unit.id, target.id)) or "front", cover)
    # At a real table, an enemy that is known to be in contact is the surest target.
    return gain if target.id in table.contacts(unit.id) else gain / 4


# Cards, powers and waves


def _cards(request: LeaderChoice | DramaWindow) -> list[Candidate]:
    """A card lasts one spell, so it is played at once, where it does most."""
    state, side = request.state, request.seat
    worths = {
        play: card_worth(state, side, play.card, play.target) for play in drama.possible_plays(state, side)
    }
    return [Candidate(max(worths, key=worths.__getitem__))] if worths else []


def _power(request: PlayRequest[Any]) -> list[Candidate]:
    """The best that is worth using. A manoeuvre is for a unit that has nowhere better to be."""
    state, worths = request.state, {}
    for use in request.plays() if state.setup.clauses.powers[request.seat] else ():
        if isinstance(use, Use):
            power = Power.named(state, state.pieces[use.piece], use.power)
            if power.ability.use != "manoeuvre" or (
                isinstance(request, MoveChoice) and _moves(request) == [Candidate(End())]
            ):
                worths[use] = power_worth(power, use.target)
    return [Candidate(use) for use in nlargest(1, worths, key=worths.__getitem__) if worths[use] > 0]


def _waves(window: WaveWindow) -> Iterator[Candidate]:
    """Of the units too worn to go on, while there is time for them to come back into the fight."""
    state = window.state
    worn = tuple(id for id in window.units if state.pieces[id].removed or state.pieces[id].wounds >= 2)
    if worn and state.setup.scenario.rounds - state.time - state.options.wave_time >= 2:
        yield from (Candidate(window.largest(edge, worn)) for edge in EDGES)
