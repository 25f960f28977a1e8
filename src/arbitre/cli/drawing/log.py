"""What has happened, each line with the rule that made it so."""

from collections.abc import Iterable

from rich.text import Text

from arbitre.cli.drawing.styled_view import Data, StyledView


def log_lines(entries: Iterable[Data]) -> list[Text]:
    return [Text.assemble(entry["record"], (f" [{entry['rule']}]", "bright_black")) for entry in entries]


def outcome(styled: StyledView) -> Text:
    winner = styled.view["result"]["winner"]
    if winner is None:
        return Text(styled.say("result-draw"), "bold")
    return Text(styled.say("result-won", name=styled.side(winner).plain), styled.side(winner).style)
