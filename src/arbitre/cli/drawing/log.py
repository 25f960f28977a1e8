"""What has happened, each line with the rule that made it so."""

from collections.abc import Iterable

from rich.text import Text

from arbitre.cli.drawing.styled_view import Data, StyledView


def log_lines(entries: Iterable[Data]) -> list[Text]:
    return [Text.assemble(entry["record"], (f" [{entry['rule']}]", "bright_black")) for entry in entries]


def outcome(styled: StyledView) -> Text:
    winner, reason = styled.view["result"]["winner"], styled.view["result"]["reason"]
    if winner is None:
        return Text(f"{styled.say('result-draw')} {reason}", "bold")
    side = styled.side(winner)
    return Text(f"{styled.say('result-won', name=side.plain)} {reason}", side.style)
