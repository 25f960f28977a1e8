"""Files that come from another machine. Whatever they name, only a bundled file is ever opened."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct

from arbitre.formats.reading.disk import read_text
from arbitre.formats.reading.nodes import Document, Fault, Node, reported
from arbitre.formats.reading.scalars import quoted, text
from arbitre.formats.scenarios.armies import Army, ArmyFile, army_in
from arbitre.formats.scenarios.army_substitution import recruited
from arbitre.formats.scenarios.loading import scenario_in
from arbitre.formats.scenarios.sources import bundled_file, toml_root
from arbitre.kernel.model.ruleset import Setup


class Upload(Struct, frozen=True):
    name: str
    text: str


Uploads = Callable[[str], Upload | None]
"""Gives the uploaded army that a name stands for."""


def uploaded_army(upload: Upload) -> Army:
    with reported():
        return army_in(toml_root(upload.text, upload.name, "army")).army


def uploaded_scenario(upload: Upload, armies: Uploads) -> Setup:
    with reported():
        return scenario_in(toml_root(upload.text, upload.name, "scenario"), partial(_army, armies))


def composed_scenario(data: dict[str, Any], armies: Uploads) -> Setup:
    """A scenario given as plain data, whose sides may name armies."""
    with reported():
        return scenario_in(Document("", data).root, partial(_army, armies))


def with_uploaded_armies(setup: Setup, chosen: Mapping[str, str], armies: Uploads) -> Setup:
    """`chosen` names an army for some of the sides."""
    return recruited(setup, chosen, partial(_army, armies))


def _army(armies: Uploads, reference: Node) -> ArmyFile:
    name = text(reference)
    path = bundled_file(name, "army")
    # A fault in a bundled army is told under its id, since its path is nobody else's business.
    if upload := Upload(name, read_text(path)) if path else armies(name):
        return army_in(toml_root(upload.text, upload.name, "army"))
    raise Fault(reference, "army-not-uploaded", file=quoted(name))
