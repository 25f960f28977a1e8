"""Moves to offer, to a player who drags a tray and to one who picks from a list."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import degrees, dist, floor
from random import Random

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.movement import allowance
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.games.war_of_the_ring.table.field import MeasuredField, Size
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.model.pointing import Reach
from arbitre.kernel.model.scenario import Point
from arbitre.table.geometry import Body, Obstruction, Passage, moved, stride, within
from arbitre.table.trays.tables import TrayMove

_SNAP = 1.5
_ELBOW_ROOM = 0.2


def order_for(end: Body) -> commands.Move:
    return commands.Move(end.id, (end.x, end.y), end.facing)


def _rounded(point: Point) -> Point:
    return floor(point[0] * 100 + 0.5) / 100, floor(point[1] * 100 + 0.5) / 100


def drill(state: Battle, formation: Formation, foes: Sequence[str]) -> list[commands.Move]:
    """The legal ones of: ahead, back, to each side and a wheel each way, then each other frontage."""
    id, table = formation.id, state.table
    if not isinstance(table, MeasuredField):
        return [commands.Move(id), *(commands.Move(id, frontage=files) for files in _frontages(formation))]
    scene, most, passage = table.scene, allowance(state, formation), Passage((), foes, GAP)
    body = scene.bodies[id]
    return [
        order
        for order, end in _drill(formation, body, most)
        if not isinstance(stride(scene, body, end, most, passage), Obstruction)
    ]


def _frontages(formation: Formation) -> list[int]:
    present = formation.ranks.files
    return [files for files in range(1, formation.companies + 1) if files != present]


@lru_cache(maxsize=256)
def _drill(formation: Formation, body: Body, most: float) -> list[tuple[commands.Move, Body]]:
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
    if not isinstance(state.table, MeasuredField):
        return commands.Move(formation.id)
    body, most = state.table.body(formation.id), formation.profile.move
    x, y = body.point(most * (random.random() - 0.5) / 2, most * (random.random() - 0.2))
    wheel = 40 * random.random() - 20
    return commands.Move(body.id, (int(x * 10) / 10, int(y * 10) / 10), int(body.facing + wheel) % 360)


def exits(state: Battle, hero: Formation, most: float) -> list[commands.Leave]:
    """The legal ones of: behind, beside and before the hero's formation."""
    if not isinstance(state.table, MeasuredField):
        return [commands.Leave(hero.id)]
    scene, passage = state.table.scene, Passage((), state.foes(hero.side), GAP)
    places = _exits(hero.id, hero.size, scene.bodies[state.place_of(hero.id)], most)
    return [order for order, end in places if scene.place(end, passage) is end]


@lru_cache(maxsize=64)
def _exits(hero: str, size: Size, host: Body, most: float) -> list[tuple[commands.Leave, Body]]:
    right, ahead = (host.width + size[0]) / 2 + _ELBOW_ROOM, (host.depth + size[1]) / 2 + _ELBOW_ROOM
    spots = [_rounded(host.point(*offset)) for offset in ((0, -ahead), (right, 0), (-right, 0), (0, ahead))]
    places = [(commands.Leave(hero, spot), Body(hero, *spot, 0.0, *size, host.facing)) for spot in spots]
    return [(order, end) for order, end in places if within(end.gap(host), most)]


def under(state: Battle, point: Point, among: Sequence[str]) -> list[str]:
    """The formations on or right beside a point, the nearest first."""
    if not isinstance(state.table, MeasuredField):
        return []
    gaps = {id: state.table.body(id).gap_to_point(*point) for id in among}
    return sorted((id for id in among if gaps[id] <= _SNAP), key=gaps.__getitem__)


def dragged(state: Battle, formation: Formation, to: Point, facing: float | None) -> Iterator[Command]:
    """A hero dropped on a friend joins it. A tray dropped just out of bounds is eased back."""
    table, id = state.table, formation.id
    if not isinstance(table, MeasuredField):
        return
    if formation.profile.kind == "hero":
        friends = [friend.id for friend in state.formations(formation.side) if friend.id != id]
        yield from (commands.Join(id, host) for host in friends if table.scene.covers(host, to))
    if formation.host:
        yield commands.Leave(id, to)
        return
    most, foes = allowance(state, formation), state.foes(formation.side)
    wish = commands.Move(id, to, facing)
    if isinstance(table.march(TrayMove(id, to, facing), most, foes), Obstruction):
        end = table.towards(id, to, table.body(id).facing if facing is None else facing, most)
        spot = table.scene.spot_near(end, (end.x, end.y), None, foes, GAP)
        if spot and dist(spot, to) <= _SNAP:
            wish = order_for(end.at(*spot))
    yield wish


def arc_of_sight(state: Battle, piece: str, word: str, reach: float) -> list[Reach]:
    """The ground before a formation, out to a distance."""
    if not isinstance(state.table, MeasuredField):
        return []
    body = state.table.body(piece)
    corners = body.corners()
    rim = [
        moved(body.at(*corner), reach, heading)
        for corner, headings in ((corners[0], range(-45, 1, 15)), (corners[1], range(0, 46, 15)))
        for heading in headings
    ]
    return [Reach(word, polygon=(corners[0], *((point.x, point.y) for point in rim), corners[1]))]
