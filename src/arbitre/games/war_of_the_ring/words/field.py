"""The words of the round, of movement and of shooting."""

from arbitre.games.war_of_the_ring.words.situations import ANY_TIME, BLOWS, GROUNDS, ON_GROUND, SHOT
from arbitre.kit.abilities import words

# What is cast on a hero, or granted to it, goes to its formation, which may have bows.
_A_WEAPON = words.Need("ranged", lambda profile: profile.ranged_weapons or profile.kind == "hero")

WORDS = (
    words.Trigger("battle-begins", other=False, of_side=True),
    words.Trigger("phase", other=False, of_side=True),
    words.Trigger("phase-ends", other=False, of_side=True),
    words.Trigger("initiative", other=False, of_side=True, replaceable=True),
    *(words.Condition(ground, group="ground") for ground in GROUNDS),
    words.Waiver("difficult-ground", during=ON_GROUND),
    words.Waiver("obstacles"),
    words.Waiver("ground"),
    words.Ban("occupying"),
    words.Ban("fortification", during=BLOWS + SHOT + ANY_TIME),
    words.Figure("move"),
    words.Figure("range", needs=_A_WEAPON),
    words.Condition("shooting", opposite="shot"),
    words.Condition("shot"),
    words.Action("move"),
    words.Action("shoot", needs=_A_WEAPON),
    words.Action("charge"),
)
