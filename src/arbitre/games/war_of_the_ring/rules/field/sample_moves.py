"""Moves to list among a decision's options, and for a random player to try."""

from collections.abc import Sequence
from functools import lru_cache
from math import degrees, floor
from random import Random

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.rules.field.movement import allowance, footing
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Point, within
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove, bearing, moved

_ELBOW_ROOM = 0.2


def _rounded(point: Point) -> Point:
    return floor(point[0] * 100 + 0.5) / 100, floor(point[1] * 100 + 0.5) / 100


def sample_moves(state: Battle, formation: Formation, foes: Sequence[str]) -> list[commands.Move]:
    """The legal ones of: ahead, back, to each side and a wheel each way, then each other frontage."""
    id, table = formation.id, state.table
    if not isinstance(table, MeasuredFormations):
        return [commands.Move(id), *(commands.Move(id, frontage=files) for files in _frontages(formation))]
    most = allowance(state, formation)
    return table.reachable(
        _orders_and_ends(formation, table.body(id), most), most, foes, footing(state, formation)
    )


def _frontages(formation: Formation) -> list[int]:
    present = formation.ranks.files
    return [files for files in range(1, formation.companies + 1) if files != present]


@lru_cache(maxsize=256)
def _orders_and_ends(formation: Formation, body: Body, most: float) -> list[tuple[commands.Move, Body]]:
    """Each order and where it ends. They serve for as long as the formation waits its turn."""
    id, x, y, moves = body.id, body.x, body.y, []
    for right, ahead in ((0, 1), (0, 0.5), (0, -0.5), (0.5, 0), (-0.5, 0)):
        to = _rounded(body.point(right * most, ahead * most))
        moves.append((commands.Move(id, to), body.at(*to)))
    wheel = min(45, int(degrees(most / body.reach)))
    for facing in (round(body.facing + wheel) % 360, round(body.facing - wheel) % 360):
        moves.append((commands.Move(id, None, facing), body.at(x, y, facing)))
    for files in _frontages(formation):
        size = replace(formation, frontage=files).size
        moves.append((commands.Move(id, frontage=files), Body(id, x, y, 0.0, *size, body.facing)))
    return moves


def wander(state: Battle, formation: Formation, random: Random) -> commands.Move:
    """A random move, most often forwards."""
    if random.random() < 0.05:
        return commands.Move(formation.id, frontage=random.randint(1, formation.companies))
    if not isinstance(state.table, MeasuredFormations):
        return commands.Move(formation.id)
    body, most = state.table.body(formation.id), formation.profile.move
    x, y = body.point(most * (random.random() - 0.5) / 2, most * (random.random() - 0.2))
    wheel = 40 * random.random() - 20
    return commands.Move(body.id, (int(x * 10) / 10, int(y * 10) / 10), int(body.facing + wheel) % 360)


def sample_dashes(state: Battle, formation: Formation, least: float, most: float) -> list[commands.Move]:
    """Towards each enemy and to each quarter, at the least, the most and between. Not all are legal."""
    if not isinstance(table := state.table, MeasuredFormations):
        return [commands.Move(formation.id)]
    body = table.body(formation.id)
    courses = [bearing(foe.x - body.x, foe.y - body.y) for foe in map(table.body, state.foes(formation.side))]
    lengths = (least + _ELBOW_ROOM, (least + most) / 2, most - _ELBOW_ROOM)
    ends = [
        moved(body, length, course - body.facing)
        for course in (*courses, 0, 90, 180, 270)
        for length in lengths
        if length > 0
    ]
    return [commands.Move(body.id, to) for to in dict.fromkeys(_rounded((end.x, end.y)) for end in ends)]


def sample_ambushes(state: Battle, formation: Formation) -> list[commands.Emerge]:
    """The legal ones of: the middle of its hiding place, and most of the way to each corner."""
    if not isinstance(table := state.table, MeasuredFormations):
        return [commands.Emerge(formation.id)]
    corners, foes = state.setup.scenario.terrain[formation.hidden_in - 1].polygon, state.foes(formation.side)
    middle = sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)
    spots = [middle, *(((middle[0] + 4 * x) / 5, (middle[1] + 4 * y) / 5) for x, y in corners)]
    wishes = [TrayMove(formation.id, _rounded(spot), size=formation.size) for spot in spots]
    moves = [table.set_down(wish, formation.hidden_in, foes) for wish in wishes]
    return [
        commands.Emerge(formation.id, move.at, move.facing) for move in moves if isinstance(move, TrayMove)
    ]


def exits(state: Battle, hero: Formation, most: float) -> list[commands.Leave]:
    """The legal ones of: behind, beside and before the hero's formation."""
    if not isinstance(state.table, MeasuredFormations):
        return [commands.Leave(hero.id)]
    table, foes = state.table, state.foes(hero.side)
    places = _exits(hero.id, hero.size, table.body(state.place_of(hero.id)), most)
    return [order for order, end in places if table.has_room(end, foes)]


@lru_cache(maxsize=64)
def _exits(
    hero: str, size: tuple[float, float], host: Body, most: float
) -> list[tuple[commands.Leave, Body]]:
    right, ahead = (host.width + size[0]) / 2 + _ELBOW_ROOM, (host.depth + size[1]) / 2 + _ELBOW_ROOM
    spots = [_rounded(host.point(*offset)) for offset in ((0, -ahead), (right, 0), (-right, 0), (0, ahead))]
    places = [(commands.Leave(hero, spot), Body(hero, *spot, 0.0, *size, host.facing)) for spot in spots]
    return [(order, end) for order, end in places if within(end.gap(host), most)]
