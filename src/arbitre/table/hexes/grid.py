"""The geometry of flat-topped hexes.

A hex is (column, row), from the bottom left, and odd columns sit half a hex higher. A facing is a multiple
of 60 compass degrees. It is all whole numbers, so nothing depends on rounding.
"""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import count, islice, repeat
from typing import Literal

Hex = tuple[int, int]
"""A column and a row, from the bottom left. Odd columns sit half a hex higher."""
ArcName = Literal["front", "flank", "rear"]

FACINGS = (0, 60, 120, 180, 240, 300)

# On slanted axes (a column, and a row that climbs with it), a step is the same from every hex.
_STEPS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))


def _offset(start: Hex, end: Hex) -> tuple[int, int]:
    return end[0] - start[0], end[1] - end[0] // 2 - start[1] + start[0] // 2


def _shifted(start: Hex, across: int, up: int) -> Hex:
    column = start[0] + across
    return column, start[1] - start[0] // 2 + up + column // 2


def distance(start: Hex, end: Hex) -> int:
    """In hexes."""
    across = end[0] - start[0]
    up = end[1] - end[0] // 2 - start[1] + start[0] // 2
    return (abs(across) + abs(up) + abs(across + up)) // 2


@lru_cache(maxsize=4096)
def neighbours(hex: Hex) -> tuple[Hex, ...]:
    """In the order of `FACINGS`."""
    return tuple(_shifted(hex, *step) for step in _STEPS)


@lru_cache(maxsize=2048)
def disc(hex: Hex, reach: int) -> frozenset[Hex]:
    """The hexes within reach of one, itself included."""
    hexes: list[Hex] = []
    for across in range(-reach, reach + 1):
        column, lowest = _shifted(hex, across, max(-reach, -reach - across))
        hexes += zip(repeat(column), range(lowest, lowest + 2 * reach + 1 - abs(across)))
    return frozenset(hexes)


def _ahead(offset: tuple[int, int], facing: int) -> int:
    """How far an offset goes in a direction, in half hexes."""
    (across, up), (step_across, step_up) = offset, _STEPS[facing // 60]
    return across * (2 * step_across + step_up) + up * (2 * step_up + step_across)


def facing_towards(start: Hex, end: Hex) -> int:
    """The facing from `start` that points most nearly at `end`."""
    offset = _offset(start, end)
    return max(FACINGS, key=lambda facing: _ahead(offset, facing))


def arc(start: Hex, facing: int, end: Hex) -> ArcName:
    """The front fans out through the three hexes ahead, and the rear through the one behind."""
    across, up = offset = _offset(start, end)
    ahead, length_squared = _ahead(offset, facing), across * across + across * up + up * up
    if ahead >= 0 and ahead * ahead >= length_squared:
        return "front"
    return "rear" if ahead < 0 and ahead * ahead >= 3 * length_squared else "flank"


def ray(start: Hex, through: Hex, lean: Literal[1, -1] = 1) -> Iterator[Hex]:
    """The hexes after `start`, straight through another and on. `lean` picks a side along hex edges."""
    (across, up), length = _offset(start, through), distance(start, through)
    scale = 16 * length
    for step in count(1):
        exact = (16 * step * across + lean, 16 * step * up + 2 * lean, -16 * step * (across + up) - 3 * lean)
        nearest = [(2 * part + scale) // (2 * scale) for part in exact]
        errors = [abs(whole * scale - part) for whole, part in zip(nearest, exact, strict=True)]
        nearest[errors.index(max(errors))] -= sum(nearest)
        yield _shifted(start, nearest[0], nearest[1])


@lru_cache(maxsize=4096)
def line(start: Hex, end: Hex) -> tuple[Hex, ...]:
    """The hexes after `start`, as far as `end`. It has the same shape from every other column."""
    across, up = start[0] - start[0] % 2, start[1]
    shape = _line((start[0] - across, 0), (end[0] - across, end[1] - up))
    return tuple([(column + across, row + up) for column, row in shape])


@lru_cache(maxsize=1024)
def _line(start: Hex, end: Hex) -> tuple[Hex, ...]:
    return tuple(islice(ray(start, end), distance(start, end)))


@lru_cache(maxsize=16384)
def _lines_between(start: Hex, end: Hex) -> tuple[tuple[Hex, ...], tuple[Hex, ...]]:
    between = max(0, distance(start, end) - 1)
    return tuple(islice(ray(start, end, 1), between)), tuple(islice(ray(start, end, -1), between))


def clear_between(start: Hex, end: Hex, blocked: Container[Hex]) -> bool:
    """The same both ways. A line along the edge of two hexes may pass on either side."""
    return any(not any(hex in blocked for hex in way) for way in _lines_between(*sorted((start, end))))


def inside(hex: Hex, corners: Sequence[tuple[float, float]]) -> bool:
    """Whether its column and row fall in a polygon, or on its outline."""
    (x, y), crossings = hex, 0
    for (x1, y1), (x2, y2) in zip(corners, (*corners[1:], corners[0]), strict=True):
        side = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
        if side == 0 and min(x1, x2) <= x <= max(x1, x2) and min(y1, y2) <= y <= max(y1, y2):
            return True
        crossings += (y1 > y) != (y2 > y) and (side > 0) == (y2 > y1)
    return crossings % 2 == 1
