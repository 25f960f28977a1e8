"""The game's zones, tokens and actions, and what a card has that an ability has not."""

from typing import Annotated

from msgspec import Meta

from arbitre.kit.abilities import Ability

ZONES = ("crown", "wealth", "tactics", "combat", "manoeuvre")
TOKENS = ("weakened", "vulnerable", "panicked")
ACTIONS = ("manoeuvre", "march", "charge", "attack", "retreat")


class Card(Ability, frozen=True, kw_only=True):
    when: str | None = "turn"
    copies: Annotated[int, Meta(ge=1, le=100)] = 1
