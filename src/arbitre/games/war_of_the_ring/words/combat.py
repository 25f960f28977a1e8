"""The words of charges, blows, wounds and courage."""

from arbitre.games.war_of_the_ring.rules.effects import blast
from arbitre.games.war_of_the_ring.state import Formation
from arbitre.games.war_of_the_ring.words.situations import (
    ANY_TIME,
    BLOWS,
    FOES,
    FROM_ARCS,
    LANDING,
    SHOOTING,
    SHOT,
    TO_ARCS,
    VERDICT,
)
from arbitre.kit.abilities import Circumstances, words


def formation_of(it: Circumstances) -> Formation:
    """A hero is in whatever situation its formation is."""
    formation: Formation = it.state.pieces[it.state.place_of(it.piece.id)]
    return formation


WORDS = (
    words.Trigger("new-round", other=False, rules_out=("charging", "charged")),
    words.Trigger("charges", during=LANDING),
    words.Trigger("is-charged", during=LANDING),
    words.Trigger("wins", during=VERDICT, other=False),
    words.Trigger("loses", during=VERDICT, other=False),
    words.Condition("charging", holds=lambda it: formation_of(it).landed_charge),
    words.Condition("charged", holds=lambda it: formation_of(it).charged_in),
    words.Condition("half-strength", holds=lambda it: formation_of(it).half_lost),
    *map(words.Condition, ("in-melee", *FOES, *FROM_ARCS)),
    *(words.Condition(to, opposite=other) for to, other in zip(TO_ARCS, FROM_ARCS, strict=True)),
    words.Figure("fight", during=BLOWS),
    words.Figure("strength", during=BLOWS + SHOOTING),
    words.Figure("defence", during=BLOWS + SHOT + ANY_TIME),
    words.Figure("courage", during=VERDICT + ANY_TIME),
    words.Figure("dice", during=BLOWS + SHOOTING),
    words.Figure("rerolls", during=BLOWS + SHOOTING),
    words.Figure("charge"),
    words.Figure("monster", needs=words.Need('kind = "monster"', lambda profile: profile.kind == "monster")),
    words.State("disordered", token=True),
    words.Effect("blast", steps=blast, amount=True, settings=("strength",)),
)
