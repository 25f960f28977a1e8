"""A unit's figures, from a season's file and from what its abilities say of it."""

from collections.abc import Sequence
from typing import Any

from arbitre.games.ice_and_fire.cards import Facts
from arbitre.games.ice_and_fire.importing.season import weapons_of
from arbitre.games.ice_and_fire.importing.season_files import Entry
from arbitre.games.ice_and_fire.profile import TRAYS
from arbitre.kit import Message
from arbitre.kit.lists import Draft, slug

KINDS = {
    "infantry": "infantry",
    "cavalry": "cavalry",
    "monster": "monster",
    "siegeengine": "war-machine",
    "warmachine": "war-machine",
}
_RANGES = {"short": 6, "long": 12}
_MODELS_A_RANK = {"infantry": 4, "cavalry": 2}
_WOUNDS_A_MODEL = {"infantry": 1, "cavalry": 3}


def kind_of(entry: Entry) -> str | None:
    """Of a unit, or of the units that an attachment joins."""
    return KINDS.get(slug(entry.statistics.type).replace("-", ""))


def is_single(entry: Entry) -> bool:
    """Whether it is one model, and not ranks of them."""
    return (entry.statistics.tray or entry.statistics.type) not in _MODELS_A_RANK


def figures(entry: Entry, facts: Sequence[Facts], draft: Draft) -> dict[str, Any]:
    written = entry.statistics
    if (kind := kind_of(entry)) is None:
        kind = "solo" if is_single(entry) else written.tray
        draft.note("kind", found=written.type, kind=Message(f"word-{kind}", {}))
    fearless = any(it.fearless for it in facts) or written.morale in ("-", "")
    given = {
        "kind": kind,
        "speed": written.speed,
        "defence": written.defense,
        "morale": "none" if fearless else written.morale,
        "tray": list(TRAYS.get(written.tray, ())) or None,
        # Those that cannot charge have an ability that says so.
        "charges": kind == "war-machine" or None,
    }
    return {name: it for name, it in given.items() if it is not None} | _build(entry, facts) | _arms(entry)


def _build(entry: Entry, facts: Sequence[Facts]) -> dict[str, int]:
    def told(fact: str) -> int | None:
        return next(filter(None, (getattr(it, fact) for it in facts)), None)

    written, whole = entry.statistics, told("wounds")
    if is_single(entry):
        wounds = written.wounds or whole or told("wounds_per_model")
        return {"ranks": 1} | ({"per_rank": wounds} if wounds else {})
    tray = written.tray or written.type
    ranks = told("ranks") or max((len(attack.dice) for attack in written.attacks), default=0) or 3
    a_model = told("wounds_per_model") or written.wounds or _WOUNDS_A_MODEL[tray]
    models = told("models") or ranks * _MODELS_A_RANK[tray]
    return {"ranks": ranks, "per_rank": -(-(whole or models * a_model) // ranks)}


def _arms(entry: Entry) -> dict[str, Any]:
    """A unit with no melee attack rolls no dice in one."""
    arms: dict[str, Any] = {"hit": 6, "attacks": [0]}
    for id, attack in weapons_of(entry).items():
        weapon: dict[str, Any] = {"hit": attack.hit, "attacks": list(attack.dice) or [0]}
        if (type := attack.type.lower()) != "melee":
            weapon["range"] = _RANGES.get(type, _RANGES["long"])
        if id == "melee":
            arms |= weapon
        elif id == "ranged":
            arms["ranged"] = weapon
        else:
            arms.setdefault("weapons", []).append({"id": id, "name": attack.name, **weapon})
    return arms
