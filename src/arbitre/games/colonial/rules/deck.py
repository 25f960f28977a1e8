"""The Drama cards: four of each value."""

from typing import Any, Literal

from arbitre.kit import translated
from arbitre.kit.abilities import Ability

HIGHEST_VALUE = 3


class Drama(Ability, frozen=True, kw_only=True):
    value: int


def _card(value: int, id: str, target: Literal["friend", "enemy"], **effect: Any) -> Drama:
    name = translated("arbitre.games.colonial", f"name-{id}")
    return Drama(id=id, name=name, value=value, use="free", target=target, **effect)


DECK = (
    _card(1, "swift-march", "friend", modify={"move": 1}),
    _card(1, "resolve", "friend", modify={"morale": 2}),
    _card(1, "veterans", "friend", modify={"fight": 1}),
    _card(1, "dust", "enemy", modify={"fire": -2}),
    _card(2, "rally", "friend", heal=1),
    _card(2, "onrush", "friend", modify={"fight": 3}),
    _card(2, "jam", "enemy", state="jammed"),
    _card(2, "lost-orders", "enemy", modify={"activation": -3}),
    _card(3, "hidden-path", "friend", free_action="move"),
    _card(3, "fresh-ranks", "friend", heal=2),
    _card(3, "ambush", "enemy", wounds=1),
    _card(3, "alarm", "enemy", test="morale"),
)
