"""A grid of characters, on which no label covers another."""

from itertools import groupby, product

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

    def label(self, column: int, row: int, text: str, style: str) -> bool:
        """Write as near as can be to a cell, clear of the other labels. False if there is no room."""
        length = cell_len(text)
        ideal = column - (length - 1) // 2
        starts = sorted(
            product(range(self.columns - length + 1), range(self.rows)),
            key=lambda start: (start[0] - ideal) ** 2 + (_ROW_IN_COLUMNS * (start[1] - row)) ** 2,
        )
        for left, line in starts:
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
