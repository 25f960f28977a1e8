"""`arbitre rules`: the manual."""

from typing import Annotated

import typer

from arbitre.cli.arguments import Language
from arbitre.cli.terminal import Terminal


def rules(
    id: Annotated[str | None, typer.Argument(metavar="ID", help="A game's id, or a rule's.")] = None,
    lang: Language = "en",
) -> None:
    """Read the rules: their index, a game's whole manual, or one rule."""
    from arbitre.cli import manual

    terminal = Terminal(lang)
    terminal.show(*(manual.index(terminal) if id is None else manual.look_up(id, terminal)))
