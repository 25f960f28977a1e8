"""From how far a fighter could attack in its next activation."""

from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.movement import allowance
from arbitre.games.hell_dorado.rules.shooting import weapon_range
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Threat


def threat(state: Skirmish, fighter: Fighter, target: Fighter) -> Threat:
    def move(verb: str) -> float:
        return allowance(state, fighter, ACTIONS[verb], target.id)

    if state.engaged(fighter):
        return Threat(strikes=move("melee"))
    static, mobile = (weapon_range(state, fighter, moves, target.id) for moves in (False, True))
    return Threat(
        strikes=move("assault" if fighter.profile.lemure else "charge") if fighter.figures.damage else None,
        shoots=max(static, move("aim") + mobile) if fighter.figures.ranged else None,
    )
