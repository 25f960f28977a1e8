"""Tables of round bases. The arguments of a `Limits`, as of an `Obstruction`, are its attributes."""

from arbitre.table.discs.tables import DeclaredDiscs, Discs, MeasuredDiscs, Move
from arbitre.table.geometry import Limits

__all__ = [
    "DeclaredDiscs", "Discs", "Limits", "MeasuredDiscs", "Move",
]  # fmt: skip
