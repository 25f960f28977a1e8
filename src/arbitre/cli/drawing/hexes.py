"""The map of a table of flat-topped hexes, whose odd columns stand half a hex higher."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from string import digits

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from arbitre.cli.drawing.canvas import Canvas
from arbitre.cli.drawing.styled_view import OBJECTIVE, TERRAIN, StyledView, arrow
from arbitre.table.hexes.grid import inside

_GRID = "bright_black"
_NARROWEST, _WIDEST = 3, 5


class HexDrawing:
    """A hex has two lines: its face, and the floor that it shares with the hex below."""

    def __init__(self, styled: StyledView, width: int, height: int | None) -> None:
        """With a `height`, rows with nothing in or beyond them may be left out to keep to it."""
        self.styled, self.height = styled, height
        self.table = styled.view["table"]
        self.columns, self.rows = map(int, self.table["size"])
        self.margin = len(str(self.rows - 1)) + 1
        self.inner = min(max((width - self.margin - 1) // self.columns - 1, _NARROWEST), _WIDEST)
        self.canvas = Canvas(self.margin + self.columns * (self.inner + 1) + 1, 2 * self.rows + 3)
        self.unplaced: list[str] = []

    def draw(self) -> list[Text]:
        self._grid()
        for side, zone in self.styled.zones.items():
            corners = [(x, y) for x, y in zone]
            for at in product(range(self.columns), range(self.rows)):
                if inside(at, corners):
                    self._write(at, 0, ":" * self.inner, f"dim {self.styled.colour(side)}")
        for area in self.table["terrain"]:
            glyph, style = TERRAIN[area["kind"]]
            for at, line in product(area["hexes"], (0, 1)):
                self._write(at, line, glyph * self.inner, style)
        for number, objective in enumerate(self.table["objectives"], start=1):
            self._write(objective["at"], 1, f"{OBJECTIVE[0]}{number}", OBJECTIVE[1])
        stacks = defaultdict(list)
        for id, piece in self.styled.on_map.items():
            stacks[tuple(piece["at"])].append(id)
        for at, ids in stacks.items():
            self._stack(at, ids)
        *lines, axis = self.canvas.lines()
        low, high = self._rows_shown()
        return [*lines[self._corner((1, high))[1] - 1 : self._corner((0, low))[1] + 2], axis]

    def _rows_shown(self) -> tuple[int, int]:
        things = [*self.styled.on_map.values(), *self.table["objectives"]]
        if self.height is None or self.styled.zones or not things:
            return 0, self.rows - 1
        rows = [int(thing["at"][1]) for thing in things]
        margin = max((self.height // 2 - 2 - (max(rows) - min(rows))) // 2, 1)
        return max(min(rows) - margin, 0), min(max(rows) + margin, self.rows - 1)

    def _grid(self) -> None:
        for column in range(self.columns):
            self._write((column, self.rows), 1, "_" * self.inner, _GRID)
            for row in range(self.rows):
                left, top = self._corner((column, row))
                self.canvas.write(left - 1, top, f"/{' ' * self.inner}\\", _GRID)
                self.canvas.write(left - 1, top + 1, f"\\{'_' * self.inner}/", _GRID)
            number = str(column).center(self.inner)
            self.canvas.write(self._corner((column, 0))[0], self.canvas.rows - 1, number, "dim")
        for row in range(self.rows):
            self.canvas.write(0, self._corner((0, row))[1], str(row).rjust(self.margin - 1), "dim")

    def _stack(self, at: Sequence[float], ids: list[str]) -> None:
        """The unit, which has a gauge, goes above its leader."""
        pieces = self.styled.on_map
        for line, id in enumerate(sorted(ids, key=lambda id: not pieces[id]["gauges"])):
            label = self._shortened(id)
            if line < 2:
                self._write(at, line, label + arrow(pieces[id]), self.styled.style(id))
            if line >= 2 or any(self._shortened(other) == label for other in pieces if other != id):
                self.unplaced.append(id)

    def _shortened(self, id: str) -> str:
        """`rifles2` becomes `ri2` in a narrow hex."""
        stem = id.rstrip(digits)
        number = id[len(stem) :][1 - self.inner :]
        return set_cell_size(stem, self.inner - len(number)).rstrip() + number

    def _write(self, at: Sequence[float], line: int, text: str, style: str) -> None:
        """An arrow that does not fit takes the place of the right edge."""
        left, top = self._corner(at)
        self.canvas.write(left + max(self.inner - cell_len(text), 0) // 2, top + line, text, style)

    def _corner(self, at: Sequence[float]) -> tuple[int, int]:
        column, row = map(int, at)
        return self.margin + 1 + column * (self.inner + 1), 2 * (self.rows - row) - column % 2
