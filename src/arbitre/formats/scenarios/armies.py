"""Army files: profiles, pieces, and whatever else a game lets a side bring."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from arbitre.formats.reading.conversion import fields_of
from arbitre.formats.reading.disk import Source
from arbitre.formats.reading.nodes import Fault, Node, reported
from arbitre.formats.scenarios.checks import checked_setup
from arbitre.formats.scenarios.piece_ids import SidePieces, identified
from arbitre.formats.scenarios.reader import Fields, Reader, reader_for
from arbitre.formats.scenarios.sources import locate, open_toml, ruleset_of
from arbitre.kernel import limits
from arbitre.kernel.language.narrator import Text
from arbitre.kernel.model.scenario import Entry, Force, Points, Profile

_MOST_ROUNDS = 100
_HEAD: Mapping[str, Any] = {"name": Text, "description": Text, "extra_points": Points}
OF_THE_SCENARIO = frozenset(Force.__struct_fields__) - {"abilities", "edition"}
"""The fields of a side that its army does not bring."""


class Army(Struct, frozen=True, kw_only=True):
    ruleset: str
    name: Text = ""
    description: Text = ""
    profiles: Mapping[str, Profile]
    pieces: tuple[Entry[Profile], ...]
    extras: Mapping[str, Any]
    """The game's own fields of a side, such as its deck."""
    extra_points: int = 0
    """What it pays for beyond its pieces, such as a rule for the whole side."""

    @property
    def price(self) -> int:
        return sum(piece.profile.price for piece in self.pieces) + self.extra_points


class ArmyFile(Struct, frozen=True):
    """A checked army, and its parts as a scenario takes them."""

    army: Army
    profiles: Fields
    pieces: list[Node]
    extras: Fields
    rules: Mapping[str, Any]
    """Its `[rules]`, as they are written."""


def load_army(source: Source) -> Army:
    """Check an army alone. `source` is a path or a bundled id."""
    with reported():
        return read_army(locate(source, "army")).army


def read_army(path: Path) -> ArmyFile:
    return army_in(open_toml(path, "army"))


def army_in(root: Node) -> ArmyFile:
    reader = reader_for(ruleset_of(root))
    form = reader.force_form
    own = [name for name, field in form.fields.items() if field.name not in OF_THE_SCENARIO]
    names = form.spelt(
        ["ruleset", "name", "description", "extra_points", "profiles", "pieces", "rules", *own]
    )
    fields = fields_of(root, names)
    reader = reader.with_rules(fields.get("rules"))
    head = {name: reader.read(fields[name], kind).value for name, kind in _HEAD.items() if name in fields}
    extras = {name: reader.convert(fields[name], form.fields[name].type) for name in own if name in fields}
    profiles = reader.profiles(fields.get("profiles"))
    pieces = reader.pieces(fields.get("pieces"), profiles) or _one_of_each(profiles)
    if not pieces:
        raise Fault(root, "army-empty")
    army = Army(
        ruleset=reader.ruleset.id,
        **head,
        profiles={key: profile.value for key, profile in profiles.items()},
        pieces=_checked_pieces(root, pieces, extras, reader),
        extras={name: node.value for name, node in extras.items()},
    )
    return ArmyFile(army, profiles, pieces, extras, fields["rules"].value if "rules" in fields else {})


def _one_of_each(profiles: Fields) -> list[Node]:
    pieces = [profile.as_table({"profile": profile}) for profile in profiles.values()]
    if len(pieces) > limits.PIECES:
        raise Fault(pieces[limits.PIECES], "too-many-pieces", limit=limits.PIECES)
    return pieces


def _checked_pieces(root: Node, pieces: list[Node], extras: Fields, reader: Reader) -> tuple[Any, ...]:
    """Tries the army in the longest of scenarios, against nobody."""
    entries, _ = identified([SidePieces("army", pieces, from_army=True), SidePieces("nobody", [])])
    listed = reader.convert(root.as_list(entries), reader.force_form.fields["pieces"].type)
    # An army may leave a field that every side needs, such as a role, to its scenarios.
    if {"id", *extras}.issuperset(reader.force_form.required):
        sides = [
            root.as_table({**extras, "id": root.holding("army"), "pieces": listed}),
            root.as_table({**extras, "id": root.holding("nobody")}),
        ]
        trial = {"rounds": root.holding(_MOST_ROUNDS), "sides": root.as_list(sides)}
        checked_setup(reader.scenario(root, trial), reader.ruleset)
    return tuple(listed.value)
