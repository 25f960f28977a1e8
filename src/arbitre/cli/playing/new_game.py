"""From the command line's words to a game and its players."""

import textwrap
from typing import Literal

from rich.text import Text

from arbitre.cli.terminal import SPELLINGS, BadInput, Terminal, plain
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.formats.scenarios.sources import kind_of
from arbitre.game import Game, load, new_game, referee_of, scenarios
from arbitre.kernel.commands.notation import find_word
from arbitre.kernel.language.narrator import in_language
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.model.ruleset import TableKind


def open_game(
    source: str,
    seed: int | None,
    dice: Literal["auto", "typed"] | None,
    table: TableKind | None,
    armies: dict[str, str],
) -> Game:
    if kind_of(source) != "save":
        return new_game(source, seed, dice=dice or "auto", table=table or "measured", armies=armies)
    if armies:
        raise BadInput("army-with-save", file=source)
    game = load(source)
    referee = referee_of(game)
    saved = {
        "--seed": (seed, referee.seed),
        "--dice": (dice, "auto" if referee.auto else "typed"),
        "--table": (table, "measured" if referee.state.table.measured else "declared"),
    }
    if referee.state.setup.scenario.table is None:
        del saved["--table"]
    for option, (asked, held) in saved.items():
        if asked not in (None, held):
            raise BadInput("contradicts-save", file=source, option=option, value=str(asked))
    return game


def seating(game: Game, seats: list[str]) -> dict[str, str]:
    """The name of the bot that plays each side which has one."""
    state = referee_of(game).state
    players: dict[str, str] = {}
    for seat in seats:
        typed, _, player = (part.strip() for part in seat.partition("="))
        if not typed or not player:
            raise BadInput("seat-form", word=seat, example=list(state.sides)[-1])
        side = find_word(typed, state.sides, state)
        if side is None:
            raise BadInput("seat-unknown", word=typed, known=tuple(state.sides))
        if players.setdefault(side, fold(player)) != fold(player):
            raise BadInput("seat-twice", word=side)
    return {
        side: player for side, player in players.items() if not SPELLINGS.means(player, "player", "human")
    }


def list_scenarios(terminal: Terminal, as_json: bool) -> None:
    ids = scenarios()
    if as_json:
        terminal.write_json(ids)
        return
    for id in ids:
        scenario = load_scenario(id).scenario
        name, about = (
            plain(in_language(text, terminal.lang)) for text in (scenario.name, scenario.description)
        )
        terminal.show(Text.assemble((id, "bold cyan"), "  ", (name, "bold")))
        if about:
            terminal.show(textwrap.indent(textwrap.fill(about, max(terminal.out.width - 4, 20)), " " * 4))
    first = next((id for id in ids if id.endswith("/intro")), ids[0])
    terminal.show("")
    terminal.tell("scenarios-next", id=first, seat=load_scenario(first).scenario.sides[-1].id)
