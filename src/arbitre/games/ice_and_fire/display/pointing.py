"""Turning a drag of the active unit into orders, and drawing where they lead."""

from collections.abc import Iterator, Sequence
from math import dist

from msgspec.structs import replace

from arbitre.games.ice_and_fire.commands import Attack, Charge, Manoeuvre, March, Pivot, Retreat, Shift
from arbitre.games.ice_and_fire.rules.moving.charge import DeclareCharge
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE, MakeMove, along, heading_to
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.rules.moving.retreat import Withdraw
from arbitre.kit import Command, Point, Reach, Sketch, Steps
from arbitre.kit.trays import Body, moved

_ON_THE_SPOT = 0.3


def reach(planner: Planner, verbs: Sequence[str]) -> Iterator[Reach]:
    pose = planner.state.table.pose(planner.unit.id)
    depth, speed = planner.unit.profile.build.tray[1], planner.speed
    radii = {
        "manoeuvre": planner.manoeuvre_limit,
        "charge": depth / 2 + speed + BEST_DIE,
        "retreat": planner.retreat_limit,
        "shift": planner.shift_limit,
    }
    yield from (Reach(verb, radius=radius) for verb, radius in radii.items() if verb in verbs)
    if "march" in verbs and planner.effects.waives("straight-march"):
        yield Reach("march", radius=2 * speed)
    elif pose and "march" in verbs:
        width, depth = planner.unit.profile.build.tray
        lane = Body(planner.unit.id, *pose[0], 0.0, width, depth + 2 * speed, pose[1])
        yield Reach("march", polygon=moved(lane, speed).corners())
    if "attack" in verbs and not planner.engagers:
        yield Reach("range", radius=depth / 2 + max(map(planner.range_of, planner.unit.profile.bows)))


def dragged(planner: Planner, verbs: Sequence[str], to: Point, facing: float | None) -> list[Command]:
    pose = planner.state.table.pose(planner.unit.id)
    if pose is None:
        return []
    orders: list[Command] = [*_dropped_on_enemy(planner, to)]
    if "pivot" in verbs:
        pointed = None if dist(pose[0], to) < _ON_THE_SPOT else heading_to(pose[0], to)
        orders.append(Pivot(pointed if facing is None else facing))
    if "shift" in verbs:
        most = planner.shift_limit
        move = planner.farthest(None, dist(pose[0], to), most, heading_to(pose[0], to) - pose[1])
        orders.append(Shift(planner.towards(to, move.distance or 0.0 if move else most)))
    if planner.engagers:
        places = [(foe, at) for foe in planner.engagers for at in planner.pivoting_tray.alignments(foe)]
        foe, at = min(places, key=lambda place: dist(place[1], to))
        orders += [Attack(foe, (at,))] if dist(at, to) < 1.5 else []
        orders += planner.retreat_to(to, facing, planner.retreat_limit)
    elif dist(pose[0], to) < _ON_THE_SPOT:
        orders.append(Manoeuvre(facing))
    else:
        first, length = heading_to(pose[0], to), dist(pose[0], to)
        manoeuvre = Manoeuvre(first, planner.ahead(planner.manoeuvre_limit, first, length), facing)
        heading = first if planner.effects.waives("straight-march") else None
        length = max(along(pose, to), 0.0) if heading is None else length
        march = March(planner.ahead(2 * planner.speed, heading, length) or 0.0, heading, facing)
        orders += [march, manoeuvre] if (march.distance or 0.0) > planner.speed else [manoeuvre, march]
    return orders


def _dropped_on_enemy(planner: Planner, to: Point) -> Iterator[Command]:
    for foe in planner.foes:
        pose, tray = planner.state.table.pose(foe), planner.state.pieces[foe].profile.build.tray
        if pose and dist(pose[0], to) <= (max(tray) + (0 if planner.engagers else max(tray))) / 2:
            yield from [Attack(foe)] if planner.engagers else [Charge(foe), Attack(foe)]


def sketch(planner: Planner, steps: Steps) -> Sketch | None:
    for step in steps:
        if isinstance(step, MakeMove):
            return step.move.sketch()
        if isinstance(step, DeclareCharge):
            return replace(step.landing, distance=step.run_needed).sketch()
        if isinstance(step, Withdraw) and step.distance is not None:
            order = Retreat(step.distance, step.way, step.facing)
            return planner.retreat(order, planner.retreat_limit, allowed=True).sketch()
    return None
