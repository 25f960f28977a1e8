"""Where pieces stand at first: the scenario's own places, the automatic battle line, and their checks."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate

from msgspec.structs import replace

from arbitre.kernel.errors import Refused, Unsound
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.ruleset import AnyRuleset, Setup
from arbitre.kernel.model.scenario import AnyScenario, Point
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.table import Shape
from arbitre.table.base import MeasuredTable, Placement, Zone

CROWD = 40
"""A side of more pieces than this stands in ranks, since one line would heap them up."""

_ELBOW_ROOM = 1.5
# How far ahead of a piece the ground should be open.
_LANE, _LANE_IN_HEXES = 8.0, 2
_FARTHEST_ASIDE = 36
_AHEAD = ((0, 1), (1, 0), (0, -1), (-1, 0))


def due(state: AnyState, round: int) -> list[Piece]:
    """The pieces that should be in play by a round, and are not yet."""
    entries = state.setup.entries
    return [
        piece
        for piece in state.pieces.values()
        if not piece.present
        and isinstance(arrives := entries[piece.id].arrives, int)
        and arrives <= round
        and not (piece.removed or state.held_back(piece.id))
    ]


def enemies_standing(state: AnyState, side: str) -> list[str]:
    return [piece.id for piece in state.enemies_of(side)]


def written_placement(state: AnyState, piece: Piece) -> Placement | None:
    entry = state.setup.entries[piece.id]
    return entry.at and Placement(piece.id, state.setup.ruleset.shape(piece), entry.at, entry.facing or 0.0)


def opening_table(state: AnyState) -> tuple[MeasuredTable, list[str]]:
    """A measured table with the pieces that the scenario sets down for round 1, and their ids."""
    setup = state.setup
    table = setup.ruleset.table(setup.scenario, "measured")
    assert isinstance(table, MeasuredTable)
    table.check_scenery(setup.scenario)
    standing = []
    for piece in state.pieces.values():
        placement = written_placement(state, piece)
        if placement and placement.shape.kind != "none" and setup.entries[piece.id].arrives == 1:
            try:
                table = table.placed(piece.id, placement.shape, placement.at, placement.facing)
            except Refused as refusal:
                raise Unsound((*_path(setup, piece), "at"), refusal.key, **refusal.details) from refusal
            standing.append(piece.id)
    return table, standing


def battle_line(state: AnyState, pieces: list[Piece], gap: float, overflow: bool = False) -> list[Placement]:
    """Places for one side's pieces: spread along the front of its zone, or packed in if it is tight.

    Those that find no room are left out or, with `overflow`, set down as near to the zone as can be.
    """
    zone = state.setup.forces[pieces[0].side].zone
    if not zone:
        return []
    assert isinstance(state.table, MeasuredTable)
    facing = state.table.facing_from(zone)
    shapes = [state.setup.ruleset.shape(piece) for piece in pieces]
    enemies = enemies_standing(state, pieces[0].side)

    def filled(table: MeasuredTable, points: list[Point], overflow: bool) -> Iterator[Placement]:
        for piece, shape, point in zip(pieces, shapes, points, strict=True):
            wish = Placement(piece.id, shape, point, facing)
            spot = table.spot_near(wish, zone, enemies, gap)
            if spot := spot or (table.spot_near(wish, None, enemies, gap) if overflow else None):
                table = table.placed(piece.id, shape, spot.at, spot.facing)
                yield spot

    crowd = len(state.setup.forces[pieces[0].side].pieces) > CROWD
    line = _in_ranks(zone, facing, shapes) if crowd else _along_the_front(zone, facing, shapes)
    spread = list(filled(state.table, line, overflow=False))
    if len(spread) < len(pieces):
        return list(filled(state.table, [zone[0]] * len(pieces), overflow))
    solid = any(terrain.kind in ("blocking", "impassable") for terrain in state.setup.scenario.terrain)
    return _with_open_lanes(state.table, spread, zone, enemies, gap) if solid and not crowd else spread


def _with_open_lanes(
    table: MeasuredTable, line: list[Placement], zone: Zone, enemies: list[str], gap: float
) -> list[Placement]:
    """Each piece that faces terrain which it cannot cross steps aside, if the line has room elsewhere."""
    blocked = [number for number, placement in enumerate(line) if not _faces_open_ground(table, placement)]
    for placement in line if blocked else ():
        table = table.placed(placement.piece, placement.shape, placement.at, placement.facing)
    for number in blocked:
        for aside in filter(partial(_faces_open_ground, table), _to_either_side(line[number])):
            with suppress(Refused):
                table.check_placement(aside, zone, enemies, gap)
                table, line[number] = table.placed(aside.piece, aside.shape, aside.at, aside.facing), aside
                break
    return line


def _faces_open_ground(table: MeasuredTable, placement: Placement) -> bool:
    shape, (x, y) = placement.shape, placement.at
    lane = _LANE_IN_HEXES if table.grid else max(_LANE + (shape.depth - shape.width) / 2, 0)
    ahead_x, ahead_y = _AHEAD[round(placement.facing / 90) % 4]
    ways = table.ways(shape.width or 2 * shape.radius, slowed=False)
    return ways.is_open((x, y), (x + ahead_x * lane, y + ahead_y * lane))


def _to_either_side(placement: Placement) -> Iterator[Placement]:
    """By whole inches or hexes, the nearest first."""
    (x, y), (ahead_x, ahead_y) = placement.at, _AHEAD[round(placement.facing / 90) % 4]
    for steps in range(1, _FARTHEST_ASIDE + 1):
        for aside in steps, -steps:
            yield replace(placement, at=(round(x + aside * ahead_y, 3), round(y - aside * ahead_x, 3)))


def _along_the_front(zone: Zone, facing: float, shapes: list[Shape]) -> list[Point]:
    """From the middle outwards, so that the first piece listed stands in the centre."""
    quarter = round(facing / 90) % 4
    forward = 1 - quarter % 2
    across = [corner[1 - forward] for corner in zone]
    front = (max if quarter < 2 else min)(corner[forward] for corner in zone)
    widest = max(shape.width or 2 * shape.radius for shape in shapes)
    spacing = min(widest + _ELBOW_ROOM, (max(across) - min(across)) / len(shapes))
    offsets = [(rank + 1) // 2 * (-1) ** rank + (len(shapes) % 2 == 0) / 2 for rank in range(len(shapes))]
    line = [(max(across) + min(across)) / 2 + offset * spacing for offset in offsets]
    return [(place, front) if forward else (front, place) for place in line]


def _in_ranks(zone: Zone, facing: float, shapes: list[Shape]) -> list[Point]:
    """Each rank is as long as the zone allows, and stands right behind the one before."""
    quarter = round(facing / 90) % 4
    across = [corner[quarter % 2] for corner in zone]
    ahead_x, ahead_y = _AHEAD[quarter]
    points: list[Point] = []
    behind = 0.0
    while rest := shapes[len(points) :]:
        widest = accumulate((shape.width or 2 * shape.radius or 1 for shape in rest), max)
        files = sum(count * width <= max(across) - min(across) for count, width in enumerate(widest, 1))
        rank = rest[: max(files, 1)]
        depth = max(shape.depth or 2 * shape.radius or 1 for shape in rank)
        middle, behind = behind + depth / 2, behind + depth
        points += [
            (x - ahead_x * middle, y - ahead_y * middle) for x, y in _along_the_front(zone, facing, rank)
        ]
    return points


def check_layout(ruleset: AnyRuleset, scenario: AnyScenario, gap: float = 0.0) -> None:
    """Raise `Unsound` unless the scenery is sound and every piece has somewhere to stand."""
    setup = Setup(ruleset, scenario)
    state = ruleset.first_state(setup, ruleset.table(scenario, "measured"))
    table, _ = opening_table(state)
    for round in sorted(
        {entry.arrives for entry in setup.entries.values() if isinstance(entry.arrives, int)}
    ):
        for side in setup.forces:
            pieces = [
                piece
                for piece in state.pieces.values()
                if piece.side == side
                and setup.entries[piece.id].arrives == round
                and ruleset.shape(piece).kind != "none"
            ]
            table = _check_room(ruleset.first_state(setup, table), pieces, gap)
        # By the time that reserves come, the others have moved on.
        table = state.table


def _check_room(state: AnyState, pieces: list[Piece], gap: float) -> MeasuredTable:
    table = state.table
    assert isinstance(table, MeasuredTable)
    loose = [piece for piece in pieces if state.setup.entries[piece.id].at is None]
    placements = battle_line(state, loose, gap) if loose else []
    for piece in pieces:
        if (placement := written_placement(state, piece)) and state.setup.entries[piece.id].arrives != 1:
            try:
                table.check_placement(placement, None, (), 0.0)
            except Refused as refusal:
                raise Unsound((*_path(state.setup, piece), "at"), refusal.key, **refusal.details) from refusal
        elif piece in loose and not any(placement.piece == piece.id for placement in placements):
            key = "no-room-in-zone" if state.setup.forces[piece.side].zone else "no-zone"
            raise Unsound(_path(state.setup, piece), key, piece=piece.id)
    for placement in placements:
        table = table.placed(placement.piece, placement.shape, placement.at, placement.facing)
    return table


def _path(setup: Setup, piece: Piece) -> tuple[str | int, ...]:
    entries = [entry.id for entry in setup.forces[piece.side].pieces]
    return ("sides", list(setup.forces).index(piece.side), "pieces", entries.index(piece.id))


def face_to_face(state: StateT, attacker: str, target: str, gap: float = 0.0) -> StateT:
    """For `Odds.staged_attack`: every piece in play, and these two `gap` inches apart on a measured table."""
    ruleset, scenario = state.setup.ruleset, state.setup.scenario
    assert scenario.table
    table, (x, y) = ruleset.table(scenario, "measured"), (length / 2 for length in scenario.table.size)
    for id, facing, sign in ((attacker, 0, -1), (target, 180, 1)):
        shape = ruleset.shape(state.pieces[id])
        table = table.placed(id, shape, (x, y + sign * (gap + (shape.depth or 2 * shape.radius)) / 2), facing)
    pieces = {id: replace(piece, present=True) for id, piece in state.pieces.items()}
    return replace(state, table=table, pieces=pieces)
