"""The numbers that steer the bot. `arbitre fit` finds them by self-play, and keeps them in `weights.toml`."""

from msgspec import Struct


class Tactics(Struct, frozen=True):
    ground: float = 0.6
    """What a point that an objective may bring is worth, beside the wounds and kills of a fight."""
    contest: float = 0.6
    """What it is worth to take that point from the enemy that holds it."""
    tenure: float = 1.7
    """For how many more rounds a unit expects to keep an objective."""
    holders: float = 0.35
    """How much more the wounds of a unit count while it holds an objective."""
    focus: float = 0.5
    """How much more they count as it nears its end."""
    kills: float = 1.15
    """What the point for a destroyed unit is worth."""
    caution: float = 0.48
    """How much the blows that a place invites count, beside those that are struck now."""
    eagerness: float = 0.38
    """How much the blows that it allows in the next round count."""
    approach: float = 0.03
    """What an inch nearer to its quarry is worth, to a unit that has no objective to take."""
    patience: float = 0.07
    """How much a unit that can only move gains by waiting until the enemies near it have acted."""
    advisers: float = 3.0
    """How urgent the best zone of the tactics board is, beside a blow of the same worth."""
    denial: float = 0.4
    """How much it counts that a claimed zone is lost to the enemy."""
