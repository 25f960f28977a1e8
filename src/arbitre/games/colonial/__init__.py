"""The colonial game: a small drilled force and a larger native army, commanded by their leaders, on hexes."""

from arbitre.games.colonial.ruleset import Colonial

RULESET = Colonial()
