"""The questions that a rulebook puts to a table of hexes."""

from arbitre.kernel.model.table import Question, Which
from arbitre.table.hexes.grid import ArcName
from arbitre.table.hexes.tables import MeasuredHexes


class HexesTo(Question[int], frozen=True):
    """The distance to a target that is known to be no further than `most`."""

    asks = "ask-hexes-to"
    piece: str
    target: str
    most: int

    def answers(self) -> range:
        return range(1, self.most + 1)

    def measure(self, table: MeasuredHexes) -> int:
        return table.distance(self.piece, self.target)


class HexArc(Question[ArcName], frozen=True):
    """The arc of `target` in which `piece` stands."""

    asks = "ask-hex-arc"
    piece: str
    target: str

    def answers(self) -> tuple[ArcName, ...]:
        return ("front", "flank", "rear")

    def measure(self, table: MeasuredHexes) -> ArcName:
        return table.arc(self.target, self.piece)


class HexInSight(Question[bool], frozen=True):
    """Whether no blocking terrain lies between two pieces."""

    asks = "ask-hex-in-sight"
    piece: str
    target: str

    def measure(self, table: MeasuredHexes) -> bool:
        return table.sees(self.piece, self.target)


class SeenFrom(Which, frozen=True):
    """Which pieces no blocking terrain hides from `piece`."""

    asks = "ask-seen-from"
    piece: str

    def holds(self, table: MeasuredHexes, candidate: str) -> bool:
        return table.sees(self.piece, candidate)


class HexInCover(Question[bool], frozen=True):
    """Whether `piece` stands in cover."""

    asks = "ask-hex-in-cover"
    piece: str

    def measure(self, table: MeasuredHexes) -> bool:
        return table.hex_of(self.piece) in table.map.terrain["cover"]


class SharingHex(Which, frozen=True):
    """Which pieces stand in the same hex as `piece`."""

    asks = "ask-sharing-hex"
    piece: str

    def holds(self, table: MeasuredHexes, candidate: str) -> bool:
        return table.distance(self.piece, candidate) == 0


class OnObjective(Which, frozen=True):
    """Which pieces stand on an objective. They are numbered from 1, in the scenario's order."""

    asks = "ask-on-objective"
    objective: int

    def holds(self, table: MeasuredHexes, candidate: str) -> bool:
        return table.hex_of(candidate) == table.map.objectives[self.objective - 1]
