"""People at the terminal: show, ask, play, and leave without losing anything."""

from collections.abc import Iterable
from contextlib import suppress

from rich.text import Text

from arbitre.cli.playing.completion import following, slot_words
from arbitre.cli.playing.keyboard import Keyboard
from arbitre.cli.playing.screen import Screen
from arbitre.cli.playing.seated_game import SeatedGame
from arbitre.cli.playing.terminal_commands import Quit, TerminalCommands
from arbitre.cli.terminal import Terminal
from arbitre.kernel.commands.notation import without_comment
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.engine.table_questions import Tell
from arbitre.kernel.errors import ArbitreError


class Session:
    def __init__(self, seated: SeatedGame, terminal: Terminal) -> None:
        self.seated, self.terminal = seated, terminal
        self.screen = Screen(seated, terminal)
        self.keyboard = Keyboard(terminal, self.next_words)
        self.commands = TerminalCommands(self.screen, self.keyboard)

    def run(self) -> None:
        try:
            self.seated.keep()
        except EOFError:
            return
        self.screen.welcome()
        with suppress(Quit, EOFError, KeyboardInterrupt):
            self._let_bots_play()
            while self.seated.request:
                self._keep()
                self._obey(self.keyboard.read(f"{self.screen.styled.side(self.seated.at_keyboard)}> "))
        self.commands.leave()

    def next_words(self, typed: list[str]) -> Iterable[str]:
        menu, wording, state = self.screen.menu, self.screen.wording, self.seated.referee.state
        assert menu
        kinds = (*menu.request.commands, *all_commands(state.setup))
        options = [
            wording.arguments(command) if isinstance(command, Tell) else wording.text(command)
            for command in menu.commands
            if menu.numbered or isinstance(command, Tell)
        ]
        verbs = map(wording.verb, kinds if typed else menu.request.commands)
        return following(typed, [*options, *verbs, *self.commands.phrases()]) or slot_words(
            typed, kinds, state, wording
        )

    def _obey(self, line: str) -> None:
        try:
            if not line.strip():
                if self.keyboard.attended:
                    self.screen.show(whole=True)
            elif without_comment(line) and not self.commands.obey(line):
                self._play(without_comment(line))
        except ArbitreError as error:
            self.screen.show_error(self.commands.explain(error))

    def _play(self, line: str) -> None:
        menu = self.screen.menu
        assert menu
        command = menu.meant(line)
        if command != line and menu.numbered:
            self.terminal.show(Text(f"→ {command}", "dim"))
        self.seated.play(command)
        self._let_bots_play()

    def _let_bots_play(self) -> None:
        self.seated.pass_muted(self.keyboard.attended)
        while self.seated.bot_is_awaited():
            self._keep()
            self.seated.play_bot()
            self.seated.pass_muted(self.keyboard.attended)
        self.screen.refresh()

    def _keep(self) -> None:
        """A full disk must not end the game."""
        try:
            self.seated.keep()
        except ArbitreError as error:
            self.screen.show_error(error)
