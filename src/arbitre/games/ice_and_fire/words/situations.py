"""When a word is looked at, and which units have a use for it."""

from collections.abc import Callable, Iterable
from typing import Any

from arbitre.kit.abilities import words

Situations = list[tuple[str, ...]]


def perhaps(condition: str, situations: Iterable[tuple[str, ...]]) -> Situations:
    """Each of them, without one more passing condition and with it."""
    return [situation + more for situation in situations for more in ((), (condition,))]


ARCS = ("front", "flank", "rear")
CHARGE = [("melee", "charge", arc) for arc in ARCS]
ANY_ATTACK = [*CHARGE, *((manner, arc) for manner in ("melee", "ranged") for arc in ARCS)]
ATTACKING = [("attacking", "with", *attack) for attack in ANY_ATTACK]
DEFENDING = [("defending", *attack) for attack in ANY_ATTACK]
SUFFERING: Situations = [(), *DEFENDING]
TESTING = perhaps("panic-test", SUFFERING)
SHOOTING = ("attacking", "with", "ranged")
STRIKING = ("attacking", "with", "melee")

TROOPS = words.Need("needs-troops", lambda it: it.kind != "non-combat")
ADVISER = words.Need("needs-adviser", lambda it: it.kind == "non-combat")
CHARGER = words.Need("needs-charger", lambda it: it.can_charge)
MORALE = words.Need("needs-morale", lambda it: it.kind != "non-combat" and it.morale != "none")
BOW = words.Need("needs-bow", lambda it: it.kind != "non-combat" and it.bows)

ATTACKER: dict[str, Any] = {"during": ATTACKING, "needs": TROOPS}
DEFENDER: dict[str, Any] = {"during": DEFENDING, "needs": TROOPS}
TESTER: dict[str, Any] = {"during": TESTING, "needs": MORALE}
SAVER: dict[str, Any] = {"during": SUFFERING, "needs": TROOPS}

NO_ACTION = ("activates", "free_action", "perform")


def if_free(share: float) -> Callable[[Any, Any], float]:
    """The worth of what matters only to a unit that can still move."""
    return lambda state, unit: 0.0 if state.engagers(unit) else share
