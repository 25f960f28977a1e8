"""The loop that runs steps until somebody must be asked."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, json

from arbitre.deadline import check_time
from arbitre.kernel.commands.notation import parse_line
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance, Roll, throw
from arbitre.kernel.engine.overrides import Allow, AmendRoll
from arbitre.kernel.engine.requests import Request, Signature
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.events import Event, Log, events_since, logged
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Asking, Outcome, Steps
from arbitre.kernel.model.table import NeedsAnswer

_LEFT_TO_THE_REFEREE = Roll()

# A linked list (length, seat, its command, the rest), as the log is.
Played = tuple[int, str | None, Command | str | None, "Played | None"]
NOTHING_PLAYED: Played = (0, None, None, None)


def played_since(played: Played, start: int = 0) -> list[tuple[str | None, Command | str]]:
    """Each seat and command after the first `start`, oldest first."""
    commands = []
    length, seat, command, rest = played
    while length > start and command is not None and rest is not None:
        commands.append((seat, command))
        length, seat, command, rest = rest
    return commands[::-1]


class Unparsed(Command, frozen=True):
    """A saved answer. It is parsed once its request is known, since two commands may share a verb."""

    text: str
    commands: tuple[type[Command], ...]

    def answering(self, request: Request[Any]) -> Command:
        return parse_line(self.text, request.commands + self.commands, request.state)

    def __str__(self) -> str:
        return self.text


class Answered(Struct, frozen=True, gc=False):
    asked: Signature
    command: Command
    value: Any = None


class Snapshot(Struct, frozen=True):
    """The start of the game or of a round, with the number of events before it."""

    state: AnyState
    agenda: Steps
    events: int


class Moment(Struct, frozen=True):
    """A game while it waits: the last boundary between steps, and the answers given since."""

    state: AnyState
    agenda: Steps
    events: int
    """The length of the log at that boundary."""
    answers: tuple[Answered, ...]
    request: Request[Any] | None
    log: Log
    throws: int
    rounds: tuple[Snapshot, ...] = ()
    previous: "Moment | None" = None
    """The moment before the last command, which `seat` gave."""
    seat: str | None = None
    played: Played = NOTHING_PLAYED
    played_complete: bool = True
    """False for a game that was saved by a release that did not keep its commands."""


def replies(answers: Iterable[Answered]) -> tuple[Any, ...]:
    """What the step itself was sent. An amended roll never reaches it."""
    return tuple([past.value for past in answers if type(past.command) is not AmendRoll])


def meaning(command: Command) -> Command:
    """The command itself, or the one that it allows."""
    return command.command if isinstance(command, Allow) else command


def verdict(request: Request[Any], command: Command) -> Any:
    """What a request makes of a command, or raise `Refused`."""
    if type(command) in request.commands:
        return request.check(command)
    meant = meaning(command)
    if not request.takes(meant):
        raise request.out_of_place(meant)
    return request.check(command) if meant is command else request.allow(meant)


def _running(state: AnyState, agenda: Steps) -> Asking[None]:
    """All that the steps yield and, at the end of each, the state and what is left of the agenda."""
    while True:
        outcome = agenda[0].run(state)
        state, following = outcome if isinstance(outcome, tuple) else (yield from outcome)
        agenda = following + agenda[1:] if state.result is None else ()
        yield state, agenda


class Run:
    """Carries a game on from a moment. It keeps the top step's generator alive between commands."""

    __slots__ = (
        "agenda", "answers", "auto", "diverged", "events", "log", "request", "rounds", "said", "script",
        "seed", "state", "steps", "throws",
    )  # fmt: skip

    def __init__(self, moment: Moment, seed: int, auto: bool) -> None:
        self.state, self.agenda, self.events = moment.state, moment.agenda, moment.events
        self.answers, self.request = moment.answers, moment.request
        self.log, self.throws, self.rounds = moment.log, moment.throws, moment.rounds
        self.seed, self.auto = seed, auto
        self.steps: Asking[None] | None = None
        # While a step runs again: the answers that it had, and the events that are in the log already.
        self.script: list[Answered] = []
        self.said: list[bytes] = []
        self.diverged = False

    def moment(self) -> Moment:
        """Where it stands, as a moment with no past."""
        return Moment(
            self.state, self.agenda, self.events, self.answers, self.request, self.log, self.throws,
            self.rounds,
        )  # fmt: skip

    def moment_after(self, previous: Moment, seat: str, command: Command) -> Moment:
        played = previous.played
        return Moment(
            self.state, self.agenda, self.events, self.answers, self.request, self.log, self.throws,
            self.rounds, previous, seat, (played[0] + 1, seat, command, played), previous.played_complete,
        )  # fmt: skip

    def answer(self, request: Request[Any], command: Command, value: Any) -> None:
        """Give the waiting step an answer that has been checked."""
        if self.steps is None:
            self._catch_up()
        if not isinstance(request, Chance):
            self.answers += (Answered(request.signature(), command, value),)
        elif command == _LEFT_TO_THE_REFEREE:
            value = self._throw(request)
        else:
            self._rolled(request, command, value)
        self._proceed(value)

    def amend(self, request: Chance[Any], command: AmendRoll) -> None:
        self.request = request.amended(command.dice, command.need)
        self.answers += (Answered(request.signature(), command),)

    def note(self, event: Event) -> None:
        self.log = logged(self.log, event)

    def restart(self, state: AnyState, steps: Steps = ()) -> None:
        """Run the top step again on another state, with the answers that it had.

        `steps` come before it, or after it if it has had any.
        """
        self.state, self.steps = state, None
        if steps and not self.answers:
            self.agenda, self.events = steps + self.agenda, self.log[0]
        else:
            self.agenda = self.agenda[:1] + steps + self.agenda[1:]
        self.script, self.answers = list(self.answers), ()
        self.said = [json.encode(event) for event in events_since(self.log, self.events)]
        self._proceed(None)

    def abandon(self, state: AnyState, steps: Steps) -> None:
        """Run these steps in place of all that was to come."""
        self.agenda, self.answers = (), ()
        self.restart(state, steps)

    def _proceed(self, reply: Any) -> None:
        if (steps := self.steps) is None:
            steps = self.steps = _running(self.state, self.agenda)
        while self.agenda:
            try:
                yielded = steps.send(reply)
                while type(yielded) is Event:
                    if not (self.said and self._said_before(yielded)):
                        self.log = logged(self.log, yielded)
                    yielded = next(steps)
            except NeedsAnswer as needed:
                self.answers, self.script, self.steps = self.answers + tuple(self.script), [], None
                self.request = TableQuestion(self.state, needed)
                return
            if type(yielded) is tuple:
                self._next_step(yielded)
                continue
            self.request = yielded
            if self.script and (replayed := self._replay()):
                reply = replayed.value
            elif isinstance(self.request, Chance):
                if not self.auto:
                    return
                reply = self._throw(self.request)
            elif (command := yielded.unasked()) is not None:
                reply = yielded.check(command)
                self.answers += (Answered(yielded.signature(), command, reply),)
            else:
                return
        self.request = None

    def _next_step(self, boundary: Outcome[AnyState]) -> None:
        check_time()
        state, self.agenda = boundary
        self.events, self.answers = self.log[0], ()
        if state.round != self.state.round:
            self.rounds += (Snapshot(state, self.agenda, self.events),)
        self.state = state
        if self.script or self.said:
            self.diverged, self.script, self.said = self.diverged or bool(self.script), [], []

    def _throw(self, request: Chance[Any]) -> Any:
        roll = Roll(throw(self.seed, self.throws, request.dice, request.sides))
        return self._rolled(request, roll, request.read(roll.faces))

    def _rolled(self, request: Chance[Any], command: Command, value: Any) -> Any:
        self.throws += 1
        self.log = logged(self.log, request.report(command, value))
        self.answers += (Answered(request.signature(), command, value),)
        return value

    def _said_before(self, event: Event) -> bool:
        encoded = json.encode(event)
        if said := encoded in self.said:
            self.said.remove(encoded)
        return said

    def _replay(self) -> Answered | None:
        """Give the next scripted answer, if it still fits what is asked."""
        while self.script and self.request:
            past = self.script.pop(0)
            try:
                if past.asked != self.request.signature():
                    break
                command = past.command
                if type(command) is Unparsed:
                    command = command.answering(self.request)
                if isinstance(command, AmendRoll) and isinstance(self.request, Chance):
                    self.amend(self.request, command)
                    continue
                self.answers += (Answered(past.asked, command, verdict(self.request, command)),)
            except Refused:
                break
            return self.answers[-1]
        else:
            return None
        self.diverged, self.script = True, []
        return None

    def _catch_up(self) -> None:
        """Bring a new generator to where the moment's was, silently."""
        steps = _running(self.state, self.agenda)
        for reply in (None, *replies(self.answers)) if self.answers else (None,):
            yielded = steps.send(reply)
            while type(yielded) is Event:
                yielded = next(steps)
        self.steps = steps
