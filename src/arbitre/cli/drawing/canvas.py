"""A grid of characters, on which no label covers another."""

from itertools import groupby, product
from math import hypot, inf

from rich.cells import cell_len
from rich.text import Text

_ROW_IN_COLUMNS = 2
"""A character is about twice as tall as it is wide."""


class Canvas:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._cells = [[(" ", "")] * columns for _ in range(rows)]
        self._labelled: set[tuple[int, int]] = set()

    def write(self, column: int, row: int, text: str, style: str = "") -> None:
        """What falls outside is dropped."""
        cells = [part for letter in text for part in (letter, *[""] * (cell_len(letter) - 1))]
        for at, letter in enumerate(cells, start=column):
            if 0 <= at < self.columns and 0 <= row < self.rows:
                self._cells[row][at] = (letter, style)

    def label(self, column: int, row: int, text: str, style: str, reach: float = inf) -> bool:
        """Write clear of the other labels, as near as can be to a cell. False if nothing is in `reach`."""
        length = cell_len(text)
        ideal = max(min(column - (length - 1) // 2, self.columns - length), 0)
        starts = [
            (away, left, line)
            for left, line in product(range(self.columns - length + 1), range(self.rows))
            if (away := hypot(left - ideal, _ROW_IN_COLUMNS * (line - row))) <= reach
        ]
        for _, left, line in sorted(starts):
            if self._labelled.isdisjoint((at, line) for at in range(left - 1, left + length + 1)):
                self.write(left, line, text, style)
                self._labelled.update((at, line) for at in range(left, left + length))
                return True
        return False

    def lines(self) -> list[Text]:
        return [
            Text.assemble(
                *(
                    ("".join(letter for letter, _ in run), style)
                    for style, run in groupby(row, key=lambda cell: cell[1])
                )
            )
            for row in self._cells
        ]
