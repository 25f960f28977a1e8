"""What abilities and overrides need of this game's rules."""

from arbitre.games.colonial.profile import Force
from arbitre.games.colonial.rules.attacks import FreeAttack
from arbitre.games.colonial.rules.deck import DECK
from arbitre.games.colonial.rules.movement import Moves
from arbitre.games.colonial.rules.victory import CheckVictory
from arbitre.games.colonial.state import Battle
from arbitre.kit import Steps
from arbitre.kit.abilities import Ability


def cards(force: Force) -> tuple[Ability, ...]:
    return DECK if force.role == "native" else ()


def after_wounds(state: Battle) -> Steps:
    return (CheckVictory(),)


def free_action(state: Battle, piece: str, action: str | None) -> Steps:
    move = (Moves((piece,)),) if action in (None, "move") else ()
    return move if action == "move" else (*move, FreeAttack(piece, action))
