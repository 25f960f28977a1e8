"""The map of a table that is measured in inches."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, dist, inf, radians, sin, tau

from rich.text import Text

from arbitre.cli.drawing.canvas import Canvas
from arbitre.cli.drawing.styled_view import OBJECTIVE, TERRAIN, ZONE, Data, StyledView, arrow

Point = Sequence[float]
Cell = tuple[int, int]

_FRAME = "bright_black"
_TICKS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_LONGEST_LABEL = 12
_MOST_STRETCH = 1.5
"""How much wider than life the map may be, where a terminal is short of rows."""
_ROOMY = 3
"""Columns to an inch from which nothing is gained by stretching."""


class InchMap:
    def __init__(self, styled: StyledView, width: int, height: int) -> None:
        self.styled = styled
        self.table = styled.view["table"]
        self.across, self.up = self.table["size"]
        self.margin = len(str(int(self.up)))
        room = max(width - self.margin - 2, 8)
        rows = max(min(height - 2, round(room * self.up / self.across / 2), ceil(self.up * 1.5)), 3)
        true = 2 * rows * self.across / self.up
        columns = max(min(room, round(max(true, min(true * _MOST_STRETCH, self.across * _ROOMY)))), 8)
        self.canvas = Canvas(columns, rows)
        self.x_ticks = _ticks(self.across, columns / 6)
        self.y_ticks = _ticks(self.up, rows / 2.5)
        self.unplaced: list[str] = []

    def draw(self) -> list[Text]:
        self._ground()
        for piece in self.styled.on_map.values():
            self._base(piece)
        self._labels()
        return self._framed()

    def _ground(self) -> None:
        for x in self.x_ticks[1:]:
            for y in self.y_ticks[1:]:
                if x < self.across and y < self.up:
                    self.canvas.write(*self._cell((x, y)), "·", _FRAME)
        for side, zone in self.styled.zones.items():
            self._fill(zone, ZONE, f"dim {self.styled.colour(side)}")
        for area in self.table["terrain"]:
            self._fill(area["polygon"], *TERRAIN[area["kind"]])

    def _base(self, piece: Data) -> None:
        colour, corners = self.styled.colour(piece["side"]), outline(piece)
        if piece["shape"]["kind"] == "rectangle":
            self._fill(corners, "▒", colour)
            for cell in self._along(*corners[:2]):
                self.canvas.write(*cell, arrow(piece), f"bold {colour}")
        elif len(cells := self._inside(corners)) > 5:
            for cell in cells:
                self.canvas.write(*cell, "▒", colour)

    def _labels(self) -> None:
        """Ids that fit where they belong go first, so that one that moves aside pushes no other."""
        self.unplaced = list(self.styled.on_map)
        for reach in (0, 1, inf):
            self.unplaced = [id for id in self.unplaced if not self._label(id, reach)]
        labels = Counter(map(_shortened, self.styled.on_map))
        alike = [id for id in self.styled.on_map if labels[_shortened(id)] > 1]
        self.unplaced = list(dict.fromkeys(self.unplaced + alike))
        for number, objective in enumerate(self.table["objectives"], start=1):
            self.canvas.label(*self._cell(objective["at"]), f"{OBJECTIVE[0]}{number}", OBJECTIVE[1])

    def _label(self, id: str, reach: float) -> bool:
        piece = self.styled.pieces[id]
        label = _shortened(id) + arrow(piece)
        return self.canvas.label(*self._cell(piece["at"]), label, self.styled.style(id), reach)

    def _framed(self) -> list[Text]:
        columns, blank = self.canvas.columns, " " * self.margin
        axis = Canvas(columns + 2, 1)
        axis.write(0, 0, f"└{'─' * columns}┘", _FRAME)
        for x in self.x_ticks:
            axis.write(min(self._cell((x, 0))[0] + 1, columns + 2 - len(str(x))), 0, str(x), "dim")
        heights = {self._cell((0, y))[1]: str(y) for y in self.y_ticks}
        rows = [
            Text.assemble(
                (heights.get(row, "").rjust(self.margin), "dim"), ("│", _FRAME), line, ("│", _FRAME)
            )
            for row, line in enumerate(self.canvas.lines())
        ]
        return [Text(f"{blank}┌{'─' * columns}┐", _FRAME), *rows, Text.assemble(blank, *axis.lines())]

    def _cell(self, point: Point) -> Cell:
        columns, rows = self.canvas.columns, self.canvas.rows
        column = min(max(int(point[0] / self.across * columns), 0), columns - 1)
        return column, rows - 1 - min(max(int(point[1] / self.up * rows), 0), rows - 1)

    def _fill(self, polygon: Sequence[Point], glyph: str, style: str) -> None:
        """A shape too thin to hold the middle of a cell, such as a wall, is drawn by its edges."""
        cells = self._inside(polygon)
        edges = [cell for edge in _edges(polygon) for cell in self._along(*edge)]
        for cell in cells if 4 * len(cells) >= len(set(edges)) else edges:
            self.canvas.write(*cell, glyph, style)

    def _inside(self, polygon: Sequence[Point]) -> list[Cell]:
        cells = []
        scale = self.canvas.columns / self.across
        for row in range(self.canvas.rows):
            y = self.up * (1 - (row + 0.5) / self.canvas.rows)
            crossings = sorted(
                scale * (a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]))
                for a, b in _edges(polygon)
                if (a[1] > y) != (b[1] > y)
            )
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                cells += [(column, row) for column in range(round(left), round(right))]
        return cells

    def _along(self, start: Point, end: Point) -> Iterator[Cell]:
        steps = 2 * ceil(dist(self._cell(start), self._cell(end))) + 1
        for step in range(steps):
            share = (step + 0.5) / steps
            yield self._cell([a + (b - a) * share for a, b in zip(start, end, strict=True)])


def _shortened(id: str) -> str:
    """`old-town-watch-2` becomes `otw2`, which hides less of the table."""
    words = [word if word.isdecimal() else word[:1] for word in id.split("-")]
    return "".join(words) if len(id) > _LONGEST_LABEL and len(words) > 1 else id


def outline(piece: Data) -> list[Point]:
    """The corners of a base, those of a rectangle's front first."""
    (x, y), shape = piece["at"], piece["shape"]
    if shape["kind"] != "rectangle":
        radius = shape.get("radius", 0)
        return [(x + radius * cos(tau * step / 16), y + radius * sin(tau * step / 16)) for step in range(16)]
    angle, wide, deep = radians(piece["facing"] or 0), shape.get("width", 0) / 2, shape.get("depth", 0) / 2
    return [
        (x + right * cos(angle) + ahead * sin(angle), y - right * sin(angle) + ahead * cos(angle))
        for right, ahead in ((-wide, deep), (wide, deep), (wide, -deep), (-wide, -deep))
    ]


def _edges(polygon: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*polygon, *polygon[:1]])


def _ticks(length: float, most: float) -> range:
    step = next((step for step in _TICKS if length / step <= most), _TICKS[-1])
    return range(0, int(length) + 1, step)
