"""Words for activations and actions."""

from arbitre.games.ice_and_fire.abilities import ACTIONS
from arbitre.games.ice_and_fire.bot.zones import free_move_share
from arbitre.games.ice_and_fire.rules import effects
from arbitre.games.ice_and_fire.rules.activation import may_be_readied
from arbitre.games.ice_and_fire.rules.moving import actions
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.words.situations import ATTACKER, SHOOTING, STRIKING, TROOPS, if_free
from arbitre.kit.abilities import Context, words

_VERBS = (*ACTIONS, "melee", "ranged", "shift", "pivot")
_VICTIMS = ("other", "subject", "picked", "nearest")
_ACTING = [
    (f"action-{verb}", *manner, *whose)
    for verb in ACTIONS
    for manner in ([("melee",), ("ranged",)] if verb == "attack" else [()])
    for whose in ((), ("own-action",))
]


def _attack_share(state: Battle, unit: Unit) -> float:
    return 0.2 if state.engagers(unit) or unit.profile.bows else 0.0


def _yet_to_activate(state: Battle, bearer: Unit | None, unit: Unit, context: Context) -> bool:
    return not unit.activated


WORDS = (
    words.Trigger("activation", other=False, often=1),
    words.Trigger("activation-ends", other=False, often=1),
    words.Trigger("acts", during=_ACTING, needs=TROOPS, replaceable=True, worth=-0.1),
    words.Trigger("acted", during=_ACTING, needs=TROOPS),
    *(words.Condition(f"action-{verb}", group="action") for verb in ACTIONS),
    words.Condition("own-action"),
    words.Condition("own-turn", holds=lambda it: it.state.turn == it.piece.side),
    words.Effect("activates", steps=effects.activates, suits=_yet_to_activate, worth=0.03),
    words.Effect(
        "ready", steps=effects.ready, suits=lambda _, __, unit, ___: may_be_readied(unit), worth=0.2
    ),
    words.Effect(
        "perform",
        steps=actions.perform,
        possible=actions.could_perform,
        settings=("against", "inches", "must"),
        lists={"perform": _VERBS, "against": _VICTIMS},
        flags=("must",),
    ),
    words.Effect(
        "able",
        steps=lambda state, deed: (),
        possible=actions.is_able,
        settings=("against",),
        lists={"able": _VERBS, "against": _VICTIMS},
    ),
    *(words.Action(move, worth=free_move_share) for move in ("manoeuvre", "march")),
    *(words.Action(charge, worth=if_free(0.15)) for charge in ("charge", "pursue")),
    words.Action("attack", worth=_attack_share),
    words.Action("retreat", worth=lambda state, unit: 0.02 if state.engagers(unit) else 0.0),
    *(words.Figure(word, other=False, needs=TROOPS, worth=0.04) for word in actions.OPENINGS.values()),
    *(words.Ban(action, worth=-0.05, other=False, needs=TROOPS) for action in ACTIONS),
    words.Ban("actions", worth=-0.15, other=False, needs=TROOPS),
    words.Ban("activation", worth=lambda _, unit: 0.0 if unit.activated else -0.15, other=False),
    words.Ban("own-activation", worth=lambda _, unit: 0.0 if unit.activated else -0.05, other=False),
    words.Ban("shift", worth=-0.01, during=[(), STRIKING, SHOOTING], other=False, needs=TROOPS),
    words.Ban("targeting", worth=-0.02, **ATTACKER),
)
