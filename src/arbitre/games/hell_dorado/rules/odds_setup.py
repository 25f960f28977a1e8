"""One attack between two fighters alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.hell_dorado.commands import Aim, Assault, Charge, Melee
from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.combat import Exchange, Shot
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.games.hell_dorado.state import InSight, Skirmish
from arbitre.kit import InCover, Outcome, Touching

_ORDERS = {order.verb: order for order in (Melee, Assault, Charge, Aim)}


def staged_attack(state: Skirmish, attacker: str, target: str, action: str | None) -> Outcome[Skirmish]:
    verb = action or "melee"

    def touching(state: Skirmish, touch: bool) -> Skirmish:
        facts = [Touching(attacker).fact(target, touch), InCover(attacker, target).fact(False)]
        facts += [InSight(attacker).fact(target, True), InSight(target).fact(attacker, True)]
        return replace(state, table=state.table.told(facts))

    state = state.change_piece(attacker, present=True).change_piece(target, present=True)
    state = touching(replace(state, round=1, phase="actions"), ACTIONS[verb].who == "engaging")
    Planner(state, state.pieces[attacker]).plan(_ORDERS[verb](target))
    if ACTIONS[verb].attack == "shoots":
        return state, (Shot(attacker, target, mobile=False, aimed_at=state.table.version),)
    return touching(state, True), (Exchange(attacker, target, verb),)
