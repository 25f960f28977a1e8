"""War of the Ring: a mass battle between formations of companies, and their heroes."""

from arbitre.games.war_of_the_ring.ruleset import WarOfTheRing

RULESET = WarOfTheRing()
