"""What this game adds to the grammar of abilities and cards."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from arbitre.kit import Count, Id
from arbitre.kit.abilities import Ability

ZONES = ("crown", "wealth", "tactics", "combat", "manoeuvre")
TOKENS = ("weakened", "vulnerable", "panicked")
ACTIONS = ("manoeuvre", "march", "charge", "attack", "retreat")
MANNERS = ("attacking", "defending", "melee", "ranged", "charge", "flank", "rear")
"""The conditions that describe the attack under way."""
OF_A_SIDE = ("game-begins", "turn", "enemy-claims", "upkeep")
OF_A_TEST = ("tests", "stands", "panics", "enemy-panics")


class Trait(Ability, frozen=True, kw_only=True):
    weapon: Id | None = field(default=None, name="with")
    sight: bool = False
    hits: Count = 0
    panic_test: bool = False
    activates: bool = False
    borrow: bool = False

    @cached_property
    def required(self) -> tuple[str, ...]:
        return (*self.conditions, f"with {self.weapon}") if self.weapon else self.conditions

    @property
    def limited(self) -> bool:
        return super().limited or (self.panic_test and self.when in OF_A_TEST) or self.borrow

    @property
    def amounts(self) -> tuple[str, ...]:
        return (*super().amounts, "hits") if self.hits else super().amounts

    @property
    def measures(self) -> bool:
        return self.range is not None or self.aura is not None or self.sight

    def _effect_names(self) -> tuple[str, ...]:
        return (*super()._effect_names(), "hits", "panic_test", "activates", "borrow")

    def _clause_names(self) -> tuple[str, ...]:
        return ("weapon", *super()._clause_names(), "sight")


class Card(Trait, frozen=True, kw_only=True):
    when: str | None = "turn"
    copies: Annotated[int, Meta(ge=1, le=100)] = 1
