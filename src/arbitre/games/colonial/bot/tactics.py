"""The numbers that steer the bots. The native side must destroy a worth of 30 to win."""

from msgspec import Struct

TO_WIN = 30.0


class Tactics(Struct, frozen=True):
    native_worth: float = 1.5
    """What the whole native army is worth, against what it must destroy, while there is time."""
    finishing: float = 1.4
    """Above 1, a colonial unit's last losses count for more than its first."""
    blunting: float = 1.2
    """Above 1, a native unit's first losses count for more than its last."""
    colonial_caution: float = 0.4
    """How much a colonial unit fears what the enemy could do to it."""
    native_caution: float = 0.4
    """Likewise, for a native unit."""
    haste: float = 0.45
    """The share of its worth that a native unit gives to reach the enemy a round sooner."""
    rally: float = 0.5
    """What a colonial unit gives to be a hex nearer to the place that its side holds."""
    objective: float = 4.0
    """The worth of an objective on which the game hangs."""
    square: float = 0.5
    """What a square is worth in later rounds, so that a unit does not lightly leave one."""
    wave: float = 0.8
    """How much the units that a wave brings count, against the time that it costs."""
