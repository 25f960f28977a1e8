"""For a game's advice to bots: what the rules' own dice should bring, and weights that self-play can fit."""

from arbitre.kernel.odds.likely_ends import likely_ends, remembered
from arbitre.kernel.valuation.weights import fitted
from arbitre.table.ways.base import Ways

__all__ = ["Ways", "fitted", "likely_ends", "remembered"]
