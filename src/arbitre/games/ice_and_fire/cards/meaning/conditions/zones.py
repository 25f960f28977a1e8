"""The zones of the tactics board, as cards name them."""

from arbitre.games.ice_and_fire.cards.meaning.context import terms
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Fact,
    require,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase


def zone_names(zones: Phrase) -> list[str]:
    icons = [zone.children[0] for zone in zones.children]
    return [zone_name(icon if isinstance(icon, str) else icon.data) for icon in icons]


def zone_name(icon: str) -> str:
    return icon.strip("[]").replace("maneuver", "manoeuvre")


def claimed_among(zones: Phrase | None) -> list[Fact]:
    require(zones is None or zones.data == "zones")
    return [terms.any_of([f"zone-{zone}" for zone in zone_names(zones)])] if zones else []
