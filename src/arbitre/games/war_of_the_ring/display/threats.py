"""From how far a formation could attack in a whole round."""

from msgspec.structs import replace

from arbitre.games.war_of_the_ring.rules.combat.charging import BEST, charge_bonus
from arbitre.games.war_of_the_ring.rules.field.aiming import most_to_move
from arbitre.games.war_of_the_ring.rules.field.movement import allowance
from arbitre.games.war_of_the_ring.rules.field.weapons import range_of, weapons_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Threat


def threat(state: Battle, formation: Formation, target: Formation) -> Threat:
    move, shots = allowance(state, replace(formation, deeds=())), []
    for weapon in weapons_of(state, formation):
        most = most_to_move(state, formation, weapon)
        shots.append((move if most is None else most) + range_of(state, formation, weapon))
    return Threat(
        strikes=None if formation.profile.artillery else move + BEST + charge_bonus(state, formation),
        shoots=max(shots, default=None),
    )
