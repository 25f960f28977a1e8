"""From how many hexes a unit could attack once it is activated."""

from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import Threat


def threat(state: Battle, unit: Unit, target: Unit) -> Threat:
    if unit.is_leader or target.is_leader:
        return Threat()
    move, reach = state.allowance(unit) if state.may_move(unit) else 0, state.range(unit)
    return Threat(
        strikes=None if unit.profile.kind == "gun" else move + 1,
        shoots=move + reach if reach and not unit.has("jammed") else None,
    )
