"""Hell Dorado: a skirmish between two companies of fighters on round bases."""

from arbitre.games.hell_dorado.ruleset import HellDorado

RULESET = HellDorado()
