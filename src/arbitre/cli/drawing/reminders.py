"""What is left to the players, with the commands that are likely to apply it."""

from collections.abc import Callable, Iterator

from rich.text import Text

from arbitre.cli.drawing.styled_view import StyledView, flowed
from arbitre.cli.terminal import plain
from arbitre.kernel.likely_corrections import Reminder


def correction_lines(
    styled: StyledView, reminder: Reminder, typed: Callable[[str], str], width: int
) -> Iterator[Text]:
    """For those concerned or, if none is, for one piece as an example. `typed` translates a command."""
    if reminder.corrections:
        yield Text(styled.say("likely-corrections", name=plain(reminder.name)), "bold")
    for correction in reminder.corrections:
        recipients = [it for it in correction.recipients if it.concerned] or correction.recipients[:1]
        commands = [Text(typed(it.command), "cyan") for it in recipients]
        yield Text(f"• {plain(correction.label)}")
        yield from (Text("    ") + line for line in flowed(commands, width - 4, " · "))
