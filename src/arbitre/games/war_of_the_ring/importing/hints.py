"""What a catalogue leaves unsaid: `hints.toml`, which explains each table."""

import tomllib
from importlib.resources import files
from typing import Any

from msgspec import Struct, convert


class Hints(Struct, frozen=True, forbid_unknown_fields=True):
    good: list[str]
    evil: list[str]
    races: dict[str, str]
    variants: dict[str, dict[str, str]]
    models: dict[str, int]
    weapons: dict[str, dict[str, Any]]
    brackets: dict[str, str]
    figures: dict[str, str]


HINTS = convert(tomllib.loads((files(__package__) / "hints.toml").read_text(encoding="utf-8")), Hints)
