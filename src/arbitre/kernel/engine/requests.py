"""What a step asks of a player. The referee checks an answer before the step sees it."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import Command, End, Pass, Use
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.pointing import Reach, Sketch
from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.state import AnyState

T = TypeVar("T")
CommandT = TypeVar("CommandT", bound=Command)

Signature = tuple[str | int | None, ...]

_DECLINING = (Pass, End)


class Request(Generic[T]):
    """`answer = yield from request`. None of its methods may ask the table a question."""

    kind: str
    """What `game.pending.kind` shows. The message `ask-KIND` is its prompt."""
    rule: str
    commands: tuple[type[Command], ...]
    always_asked: ClassVar[bool] = False
    """Else it is answered unasked when it has just one legal answer."""
    secret_labels: ClassVar[bool] = False
    """Whether its `labels` are for its own seat alone."""

    vetted: tuple[str, Command, T] | None = None
    """The last command that `offer` checked, so that playing its text need not check it again."""

    def __init__(self, state: AnyState, seat: str, piece: str | None = None) -> None:
        self.state = state
        """The position, as the players see it."""
        self.seat = seat
        """The side that is asked."""
        self.piece = piece
        """The piece that it is asked about, if any."""

    def __iter__(self) -> Generator[Self, T, T]:
        return (yield self)

    def check(self, command: Any) -> T:
        """What the step gets for a command of one of the types in `commands`, or raise `Refused`."""
        raise NotImplementedError

    def candidates(self) -> Iterable[Command]:
        """Every answer that may be legal, or a useful sample of a continuous choice; the default first."""
        raise NotImplementedError

    def proposals(self, random: Random) -> Iterable[Command]:
        """Random answers, cheap to make and mostly legal. The first legal one is played."""
        candidates = list(self.candidates())
        while candidates:
            yield candidates.pop(int(random.random() * len(candidates)))

    def allow(self, command: Any) -> T:
        """As `check`, for a command that the players have agreed to allow."""
        try:
            return self.check(command)
        except Refused as refusal:
            raise Refused(
                rules.OVERRIDE, "cannot-allow", why=Message(refusal.key, refusal.details)
            ) from refusal

    def prompt(self) -> Message:
        """What the player reads: by default `ask-KIND`, with `side` and `piece`."""
        return Message(f"ask-{self.kind}", {"side": self.seat, "piece": self.piece})

    def labels(self, lang: str) -> Mapping[Command, str]:
        """A sentence for each of its answers whose command would tell a player nothing."""
        return {}

    def movable(self) -> Iterable[str]:
        """The pieces that a player may drag to answer this."""
        return ()

    def reach(self, piece: str) -> Iterable[Reach]:
        """The ground to shade when a movable piece is picked up."""
        return ()

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        """What dropping a movable piece there may mean, snapped to legal places, the likeliest first.

        The page offers those that are legal or, if none is, shows why the first is refused.
        On a declared table a drop means nothing.
        """
        return ()

    def sketch(self, answer: T) -> Sketch | None:
        """The move in what `check` gave, if there is one."""
        return None

    def signature(self) -> Signature:
        """What was asked, in brief. An answer is replayed only to a request with the same signature."""
        return (self.kind, self.seat, self.piece)

    def takes(self, command: Command) -> bool:
        """Whether a command is of one of the types in `commands`."""
        return isinstance(command, self.commands)

    def out_of_place(self, command: Command) -> Refused:
        """The refusal of a command that it does not take."""
        rule = self.state.setup.ruleset.vocabulary.timing_rule if isinstance(command, Use) else command.rule
        return Refused(rule or self.rule, "not-now", verb=command.verb, asked=self.prompt())

    def legal(self) -> Iterator[Command]:
        """Those of `candidates` that `check` accepts."""
        return self.legal_among(self.candidates())

    def legal_among(self, commands: Iterable[Command]) -> Iterator[Command]:
        """Those of some commands that `check` accepts."""
        for command in commands:
            try:
                self.check(command)
            except Refused:
                continue
            yield command

    def default(self) -> Command:
        """The first legal answer."""
        return next(self.legal())

    def unasked(self) -> Command | None:
        """The answer to take without asking, if there is one."""
        if self.always_asked:
            return None
        legal = self.legal()
        first = next(legal)
        return first if next(legal, None) is None else None

    def offer(self, commands: Iterable[Command]) -> str:
        """The text of the first of `commands` that is legal, else that of the default."""
        for command in commands:
            try:
                answer = self.check(command)
            except Refused:
                continue
            self.vetted = (text := str(command), command, answer)
            return text
        return str(self.default())


class Choice(Request[CommandT]):
    """One of a short list of commands. `refusal` is the message for any other, given the `options`."""

    def __init__(
        self,
        state: AnyState,
        seat: str,
        among: Iterable[CommandT],
        *,
        kind: str,
        rule: str,
        piece: str | None = None,
        refusal: str = "not-an-option",
    ) -> None:
        super().__init__(state, seat, piece)
        self.among = tuple(among)
        self.commands = tuple(dict.fromkeys(map(type, self.among)))
        self.kind = kind
        self.rule = rule
        self.refusal = refusal

    def check(self, command: CommandT) -> CommandT:
        if command not in self.among:
            raise Refused(self.rule, self.refusal, options=[str(option) for option in self.among])
        return command

    def candidates(self) -> Iterable[Command]:
        return self.among


class Window(Request[T | None]):
    """A chance to react, which `pass` or `end` declines: the step then gets None.

    It never blocks: a command meant for what comes next declines it. One that depends on a secret hand
    sets `always_asked`, and its step opens it on public facts alone.
    """

    kind = "window"
    reactions: ClassVar[tuple[type[Command], ...]]
    decline: ClassVar[Command] = Pass()

    def __init_subclass__(cls) -> None:
        cls.commands = (*_DECLINING, *getattr(cls, "reactions", ()))

    def check_reaction(self, command: Any) -> T:
        """As `check`, for a command of one of the types in `reactions`."""
        raise NotImplementedError

    def possible_reactions(self) -> Iterable[Command]:
        """As `candidates`, but for declining."""
        raise NotImplementedError

    def check(self, command: Command) -> T | None:
        return None if isinstance(command, _DECLINING) else self.check_reaction(command)

    def candidates(self) -> Iterator[Command]:
        yield self.decline
        yield from self.possible_reactions()

    def unasked(self) -> Command | None:
        return self.decline if self.state.sides[self.seat].passes_windows else super().unasked()
