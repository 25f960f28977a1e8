"""From how far a unit could attack in its next activation."""

from math import hypot

from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Threat


def threat(state: Battle, unit: Unit, target: Unit) -> Threat:
    planner, tray = Planner(state, unit, ask=False), unit.profile.build.tray
    if planner.engagers:
        return Threat(strikes=0.0)
    # A pivot may bring a corner nearer.
    pivot = (hypot(*tray) - min(tray)) / 2
    manoeuvre = planner.speed if unit.profile.kind == "cavalry" else 0.0
    charge = manoeuvre + pivot + planner.speed + planner.effects["charge"] + BEST_DIE
    shots = [planner.range_of(bow) for bow in unit.profile.bows if "attack" not in planner.barred]
    return Threat(
        strikes=None if "charge" in planner.barred else charge,
        shoots=(manoeuvre and manoeuvre + pivot) + planner.shift_limit + max(shots) if shots else None,
    )
