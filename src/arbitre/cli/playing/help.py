"""The `help` command."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from arbitre.cli.playing.screen import Screen
from arbitre.cli.terminal import BadInput
from arbitre.kernel.commands.notation import fold, verbs_of
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.language.manual import find_rule

Row = tuple[str, str]


def overview(screen: Screen, meta: Iterable[str]) -> Iterator[RenderableType]:
    say, menu = screen.terminal.say, screen.menu
    if menu:
        yield Text(say("help-title-now"), "bold")
        yield _table(_row(screen, kind) for kind in menu.groups)
        if others := [
            screen.phrasing.verb(kind) for kind in menu.request.commands if kind not in menu.groups
        ]:
            yield Text(say("help-other-verbs", verbs=others), "dim")
    yield Text(say("help-title-meta"), "bold")
    yield _table(_meta_row(screen, name) for name in meta)
    yield Text(say("help-notation"), "dim")


def on_verb(screen: Screen, typed: str, meta: dict[str, str]) -> Iterator[RenderableType]:
    """`meta` gives the terminal's own commands, by each of their spellings."""
    setup, wanted = screen.match.referee.state.setup, " ".join(fold(typed).split())
    verbs = verbs_of(all_commands(setup))
    kinds = dict.fromkeys(kind for verb, kind in verbs.items() if f"{verb} ".startswith(f"{wanted} "))
    if wanted in ("all", "tout"):
        kinds = dict.fromkeys(reversed(all_commands(setup)))
    if not kinds and wanted in meta:
        yield _table([_meta_row(screen, meta[wanted])])
        return
    if not kinds:
        raise BadInput("unknown-verb", word=typed, near=get_close_matches(wanted, [*verbs, *meta], 1))
    yield _table(_row(screen, kind) for kind in reversed(kinds))
    ids = {kind.rule or f"{setup.ruleset.id}.{kind.verb}" for kind in kinds}
    if len(ids) == 1 and (rule := find_rule(ids.pop(), screen.terminal.lang)):
        yield Text(screen.terminal.say("help-rule", rule=rule.id), "dim")


def _row(screen: Screen, kind: type[Command]) -> Row:
    return screen.phrasing.usage(kind), screen.phrasing.help(kind)


def _meta_row(screen: Screen, name: str) -> Row:
    return screen.terminal.say(f"meta-{name}"), screen.terminal.say(f"meta-{name}-help")


def _table(rows: Iterable[Row]) -> Table:
    table = Table(box=None, show_header=False)
    table.add_column(style="cyan", max_width=32)
    table.add_column()
    for usage, text in rows:
        table.add_row(Text(usage), Text(text))
    return table
