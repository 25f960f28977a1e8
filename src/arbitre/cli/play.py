"""`arbitre play`: a game in the terminal."""

from typing import Annotated, Literal

import typer

from arbitre.cli.arguments import Armies, AsJson, Language, armies_in
from arbitre.cli.terminal import BadInput, Terminal


def play(
    scenario: Annotated[
        str | None, typer.Argument(metavar="SCENARIO", help="A bundled id, a TOML file or a save.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Decides the dice and the bots' play.")
    ] = None,
    seat: Annotated[
        list[str] | None, typer.Option(metavar="SIDE=BOT", help="Give a side to a bot: red=tactician.")
    ] = None,
    script: Annotated[
        str | None, typer.Option(metavar="FILE", help="Play the commands in a file, then stop.")
    ] = None,
    dice: Annotated[
        Literal["auto", "typed"] | None, typer.Option(help="With typed, you roll real dice.")
    ] = None,
    table: Annotated[
        Literal["measured", "declared"] | None, typer.Option(help="With declared, you move real miniatures.")
    ] = None,
    save: Annotated[str | None, typer.Option(metavar="FILE", help="Save after every command.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let --save replace another game's save.")
    ] = False,
    army: Armies = None,
    as_json: AsJson = False,
    lang: Language = "en",
) -> None:
    """Play a game in the terminal. With no scenario, list the bundled ones."""
    from arbitre.cli.playing import new_game, unattended
    from arbitre.cli.playing.seated_game import SeatedGame

    terminal = Terminal(lang)
    if scenario is None:
        if any(option is not None for option in (seed, seat, script, dice, table, save, army)):
            raise BadInput("scenario-missing")
        new_game.list_scenarios(terminal, as_json)
        return
    game = new_game.open_game(scenario, seed, dice, table, armies_in(army))
    seated = SeatedGame(game, new_game.seating(game, seat or []), save)
    seated.files.allow(scenario)
    if save is not None and overwrite:
        seated.files.allow(save)
    if script is not None or as_json or not seated.humans:
        unattended.run(seated, terminal, script, as_json)
    else:
        from arbitre.cli.playing.session import Session

        Session(seated, terminal).run()
