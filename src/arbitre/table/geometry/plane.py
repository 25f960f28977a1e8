"""Lengths, segments and compass angles.

The trigonometry is ours because C libraries disagree on the last bit of a sine, and a game must
replay identically everywhere. Square roots are exactly rounded by all of them.
"""

import math

Point = tuple[float, float]

RADIANS_PER_DEGREE = 0.017453292519943295


def norm(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def nearest_share(x: float, y: float, dx: float, dy: float) -> float:
    """How far along the segment from the origin to (dx, dy), from 0 to 1, it is nearest to (x, y)."""
    along = x * dx + y * dy
    if along <= 0.0:
        return 0.0
    squared = dx * dx + dy * dy
    return 1.0 if along >= squared else along / squared


def point_to_segment(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    share = nearest_share(x - ax, y - ay, bx - ax, by - ay)
    return norm(x - ax - share * (bx - ax), y - ay - share * (by - ay))


def sine(degrees: float) -> float:
    """Exact at every right angle."""
    angle = degrees % 360.0
    if angle > 180.0:
        return -sine(angle - 180.0)
    if angle > 90.0:
        angle = 180.0 - angle
    if angle > 45.0:
        return _taylor((90.0 - angle) * RADIANS_PER_DEGREE, 17.0)
    return angle * RADIANS_PER_DEGREE * _taylor(angle * RADIANS_PER_DEGREE, 18.0)


def cosine(degrees: float) -> float:
    return sine(degrees + 90.0)


def _taylor(x: float, order: float) -> float:
    """The series of cos(x) if the order is odd, and of sin(x) / x if it is even."""
    total = 1.0
    while order > 0.0:
        total = 1.0 - total * x * x / (order * (order + 1.0))
        order -= 2.0
    return total


def bearing(dx: float, dy: float) -> float:
    """The compass direction of a vector, from 0 (+y) through 90 (+x) up to 360."""
    if dx == 0.0 and dy == 0.0:
        return 0.0
    if abs(dx) <= abs(dy):
        return (_arctangent(dx / dy) + (360.0 if dy > 0.0 else 180.0)) % 360.0
    return (90.0 if dx > 0.0 else 270.0) - _arctangent(dy / dx)


def _arctangent(slope: float) -> float:
    """In degrees, for a slope from −1 to 1. Halving the angle twice makes the series short."""
    slope = slope / (1.0 + norm(1.0, slope))
    slope = slope / (1.0 + norm(1.0, slope))
    total = 0.0
    order = 21.0
    while order > 0.0:
        total = 1.0 / order - total * slope * slope
        order -= 2.0
    return 4.0 * slope * total / RADIANS_PER_DEGREE


def turn(start: float, end: float) -> float:
    """The shorter turn from one facing to another, clockwise if positive, from −180 up to 180."""
    return (end - start + 180.0) % 360.0 - 180.0
