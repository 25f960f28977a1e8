"""Turning a drag of a piece into an order."""

from arbitre.games.colonial.commands import Move
from arbitre.kit import Point


def dragged(piece: str, to: Point, facing: float | None) -> Move:
    """It snaps to the nearest hex, and faces the nearest of its sides."""
    turn = None if facing is None else 60 * round(facing / 60) % 360
    return Move(piece, (round(to[0]), round(to[1])), turn)
