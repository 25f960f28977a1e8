"""The words that this game's abilities and cards may use."""

from collections.abc import Callable
from functools import partial
from typing import Any

from arbitre.games.ice_and_fire.abilities import ACTIONS, TOKENS, ZONES
from arbitre.games.ice_and_fire.bot import evaluation
from arbitre.games.ice_and_fire.rules import effects
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit.abilities import Circumstances, Vocabulary, words

_ARCS = ("front", "flank", "rear")
_CHARGE = [("melee", "charge", arc) for arc in _ARCS]
_ANY_ATTACK = [*_CHARGE, *((manner, arc) for manner in ("melee", "ranged") for arc in _ARCS)]
_ATTACKING = [("attacking", "with", *attack) for attack in _ANY_ATTACK]
_DEFENDING = [("defending", *attack) for attack in _ANY_ATTACK]
_TESTING = [(), *_DEFENDING]
_SHOOTING = ("attacking", "with", "ranged")
_STRIKING = ("attacking", "with", "melee")

_TROOPS = words.Need("needs-troops", lambda it: it.kind != "non-combat")
_ADVISER = words.Need("needs-adviser", lambda it: it.kind == "non-combat")
_CHARGER = words.Need("needs-charger", lambda it: it.kind not in ("non-combat", "war-machine"))
_MORALE = words.Need("needs-morale", lambda it: it.kind != "non-combat" and it.morale != "none")
_BOW = words.Need("needs-bow", lambda it: it.kind != "non-combat" and it.bows)

_ATTACKER: dict[str, Any] = {"during": _ATTACKING, "needs": _TROOPS}
_DEFENDER: dict[str, Any] = {"during": _DEFENDING, "needs": _TROOPS}
_TESTER: dict[str, Any] = {"during": _TESTING, "needs": _MORALE}
_SAVER: dict[str, Any] = {"during": _TESTING, "needs": _TROOPS}

_SAVES = ("hits", "blocked", "wounds", "sixes", "ones")
_NO_ACTION = ("activates", "free_action")

_TRIGGERS = (
    words.Trigger("game-begins", of_side=True, other=False, rules_out=_NO_ACTION),
    words.Trigger("turn", of_side=True, other=False),
    words.Trigger("upkeep", of_side=True, other=False, rules_out=_NO_ACTION),
    words.Trigger("activation", other=False),
    words.Trigger("activation-ends", other=False),
    words.Trigger("claims", other=False, replaceable=True, needs=_ADVISER, worth=-0.1),
    words.Trigger("enemy-claims", of_side=True, replaceable=True, worth=0.1),
    words.Trigger("declares-charge", during=[(*_STRIKING, "charge")], needs=_CHARGER),
    words.Trigger("charges", during=[(*_STRIKING, *charge) for charge in _CHARGE], needs=_CHARGER),
    words.Trigger("charged", during=[("defending", *charge) for charge in _CHARGE], needs=_TROOPS),
    words.Trigger("attacks", **_ATTACKER),
    words.Trigger("attacked", **_DEFENDER),
    words.Trigger("hits", numbers=("hits", "sixes", "ones"), replaceable=True, worth=-0.1, **_ATTACKER),
    words.Trigger("strikes", numbers=_SAVES, **_ATTACKER),
    words.Trigger("defends", numbers=_SAVES, **_DEFENDER),
    words.Trigger("attack-ends", **_ATTACKER),
    words.Trigger("kills", **_ATTACKER),
    words.Trigger("tests", **_TESTER),
    words.Trigger("stands", **_TESTER),
    words.Trigger("panics", **_TESTER),
    words.Trigger("enemy-panics", needs=_TROOPS),
)


def _is(kinds: tuple[str, ...], it: Circumstances) -> bool:
    return it.piece.profile.kind in kinds


def _holds(zone: str, it: Circumstances) -> bool:
    holder = dict(it.state.board).get(zone)
    return holder is not None and it.state.pieces[holder].side == it.piece.side


_CONDITIONS = (
    words.Condition("attacking", opposite="defending", group="part"),
    words.Condition("defending", group="part"),
    words.Condition("melee", group="reach"),
    words.Condition("ranged", group="reach"),
    words.Condition("charge"),
    words.Condition("flank", group="arc"),
    words.Condition("rear", group="arc"),
    words.Condition("engaged", holds=lambda it: it.state.engagers(it.piece)),
    words.Condition("activated", holds=lambda it: it.piece.activated, group="activation"),
    words.Condition("unactivated", holds=lambda it: not it.piece.activated, group="activation"),
    words.Condition("full-ranks", holds=lambda it: not it.piece.ranks_lost),
    words.Condition("last-rank", holds=lambda it: it.piece.ranks == 1),
    words.Condition("wounded", holds=lambda it: it.piece.wounds),
    words.Condition("infantry", holds=partial(_is, ("infantry",)), group="kind"),
    words.Condition("cavalry", holds=partial(_is, ("cavalry",)), group="kind"),
    words.Condition("solo", holds=partial(_is, ("solo", "war-machine")), group="kind"),
    words.Condition("war-machine", holds=partial(_is, ("war-machine",))),
    *(words.Condition(f"holds-{zone}", holds=partial(_holds, zone)) for zone in ZONES),
)


def _printed(field: str) -> Callable[[Battle, Unit], Any]:
    return lambda _, unit: getattr(unit.profile, field)


def _morale(state: Battle, unit: Unit) -> int:
    """A unit that never panics has the best there is."""
    return 0 if unit.profile.morale == "none" else unit.profile.morale


def _if_free(share: float) -> Callable[[Battle, Unit], float]:
    """The worth of what matters only to a unit that can still move."""
    return lambda state, unit: 0.0 if state.engagers(unit) else share


# A `worth` is for bots: the share of its own worth that a unit gains.
_FIGURES = (
    words.Figure("speed", printed=_printed("speed"), other=False, needs=_TROOPS, worth=_if_free(0.01)),
    words.Figure("defence", printed=_printed("defence"), worth=-0.06, **_SAVER),
    words.Figure("morale", printed=_morale, worth=-0.03, **_TESTER),
    words.Figure("charge", other=False, needs=_CHARGER, worth=_if_free(0.03)),
    words.Figure("range", during=[_SHOOTING], other=False, needs=_BOW, worth=0.01),
    words.Figure("attacks", worth=0.03, **_ATTACKER),
    words.Figure("ranks", worth=0.03, **_ATTACKER),
    words.Figure("hit", worth=0.06, **_ATTACKER),
    words.Figure("hits", worth=0.15, **_ATTACKER),
    words.Figure("critical", worth=0.05, **_ATTACKER),
    words.Figure("precision", worth=0.05, **_ATTACKER),
    words.Figure("save", worth=0.06, **_SAVER),
    words.Figure("panic", worth=0.03, **_TESTER),
    words.Figure("enemy-hit", worth=-0.06, **_DEFENDER),
    words.Figure("enemy-save", worth=-0.06, **_ATTACKER),
    words.Figure("enemy-panic", worth=-0.03, **_ATTACKER),
    words.Figure("victory", own=True, other=False, needs=_TROOPS),
)

_AROUND_A_TEST = ("tests", "stands", "panics", "enemy-panics")
_EFFECTS = (
    words.Effect("hits", steps=effects.hits, amount=True, worth=evaluation.hit_share),
    words.Effect(
        "panic_test", steps=effects.panic_test, once_at=_AROUND_A_TEST, worth=evaluation.panic_test_share
    ),
    words.Effect("activates", steps=effects.activates, worth=0.03),
    words.Effect("borrow", steps=effects.borrow, only_at=("claims",), once_at=("claims",), worth=0.1),
)

VOCABULARY = Vocabulary(
    *_TRIGGERS,
    *_CONDITIONS,
    *_FIGURES,
    *_EFFECTS,
    *(words.State(token, token=True, worth=-0.05) for token in TOKENS),
    *(words.State(name, worth=-0.02) for name in ("marked", "leaderless")),
    *(words.Action(move, worth=_if_free(0.05)) for move in ("manoeuvre", "march")),
    *(words.Action(charge, worth=_if_free(0.15)) for charge in ("charge", "pursue")),
    words.Action(
        "attack", worth=lambda state, unit: 0.2 if state.engagers(unit) or unit.profile.bows else 0.0
    ),
    words.Action("retreat", worth=lambda state, unit: 0.02 if state.engagers(unit) else 0.0),
    words.Reroll("attack", worth=0.08, **_ATTACKER),
    words.Reroll("defence", worth=0.08, **_SAVER),
    words.Reroll("panic", worth=0.05, during=_TESTING, needs=_TROOPS),
    *(words.Ban(action, worth=-0.05, other=False, needs=_TROOPS) for action in ACTIONS),
    words.Ban("shift", worth=-0.01, during=[_STRIKING, _SHOOTING], other=False, needs=_TROOPS),
    words.Ban("save", worth=-0.15, **_SAVER),
    words.Ban("enemy-save", worth=0.15, **_ATTACKER),
    words.Number("ranks", of=lambda _, unit: unit.ranks),
    words.Number("lost-ranks", of=lambda _, unit: unit.ranks_lost),
    words.Test(
        "panic", steps=effects.tested_for_panic, chance=evaluation.steadiness, worth=evaluation.failure_share
    ),
    durations=("attack", "test", "turn"),
    sight=True,
    weapons=True,
    cards=True,
    # Files of the first release may have such abilities.
    lenient=True,
)
