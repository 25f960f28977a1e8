"""The numbers that steer the bot. `arbitre fit` keeps its own in `weights.toml`."""

from msgspec import Struct


class Tactics(Struct, frozen=True):
    score: float = 45.0
    """What all the points of a round are worth, times the rounds in which fighters can still earn more."""
    ground: float = 1.0
    """How much the later rounds' points count beside this round's, since a fighter can move again."""
    caution: float = 0.85
    """How much a wound taken counts beside one dealt."""
    threat: float = 0.25
    """The share of an enemy's best attack on a place that is feared."""
    opening: float = 0.3
    """The share of its own best attack from a place that a fighter hopes for."""
    advance: float = 0.15
    """What is lost for each inch by which a fighter is out of the fight."""
    purpose: float = 0.15
    """What is lost for each inch by which a fighter is out of reach of the objective that needs it most."""
    lock: float = 0.4
    """How much each exchange to come counts, for a fighter that stays engaged."""
    support: float = 0.8
    """What touching an ally is worth, where there will be a fight."""
    command: float = 0.7
    """What a point of Command is worth while there is much left to spend it on."""
    reserve: float = 1.5
    """What is lost by activating early a fighter that can still choose its objective."""
    rank: float = 0.15
    """How much a fighter's worth hastens its activation. The weak suffer most from showing their hand."""
    patience: float = 2.5
    """What is gained by letting the other side act first."""
