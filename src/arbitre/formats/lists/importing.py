"""Tells what a file is from its content, and reads it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from msgspec import Struct

from arbitre.formats.lists.army_drafting import DraftArmy, army_from_listing, army_of, preview_of
from arbitre.formats.lists.catalogues import catalogue_in
from arbitre.formats.lists.containers import is_zip, unzipped, xml_tree
from arbitre.formats.lists.elements import Element, clean
from arbitre.formats.lists.grids import Grid, csv_readings, xlsx_sheets
from arbitre.formats.lists.listing import BadList, Data, Listing, Selection, note
from arbitre.formats.lists.pasted import PastedList
from arbitre.formats.lists.rosters import roster_in
from arbitre.formats.lists.spreadsheets import HeaderRow, SheetReader, find_header_rows
from arbitre.formats.reading.disk import check_size, text_of
from arbitre.formats.reading.nodes import Document, reported
from arbitre.formats.reading.syntax import parse_json
from arbitre.formats.scenarios.sources import ruleset_of
from arbitre.formats.scenarios.uploads import Upload, uploaded_army
from arbitre.kernel import limits
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import find_ruleset, ruleset_ids

_ROOTS = ("roster", "catalogue", "gameSystem")
_BUILDERS_SUFFIXES = (".ros", ".cat", ".gst")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_OUR_OWN = re.compile(r"(?im)^[ \t]*ruleset[ \t]*=")
_CODE_FENCE = re.compile(r"(?m)^```\w*$")
_JSON = re.compile(r'\s*(\{|\[\s*[{\["\]])')


class ImportedList(Struct, frozen=True):
    preview: Data
    """Ready for JSON: what `arbitre import --json` prints."""
    army: Data | None
    """The data of a sound army file, unless the list has no profile that a game here can use."""


class BuilderFile(Struct, frozen=True):
    """A list builder's file. `kind` is the name of its root."""

    kind: str
    root: Element


Content = BuilderFile | list[Grid] | str


def read_list(
    data: bytes, file: str, ruleset: str | None = None, sources: Mapping[str, bytes] = {}, lang: str = "en"
) -> ImportedList:
    """Read an army list in any format that we know, or raise `InvalidFile`. No file is opened.

    `sources` are other files, by name: a catalogue's game system, or what a text list picks from.
    """
    with reported():
        asked = ruleset_of(Document(file, {"ruleset": ruleset}).root) if ruleset else None
    content = _opened(data, file)
    others = {name: _opened(other, name) for name, other in sources.items()}
    if isinstance(content, BuilderFile):
        listing = _listing(content, others)
        draft_army = army_from_listing(listing, _game_of(listing.selections), file)
    elif isinstance(content, list):
        draft_army = _from_workbook(content, asked, file)
    else:
        draft_army = _from_text(content, asked, others, file)
    if asked and draft_army.ruleset not in (None, asked):
        raise BadList(
            file,
            "",
            "list-of-another-game",
            found=draft_army.ruleset and draft_army.ruleset.id,
            wanted=asked.id,
        )
    if not draft_army.drafts:
        raise BadList(file, "", "no-units", causes=draft_army.unread[:3])
    draft_army.name = clean(draft_army.name or _path(file).stem)
    army = army_of(draft_army, file)
    return ImportedList(preview_of(draft_army, lang), army)


def links_of(data: bytes, file: str) -> tuple[str, set[str]]:
    """A catalogue's or a game system's id, and the ids of the files into which its links may point."""
    content = _opened(data, file)
    if not isinstance(content, BuilderFile) or content.kind == "roster":
        return "", set()
    root = content.root
    return root["id"], {root["gameSystemId"], *(it["targetId"] for it in root.children("catalogueLinks"))} - {
        ""
    }


def _path(file: str) -> PurePosixPath:
    return PurePosixPath(file.replace("\\", "/"))


def _opened(data: bytes, file: str) -> Content:
    check_size(data, file)
    if data.startswith(_OLD_EXCEL):
        raise BadList(file, "", "spreadsheet-format")
    if not is_zip(data):
        return _parsed(text_of(data, file), file)
    members = unzipped(data, file)
    if "[Content_Types].xml" in members:
        return xlsx_sheets(data, members, file)
    if "mimetype" in members or "Index/Document.iwa" in members:
        raise BadList(file, "", "spreadsheet-format")
    lists = [name for name in members if name.lower().endswith(_BUILDERS_SUFFIXES)] or list(members)
    if len(lists) != 1:
        raise BadList(file, "", "zip-not-one", count=len(lists))
    return _parsed(text_of(members[lists[0]], file, limits.UNZIPPED_BYTES), file)


def _parsed(text: str, file: str) -> Content:
    text = _CODE_FENCE.sub("", text)
    if text.lstrip().startswith("<"):
        top = {kind: elements[0] for kind, elements in xml_tree(text, file).items()}
    elif _JSON.match(text):
        data = parse_json(text, file)
        top = {} if not isinstance(data, dict) else {"roster": data} if "forces" in data else data
    else:
        return text
    for kind in _ROOTS:
        if isinstance(top.get(kind), dict):
            return BuilderFile(kind, Element(top[kind], file))
    raise BadList(file, "", "not-a-list")


def _listing(tree: BuilderFile, others: Mapping[str, Content]) -> Listing:
    if tree.kind == "roster":
        return roster_in(tree.root)
    return catalogue_in(
        tree.root, [other.root for other in others.values() if isinstance(other, BuilderFile)]
    )


def _installed(asked: AnyRuleset | None = None) -> list[AnyRuleset]:
    return [asked] if asked else [find_ruleset(id) for id in ruleset_ids()]


def _game_of(selections: Sequence[Selection]) -> AnyRuleset | None:
    """The game that knows the most of these for its units."""
    mappings = {game: mapping for game in _installed() if (mapping := game.list_mapping())}
    known = {game: sum(map(mapping.is_unit, selections)) for game, mapping in mappings.items()}
    return max((game for game in known if known[game]), key=known.__getitem__, default=None)


def _from_workbook(grids: list[Grid], asked: AnyRuleset | None, file: str) -> DraftArmy:
    headers = find_header_rows(grids, _installed(asked))
    draft_army = _from_sheet(headers, file)
    draft_army.unread += [
        note("sheet", name=it.name) for it in grids if it.rows and it is not headers[0].grid
    ]
    return draft_army


def _from_sheet(headers: list[HeaderRow], file: str) -> DraftArmy:
    if not headers:
        raise BadList(file, "", "no-name-column")
    if len(headers) > 1:
        raise BadList(file, "", "which-game", known=[header.ruleset.id for header in headers])
    sheet = SheetReader(headers[0], file)
    drafts = sheet.drafts()
    return DraftArmy(name="", ruleset=headers[0].ruleset, drafts=drafts, unread=sheet.unread)


def _from_text(text: str, asked: AnyRuleset | None, others: Mapping[str, Content], file: str) -> DraftArmy:
    if _OUR_OWN.search(text):
        raise BadList(file, "", "already-ours")
    headers = find_header_rows(csv_readings(text, file), _installed(asked))
    if (headers and headers[0].known > 1) or _path(file).suffix.lower() in (".csv", ".tsv"):
        return _from_sheet(headers, file)
    pasted = PastedList(text, file)
    on_offer = [
        it
        for tree in others.values()
        if isinstance(tree, BuilderFile)
        for it in _listing(tree, others).selections
    ]
    if game := _game_of(on_offer):
        return army_from_listing(pasted.from_catalogues(on_offer, game), game, file)
    for name, other in others.items():
        if isinstance(other, str) and _OUR_OWN.search(other):
            return pasted.from_army(uploaded_army(Upload(name, other)))
    raise BadList(file, "", "list-needs-source")
