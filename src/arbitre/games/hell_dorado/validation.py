"""An ability that could never do anything is refused as its file is read, with the cause."""

from arbitre.games.hell_dorado.profile import Power, Profile
from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.legality import KIND_OF_POWER
from arbitre.kit import Unsound

Place = tuple[str | int, ...]
Situations = list[set[str]]

# Each set is the conditions that hold together of a fighter, at one kind of moment.
_OUTSIDE_AN_ATTACK: Situations = [set()]
_MOVING: Situations = [set(), {"assault"}, {"charge"}]
_IN_MELEE: Situations = [
    {"in-melee", "defending"},
    {"in-melee", "attacking", "assault"},
    {"in-melee", "attacking", "charge"},
    {"in-melee", "attacking"},
]
_SHOOTING: Situations = [{"shot", "attacking", "static"}, {"shot", "attacking", "mobile"}]
_STRIKING = _IN_MELEE + _SHOOTING
_STRUCK = [*_IN_MELEE, {"shot", "defending"}]
_OF_THE_MOMENT = set().union(*_STRIKING)

_OF_TRIGGER = {"wounds": _STRIKING, "kills": _STRIKING, "wounded": _STRUCK}
_OF_FIGURE = {
    "move": _MOVING,
    "combat": _IN_MELEE,
    "shooting": _SHOOTING,
    "range": _SHOOTING,
    "defence": _STRUCK,
    "protection": _STRUCK,
    "damage": _STRIKING,
    "rerolls": _STRIKING,
}


def check_abilities(profile: Profile) -> None:
    for index, power in enumerate(profile.abilities):
        place = ("abilities", index)
        _check_summoning(power, place)
        _check_conditions(power, place)
        _check_timing(power, place)
        if power.free_action and _acts_on_its_owner(power) and not _can_ever(profile, power.free_action):
            raise Unsound((*place, "free_action"), "action-never-open", verb=power.free_action)


def _check_summoning(power: Power, place: Place) -> None:
    if power.summon and not power.use:
        raise Unsound((*place, "summon"), "ability-needs", field="summon", needs="use")
    if power.summon and (power.target or len(power.effects) > 1):
        other = "target" if power.target else power.effects[0]
        raise Unsound(place, "ability-contradiction", first="summon", second=other)


def _moments(power: Power) -> dict[str, Situations]:
    """When its conditions are looked at, by the words of the ability that say so."""
    if power.use:
        return {f'use = "{power.use}"': _OUTSIDE_AN_ATTACK}
    if power.when:
        return {f'when = "{power.when}"': _OF_TRIGGER.get(power.when, _OUTSIDE_AN_ATTACK)}
    return {f"modify.{figure}": _OF_FIGURE[figure] for figure in power.modify}


def _check_conditions(power: Power, place: Place) -> None:
    needed, barred = _OF_THE_MOMENT & set(power.conditions), _OF_THE_MOMENT & set(power.unless)
    for moment, situations in _moments(power).items():
        if not any(needed <= holding and not barred & holding for holding in situations):
            field = "if" if needed else "unless"
            raise Unsound((*place, field), "conditions-never-met", field=field, moment=moment)
        if barred and situations is _OUTSIDE_AN_ATTACK:
            raise Unsound((*place, "unless"), "condition-of-an-attack", word=min(barred), moment=moment)
    cures_itself = power.cure == "stunned" and len(power.effects) == 1 and _acts_on_its_owner(power)
    if power.use and (cures_itself or "stunned" in power.conditions):
        raise Unsound(place, "no-power-when-stunned")


def _check_timing(power: Power, place: Place) -> None:
    if power.free_action and power.when in ("upkeep", "resolution"):
        raise Unsound(place, "ability-contradiction", first="free_action", second=power.when)
    if power.when != "resolution":
        return
    if power.gain:
        raise Unsound((*place, "gain"), "gain-too-late")
    # Being stunned still counts, since objectives are scored before it wears off.
    if (power.modify or power.state not in (None, "stunned")) and (power.rounds or 1) < 2:
        raise Unsound(place, "ends-at-once")


def _acts_on_its_owner(power: Power) -> bool:
    return power.target == "self" or (power.target is None and power.when not in ("wounds", "wounded"))


def _can_ever(profile: Profile, verb: str) -> bool:
    if verb in KIND_OF_POWER:
        return any(power.use == KIND_OF_POWER[verb] for power in profile.abilities)
    if verb == "aim":
        return bool(profile.ranged or (profile.wounded and profile.wounded.ranged))
    if verb == "melee":
        return bool(profile.damage or (profile.wounded and profile.wounded.damage))
    return not (profile.lemure and ACTIONS[verb].movement == "double")
