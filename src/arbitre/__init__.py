"""A referee for tabletop miniatures games."""

from arbitre.bots import bot
from arbitre.kernel.errors import ArbitreError, InvalidFile, Refused
from arbitre.kernel.game import Game, load, new_game, scenarios

__all__ = ["ArbitreError", "Game", "InvalidFile", "Refused", "bot", "load", "new_game", "scenarios"]
