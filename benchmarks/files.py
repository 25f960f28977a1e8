"""The time and the memory that reading takes, for a usual file and for one ten times its size."""

import io
import json
import tracemalloc
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

from openpyxl import Workbook

from arbitre.formats.lists import read_list
from arbitre.formats.scenarios.uploads import Upload, uploaded_army
from arbitre.formats.scenarios.writing import toml_text
from benchmarks.timing import Row

_USUAL = 40
_FIGURES = {"Type": "Infantry", "M": "6", "F": "3/4+", "S": "3", "D": "4(6)", "A": "8", "R": "1", "C": "3"}
_TEXT = "A rule of the usual length. " * 10

Reading = Callable[[], object]


def _entries(units: int, tag: str) -> str:
    figures = "".join(f'<characteristic name="{name}" value="{it}"/>' for name, it in _FIGURES.items())
    rules = "".join(f'<rule name="Rule {n}"><description>{_TEXT}</description></rule>' for n in range(3))
    inside = f"<profiles><profile><characteristics>{figures}</characteristics></profile></profiles>"
    return "".join(
        f'<{tag} id="{n}" name="Unit {n}" type="unit">{inside}<rules>{rules}</rules></{tag}>'
        for n in range(units)
    )


def _menu(units: int) -> bytes:
    entries = _entries(units, "selectionEntry")
    return f"<catalogue><selectionEntries>{entries}</selectionEntries></catalogue>".encode()


def _catalogue(units: int) -> Reading:
    return partial(read_list, _menu(units), "a.cat")


def _zipped_roster(units: int) -> Reading:
    selections = f"<selections>{_entries(units, 'selection')}</selections>"
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.ros", f"<roster><forces><force>{selections}</force></forces></roster>")
    return partial(read_list, stream.getvalue(), "a.rosz")


def _json_roster(units: int) -> Reading:
    profiles = [{"characteristics": [{"name": name, "$text": it} for name, it in _FIGURES.items()]}]
    selections = [{"name": f"Unit {n}", "profiles": profiles} for n in range(units)]
    return partial(
        read_list, json.dumps({"roster": {"forces": [{"selections": selections}]}}).encode(), "a.json"
    )


def _rows(units: int) -> list[list[str]]:
    return [
        ["name", "DPT", "CBT", "life", "notes"],
        *([f"Unit {n}", "4,5", "3", "8", _TEXT] for n in range(units)),
    ]


def _csv(units: int) -> Reading:
    return partial(read_list, "\n".join(map(";".join, _rows(units))).encode(), "a.csv")


def _xlsx(units: int) -> Reading:
    book = Workbook()
    for row in _rows(units):
        book.active.append(row)
    book.save(stream := io.BytesIO())
    return partial(read_list, stream.getvalue(), "a.xlsx")


def _text(units: int) -> Reading:
    lines = "\n".join(f"• Unit {n}" for n in range(units))
    return partial(read_list, lines.encode(), "a.txt", sources={"a.cat": _menu(units)})


def _army(units: int) -> Reading:
    return partial(uploaded_army, Upload("a.toml", toml_text(read_list(_menu(units), "a.cat").army)))


_FORMATS = {
    "a catalogue": _catalogue, "a zipped roster": _zipped_roster, "a JSON roster": _json_roster,
    "a CSV": _csv, "an xlsx": _xlsx, "a text list and its catalogue": _text, "an army": _army,
}  # fmt: skip


def _cost(reading: Reading, turns: int) -> tuple[float, int]:
    """The best time, after a turn to warm up, and the peak of what Python allocates."""
    times = []
    for _ in range(turns + 1):
        start = process_time()
        reading()
        times.append(process_time() - start)
    tracemalloc.start()
    reading()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times[1:]), peak


def measure(quick: bool) -> Iterator[Row]:
    for name, made in _FORMATS.items():
        (usual, usual_peak), (large, peak) = (
            _cost(made(n), 1 if quick else 5) for n in (_USUAL, 10 * _USUAL)
        )
        figure = (
            f"{1e3 * large:.0f} ms, {peak / 1e6:.1f} MB: {large / usual:.1f} × and {peak / usual_peak:.1f} ×"
        )
        yield f"Reading {name} of {10 * _USUAL} units, beside one of {_USUAL}", figure
