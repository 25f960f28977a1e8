"""What abilities and overrides need of this game's rules."""

from arbitre.games.hell_dorado.rules.activation import Act
from arbitre.games.hell_dorado.rules.victory import CheckVictory
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Steps


def after_wounds(state: Skirmish) -> Steps:
    # The effects of the other phases are simultaneous, as are blows, so victory waits for the last.
    return (CheckVictory(),) if state.phase == "actions" and not state.blows_falling else ()


def free_action(state: Skirmish, piece: str, action: str | None) -> Steps:
    return (Act(piece, free=True, only=action),)
