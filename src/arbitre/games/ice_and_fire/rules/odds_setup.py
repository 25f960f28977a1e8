"""One attack between two units alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.commands import Attack, Charge
from arbitre.games.ice_and_fire.rules.planning import Planner
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kernel.effects import modifiers
from arbitre.kernel.engine.steps import Outcome
from arbitre.kernel.errors import Refused
from arbitre.table.base import Stance
from arbitre.table.deployment import set_down

_GAPS = {"attack": 0.0, "charge": 1.0, "shoot": 1.0}
_MIDDLE = 50.0


def staged_attack(state: Battle, attacker: str, target: str, verb: str) -> Outcome[Battle]:
    for id, facing, way, gap in ((attacker, 0.0, -1, 0.0), (target, 180.0, 1, _GAPS[verb])):
        if not state.pieces[id].fights:
            raise Refused(rules.BOARD, "never-fights", piece=id)
        shape = state.setup.ruleset.shape(state.pieces[id])
        state = set_down(state, Stance(id, shape, (_MIDDLE, _MIDDLE + way * shape.depth / 2 + gap), facing))
    state = replace(state, round=1, phase="activation", active=attacker).change_piece(attacker, activations=1)
    unit = state.pieces[attacker]
    planner = Planner(state, unit, modifiers(state, unit))
    return state, planner.plan(Charge(target) if verb == "charge" else Attack(target))
