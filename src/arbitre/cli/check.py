"""`arbitre check`: says whether files can be played."""

from typing import Annotated

import typer

from arbitre.cli.arguments import BAD_INPUT, Language
from arbitre.cli.terminal import Terminal
from arbitre.formats.scenarios.armies import load_army
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.formats.scenarios.sources import kind_of
from arbitre.game import load
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.language.narrator import in_language


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Scenarios, armies or saves.")],
    lang: Language = "en",
) -> None:
    """Check scenarios, armies and saves."""
    terminal = Terminal(lang)
    summaries = {"scenario": _scenario, "army": _army, "save": _save}
    sound = True
    for file in files:
        try:
            terminal.show(summaries[kind_of(file)](file, terminal))
        except InvalidFile as error:
            terminal.complain(error)
            sound = False
    if not sound:
        raise typer.Exit(BAD_INPUT)


def _scenario(file: str, terminal: Terminal) -> str:
    scenario = load_scenario(file).scenario
    return terminal.say(
        "sound-scenario",
        file=file,
        ruleset=scenario.ruleset,
        name=in_language(scenario.name, terminal.lang) or None,
        rounds=scenario.rounds,
        forces=[f"{side.id} {len(side.pieces)}" for side in scenario.sides],
    )


def _army(file: str, terminal: Terminal) -> str:
    army = load_army(file)
    return terminal.say(
        "sound-army",
        file=file,
        ruleset=army.ruleset,
        name=in_language(army.name, terminal.lang) or None,
        count=len(army.pieces),
        points=army.price,
    )


def _save(file: str, terminal: Terminal) -> str:
    game = load(file)
    view = game.view(lang=terminal.lang)
    return terminal.say(
        "sound-save",
        file=file,
        ruleset=view["ruleset"],
        name=view["name"] or None,
        round=max(view["round"], 1),
        rounds=view["rounds"],
        now=game.pending.prompt(terminal.lang) if game.pending else terminal.say("game-over"),
    )
