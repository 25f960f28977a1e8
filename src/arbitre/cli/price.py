"""`arbitre price`: what is this piece worth?"""

from typing import Annotated

import typer

from arbitre.bots.search import PLAYOUTS
from arbitre.cli.arguments import (
    Armies,
    AsJson,
    Language,
    Playouts,
    Processes,
    Scheduler,
    Seed,
    armies_in,
    seed_or_any,
)
from arbitre.cli.terminal import Terminal
from arbitre.kernel.language.spellings import fold


def price(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="A bundled id or a TOML file.")],
    piece: Annotated[
        str | None, typer.Argument(metavar="[PIECE]", help="A piece's id or name, or a side.  [default: all]")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=2, help="The most for one piece.  [default: 400 to 3,000, by size]"),
    ] = None,
    within: Annotated[
        int, typer.Option(metavar="PERCENT", min=1, max=100, help="Stop once the interval is this tight.")
    ] = 10,
    bot: Annotated[str, typer.Option(metavar="NAME", help="It plays every side.")] = "tactician",
    seed: Seed = None,
    playouts: Playouts = PLAYOUTS,
    workers: Processes = None,
    scheduler: Scheduler = None,
    army: Armies = None,
    as_json: AsJson = False,
    lang: Language = "en",
) -> int:
    """Find the points at which a piece neither helps nor hurts its army."""
    from arbitre.cli.long_runs import Team
    from arbitre.cli.pricing_run import PriceSettings, run_pricing

    settings = PriceSettings(
        scenario, piece, armies_in(army), seed_or_any(seed), fold(bot), playouts, games, within
    )
    return run_pricing(settings, Team(workers, scheduler), Terminal(lang), as_json)
