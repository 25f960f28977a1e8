"""A saved game played again, from each round's snapshot, with the dice that its log recorded."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.card_choices import CardChoice
from arbitre.kernel.engine.cards import Drew
from arbitre.kernel.engine.dice import Chance, Roll
from arbitre.kernel.engine.outcomes import GiveOutcome
from arbitre.kernel.engine.overrides import Allow
from arbitre.kernel.engine.referee import Intervention, Referee
from arbitre.kernel.engine.reminders import ByHand
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.run import Moment, Run, Snapshot, meaning, played_since
from arbitre.kernel.model.events import Event, events_since
from arbitre.kernel.model.state import AnyState

Kind = Literal["decision", "roll", "correction", "gap"]
Linked = TypeVar("Linked", bound=tuple[Any, ...])


class Position(Struct, frozen=True):
    moment: Moment
    choices: int = 0
    """How many have been made in its round, windows aside."""

    @property
    def state(self) -> AnyState:
        return self.moment.request.state if self.moment.request else self.moment.state

    @property
    def between_actions(self) -> bool:
        return self.moment.request is not None and is_free_choice(self.moment.request)


class Move(Struct, frozen=True):
    """What led from a position to the next. A gap is a round that today's rules cannot play again."""

    before: Position
    kind: Kind
    seat: str = ""
    command: Command | None = None
    commands: int = 0
    """How many of the save's commands came before it."""


class History(Struct, frozen=True):
    moves: list[Move]
    end: Position

    def position(self, index: int) -> Position:
        """Before that move, or after the last."""
        return self.moves[index].before if index < len(self.moves) else self.end

    def of_kind(self, kind: Kind) -> list[int]:
        return [index for index, move in enumerate(self.moves) if move.kind == kind]

    def taken_up(self, index: int) -> Moment:
        """The game before a decision, with its past, as if it had been saved there."""
        move, saved = self.moves[index], self.end.moment
        played = _first(move.commands, saved.played)
        return replace(
            move.before.moment, previous=None, played=played, played_complete=saved.played_complete
        )


def is_choice(request: Request[Any]) -> bool:
    """Windows are left out of every count, since a seat may have them pass by themselves."""
    return not isinstance(request, Chance | Window)


def is_free_choice(request: Request[Any]) -> bool:
    """Whether it comes between two actions. Inside one, blows that are on their way do not show yet."""
    state = request.state
    own_turn = state.active is None or state.pieces[state.active].side == request.seat
    return request.always_asked and own_turn and not isinstance(request, Window | CardChoice)


def retraced(saved: Referee) -> History:
    record, rounds = _Record(saved), saved.moment.rounds
    moves, commands, choices = list[Move](), 0, 0
    for number, following in zip_longest(range(len(rounds)), rounds[1:]):
        try:
            start = record.round_start(number)
        except Exception:  # The rules may have changed so far that its snapshot no longer runs.
            continue
        # After a gap, or in a save that kept only its later commands, the round's first has to be sought.
        firsts = range(commands, len(record.commands) + 1)
        if found := next(record.rounds_played(start, firsts, following), None):
            played, commands, choices = found
            moves += played
        else:
            moves.append(Move(Position(start), "gap"))
            choices = 0
    return History(moves, Position(saved.moment, choices))


class _Record:
    def __init__(self, saved: Referee) -> None:
        self._saved = saved
        self._events = events_since(saved.moment.log)
        self._throws = list(filter(_is_throw, self._events))
        self.commands = played_since(saved.moment.played)

    def round_start(self, number: int) -> Moment:
        saved = self._saved.moment
        start = saved.rounds[number]
        log, throws = _first(start.events, saved.log), sum(map(_is_throw, self._events[: start.events]))
        moment = Moment(
            start.state, start.agenda, start.events, (), None, log, throws, saved.rounds[: number + 1]
        )
        run = Run(moment, 0, auto=False)
        run.restart(start.state)
        return run.moment()

    def rounds_played(
        self, start: Moment, firsts: Sequence[int], following: Snapshot | None
    ) -> Iterator[tuple[list[Move], int, int]]:
        """Each way of playing a round that ends as it really did, with the commands and choices by then."""
        for first in firsts:
            # A command or a roll that no longer fits may make the rules raise anything.
            with suppress(Exception):
                referee, moves, commands, choices = Referee(start, 0, auto=False), [], first, 0
                while not (reached := self._reached(referee, following, commands)):
                    before, request = Position(referee.moment, choices), referee.request
                    assert request
                    unasked = self._saved.auto and isinstance(request, Chance)
                    seat, command = (None, Roll()) if unasked else self._read(referee, commands)
                    if meaning(command) == Roll():
                        command = self._thrown(referee, command)
                    referee.play(command, seat)
                    kind = _kind(request, command)
                    moves.append(Move(before, kind, request.seat, command, commands))
                    commands += not unasked
                    choices += kind == "decision" and is_choice(request)
                if _visible(reached) == _visible(following.state if following else self._saved.state):
                    yield moves, commands, choices

    def _reached(self, referee: Referee, following: Snapshot | None, commands: int) -> AnyState | None:
        if following:
            starts = (it.state for it in referee.moment.rounds if it.state.round == following.state.round)
            return next(starts, None)
        rolling = self._saved.auto and isinstance(referee.request, Chance)
        return None if rolling or commands < len(self.commands) else referee.state

    def _read(self, referee: Referee, number: int) -> tuple[str | None, Command]:
        seat, command = self.commands[number]
        return seat, referee.read(str(command))

    def _thrown(self, referee: Referee, command: Command) -> Command:
        """From the log and not from the seed, which a hosted game changes at each undo."""
        said = self._throws[referee.moment.throws].args
        thrown = Roll(tuple(said["faces"])) if "faces" in said else Drew(said["card"])
        return Allow(thrown) if isinstance(command, Allow) else thrown


def _is_throw(event: Event) -> bool:
    return event.key == "drew" or {"faces", "dice", "purpose"} <= event.args.keys()


def _kind(request: Request[Any], command: Command) -> Kind:
    if isinstance(command, GiveOutcome):
        return "roll"
    if isinstance(command, Intervention | ByHand | Allow):
        return "correction"
    return "roll" if isinstance(request, Chance) else "decision"


def _visible(state: AnyState) -> object:
    """What a corrected rule must leave as it was. A migration may have filled in the rest otherwise."""
    pieces = {id: (it.wounds, it.present, state.table.pose(id)) for id, it in state.pieces.items()}
    sides = {id: (it.points, sorted(it.hand)) for id, it in state.sides.items()}
    return pieces, sides, state.round, state.result and [state.result.winner]


def _first(count: int, linked: Linked) -> Linked:
    """The beginning of a log, or of the commands played."""
    while linked[0] > count:
        linked = linked[-1]
    return linked
