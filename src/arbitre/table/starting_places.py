"""Where pieces stand at first: the scenario's own places, the automatic battle line, and their checks."""

from collections.abc import Iterator

from arbitre.kernel.errors import Refused, Unsound
from arbitre.kernel.model.scenario import AnyScenario, Entry, Force, Options, Point, ProfileT, Scenario
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.state import AnyState, Piece
from arbitre.kernel.model.table import Shape
from arbitre.kernel.ruleset import Ruleset
from arbitre.table.base import Stance, Surveyed, Zone

_ELBOW_ROOM = 1.5


def due(state: AnyState, round: int) -> list[Piece]:
    """The pieces that should be in play by a round, and are not yet."""
    entries = state.setup.entries
    return [
        piece
        for piece in state.pieces.values()
        if not piece.present
        and isinstance(arrives := entries[piece.id].arrives, int)
        and arrives <= round
        and not piece.removed
    ]


def enemies_standing(state: AnyState, side: str) -> list[str]:
    return [piece.id for piece in state.enemies_of(side)]


def written_stance(state: AnyState, piece: Piece) -> Stance | None:
    entry = state.setup.entries[piece.id]
    return entry.at and Stance(piece.id, state.setup.ruleset.shape(piece), entry.at, entry.facing or 0.0)


def opening_table(state: AnyState) -> tuple[Surveyed, list[str]]:
    """A measured table with the pieces that the scenario sets down for round 1, and their ids."""
    setup = state.setup
    table = setup.ruleset.table(setup.scenario, "measured")
    assert isinstance(table, Surveyed)
    table.check_scenery(setup.scenario)
    standing = []
    for piece in state.pieces.values():
        stance = written_stance(state, piece)
        if stance and stance.shape.kind != "none" and setup.entries[piece.id].arrives == 1:
            try:
                table = table.placed(piece.id, stance.shape, stance.at, stance.facing)
            except Refused as refusal:
                raise Unsound((*_path(setup, piece), "at"), refusal.key, **refusal.details) from refusal
            standing.append(piece.id)
    return table, standing


def battle_line(state: AnyState, pieces: list[Piece], gap: float, overflow: bool = False) -> list[Stance]:
    """Places for one side's pieces: spread along the front of its zone, or packed in if it is tight.

    Those that find no room are left out or, with `overflow`, set down as near to the zone as can be.
    """
    zone = state.setup.forces[pieces[0].side].zone
    if not zone:
        return []
    assert isinstance(state.table, Surveyed)
    facing = state.table.facing_from(zone)
    shapes = [state.setup.ruleset.shape(piece) for piece in pieces]
    enemies = enemies_standing(state, pieces[0].side)

    def filled(table: Surveyed, points: list[Point], overflow: bool) -> Iterator[Stance]:
        for piece, shape, point in zip(pieces, shapes, points, strict=True):
            wish = Stance(piece.id, shape, point, facing)
            spot = table.spot_near(wish, zone, enemies, gap)
            if spot := spot or (table.spot_near(wish, None, enemies, gap) if overflow else None):
                table = table.placed(piece.id, shape, spot.at, spot.facing)
                yield spot

    spread = list(filled(state.table, _along_the_front(zone, facing, shapes), overflow=False))
    return (
        spread if len(spread) == len(pieces) else list(filled(state.table, [zone[0]] * len(pieces), overflow))
    )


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


def written_entries(
    scenario: Scenario[Force[ProfileT], Options],
) -> Iterator[tuple[tuple[str | int, ...], Entry[ProfileT]]]:
    """Each piece of a scenario, after the place in its file that an `Unsound` would blame."""
    for side, force in enumerate(scenario.sides):
        for index, entry in enumerate(force.pieces):
            yield ("sides", side, "pieces", index), entry


def check_nothing_summoned(scenario: AnyScenario) -> None:
    """For a game in which such a piece would never come."""
    for place, entry in written_entries(scenario):
        if entry.arrives == "summoned":
            raise Unsound((*place, "arrives"), "no-summoning")


def check_layout(ruleset: Ruleset, scenario: AnyScenario, gap: float = 0.0) -> None:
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


def _check_room(state: AnyState, pieces: list[Piece], gap: float) -> Surveyed:
    table = state.table
    assert isinstance(table, Surveyed)
    loose = [piece for piece in pieces if state.setup.entries[piece.id].at is None]
    stances = battle_line(state, loose, gap) if loose else []
    for piece in pieces:
        if (stance := written_stance(state, piece)) and state.setup.entries[piece.id].arrives != 1:
            try:
                table.check_stance(stance, None, (), 0.0)
            except Refused as refusal:
                raise Unsound((*_path(state.setup, piece), "at"), refusal.key, **refusal.details) from refusal
        elif piece in loose and not any(stance.piece == piece.id for stance in stances):
            key = "no-room-in-zone" if state.setup.forces[piece.side].zone else "no-zone"
            raise Unsound(_path(state.setup, piece), key, piece=piece.id)
    for stance in stances:
        table = table.placed(stance.piece, stance.shape, stance.at, stance.facing)
    return table


def _path(setup: Setup, piece: Piece) -> tuple[str | int, ...]:
    entries = [entry.id for entry in setup.forces[piece.side].pieces]
    return ("sides", list(setup.forces).index(piece.side), "pieces", entries.index(piece.id))
