"""A side's chance to win as a game went on, in bars that rise or hang from the even line."""

from collections.abc import Iterator, Sequence

from rich.text import Text

_ROWS = 11
_AXIS = {0: "100% ┤", _ROWS // 2: " 50% ┤", _ROWS - 1: "  0% ┤"}
_MARGIN = len(_AXIS[0])


def chances_graph(
    chances: Sequence[float], rounds: Sequence[int], marks: Sequence[int], width: int
) -> Iterator[Text]:
    """Each has an item for each decision. The `marks`, which are decisions, are numbered above it."""
    count = len(chances)
    columns = max(min(width - _MARGIN - 1, 4 * count), 1)
    shown = [((column + 1) * count - 1) // columns for column in range(columns)]
    yield _labels({it * columns // count: str(number) for number, it in enumerate(marks, 1)}, columns, "bold")
    middle, heights = _ROWS // 2, [round((1 - chances[it]) * (_ROWS - 1)) for it in shown]
    for row in range(_ROWS):
        blank = "·" if row == middle else " "
        bars = (
            "█" if row == it else "░" if min(it, middle) < row < max(it, middle) else blank for it in heights
        )
        yield Text.assemble((_AXIS.get(row, "│").rjust(_MARGIN), "dim"), "".join(bars).rstrip())
    starts = [it for it in range(count) if rounds[it] and (not it or rounds[it] != rounds[it - 1])]
    yield _labels({it * columns // count: f"{rounds[it]} " for it in starts}, columns, "dim")


def _labels(labels: dict[int, str], columns: int, style: str) -> Text:
    """By column. One that finds its place taken is left out."""
    line = ""
    for column, label in labels.items():
        if len(line) <= column <= columns - len(label.strip()):
            line = line.ljust(column) + label
    return Text((" " * _MARGIN + line).rstrip(), style)
