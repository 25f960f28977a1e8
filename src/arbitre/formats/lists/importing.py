"""Reads a file, whichever of the formats it is in."""

import re
from collections.abc import Callable, Mapping, Sequence

from arbitre.formats.lists.army_drafting import (
    DraftArmy,
    ImportedList,
    army_from_listing,
    game_of,
    imported_from,
    installed,
)
from arbitre.formats.lists.builder import Builder
from arbitre.formats.lists.catalogues.menu import Menu
from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.grids import Grid, csv_readings
from arbitre.formats.lists.listing import BadList, note
from arbitre.formats.lists.opening import BuilderFile, Content, GameFile, Opened, opened
from arbitre.formats.lists.own_files import builder_from
from arbitre.formats.lists.pasted import PastedList
from arbitre.formats.lists.pasted_choices import likeliest_source, listing_from_text
from arbitre.formats.lists.rosters import roster_in
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.lists.spreadsheets import HeaderRow, SheetReader, find_header_rows
from arbitre.formats.reading.nodes import Document, reported
from arbitre.formats.scenarios.sources import ruleset_of
from arbitre.formats.scenarios.uploads import Upload, uploaded_army
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.model.ruleset import AnyRuleset

Libraries = Mapping[str, bytes]
Kept = Callable[[], Sequence[Builder]]
_OUR_OWN = re.compile(r"(?im)^[ \t]*ruleset[ \t]*=")


def read_list(
    data: bytes, file: str, ruleset: str | None = None, sources: Mapping[str, bytes] = {}, lang: str = "en",
    *, libraries: Mapping[str, bytes] = {}, refused: Sequence[InvalidFile] = (),
    kept: Kept = tuple,
) -> ImportedList:  # fmt: skip
    """Read an army list in any format that we know, or raise `InvalidFile`. No file is opened.

    `sources` are other files, by name: a catalogue's game system, or what a text list picks from.
    `libraries` are the player's own files of rules, by name.
    `refused` tells why some files that might have been sources could not be read.
    `kept` gives the catalogues from which a text list may pick, if it has no source.
    """
    with reported():
        asked = ruleset_of(Document(file, {"ruleset": ruleset}).root) if ruleset else None
    found = opened(data, file, sources)
    draft_army = _drafted(found, asked, file, libraries, kept)
    if asked and (game := draft_army.ruleset) and game is not asked:
        raise BadList(file, "", "list-of-another-game", found=game.id, wanted=asked.id)
    draft_army.unread[:0] = [note("refused", cause=error.in_language(lang)) for error in refused]
    draft_army.name = draft_army.name or found.name.stem.split(": ")[-1]
    return imported_from(draft_army, file, lang)


def open_builder(data: bytes, file: str, sources: Mapping[str, bytes] = {}) -> Builder:
    """A catalogue of one of our games, with its game system among the `sources`. Raises `InvalidFile`."""
    found = opened(data, file, sources)
    if isinstance(found.content, GameFile) and found.content.own.offers:
        return builder_from(found.content, _game_files(found.others))
    if isinstance(found.content, BuilderFile) and found.content.kind != "roster":
        builder = Builder(Menu([found.content.root], _roots(found.others)), file)
        if builder.ruleset:
            return builder
    raise BadList(file, "", "not-a-catalogue")


def _drafted(
    found: Opened, asked: AnyRuleset | None, file: str, libraries: Libraries, kept: Kept
) -> DraftArmy:
    content = found.content
    if isinstance(content, list):
        return _from_workbook(content, asked, file, libraries)
    if isinstance(content, str):
        return _from_text(content, found, asked, file, libraries, kept)
    if isinstance(content, GameFile):
        if not content.own.offers:
            raise BadList(file, "", "only-serves")
        builder = builder_from(content, _game_files(found.others), borrowing=False)
        return builder.drafted(builder.one_of_each(), libraries)
    if content.kind == "roster":
        listing = roster_in(content.root)
        game = game_of(listing.selections)
        return army_from_listing(listing, RuleBook(game, libraries) if game else None, file)
    builder = Builder(Menu([content.root], _roots(found.others)), file)
    return builder.drafted(builder.one_of_each(), libraries)


def _roots(
    contents: Mapping[str, Content], kinds: Sequence[str] = ("catalogue", "gameSystem")
) -> list[Element]:
    return [it.root for it in contents.values() if isinstance(it, BuilderFile) and it.kind in kinds]


def _game_files(contents: Mapping[str, Content]) -> list[GameFile]:
    return [it for it in contents.values() if isinstance(it, GameFile)]


def _from_workbook(grids: list[Grid], asked: AnyRuleset | None, file: str, libraries: Libraries) -> DraftArmy:
    headers = find_header_rows(grids, installed(asked))
    draft_army = _from_sheet(headers, file, libraries)
    draft_army.unread += [
        note("sheet", name=it.name) for it in grids if it.rows and it is not headers[0].grid
    ]
    return draft_army


def _from_sheet(headers: list[HeaderRow], file: str, libraries: Libraries) -> DraftArmy:
    if not headers:
        raise BadList(file, "", "no-name-column")
    if len(headers) > 1:
        raise BadList(file, "", "which-game", known=[header.ruleset.id for header in headers])
    book = RuleBook(headers[0].ruleset, libraries)
    sheet = SheetReader(headers[0], book, file)
    drafts = sheet.drafts()
    return DraftArmy(name="", book=book, drafts=drafts, unread=sheet.unread)


def _from_text(
    text: str, found: Opened, asked: AnyRuleset | None, file: str, libraries: Libraries, kept: Kept
) -> DraftArmy:
    if _OUR_OWN.search(text):
        raise BadList(file, "", "already-ours")
    headers = find_header_rows(csv_readings(text, file), installed(asked))
    if (headers and headers[0].known > 1) or found.name.suffix.lower() in (".csv", ".tsv"):
        return _from_sheet(headers, file, libraries)
    pasted, others = PastedList(text, file), found.others
    if catalogues := _roots(others, ["catalogue"]) or _roots(others):
        builder = Builder(Menu(catalogues, _roots(others)), file)
        if builder.ruleset:
            return builder.drafted(listing_from_text(pasted, builder), libraries)
    for name, other in others.items():
        if isinstance(other, str) and _OUR_OWN.search(other):
            return pasted.from_army(uploaded_army(Upload(name, other)))
    files = _game_files(others)
    builders = [builder_from(it, files) for it in files if it.own.offers]
    if builders := builders or [it for it in kept() if asked in (None, it.ruleset)]:
        builder = likeliest_source(pasted, builders)
        return builder.drafted(listing_from_text(pasted, builder), libraries)
    raise BadList(file, "", "list-needs-source")
