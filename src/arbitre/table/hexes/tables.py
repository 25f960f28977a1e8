"""Tables of hexes, measured or declared. A hex holds one unit, and any figures of the same side.

A lone figure bars no hex: an enemy that enters it sends it to its nearest unit. The methods that may do so
take `figures`, the enemy's, so that a declared table can forget what it knew of them.
"""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from math import ceil, dist
from typing import Any, Self

from msgspec import convert

from arbitre.deadline import check_time
from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import write_point
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.scenario import AnyScenario, Point
from arbitre.kernel.model.table import Shape, Which
from arbitre.table.base import MeasuredTable, Placement, Tabletop, Touching, Zone
from arbitre.table.declared import DeclaredTable
from arbitre.table.hexes import grid
from arbitre.table.hexes.enemy_ground import EnemyGround, Halt
from arbitre.table.hexes.grid import ArcName, Hex, distance, neighbours
from arbitre.table.hexes.routs import Refuge, rout_path
from arbitre.table.hexes.terrain import INWARD, HexMap, whole
from arbitre.table.hexes.ways import shared_ways
from arbitre.table.ways.base import Ways

HEX = Shape("hex")

Pose = tuple[Hex, int]


class Hexes(Tabletop):
    """What a table of hexes can do, measured or declared."""

    __slots__ = ()

    grid = "hex"

    @abstractmethod
    def near(self, piece: str, reach: int, among: Collection[str]) -> list[str]:
        """Those of `among` that may be within reach: all of them, if only the players know."""

    @abstractmethod
    def concealed(self, reach: int, among: Sequence[str]) -> list[str]:
        """Those of one side's pieces that may be in cover or difficult terrain, or out of enemies' reach."""

    @abstractmethod
    def after_move(
        self, piece: str, pose: Pose | None, path: Sequence[Hex] = (), figures: Collection[str] = ()
    ) -> Self:
        """The table after a move that is known to be legal. Only a declared move has no pose."""

    @abstractmethod
    def after_rout(self, piece: str, hexes: int, refuge: Refuge, figures: Collection[str] = ()) -> Self:
        """The table after a rout that is known to end on it."""

    @abstractmethod
    def room_on(self, edge: str, side: str) -> int | None:
        """How many units a side can bring on there, or None if only the players know."""

    @abstractmethod
    def entered(self, piece: str, edge: str, figures: Collection[str] = ()) -> Self:
        """Bring a unit on near the middle of an edge, in a free hex that is next to no enemy unit."""


class DeclaredHexes(DeclaredTable, Hexes):
    """Every move is taken at its word."""

    __slots__ = ()

    def near(self, piece: str, reach: int, among: Collection[str]) -> list[str]:
        return list(among)

    def concealed(self, reach: int, among: Sequence[str]) -> list[str]:
        return list(among)

    def after_move(
        self, piece: str, pose: Pose | None, path: Sequence[Hex] = (), figures: Collection[str] = ()
    ) -> Self:
        return self.moved(piece, *figures)

    def after_rout(self, piece: str, hexes: int, refuge: Refuge, figures: Collection[str] = ()) -> Self:
        return self.moved(piece, *figures)

    def room_on(self, edge: str, side: str) -> None:
        return None

    def entered(self, piece: str, edge: str, figures: Collection[str] = ()) -> Self:
        return self.moved(piece, *figures)


class MeasuredHexes(MeasuredTable, Hexes):
    """Pieces in known hexes. Make one with `of`."""

    __slots__ = ("_foes", "_occupants", "map", "poses", "version")

    def __init__(self, map: HexMap, poses: Mapping[str, Pose] | None = None, version: int = 0) -> None:
        self.map = map
        self.poses = poses or {}
        """Each piece's hex and facing."""
        self.version = version
        self._foes: EnemyGround | None = None
        self._occupants: dict[Hex, tuple[str, ...]] | None = None

    @classmethod
    def of(cls, scenario: AnyScenario, figures: Collection[str] = ()) -> Self:
        """The scenario's empty table. `figures` share a hex with any of their side; other pieces fill it."""
        return cls(HexMap(scenario, figures))

    # Measuring

    @property
    def objectives(self) -> tuple[Hex | None, ...]:
        """The hex of each of the scenario's objectives."""
        return self.map.objectives

    @property
    def exits(self) -> Mapping[Hex, tuple[Hex, ...]]:
        """Each hex in which a piece may stand, with those beside it in which one may too."""
        return self.map.exits

    def terrain(self, kind: str) -> frozenset[Hex]:
        """The hexes that are `blocking`, `impassable`, `difficult` or `cover`."""
        return self.map.terrain[kind]

    def clear_between(self, start: Hex, end: Hex) -> bool:
        """Whether no blocking terrain lies between two hexes."""
        return grid.clear_between(start, end, self.map.terrain["blocking"])

    def ways(self, width: float = 1.0, slowed: bool = True) -> Ways[Hex]:
        """For bots: the ways round terrain, the same at any width. `slowed` counts difficult hexes twice."""
        slow = self.map.terrain["difficult"] if slowed else frozenset()
        return shared_ways(self.map.columns, self.map.rows, self.map.closed, slow)

    def enemy_hexes(self, piece: str) -> frozenset[Hex]:
        """Where the units of its enemies stand."""
        return self._enemy_ground(piece).units

    def enemy_within(self, piece: str, reach: int, hex: Hex) -> bool:
        """Whether a unit of its enemies is within reach of a hex."""
        return self._enemy_ground(piece).within(reach, hex)

    def pose(self, piece: str) -> Pose | None:
        return self.poses.get(piece)

    def hex_of(self, piece: str) -> Hex:
        """Where a piece stands."""
        return self.poses[piece][0]

    def distance(self, piece: str, other: str) -> int:
        return distance(self.poses[piece][0], self.poses[other][0])

    def within(self, piece: str, other: str, reach: float) -> bool:
        return distance(self.poses[piece][0], self.poses[other][0]) <= reach

    def near(self, piece: str, reach: int, among: Collection[str]) -> list[str]:
        poses, around = self.poses, grid.disc(self.poses[piece][0], reach)
        return [id for id in among if poses[id][0] in around]

    def concealed(self, reach: int, among: Sequence[str]) -> list[str]:
        terrain = self.map.terrain["cover"] | self.map.terrain["difficult"]
        hexes = {id: self.hex_of(id) for id in among}
        return [
            id for id, hex in hexes.items() if hex in terrain or not self._enemy_ground(id).within(reach, hex)
        ]

    def contacts(self, piece: str) -> tuple[str, ...]:
        around = neighbours(self.hex_of(piece))
        return tuple([id for id, (hex, _) in self.poses.items() if hex in around])

    def which(self, question: Which, among: Collection[str]) -> tuple[str, ...]:
        if type(question) is Touching:
            around = neighbours(self.hex_of(question.piece))
            return tuple([id for id in among if self.poses[id][0] in around])
        return super().which(question, among)

    def arc(self, piece: str, other: str) -> ArcName:
        """The arc of `piece` in which the other stands."""
        return grid.arc(*self.poses[piece], self.hex_of(other))

    def sees(self, piece: str, other: str) -> bool:
        return self.clear_between(self.hex_of(piece), self.hex_of(other))

    def _enemy_ground(self, piece: str) -> EnemyGround:
        # What is kept is read once, since another thread may replace it.
        side, foes = self.map.sides[piece], self._foes
        if foes is None or foes.side != side:
            foes = self._foes = EnemyGround(self.map, self.poses, side)
        return foes

    def occupants(self) -> Mapping[Hex, tuple[str, ...]]:
        if (occupants := self._occupants) is None:
            occupants = {}
            for id, (hex, _) in self.poses.items():
                occupants[hex] = (*occupants.get(hex, ()), id)
            self._occupants = occupants
        return occupants

    def in_the_way(self, piece: str, hex: Hex, moving: bool = False) -> str | None:
        """The piece that keeps this one from being set down in a hex, or from `moving` into it."""
        for other in (self._occupants or self.occupants()).get(hex, ()):
            sides, figures = self.map.sides, self.map.figures
            if moving and other in figures:
                continue
            if sides[piece] != sides[other] or not (piece == other or piece in figures or other in figures):
                return other
        return None

    # Moving

    def paths(
        self, piece: str, allowance: int, ignoring: Collection[Halt] = ()
    ) -> dict[Hex, tuple[Hex, ...]]:
        """A shortest path to each hex where a move may end, its own included.

        A piece passes through friends, never enemy units. It stops in `difficult` terrain and on `contact`
        with an enemy unit, unless it is `ignoring` that.
        """
        start, foes, exits = self.hex_of(piece), self._enemy_ground(piece), self.map.exits
        paths: dict[Hex, tuple[Hex, ...]] = {start: ()}
        queue = [start] if allowance > 0 else []
        for hex in queue:
            path = paths[hex]
            for step in exits[hex]:
                if step not in paths and step not in foes.units:
                    paths[step] = (*path, step)
                    if len(path) + 1 < allowance and not foes.halt(step, ignoring):
                        queue.append(step)
        for hex in self.occupants():
            if hex in paths and self.in_the_way(piece, hex, moving=True):
                del paths[hex]
        return paths

    def path_to(
        self, piece: str, end: Hex, allowance: int, ignoring: Collection[Halt] = ()
    ) -> tuple[Hex, ...] | None:
        """One of `paths`. Heading straight there is tried first, since it mostly works."""
        start = self.poses[piece][0]
        if distance(start, end) > allowance or self.in_the_way(piece, end, moving=True):
            return None
        foes, exits, path = self._enemy_ground(piece), self.map.exits, grid.line(start, end)
        for hex in path:
            if hex not in exits or hex in foes.units or (hex != end and foes.halt(hex, ignoring)):
                return self.paths(piece, allowance, ignoring).get(end)
        return path

    def straight(self, piece: str, facing: int, allowance: int, ignoring: Collection[Halt] = ()) -> list[Hex]:
        """Those of `paths` that lie in one direction, the nearest first."""
        hex, foes, ends = self.poses[piece][0], self._enemy_ground(piece), []
        for _ in range(allowance):
            hex = neighbours(hex)[facing // 60]
            if hex not in self.map.exits or hex in foes.units:
                break
            if not self.in_the_way(piece, hex, moving=True):
                ends.append(hex)
            if foes.halt(hex, ignoring):
                break
        return ends

    def after_move(
        self, piece: str, pose: Pose | None, path: Sequence[Hex] = (), figures: Collection[str] = ()
    ) -> Self:
        assert pose is not None
        poses, entered = self.poses, (*path, pose[0])
        if sent := [id for id in figures if poses[id][0] in entered]:
            retreats = {id: (self._retreat(id, entered), poses[id][1]) for id in sent}
            return type(self)(self.map, {**poses, piece: pose, **retreats}, self.version + 1)
        return self._with(piece, pose)

    def _retreat(self, figure: str, entered: Collection[Hex]) -> Hex:
        """The hex of its nearest unit or, if it has none, the nearest that no enemy holds or has entered."""
        sides, start = self.map.sides, self.hex_of(figure)
        own = {id: hex for id, (hex, _) in self.poses.items() if sides[id] == sides[figure]}
        hexes = [hex for id, hex in own.items() if id not in self.map.figures] or [
            hex for hex in self.map.exits if hex not in entered and not self.in_the_way(figure, hex)
        ]
        return min(hexes, key=partial(distance, start), default=start)

    def _with(self, piece: str, pose: Pose) -> Self:
        """What was worked out for this table is carried over, where it still holds."""
        table = type(self)(self.map, {**self.poses, piece: pose}, self.version + 1)
        if (foes := self._foes) and foes.side == self.map.sides[piece]:
            table._foes = foes
        table._occupants = occupants = {**self.occupants()}
        was = self.poses.get(piece)
        if was and len(together := occupants.pop(was[0])) > 1:
            occupants[was[0]] = tuple([id for id in together if id != piece])
        occupants[pose[0]] = (*occupants.get(pose[0], ()), piece)
        # A game keeps its past tables, which can do without.
        self._occupants = self._foes = None
        return table

    def rout_path(self, piece: str, hexes: int, refuge: Refuge) -> tuple[Hex, ...]:
        """The hexes that a rout enters, the last perhaps off the table; none if enemies bar every way."""
        return rout_path(
            self.map, self.hex_of(piece), hexes, refuge, self.enemy_hexes(piece), self._unit_hexes()
        )

    def _unit_hexes(self) -> frozenset[Hex]:
        return frozenset([hex for id, (hex, _) in self.poses.items() if id not in self.map.figures])

    def rout_end(self, piece: str, hexes: int, refuge: Refuge) -> Hex | None:
        """The first empty hex that far along its way, or None if it leaves the table or has no way."""
        path = self.rout_path(piece, hexes, refuge)
        return path[-1] if path and path[-1] in self.map else None

    def after_rout(self, piece: str, hexes: int, refuge: Refuge, figures: Collection[str] = ()) -> Self:
        path = self.rout_path(piece, hexes, refuge)
        return self.after_move(piece, (path[-1], self.poses[piece][1]), path, figures)

    def free_hexes(self, edge: str, side: str) -> list[Hex]:
        foes, units = EnemyGround(self.map, self.poses, side), self._unit_hexes()
        return [hex for hex in self.map.edge(edge) if hex not in units and not foes.within(1, hex)]

    def room_on(self, edge: str, side: str) -> int:
        return len(self.free_hexes(edge, side))

    def entered(self, piece: str, edge: str, figures: Collection[str] = ()) -> Self:
        hex = self.free_hexes(edge, self.map.sides[piece])[0]
        return self.after_move(piece, (hex, INWARD[edge]), (), figures)

    # Setting down

    def checked_pose(
        self, piece: str, at: Point | None, facing: float | None, rule: str, moving: bool = False
    ) -> Pose:
        """Refuse a place where a piece cannot stand. What is left out stays as it is."""
        here, faces = self.poses.get(piece, (None, 0))
        if (at := at or here) is None:
            raise Refused(rule, "place-needs-point", piece=piece)
        if facing is not None and facing % 60:
            raise Refused(rule, "hex-facing", piece=piece, facing=facing)
        if (hex := whole(at)) is None or hex not in self.map.exits:
            raise self._why_closed(piece, at, rule)
        if other := self.in_the_way(piece, hex, moving):
            raise Refused(rule, "hex-taken", piece=piece, other=other, at=write_point(hex))
        return hex, faces if facing is None else int(facing) % 360

    def _why_closed(self, piece: str, at: Point, rule: str) -> Refused:
        if (hex := whole(at)) is None or hex not in self.map:
            size = {"column": self.map.columns - 1, "row": self.map.rows - 1}
            return Refused(rule, "hex-off-table", piece=piece, at=write_point(at), **size)
        kind = "blocking" if hex in self.map.terrain["blocking"] else "impassable"
        return Refused(rule, "obstructed-terrain", piece=piece, kind=kind)

    def placed(self, piece: str, shape: Shape, at: Point | None, facing: float | None) -> Self:
        return self._with(piece, self.checked_pose(piece, at, facing, rules.OVERRIDE))

    def without(self, piece: str) -> Self:
        poses = {id: pose for id, pose in self.poses.items() if id != piece}
        return type(self)(self.map, poses, self.version + 1)

    def check_scenery(self, scenario: AnyScenario) -> None:
        self.map.check(scenario)

    def check_placement(
        self, placement: Placement, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> None:
        hex, _ = self.checked_pose(placement.piece, placement.at, placement.facing, rules.DEPLOYMENT)
        if zone and hex not in self.map.zone(tuple(zone)):
            raise Refused(rules.DEPLOYMENT, "outside-zone", piece=placement.piece)
        if enemy := self._too_near(hex, enemies, gap):
            terms = {"other": enemy, "distance": distance(hex, self.hex_of(enemy)), "least": max(gap, 2)}
            raise Refused(rules.DEPLOYMENT, "hex-too-near", piece=placement.piece, **terms)

    def _too_near(self, hex: Hex, enemies: Collection[str], gap: float) -> str | None:
        around, poses = grid.disc(hex, ceil(max(gap, 2)) - 1), self.poses
        for enemy in enemies:
            if enemy in poses and poses[enemy][0] in around:
                return enemy
        return None

    def spot_near(
        self, placement: Placement, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> Placement | None:
        check_time()
        for hex in sorted(self.map.zone(tuple(zone or ())), key=partial(dist, placement.at)):
            if not (self.in_the_way(placement.piece, hex) or self._too_near(hex, enemies, gap)):
                return Placement(placement.piece, placement.shape, hex, 60 * round(placement.facing / 60))
        return None

    def facing_from(self, zone: Zone) -> float:
        across = (self.map.columns - 1) / 2 - sum(x for x, _ in zone) / len(zone)
        up = (self.map.rows - 1) / 2 - sum(y for _, y in zone) / len(zone)
        if abs(up) >= abs(across):
            return INWARD["south" if up >= 0 else "north"]
        return INWARD["west" if across > 0 else "east"]

    def to_data(self) -> Mapping[str, Any]:
        return {"version": self.version, "poses": self.poses}

    def restored(self, data: Mapping[str, Any]) -> Self:
        table = type(self)(self.map)
        for piece, (hex, facing) in convert(data["poses"], dict[str, Pose]).items():
            table = table.placed(piece, HEX, hex, facing)
        return type(self)(self.map, table.poses, int(data["version"]))
