"""The words of the round, of movement and of shooting."""

from arbitre.kit.abilities import words

# What is cast on a hero, or granted to it, goes to its formation, which may have bows.
_A_WEAPON = words.Need("ranged", lambda profile: profile.ranged or profile.kind == "hero")

WORDS = (
    words.Figure("move"),
    words.Figure("range", needs=_A_WEAPON),
    words.Condition("shooting", opposite="shot"),
    words.Condition("shot"),
    words.Action("move"),
    words.Action("shoot", needs=_A_WEAPON),
    words.Action("charge"),
)
