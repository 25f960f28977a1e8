"""The questions that most rulebooks put to a table."""

from typing import TYPE_CHECKING

from arbitre.kernel.model.table import Fact, Question, Which
from arbitre.table.geometry import within

if TYPE_CHECKING:
    from arbitre.table.measured import Measured


class Touching(Which, frozen=True):
    asks = "ask-touching"
    piece: str

    def holds(self, table: "Measured", candidate: str) -> bool:
        return candidate in table.contacts(self.piece)

    def fact(self, candidate: str, answer: bool) -> Fact:
        # Contact is mutual: it is one fact, whichever piece it was told of.
        pair = tuple(sorted((self.piece, candidate)))
        return Fact(" ".join((self.asks, *pair)), pair, answer)


class Presumed(Question[bool], frozen=True):
    """What a player's order takes for granted, such as sight of its target: the usual answer is yes."""

    def answers(self) -> tuple[bool, ...]:
        return (True, False)


class InCover(Question[bool], frozen=True):
    """Whether `target` has cover from `piece`."""

    asks = "ask-in-cover"
    piece: str
    target: str

    def measure(self, table: "Measured") -> bool:
        return table.scene.in_cover(self.piece, self.target)


class NearObjective(Which, frozen=True):
    """Objectives are numbered from 1, in the scenario's order."""

    asks = "ask-near-objective"
    objective: int
    reach: float

    def holds(self, table: "Measured", candidate: str) -> bool:
        point = table.objectives[self.objective - 1]
        return within(table.scene.distance_to_point(candidate, point), self.reach)
