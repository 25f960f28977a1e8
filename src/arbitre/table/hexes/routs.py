"""Where a routing unit runs. It takes the best way that crosses no enemy unit."""

from collections.abc import Iterator
from itertools import count, islice
from typing import Literal

from arbitre.table.hexes.grid import Hex, distance, neighbours, ray
from arbitre.table.hexes.terrain import EDGES, HexMap

Refuge = Literal["edge", "cover"]


def rout_path(
    map: HexMap, start: Hex, hexes: int, refuge: Refuge, enemies: frozenset[Hex], units: frozenset[Hex]
) -> tuple[Hex, ...]:
    """The hexes that it enters, of which the last may be off the table. There are none if it has no way out.

    `units` are the hexes that any unit fills, and `enemies` those of the other side's.
    """
    taken = map.closed | units
    for line, length in _ways(map, start, hexes, refuge, enemies, taken):
        path: list[Hex] = []
        for hex in line:
            if hex in enemies:
                break
            path.append(hex)
            if hex not in map or (len(path) >= length and hex not in taken):
                return tuple(path)
    return ()


def _ways(
    map: HexMap, start: Hex, hexes: int, refuge: Refuge, enemies: frozenset[Hex], taken: frozenset[Hex]
) -> Iterator[tuple[Iterator[Hex], int]]:
    """Each line that it might run along, with how far, the best first."""
    threat = min(enemies, key=lambda hex: (distance(start, hex), hex), default=None)
    if refuge == "cover":
        cover = map.terrain["cover"] - taken
        for goal in sorted(cover, key=lambda hex: (distance(start, hex), -distance(threat or hex, hex), hex)):
            yield ray(start, goal), min(hexes, distance(start, goal))
    if refuge == "cover" and threat:
        yield islice(ray(threat, start), distance(threat, start), None), hexes
        for step in sorted(neighbours(start), key=lambda hex: -distance(threat, hex)):
            yield ray(start, step), hexes
    for edge in map.edges_by_distance(start):
        yield _straight_on(start, *EDGES[edge]), hexes


def _straight_on(start: Hex, across: int, up: int) -> Iterator[Hex]:
    return ((start[0] + step * across, start[1] + step * up) for step in count(1))
