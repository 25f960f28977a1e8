"""Scenarios being drawn in the page. A draft is a scenario's plain data, which may not be playable yet."""

from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from arbitre.app.editors.form_faults import retell
from arbitre.app.errors import Unusable
from arbitre.app.library.file_store import FileStore
from arbitre.formats.reading.lines import Trail
from arbitre.formats.reading.nodes import Document, Fault, InvalidValue, Node, reported
from arbitre.formats.reading.syntax import check_nesting
from arbitre.formats.scenarios.armies import ArmyFile, army_in, read_army
from arbitre.formats.scenarios.checks import checked_setup
from arbitre.formats.scenarios.loading import scenario_in
from arbitre.formats.scenarios.piece_ids import SidePieces, identified
from arbitre.formats.scenarios.reader import reader_for
from arbitre.formats.scenarios.sources import bundled_file, ruleset_of, toml_root
from arbitre.formats.scenarios.writing import toml_text
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.table import NoTable
from arbitre.kernel.registry import find_ruleset, ruleset_ids
from arbitre.kernel.views import view

Draft = dict[str, Any]

_MOST_ROUNDS = 100


class DraftFault(Struct):
    """Why a draft cannot be played. `trail` leads to the culprit: `["sides", 0, "pieces", 2, "at"]`."""

    trail: Trail
    place: str
    cause: str


class DraftCheck(Struct):
    objection: DraftFault | None
    pieces: dict[str, Any] | None
    """As in a view, but standing nowhere. None if even they cannot be read."""


def draft_of(setup: Setup) -> Draft:
    draft: Draft = _plain(setup.scenario)
    return draft


def blank(model: Setup) -> Draft:
    """The model's sides, each waiting in its zone on a bare table."""
    draft = draft_of(model)
    for side in draft["sides"]:
        side.pop("name", None)
        for piece in side["pieces"] if side.get("zone") else ():
            piece.pop("at", None)
            piece.pop("facing", None)
    return {key: draft[key] for key in ("ruleset", "rounds", "table", "sides") if key in draft}


def check(draft: Draft, lang: str) -> DraftCheck:
    check_nesting(draft, "")
    bare = _sides_alone(draft)
    pieces = view(bare.ruleset.first_state(bare, NoTable()), [], None, lang)["pieces"] if bare else None
    return DraftCheck(_fault(draft, bare, lang), pieces)


def playable(draft: Draft, lang: str) -> Setup:
    if objection := check(draft, lang).objection:
        raise Unusable("draft-unplayable", cause=objection.cause)
    return _setup(draft)


def file_of(draft: Draft) -> str:
    """The TOML of a draft that can be played. It names no other file."""
    check_nesting(draft, "")
    with reported():
        return toml_text(draft_of(_setup(draft)))


def army_as_side(army: str, side: str, others: dict[str, list[str]], files: FileStore) -> dict[str, Any]:
    """What an army gives a side: its own fields, and pieces whose ids the other sides do not use."""
    with reported():
        file = _army_file(army, files)
    rivals = [SidePieces(name, [Document("", {"id": id}).root for id in ids]) for name, ids in others.items()]
    pieces, *_ = identified([SidePieces(side, file.pieces, from_army=True), *rivals])
    fields: dict[str, Any] = _plain({**file.army.extras, "pieces": [piece.value for piece in pieces]})
    return fields


def _army_file(id: str, files: FileStore) -> ArmyFile:
    if path := bundled_file(id, "army"):
        return read_army(path)
    if upload := files.army(id):
        return army_in(toml_root(upload.text, upload.name, "army"))
    raise Unusable("army-not-uploaded", file=id)


def _setup(draft: Draft) -> Setup:
    return scenario_in(Document("", draft).root, find_army=None)


def _fault(draft: Draft, bare: Setup | None, lang: str) -> DraftFault | None:
    try:
        with reported():
            _check_terrain(_setup(draft), Document("", draft).root)
    except InvalidValue as fault:
        narrator = fault.narrator
        if draft.get("ruleset") in ruleset_ids():
            ruleset = find_ruleset(draft["ruleset"])
            retell(fault, ruleset, lang)
            # The scenario's own narrator knows its pieces' names.
            naming = bare.player_narrator if bare else narrator
            narrator = replace(naming, packages=("arbitre.app", *ruleset.text_packages))
        return DraftFault(fault.trail, fault.place, narrator.say(fault.key, fault.details, lang))
    return None


def _check_terrain(setup: Setup, root: Node) -> None:
    """A file's terrain may run over the edge. In the page, that only comes of a table that has shrunk."""
    table = setup.scenario.table
    for rank, area in enumerate(setup.scenario.terrain):
        if table and any(x > table.size[0] or y > table.size[1] for x, y in area.polygon):
            width, height = table.size
            raise Fault(root.find("terrain", rank), "terrain-off-the-table", width=width, height=height)


def _sides_alone(draft: Draft) -> Setup | None:
    """The sides alone, so that a piece in the wrong place can still be named, drawn and moved."""
    root = Document("", draft).root
    try:
        ruleset = ruleset_of(root)
        fields = {"rounds": root.holding(_MOST_ROUNDS), "sides": root.find("sides")}
        return checked_setup(reader_for(ruleset).scenario(root, fields), ruleset)
    except Fault:
        return None


def _plain(value: Any) -> Any:
    """Defaults are left out, so a null that remains is a figure that a piece lacks. TOML has no null."""
    value = to_builtins(value)
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return "none" if value is None else value
