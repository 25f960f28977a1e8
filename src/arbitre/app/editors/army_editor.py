"""Armies as the editor holds them: the data of their files, in one spelling."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from msgspec import Struct, convert, to_builtins
from msgspec.structs import fields, replace

from arbitre.app.errors import NotFound
from arbitre.app.library.file_store import FileStore
from arbitre.app.library.rulesets import model_scenario
from arbitre.formats.lists import ImportedList
from arbitre.formats.reading.disk import read_text
from arbitre.formats.reading.library import names_a_rule
from arbitre.formats.reading.nodes import Document, Node, reported
from arbitre.formats.reading.syntax import check_nesting
from arbitre.formats.scenarios.armies import ArmyFile, army_in
from arbitre.formats.scenarios.sources import toml_root
from arbitre.formats.scenarios.uploads import Upload
from arbitre.kernel.errors import InvalidFile, Unsound
from arbitre.kernel.grammar.abilities import Ability, Clause
from arbitre.kernel.model.ruleset import AnyRuleset, Setup
from arbitre.kernel.model.scenario import Profile
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids

Data = dict[str, Any]
References = dict[Ability, Data | str]


def file_of(id: str, files: FileStore) -> Upload:
    """A bundled or a stored army."""
    for game in ruleset_ids():
        if path := bundled(find_ruleset(game), "armies").get(id):
            return Upload(id, read_text(path))
    if stored := files.army(id):
        return stored
    raise NotFound("no-such-army", word=id)


def opened(file: Upload) -> Data:
    with reported():
        return editable(army_in(toml_root(file.text, file.name, "army")))


def previewed(imported: ImportedList) -> Data:
    return {"preview": imported.preview, "army": imported.army and editable(checked(imported.army))}


def checked(data: Data) -> ArmyFile:
    check_nesting(data, "")
    with reported():
        return army_in(Document("", data).root)


def can_start_inside(ruleset: AnyRuleset, guest: Data, hosts: list[Data], rules: Data) -> list[bool]:
    """A game judges this of a scenario, and not of an army alone, so each pair is tried in one."""
    model = model_scenario(ruleset)
    return [model is not None and _can_start_inside(model, guest, host, rules) for host in hosts]


def _can_start_inside(model: Setup, guest: Data, host: Data, rules: Data) -> bool:
    pieces = [{"id": "host", "profile": host}, {"profile": guest, "in": "host"}]
    first, *others = model.scenario.sides
    try:
        pair = checked({"ruleset": model.ruleset.id, "rules": rules, "pieces": pieces}).army.pieces
        model.ruleset.validation.check_scenario(
            model.ruleset, replace(model.scenario, sides=(replace(first, pieces=pair), *others))
        )
    except InvalidFile:
        return False
    except Unsound as fault:
        # Any other fault, such as a lack of room, is that scenario's.
        return fault.path[-1:] != ("in",)
    return True


def editable(file: ArmyFile) -> Data:
    """A piece's `profile` is a key of `profiles`, or a table of its own."""
    army = file.army
    keys = {profile: key for key, profile in army.profiles.items()}
    hosts = {entry.host for entry in army.pieces}
    references = references_in([*file.profiles.values(), *file.pieces, *file.extras.values()])
    pieces = []
    for entry, written in zip(army.pieces, file.pieces, strict=True):
        piece = to_builtins(entry) | {"profile": keys.get(entry.profile) or _least(entry.profile, references)}
        if not (written.value.get("id") or entry.id in hosts):
            del piece["id"]
        pieces.append(piece)
    head = {"name": army.name, "description": army.description, "extra_points": army.extra_points}
    return {
        "ruleset": army.ruleset,
        **{
            name: as_written(value, references) for name, value in (head | dict(army.extras)).items() if value
        },
        **({"rules": file.rules} if file.rules else {}),
        "profiles": {key: _least(profile, references) for key, profile in army.profiles.items()},
        "pieces": list(_counted(pieces)),
    }


def references_in(nodes: Iterable[Node]) -> References:
    """The abilities there that only name a library's rule, each as it does so."""
    found: References = {}
    for node in nodes:
        if isinstance(ability := node.value, Ability):
            source = node.document.root.find(*node.trail)
            if ability.rule and names_a_rule(source):
                named = source.value | {"rule": ability.rule} if isinstance(source.value, dict) else None
                found[ability] = named or ability.rule
        found |= references_in((node.parts or {}).values())
    return found


def as_written(value: Any, references: References) -> Any:
    """Plain data, in which a library's rule is still a reference, and a game's own effect still a field."""
    if isinstance(value, Ability) and value in references:
        return references[value]
    if isinstance(value, tuple):
        return [as_written(item, references) for item in value]
    data = to_builtins(value)
    for field in fields(value) if isinstance(value, Struct) else ():
        if field.encode_name in data:
            data[field.encode_name] = as_written(getattr(value, field.name), references)
    if isinstance(value, Clause):
        data |= data.pop("do", {})
    return data


def _least(profile: Profile, references: References) -> Data:
    """Without the figures that follow from others, so that they still do once those are changed."""
    data: Data = to_builtins(profile)
    for name in list(data):
        rest = {other: value for other, value in data.items() if other != name}
        if convert(rest, type(profile)) == profile:
            data = rest
    return {name: value for name, value in as_written(profile, references).items() if name in data}


def _counted(pieces: list[Data]) -> Iterator[Data]:
    """Like pieces together, wherever a `count` gives them back the same ids."""
    hosts = {piece.get("in") for piece in pieces}
    for _, run in groupby(pieces, key=lambda piece: piece | {"id": "id" in piece}):
        first, *others = alike = list(run)
        ids = [piece["id"] for piece in alike if "id" in piece]
        stem = ids[0].rstrip("0123456789") if ids else ""
        numbered = all(stem and id == f"{stem}{rank}" and id not in hosts for rank, id in enumerate(ids, 1))
        if others and numbered:
            yield first | ({"id": stem} if stem else {}) | {"count": len(alike)}
        else:
            yield from alike
