"""One attack between two fighters alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.hell_dorado.commands import Aim, Assault, Charge, Melee
from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.combat import Exchange, Shot
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kernel.engine.steps import Outcome
from arbitre.table.declared import contact_facts
from arbitre.table.questions import InCover

_ORDERS = {order.verb: order for order in (Melee, Assault, Charge, Aim)}


def staged_attack(state: Skirmish, attacker: str, target: str, verb: str) -> Outcome[Skirmish]:
    def touching(state: Skirmish, touch: bool) -> Skirmish:
        facts = contact_facts(attacker, [target] if touch else [], [target])
        return replace(state, table=state.table.told([*facts, InCover(attacker, target).fact(False)]))

    state = state.change_piece(attacker, present=True).change_piece(target, present=True)
    state = touching(replace(state, round=1, phase="actions"), ACTIONS[verb].who == "engaging")
    Planner(state, state.pieces[attacker]).plan(_ORDERS[verb](target))
    if ACTIONS[verb].attack == "shoots":
        return state, (Shot(attacker, target, mobile=False, aimed_at=state.table.version),)
    return touching(state, True), (Exchange(attacker, target, verb),)
