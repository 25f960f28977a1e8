"""Finds the file that a path or a bundled id stands for, and tells what it holds."""

import os
import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from arbitre.formats.reading.conversion import word_of
from arbitre.formats.reading.disk import Source, begins_as_save, read_bytes, read_text, text_of
from arbitre.formats.reading.nodes import Fault, Node, unknown
from arbitre.formats.reading.scalars import wrong_type
from arbitre.formats.reading.spelling import Words, folded
from arbitre.formats.reading.syntax import parse_toml
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids

Kind = Literal["scenario", "army", "save"]

_LIKE_AN_ID = re.compile(r"[\w -]+(/[\w -]*)?")
_ONLY_IN_SCENARIOS = ("sides", "rounds", "table", "options", "terrain", "objectives")


def kind_of(path: Source) -> Kind:
    """What a file, or a bundled id, holds. It may yet be invalid."""
    found = locate(path, "scenario")
    data = read_bytes(found, saves_whole=True)
    return "save" if begins_as_save(data) else kind_of_text(text_of(data, str(found)), os.fspath(path))


def kind_of_text(text: str, file: str) -> Kind:
    if _is_json(text) or file.lower().endswith(".json"):
        return "save"
    return "army" if _is_army(parse_toml(text, file).root) else "scenario"


def open_toml(path: Path, wanted: Kind) -> Node:
    return toml_root(read_text(path), str(path), wanted)


def toml_root(text: str, file: str, wanted: Kind) -> Node:
    if _is_json(text):
        raise InvalidFile(file, "", "wrong-kind", found="save", wanted=wanted)
    root = parse_toml(text, file).root
    if wanted == "scenario" and _is_army(root):
        raise Fault(root, "wrong-kind", found="army", wanted=wanted)
    if wanted == "army" and _field(root, "sides"):
        raise Fault(root, "wrong-kind", found="scenario", wanted=wanted)
    return root


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _is_army(root: Node) -> bool:
    has_troops = bool(_field(root, "pieces") or _field(root, "profiles"))
    return has_troops and not any(_field(root, name) for name in _ONLY_IN_SCENARIOS)


def _field(root: Node, name: str) -> Node | None:
    return next((child for key, child in root.children().items() if folded(key) == folded(name)), None)


def ruleset_of(root: Node) -> AnyRuleset:
    """Read before the other fields, since it decides which they are."""
    if not isinstance(root.value, dict):
        raise wrong_type(root, "table")
    if named := _field(root, "ruleset"):
        return find_ruleset(word_of(named, Words(ruleset_ids()), "unknown-ruleset"))
    for key, child in root.children().items():
        if get_close_matches(folded(key), ["ruleset"], cutoff=0.75):
            raise unknown(child, "unknown-field", key, Words(["ruleset"]))
    raise Fault(root, "missing-ruleset", known=ruleset_ids())


def locate(source: Source, wanted: Kind, folder: Path = Path()) -> Path:
    """The bundled file with that id, or else the path, from `folder`."""
    if path := bundled_file(source, wanted):
        return path
    written, portable = os.fspath(source), _portable(source)
    if not written and wanted == "scenario":
        raise InvalidFile("", "", "file-unreadable", cause="blank")
    # A name typed on Windows or macOS may differ from the one on this disk.
    for spelling in (written, portable, unicodedata.normalize("NFD", portable)):
        if os.path.lexists(folder / spelling):
            return folder / spelling
    if _LIKE_AN_ID.fullmatch(portable):
        game = _game_in(portable)
        ids = [id for ruleset in ([game] if game else ruleset_ids()) for id in _bundled(ruleset, wanted)]
        raise InvalidFile(written, "", f"unknown-{wanted}", known=_nearest_ids(portable, ids))
    return folder / written


def bundled_file(source: Source, wanted: Kind) -> Path | None:
    """One of the other kind is found too, so that the error can say what it is."""
    written = _portable(source)
    if _LIKE_AN_ID.fullmatch(written) and (game := _game_in(written)):
        for kind in (wanted, "army" if wanted == "scenario" else "scenario"):
            files = _bundled(game, kind)
            if id := Words(files).meant(written):
                return files[id]
    return None


def _portable(source: Source) -> str:
    return os.fspath(source).replace("\\", "/")


def _game_in(id: str) -> str | None:
    return Words(ruleset_ids()).meant(id.partition("/")[0])


def _bundled(game: str, kind: str) -> Mapping[str, Path]:
    return bundled(find_ruleset(game), "armies" if kind == "army" else "scenarios")


def _nearest_ids(written: str, ids: list[str]) -> list[str]:
    return get_close_matches(written.lower(), ids, n=6, cutoff=0.4) or ids
