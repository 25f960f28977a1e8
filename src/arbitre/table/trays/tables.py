"""Moves of rectangular trays. Planning one gives a `TrayMove`, or the `Obstruction` that prevents it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

from msgspec import Struct

from arbitre.kernel.commands.verbs import write_point
from arbitre.kernel.model.pointing import Sketch
from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.table import Question
from arbitre.table.base import Tabletop
from arbitre.table.declared import DeclaredTable, contact_facts
from arbitre.table.geometry import (
    Area,
    Body,
    Obstruction,
    Passage,
    Scene,
    arc_of,
    bearing,
    flush,
    side_length,
    within,
)
from arbitre.table.measured import InchTable

ARCS = ("front", "flank", "rear")

# A charge asks it when it is checked, when it lands, and for its bonuses.
_arc_of = lru_cache(maxsize=256)(arc_of)
_area = lru_cache(maxsize=256)(Area)


class Arc(Question[str], frozen=True):
    """Which of the `ARCS` of `target` holds most of `piece`."""

    asks = "ask-arc"
    piece: str
    target: str

    def answers(self) -> tuple[str, ...]:
        return ARCS

    def measure(self, table: "MeasuredTrays") -> str:
        side = table.side_facing(self.piece, self.target)
        return side if side in ARCS else "flank"


class SeesAhead(Question[bool], frozen=True):
    """Whether `piece` sees `target` out of its front arc, from anywhere along its front."""

    asks = "ask-sees-ahead"
    fleeting = presumed = True
    piece: str
    target: str

    def measure(self, table: InchTable) -> bool:
        return table.scene.sees_ahead(self.piece, self.target)


class TrayMove(Struct, frozen=True, omit_defaults=True):
    """On a declared table it has no `at`, `facing` or `distance`."""

    piece: str
    at: Point | None = None
    facing: float | None = None
    distance: float | None = None
    contacts: tuple[str, ...] = ()
    """What a declared move says that it touches at the end."""
    clear_of: tuple[str, ...] = ()
    """What a declared move says that it does not touch."""
    size: tuple[float, float] | None = None
    """Its new front and depth, if they change."""

    @classmethod
    def to(cls, end: Body, distance: float | None = None) -> Self:
        """The move that leaves a tray as `end` stands."""
        return cls(end.id, (end.x, end.y), end.facing, distance)

    def sketch(self) -> Sketch | None:
        """For `Request.sketch`."""
        return self.at and Sketch(self.piece, self.at, self.facing, (self.at,), self.distance)

    def figures(self) -> dict[str, Any]:
        """The arguments of its line in the log."""
        return {"distance": self.distance, "to": self.at and write_point(self.at), "facing": self.facing}


class Trays(Tabletop):
    """What a table of trays can do, measured or declared. `PivotingTray` plans moves on it."""

    __slots__ = ()

    @abstractmethod
    def landing(
        self, piece: str, target: str, passage: Passage, offsets: Sequence[float] = (0.0,), least: float = 0.0
    ) -> TrayMove | Obstruction:
        """Flush on the side of the target in whose arc the piece stands, whatever lies between them.

        An offset is from the middle of that side, to the piece's right. It takes the first of `offsets`
        that has room. Failing that, if `least` is given, it takes the place nearest to the first of them
        at which the trays share that many inches.
        """

    @abstractmethod
    def regardless(self, piece: str, at: Point | None, facing: float | None) -> TrayMove | Obstruction:
        """A move that the players have allowed: it needs only room at its end."""

    @abstractmethod
    def after(self, *moves: TrayMove) -> Self:
        """One change to the table, however many trays it moves."""


class MeasuredTrays(InchTable, Trays):
    """Trays, at known places."""

    __slots__ = ("_came_from",)
    _came_from: Scene

    @property
    def bodies(self) -> Mapping[str, Body]:
        """Each tray that stands on the table, by its piece's id."""
        return self.scene.bodies

    def body(self, piece: str) -> Body:
        """A piece's tray."""
        return self.scene.bodies[piece]

    def side_facing(self, piece: str, target: str) -> str:
        """The target's front, right, rear or left: the side in whose arc most of the piece stands."""
        return _arc_of(self.scene.bodies[target], self.scene.bodies[piece])

    def with_terrain(self, areas: Sequence[int], kind: str) -> Self:
        """To measure on: the table with only these of its areas, counted from 0, and all of one kind."""
        scene = self.scene
        kept = [_area(kind, scene.areas[number].polygon) for number in areas]
        return self.showing(Scene(scene.width, scene.height, kept, scene.bodies))

    def terrain_near(self, piece: str, reach: float) -> tuple[int, ...]:
        """The areas, counted from 0, that a tray stands in or is within reach of. Touching is not in."""
        body = self.body(piece)
        corners = body.corners()
        edges = [(*corners[index - 1], *corner) for index, corner in enumerate(corners)] if reach else []
        return tuple(
            [
                number
                for number, area in enumerate(self.scene.areas)
                if body.overlaps_area(area) or any(within(area.distance(*edge), reach) for edge in edges)
            ]
        )

    def goes_through_terrain(self, move: TrayMove, ahead: bool) -> bool:
        """Whether a tray is ever in terrain in a straight move. Going `ahead`, it first faces that way."""
        start, end = self.body(move.piece), self.ended(move)
        turns = ahead and move.distance
        turned = start.at(start.x, start.y, bearing(end.x - start.x, end.y - start.y)) if turns else start
        return bool(self.terrain_near(move.piece, 0) or self.scene.terrain_crossed(turned, end))

    def flush_against(self, piece: str, target: str, side: str) -> Body:
        """The tray as it would stand, centred on the target's front, right, rear or left, room or not."""
        return flush(self.body(piece), self.body(target), side)

    def landing(
        self, piece: str, target: str, passage: Passage, offsets: Sequence[float] = (0.0,), least: float = 0.0
    ) -> TrayMove | Obstruction:
        body, wall, side = self.body(piece), self.body(target), self.side_facing(piece, target)
        spared = Passage(passage.through, [id for id in passage.avoid if id != target], passage.gap)
        for offset in offsets:
            if isinstance(end := self.scene.place(flush(body, wall, side, offset), spared), Body):
                return TrayMove.to(end)
        utmost = (side_length(wall, side) + body.width) / 2 - least
        room = self.scene.landing_room(body, target, side, spared) if least else []
        nearest = [min(max(offsets[0], low), high) for low, high in room]
        for offset in sorted(nearest, key=lambda offset: round(abs(offset - offsets[0]), 2)):
            end = self.scene.place(flush(body, wall, side, offset), spared)
            if abs(offset) <= utmost and isinstance(end, Body):
                return TrayMove.to(end)
        return Obstruction("no-room", target)

    def regardless(self, piece: str, at: Point | None, facing: float | None) -> TrayMove | Obstruction:
        body = self.body(piece)
        end = body.at(*(at or (body.x, body.y)), facing)
        return self.scene.obstruction(end) or TrayMove.to(end)

    def after(self, *moves: TrayMove) -> Self:
        scene = self.scene
        for move in moves:
            scene = scene.with_body(self.ended(move))
        table = self.showing(scene)
        table._came_from = self.scene
        return table

    def before_move(self) -> Self:
        """To measure on: the table that this one came `after`. No save keeps it, so ask in the same step."""
        return self.showing(self._came_from)

    def ended(self, move: TrayMove) -> Body:
        """The tray as a move leaves it."""
        if move.at and move.size and move.facing is not None:
            # It may be a new tray.
            return Body(move.piece, *move.at, 0.0, *move.size, move.facing)
        body = self.scene.bodies[move.piece]
        if move.size:
            body = Body(body.id, body.x, body.y, 0.0, *move.size, body.facing)
        x, y = move.at or (body.x, body.y)
        return body.at(x, y, move.facing)

    def __eq__(self, other: object) -> bool:
        """Quick, since most of two tables' trays are the very same objects."""
        return (
            isinstance(other, MeasuredTrays)
            and self.version == other.version
            and self.scene.lineup == other.scene.lineup
        )

    def __hash__(self) -> int:
        return self.version


class DeclaredTrays(DeclaredTable, Trays):
    """Every move is taken at its word, and its figures are ignored."""

    __slots__ = ()

    def landing(
        self, piece: str, target: str, passage: Passage, offsets: Sequence[float] = (0.0,), least: float = 0.0
    ) -> TrayMove:
        return TrayMove(piece, contacts=(target,), clear_of=passage.avoid)

    def regardless(self, piece: str, at: Point | None, facing: float | None) -> TrayMove:
        return TrayMove(piece)

    def after(self, *moves: TrayMove) -> Self:
        facts = [
            fact
            for move in moves
            for fact in contact_facts(move.piece, move.contacts, move.contacts + move.clear_of)
        ]
        return self.moved(*(move.piece for move in moves), facts=facts)
