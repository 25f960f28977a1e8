"""A spreadsheet with one unit a row."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from msgspec import Struct, inspect
from msgspec.structs import replace

from arbitre.formats.lists.columns import OF_THE_PIECE, Column, columns_of, members
from arbitre.formats.lists.grids import Date, Grid, GridRow
from arbitre.formats.lists.listing import (
    NOTES,
    SPELLINGS,
    BadList,
    Data,
    Draft,
    Ids,
    SpecialRule,
    note,
    reminder_for,
    slug,
)
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.lists.rule_report import rules_written_in
from arbitre.formats.lists.validation import written_profile
from arbitre.formats.reading.nodes import Document, Fault
from arbitre.formats.reading.spelling import printable
from arbitre.formats.scenarios.profiles import inline_table
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.grammar.values import Id, Positive
from arbitre.kernel.language.narrator import Message, in_language
from arbitre.kernel.language.text_files import ENGLISH
from arbitre.kernel.model.ruleset import AnyRuleset

_ROWS_ABOVE = 50
_MAY_REPEAT = ("notes", "abilities")
_NOTHING = re.compile(rf"(?i)[-–—?*/]+|{SPELLINGS.pattern('cell', 'empty')}")
_SUM = re.compile(
    rf"(?i)({SPELLINGS.pattern('cell', 'sum-prefix')}[ -]?)?{SPELLINGS.pattern('cell', 'sum')}\s*:?"
)
_MISSPELT = 0.65
"""How like a known name an unknown one must be, out of 1, to be refused and not merely reported."""
_TICKS = ("✓", "✔", *map(str.lower, SPELLINGS.listed("cell", "tick")))


class HeaderRow(Struct, frozen=True):
    grid: Grid
    index: int
    ruleset: AnyRuleset
    known: int


def find_header_rows(grids: Iterable[Grid], rulesets: Sequence[AnyRuleset]) -> list[HeaderRow]:
    """The first row that names the most columns, once for each game that it suits best."""
    found = [
        HeaderRow(grid, index, ruleset, len(names))
        for grid in grids
        for index, row in enumerate(grid.rows[:_ROWS_ABOVE])
        for ruleset in rulesets
        if (names := {columns_of(ruleset).meant(cell) for cell in row.cells.values()} - {None})
    ]
    best = max(found, key=lambda header: header.known, default=None)
    return [
        it
        for it in found
        if best and it.grid is best.grid and (it.index, it.known) == (best.index, best.known)
    ]


class SheetReader:
    def __init__(self, header: HeaderRow, book: RuleBook, file: str) -> None:
        self._file, self._book, self._grid = file, book, header.grid
        self._columns = columns_of(header.ruleset)
        self._header = header.grid.rows[header.index]
        self._body = header.grid.rows[header.index + 1 :]
        self.unread: list[Message] = []
        self._names = self._named_columns()
        if header.grid.open_quote:
            raise BadList(file, str(header.grid.open_quote), "quote-unclosed")

    def drafts(self) -> list[Draft]:
        drafts = []
        for row in self._body:
            cells = self._cells(row)
            if row.cells == self._header.cells:
                continue
            is_wordy = "name" not in cells and not re.search(r"\d", "".join(cells.values()))
            is_caption = is_wordy or len(row.cells) == 1 < len(self._names)
            if is_caption or _SUM.fullmatch(next(iter(row.cells.values()))):
                self.unread.append(note("row", row=row.number, text=printable(" ".join(row.cells.values()))))
            elif "name" not in cells:
                raise BadList(self._file, self._place(row, "name"), "row-unnamed")
            else:
                drafts.append(self._draft(row, cells))
        return drafts

    def _cells(self, row: GridRow) -> dict[str, str]:
        cells: dict[str, str] = {}
        for at, cell in row.cells.items():
            name = self._names.get(at)
            if name in _MAY_REPEAT and _NOTHING.fullmatch(cell):
                continue
            if name:
                cells[name] = f"{cells[name]}\n{cell}" if name in cells else cell
        return cells

    def _named_columns(self) -> dict[int, str]:
        names: dict[int, str] = {}
        firsts: dict[str, int] = {}
        for at, written in self._header.cells.items():
            name = self._columns.meant(written)
            if name is None:
                self._refuse_if_misspelt(at, written)
                self.unread.append(note("column", name=printable(written)))
            elif firsts.setdefault(name, at) == at or name in _MAY_REPEAT:
                names[at] = name
            else:
                first, second = printable(self._header.cells[firsts[name]]), printable(written)
                raise BadList(
                    self._file, self._cell(self._header, at), "field-twice", first=first, second=second
                )
        if "name" not in firsts:
            raise BadList(self._file, self._cell(self._header, None), "no-name-column")
        return names

    def _refuse_if_misspelt(self, at: int, written: str) -> None:
        if nearest := self._columns.names.nearest(written, _MISSPELT):
            place = self._cell(self._header, at)
            raise BadList(self._file, place, "column-misspelt", word=printable(written), nearest=nearest)

    def _draft(self, row: GridRow, cells: dict[str, str]) -> Draft:
        # A stray separator, such as a decimal comma, moves every later figure to the wrong column.
        if (last := max(row.cells)) > max(self._header.cells) and not self._grid.name:
            raise BadList(self._file, self._cell(row, last), "row-too-long", found=printable(row.cells[last]))
        unread = [
            note("cell", place=self._cell(row, at), text=printable(cell))
            for at, cell in row.cells.items()
            if at not in self._header.cells
        ]
        data: Data = {}
        for name in sorted(cells, key=lambda name: len(self._columns.by_name[name].path)):
            if name == "name" or not _NOTHING.fullmatch(cells[name]):
                self._fill(data, row, name, cells[name])
        entry = {name: data.pop(name) for name in OF_THE_PIECE if name in data}
        if notes := data.pop("notes", None):
            data["abilities"] = [*data.get("abilities", ()), {"id": NOTES, "text": notes}]
        profile, typed, entry = self._checked(row, _with_lists(data), entry)
        unread += [
            note("text-only", name=in_language(it.name, ENGLISH) or it.id)
            for it in typed.abilities
            if not it.effects and it.id != NOTES
        ]
        count = entry.pop("count", 1)
        name = in_language(typed.name, ENGLISH)
        draft = Draft(name=name, points=count * typed.price, profile=profile, typed=typed, count=count)
        return replace(draft, entry=entry, unread=unread, rules=rules_written_in(draft))

    def _fill(self, data: Data, row: GridRow, name: str, cell: str) -> None:
        column = self._columns.by_name[name]
        if isinstance(cell, Date):
            raise BadList(self._file, self._place(row, name), "cell-is-date")
        try:
            value = _value(cell, column, self._book)
        except InvalidFile as error:
            raise BadList(self._file, self._place(row, name), error.key, **error.details) from None
        table: Any = data
        for step in column.path[:-1]:
            table = table.setdefault(step, {})
            if not isinstance(table, dict):
                raise BadList(self._file, self._place(row, name), "field-twice", first=str(step), second=name)
        table[column.path[-1]] = value

    def _checked(self, row: GridRow, data: Data, entry: Data) -> tuple[Data, Any, Data]:
        reader = self._book.reader
        kinds: Data = {"count": Positive, "id": Id, "in": Id, "arrives": Positive | Literal["summoned"]}
        try:
            nodes = Document(self._file, entry).root.children()
            entry = {name: reader.read(node, kinds[name]).value for name, node in nodes.items()}
            return *written_profile(data, self._book), entry
        except Fault as fault:
            paths = {self._columns.by_name[name].path: name for name in self._names.values()}
            trail = fault.node.trail
            name = next((paths[trail[:n]] for n in range(len(trail), 0, -1) if trail[:n] in paths), None)
            error = InvalidFile(self._file, self._place(row, name), fault.key, **fault.details)
            error.narrator = fault.narrator
            raise error from None

    def _place(self, row: GridRow, name: str | None) -> str:
        at = next((at for at, known in self._names.items() if known == name), None)
        return self._cell(row, at) + ("" if at is None else f" ({printable(self._header.cells[at])})")

    def _cell(self, row: GridRow, at: int | None) -> str:
        """As a spreadsheet names it: `C7`, `Units!C7`, or `7` for a whole row."""
        letters, rest = "", 0 if at is None else at + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{printable(self._grid.name)}!".lstrip("!") + f"{letters}{row.number}"


def _value(cell: str, column: Column, book: RuleBook) -> Any:
    kind, field = members(column.kind)[0], column.path[-1]
    if field == "name":
        return " ".join(cell.split())
    if field == "notes":
        return cell
    if re.match(r"""\{|\[\s*[{"'\d]""", cell):
        return inline_table(
            f"[{cell}]" if cell[0] == "{" and isinstance(kind, inspect.CollectionType) else cell
        )
    if field == "abilities":
        return _abilities(cell, book)
    if isinstance(field, int):
        return _id_and_name(cell, kind)
    if isinstance(kind, inspect.BoolType):
        return cell.lower() in _TICKS or cell
    if isinstance(kind, inspect.CollectionType) and isinstance(kind.item_type, inspect.LiteralType):
        return [word for word in re.split(r"[,;/\s]+", cell) if word]
    # The apostrophe that keeps a spreadsheet from taking `7/5/4` for a date.
    return cell.removeprefix("'")


def _id_and_name(name: str, record: Any) -> Data:
    fields = {field.name for field in record.fields}
    return {key: value for key, value in (("id", slug(name)), ("name", name)) if key in fields}


def _abilities(cell: str, book: RuleBook) -> list[Data]:
    """On each line or between semicolons: the name of a library's rule, or a reminder as `Name: text`."""
    ids = Ids()
    abilities: list[Data] = []
    for name, _, text in (part.partition(":") for part in re.split(r"[;\n]", cell) if part.strip()):
        id = book.own_id_of(name.strip()) if text.strip() else book.id_of(name.strip())
        if id and None not in book.parameters_of(id).values():
            reference = {"rule": id} | ({"text": text.strip()} if text.strip() else {})
            abilities += [] if any(it.get("rule") == id for it in abilities) else [reference]
        else:
            abilities.append(reminder_for(SpecialRule(name.strip(), text.strip()), ids))
    return abilities


def _with_lists(value: Any) -> Any:
    """Tables whose keys are ranks become lists."""
    if not isinstance(value, dict):
        return value
    if value and all(isinstance(key, int) for key in value):
        return [_with_lists(value[key]) for key in sorted(value)]
    return {key: _with_lists(part) for key, part in value.items()}
