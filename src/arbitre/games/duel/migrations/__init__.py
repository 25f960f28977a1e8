"""What has changed in this game's saves, version by version. `docs/saves.md` tells how to add one."""

from arbitre.kit import Migration, StoredSave


def _to_version_2(save: StoredSave) -> None:
    save.fill_in_first_release(__package__)


def _to_version_3(save: StoredSave) -> None:
    for switch in ("fleeing", "ranged_weapons", "criticals", "wound_penalties"):
        save.options.add(switch, False)
    numbers = {
        "test_score": 10,
        "approach_rounds": 0,
        "pressed_penalty": 2,
        "critical_dice": 1,
        "wound_penalty": 1,
    }
    for option, value in numbers.items():
        save.options.add(option, value)
    save.profiles.add("mana", 0)
    for field in ("ranged", "reload", "shield"):
        save.profiles.at("weapons.*").add(field, False)
    save.pieces.add("unloaded", [])
    save.pieces.add("pressed", False)
    save.pieces.add("ran", False)
    save.steps("blow").add("parting", False)
    save.steps("damage").add("critical", False)


MIGRATIONS = (
    Migration(version=2, format=1, change=_to_version_2),
    Migration(version=3, format=3, change=_to_version_3),
)
