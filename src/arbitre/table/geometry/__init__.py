"""The geometry of round bases, rectangular trays and terrain. It knows no game.

Lengths are inches, from edge to edge. The origin is the table's bottom-left corner, and angles are
compass degrees: 0 is +y and 90 is +x. Start from `Scene`.

The modules are plain Python. Those with a .pxd file beside them, which gives their C types, are
compiled at install where that is possible, and give the same results to the last bit either way.
"""

from . import scene as _scene
from .bodies import Body
from .moves import Limits, Obstruction, Route
from .plane import Point, bearing, turn
from .polygons import Area, is_simple
from .scene import Scene
from .tolerance import TOLERANCE, quantise, within

COMPILED: bool = not _scene.__file__.endswith(".py")

__all__ = [
    "COMPILED",
    "TOLERANCE",
    "Area",
    "Body",
    "Limits",
    "Obstruction",
    "Point",
    "Route",
    "Scene",
    "bearing",
    "is_simple",
    "quantise",
    "turn",
    "within",
]
