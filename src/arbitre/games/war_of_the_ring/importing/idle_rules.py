"""A catalogue gives some units rules that they can never use, such as Take Aim with no bows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arbitre.games.war_of_the_ring.profile import Profile
from arbitre.kit import Text, translated
from arbitre.kit.abilities import Ability, Clause


class _Need(NamedTuple):
    name: str
    topics: set[str]
    """A clause that changes nothing else has this need."""
    met: Callable[[Profile, Profile], object]
    """For a piece, and the formation that it is or leads."""


def _casts(piece: Profile, formation: Profile) -> bool:
    return bool(piece.mastery) or any("mastery" in it.at_least for it in piece.abilities)


def _may_shoot(piece: Profile, formation: Profile, thrown: bool = True) -> bool:
    """A hero who is no leader may join archers."""
    armed = any(thrown or not weapon.thrown for weapon in formation.ranged_weapons)
    return armed or (piece.kind == "hero" and not piece.leader)


_NEEDS = (
    _Need("weapon", {"shoot", "range", "drive-back"}, _may_shoot),
    # Whoever throws may move and charge anyway.
    _Need("bow", {"waive moving-fire", "waive shot-charge"}, partial(_may_shoot, thrown=False)),
    _Need("magic", {"spell", "spell-strength", "reroll focus"}, _casts),
    _Need("monster", {"wound-table", "monster"}, lambda piece, _: piece.kind == "monster"),
)


def lacks(ability: Ability, piece: Profile, host: Profile | None) -> Text | None:
    """What it would take for any of the ability's clauses to act."""
    acting = [root for root in ability.roots if any(clause.effects for clause in root.walk())]
    lacking = [_lacks(root, piece, host or piece) for root in acting]
    if not (lacking and all(lacking)):
        return None
    return translated("arbitre.games.war_of_the_ring", f"lacks-{lacking[0]}")


def _lacks(root: Clause, piece: Profile, formation: Profile) -> str | None:
    # A formation may spend the Might of a hero who joins it.
    if root.cost and piece.kind in ("hero", "monster") and not piece.might:
        return "might"
    clauses = [clause for clause in root.walk() if clause.effects]
    if any(clause.aims_at_others for clause in root.walk()):
        return None
    if (root.when == "shoots" and not root.who) or "shooting" in root.conditions:
        return None if _may_shoot(piece, formation) else "weapon"
    for need in _NEEDS:
        if all(clause.topics and clause.topics <= need.topics for clause in clauses):
            return None if need.met(piece, formation) else need.name
    return None
