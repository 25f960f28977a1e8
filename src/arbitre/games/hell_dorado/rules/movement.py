"""How far a fighter may go, what it must keep clear of, and which rule stops it."""

from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.rules.actions import Action
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Obstruction, Refused, Rule, refusal, say, within
from arbitre.kit.abilities import effects_on, figure, occasion
from arbitre.kit.discs import Limits, Move

_RULE_OF_OBSTRUCTION = {
    "base": rules.MOVEMENT,
    "terrain": rules.MOVEMENT,
    "off-table": rules.MOVEMENT,
    "no-path": rules.MOVEMENT,
    "zone": rules.CONTROL,
}


def allowance(state: Skirmish, fighter: Fighter, action: Action, target: str | None = None) -> float:
    move: float = max(0, figure(state, fighter, "move", action.situation, ask=False, other=target))
    if action.movement == "limited":
        return move * state.options.melee_slide
    return 2 * move if action.movement == "double" else move


def limits(state: Skirmish, fighter: Fighter, action: Action, target: str | None = None) -> Limits:
    reach, control = allowance(state, fighter, action, target), state.options.control
    if not (enemies := _enemies_around(state, fighter, reach + control)):
        return Limits(reach, (), action.attack == "strikes", (), control)
    zones = [
        id
        for id in enemies
        if control
        and controls_a_zone(state, state.pieces[id])
        and not effects_on(state, fighter, "waive control", situation=action.situation, other=id, ask=False)
    ]
    return Limits(reach, enemies, action.attack == "strikes", zones, control)


def _enemies_around(state: Skirmish, fighter: Fighter, reach: float) -> list[str]:
    pieces = state.pieces
    near = state.table.around_piece(fighter.id, reach, pieces)
    return [id for id in near if pieces[id].side != fighter.side and pieces[id].present]


def within_reach(state: Skirmish, fighter: Fighter, action: Action) -> list[str]:
    """The enemies that an action's move may reach as the crow flies, the nearest first."""
    # Unless an ability bears on it, the allowance is the same towards every target.
    varies = any(state.setup.clauses.bearing_on(fighter.id, ("move",)))
    usual = None if varies else allowance(state, fighter, action)
    if usual and not _enemies_around(state, fighter, usual):
        return []
    distances = {
        foe.id: state.table.distance(fighter.id, foe.id) or 0 for foe in state.enemies_of(fighter.side)
    }
    near = [
        id for id, gap in distances.items() if within(gap, usual or allowance(state, fighter, action, id))
    ]
    return sorted(near, key=distances.__getitem__)


def controls_a_zone(state: Skirmish, fighter: Fighter) -> bool:
    return fighter.efficient and not state.enemies_touching(fighter)


def check_mobile(fighter: Fighter) -> None:
    if fighter.statuses and fighter.has("immobilised"):
        raise Refused(rules.STATES, "immobilised", piece=fighter.id)


def legal(move: Move | Obstruction, fighter: Fighter, action: Action, allowance: float) -> Move:
    """The move, or raise the refusal of the rule that forbids it."""
    if isinstance(move, Obstruction):
        raise refusal(move, _RULE_OF_OBSTRUCTION.get(move.reason, action.rule), fighter.id, allowance)
    if action.movement in ("normal", "double") and not goes_somewhere(move):
        raise Refused(action.rule, "must-move", piece=fighter.id)
    return move


def goes_somewhere(move: Move) -> bool:
    return move.cost is None or not within(move.cost, 0)


def moved(state: Skirmish, move: Move, action: Action) -> Rule[Skirmish]:
    state = replace(state, table=state.table.after(move))
    if not goes_somewhere(move):
        return state, ()
    yield say(action.rule, "moved", piece=move.piece, **move.figures())
    return state, occasion(state, "moves", move.piece, None, action.situation)
