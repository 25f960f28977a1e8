"""The cells of a spreadsheet, whether it was saved as CSV or as xlsx."""

import csv
import io
import re
import warnings
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from typing import Any

from msgspec import Struct

from arbitre.formats.lists.containers import check_xml
from arbitre.formats.lists.elements import clean
from arbitre.formats.lists.listing import BadList
from arbitre.kernel import limits

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'(?i)\A"?sep=.?"?[^\n]*')
_LAST_ROW, _LAST_COLUMN = 1_048_576, 256
_END = "end of file"
_MOST_ROWS = 20 * limits.PIECES


class Date(str):
    """What a spreadsheet makes of `7/5/4`. Nothing tells which figure was the day."""


class GridRow(Struct, frozen=True):
    number: int
    cells: Mapping[int, str]
    """Those that are filled, by their column, from 0."""


class Grid(Struct, frozen=True):
    name: str
    rows: list[GridRow]
    open_quote: int | None = None
    """The row of a quote that is never closed, and so swallows those below."""


def csv_readings(text: str, file: str) -> Iterator[Grid]:
    """The text, split at each separator that it may be using."""
    text = _SEPARATOR_LINE.sub("", text)
    for separator in [it for it in _SEPARATORS if it in text] or ",":
        reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
        try:
            *rows, last = _filled(enumerate(reader, start=1), file)
        except csv.Error:
            continue
        yield Grid("", rows, None if last.cells == {0: _END} else last.number)


def xlsx_sheets(data: bytes, members: Mapping[str, bytes], file: str) -> list[Grid]:
    # Imported here because it is slow to load.
    from openpyxl import load_workbook

    for content in members.values():
        if content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
            check_xml(content, file)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return [Grid(clean(sheet.title), _filled(_rows_of(sheet), file)) for sheet in book.worksheets]
    except BadList:
        raise
    # openpyxl trusts the file, so a damaged one may make it raise anything.
    except Exception as error:
        raise BadList(file, "", "xlsx-damaged") from error


def _rows_of(sheet: Any) -> Iterator[tuple[int, Any]]:
    # Some programs write a wrong size, which would hide rows.
    sheet.reset_dimensions()
    return enumerate(sheet.iter_rows(max_row=_LAST_ROW, max_col=_LAST_COLUMN, values_only=True), start=1)


def _filled(lines: Iterator[tuple[int, Any]], file: str) -> list[GridRow]:
    rows = []
    for number, values in lines:
        if values.count(None) == len(values):
            continue
        texts = ((column, _text(value)) for column, value in enumerate(values) if value is not None)
        if cells := {column: text for column, text in texts if text}:
            rows.append(GridRow(number, cells))
        if len(rows) > _MOST_ROWS:
            raise BadList(file, "", "too-many-pieces", limit=limits.PIECES)
    return rows


def _text(value: Any) -> str:
    if isinstance(value, date | time | timedelta):
        return Date(value)
    if isinstance(value, float):
        # A fourth decimal keeps 1.125 from reading as thousands.
        return str(int(value)) if value.is_integer() else f"{value:.4f}"
    return clean(str(value))
