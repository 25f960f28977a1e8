"""The numbers that steer the bots. The native side must destroy a worth of 30 to win."""

from msgspec import Struct

TO_WIN = 30.0


class Tactics(Struct, frozen=True):
    own_natives: float = 0.7
    """What the whole native army is worth to its side, against what it must destroy, while there is time."""
    enemy_natives: float = 0.8
    """What it is worth to the colonial side."""
    finishing: float = 0.9
    """Above 1, a colonial unit's last losses count for more than its first."""
    blunting: float = 1.0
    """How much more a native unit's first losses count than its last, since each blunts its attacks."""
    colonial_caution: float = 0.17
    """How much a fresh colonial unit fears what the enemy could do to it."""
    native_caution: float = 0.3
    """Likewise, for any native unit."""
    haste: float = 0.5
    """What a native unit gives to reach the enemy a round sooner, for each share of its army."""
    rally: float = 0.15
    """What a colonial unit gives to be a hex nearer to the place that its side holds."""
    gathering: float = 1.5
    """In its place, where they gather round an objective: a line from one to another is rolled up."""
    objective: float = 4.5
    """The worth of an objective on which the game hangs."""
    square: float = 0.6
    """What a square is worth in later rounds, so that a unit does not lightly leave one."""
