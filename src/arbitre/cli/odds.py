"""`arbitre odds`: the exact odds of one attack, drawn as bars."""

from fractions import Fraction
from typing import Annotated, Any

import typer
from rich.table import Table
from rich.text import Text

from arbitre.analysis.odds import Losses, odds_in
from arbitre.cli.arguments import Armies, AsJson, Language, armies_in
from arbitre.cli.terminal import Terminal, plain
from arbitre.formats.scenarios.army_substitution import load_with_armies
from arbitre.kernel.language.spellings import fold

_LONGEST_BAR = 40


def odds(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="A bundled id or a TOML file.")],
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER", help="A piece's id.")],
    target: Annotated[str, typer.Argument(metavar="TARGET", help="A piece's id.")],
    action: Annotated[
        str | None, typer.Option(metavar="VERB", help="The attack; a plain one in contact by default.")
    ] = None,
    army: Armies = None,
    as_json: AsJson = False,
    lang: Language = "en",
) -> None:
    """Work out the exact odds of an attack."""
    terminal, setup = Terminal(lang), load_with_armies(scenario, armies_in(army))
    chances = odds_in(setup, attacker, target, action)
    if as_json:
        terminal.write_json({role: _as_json(losses) for role, losses in chances.items()})
        return
    ids = {fold(id): id for id in setup.entries}
    for role, typed, colour in (("target", target, "red"), ("attacker", attacker, "blue")):
        id = ids[fold(typed)]
        name = plain(setup.narrator.name("piece", id, lang))
        _draw(chances[role], name if name == id else f"{name} ({id})", colour, terminal)


def _as_json(losses: Losses) -> dict[str, Any]:
    wounds = {str(count): str(chance) for count, chance in losses["wounds"].items()}
    return {"wounds": wounds, "destroyed": str(losses["destroyed"])}


def _draw(losses: Losses, name: str, colour: str, terminal: Terminal) -> None:
    wounds = losses["wounds"]
    if set(wounds) == {0}:
        terminal.tell("odds-unhurt", name=name)
        return
    mean = float(sum(count * chance for count, chance in wounds.items()))
    destroyed = _percent(losses["destroyed"], terminal)
    terminal.show(Text(terminal.say("odds-summary", name=name, mean=mean, destroyed=destroyed), "bold"))
    table = Table(box=None, header_style="dim")
    for key in ("odds-wounds", "odds-exactly", "odds-at-least"):
        table.add_column(terminal.say(key), justify="right")
    table.add_column(no_wrap=True, overflow="crop")
    at_least = Fraction(1)
    for count, chance in wounds.items():
        bar = Text("█" * round(_LONGEST_BAR * chance / max(wounds.values())), colour)
        table.add_row(str(count), _percent(chance, terminal), _percent(at_least, terminal), bar)
        at_least -= chance
    terminal.show(table, "")


def _percent(chance: Fraction, terminal: Terminal) -> str:
    """What is possible never reads as 0%, nor what is uncertain as 100%."""
    shown = round(float(100 * chance), 1)
    bound = "below" if shown == 0 < chance else "above" if shown == 100 and chance < 1 else None
    return terminal.say("odds-percent", percent=shown, bound=bound)
