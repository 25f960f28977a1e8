"""Advice for bots: what a position is worth, and which commands deserve a thought."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import comb
from typing import Any

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.rules import powers, shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.choices import ActionChoice, MoveChoice, StrikerChoice
from arbitre.games.hell_dorado.rules.combat import MOST_DICE, VaeVictisWindow, can_strike
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.games.hell_dorado.rules.turns import HandOverWindow, TurnChoice
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Activate, Candidate, Command, End, Pass, Path, Point, Request, within
from arbitre.kit.abilities import Power, Use
from arbitre.kit.discs import MeasuredDiscs

# In units where an ordinary fighter is worth about 10.
_POINT = 2.0
_LATE_POINT = 10.0
_COMMAND = 0.35
_INCH = 0.12
_KILL_SHARE = 0.35
_STATES = {"stunned": -2.5, "immobilised": -0.8, "burning": -1.2, "regenerating": 0.8}


def worth(fighter: Fighter) -> float:
    profile = fighter.profile
    might = max(profile.combat, profile.shooting) + profile.command + 2 * profile.protection
    return 0.6 * profile.life + 1.5 * might * (0.5 if profile.lemure else 1)


def evaluate(state: Skirmish, side: str) -> float:
    rival = state.sides[state.opponent(side)]
    own = state.sides[side]
    total = _POINT * (own.points - rival.points)
    for fighter in state.pieces.values():
        if fighter.present:
            value = worth(fighter) * (1 - (1 - _KILL_SHARE) * fighter.wounds / fighter.life)
            for status in fighter.statuses:
                value += 0.6 * sum(by for _, by in status.modify) if status.modify else _STATES[status.name]
            total += value if fighter.side == side else -value
    if isinstance(state.table, MeasuredDiscs):
        total += _ground(state, state.table, side)
    return total


def appraise(state: Skirmish, side: str) -> float:
    """Points count for more as the rounds run out in which fighters could win them back."""
    lead = state.sides[side].points - state.sides[state.opponent(side)].points
    return evaluate(state, side) + lead * _LATE_POINT / max(state.setup.scenario.rounds - state.round + 1, 1)


def _ground(state: Skirmish, table: MeasuredDiscs, side: str) -> float:
    """The objectives held, for the rounds left, less how far the side is from where it is needed."""
    reach, total = state.options.objective_reach, 0.0
    fighters = [piece for piece in state.pieces.values() if piece.efficient and not piece.profile.lemure]
    rounds_left = state.setup.scenario.rounds - state.round + 1
    nearest: dict[str, float] = {}
    surface = state.setup.scenario.table
    assert surface
    for objective in state.setup.scenario.objectives:
        lead, closest = 0, sum(surface.size)
        for fighter in fighters:
            distance = table.distance_to_point(fighter.id, objective.at)
            lead += within(distance, reach) * (1 if fighter.side == side else -1)
            if fighter.side == side:
                closest = min(closest, distance)
                nearest[fighter.id] = min(nearest.get(fighter.id, distance), distance)
        value = objective.value
        if lead and objective.side in (None, side if lead > 0 else state.opponent(side)):
            total += _POINT * value * rounds_left * (0.7 + 0.1 * min(abs(lead), 3)) * (1 if lead > 0 else -1)
        total -= 2 * _INCH * value * max(closest, reach)
    enemies = [enemy.id for enemy in state.enemies_of(side)]
    for fighter in state.pieces_of(side) if enemies else ():
        gap = min([table.distance(fighter.id, enemy) for enemy in enemies])
        wanted = 0.8 * shooting.weapon_range(state, fighter)
        total -= _INCH * (max(gap, wanted) + max(nearest.get(fighter.id, 0.0), reach))
    return total


# What dice should bring


@lru_cache(maxsize=4096)
def _expected_loss(
    points: int, need: int, damage: tuple[int, ...], protection: int, left: int, life: int
) -> float:
    """The share of its worth that a target can expect to lose."""
    dice = min(points, MOST_DICE)
    chance = (7 - need) / 6
    chance += (1 - chance) * chance * min(1, (points - dice) / 2.5)
    loss = 0.0
    for hits in range(1, dice + 1):
        wounds = min(left, max(0, damage[min(hits, len(damage)) - 1] - protection))
        share = (1 - _KILL_SHARE) * wounds / life + _KILL_SHARE * (wounds == left)
        loss += comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits) * share
    return loss


def _harm(points: int, damage: tuple[int, ...], target: Fighter, defence: int = 0, cover: int = 0) -> float:
    need = min(max(target.figures.defence + defence, 2), 6)
    left, protection = target.life - target.wounds, target.figures.protection + cover
    return worth(target) * _expected_loss(points, need, damage, protection, left, target.life)


def _blow(striker: Fighter, target: Fighter, combat: int = 0, defence: int = 0) -> float:
    if not can_strike(striker):
        return 0.0
    return _harm(max(1, striker.figures.combat + combat), striker.figures.damage, target, defence)


def _exchange(state: Skirmish, fighter: Fighter, enemy: Fighter, action: Action) -> float:
    others = len([id for id in state.engagers(enemy) if id != fighter.id])
    # Striking first is a gain only if the enemy would not have come anyway; it mostly would.
    return _blow(fighter, enemy, action.combat) - 0.7 * _blow(enemy, fighter, -others)


def _provoked(planner: Planner, action: Action) -> float:
    fighter, pieces = planner.fighter, planner.state.pieces
    if not action.provokes:
        return 0.0
    return min(
        (_blow(fighter, pieces[id], action.combat) if action.attack == "answered" else 0.0) * 0.9
        - 0.7 * _blow(pieces[id], fighter, defence=action.defence)
        for id in planner.engagers
    )


def _shot(shooter: Fighter, target: Fighter) -> float:
    weapon = shooter.figures.ranged
    return _harm(shooter.figures.shooting, weapon.damage, target) if weapon else 0.0


def _power(state: Skirmish, owner: str, name: str, target: str | None) -> float:
    """What evaluating the position will not show."""
    power = Power.named(state, state.pieces[owner], name)
    if powers.summons(power):
        return 6.0
    friendly = state.pieces[target or owner].side == state.pieces[owner].side
    return (0.8 if power.ability.free_action and friendly else 0.0) - _COMMAND * power.cost - 0.05


# Candidates


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case TurnChoice():
            return _turn(request)
        case ActionChoice():
            return _actions(request)
        case MoveChoice():
            paths = _paths(request.planner, request.action)
            return [Candidate(End()), *(Candidate(commands.Go(path), 0.01) for path in paths)]
        case StrikerChoice():
            victim = request.state.pieces[request.piece or ""]
            best = max(request.engagers, key=lambda id: _blow(request.state.pieces[id], victim))
            return [Candidate(commands.Strike(best))]
        case VaeVictisWindow():
            return [
                Candidate(commands.VaeVictis(min(request.most, max(0, MOST_DICE + 1 - request.blow.points))))
            ]
        case HandOverWindow() | powers.PowerWindow():
            return [_reaction(request.state, command) for command in request.legal()]
    return [Candidate(request.default())]


def _reaction(state: Skirmish, command: Command) -> Candidate:
    if isinstance(command, Use):
        return Candidate(command, _power(state, command.piece, command.power, command.target))
    if isinstance(command, commands.VaeSoli) and state.active:
        waiting = state.to_activate(state.pieces[state.active].side)
        return Candidate(command, max(_urgency(state, state.pieces[id]) for id in waiting) - 5)
    return Candidate(command)


def _urgency(state: Skirmish, fighter: Fighter) -> float:
    """Those with a good blow to strike act first; those who hold or seize ground do better to act last."""
    if not fighter.efficient:
        return -1.0
    reach = max(2 * fighter.figures.move, shooting.weapon_range(state, fighter))
    enemies = state.enemies_touching(fighter) or [
        enemy
        for id in state.table.around_piece(fighter.id, reach, state.pieces)
        if (enemy := state.pieces[id]).side != fighter.side and enemy.present
    ]
    costly = any(power.cost for power in fighter.profile.abilities)
    return max((max(_blow(fighter, enemy), _shot(fighter, enemy)) for enemy in enemies), default=0.0) + costly


def _turn(choice: TurnChoice) -> list[Candidate]:
    urgency = {id: _urgency(choice.state, choice.state.pieces[id]) for id in choice.waiting}
    best = max(urgency.values())
    return [
        *(Candidate(Activate(id)) for id in [id for id in urgency if urgency[id] == best][:3]),
        *([Candidate(Pass(), 0.01)] if best <= 0 else []),
    ]


def _actions(choice: ActionChoice) -> Iterator[Candidate]:
    state, fighter, planner = choice.state, choice.fighter, choice.planner
    if choice.free:
        yield Candidate(End())
    for verb in (*choice.verbs(), "use"):
        if verb in ("walk", "run"):
            if verb == "run" or fighter.profile.lemure or choice.only or fighter.figures.ranged:
                order = commands.Walk if verb == "walk" else commands.Run
                yield from (Candidate(order(path), 0.01) for path in _paths(planner, ACTIONS[verb]))
            continue
        for command in list(choice.orders_of(verb))[:8]:
            yield Candidate(command, _prospect(planner, command))
        if verb == "aim" and fighter.figures.ranged and not shooting.targets(state, fighter):
            yield from _advancing_shots(planner)


def _prospect(planner: Planner, command: Command) -> float:
    state, fighter = planner.state, planner.fighter
    match command:
        case commands.Assault() | commands.Charge() | commands.Melee():
            return _exchange(state, fighter, state.pieces[command.target], ACTIONS[command.verb])
        case commands.Aim():
            return _shot(fighter, state.pieces[command.target]) * (0.85 if command.mobile else 1)
        case Use():
            return _power(state, command.piece, command.power, command.target)
        case commands.Concentrate() | commands.Focus():
            risk = _provoked(planner, planner.row(command.verb))
            moves = 0.3 * (isinstance(command, commands.Concentrate) and command.mobile)
            return _power(state, fighter.id, command.power, command.target) + risk + moves
        case commands.Wait(manner) if manner:
            return _provoked(planner, ACTIONS[f"wait {manner}"])
    return _provoked(planner, planner.row(command.verb)) if planner.engagers else 0.0


def _advancing_shots(planner: Planner) -> Iterator[Candidate]:
    state, fighter = planner.state, planner.fighter
    reach = shooting.weapon_range(state, fighter) + fighter.figures.move
    near = [state.pieces[id] for id in state.table.around_piece(fighter.id, reach, state.pieces)]
    enemies = [piece for piece in near if piece.side != fighter.side][:2]
    for path in _paths(planner, ACTIONS["aim"]) if enemies else ():
        for enemy in enemies:
            yield Candidate(commands.Aim(enemy.id, path), 0.85 * _shot(fighter, enemy))


def _paths(planner: Planner, action: Action) -> list[Path]:
    """Toward each objective, and toward the nearest enemy."""
    state, id = planner.state, planner.fighter.id
    if not isinstance(state.table, MeasuredDiscs):
        return [()]
    table = state.table
    goals: list[Point] = sorted(table.objectives, key=lambda at: table.distance_to_point(id, at))[:3]
    if enemies := [enemy.id for enemy in state.enemies_of(planner.fighter.side)]:
        nearest = table.pose(min(enemies, key=lambda enemy: table.distance(id, enemy)))
        goals += nearest[:1] if nearest else ()
    paths = [table.approach(id, goal, planner.limits(action)) for goal in goals]
    return list(dict.fromkeys(path for path in paths if path is not None))
