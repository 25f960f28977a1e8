"""A game that prompts nobody: between bots, or from a script."""

from arbitre.cli.drawing.board import board, legend
from arbitre.cli.drawing.log import log_lines, outcome
from arbitre.cli.playing.seated_game import SeatedGame
from arbitre.cli.terminal import BadInput, Terminal, plain
from arbitre.formats.reading.disk import read_text
from arbitre.kernel.commands.notation import without_comment
from arbitre.kernel.errors import InvalidFile, Refused


def run(seated: SeatedGame, terminal: Terminal, script: str | None, as_json: bool) -> None:
    commands = {} if script is None else _commands_in(script)
    report = _Commentary(seated, terminal, quiet=as_json)
    try:
        report.let_bots_play()
        for line, command in commands.items():
            try:
                seated.play(command)
            except Refused as refusal:
                reason = refusal.in_language(terminal.lang)
                raise BadInput(
                    "script-refused", file=script, line=str(line), rule=refusal.rule, reason=reason
                ) from refusal
            report.let_bots_play()
    except KeyboardInterrupt:
        if seated.autosave is not None:
            seated.save(seated.autosave)
        raise
    if as_json:
        terminal.write_json(seated.game.view(lang=terminal.lang))
    else:
        report.conclude()


def _commands_in(script: str) -> dict[int, str]:
    """By line number."""
    try:
        text = read_text(script)
    except InvalidFile as error:
        if error.key != "file-empty":
            raise
        text = ""
    lines = enumerate(map(without_comment, text.split("\n")), start=1)
    return {number: command for number, command in lines if command}


class _Commentary:
    def __init__(self, seated: SeatedGame, terminal: Terminal, quiet: bool) -> None:
        self.seated, self.terminal, self.quiet = seated, terminal, quiet
        self.told = 0

    def let_bots_play(self) -> None:
        self._record()
        while self.seated.bot_is_awaited():
            self.seated.play_bot()
            self._record()

    def conclude(self) -> None:
        styled, pending = self.seated.styled(self.terminal), self.seated.game.pending
        width, height = self.terminal.out.size
        self.terminal.show("", *board(styled, width, height - 6), *legend(styled, width))
        if pending:
            self.terminal.tell("script-ended", asked=plain(pending.prompt(self.terminal.lang)))
        else:
            self.terminal.show(outcome(styled))

    def _record(self) -> None:
        self.seated.keep()
        if not self.quiet:
            self.terminal.show(*log_lines(self.seated.log(self.told, self.terminal.lang)))
            self.told = self.seated.events
