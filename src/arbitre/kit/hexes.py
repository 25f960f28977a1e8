"""Tables of flat-topped hexes. A facing is a multiple of 60 compass degrees."""

from arbitre.table.hexes.grid import Hex, arc, distance, facing_towards
from arbitre.table.hexes.questions import (
    HexArc,
    HexesTo,
    HexInCover,
    HexInSight,
    OnObjective,
    SeenFrom,
    SharingHex,
)
from arbitre.table.hexes.tables import DeclaredHexes, Hexes, MeasuredHexes

__all__ = [
    "DeclaredHexes", "Hex", "HexArc", "HexInCover", "HexInSight", "Hexes", "HexesTo", "MeasuredHexes",
    "OnObjective", "SeenFrom", "SharingHex", "arc", "distance", "facing_towards",
]  # fmt: skip
