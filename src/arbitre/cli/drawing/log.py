"""What has happened, each line with the rule that made it so."""

from collections.abc import Iterable

from rich.text import Text

from arbitre.cli.drawing.picture import Data, Picture


def log_lines(entries: Iterable[Data]) -> list[Text]:
    return [Text.assemble(entry["text"], (f" [{entry['rule']}]", "bright_black")) for entry in entries]


def outcome(picture: Picture) -> Text:
    winner = picture.view["result"]["winner"]
    if winner is None:
        return Text(picture.say("result-draw"), "bold")
    return Text(picture.say("result-won", name=picture.side(winner).plain), picture.side(winner).style)
