"""What has changed in this game's saves, version by version. `docs/saves.md` tells how to add one."""

from arbitre.kit import Migration, StoredSave


def _to_version_2(save: StoredSave) -> None:
    save.fill_in_first_release(__package__)


def _to_version_3(save: StoredSave) -> None:
    save.abilities.gather("do", "summon")
    save.profiles.add("nerve", 7)
    save.states.add("blows_falling", False)
    save.steps("move-after").add("owed", False)
    save.steps("in-order").at("effects.*").add("clause", 0)
    save.steps("take-effect").at("effect").add("clause", 0)
    for tag in ("orders", "strikes"):
        # Damage is now worked out after the dice. Of what went into it, only cover cannot be read again.
        blows = save.steps(tag).at("blows.*")
        blows.drop("damage")
        blows.drop("protection")
        for field, value in {"cover": _last_cover(save), "sixes": 0, "wounds": 0}.items():
            blows.add(field, value)


def _last_cover(save: StoredSave) -> int:
    """What cover gave to the target of the attack under way."""
    events = [
        event for event in save.at("log.*") if event["key"] in ("covered", "acts", "damage", "provoked")
    ]
    return int(events[-1]["args"]["protection"]) if events and events[-1]["key"] == "covered" else 0


MIGRATIONS = (
    Migration(version=2, format=1, change=_to_version_2),
    Migration(version=3, format=3, change=_to_version_3),
)
