"""What a game says of its pieces, and of what matters to it."""

from typing import Literal

from msgspec import Struct


class Role(Struct, frozen=True):
    """What a piece wants of its place, for `planned_deployment`. Lengths are inches or hexes."""

    speed: float
    """How far it goes in a round."""
    range: float = 0.0
    """How far it shoots, if it needs a line of fire."""
    post: Literal["line", "flank", "behind"] = "line"
    """Whether it fights in the line, goes out on a wing, or keeps behind the others."""
    holds: bool = True
    """Whether it can hold an objective."""
    worth: float = 1.0
    """Its strength, in any unit that both sides share."""


class DeploymentWeights(Struct, frozen=True, kw_only=True):
    """How much each aim counts in `planned_deployment`. At 0 it is ignored."""

    objectives: float = 1.0
    """Standing near the objectives."""
    enemy: float = 1.0
    """Facing what the enemy has set down."""
    together: float = 1.0
    """Keeping near friends."""
    lanes: float = 1.0
    """Having no terrain or friend straight ahead."""
    fire: float = 1.0
    """Having a line of fire."""
