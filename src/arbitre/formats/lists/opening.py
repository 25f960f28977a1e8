"""Tells what a file is from its content, and finds the lists in an archive."""

import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import Any

from msgspec import Struct

from arbitre.formats.lists.containers import is_zip, unzipped, xml_tree
from arbitre.formats.lists.elements import Element, clean
from arbitre.formats.lists.grids import Grid, xlsx_sheets
from arbitre.formats.lists.listing import BadList, OwnFile
from arbitre.formats.reading.disk import check_size, text_of
from arbitre.formats.reading.syntax import parse_json
from arbitre.kernel import limits
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import find_ruleset, ruleset_ids

CATALOGUE_SUFFIXES = (".cat", ".catz", ".gst", ".gstz")
_LIKELY_LISTS = (
    (".ros", ".rosz"),
    (".json", ".csv", ".tsv", ".xlsx"),
    (".txt",),
    CATALOGUE_SUFFIXES[:2],
    CATALOGUE_SUFFIXES[2:],
)
"""Of an archive's files, the list is the first by this order."""
_NEVER_A_LIST = re.compile(r"(?i)read.?me|lisez.?moi|licen[cs]e|notices?|changelog")
_ROOTS = ("roster", "catalogue", "gameSystem")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
# A chat puts a list between fences, and a terminal adds colours.
_DECORATION = re.compile(r"(?m)^```\w*$|\x1b\[[\d;]*m")
_JSON = re.compile(r'\s*(\{|\[\s*[{\["\]])')


class BuilderFile(Struct, frozen=True):
    """A list builder's file. `kind` is the name of its root."""

    kind: str
    root: Element


class GameFile(Struct, frozen=True):
    ruleset: AnyRuleset
    own: OwnFile


Content = BuilderFile | GameFile | list[Grid] | str


class Opened(Struct, frozen=True):
    name: PurePosixPath
    """Of the list itself, in its archive."""
    content: Content
    others: dict[str, Content]
    """The sources, and the catalogues that came in an archive with the list."""


def opened(data: bytes, file: str, sources: Mapping[str, bytes] = {}) -> Opened:
    contents = contents_of(data, file)
    lists = _likeliest({name: it for name, it in contents.items() if not _only_serves(it, contents)})
    if len(lists) != 1:
        raise BadList(file, "", "zip-not-one", count=len(lists))
    content = contents.pop(lists[0])
    for name, source in sources.items():
        contents |= contents_of(source, name)
    return _opened_as(lists[0], content, contents)


def _opened_as(name: str, content: Content, others: dict[str, Content]) -> Opened:
    """Files that were picked together come in any order: the list is one that no other links to."""
    if _only_serves(content, others):
        main = next(other for other, it in others.items() if _links_to(it, content))
        return _opened_as(main, others.pop(main), others | {name: content})
    return Opened(path_of(name), content, others)


def _links_to(content: Content, other: Content) -> bool:
    return isinstance(content, GameFile) and isinstance(other, GameFile) and other.own.id in content.own.links


def _only_serves(content: Content, others: Mapping[str, Content]) -> bool:
    return any(_links_to(other, content) for other in others.values())


def path_of(file: str) -> PurePosixPath:
    return PurePosixPath(file.replace("\\", "/"))


def contents_of(data: bytes, file: str) -> dict[str, Content]:
    """The file, by its name, or those of an archive."""
    check_size(data, file)
    return _Unpacker().contents(data, file, depth=0)


class _Unpacker:
    """Archives in an archive share its limit."""

    def __init__(self) -> None:
        self._bytes_left = limits.UNZIPPED_BYTES

    def contents(self, data: bytes, file: str, depth: int) -> dict[str, Content]:
        if data.startswith(_OLD_EXCEL):
            raise BadList(file, "", "spreadsheet-format")
        if depth > 1 or not is_zip(data):
            return {file: _parsed(text_of(data, file, limits.UNZIPPED_BYTES), file)}
        members = unzipped(data, file, self._bytes_left)
        self._bytes_left -= sum(map(len, members.values()))
        if "[Content_Types].xml" in members:
            return {file: xlsx_sheets(data, members, file)}
        if "mimetype" in members or "Index/Document.iwa" in members:
            raise BadList(file, "", "spreadsheet-format")
        catalogues = [name for name in members if path_of(name).suffix.lower() in CATALOGUE_SUFFIXES]
        wanted = dict.fromkeys((*_likeliest(members), *catalogues))
        if len(wanted) > 1 and not (catalogues or all(name.lower().endswith(".json") for name in wanted)):
            raise BadList(file, "", "zip-not-one", count=len(wanted))
        found: dict[str, Content] = {}
        for name in wanted:
            found |= self.contents(members[name], f"{file}: {name}", depth + 1)
        return found


def _likeliest(names: Iterable[str]) -> list[str]:
    names = list(names)
    possible = [name for name in names if not _NEVER_A_LIST.fullmatch(path_of(name).stem.split(": ")[-1])]
    for suffixes in _LIKELY_LISTS:
        if found := [name for name in possible if path_of(name).suffix.lower() in suffixes]:
            return found
    return possible or names


def _parsed(text: str, file: str) -> Content:
    text = _DECORATION.sub("", text)
    if text.lstrip().startswith("<"):
        top = {kind: elements[0] for kind, elements in xml_tree(text, file).items()}
    elif _JSON.match(text) or path_of(file).suffix.lower() == ".json":
        data = parse_json(text, file)
        top = {} if not isinstance(data, dict) else {"roster": data} if "forces" in data else data
    else:
        return text
    for kind in _ROOTS:
        if isinstance(top.get(kind), dict):
            return BuilderFile(kind, Element(top[kind], file))
    top = _cleaned(top)
    for game in map(find_ruleset, ruleset_ids()):
        if (mapping := game.list_mapping()) and (own := mapping.own_file(top, file)):
            return GameFile(game, own)
    raise BadList(file, "", "not-a-list")


def _cleaned(data: Any) -> Any:
    if isinstance(data, dict):
        return {clean(key): _cleaned(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_cleaned, data))
    return clean(data) if isinstance(data, str) else data


def links_of(data: bytes, file: str) -> tuple[str, set[str]]:
    """A catalogue's or a game system's id, and the ids of the files into which its links may point."""
    content = opened(data, file).content
    if isinstance(content, GameFile):
        return content.own.id, set(content.own.links)
    if not isinstance(content, BuilderFile) or content.kind == "roster":
        return "", set()
    linked = {link["targetId"] for link in content.root.children("catalogueLinks")}
    return content.root["id"], {content.root["gameSystemId"], *linked} - {""}


def is_shared(data: bytes, file: str) -> bool:
    """Whether catalogues link to it, as they do to their game system."""
    suffix = path_of(file).suffix.lower()
    content = opened(data, file).content if suffix == ".json" else None
    return content.own.shared if isinstance(content, GameFile) else suffix in CATALOGUE_SUFFIXES[2:]
