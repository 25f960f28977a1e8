"""`arbitre review`: was it the dice, or me?"""

from typing import Annotated

import typer

from arbitre.cli.arguments import AsJson, Language, Processes
from arbitre.cli.terminal import Terminal


def review(
    save: Annotated[str, typer.Argument(metavar="SAVE", help="A saved game, finished or not.")],
    workers: Processes = None,
    as_json: AsJson = False,
    lang: Language = "en",
) -> int:
    """Show where a game was won and lost: by its decisions, or by its dice."""
    from arbitre.cli.review_run import run_review

    return run_review(save, workers, Terminal(lang), as_json)
