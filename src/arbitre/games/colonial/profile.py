"""What a scenario or an army may say of a unit, a leader or a side, and the house numbers."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from arbitre import kit
from arbitre.kit import Id

Figure = Annotated[int, Meta(ge=0, le=30)]
Several = Annotated[int, Meta(ge=1, le=10)]


class Profile(kit.Profile, frozen=True, kw_only=True):
    kind: Literal["foot", "mounted", "gun", "leader"] = "foot"
    cohesion: Several = 3
    bases: Several | None = None
    """Left out, it depends on the kind and the side, as `move` does on the kind."""
    move: Figure | None = None
    range: Figure = 0
    fire: Figure = 0
    disciplined: bool = False
    skirmisher: bool = False
    ferocious: bool = False
    die: Annotated[int, Meta(ge=2, le=20)] = 8
    staff: Several = 3
    radius: Figure = 3
    valour: Figure = 0

    @property
    def is_group(self) -> bool:
        return self.kind != "leader"


class Force(kit.Force[Profile], frozen=True, kw_only=True, dict=True):
    role: Literal["colonial", "native"]

    @cached_property
    def leaders(self) -> tuple[str, ...]:
        return tuple(entry.id for entry in self.pieces if entry.profile.kind == "leader")


class Options(kit.Options, frozen=True, kw_only=True):
    initiative: Id | None = None
    activation: Annotated[int, Meta(ge=1, le=20)] = 3
    fight_score: Annotated[int, Meta(ge=2, le=6)] = 3
    infiltration_distance: Figure = 4
    infiltration_gap: Figure = 2
    wave_time: Figure = 1
    victory_percent: Annotated[int, Meta(ge=1, le=100)] = 50
