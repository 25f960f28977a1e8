"""One attack between two units alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.commands import Attack, Charge
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Outcome, Refused, face_to_face

_GAPS = {"attack": 0.0, "charge": 1.0, "shoot": 1.0}


def staged_attack(state: Battle, attacker: str, target: str, action: str | None) -> Outcome[Battle]:
    verb = action or "attack"
    for id in (attacker, target):
        if not state.pieces[id].fights:
            raise Refused(rules.BOARD, "never-fights", piece=id)
    state = face_to_face(state, attacker, target, _GAPS[verb])
    state = replace(state, round=1, phase="activation", active=attacker).change_piece(attacker, activations=1)
    unit = state.pieces[attacker]
    planner = Planner(state, unit)
    return state, planner.plan(Charge(target) if verb == "charge" else Attack(target))
