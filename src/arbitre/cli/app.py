"""The subcommands, and what becomes of their errors.

Each subcommand has a module, and imports what is slow to load only when it runs.
"""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from arbitre.cli import check, fit, importing, odds, play, price, review, rules, serve, simulate, site
from arbitre.cli.arguments import BAD_INPUT, explained, language_in
from arbitre.cli.terminal import Terminal, forgive_encodings
from arbitre.kernel.errors import ArbitreError

app = typer.Typer(add_completion=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(site.site)
app.command()(play.play)
app.command()(check.check)
app.command()(rules.rules)
app.command()(simulate.simulate)
app.command()(price.price)
app.command()(review.review)
app.command()(fit.fit)
app.command()(odds.odds)
app.command("import")(importing.import_list)


@app.callback(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
def arbitre(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A referee for tabletop miniatures games. With no command, it serves the table."""
    if version:
        from importlib import metadata

        Terminal().write(f"arbitre {metadata.version('arbitre')}\n")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def run(arguments: Sequence[str] | None) -> int:
    forgive_encodings()
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        status = app(words, prog_name="arbitre", standalone_mode=False)
    except typer.TyperException as error:
        Terminal(language_in(words)).complain(explained(error))
        return BAD_INPUT
    except ArbitreError as error:
        Terminal(language_in(words)).complain(error)
        return BAD_INPUT
    return status if isinstance(status, int) else 0
