"""People at the terminal: show, ask, play, and leave without losing anything."""

from collections.abc import Iterable
from contextlib import suppress

from rich.text import Text

from arbitre.cli.playing.completion import following, slot_words
from arbitre.cli.playing.keyboard import Keyboard
from arbitre.cli.playing.match import Match
from arbitre.cli.playing.screen import Screen
from arbitre.cli.playing.terminal_commands import Quit, TerminalCommands
from arbitre.cli.terminal import Terminal
from arbitre.kernel.commands.notation import without_comment
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.engine.table_questions import Tell
from arbitre.kernel.errors import ArbitreError


class Session:
    def __init__(self, match: Match, terminal: Terminal) -> None:
        self.match, self.terminal = match, terminal
        self.screen = Screen(match, terminal)
        self.keyboard = Keyboard(terminal, self.next_words)
        self.commands = TerminalCommands(self.screen, self.keyboard)

    def run(self) -> None:
        try:
            self.match.keep()
        except EOFError:
            return
        self.screen.welcome()
        with suppress(Quit, EOFError, KeyboardInterrupt):
            self._carry_on()
            while self.match.request:
                self._keep()
                self._obey(self.keyboard.read(f"{self.screen.picture.side(self.match.at_keyboard)}> "))
        self.commands.leave()

    def next_words(self, typed: list[str]) -> Iterable[str]:
        menu, phrasing, state = self.screen.menu, self.screen.phrasing, self.match.referee.state
        assert menu
        kinds = (*menu.request.commands, *all_commands(state.setup))
        options = [
            phrasing.arguments(command) if isinstance(command, Tell) else phrasing.text(command)
            for command in menu.commands
            if menu.numbered or isinstance(command, Tell)
        ]
        verbs = map(phrasing.verb, kinds if typed else menu.request.commands)
        return following(typed, [*options, *verbs, *self.commands.phrases()]) or slot_words(
            typed, kinds, state, phrasing
        )

    def _obey(self, line: str) -> None:
        try:
            if not line.strip():
                if self.keyboard.attended:
                    self.screen.show(whole=True)
            elif without_comment(line) and not self.commands.obey(line):
                self._play(without_comment(line))
        except ArbitreError as error:
            self.screen.object_to(self.commands.noted(error))

    def _play(self, line: str) -> None:
        menu = self.screen.menu
        assert menu
        command = menu.meant(line)
        if command != line and menu.numbered:
            self.terminal.show(Text(f"→ {command}", "dim"))
        self.match.play(command)
        self._carry_on()

    def _carry_on(self) -> None:
        while self.match.bot_is_awaited():
            self._keep()
            self.match.play_bot()
        self.screen.refresh()

    def _keep(self) -> None:
        """A full disk must not end the game."""
        try:
            self.match.keep()
        except ArbitreError as error:
            self.screen.object_to(error)
