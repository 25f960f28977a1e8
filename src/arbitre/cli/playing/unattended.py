"""A game that prompts nobody: between bots, or from a script."""

from arbitre.cli.drawing.board import board, legend
from arbitre.cli.drawing.log import log_lines, outcome
from arbitre.cli.playing.match import Match
from arbitre.cli.terminal import BadInput, Terminal, plain
from arbitre.formats.reading.disk import read_text
from arbitre.kernel.commands.notation import without_comment
from arbitre.kernel.errors import InvalidFile, Refused


def run(match: Match, terminal: Terminal, script: str | None, as_json: bool) -> None:
    commands = {} if script is None else _commands_in(script)
    report = _Report(match, terminal, quiet=as_json)
    try:
        report.let_bots_play()
        for line, command in commands.items():
            try:
                match.play(command)
            except Refused as refusal:
                reason = refusal.in_language(terminal.lang)
                raise BadInput(
                    "script-refused", file=script, line=str(line), rule=refusal.rule, reason=reason
                ) from refusal
            report.let_bots_play()
    except KeyboardInterrupt:
        if match.autosave is not None:
            match.save(match.autosave)
        raise
    if as_json:
        terminal.write_json(match.game.view(lang=terminal.lang))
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


class _Report:
    def __init__(self, match: Match, terminal: Terminal, quiet: bool) -> None:
        self.match, self.terminal, self.quiet = match, terminal, quiet
        self.told = 0

    def let_bots_play(self) -> None:
        self._record()
        while self.match.bot_is_awaited():
            self.match.play_bot()
            self._record()

    def conclude(self) -> None:
        picture, pending = self.match.picture(self.terminal), self.match.game.pending
        width, height = self.terminal.out.size
        self.terminal.show("", *board(picture, width, height - 6), *legend(picture, width))
        if pending:
            self.terminal.tell("script-ended", asked=plain(pending.prompt(self.terminal.lang)))
        else:
            self.terminal.show(outcome(picture))

    def _record(self) -> None:
        self.match.keep()
        if not self.quiet:
            self.terminal.show(*log_lines(self.match.log(self.told, self.terminal.lang)))
            self.told = self.match.events
