"""The numbers that steer a bot. `arbitre fit` keeps better ones in `weights.toml`."""

from msgspec import Struct


class Tactics(Struct, frozen=True):
    """Worths are in thousandths of an army."""

    caution: float = 0.85
    """What a loss that the enemy could deal this round counts for, against one that the bot could deal."""
    keenness: float = 0.05
    """The share of an enemy's worth that is added to any charge at it, so that even fights are sought."""
    pursuit: float = 0.5
    """The share of an attack that is lost by each round that it takes to come to it."""
    drive: float = 0.08
    """The share of a formation's worth that such a round wastes, whatever it could do there."""
    evasion: float = 0.4
    """The share of its move by which an enemy that has yet to move is expected to draw back."""
    support: float = 0.5
    """How much each friend that faces the same enemy takes off the danger."""
    objectives: float = 1.0
    """What an objective counts for in the last round but one."""
    patience: float = 0.3
    """How much less it counts for with each round before that."""
    haste: float = 25.0
    """What a round of waiting must bring for those who do not shoot to hold back at first."""
    breadth: float = 0.1
    """The share of its own worth that a formation gains by drawing up on a broad front."""
    might: float = 11.0
    """What a point of Might is worth, while there are rounds left to spend it in."""
