"""A row for each action, made from its command's slots. Two commands never have the same."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any
from zlib import crc32

import numpy as np

from arbitre.envs._columns import NONE, Columns, Floats, Row, number_of, row_of
from arbitre.envs._legend import Legend
from arbitre.envs._options import ACTIONS
from arbitre.kernel.commands.verbs import Choose, Command, Field, fields_of
from arbitre.kernel.engine.card_choices import CardChoice
from arbitre.kernel.engine.requests import Request

_FIXED = ("verb", "piece", "target", "x", "y", "number", "word", "waypoints", "rest")
_VERB, _PIECE, _TARGET, _X, _Y, _NUMBER, _WORD, _WAYPOINTS, _REST = range(len(_FIXED))
_USUAL_COLUMN = {
    **dict.fromkeys(("number", "integer", "flag", "pieces", "integers", "words"), _NUMBER),
    **dict.fromkeys(("word", "choice", "side"), _WORD),
    **dict.fromkeys(("point", "path"), _X),
}

Writer = Callable[[Row, Any], None]


class OptionRows:
    def __init__(self, legend: Legend) -> None:
        self._legend = legend
        self._width, self._height = legend.size
        columns = Columns(*_FIXED)
        apart = dict.fromkeys(field.name for command in legend.commands for field in _set_apart(command))
        self._own_column = {name: columns.add([name]).start for name in apart}
        kinds = {field.slot.kind for command in legend.commands for field in fields_of(command)}
        listed = legend.pieces if kinds & {"pieces", "words"} else ()
        self._list_column = {id: columns.add([f"lists_{id}"]).start for id in listed}
        self.names = columns.names
        self._blank = row_of([NONE] * len(self.names))
        self._blanks = memoryview(bytes(self._blank * ACTIONS))
        self._writers = cache(self._writers_of)
        self._row = lru_cache(maxsize=4096)(self._row_of)

    def table(self, commands: Sequence[Command], request: Request[Any] | None) -> Floats:
        rows = bytearray().join(map(self._row, commands))
        rows += self._blanks[len(rows) :]
        table: Floats = np.ndarray((ACTIONS, len(self.names)), np.float32, rows)
        if isinstance(request, CardChoice):
            for row, command in zip(table, commands, strict=False):
                if isinstance(command, Choose):
                    row[_WORD] = self._legend.words[request.cards[command.option - 1][1]]
        return table

    def _row_of(self, command: Command) -> Row:
        row = self._blank[:]
        row[_VERB] = self._legend.verbs.get(command.verb, NONE)
        for name, write in self._writers(type(command)):
            if (value := getattr(command, name)) is not None:
                write(row, value)
        return row

    def _writers_of(self, command: type[Command]) -> list[tuple[str, Writer]]:
        usual: dict[str, Writer] = {
            **dict.fromkeys(("number", "integer", "flag"), self._number),
            **dict.fromkeys(("word", "choice", "side"), self._word),
            **dict.fromkeys(("pieces", "integers", "words"), self._list),
            "piece": self._piece,
            "point": self._point,
            "path": self._path,
        }
        return [
            *(
                (field.name, self._target if _is_target(field) else usual[field.slot.kind])
                for field in fields_of(command)
                if field.slot.kind in usual
            ),
            *((field.name, self._apart(field)) for field in _set_apart(command)),
        ]

    def _piece(self, row: Row, id: str) -> None:
        self._index(row, _PIECE if row[_PIECE] == NONE else _TARGET, self._legend.pieces.get(id), id)

    def _target(self, row: Row, id: str) -> None:
        self._index(row, _TARGET, self._legend.pieces.get(id), id)

    def _word(self, row: Row, word: str) -> None:
        self._index(row, _WORD, self._legend.words.get(word), word)

    def _index(self, row: Row, column: int, index: int | None, name: str) -> None:
        if index is None:
            _add_to_rest(row, name)
        else:
            row[column] = index

    def _number(self, row: Row, number: float) -> None:
        row[_NUMBER] = number_of(number, {})

    def _point(self, row: Row, point: tuple[float, float]) -> None:
        row[_X], row[_Y] = point[0] / self._width, point[1] / self._height

    def _path(self, row: Row, path: Sequence[tuple[float, float]]) -> None:
        row[_WAYPOINTS] = len(path)
        if path:
            self._point(row, path[-1])
        if len(path) > 1:
            _add_to_rest(row, [(float(x), float(y)) for x, y in path[:-1]])

    def _list(self, row: Row, entries: Sequence[object]) -> None:
        """A piece's column holds its place in the list or, after `ID=`, the number that it is given."""
        for place, entry in enumerate(entries, start=1):
            row[_NUMBER] = place
            id, given, number = str(entry).partition("=")
            if id in self._list_column and (number.isdecimal() or not given):
                row[self._list_column[id]] = number_of(int(number), {}) if given else place
            else:
                _add_to_rest(row, entry)

    def _apart(self, field: Field) -> Writer:
        column, kind = self._own_column.get(field.name), field.slot.kind
        index = self._legend.pieces if kind == "piece" else self._legend.words

        def write(row: Row, value: Any) -> None:
            if column is None or isinstance(value, tuple | Command):
                _add_to_rest(row, value)
            else:
                row[column] = value % 360 / 360 if kind == "facing" else number_of(value, index)

        return write


def _is_target(field: Field) -> bool:
    return field.slot.kind == "piece" and field.name == "target"


def _set_apart(command: type[Command]) -> list[Field]:
    """The slots that no fixed column holds, or that would have to share one."""
    slots = fields_of(command)
    sharing = Counter(_USUAL_COLUMN.get(field.slot.kind) for field in slots)
    pieces = [field for field in slots if field.slot.kind == "piece"]
    pieces_fit = len(pieces) < 2 or (len(pieces) == 2 and not _is_target(pieces[0]))

    def fits(field: Field) -> bool:
        column = _USUAL_COLUMN.get(field.slot.kind)
        return pieces_fit if field in pieces else column is not None and sharing[column] == 1

    return [field for field in slots if not fits(field)]


def _add_to_rest(row: Row, value: object) -> None:
    """A digest from 0 to 1 of whatever has no column, with as many digits as the row can hold."""
    row[_REST] = crc32(f"{row[_REST]} {value}".encode()) % 2**24 / 2**24
