"""Words for moves, charges, lines of sight, terrain and reserves."""

from typing import Any

from arbitre.games.ice_and_fire.words.situations import (
    ARCS,
    ATTACKER,
    BOW,
    CHARGE,
    CHARGER,
    SHOOTING,
    STRIKING,
    TROOPS,
    if_free,
)
from arbitre.kit.abilities import words

_CHARGING: dict[str, Any] = {"during": [(*STRIKING, "charge", arc) for arc in ARCS], "needs": CHARGER}
_CHARGED: dict[str, Any] = {"during": [("defending", *charge) for charge in CHARGE], "needs": TROOPS}
_ALONE: dict[str, Any] = {"other": False, "needs": TROOPS}
_LOOKING: dict[str, Any] = {"during": [(), SHOOTING], "needs": TROOPS}

WORDS = (
    words.Figure("speed", printed=lambda _, unit: unit.profile.speed, worth=if_free(0.01), **_ALONE),
    words.Waiver("straight-march", worth=if_free(0.01), **_ALONE),
    words.Condition("moved", holds=lambda it: it.piece.id in it.state.movers),
    # Charges
    words.Trigger("declares-charge", **_CHARGING),
    words.Trigger("charge-declared", **_CHARGED),
    words.Trigger("charge-rolled", numbers=("die",), **_CHARGING),
    words.Trigger("disorderly", **_CHARGING),
    words.Trigger("charges", replaceable=True, worth=-0.2, **_CHARGING),
    words.Trigger("charged", **_CHARGED),
    words.Trigger("charge-fails", needs=CHARGER, often=0.1),
    words.Condition("has-charged", holds=lambda it: it.piece.id in it.state.chargers),
    words.Condition("front", group="arc"),
    words.Figure("charge", other=False, needs=CHARGER, worth=if_free(0.03)),
    words.Figure("disorder", printed=lambda *_: 1, worth=if_free(-0.01), **_CHARGING),
    words.Reroll("charge", worth=if_free(0.04), **_CHARGING),
    words.Ban("reroll-charge", worth=if_free(-0.005), **_CHARGING),
    words.Waiver("charge-dice", worth=if_free(0.1), **_CHARGING),
    # Retreats
    words.Trigger("retreat-rolled", numbers=("die",), **_ALONE),
    words.Trigger("disengages", needs=TROOPS),
    words.Reroll("retreat", worth=0.005, **_ALONE),
    words.Waiver("retreat-dice", worth=0.01, **_ALONE),
    words.Ban("enemy-pivot", worth=0.005, needs=TROOPS),
    # Sight
    words.Waiver("range", during=[SHOOTING], needs=BOW, worth=0.05),
    *(
        words.Waiver(rule, worth=0.02, **_LOOKING)
        for rule in ("sight", "screens", "front-arc", "blocks-sight")
    ),
    # Terrain
    *(words.Waiver(keyword, worth=0.005, **_ALONE) for keyword in ("dangerous", "rough", "horrific")),
    words.Waiver("inspiring", worth=-0.005, **_ALONE),
    *(words.Waiver(keyword, worth=0.005, **_CHARGING) for keyword in ("hindering", "fortified")),
    words.Waiver("cover", worth=0.005, **ATTACKER),
    words.Figure("all-hindering", worth=if_free(-0.005), **_CHARGING),
    words.Figure("always-dangerous", worth=-0.15, **_ALONE),
    # Reserves
    words.Waiver("deployment", **_ALONE),
    words.Ban("deployment", **_ALONE),
    *(words.Figure(edge, **_ALONE) for edge in ("own-edge", "flank-edge")),
)
