"""How a piece is drawn, in a closed vocabulary: neither the page nor the terminal knows a game."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

Silhouette = Literal["foot", "pikes", "bows", "guns", "horse", "monster", "hero", "engine"]
"""What kind of troops a piece is drawn as. One of these among its profile's `keywords` comes first."""


class Gauge(Struct, frozen=True):
    """A quantity drawn as a bar: `value` of `word` left, out of `full`."""

    word: str
    value: int
    full: int


class Hand(Struct, frozen=True):
    """Something that a piece uses up in a round. `holds` is a word, such as a weapon's id."""

    holds: str
    spent: bool = False
    leads: bool = False


class Chart(Struct, frozen=True):
    """A small table on a piece's card. Its title, its columns and the keys of its rows are words.

    A row may also be keyed by one of the profile's `weapon_names`.
    """

    title: str
    columns: tuple[str, ...]
    rows: Mapping[str, tuple[int | str, ...]]


class TrayCell(Struct, frozen=True):
    """A rectangle drawn on a piece, turned with it, that holds `value` models out of `full`.

    Its centre is so many inches to the `right` of the piece's, and so many `ahead`.
    """

    right: float
    ahead: float
    width: float
    depth: float
    value: int
    full: int


class Look(Struct, frozen=True, kw_only=True):
    """How to draw a piece and its card. Words are keys of `word-…` messages."""

    silhouette: Silhouette = "foot"
    gauges: tuple[Gauge, ...] = ()
    badges: tuple[str, ...] = ()
    figures: Mapping[str, int | float | str] = {}
    hands: tuple[Hand, ...] = ()
    charts: tuple[Chart, ...] = ()
    parts: tuple[TrayCell, ...] = ()
    inside: str | None = None
    """The piece to draw it on, if it has no place of its own."""
    extra: Mapping[str, Any] = {}
    """Keys that the game adds to the piece's view."""


class ObjectiveLook(Struct, frozen=True, kw_only=True):
    """How an objective stands just now."""

    holder: str | None = None
    """The side that would score it."""
    carrier: str | None = None
    """The piece to draw it on."""
    reach: float = 0.0
    """The radius of the ground that counts for it."""
    area: tuple[tuple[float, float], ...] = ()
    """The part of the table that it stands for."""


class Threat(Struct, frozen=True, kw_only=True):
    """The widest gaps across which a piece could attack in its next turn, with its move and the best dice.

    None where it has no such attack.
    """

    strikes: float | None = None
    shoots: float | None = None
