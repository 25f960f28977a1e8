"""What a scenario or an army may say of a fighter, and the house numbers that it may change."""

from typing import Annotated

from msgspec import Meta

from arbitre import kit
from arbitre.kit import Count, FileSection, Length, Positive

Figure = Annotated[int, Meta(ge=0, le=100)]
Damage = Annotated[tuple[Count, ...], Meta(max_length=5)]
"""For 1 to 5 hits. The last entry stands for any that are left out."""


class Ranged(FileSection, frozen=True, kw_only=True):
    range: Length = 12
    damage: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=5)] = (2, 3, 4, 6, 8)


class Wounded(FileSection, frozen=True, kw_only=True):
    move: Length | None = None
    combat: Figure | None = None
    shooting: Figure | None = None
    defence: Figure | None = None
    protection: Figure | None = None
    command: Figure | None = None
    damage: Damage | None = None
    ranged: Ranged | None = None


class Profile(kit.Profile, frozen=True, kw_only=True):
    move: Length = 4
    combat: Figure = 3
    shooting: Figure = 0
    defence: Figure = 4
    protection: Figure = 0
    life: Positive = 8
    command: Figure = 0
    nerve: Figure = 7
    damage: Damage = (2, 3, 4, 6, 8)
    ranged: Ranged | None = None
    base: Annotated[float, Meta(ge=10, le=200)] = 30
    officer: bool = False
    lemure: bool = False
    wounded: Wounded | None = None


class Options(kit.Options, frozen=True, kw_only=True):
    vae_soli_cost: Count = 2
    vae_soli_chain: Count = 1
    vae_victis_cost: Count = 1
    vae_victis_most: Figure = 2
    melee_slide: Annotated[float, Meta(ge=0, le=10)] = 1
    support: Figure = 1
    outnumbered: Figure = 1
    best_defence: Annotated[int, Meta(ge=1, le=6)] = 6
    worst_defence: Annotated[int, Meta(ge=1, le=6)] = 2
    cover: Figure = 2
    control: Length = 1
    burning: Count = 2
    regenerating: Count = 2
    objective_reach: Length = 2
    summoning_reach: Length = 2
