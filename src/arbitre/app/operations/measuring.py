"""The page's ruler. It needs no game, so it also measures on a table as it stood earlier."""

from typing import Annotated

from msgspec import Meta, Struct

from arbitre.app.operations.operation import Call
from arbitre.kernel import limits
from arbitre.kernel.model.scenario import Coordinate, Place
from arbitre.table import ruler
from arbitre.table.geometry.bodies import Body

Length = Annotated[float, Meta(ge=0, le=1000)]


class Footprint(Struct):
    radius: Length = 0.0
    width: Length = 0.0
    depth: Length = 0.0


class StandingPiece(Struct):
    """As in a view."""

    shape: Footprint
    at: Place
    facing: Coordinate = 0.0

    def body(self) -> Body:
        return Body("", *self.at, self.shape.radius, self.shape.width, self.shape.depth, self.facing)


class MeasureRequest(Struct, forbid_unknown_fields=True):
    ends: tuple[Place, Place]
    grid: str | None = None
    pieces: Annotated[list[StandingPiece], Meta(max_length=limits.PIECES)] = []


async def measure(call: Call, data: MeasureRequest) -> ruler.Measurement:
    """Measure between two places, from edge to edge where they lie on pieces."""
    return ruler.measure(*data.ends, data.grid, [piece.body() for piece in data.pieces])
