"""What has changed in this game's saves, version by version. `docs/saves.md` tells how to add one."""

from arbitre.kit import Migration, StoredSave


def _to_version_2(save: StoredSave) -> None:
    save.fill_in_first_release(__package__)


def _to_version_3(save: StoredSave) -> None:
    """Abilities are in the shared rule language. Weapons and attachments may be named in any language."""
    save.abilities.gather("do", "hits", "panic_test", "activates", "borrow")
    save.options.add("edition", None)
    save.profiles.add("charges", False)
    save.profiles.at("attachments.*").add("keywords", [])
    for field in ("in_reserve", "in_danger", "fell_marked"):
        save.pieces.add(field, False)
    save.pieces.add("load", 0)
    for field, usual in (("control", "covered"), ("marks", 0), ("bounty", 2)):
        save.options.add(field, usual)
    save.states.add("turn", None)
    save.states.add("chargers", [])
    save.states.add("movers", [])
    save.states.add("failures_answered", [])
    save.steps("rout").add("answered", [])
    save.states.add("next_first", None)
    save.steps("place-token").add("but", None)
    save.steps("act").add("inches", None)
    save.steps("act").add("must", False)
    save.steps("assail").add("fortified", False)
    for tag in ("panic", "panic-test"):
        for field, value in (("sequel", None), ("extra", 0), ("morale_only", False)):
            save.steps(tag).add(field, value)
    save.steps("panic-test").add("kept", [])
    save.steps("rout").add("extra", 0)
    save.steps("rout").add("most", 100)
    save.steps("hits").add("misses", 0)
    save.steps("saved").add("unsaved", 0)
    save.states.add("attacks", [])
    save.states.add("losses", [])
    for tag in ("reroll", "token-reroll", "forced-reroll"):
        save.steps(tag).at("handful").add("sides", 6)
        save.steps(tag).at("handful").change("need", lambda need: min(max(need, 2), 6))


MIGRATIONS = (
    Migration(version=2, format=1, change=_to_version_2),
    Migration(version=3, format=3, change=_to_version_3),
)
