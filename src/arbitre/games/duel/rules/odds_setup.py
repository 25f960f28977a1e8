"""One attack between two fighters alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.duel import rules
from arbitre.games.duel.rules.combat import struck
from arbitre.games.duel.state import Fight
from arbitre.kit import Outcome, Refused


def staged_attack(state: Fight, attacker: str, target: str, action: str | None) -> Outcome[Fight]:
    """With its first weapon of that kind, against the surest defence of a target with both hands."""
    state = replace(state, round=1, phase="attacks")
    state = state.change_piece(attacker, present=True).change_piece(target, present=True)
    fighter = state.pieces[attacker]
    weapons = [arm for arm in fighter.arms if state.shoots(fighter, arm) == (action == "shoot")]
    if action == "shoot" and not weapons:
        raise Refused(
            rules.RANGED, "not-for-shooting", weapon=fighter.arms[0], allowed=state.options.ranged_weapons
        )
    return struck(state, attacker, target, (weapons or fighter.arms)[0])
