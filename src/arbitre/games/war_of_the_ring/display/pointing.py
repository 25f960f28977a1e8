"""Turning a drag of a tray into orders."""

from collections.abc import Iterator, Sequence
from math import dist

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.rules.field.aiming import most_to_move
from arbitre.games.war_of_the_ring.rules.field.movement import allowance, footing
from arbitre.games.war_of_the_ring.rules.field.weapons import weapons_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Command, Obstruction, Point, Reach
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove, moved

_SNAP = 1.5


def order_for(end: Body) -> commands.Move:
    return commands.Move(end.id, (end.x, end.y), end.facing)


def under(state: Battle, point: Point, among: Sequence[str]) -> list[str]:
    """The formations on or right beside a point, the nearest first."""
    if not isinstance(state.table, MeasuredFormations):
        return []
    gaps = {id: state.table.body(id).gap_to_point(*point) for id in among}
    return sorted((id for id in among if gaps[id] <= _SNAP), key=gaps.__getitem__)


def reach_of_move(state: Battle, formation: Formation) -> list[Reach]:
    """Where it may go, and how far if it is to shoot afterwards."""
    if formation.host:
        return []
    if not formation.present:
        return [Reach("ambush", polygon=state.setup.scenario.terrain[formation.hidden_in - 1].polygon)]
    limits = {most_to_move(state, formation, weapon) for weapon in weapons_of(state, formation)}
    shooting = [Reach("move-and-shoot", most) for most in limits if most and "double" not in formation.deeds]
    return [Reach("move", allowance(state, formation)), *shooting]


def dragged(state: Battle, formation: Formation, to: Point, facing: float | None) -> Iterator[Command]:
    """A hero dropped on a friend joins it. A tray dropped just out of bounds is eased back."""
    table, id = state.table, formation.id
    if not isinstance(table, MeasuredFormations):
        return
    if not formation.present:
        yield commands.Emerge(id, to, facing)
        return
    if formation.profile.kind == "hero":
        friends = [friend.id for friend in state.formations(formation.side) if friend.id != id]
        yield from (commands.Join(id, host) for host in friends if table.covers(host, to))
    if formation.host:
        yield commands.Leave(id, to)
        return
    most, foes = allowance(state, formation), state.foes(formation.side)
    wish = commands.Move(id, to, facing)
    if isinstance(table.march(TrayMove(id, to, facing), most, foes, footing(state, formation)), Obstruction):
        end = table.towards(id, to, table.body(id).facing if facing is None else facing, most)
        spot = table.room_near(end, foes)
        if spot and dist(spot, to) <= _SNAP:
            wish = order_for(end.at(*spot))
    yield wish


def arc_of_sight(state: Battle, piece: str, word: str, reach: float) -> list[Reach]:
    """The ground before a formation, out to a distance."""
    if not isinstance(state.table, MeasuredFormations):
        return []
    body = state.table.body(piece)
    corners = body.corners()
    rim = [
        moved(body.at(*corner), reach, heading)
        for corner, headings in ((corners[0], range(-45, 1, 15)), (corners[1], range(0, 46, 15)))
        for heading in headings
    ]
    return [Reach(word, polygon=(corners[0], *((point.x, point.y) for point in rim), corners[1]))]
