"""A formation's ranged weapons, and how far they carry."""

from arbitre.games.war_of_the_ring.profile import Ranged
from arbitre.games.war_of_the_ring.rules.table_questions import Reaches
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit.abilities import Circumstances, modifier


def weapons_of(state: Battle, formation: Formation) -> tuple[Ranged, ...]:
    """Those that it still has, the strongest first."""
    weapons = formation.profile.ranged_weapons
    if not weapons or (len(weapons) == 1 and not weapons[0].needs):
        return weapons
    it = Circumstances(state, formation.id, formation)
    owners = state.with_guests(formation.id)
    kept = [own for own in weapons if not own.needs or any(it.has(id, own.needs) for id in owners)]
    return tuple(sorted(kept, key=lambda weapon: -strength_of(formation, weapon)))


def weapon_named(formation: Formation, id: str) -> Ranged:
    return next(weapon for weapon in formation.profile.ranged_weapons if weapon.id == id)


def strength_of(formation: Formation, weapon: Ranged) -> int:
    return formation.profile.strength if weapon.own_strength else weapon.strength


def range_of(state: Battle, formation: Formation, weapon: Ranged, ask: bool = False) -> float:
    return max(0.0, weapon.range + modifier(state, formation, "range", ask=ask))


def longest_range(state: Battle, formation: Formation) -> float:
    return max([range_of(state, formation, weapon) for weapon in weapons_of(state, formation)], default=0.0)


def short_range(state: Battle, shooter: Formation, target: str, weapon: Ranged, ask: bool = True) -> Reaches:
    """The question whether a target is within half its range."""
    return Reaches(shooter.id, target, range_of(state, shooter, weapon, ask) / 2)


def at_long_range(it: Circumstances) -> bool:
    """For an ability of either party to a shot."""
    state: Battle = it.state
    if it.other is None or not ("shooting" in it.situation or "shot" in it.situation):
        return False
    own, other = state.place_of(it.piece.id), state.place_of(it.other)
    shooter, target = (state.pieces[own], other) if "shooting" in it.situation else (state.pieces[other], own)
    weapons = shooter.profile.ranged_weapons
    weapon = next((weapon for weapon in weapons if f"with {weapon.id}" in it.situation), weapons[0])
    return not it.told(short_range(state, shooter, target, weapon, it.ask))
