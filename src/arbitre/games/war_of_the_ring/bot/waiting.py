"""Which side time is on: the one that shoots the better, or that has more troops to come."""

from statistics import fmean

from arbitre.games.war_of_the_ring.bot import staging
from arbitre.games.war_of_the_ring.bot.stakes import Stakes, worth
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Setup
from arbitre.kit.bots import remembered

_RESERVES = 0.15
"""The share of a reserve's worth that is gained by each round in which the battle is put off."""


def had_better_wait(state: Battle, side: str, tactics: Tactics) -> bool:
    """Only in the first third of a battle, which leaves time to fight it."""
    return 3 * state.round <= state.setup.scenario.rounds and _gain_of_waiting(state, side) > tactics.haste


def _gain_of_waiting(state: Battle, side: str) -> float:
    """What a round should bring if neither army closed in."""
    total, volleys = 0.0, _usual_volleys(state.setup)
    for piece in state.pieces.values():
        if piece.present:
            gain = volleys.get(piece.id, 0.0)
        else:
            gain = 0.0 if piece.removed or state.held_back(piece.id) else _RESERVES * worth(state, piece)
        total += gain if piece.side == side else -gain
    return total


@remembered
def _usual_volleys(setup: Setup) -> dict[str, float]:
    """Each shooter's, at long range and at an average enemy."""
    stakes, volleys = Stakes(staging.empty_field(setup, 0)), {}
    fighters = [stakes[id] for id, entry in setup.entries.items() if not entry.host]
    for own in fighters:
        foes = [it for it in fighters if it.piece.side != own.piece.side]
        if foes and (weapon := next((it for it in own.piece.profile.ranged_weapons if not it.thrown), None)):
            volleys[own.piece.id] = fmean([stakes.volley(own, foe, weapon, long=True) for foe in foes])
    return volleys
