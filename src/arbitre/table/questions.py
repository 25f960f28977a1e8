"""The questions that most rulebooks put to a table."""

from arbitre.kernel.model.table import Question, Which
from arbitre.table.geometry import within
from arbitre.table.measured import InchTable


class Sees(Question[bool], frozen=True):
    """Whether some line between two pieces is clear of other pieces and of blocking terrain."""

    asks = "ask-sees"
    fleeting = presumed = True
    piece: str
    target: str

    def measure(self, table: InchTable) -> bool:
        return table.scene.sees(self.piece, self.target)


class InCover(Question[bool], frozen=True):
    """Whether `target` has cover from `piece`."""

    asks = "ask-in-cover"
    piece: str
    target: str

    def measure(self, table: InchTable) -> bool:
        return table.scene.in_cover(self.piece, self.target)


class NearObjective(Which, frozen=True):
    """Which pieces are within `reach` of an objective. They are numbered from 1, in the scenario's order."""

    asks = "ask-near-objective"
    objective: int
    reach: float

    def holds(self, table: InchTable, candidate: str) -> bool:
        point = table.objectives[self.objective - 1]
        return within(table.scene.distance_to_point(candidate, point), self.reach)
