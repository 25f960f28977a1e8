"""What stored saves show otherwise than they did, each because a rule has been corrected."""

from copy import deepcopy

RESUMED = {
    # The dice of a colonial fight have another score to reach. An override of the awaited roll goes with it.
    "colonial.declared.030.json": (["arbitre.save"], 7),
    "colonial.measured.094.json": (["arbitre.save", "colonial.fight"], 6),
    "colonial.measured.134.json": (["arbitre.save"], 3),
    "colonial.declared.182.json": (["arbitre.save"], 3),
    "colonial.measured.195.json": (["arbitre.save", "colonial.fight"], 7),
    "colonial.measured.196.json": (["arbitre.save"], 7),
    "colonial.declared.199.json": (["arbitre.save", "colonial.fight"], 6),
}
"""Those that resume at their checkpoint: the rules that the log gains, and the dice that are then awaited."""


def corrected(name, shown):
    """What a save must show today, given what the first release showed."""
    shown = deepcopy(shown)
    if name in RESUMED:
        logged, shown["awaited"][4] = RESUMED[name]
        shown["log"] += logged
    return shown
