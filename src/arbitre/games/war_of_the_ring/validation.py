"""Abilities that could never do anything are refused when their file is read."""

from collections.abc import Collection

from arbitre.games.war_of_the_ring.profile import Profile
from arbitre.games.war_of_the_ring.rules.spells import Power
from arbitre.kit import Unsound

_AGAINST = ("against-infantry", "against-cavalry", "against-monster")
_ENGAGED = ("charging", "charged")
_PASSING = {*_AGAINST, *_ENGAGED, "in-melee", "shooting", "shot"}
"""The conditions that hold only at certain moments."""

_LANDING = [{foe, *_ENGAGED} for foe in _AGAINST]
_BLOWS, _SHOOTING, _SHOT = ([{word, *rest} for rest in _LANDING] for word in ("in-melee", "shooting", "shot"))
_VERDICT = [{"in-melee", *_AGAINST, *_ENGAGED}]
_ANY_TIME = [set(_ENGAGED)]

_MOMENTS: dict[str, list[set[str]]] = {
    "fight": _BLOWS,
    "defence": _BLOWS + _SHOT,
    **dict.fromkeys(("strength", "dice", "rerolls"), _BLOWS + _SHOOTING),
    **dict.fromkeys(("courage", "wins", "loses"), _VERDICT),
    **dict.fromkeys(("charges", "is-charged"), _LANDING),
    **dict.fromkeys(("move", "range", "monster"), _ANY_TIME),
}
"""By figure or trigger: the passing conditions that may hold together when the rules look at it."""


def check_abilities(profile: Profile) -> None:
    for index, power in enumerate(profile.abilities):
        place = ("abilities", index)
        if power.cost:
            raise Unsound((*place, "cost"), "no-costs")
        if power.domain and not power.use:
            raise Unsound((*place, "domain"), "ability-needs", field="domain", needs="use")
        for moment in power.modify if power.standing else (power.when or "spell",):
            if not _may_hold(power.conditions, moment):
                raise Unsound((*place, "if"), "never-holds", conditions=power.conditions, word=moment)
        if lack := _lacking(profile, power):
            raise Unsound(place, "ability-needs", field=lack[0], needs=lack[1])


def _may_hold(conditions: Collection[str], moment: str) -> bool:
    passing = _PASSING.intersection(conditions)
    return not passing or any(passing <= together for together in _MOMENTS.get(moment, ()))


def _lacking(profile: Profile, power: Power) -> tuple[str, str] | None:
    """Something that it does to its own piece, and what the piece would need for that to matter."""
    if not (power.target == "self" or (power.standing and power.aura is None)):
        return None
    hero = profile.kind == "hero"
    if "monster" in power.modify and profile.kind != "monster":
        return "modify.monster", 'kind = "monster"'
    if "spell" in power.modify and not profile.mastery:
        return "modify.spell", "mastery"
    # A hero's spells and free actions go to its formation, which may have bows.
    if "range" in power.modify and not (profile.ranged or (hero and power.use)):
        return "modify.range", "ranged"
    if power.free_action == "shoot" and not (profile.ranged or hero):
        return 'free_action = "shoot"', "ranged"
    return None
