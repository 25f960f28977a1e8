"""The `help` command."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from arbitre.cli.playing.screen import Screen
from arbitre.cli.terminal import SPELLINGS, BadInput
from arbitre.kernel.commands.notation import verbs_of
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.language.manual import find_rule
from arbitre.kernel.language.spellings import fold

HelpLine = tuple[str, str]


def overview(screen: Screen, own: Iterable[str]) -> Iterator[RenderableType]:
    say, menu = screen.terminal.say, screen.menu
    if menu:
        yield Text(say("help-title-now"), "bold")
        yield _table(_row(screen, kind) for kind in menu.groups)
        if others := [screen.wording.verb(kind) for kind in menu.request.commands if kind not in menu.groups]:
            yield Text(say("help-other-verbs", verbs=others), "dim")
    yield Text(say("help-title-terminal"), "bold")
    yield _table(_terminal_row(screen, name) for name in own)
    yield Text(say("help-notation"), "dim")


def on_verb(screen: Screen, typed: str, own: dict[str, str]) -> Iterator[RenderableType]:
    """`own` gives the terminal's own commands, by each of their spellings."""
    setup, wanted = screen.seated.referee.state.setup, " ".join(fold(typed).split())
    verbs = verbs_of(all_commands(setup), setup.narrator.spellings)
    kinds = dict.fromkeys(kind for verb, kind in verbs.items() if f"{verb} ".startswith(f"{wanted} "))
    if SPELLINGS.means(wanted, "topic", "all"):
        kinds = dict.fromkeys(reversed(all_commands(setup)))
    if not kinds and wanted in own:
        yield _table([_terminal_row(screen, own[wanted])])
        return
    if not kinds:
        raise BadInput("unknown-verb", word=typed, near=get_close_matches(wanted, [*verbs, *own], 1))
    yield _table(_row(screen, kind) for kind in reversed(kinds))
    ids = {kind.rule or f"{setup.ruleset.id}.{kind.verb}" for kind in kinds}
    if len(ids) == 1 and (rule := find_rule(ids.pop(), screen.terminal.lang)):
        yield Text(screen.terminal.say("help-rule", rule=rule.id), "dim")


def _row(screen: Screen, kind: type[Command]) -> HelpLine:
    return screen.wording.usage(kind), screen.wording.help(kind)


def _terminal_row(screen: Screen, name: str) -> HelpLine:
    say, verb = screen.terminal.say, SPELLINGS.shown("terminal", name, screen.terminal.lang)
    return say(f"terminal-{name}", verb=verb), say(f"terminal-{name}-help")


def _table(rows: Iterable[HelpLine]) -> Table:
    table = Table(box=None, show_header=False)
    table.add_column(style="cyan", max_width=32)
    table.add_column()
    for usage, text in rows:
        table.add_row(Text(usage), Text(text))
    return table
