"""Tries a holder's command on a copy of the game: whether it is theirs to give, and where it leads."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from arbitre.app.errors import Forbidden, Malformed
from arbitre.app.games.access import TokenHolder, own_piece
from arbitre.app.games.live_game import LiveGame
from arbitre.app.seats import command_text
from arbitre.app.seats.redaction import Redaction
from arbitre.kernel import rules
from arbitre.kernel.commands.notation import verbs_of
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.early_end import Concede
from arbitre.kernel.engine.overrides import ANY_TIME, Allow, AmendRoll, AutoPass, Override
from arbitre.kernel.engine.referee import Intervention, Referee
from arbitre.kernel.engine.reminders import ByHand
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.run import meaning
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.spellings import fold, spellings_of

MOST_WINDOWS = 16

OVERRIDES = (Override, AmendRoll, Allow)
_FIRST_WORDS_AT_ANY_TIME = tuple(
    {verb.split()[0] for verb in verbs_of((*ANY_TIME, ByHand, Concede), spellings_of(()))}
)


class CommandInput(Struct, kw_only=True, forbid_unknown_fields=True):
    """A command as text, or as a verb and its arguments."""

    command: str | None = None
    verb: str | None = None
    args: dict[str, Any] = {}
    depth: Annotated[int, Meta(ge=0, le=MOST_WINDOWS)] = 0
    """How many windows to decline, and questions to give their usual answer, first."""

    def text(self, referee: Referee) -> str:
        if self.command is not None and self.verb is None:
            return self.command
        if self.verb is not None and self.command is None:
            return command_text.notation(self.verb, self.args, referee)
        raise Malformed("command-or-verb")


class Attempt(Struct, frozen=True):
    command: Command
    asking: Referee | None
    """The game that it answers. None for a command that may be given at any time."""
    side: str
    piece: str | None
    outcome: Referee

    @property
    def answered(self) -> Request[Any] | None:
        return self.asking.request if self.asking else None


def check_player(holder: TokenHolder) -> None:
    if not holder.plays:
        raise Forbidden("spectator")


def beyond(referee: Referee, holder: TokenHolder) -> Referee | None:
    """The game once the holder's window is declined, if no die falls and the holder is awaited again."""
    window = referee.request
    if not (isinstance(window, Window) and holder.answers(window)):
        return None
    ahead = referee.clone()
    ahead.play(window.decline)
    return ahead if ahead.moment.throws == referee.moment.throws and holder.answers(ahead.request) else None


def onward(referee: Referee, holder: TokenHolder) -> Referee | None:
    """As `beyond`, or past a question that leads to a roll, or to more that is asked about the same piece.

    To answer what follows is to give the question its usual answer.
    """
    if ahead := beyond(referee, holder):
        return ahead
    ahead = later = _assumed(referee, holder)
    if ahead and _asked_about(ahead) == _asked_about(referee):
        return ahead
    for _ in range(MOST_WINDOWS):
        if later is None or isinstance(later.request, Chance):
            break
        later = beyond(later, holder) or _assumed(later, holder)
    return ahead if later and isinstance(later.request, Chance) and later.request.piece else None


def _asked_about(referee: Referee) -> str | None:
    request = referee.request
    return None if request is None or isinstance(request, Window) else request.piece


def _assumed(referee: Referee, holder: TokenHolder) -> Referee | None:
    question = referee.request
    if not (isinstance(question, TableQuestion) and question.has_usual_answer and holder.answers(question)):
        return None
    ahead = referee.clone()
    ahead.play(question.default())
    return ahead if ahead.moment.throws == referee.moment.throws and holder.answers(ahead.request) else None


def at_depth(game: LiveGame, holder: TokenHolder, depth: int) -> Referee:
    check_player(holder)
    referee = game.referee
    for _ in range(depth):
        if (ahead := onward(referee, holder)) is None:
            raise Refused(rules.WINDOWS, "nothing-beyond")
        referee = ahead
    return referee


def awaiting(referee: Referee, holder: TokenHolder) -> Request[Any]:
    """The request, which must be the holder's to answer."""
    check_player(holder)
    if referee.request is None:
        raise Refused(rules.VICTORY, "game-over")
    if not holder.answers(referee.request):
        side = referee.state.setup.forces[referee.request.seat]
        raise Forbidden("not-awaited", name=side.name or side.id)
    return referee.request


def try_command(game: LiveGame, holder: TokenHolder, given: CommandInput) -> Attempt:
    """Raises `Refused` or `Forbidden`. The game is left as it was."""
    referee = at_depth(game, holder, given.depth)
    command = _read(given.text(referee), referee, holder)
    if isinstance(command, OVERRIDES) and Redaction(game, holder):
        raise Forbidden("figures-hidden")
    if isinstance(command, Intervention):
        return _at_any_time(game, holder, referee, command)
    if isinstance(command, ByHand):
        return _by_hand(game, holder, referee, command)
    request = awaiting(referee, holder)
    if isinstance(request, Window):
        referee = _past_windows(referee, holder, command)
        request = awaiting(referee, holder)
    outcome = referee.clone()
    outcome.play(command, request.seat)
    return Attempt(command, referee, request.seat, own_piece(request), outcome)


def _read(text: str, referee: Referee, holder: TokenHolder) -> Command:
    try:
        return referee.read(text)
    except Refused:
        # Out of turn, a misspelling matters only in a command that may be given at any time.
        if not fold(text).lstrip().startswith(_FIRST_WORDS_AT_ANY_TIME):
            awaiting(referee, holder)
        raise


def _past_windows(referee: Referee, holder: TokenHolder, command: Command) -> Referee:
    """A command for what follows declines the windows before it, as long as they are the holder's."""
    first = referee.request
    assert first
    for _ in range(MOST_WINDOWS + 1):
        if referee.request and referee.request.takes(meaning(command)):
            return referee
        if (ahead := beyond(referee, holder)) is None:
            break
        referee = ahead
    raise first.out_of_place(meaning(command))


def _at_any_time(game: LiveGame, holder: TokenHolder, referee: Referee, command: Command) -> Attempt:
    sides = game.sides_of(holder)
    if not sides:
        raise Forbidden("spectator")
    side = _speaking(referee, sides)
    if isinstance(command, AutoPass | Concede) and (side := command.side or side) not in holder.seats:
        raise Forbidden("not-your-seat", word=side)
    outcome = referee.clone()
    outcome.play(command, side)
    return Attempt(command, None, side, next(iter(holder.pieces), None), outcome)


def _by_hand(game: LiveGame, holder: TokenHolder, referee: Referee, command: ByHand) -> Attempt:
    if not (sides := game.sides_of(holder)):
        raise Forbidden("spectator")
    owner = command.owned_by(referee.state, _speaking(referee, sides))
    side = referee.state.setup.clauses.sides[owner]
    if not holder.holds(side, owner):
        raise Forbidden("not-your-seat", word=side)
    outcome = referee.clone()
    outcome.play(command, side)
    return Attempt(command, None, side, owner if owner != side else None, outcome)


def _speaking(referee: Referee, sides: tuple[str, ...]) -> str:
    return referee.request.seat if referee.request and referee.request.seat in sides else sides[0]
