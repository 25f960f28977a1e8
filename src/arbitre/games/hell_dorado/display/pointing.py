"""Turning a drag of the active fighter into orders."""

from collections.abc import Callable, Iterable, Iterator
from math import dist

from msgspec.structs import replace

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.rules import legality, shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.kit import Command, Path, Point, Reach
from arbitre.kit.discs import MeasuredDiscs


def reach(planner: Planner, verbs: tuple[str, ...]) -> Iterator[Reach]:
    fighter = planner.fighter
    if not fighter.efficient:
        return
    for verb in ("run", "walk", "flee", "withdraw"):
        if verb in verbs and legality.is_open(planner.state, fighter, verb):
            yield Reach(verb, planner.limits(ACTIONS[verb]).allowance)
    if "aim" in verbs and fighter.figures.ranged:
        radius = planner.state.setup.ruleset.shape(fighter).radius
        yield Reach("range", radius + shooting.weapon_range(planner.state, fighter))


def way_to(planner: Planner, action: Action, to: Point) -> Path:
    table = planner.state.table
    assert isinstance(table, MeasuredDiscs)
    return table.way_to(planner.fighter.id, to, planner.limits(action))


def dragged(planner: Planner, to: Point, orders_of: Callable[[str], Iterable[Command]]) -> Iterator[Command]:
    """Near an enemy it snaps into contact. Elsewhere it is a move, after which the fighter might shoot."""
    state, fighter = planner.state, planner.fighter
    if not isinstance(state.table, MeasuredDiscs):
        return
    near, spot = state.table.snapped(fighter.id, to)
    if near and state.pieces[near].side != fighter.side:
        if planner.touched:
            yield commands.Melee(near, path=(spot,))
            yield commands.Melee(near)
            return
        path = way_to(planner, ACTIONS["charge"], spot)
        pose = state.table.pose(fighter.id)
        if pose and dist(pose[0], spot) <= planner.limits(ACTIONS["assault"]).allowance:
            yield commands.Assault(near, path)
        yield from (commands.Charge(near, path), commands.Assault(near), commands.Charge(near))
        return
    path = way_to(planner, ACTIONS["flee" if planner.engagers else "run"], spot)
    yield commands.Go(path)
    if fighter.figures.ranged:
        yield from (commands.Aim(enemy.id, path) for enemy in state.enemies_of(fighter.side))
    for order in orders_of("concentrate"):
        if isinstance(order, commands.Concentrate) and not order.mobile:
            yield replace(order, path=path)
