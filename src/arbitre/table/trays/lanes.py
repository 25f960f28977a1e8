"""Which companies of two formations meet along a side. A lane is a file or a rank that ends on it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from arbitre.table.geometry import Body, within
from arbitre.table.trays.ranks import Ranks

Lanes = Mapping[int, tuple[str, list[int]]]
"""For each company in contact: the foe that it touches most, and the companies behind it."""


@lru_cache(maxsize=64)
def best_offsets(front: float, files: int, wall: float, lanes: int, aside: float) -> list[float]:
    """The `_alignments`, tier by tier."""
    tiers = _alignments(front, files, wall, lanes)
    places = [(rank, abs(offset - aside), offset) for rank, tier in enumerate(tiers) for offset in tier]
    return [offset for _, _, offset in sorted(places)]


@lru_cache(maxsize=1024)
def _alignments(front: float, files: int, wall: float, lanes: int) -> list[list[float]]:
    """Offsets of a charger along a side, in tiers: most companies in contact first, then most edge shared."""
    own = [front * (file / files - 0.5) for file in range(files + 1)]
    theirs = [wall * (lane / lanes - 0.5) for lane in range(lanes + 1)]
    seams = sorted({round(seam - edge, 3) for seam in theirs for edge in own})
    tiers: dict[tuple[int, float], list[float]] = {}
    for offset in {0.0, *seams[1:-1], *((left + right) / 2 for left, right in pairwise(seams))}:
        low, high = max(offset - front / 2, -wall / 2), min(offset + front / 2, wall / 2)
        struck = _lanes_along(low, high, wall, lanes)
        touching = len(struck) + len(_lanes_along(low - offset, high - offset, front, files))
        tiers.setdefault((touching, round(high - low, 2)), []).append(offset)
    return [sorted(tiers[merit]) for merit in sorted(tiers, reverse=True)]


def _lanes_along(low: float, high: float, length: float, lanes: int) -> dict[int, float]:
    """How much of each equal lane of a side lies in a stretch, which is measured from the side's middle."""
    shared = {}
    for lane in range(lanes):
        inches = min(high, length * ((lane + 1) / lanes - 0.5)) - max(low, length * (lane / lanes - 0.5))
        if not within(inches, 0):
            shared[lane] = inches
    return shared


@lru_cache(maxsize=256)
def lanes_in_contact(body: Body, ranks: Ranks, *foes: Body) -> Lanes:
    touches = [
        (round(inches, 2), foe.id, lane) for foe in foes for lane, inches in _touched(body, ranks, foe)
    ]
    lanes: dict[int, tuple[str, list[int]]] = {}
    for _, foe, (first, *behind) in sorted(touches, key=lambda touch: -touch[0]):
        lanes.setdefault(first, (foe, behind))
    return lanes


def _touched(body: Body, ranks: Ranks, foe: Body) -> Iterator[tuple[Sequence[int], float]]:
    right, ahead = body.right_of(foe.x, foe.y), body.ahead_of(foe.x, foe.y)
    wide, deep = foe.extent(body.ahead_y, -body.ahead_x), foe.extent(body.ahead_x, body.ahead_y)
    if abs(ahead) - deep - body.depth / 2 > abs(right) - wide - body.width / 2:
        side, middle, half, length = "front" if ahead > 0 else "rear", right, wide, body.width
    else:
        side, middle, half, length = "right" if right > 0 else "left", -ahead, deep, body.depth
    lanes = ranks.lanes(side)
    # Where losses have just emptied a lane, the survivors close up to the enemy.
    last = [lane for lane in lanes if lane][-1]
    for number, inches in _lanes_along(middle - half, middle + half, length, len(lanes)).items():
        yield lanes[number] or last, inches
