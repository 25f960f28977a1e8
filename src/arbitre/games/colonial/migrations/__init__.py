"""What has changed in this game's saves, version by version. `docs/saves.md` tells how to add one."""

from arbitre.kit import Migration, StoredSave


def _to_version_2(save: StoredSave) -> None:
    save.fill_in_first_release(__package__)


def _to_version_3(save: StoredSave) -> None:
    save.options.add("fight_score", 3)
    save.profiles.add("valour", 0)
    save.pieces.add("marched", False)
    save.states.add("open_attacks", 0)
    save.steps("fight-back").add("outflanks", False)
    save.steps("morale").add("sequel", None)
    save.steps("morale").add("routs", True)


MIGRATIONS = (
    Migration(version=2, format=1, change=_to_version_2),
    Migration(version=3, format=3, change=_to_version_3),
)
