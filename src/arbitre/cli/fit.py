"""`arbitre fit`: the weights of a game's bots, by self-play."""

from pathlib import Path
from typing import Annotated

import typer

from arbitre.cli.arguments import Language, Processes, Scheduler, Seed, seed_or_any
from arbitre.cli.terminal import Terminal


def fit(
    scenarios: Annotated[
        list[str], typer.Argument(metavar="SCENARIO...", help="Bundled ids or TOML files, all of one game.")
    ],
    games: Annotated[int, typer.Option(metavar="N", min=4, help="Shared among the scenarios.")] = 2000,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Fit just these tactics, or `none` of them.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the weights there.")] = None,
    seed: Seed = None,
    workers: Processes = None,
    scheduler: Scheduler = None,
    lang: Language = "en",
) -> int:
    """Fit the weights of a game's bots, by having them play each other."""
    from arbitre.analysis.fitting.self_play import SelfPlay
    from arbitre.cli.fitting_run import run_fitting
    from arbitre.cli.long_runs import Team
    from arbitre.formats.scenarios.loading import load_scenario

    setups, seed = list(map(load_scenario, scenarios)), seed_or_any(seed)
    command = ["arbitre", "fit", *scenarios, "--games", str(games), "--seed", str(seed)]
    command += [word for name in only or () for word in ("--only", name)]
    study = SelfPlay(setups, games, seed, only or ())
    return run_fitting(study, command, out, Team(workers, scheduler), Terminal(lang))
