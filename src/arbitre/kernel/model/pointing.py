"""What a decision tells a page, so that it can be played by pointing. The page itself holds no rule."""

from msgspec import Struct

from arbitre.kernel.model.scenario import Point


class Reach(Struct, frozen=True, omit_defaults=True):
    """Ground to shade when a piece is picked: where it may go, or what it threatens. Give one shape."""

    word: str
    """Its label, as a `word-…` message: a verb, or a figure such as the range."""
    radius: float | None = None
    """Round the piece's centre."""
    polygon: tuple[Point, ...] = ()
    hexes: tuple[tuple[int, int], ...] = ()


class Sketch(Struct, frozen=True, omit_defaults=True):
    """Where a legal command would put a piece, or would try to if dice have a say."""

    piece: str
    at: Point
    facing: float | None = None
    path: tuple[Point, ...] = ()
    distance: float | None = None
