"""What is stored changes only with a migration, and the migrations leave nothing to today's defaults."""

import json

import pytest
from msgspec import defstruct, to_builtins

from arbitre.formats.saves import from_data, to_data
from arbitre.formats.saves.migrations import VERSION, ruleset_version
from arbitre.formats.saves.reading import up_to_date
from arbitre.formats.saves.step_tags import step_types
from promises import schemas
from promises.corrections import RESUMED
from promises.schemas import PARTS, PROMISES, RULESETS, advice, refresh, schema_of, snapshot_of
from promises.test_stored import FILES

SAVES = [
    *(
        content
        for name, content in FILES.items()
        if name.startswith(("saves/", "defaults/")) and ".json" in name
    ),
    *(file.read_bytes() for file in sorted(PROMISES.glob("*/saves/*.json"))),
]
RESUMING = [json.loads(FILES[f"saves/{name}"]) for name in RESUMED]

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.id)


@pytest.mark.parametrize("part", PARTS)
def test_what_is_stored_is_as_its_snapshot_says(part):
    schema = schema_of(part)
    assert schema.lines == snapshot_of(schema), advice(schema)


@each_ruleset
def test_each_version_has_a_migration_and_each_step_a_tag(ruleset):
    versions, formats = zip(*((it.version, it.format) for it in ruleset.migrations), strict=True)
    assert versions == tuple(range(2, ruleset_version(ruleset) + 1))
    assert list(formats) == sorted(formats)
    assert formats[-1] <= VERSION
    assert [kind for tag, kind in step_types(ruleset).items() if tag == kind.__name__] == []


@each_ruleset
def test_a_migrated_save_has_exactly_the_fields_of_today(ruleset):
    """A field that it lacked would take today's default, and one too many would be dropped unread."""
    saves = [save for save in map(json.loads, SAVES) if save["scenario"]["ruleset"] == ruleset.id]
    assert saves
    for save in saves:
        migrated, written = (
            json.loads(json.dumps(to_builtins(document)))
            for document in (up_to_date(save, "")[0], to_data(from_data(save, "")))
        )
        if save in RESUMING:
            migrated["checkpoint"]["events"], migrated["asked"] = (
                written["checkpoint"]["events"],
                written["asked"],
            )
        for part in ("scenario", "added", "checkpoint", "rounds", "asked", "commands"):
            assert migrated[part] == written[part], part


def test_a_change_is_noticed_and_is_written_down_only_for_an_open_version(monkeypatch, tmp_path):
    duel = next(ruleset for ruleset in RULESETS if ruleset.id == "duel")
    changed = defstruct("Changed", [("novelty", int, 0)], bases=(duel.state_type,), frozen=True, kw_only=True)
    before = schema_of("duel")
    monkeypatch.setattr(duel, "state_type", changed)
    after = schema_of("duel")
    assert set(after.lines) - set(before.lines) == {"state.novelty: int"}

    (tmp_path / "snapshots").mkdir()
    (tmp_path / "release-9" / "saves").mkdir(parents=True)
    fixture = {"version": VERSION, "ruleset_version": after.version, "scenario": {"ruleset": "duel"}}
    (tmp_path / "release-9" / "saves" / "duel.json").write_text(json.dumps(fixture))
    monkeypatch.setattr(schemas, "PROMISES", tmp_path)
    assert "is frozen" in "".join(refresh([after]))
    assert not after.file.exists()
    newer = after._replace(version=after.version + 1)
    assert (list(refresh([newer])), snapshot_of(newer)) == ([], after.lines)
