"""A game with its players: who answers what, what can be taken back, and where it is saved."""

from dataclasses import dataclass
from random import Random
from typing import Any

from arbitre.bots import bot
from arbitre.cli.drawing.styled_view import StyledView
from arbitre.cli.playing.save_files import SaveFiles
from arbitre.cli.terminal import Terminal, plain, plain_data
from arbitre.game import Game, referee_of
from arbitre.kernel.engine.cards import Draw
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.overrides import Override
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.run import Moment
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.likely_corrections import Reminder, recent_reminders
from arbitre.kernel.model.events import events_since
from arbitre.kernel.muting import passes_unasked
from arbitre.kernel.views import log_entry, view


@dataclass(frozen=True)
class PlayedCommand:
    """A command that a person gave, and the game just before it."""

    seat: str
    command: str
    before: Game

    @property
    def corrects(self) -> bool:
        return isinstance(referee_of(self.before).read(self.command), Override)


class SeatedGame:
    def __init__(self, game: Game, bots: dict[str, str], autosave: str | None = None) -> None:
        self.game = game
        self.bot_names = bots
        self._bots = {side: bot(name, self.seed_for(side)) for side, name in bots.items()}
        self.humans = [side for side in self.referee.state.sides if side not in bots]
        self.decisions: list[PlayedCommand] = []
        self.muted: dict[str, set[str]] = {side: set() for side in self.humans}
        self.autosave = autosave
        self.files = SaveFiles()
        self._saved = self.referee.moment
        self._kept: Moment | None = None

    @property
    def referee(self) -> Referee:
        return referee_of(self.game)

    @property
    def request(self) -> Request[Any] | None:
        return self.referee.request

    @property
    def only_human(self) -> str | None:
        """The seat whose secrets may be on the screen, if one person has it to themselves."""
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def at_keyboard(self) -> str:
        seat = self.request and self.request.seat
        return seat if seat in self.humans else self.humans[0]

    def seed_for(self, purpose: str) -> int:
        return Random(f"{self.referee.seed} {purpose}").getrandbits(64)

    # Playing

    def bot_is_awaited(self) -> bool:
        """People hold the dice and see the table, even for a bot. They do not see the cards that it draws."""
        request = self.request
        if request is None or request.seat in self.humans:
            return False
        return not self.humans or isinstance(request, Draw) or not isinstance(request, Chance | TableQuestion)

    def play_bot(self) -> None:
        assert self.request
        self.game.play(self._bots[self.request.seat].choose(self.game), self.request.seat)

    def pass_muted(self, attended: bool) -> None:
        """Piped commands expect every window, as does a person who might learn from a wait."""
        watched = not (attended and self.only_human)
        while (window := self.request) and window.seat in self.humans:
            if not passes_unasked(window, self.muted[window.seat], watched):
                break
            self.game.play(str(window.default()))

    def play(self, command: str) -> None:
        """A person's command, which never takes a bot's decision."""
        request, seat = self.request, None
        if request and self._bots:
            for_bot = request.seat in self._bots and request.takes(self.referee.read(command))
            seat = request.seat if for_bot else self.at_keyboard
        before, author = self.game.clone(), self.at_keyboard if self.humans else ""
        self.game.play(command, seat)
        self.decisions.append(PlayedCommand(author, command, before))

    def rolled_since(self, decision: PlayedCommand) -> bool:
        return referee_of(decision.before).moment.throws != self.referee.moment.throws

    def take_back(self) -> None:
        self.game = self.decisions.pop().before

    # Saving

    @property
    def unsaved(self) -> bool:
        return self.referee.moment is not self._saved

    def save(self, file: str) -> None:
        self.files.write(self.game, file)
        self._saved = self.referee.moment

    def keep(self) -> None:
        if self.autosave is not None and self._kept is not self.referee.moment:
            self._kept = self.referee.moment
            self.save(self.autosave)

    # Showing

    def styled(self, terminal: Terminal, seat: str | None = None) -> StyledView:
        state = self.referee.state
        return StyledView(
            plain_data(view(state, [], seat, terminal.lang)),
            word=lambda word: plain(state.setup.narrator.word(word, terminal.lang)),
            say=terminal.say,
            acting=(self.request and self.request.piece) or state.active,
        )

    def reminders(self, lang: str) -> list[Reminder]:
        """Those that have been read out since a person last played, corrections aside."""
        played = (referee_of(it.before) for it in reversed(self.decisions) if not it.corrects)
        since = next((referee.moment.log[0] for referee in played), 0)
        return [
            it
            for it in recent_reminders(self.referee, since, lang)
            if it.awaited or it.ability not in self.muted.get(it.side, ())
        ]

    @property
    def events(self) -> int:
        return self.referee.moment.log[0]

    def log(self, start: int, lang: str) -> list[dict[str, Any]]:
        return [
            plain_data(log_entry(self.referee.state, event.seen_by(self.only_human), lang))
            for event in events_since(self.referee.moment.log, start)
        ]
