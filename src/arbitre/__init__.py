"""A referee for tabletop miniatures games."""

from arbitre import envs
from arbitre.analysis.odds import odds
from arbitre.bots import bot
from arbitre.game import Game, load, new_game, scenarios
from arbitre.kernel.errors import ArbitreError, InvalidFile, Refused

__all__ = [
    "ArbitreError", "Game", "InvalidFile", "Refused", "bot", "envs", "load", "new_game", "odds", "scenarios",
]  # fmt: skip
