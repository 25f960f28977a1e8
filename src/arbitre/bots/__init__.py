"""Players that know no game: each ruleset tells them what is worth trying, and what a position is worth."""

from arbitre.bots.base import Bot
from arbitre.bots.novice import Novice
from arbitre.bots.random import RandomBot
from arbitre.bots.search import SearchBot
from arbitre.bots.tactician import Tactician
from arbitre.kernel.errors import ArbitreError

BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "tactician": Tactician,
    "search": SearchBot,
    "novice": Novice,
}


class UnknownBot(ArbitreError, ValueError):
    pass


def bot(name: str, seed: int | None = None) -> Bot:
    """A player whose `choose(game)` gives a legal command, for whichever seat is awaited."""
    if name not in BOTS:
        raise UnknownBot("unknown-bot", word=name, known=tuple(BOTS))
    return BOTS[name](seed)
