"""One attack between two units alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.colonial import commands, rules
from arbitre.games.colonial.rules.attack_checks import Attack, check_attack
from arbitre.games.colonial.rules.attack_sequence import attack_of
from arbitre.games.colonial.state import HEX, Battle
from arbitre.kit import Outcome, Refused


def staged_attack(state: Battle, attacker: str, target: str, action: str | None) -> Outcome[Battle]:
    """Face to face in adjacent hexes, too far from any edge to rout off."""
    scenario = state.setup.scenario
    assert scenario.table
    table = state.setup.ruleset.table(
        replace(scenario, table=replace(scenario.table, size=(41, 41))), "measured"
    )
    table = table.placed(attacker, HEX, (20, 20), 0).placed(target, HEX, (20, 21), 180)
    state = replace(state, table=table, round=1, phase="command")
    state = state.change_piece(attacker, present=True).change_piece(target, present=True)
    order: Attack = (commands.Fire if action == "fire" else commands.Fight)(attacker, target)
    if state.pieces[attacker].is_leader:
        raise Refused(rules.HAND_OVER, "leaders-never-attack", piece=attacker)
    check_attack(state, order)
    return state, (attack_of(state, order),)
