"""One attack between two fighters alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.duel.rules.combat import Defence
from arbitre.games.duel.state import Fight
from arbitre.kit import Outcome


def staged_attack(state: Fight, attacker: str, target: str, action: str | None) -> Outcome[Fight]:
    """With its first weapon, against a target that has both hands and puts up its surest defence."""
    state = replace(state, round=1, phase="attacks")
    state = state.change_piece(attacker, present=True).change_piece(target, present=True)
    return state, (Defence(attacker, target, state.pieces[attacker].leads[0]),)
