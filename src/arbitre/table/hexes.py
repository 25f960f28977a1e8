"""Tables of hexes, measured or declared. A hex holds one unit, and any figures of the same side."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Any, Literal, Self

from msgspec import convert

from arbitre.kernel import rules
from arbitre.kernel.commands import write_point
from arbitre.kernel.errors import Refused
from arbitre.kernel.scenario import AnyScenario, Point
from arbitre.kernel.table import Shape, Which
from arbitre.table import hexgrid
from arbitre.table.base import Stance, Surveyed, Tabletop, Zone
from arbitre.table.declared import Declared
from arbitre.table.hexgrid import Arc, Hex, distance, neighbours
from arbitre.table.hexmap import EDGES, INWARD, HexMap, whole
from arbitre.table.questions import Touching

HEX = Shape("hex")

Pose = tuple[Hex, int]
Refuge = Literal["edge", "cover"]


class Hexes(Tabletop):
    __slots__ = ()

    grid = "hex"

    @abstractmethod
    def near(self, piece: str, reach: int, among: Collection[str]) -> list[str]:
        """Those of `among` that may be within reach: all of them, if only the players know."""

    @abstractmethod
    def after_move(self, piece: str, pose: Pose | None) -> Self:
        """The table after a move that is known to be legal. Only a declared move has no pose."""

    @abstractmethod
    def after_rout(self, piece: str, hexes: int, refuge: Refuge) -> Self:
        """The table after a rout that is known to end on it."""

    @abstractmethod
    def room_on(self, edge: str, side: str) -> int | None:
        """How many units a side can bring on there, or None if only the players know."""

    @abstractmethod
    def entered(self, piece: str, edge: str) -> Self:
        """Bring a unit on, in the free hex nearest to the middle of an edge."""


class DeclaredHexes(Declared, Hexes):
    __slots__ = ()

    def near(self, piece: str, reach: int, among: Collection[str]) -> list[str]:
        return list(among)

    def after_move(self, piece: str, pose: Pose | None) -> Self:
        return self.moved(piece)

    def after_rout(self, piece: str, hexes: int, refuge: Refuge) -> Self:
        return self.moved(piece)

    def room_on(self, edge: str, side: str) -> None:
        return None

    def entered(self, piece: str, edge: str) -> Self:
        return self.moved(piece)


class MeasuredHexes(Surveyed, Hexes):
    __slots__ = ("map", "poses", "version")

    def __init__(self, map: HexMap, poses: Mapping[str, Pose] | None = None, version: int = 0) -> None:
        self.map = map
        self.poses = poses or {}
        self.version = version

    # Measuring

    def pose(self, piece: str) -> Pose | None:
        return self.poses.get(piece)

    def hex_of(self, piece: str) -> Hex:
        return self.poses[piece][0]

    def distance(self, piece: str, other: str) -> int:
        return distance(self.poses[piece][0], self.poses[other][0])

    def within(self, piece: str, other: str, reach: float) -> bool:
        return distance(self.poses[piece][0], self.poses[other][0]) <= reach

    def near(self, piece: str, reach: int, among: Collection[str]) -> list[str]:
        return self.near_hex(self.poses[piece][0], reach, among)

    def near_hex(self, hex: Hex, reach: int, among: Collection[str]) -> list[str]:
        poses, lowest, highest = self.poses, hex[1] - reach, hex[1] + reach
        # Most pieces are ruled out by their row alone, which is quicker than measuring.
        return [
            id for id in among if lowest <= (at := poses[id][0])[1] <= highest and distance(hex, at) <= reach
        ]

    def contacts(self, piece: str) -> tuple[str, ...]:
        around = neighbours(self.hex_of(piece))
        return tuple([id for id, (hex, _) in self.poses.items() if hex in around])

    def which(self, question: Which, among: Collection[str]) -> tuple[str, ...]:
        if type(question) is Touching:
            around = neighbours(self.hex_of(question.piece))
            return tuple([id for id in among if self.poses[id][0] in around])
        return super().which(question, among)

    def arc(self, piece: str, other: str) -> Arc:
        """The arc of `piece` in which the other stands."""
        return hexgrid.arc(*self.poses[piece], self.hex_of(other))

    def sees(self, piece: str, other: str) -> bool:
        return hexgrid.clear_between(self.hex_of(piece), self.hex_of(other), self.map.terrain["blocking"])

    def enemy_units(self, piece: str) -> list[Hex]:
        sides, figures = self.map.sides, self.map.figures
        side = sides[piece]
        return [hex for id, (hex, _) in self.poses.items() if sides[id] != side and id not in figures]

    # Moving

    def paths(self, piece: str, allowance: int) -> dict[Hex, tuple[Hex, ...]]:
        """A shortest path to each hex where a move may end, its own included.

        A piece passes through friends, never enemies, and stops in difficult terrain or by an enemy unit.
        """
        start = self.hex_of(piece)
        hostile, halts, filled = self._obstacles(piece, allowance)
        paths: dict[Hex, tuple[Hex, ...]] = {start: ()}
        queue = [start] if allowance > 0 else []
        for hex in queue:
            path = paths[hex]
            for step in self.map.exits(hex):
                if step not in paths and step not in hostile:
                    paths[step] = (*path, step)
                    if len(path) + 1 < allowance and step not in halts:
                        queue.append(step)
        for hex in filled:
            paths.pop(hex, None)
        return paths

    def path_to(self, piece: str, end: Hex, allowance: int) -> tuple[Hex, ...] | None:
        """One of `paths`. Heading straight there is tried first, since it mostly works."""
        hex, path = self.hex_of(piece), []
        if (apart := distance(hex, end)) > allowance:
            return None
        hostile, halts, filled = self._obstacles(piece, apart)
        for left in reversed(range(apart)):
            for step in self.map.exits(hex):
                if distance(step, end) == left and step not in hostile and not (left and step in halts):
                    break
            else:
                return self.paths(piece, allowance).get(end)
            path.append(hex := step)
        return None if end in filled else tuple(path)

    def _obstacles(self, piece: str, reach: int) -> tuple[list[Hex], frozenset[Hex], list[Hex]]:
        """Within reach, the hexes that it may not enter, may not leave, and may not end in."""
        sides, figures, (column, row) = self.map.sides, self.map.figures, self.hex_of(piece)
        hostile, filled, halts = [], [], self.map.terrain["difficult"]
        for id, (hex, _) in self.poses.items():
            if not (-reach <= hex[1] - row <= reach and -reach <= hex[0] - column <= reach) or id == piece:
                continue
            if sides[id] != sides[piece]:
                hostile.append(hex)
                halts = halts if id in figures else halts.union(neighbours(hex))
            elif id not in figures and piece not in figures:
                filled.append(hex)
        return hostile, halts, filled

    def after_move(self, piece: str, pose: Pose | None) -> Self:
        assert pose is not None
        return type(self)(self.map, {**self.poses, piece: pose}, self.version + 1)

    def rout_end(self, piece: str, hexes: int, refuge: Refuge) -> Hex | None:
        """The first empty hex that far along its line of flight, or None if it leaves the table."""
        taken = self.map.closed.union(hex for hex, _ in self.poses.values())
        line, most = self._flight(piece, refuge, taken)
        end = next(hex for hex in islice(line, min(hexes, most or hexes) - 1, None) if hex not in taken)
        return end if end in self.map else None

    def _flight(self, piece: str, refuge: Refuge, taken: frozenset[Hex]) -> tuple[Iterator[Hex], int | None]:
        """The line that it runs along, and how far it need run to be in cover."""
        start, enemies = self.hex_of(piece), self.enemy_units(piece)
        threat = min(enemies, key=lambda hex: (distance(start, hex), hex), default=None)
        if refuge == "cover" and (cover := self.map.terrain["cover"] - taken):
            goal = min(cover, key=lambda hex: (distance(start, hex), -distance(threat or hex, hex), hex))
            return hexgrid.ray(start, goal), distance(start, goal)
        if refuge == "cover" and threat:
            return islice(hexgrid.ray(threat, start), distance(threat, start), None), None
        across, up = EDGES[self.map.nearest_edge(start)]
        return ((start[0] + step * across, start[1] + step * up) for step in count(1)), None

    def after_rout(self, piece: str, hexes: int, refuge: Refuge) -> Self:
        end = self.rout_end(piece, hexes, refuge)
        return self.after_move(piece, end and (end, self.poses[piece][1]))

    def free_hexes(self, edge: str, side: str) -> list[Hex]:
        sides, figures = self.map.sides, self.map.figures
        taken = {hex for id, (hex, _) in self.poses.items() if sides[id] != side or id not in figures}
        return [hex for hex in self.map.edge(edge) if hex not in taken]

    def room_on(self, edge: str, side: str) -> int:
        return len(self.free_hexes(edge, side))

    def entered(self, piece: str, edge: str) -> Self:
        return self.after_move(piece, (self.free_hexes(edge, self.map.sides[piece])[0], INWARD[edge]))

    # Setting down

    def checked_pose(self, piece: str, at: Point | None, facing: float | None, rule: str) -> Pose:
        """Refuse a place where a piece cannot stand. What is left out stays as it is."""
        here, faces = self.poses.get(piece, (None, 0))
        if (at := at or here) is None:
            raise Refused(rule, "place-needs-point", piece=piece)
        if facing is not None and facing % 60:
            raise Refused(rule, "hex-facing", piece=piece, facing=facing)
        if (hex := whole(at)) is None or hex not in self.map:
            size = {"column": self.map.columns - 1, "row": self.map.rows - 1}
            raise Refused(rule, "hex-off-table", piece=piece, at=write_point(at), **size)
        if hex in self.map.closed:
            kind = "blocking" if hex in self.map.terrain["blocking"] else "impassable"
            raise Refused(rule, "obstructed-terrain", piece=piece, kind=kind)
        for other, (theirs, _) in self.poses.items():
            if theirs == hex and not self._may_share(piece, other):
                raise Refused(rule, "hex-taken", piece=piece, other=other, at=write_point(hex))
        return hex, faces if facing is None else int(facing) % 360

    def _may_share(self, piece: str, other: str) -> bool:
        friends = self.map.sides[piece] == self.map.sides[other]
        return friends and (piece == other or piece in self.map.figures or other in self.map.figures)

    def placed(self, piece: str, shape: Shape, at: Point | None, facing: float | None) -> Self:
        return self.after_move(piece, self.checked_pose(piece, at, facing, rules.OVERRIDE))

    def without(self, piece: str) -> Self:
        poses = {id: pose for id, pose in self.poses.items() if id != piece}
        return type(self)(self.map, poses, self.version + 1)

    def check_scenery(self, scenario: AnyScenario) -> None:
        self.map.check(scenario)

    def check_stance(self, stance: Stance, zone: Zone | None, enemies: Collection[str], gap: float) -> None:
        hex, _ = self.checked_pose(stance.piece, stance.at, stance.facing, rules.DEPLOYMENT)
        if zone and not hexgrid.inside(hex, zone):
            raise Refused(rules.DEPLOYMENT, "outside-zone", piece=stance.piece)
        for enemy in enemies:
            if enemy in self.poses and (apart := distance(hex, self.hex_of(enemy))) < max(gap, 2):
                terms = {"piece": stance.piece, "other": enemy, "distance": apart, "least": max(gap, 2)}
                raise Refused(rules.DEPLOYMENT, "hex-too-near", **terms)

    def spot_near(
        self, stance: Stance, zone: Zone | None, enemies: Collection[str], gap: float
    ) -> Stance | None:
        (x, y), facing = stance.at, 60 * round(stance.facing / 60)
        for hex in sorted(self._hexes_of(zone), key=lambda hex: (hex[0] - x) ** 2 + (hex[1] - y) ** 2):
            spot = Stance(stance.piece, stance.shape, hex, facing)
            try:
                self.check_stance(spot, None, enemies, gap)
            except Refused:
                continue
            return spot
        return None

    def _hexes_of(self, zone: Zone | None) -> Sequence[Hex]:
        return self.map.zone(tuple(zone)) if zone else self.map.open_hexes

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
