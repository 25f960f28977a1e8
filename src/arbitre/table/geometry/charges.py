"""Bringing a tray into contact: how far to run, which way to face, and where there is room to land."""

from . import encounters, plane, sweeps, tolerance, trays
from .bodies import Body
from .layout import Layout
from .moves import Passage
from .sweeps import Sweep
from .tolerance import TOLERANCE

_NEVER = 1e9
# In degrees: the spacing of the turns that are tried first, and how finely the best are refined.
_COARSE = 3.0
_FINE = 0.02


def run_to(body: Body, target: Body, heading: float = 0.0) -> float | None:
    """How far a body goes straight before it meets the target, whatever is between; None if it misses.

    Sliding past along the target's side is a miss. The heading is from the body's facing.
    """
    course = body.facing + heading
    run = _run(body, plane.sine(course), plane.cosine(course), target)
    return None if run == _NEVER else run


def _run(body: Body, ux: float, uy: float, target: Body) -> float:
    if not encounters.encounter(body, ux, uy, target, -TOLERANCE).meets(0.0, _NEVER):
        return _NEVER
    return max(0.0, encounters.encounter(body, ux, uy, target, 0.0).start)


def landing_room(
    layout: Layout, body: Body, target: Body, side: str, passage: Passage
) -> list[tuple[float, float]]:
    utmost = (trays.side_length(target, side) + body.width) / 2.0
    leftmost = trays.flush(body, target, side, -utmost)
    sweep = Sweep(layout, leftmost, leftmost.facing + 90.0, 2.0 * utmost, _sparing(passage, target))
    return [
        (tolerance.quantise(start - utmost), tolerance.quantise(end - utmost))
        for start, end in sweep.stops(False)
    ]


def _sparing(passage: Passage, target: Body) -> Passage:
    return Passage(passage.through, [id for id in passage.avoid if id != target.id], passage.gap)


class Charge:
    """The search for a pivot. It counts in turns from the tray's facing, so north plays no part in it."""

    def __init__(self, layout: Layout, body: Body, target: Body, side: str | None, passage: Passage) -> None:
        self.layout = layout
        self.body = body
        self.target = target
        self.face = None if side is None else trays.turned_to(target, side).corners()
        self.passage = _sparing(Passage(passage.through, passage.avoid), target)

    def best(self, enough: float) -> tuple[float, float] | None:
        """The (facing, run) of the best charge, where runs no longer than `enough` are all as good."""
        enough = min(enough, _NEVER / 2.0)
        ahead = self.run(0.0)
        if ahead <= enough:
            return self.body.facing, ahead
        tried = [(turn, self.run(turn)) for turn in self._turns()]
        dips = self._dips(tried)
        if not dips:
            return None
        limit = max(enough, min([run for _, run in dips]) + TOLERANCE / 2.0)
        good = [turn for turn, run in tried + dips if run <= limit]
        right = self._ease(min([turn for turn in good if turn >= 0.0], default=_NEVER), limit)
        left = self._ease(max([turn for turn in good if turn < 0.0], default=-_NEVER), limit)
        turn = right if right <= 0.5 - left else left
        return self.body.at(0.0, 0.0, self.body.facing + turn).facing, self.run(turn)

    def run(self, turn: float) -> float:
        """The run after this turn, if it is legal and reaches the right side."""
        body = self.body.at(self.body.x, self.body.y, self.body.facing + turn)
        run = _run(body, body.ahead_x, body.ahead_y, self.target)
        if run == _NEVER:
            return _NEVER
        end = body.at(body.x + run * body.ahead_x, body.y + run * body.ahead_y)
        if self.face:
            (ax, ay), (bx, by) = self.face[0], self.face[1]
            if not tolerance.touches(end.gap_to_segment(ax, ay, bx, by)):
                return _NEVER
        if (
            not self.layout.holds(end, end.x, end.y)
            or sweeps.standing(self.layout, body, self.passage) is not None
        ):
            return _NEVER
        return run if Sweep(self.layout, body, body.facing, run, self.passage).collision() is None else _NEVER

    def _turns(self) -> list[float]:
        """Evenly spaced turns, over all those that might lead to the target."""
        dx, dy = self.target.x - self.body.x, self.target.y - self.body.y
        span, reach = plane.norm(dx, dy), self.body.reach + self.target.reach
        spread = 180.0 if span <= reach else 90.0 * reach / span
        middle = plane.turn(self.body.facing, plane.bearing(dx, dy))
        first, last = int((middle - spread) // _COARSE), int((middle + spread) // _COARSE) + 1
        return [plane.turn(0.0, step * _COARSE) for step in range(first, last + 1)]

    def _dips(self, tried: list[tuple[float, float]]) -> list[tuple[float, float]]:
        """Each turn with a shorter run than its neighbours', refined."""
        dips = []
        for index, (turn, run) in enumerate(tried):
            if run < _NEVER and run <= tried[index - 1][1] and run <= tried[(index + 1) % len(tried)][1]:
                dips.append(self._refine(turn, run))
        return dips

    def _refine(self, turn: float, run: float) -> tuple[float, float]:
        step = _COARSE / 2.0
        while step > _FINE:
            for nudged in (turn + step, turn - step):
                shorter = self.run(nudged)
                if shorter < run:
                    turn, run = nudged, shorter
                    break
            step /= 2.0
        return plane.turn(0.0, turn), run

    def _ease(self, turn: float, limit: float) -> float:
        """The turn, made as much smaller as keeps the run within the limit."""
        if abs(turn) == _NEVER:
            return turn
        too_small = max(0.0, turn - _COARSE) if turn > 0.0 else min(0.0, turn + _COARSE)
        while abs(turn - too_small) > _FINE:
            middle = (turn + too_small) / 2.0
            if self.run(middle) <= limit:
                turn = middle
            else:
                too_small = middle
        return turn
