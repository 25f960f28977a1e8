"""What abilities and overrides need of this game's rules."""

from arbitre.games.duel.rules.round import FreeAttack
from arbitre.games.duel.rules.victory import CheckVictory
from arbitre.games.duel.state import Fight
from arbitre.kit import Steps


def after_wounds(state: Fight) -> Steps:
    return (CheckVictory(),)


def free_action(state: Fight, piece: str, action: str | None) -> Steps:
    return (FreeAttack(piece),)
