"""Who may fire at whom, and who may fight whom."""

from arbitre.games.colonial import rules
from arbitre.games.colonial.commands import Fight, Fire
from arbitre.games.colonial.state import FIGHTING, FIRING, Battle, Unit
from arbitre.kit import Refused, Touching
from arbitre.kit.abilities import Situation
from arbitre.kit.hexes import HexArc, HexInSight

Attack = Fire | Fight


def check_enemy(unit: Unit, target: Unit, rule: str) -> None:
    if target.side == unit.side or target.is_leader or not target.present:
        raise Refused(rule, "not-an-enemy-unit", target=target.id)


def _check_front(state: Battle, unit: Unit, target: Unit, situation: Situation, rule: str) -> None:
    arc = state.table.known(HexArc(target.id, unit.id))
    if not (
        arc in (None, "front") or unit.has("square") or state.waives(unit, "front", situation, target.id)
    ):
        raise Refused(rule, "not-to-the-front", piece=unit.id, target=target.id, arc=arc)


def _check_fire(state: Battle, unit: Unit, target: Unit) -> None:
    check_enemy(unit, target, rules.FIRE)
    if not (reach := state.range(unit)) or unit.has("jammed"):
        raise Refused(rules.FIRE, "cannot-fire", piece=unit.id, jammed=unit.has("jammed"))
    if (hexes := state.table.distance(unit.id, target.id) or 0) > reach:
        raise Refused(
            rules.FIRE, "fire-out-of-range", piece=unit.id, target=target.id, hexes=hexes, range=reach
        )
    _check_front(state, unit, target, FIRING, rules.FIRE)
    hidden = state.table.known(HexInSight(unit.id, target.id)) is False
    if hidden and not state.waives(unit, "sight", FIRING, target.id):
        raise Refused(rules.FIRE, "fire-unseen", piece=unit.id, target=target.id)
    if state.forbids(unit, "fire", FIRING, target.id):
        raise Refused(rules.FIRE, "forbidden", piece=unit.id, action="fire")


def _check_fight(state: Battle, unit: Unit, target: Unit) -> None:
    check_enemy(unit, target, rules.FIGHT)
    if unit.profile.kind == "gun":
        raise Refused(rules.FIGHT, "guns-never-attack", piece=unit.id)
    if not state.table.might(Touching(unit.id), target.id):
        hexes = state.table.distance(unit.id, target.id)
        raise Refused(rules.FIGHT, "fight-not-adjacent", piece=unit.id, target=target.id, hexes=hexes)
    _check_front(state, unit, target, FIGHTING, rules.FIGHT)
    if state.forbids(unit, "fight", FIGHTING, target.id):
        raise Refused(rules.FIGHT, "forbidden", piece=unit.id, action="fight")


def check_attack(state: Battle, order: Attack) -> None:
    check = _check_fire if isinstance(order, Fire) else _check_fight
    check(state, state.pieces[order.piece], state.pieces[order.target])
