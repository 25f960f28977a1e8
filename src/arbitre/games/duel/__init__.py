"""The duel: close combat for a role-playing game, between any number of fighters, with no table."""

from arbitre.games.duel.ruleset import Duel

RULESET = Duel()
