"""A fitting of weights in the terminal: its progress, its table and its file."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import to_builtins, toml
from rich import box
from rich.console import RenderableType
from rich.progress import MofNCompleteColumn
from rich.table import Table as Grid
from rich.text import Text

from arbitre.analysis.fitting.self_play import GAMES_FOR_TERMS, SelfPlay
from arbitre.cli import INTERRUPTED
from arbitre.cli.long_runs import FAILED, Team, progress_bar
from arbitre.cli.terminal import BadInput, Terminal, plain
from arbitre.formats.reading.disk import check_writable, write_atomically
from arbitre.formats.scenarios.writing import toml_text
from arbitre.formats.shell import command_text
from arbitre.kernel.model.ruleset_parts import Weights


def run_fitting(
    study: SelfPlay, command: Sequence[str], out: Path | None, team: Team, terminal: Terminal
) -> int:
    """The exit status. A run that is cut short shows what it has, and writes nothing."""
    if out:
        _check_output(out)
    with (
        team.running(study.game, study.most_games) as run,
        progress_bar(terminal, MofNCompleteColumn()) as progress,
    ):
        task = progress.add_task(terminal.say("simulate-progress"), total=study.most_games)
        for planned_game, summary in run.play_stages(study.stages()):
            study.add(planned_game, summary)
            progress.advance(task)
    after = study.after()
    terminal.show(*_shown(study, after, terminal), Text(plain(command_text(*command)), "dim"))
    if run.breakdown:
        terminal.complain(run.breakdown)
    if study.failed or run.breakdown:
        return FAILED
    if not study.complete:
        return INTERRUPTED
    if out:
        write_atomically(out, f"# Written by `arbitre fit`.\n{toml_text(to_builtins(after))}".encode())
    if out is None or out.resolve() != study.fitting.file.resolve():
        terminal.show(terminal.say("fit-to-use", file=str(study.fitting.file)))
    return 0


def _check_output(out: Path) -> None:
    """A scenario or an army is easily named by mistake."""
    check_writable(out)
    try:
        toml.decode(out.read_bytes() if out.exists() else b"", type=Weights)
    except (OSError, ValueError):
        raise BadInput("fit-not-weights", file=str(out)) from None


def _shown(study: SelfPlay, after: Weights, terminal: Terminal) -> Iterator[RenderableType]:
    before, check = study.before, study.check
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    grid.add_column(terminal.say("fit-column-weight"))
    grid.add_column(terminal.say("fit-column-before"), justify="right")
    grid.add_column(terminal.say("fit-column-after"), justify="right")
    for part in ("tactics", "terms"):
        for name, weight in getattr(after, part).items():
            grid.add_row(Text(f"{part}.{name}"), f"{getattr(before, part).get(name, 1):g}", f"{weight:g}")
    grid.add_row("clear_lead", f"{before.clear_lead:g}", f"{after.clear_lead:g}")
    yield from (terminal.say("fit-summary", games=study.games), "", grid, "")
    if study.checked:
        low, high = round(100 * check.low), round(100 * check.high)
        key = "fit-improved" if study.improved else "fit-not-improved"
        yield terminal.say(key, wins=check.wins, games=check.games, low=low, high=high)
    if study.games < GAMES_FOR_TERMS:
        yield terminal.say("fit-few-games", games=GAMES_FOR_TERMS)
    if study.idle_term:
        yield terminal.say("fit-idle-term", term=study.idle_term)
    if study.first_failure:
        yield terminal.say("fit-failed", games=study.failed, cause=study.first_failure)
