"""Takes commands, refuses the wrong ones, and keeps the moments that a game has been through."""

from random import Random
from typing import Any, Self

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.commands.notation import parse, verbs_of, without_comment
from arbitre.kernel.commands.verbs import Choose, Command, Pass, Pick, Use
from arbitre.kernel.engine.cards import PlayCard, dealt_again
from arbitre.kernel.engine.catching_up import CatchUp, caught_up
from arbitre.kernel.engine.dice import Chance, Roll
from arbitre.kernel.engine.early_end import Concede, StopAndScore, concede
from arbitre.kernel.engine.outcomes import GiveOutcome, give_outcome
from arbitre.kernel.engine.overrides import (
    ANY_TIME,
    Allow,
    AmendRoll,
    ApplyEffect,
    AutoPass,
    MoveCards,
    Override,
)
from arbitre.kernel.engine.reminders import ByHand, SetReminder, SkipSequel, replaceable
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.roster import ROSTER_COMMANDS
from arbitre.kernel.engine.run import NOTHING_PLAYED, Moment, Run, Snapshot, meaning, verdict
from arbitre.kernel.engine.table_questions import TableQuestion, Tell
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.model.events import EMPTY_LOG, say
from arbitre.kernel.model.ruleset import Setup, TableKind
from arbitre.kernel.model.state import AnyState

Intervention = Override | AmendRoll | AutoPass | Concede
"""The commands that may be given whatever is asked, and whoever is."""


def all_commands(setup: Setup) -> tuple[type[Command], ...]:
    if not setup.commands:
        setup.commands = _commands_of(setup)
    return setup.commands


def _commands_of(setup: Setup) -> tuple[type[Command], ...]:
    own = setup.ruleset.commands
    of_abilities = (Use, Pick, Choose, PlayCard, Pass) if setup.ruleset.vocabulary.words else ()
    verbs = {command.verb for command in own}
    return (
        *own,
        *[it for it in of_abilities if it.verb not in verbs],
        Roll,
        Tell,
        *ANY_TIME,
        *ROSTER_COMMANDS,
        GiveOutcome,
        CatchUp,
        *[it for it in (Concede, StopAndScore) if it.verb not in verbs],
        *((ByHand, SetReminder) if of_abilities else ()),
        *((SkipSequel,) if replaceable(setup) else ()),
        *((ApplyEffect,) if setup.ruleset.effects.corrections else ()),
        *((MoveCards,) if setup.clauses.cards else ()),
    )


class Referee:
    __slots__ = ("_run", "auto", "moment", "seed")

    def __init__(self, moment: Moment, seed: int, auto: bool) -> None:
        self.moment = moment
        self.seed = seed
        self.auto = auto
        """Whether the referee throws the dice unasked."""
        self._run: Run | None = None

    @classmethod
    def begin(cls, setup: Setup, seed: int, auto: bool, table: TableKind, *, decks: bool = True) -> Self:
        """Without `decks`, the players keep their own cards, and the referee has none to deal."""
        state, agenda = setup.ruleset.begin(setup, setup.ruleset.table(setup.scenario, table))
        for side in () if decks else state.sides:
            state = state.change_side(side, deck=(), hand=state.sides[side].deck, keeps_cards=True)
        run = Run(Moment(state, agenda, 0, (), None, EMPTY_LOG, 0, (Snapshot(state, agenda, 0),)), seed, auto)
        run.restart(state)
        return cls(run.moment(), seed, auto)

    @property
    def request(self) -> Request[Any] | None:
        return self.moment.request

    @property
    def state(self) -> AnyState:
        """The position as the players see it, which may be inside a step."""
        return self.moment.request.state if self.moment.request else self.moment.state

    def clone(self) -> "Referee":
        return Referee(self.moment, self.seed, self.auto)

    def sample(self, seat: str | None, random: Random, auto: bool = True) -> "Referee":
        """A game that the seat cannot tell from this one: unseen cards dealt again, new dice, no past."""
        moment = replace(
            self.moment, log=EMPTY_LOG, events=0, rounds=(), previous=None, seat=None, played=NOTHING_PLAYED
        )
        seed = random.getrandbits(64)
        if (state := dealt_again(moment.state, seat, random)) is not moment.state:
            run = Run(moment, seed, self.auto)
            run.restart(state)
            moment = run.moment()
        return Referee(moment, seed, auto)

    def play(self, command: str | Command, seat: str | None = None) -> None:
        request = self.moment.request
        try:
            if request is None:
                raise Refused(rules.VICTORY, "game-over")
            if (vetted := request.vetted) and vetted[0] == command and seat in (None, request.seat):
                self._answer(request, vetted[1], vetted[2])
            elif seat is None or seat in request.state.sides:
                self._obey(request, self.read(command) if isinstance(command, str) else command, seat)
            else:
                raise Refused(rules.SEAT, "not-one-of", word=seat, known=tuple(request.state.sides))
        except Refused as refusal:
            refusal.narrator = self.moment.state.setup.narrator
            raise

    def read(self, text: str) -> Command:
        commands = (self.request.commands if self.request else ()) + all_commands(self.state.setup)
        if isinstance(self.request, TableQuestion) and (words := without_comment(text).split()):
            verbs = {verb.split()[0] for verb in verbs_of(commands, self.state.setup.narrator.spellings)}
            if fold(words[0]) not in verbs:
                text = f"{Tell.verb} {text}"
        return parse(text, commands, self.state)

    def undo(self, seat: str | None = None, consent: bool = False) -> None:
        previous = self.moment.previous
        if previous is None:
            raise Refused(rules.UNDO, "undo-nothing")
        if not consent and previous.throws != self.moment.throws:
            raise Refused(rules.UNDO, "undo-after-roll")
        if not consent and seat not in (None, self.moment.seat):
            raise Refused(rules.UNDO, "undo-not-yours")
        self.moment, self._run = previous, None

    def _obey(self, request: Request[Any], command: Command, seat: str | None) -> None:
        if type(command) in request.commands and seat in (None, request.seat):
            self._answer(request, command, request.check(command))
        elif isinstance(command, AutoPass | Concede) and seat and command.side not in (None, seat):
            raise Refused(rules.SEAT, "not-your-side", side=command.side)
        elif isinstance(command, Intervention):
            self._intervene(request, command, seat or request.seat)
        elif isinstance(command, ByHand):
            self._play_by_hand(command, command.owned_by(request.state, seat or request.seat), seat)
        elif seat not in (None, request.seat):
            raise Refused(rules.SEAT, "not-your-turn", side=seat, asked=request.prompt())
        elif isinstance(request, Window) and not request.takes(meaning(command)):
            self._obey_beyond(request, command, seat)
        else:
            self._answer(request, command, verdict(request, command))

    def _obey_beyond(self, window: Window[Any], command: Command, seat: str | None) -> None:
        """Decline a window, if the command is for what follows it and no die falls in between."""
        ahead = self.clone()
        ahead._answer(window, window.decline, None)
        if ahead.request is None or ahead.moment.throws != self.moment.throws:
            raise window.out_of_place(command)
        try:
            ahead._obey(ahead.request, command, seat)
        except Refused as refusal:
            if refusal.key in ("not-now", "not-your-turn"):
                raise window.out_of_place(command) from refusal
            raise
        self.moment, self._run = replace(ahead.moment, previous=self.moment), ahead._run

    def _answer(self, request: Request[Any], command: Command, value: Any) -> None:
        run, given = self._take_run(), command
        if type(request) is TableQuestion:
            run.restart(replace(run.state, table=run.state.table.told(value, request.version)))
        else:
            if type(command) is Allow:
                run.note(say(rules.OVERRIDE, "overridden", side=request.seat, command=str(command)))
                command = command.command if isinstance(request, Chance) else command
            run.answer(request, command, value)
        self.moment, self._run = run.moment_after(self.moment, request.seat, given), run

    def _intervene(self, request: Request[Any], command: Intervention, seat: str) -> None:
        run = self._take_run()
        if isinstance(command, AutoPass):
            side = command.side or seat
            run.note(say(rules.WINDOWS, "auto-pass", side=side, on=command.setting == "on"))
            run.restart(run.state.change_side(side, passes_windows=command.setting == "on"))
        elif isinstance(command, Concede):
            concede(run, request.state, command.side or seat)
        elif isinstance(command, GiveOutcome):
            give_outcome(run, command)
        else:
            run.note(say(rules.OVERRIDE, "overridden", side=seat, command=str(command)))
            if isinstance(command, StopAndScore):
                run.abandon(*command.apply(request.state))
            elif isinstance(command, CatchUp):
                run = caught_up(run, command)
            elif isinstance(command, Override):
                state, steps = command.apply(replace(run.state, table=run.state.table.unplanned()))
                run.restart(state.setup.ruleset.victory.corrected(run.state, state), steps)
            elif isinstance(request, Chance):
                command.check(request.sides)
                run.amend(request, command)
            else:
                raise request.out_of_place(command)
        self.moment, self._run = run.moment_after(self.moment, seat, command), run

    def _play_by_hand(self, command: ByHand, owner: str, seat: str | None) -> None:
        side = self.state.setup.clauses.sides[owner]
        if seat not in (None, side):
            raise Refused(rules.SEAT, "not-your-side", side=side)
        run = self._take_run()
        state, events, steps = command.apply(run.state, owner, () if run.answers else run.agenda)
        for event in events:
            run.note(event)
        run.restart(state, steps)
        self.moment, self._run = run.moment_after(self.moment, side, command), run

    def _take_run(self) -> Run:
        """The live run, which is not kept unless the command succeeds."""
        run, self._run = self._run, None
        return run or Run(self.moment, self.seed, self.auto)
