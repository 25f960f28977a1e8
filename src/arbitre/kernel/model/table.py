"""What the kernel knows of a table: it answers questions, or says that the players must."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, astuple

from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.scenario import Point

Answer = bool | int | str
AnswerT = TypeVar("AnswerT", bound=Answer)


class Shape(Struct, frozen=True, omit_defaults=True):
    """The room that a piece takes, in inches."""

    kind: Literal["disc", "rectangle", "hex", "none"]
    radius: float = 0.0
    width: float = 0.0
    depth: float = 0.0


class Fact(Struct, frozen=True):
    """Something that the players said. It holds until one of `pieces` moves, or any piece if none."""

    key: str
    pieces: tuple[str, ...]
    answer: Answer


class TableQuery(Struct, frozen=True):
    """Its fields are the arguments of the message `asks`; `piece`, `target` and `other` name pieces."""

    asks: ClassVar[str]
    fleeting: ClassVar[bool] = False
    """Whether any piece's move may change the answer, as with a line of sight."""

    def message(self) -> Message:
        """What the players are asked: by default, `asks` with the question's fields."""
        return Message(self.asks, asdict(self))

    def _fact(self, answer: Answer, *candidate: str) -> Fact:
        named = getattr(self, "piece", None), getattr(self, "target", None), getattr(self, "other", None)
        pieces = () if self.fleeting else (*filter(None, named), *candidate)
        return Fact(" ".join(map(str, (self.asks, *astuple(self), *candidate))), pieces, answer)


class Question(TableQuery, Generic[AnswerT], frozen=True):
    """A question with one answer: yes or no, a number, or a word."""

    presumed: ClassVar[bool] = False
    """Whether the usual answer is yes, as it is for what an order takes for granted, such as sight."""

    def answers(self) -> tuple[Answer, ...] | range:
        """What the players may answer, the usual answer first."""
        return (True, False) if self.presumed else (False, True)

    def measure(self, table: Any) -> AnswerT:
        """The answer on a measured table. A subclass defines it."""
        raise NotImplementedError

    def fact(self, answer: Answer) -> Fact:
        """An answer, as `Table.told` takes it."""
        return self._fact(answer)


class Which(TableQuery, frozen=True):
    """A question put about several pieces at once: which of them touch, see or are near something."""

    def holds(self, table: Any, candidate: str) -> bool:
        """The answer for one piece, on a measured table. A subclass defines it."""
        raise NotImplementedError

    def fact(self, candidate: str, answer: bool) -> Fact:
        """The answer for one piece, as `Table.told` takes it."""
        return self._fact(answer, candidate)


class Within(Which, frozen=True):
    """Which pieces are within `reach` of `piece`, from edge to edge."""

    asks = "ask-within"
    piece: str
    reach: float

    def holds(self, table: Any, candidate: str) -> bool:
        return bool(table.within(self.piece, candidate, self.reach))


class NeedsAnswer(Exception):
    """The players must be asked. The referee does so, then runs the step again, and the table knows."""

    def __init__(self, enquiry: TableQuery, among: tuple[str, ...], version: int) -> None:
        self.enquiry = enquiry
        self.among = among
        self.version = version


class Table(ABC):
    """Where the pieces stand. It is immutable: a change gives a new table.

    A measured table works its answers out. A declared one has them from the players.
    """

    __slots__ = ()

    measured: ClassVar[bool] = True
    grid: ClassVar[Literal["hex"] | None] = None
    version: int
    """How many changes led here. The same play gives the same count on either kind of table."""

    def ask(self, question: Question[AnswerT]) -> AnswerT:
        """The answer, even if the players must give it. Only a step may ask, never a decision."""
        return question.measure(self)

    def which(self, question: Which, among: Collection[str]) -> tuple[str, ...]:
        """Those of `among` for which it holds, even if the players must say. Only a step may ask."""
        return tuple([candidate for candidate in among if question.holds(self, candidate)])

    def known(self, question: Question[AnswerT]) -> AnswerT | None:
        """The answer, or None if only the players have it."""
        return question.measure(self)

    def might(self, question: Which, candidate: str) -> bool:
        """Whether it holds, taking the players at their word if only they know."""
        return question.holds(self, candidate)

    def told(self, facts: Collection[Fact], version: int | None = None) -> Self:
        """Remember what the players said of the table, as it is now or will be at `version`."""
        return self

    def implied(self, untold: NeedsAnswer) -> list[Fact]:
        """An answer that follows from what it knows, for odds, which cannot ask the players."""
        return []

    def unplanned(self) -> Self:
        """Without what it was told of later versions, which an override may keep from coming about."""
        return self

    def forgetting(self, question: Question[Any]) -> Self:
        """Without the answer to a question that held for one throw of the dice."""
        return self

    def unsure(self) -> Self:
        """After moves that it was not told of: it remembers only which pieces were in contact."""
        return self

    def distance(self, piece: str, other: str) -> float | None:
        """From edge to edge, if the table measures: for a refusal's figures, and for bots."""
        return None

    @abstractmethod
    def placed(self, piece: str, shape: Shape, at: Point | None, facing: float | None) -> Self:
        """Set a piece down, or raise `Refused` if it cannot stand there."""

    @abstractmethod
    def without(self, piece: str) -> Self:
        """The table with a piece taken off."""

    @abstractmethod
    def pose(self, piece: str) -> tuple[Point, float] | None:
        """Its centre and facing, for drawing and for bots. Rules do not read this."""

    @abstractmethod
    def to_data(self) -> Mapping[str, Any]:
        """What a save keeps: all that is not in the scenario."""

    @abstractmethod
    def restored(self, data: Mapping[str, Any]) -> Self:
        """This scenario's table as it was when it gave `data`."""

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Table) and self.to_data() == other.to_data())

    def __hash__(self) -> int:
        return self.version


class NoTable(Table):
    """For a game in which nothing has a place."""

    version = 0

    def within(self, piece: str, other: str, reach: float) -> bool:
        return True

    def placed(self, piece: str, shape: Shape, at: Point | None, facing: float | None) -> Self:
        return self

    def without(self, piece: str) -> Self:
        return self

    def pose(self, piece: str) -> None:
        return None

    def to_data(self) -> Mapping[str, Any]:
        return {}

    def restored(self, data: Mapping[str, Any]) -> Self:
        return self
