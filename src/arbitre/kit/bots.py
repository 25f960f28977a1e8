"""For a game's advice to bots: what the rules' own dice should bring, and weights that self-play can fit."""

from arbitre.kernel.odds.likely_ends import likely_ends, remembered
from arbitre.kernel.valuation.weights import fitted

__all__ = ["fitted", "likely_ends", "remembered"]
