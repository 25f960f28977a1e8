"""What stored saves show otherwise than they did, each because a rule or a figure has been corrected."""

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

# A leader's card left out what abilities add to its radius.
_WIDER_RADIUS = {
    ("r0", "b0"): """
        declared.003 measured.009 declared.030 measured.036 declared.054 declared.055 measured.135
        measured.192 measured.193 measured.194 measured.195 measured.196 measured.197 declared.200
    """,
    ("r0",): "measured.037 measured.049 declared.069 measured.094 measured.134 declared.198 declared.199",
    ("b0",): "measured.295",
}

FIGURES = {
    f"colonial.{save}.json": {leader: {"radius": 4} for leader in leaders}
    for leaders, saves in _WIDER_RADIUS.items()
    for save in saves.split()
}
"""By save, then by piece."""


def corrected(name, shown):
    """What a save must show today, given what the first release showed."""
    shown = deepcopy(shown)
    for piece, figures in FIGURES.get(name, {}).items():
        shown["pieces"][piece]["figures"] |= figures
    if name in RESUMED:
        logged, shown["awaited"][4] = RESUMED[name]
        shown["log"] += logged
    return shown
