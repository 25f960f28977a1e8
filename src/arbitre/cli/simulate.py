"""`arbitre simulate`: is this scenario fair?"""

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
from arbitre.cli.terminal import BadInput, Terminal
from arbitre.kernel.language.spellings import fold


def simulate(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="A bundled id or a TOML file.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many, for each value of --vary.")] = 100,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="One for each side: random, novice, tactician or search.")
    ] = "tactician,tactician",
    swap: Annotated[
        list[str] | None,
        typer.Option(metavar="WHAT", help="Any of bots,zones,first, or none.  [default: bots]"),
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHAT=VALUES", help="Sweep r1.life=6,8, r1.count=0..2 or rounds=3..6. Several cross."
        ),
    ] = None,
    second_bot: Annotated[
        str | None, typer.Option(metavar="NAME", help="Check the verdict with another bot, or with none.")
    ] = None,
    seed: Seed = None,
    playouts: Playouts = PLAYOUTS,
    workers: Processes = None,
    scheduler: Scheduler = None,
    report: Annotated[str | None, typer.Option(metavar="FILE", help="Write a page with charts.")] = None,
    csv: Annotated[str | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    replay: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Play only that game, and print its commands.")
    ] = None,
    army: Armies = None,
    as_json: AsJson = False,
    lang: Language = "en",
) -> int:
    """Let bots play a scenario many times, and report who wins and why."""
    from arbitre.analysis.balance.plan import Plan, Settings
    from arbitre.cli import simulation_run
    from arbitre.cli.long_runs import Team

    team = Team(workers, scheduler)
    if replay and (seed is None or as_json or csv or report):
        raise BadInput("simulate-replay-alone")
    settings = Settings(
        scenario=scenario,
        games=games,
        seed=seed_or_any(seed),
        bots=_words(bots),
        swap=tuple(word for word in _words(",".join(swap or ["bots"])) if word != "none"),
        vary=tuple(vary or ()),
        second_bot=second_bot and fold(second_bot),
        playouts=playouts,
        armies=armies_in(army),
    )
    plan, terminal = Plan(settings), Terminal(lang)
    if replay:
        return simulation_run.replay(plan, replay, terminal)
    return simulation_run.Simulation(plan, terminal, team, report, csv, as_json).run()


def _words(listed: str) -> tuple[str, ...]:
    return tuple(map(fold, listed.replace(",", " ").split()))
