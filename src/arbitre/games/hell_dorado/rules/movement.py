"""How far a fighter may go, what it must keep clear of, and which rule stops it."""

from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.rules.actions import Action
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Asking, Obstruction, Refused, refusal, say
from arbitre.kit.abilities import figure
from arbitre.kit.discs import Limits, Move

_RULE_OF_OBSTRUCTION = {
    "base": rules.MOVEMENT,
    "terrain": rules.MOVEMENT,
    "off-table": rules.MOVEMENT,
    "no-path": rules.MOVEMENT,
    "zone": rules.CONTROL,
}


def allowance(state: Skirmish, fighter: Fighter, action: Action) -> float:
    move: float = max(0, figure(state, fighter, "move", (action.verb,), ask=False))
    if action.movement == "limited":
        return move * state.options.melee_slide
    return 2 * move if action.movement == "double" else move


def limits(state: Skirmish, fighter: Fighter, action: Action) -> Limits:
    reach, control = allowance(state, fighter, action), state.options.control
    pieces = state.pieces
    near = state.table.around_piece(fighter.id, reach + control, pieces)
    enemies = [id for id in near if pieces[id].side != fighter.side and pieces[id].present]
    zones = [id for id in enemies if control and controls_a_zone(state, pieces[id])]
    return Limits(reach, enemies, action.attack == "strikes", zones, control)


def controls_a_zone(state: Skirmish, fighter: Fighter) -> bool:
    return fighter.efficient and not state.enemies_touching(fighter)


def check_mobile(fighter: Fighter) -> None:
    if fighter.statuses and fighter.has("immobilised"):
        raise Refused(rules.STATES, "immobilised", piece=fighter.id)


def legal(move: Move | Obstruction, fighter: Fighter, action: Action, allowance: float) -> Move:
    """The move, or raise the refusal of the rule that forbids it."""
    if isinstance(move, Obstruction):
        raise refusal(move, _RULE_OF_OBSTRUCTION.get(move.reason, action.rule), fighter.id, allowance)
    if move.cost == 0 and action.ending == "unengaged":
        raise Refused(action.rule, "must-move", piece=fighter.id)
    return move


def moved(state: Skirmish, move: Move, rule: str) -> Asking[Skirmish]:
    if move.cost != 0:
        yield say(rule, "moved", piece=move.piece, **move.figures())
    return replace(state, table=state.table.after(move))
