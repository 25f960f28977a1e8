"""Moves to offer, to a player who drags a tray and to one who picks from a list."""

from collections.abc import Iterator, Sequence
from math import dist
from random import Random

from arbitre.games.war_of_the_ring import orders
from arbitre.games.war_of_the_ring.field import MeasuredField
from arbitre.games.war_of_the_ring.movement import allowance
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kernel.commands import Command
from arbitre.kernel.pointing import Reach
from arbitre.kernel.scenario import Point
from arbitre.table.geometry import Body, Obstruction, moved
from arbitre.table.trays import TrayMove

_SNAP = 1.5
_ELBOW_ROOM = 0.2


def order_for(end: Body) -> orders.Move:
    return orders.Move(end.id, (end.x, end.y), end.facing)


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


def drill(state: Battle, formation: Formation) -> Iterator[orders.Move]:
    """Ahead, back, to each side and a wheel each way, then each other frontage."""
    id, table, most = formation.id, state.table, allowance(state, formation)
    if isinstance(table, MeasuredField):
        body = table.body(id)
        for share, heading in ((1, 0), (0.5, 0), (0.5, 180), (0.5, 90), (0.5, 270)):
            end = moved(body, most * share, heading)
            yield orders.Move(id, _rounded((end.x, end.y)))
        for wheel in (45, -45):
            yield orders.Move(id, None, table.towards(id, (body.x, body.y), body.facing + wheel, most).facing)
    else:
        yield orders.Move(id)
    for frontage in range(1, formation.companies + 1):
        if frontage != formation.ranks.files:
            yield orders.Move(id, frontage=frontage)


def wander(state: Battle, formation: Formation, random: Random) -> orders.Move:
    """A random move, most often forwards."""
    if random.random() < 0.05:
        return orders.Move(formation.id, frontage=random.randint(1, formation.companies))
    if not isinstance(state.table, MeasuredField):
        return orders.Move(formation.id)
    body, most = state.table.body(formation.id), formation.profile.move
    x, y = body.point(most * (random.random() - 0.5) / 2, most * (random.random() - 0.2))
    wheel = 40 * random.random() - 20
    return orders.Move(body.id, (int(x * 10) / 10, int(y * 10) / 10), int(body.facing + wheel) % 360)


def beside(state: Battle, hero: Formation) -> list[Point | None]:
    """Places for a hero behind, beside and before its formation."""
    if not isinstance(state.table, MeasuredField):
        return [None]
    host, (width, depth) = state.table.body(state.place_of(hero.id)), hero.size
    right, ahead = (host.width + width) / 2 + _ELBOW_ROOM, (host.depth + depth) / 2 + _ELBOW_ROOM
    return [_rounded(host.point(*offset)) for offset in ((0, -ahead), (right, 0), (-right, 0), (0, ahead))]


def under(state: Battle, point: Point, among: Sequence[str]) -> list[str]:
    """The formations on or right beside a point, the nearest first."""
    assert isinstance(state.table, MeasuredField)
    gaps = {id: state.table.body(id).gap_to_point(*point) for id in among}
    return sorted((id for id in among if gaps[id] <= _SNAP), key=gaps.__getitem__)


def dragged(state: Battle, formation: Formation, to: Point, facing: float | None) -> Iterator[Command]:
    """A hero dropped on a friend joins it. A tray dropped just out of bounds is eased back."""
    table, id = state.table, formation.id
    assert isinstance(table, MeasuredField)
    if formation.profile.kind == "hero":
        friends = [friend.id for friend in state.formations(formation.side) if friend.id != id]
        yield from (orders.Join(id, host) for host in friends if table.scene.covers(host, to))
    if formation.host:
        yield orders.Leave(id, to)
        return
    most, foes = allowance(state, formation), state.foes(formation.side)
    wish = orders.Move(id, to, facing)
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
