"""The Drama cards: four of each value."""

from typing import Any, Literal

from arbitre.kernel.language.narrator import Bilingual
from arbitre.kernel.model.abilities import Ability

HIGHEST_VALUE = 3


class Drama(Ability, frozen=True, kw_only=True):
    value: int
    alarm: bool = False
    """Its target tests morale."""

    def _effect_names(self) -> tuple[str, ...]:
        return (*super()._effect_names(), "alarm")


def _card(value: int, id: str, en: str, fr: str, target: Literal["friend", "enemy"], **effect: Any) -> Drama:
    return Drama(id=id, name=Bilingual(en, fr), value=value, use="drama", target=target, **effect)


DECK = (
    _card(1, "swift-march", "Swift march", "Marche rapide", "friend", modify={"move": 1}),
    _card(1, "resolve", "Resolve", "Détermination", "friend", modify={"morale": 2}),
    _card(1, "veterans", "Veterans", "Vétérans", "friend", modify={"fight": 1}),
    _card(1, "dust", "Dust cloud", "Nuage de poussière", "enemy", modify={"fire": -2}),
    _card(2, "rally", "Rally", "Ralliement", "friend", heal=1),
    _card(2, "onrush", "Onrush", "Ruée", "friend", modify={"fight": 3}),
    _card(2, "jam", "Jammed breeches", "Culasses enrayées", "enemy", state="jammed"),
    _card(2, "lost-orders", "Lost orders", "Ordres égarés", "enemy", modify={"activation": -3}),
    _card(3, "hidden-path", "Hidden path", "Sentier caché", "friend", free_action="move"),
    _card(3, "fresh-ranks", "Fresh ranks", "Troupes fraîches", "friend", heal=2),
    _card(3, "ambush", "Ambush", "Embuscade", "enemy", wounds=1),
    _card(3, "alarm", "False alarm", "Fausse alerte", "enemy", alarm=True),
)
