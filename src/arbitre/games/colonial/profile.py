"""What a scenario or an army may say of a unit, a leader or a side, and the house numbers."""

from typing import Annotated, Literal

from msgspec import Meta

from arbitre import kit
from arbitre.kit import Id, Unsound
from arbitre.kit.abilities import Ability, Vocabulary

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


class Force(kit.Force[Profile], frozen=True, kw_only=True):
    role: Literal["colonial", "native"]


class Options(kit.Options, frozen=True, kw_only=True):
    initiative: Id | None = None
    activation: Annotated[int, Meta(ge=1, le=20)] = 3
    infiltration_distance: Figure = 4
    infiltration_gap: Figure = 2
    wave_time: Figure = 1
    victory_percent: Annotated[int, Meta(ge=1, le=100)] = 50


VOCABULARY = Vocabulary(
    uses=("drama",),
    triggers=("activation", "wounded"),
    solitary=("activation",),
    conditions=("attacking", "defending", "diminished", "shaken"),
    figures=("move", "range", "fire", "fight", "morale", "activation", "staff", "radius"),
    states=("square", "jammed"),
    actions=("move", "fire", "fight"),
)

_LEADERS_FIGURES = ("move", "staff", "radius")
_UNITS_FIGURES = ("move", "range", "fire", "fight", "morale", "activation")
_FIGURES_WHILE = {"attacking": ("fire", "fight"), "defending": ("fight",)}


def check_abilities(profile: Profile) -> None:
    """Refuse those that could never do anything."""
    for index, ability in enumerate(profile.abilities):
        place = ("abilities", index)
        if ability.use:
            raise Unsound((*place, "use"), "no-powers-here")
        if ability.when == "wounded" and profile.kind == "leader":
            raise Unsound((*place, "when"), "leaders-take-no-losses")
        parts = [word for word in ability.conditions if word in _FIGURES_WHILE]
        if parts and ability.when == "activation":
            raise Unsound((*place, "if"), "not-in-an-attack", word=parts[0])
        if not ability.when:
            _check_standing(profile, ability, parts, (*place, "modify"))


def _check_standing(
    profile: Profile, ability: Ability, parts: list[str], place: tuple[str | int, ...]
) -> None:
    own = _LEADERS_FIGURES if profile.kind == "leader" else _UNITS_FIGURES
    for figure in ability.modify:
        if figure not in own and not ability.aura:
            raise Unsound(place, "figure-not-its-own", word=figure, known=own)
        for part in parts:
            if figure not in _FIGURES_WHILE[part]:
                raise Unsound(place, "figure-not-read-then", word=figure, condition=part)
