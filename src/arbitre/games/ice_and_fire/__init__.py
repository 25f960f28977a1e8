"""Ice and Fire: a battle between two armies of ranked units on trays, and the courts behind them."""

from arbitre.games.ice_and_fire.ruleset import IceAndFire

RULESET = IceAndFire()
