"""Finds where a noisy, rising function of points crosses zero. It knows nothing of games.

Trials come in stages. A line is fitted to those near the best guess, and the next stage is centred on its
root. The interval is Fieller's, for a ratio, with variances that do not suppose the noise to be even.
"""

from collections.abc import Sequence
from math import copysign, sqrt
from operator import mul

from msgspec import Struct

# A fixed sample would need 1.96. The rest pays for choosing trials, and stopping, by the results so far.
_Z = 2.2
_FIRST_STAGE = 24
_LEAST_STAGE = 16
_GROWTH = 0.4
_LEAST_TO_STOP = 64
_MOST_BEND = 0.4
_BEND_DOUBT = 0.72
"""The share of a bend that counts as an error in the slope. With it, a twin's interval holds 95%."""
_WIDEST_SWING = 0.3
"""Trials stay where the function is within this of zero: further out, chances flatten."""


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))


class Estimate(Struct, frozen=True):
    """With its 95% interval. Each is None where the trials do not show it."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


class _Line:
    """It passes through `level` at `middle`, and is meant to be true at `guess`."""

    def __init__(self, trials: Sequence[tuple[float, float]], guess: float, piece: float) -> None:
        count, xs, ys = len(trials), [x for x, _ in trials], [y for _, y in trials]
        self.least, self.most = min(xs), max(xs)
        mean_x, mean_y = sum(xs) / count, sum(ys) / count
        us = [x - mean_x for x in xs]
        spread = _dot(us, us)
        self.slope = _dot(us, ys) / spread
        # Trials that all agree do not prove that there is no noise.
        errors = [y - mean_y - self.slope * u for u, y in zip(us, ys, strict=True)]
        noise = [error**2 * count / (count - 2) + 0.5 / count for error in errors]

        # The function bends at each whole piece, the more so as one piece matters. That would put every trial
        # out by its distance from the guess, so distant ones count only while near ones are few.
        bend = min(abs(self.slope) * piece, _MOST_BEND) * self.slope
        bends = [bend * abs(x - guess) for x in xs]
        discount = sum(bends) / (sum(noise) / count + _dot(bends, bends))
        total = count - discount * sum(bends)
        weights = [(1 - discount * bend) / total for bend in bends]
        self.middle, self.level = _dot(weights, xs), _dot(weights, ys)
        weighted_noise = list(map(mul, weights, noise))
        self.level_variance = _dot(weights, weighted_noise) + _dot(weights, bends) ** 2
        self.covariance = _dot(weighted_noise, us) / spread
        self.slope_variance = _dot(noise, [u * u for u in us]) / spread**2
        # Near the root the slope may be that of the flatter side of a bend, however well the line is known.
        self._bend_variance = (_BEND_DOUBT * bend) ** 2

    @property
    def certainty(self) -> float:
        """Of its slope, in standard errors."""
        return self.slope / sqrt(self.slope_variance)

    def estimate(self) -> Estimate:
        """Nothing is read far beyond the points that were tried."""
        margin = (self.most - self.least) / 4
        least, most = self.least - margin, self.most + margin
        # The line cannot be told from zero where this quadratic is negative.
        a = self.slope**2 - _Z**2 * max(self.slope_variance, self._bend_variance)
        b = self.level * self.slope - _Z**2 * self.covariance
        c = self.level**2 - _Z**2 * self.level_variance
        if b * b <= a * c or not a:
            return Estimate()
        first, last = sorted(self.middle + (sign * sqrt(b * b - a * c) - b) / a for sign in (-1, 1))
        if a > 0 and self.slope > 0:
            root = self.middle - self.level / self.slope
            return Estimate(
                root if least <= root <= most else None,
                min(first, self.most if root > most else most) if first >= least else None,
                max(last, self.least if root < least else least) if last <= most else None,
            )
        if a > 0 or c <= 0:
            return Estimate()
        # The slope is in doubt, but between those two points the sign is not.
        return Estimate(low=min(last, self.most)) if self.level < 0 else Estimate(high=max(first, self.least))


class BreakEven:
    """The answer is sought from 0 to `most`, and trials go no lower than `least`.

    `army` and `piece` are the points of all that is on offer, and of one piece. The search stops once it has
    asked for `budget` trials, or its interval is within `precision` of the answer, or of half a piece.
    """

    def __init__(
        self,
        *,
        guess: float,
        least: float,
        most: float,
        army: float,
        piece: float,
        precision: float,
        budget: int,
    ) -> None:
        self.guess = min(guess, most)
        self._least, self._most, self._army, self._piece = least, most, army, piece
        self._precision, self._budget = precision, budget
        self._reach = self._usual_reach()
        self._trials: list[tuple[float, float]] = []
        self._asked = 0

    def next_stage(self) -> list[float]:
        """The points to try next: none, once it is over. Call it when the last stage has been added."""
        line = self._line()
        if self._asked and (not self._trials or self._is_settled()):
            return []
        if line:
            self._move(line)
        size = max(_LEAST_STAGE, 2 * round(_GROWTH * self._asked / 2)) if self._asked else _FIRST_STAGE
        size = min(size, self._budget - self._asked)
        self._asked += size
        # Trials at the guess stay true however the function bends, so others serve only to learn the slope.
        certainty = line.certainty if line else 0
        pairs_in = 1 if certainty < 3 else 2 if certainty < 6 else 8
        ends = max(self.guess - self._reach, self._least), self.guess + self._reach
        return [self.guess if rank // 2 % pairs_in else ends[rank % 2] for rank in range(size)]

    def add(self, points: float, outcome: float) -> None:
        self._trials.append((points, outcome))

    def estimate(self) -> Estimate:
        found = line.estimate() if (line := self._line()) else Estimate()
        value, low, high = (it if it is None else max(it, 0.0) for it in (found.value, found.low, found.high))
        return Estimate(0.0 if high == 0 else value, low or 0.0, high)

    def _is_settled(self) -> bool:
        found = self.estimate()
        if len(self._trials) < _LEAST_TO_STOP or found.low is None:
            return False
        if found.value is None or found.high is None:
            return found.low >= self._most
        return (found.high - found.low) / 2 <= self._precision * max(found.value, self._piece / 2)

    def _usual_reach(self) -> float:
        return max(0.2 * self._army, 0.5 * self._piece, 0.75 * self.guess)

    def _line(self) -> _Line | None:
        near = [(x, y) for x, y in self._trials if abs(x - self.guess) <= 2.001 * self._reach]
        return (
            _Line(near, self.guess, self._piece) if len(near) > 3 and len({x for x, _ in near}) > 1 else None
        )

    def _move(self, line: _Line) -> None:
        # A slope that is in doubt would send the guess too far.
        step = -line.level / max(line.slope, 2 * sqrt(line.slope_variance))
        wish = line.middle + step - self.guess
        self.guess = min(max(self.guess + copysign(min(abs(wish), self._reach), wish), 0.0), self._most)
        steep = line.certainty > 3
        self._reach = min(self._usual_reach(), _WIDEST_SWING / line.slope) if steep else self._usual_reach()
