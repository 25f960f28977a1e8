"""Words for activations, actions and movement."""

from collections.abc import Callable

from arbitre.games.ice_and_fire.abilities import ACTIONS
from arbitre.games.ice_and_fire.rules import effects
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.words.situations import (
    CHARGE,
    CHARGER,
    SHOOTING,
    STRIKING,
    TROOPS,
)
from arbitre.kit.abilities import words


def _if_free(share: float) -> Callable[[Battle, Unit], float]:
    """The worth of what matters only to a unit that can still move."""
    return lambda state, unit: 0.0 if state.engagers(unit) else share


WORDS = (
    words.Trigger("activation", other=False),
    words.Trigger("activation-ends", other=False),
    words.Trigger("declares-charge", during=[(*STRIKING, "charge")], needs=CHARGER),
    words.Trigger("charges", during=[(*STRIKING, *charge) for charge in CHARGE], needs=CHARGER),
    words.Trigger("charged", during=[("defending", *charge) for charge in CHARGE], needs=TROOPS),
    words.Figure(
        "speed", printed=lambda _, unit: unit.profile.speed, other=False, needs=TROOPS, worth=_if_free(0.01)
    ),
    words.Figure("charge", other=False, needs=CHARGER, worth=_if_free(0.03)),
    words.Effect("activates", steps=effects.activates, worth=0.03),
    *(words.Action(move, worth=_if_free(0.05)) for move in ("manoeuvre", "march")),
    *(words.Action(charge, worth=_if_free(0.15)) for charge in ("charge", "pursue")),
    words.Action(
        "attack", worth=lambda state, unit: 0.2 if state.engagers(unit) or unit.profile.bows else 0.0
    ),
    words.Action("retreat", worth=lambda state, unit: 0.02 if state.engagers(unit) else 0.0),
    *(words.Ban(action, worth=-0.05, other=False, needs=TROOPS) for action in ACTIONS),
    words.Ban("shift", worth=-0.01, during=[STRIKING, SHOOTING], other=False, needs=TROOPS),
)
