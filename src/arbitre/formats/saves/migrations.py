"""Brings an old save up to date: the kernel's part, which is here, and its ruleset's."""

from typing import Any

from msgspec import NODEFAULT
from msgspec.structs import fields

from arbitre.formats.saves.plain_data import to_plain
from arbitre.formats.saves.stored_save import StoredSave
from arbitre.kernel.model.pieces import Piece, Side
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.model.scenario import Profile
from arbitre.kernel.model.state import State


def _to_format_2(save: StoredSave) -> None:
    save.data.setdefault("added", [])
    save.data.setdefault("commands", [])
    save.data["commands_complete"] = False
    save.fill_in_first_release(__package__)


def _to_format_3(save: StoredSave) -> None:
    """A text may be in any language. One in English and French is written as before."""


MIGRATIONS = {2: _to_format_2, 3: _to_format_3}
"""By the version of the format that each leads to."""

VERSION = max(MIGRATIONS)


def ruleset_version(ruleset: AnyRuleset) -> int:
    return max([ruleset.save_version, *(migration.version for migration in ruleset.migrations)])


def migrate(data: dict[str, Any], ruleset: AnyRuleset) -> None:
    """Change `data` into today's document. A ruleset's migration meets the format that it was written for."""
    save, migrations = StoredSave(data), {migration.version: migration for migration in ruleset.migrations}
    for version in range(data["ruleset_version"] + 1, ruleset_version(ruleset) + 1):
        if version in migrations:
            _migrate_format(save, migrations[version].format, ruleset)
            migrations[version].change(save)
        else:
            for checkpoint in save.checkpoints:
                old = {"state": checkpoint["state"], "agenda": checkpoint["agenda"]}
                checkpoint.update(ruleset.migrate(old, version - 1))
        data["ruleset_version"] = version
    _migrate_format(save, VERSION, ruleset)


def _migrate_format(save: StoredSave, target: int, ruleset: AnyRuleset) -> None:
    for version in range(save.data["version"] + 1, target + 1):
        if version == 2 and all(migration.format > 1 for migration in ruleset.migrations):
            _fill_in_redeclared_defaults(save, ruleset)
        MIGRATIONS[version](save)
        save.data["version"] = version


def _fill_in_redeclared_defaults(save: StoredSave, ruleset: AnyRuleset) -> None:
    """An outside game has no record of its first defaults, and may have its own for the kernel's fields."""
    for found, base, own in (
        (save.profiles, Profile, ruleset.profile_type),
        (save.states, State, ruleset.state_type),
        (save.pieces, Piece, ruleset.piece_type),
        (save.sides, Side, ruleset.side_type),
    ):
        usual = {field.name: field.default for field in fields(base)}
        for field in fields(own):
            if field.default not in (NODEFAULT, usual.get(field.name, field.default)):
                found.add(field.encode_name, to_plain(field.default))
