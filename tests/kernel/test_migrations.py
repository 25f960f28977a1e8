"""A game's source is edited as its author would, and the saves of its earlier release must not notice."""

import json
import re
import shutil
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest
from kernel import joust
from records import logged, play

import arbitre
from arbitre.formats.saves import migrations
from arbitre.formats.saves.stored_save import StoredSave
from arbitre.kernel import registry

MID_BLOW = "drew duck\ndrew parry\ntilt b1\npass\nroll =2"
_NUMBERS = count()


@pytest.fixture
def release(tmp_path):
    """Installs a copy of the joust, with some patterns replaced in its files and some code added."""

    @contextmanager
    def release(edits={}, code=""):  # noqa: B006
        name = f"joust_{next(_NUMBERS)}"
        folder = tmp_path / name
        shutil.copytree(Path(joust.__file__).parent, folder / name, ignore=shutil.ignore_patterns("__py*"))
        files = [file for file in folder.rglob("*") if file.is_file()]
        for old, new in edits.items():
            texts = {file: re.subn(old, new, file.read_text("utf-8")) for file in files}
            assert any(changes for _, changes in texts.values()), old
            for file, (text, _) in texts.items():
                file.write_text(text, "utf-8")
        with (folder / name / "__init__.py").open("a") as source:
            source.write(f"from arbitre.kit import Migration\n{code}")
        (info := folder / f"{name}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[arbitre.rulesets]\njoust = {name}:RULESET\n")
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(folder)
            forget_rulesets()
            yield
        sys.modules.pop(name, None)

    yield release
    forget_rulesets()


def forget_rulesets():
    registry.ruleset_ids.cache_clear()
    registry.find_ruleset.cache_clear()


def whole(game):
    """What a game shows now and at its end, but for the log's keys, which no release promises."""
    game, bot = game.clone(), arbitre.bot("random", seed=5)
    views, options = [game.view("red")], game.pending.options
    while game.pending:
        game.play(bot.choose(game))
    views.append(game.view("blue", "fr"))
    return options, [view | {"log": [entry["text"] for entry in view["log"]]} for view in views]


@pytest.fixture
def old(release, tmp_path):
    """A save from the middle of a step, and the whole of its game."""
    with release():
        game = play(arbitre.new_game("joust/intro", seed=1, dice="typed"), MID_BLOW)
        game.save(tmp_path / "old.json")
        return tmp_path / "old.json", whole(game)


def test_a_renamed_key_a_renamed_step_and_a_changed_default_leave_a_save_unchanged(release, old):
    edits = {"heralded": "proclaimed", r"\bBlow\b": "Lunge", "Positive = 12": "Positive = 3"}
    code = """
def second(save):
    save.rename_event("heralded", "proclaimed")

Joust.migrations = (Migration(version=2, format=2, change=second),)
"""
    with release(edits, code):
        assert arbitre.new_game("joust/intro").view()["pieces"]["r1"]["gauges"][0]["full"] == 3
        game = arbitre.load(old[0])
        assert whole(game) == old[1]
        assert logged(game, "proclaimed")


def test_without_a_migration_only_the_wording_of_a_renamed_key_is_lost(release, old):
    with release({"heralded": "proclaimed", r"\bBlow\b": "Lunge", "Positive = 12": "Positive = 3"}):
        options, (now, end) = whole(arbitre.load(old[0]))
    assert now["log"][0] == "heralded (news: Round 1.)"
    for view, before in zip((now, end), old[1][1], strict=True):
        assert view | {"log": view["log"][1:]} == before | {"log": before["log"][1:]}
    assert options == old[1][0]


REWRITE = {
    'tag="blow"': 'tag="lunge"',
    r'the hits."""\n\n    target': 'the hits."""\n\n    foe',
    r"self\.target(?=\]\.side\)\n        hits|, hits)": "self.foe",
    r"life: Positive = 12": "life: Positive = 12\n    armour: int = 2",
    r"return self.profile.life": "return self.profile.life + self.profile.armour",
}
MIGRATED = """
def second(save):
    save.rename_step("blow", "lunge")
    save.steps("lunge").rename("target", "foe")

def third(save):
    save.profiles.add("armour", 0)

Joust.migrations = (
    Migration(version=2, format=2, change=second),
    Migration(version=3, format=2, change=third),
)
"""


def test_migrations_follow_one_another(release, old):
    with release(REWRITE, MIGRATED):
        game = arbitre.load(old[0])
        assert whole(game) == old[1]
        game.save(old[0])
        assert json.loads(old[0].read_bytes())["ruleset_version"] == 3
        assert whole(arbitre.load(old[0])) == old[1]


def test_a_step_that_is_gone_takes_the_game_back_to_the_start_of_its_round(release, old):
    with release({'tag="blow"': 'tag="lunge"'}):
        assert logged(arbitre.load(old[0]), "save-resumed-round") == [{"round": 1}]


def test_a_snapshot_that_a_migration_cannot_read_does_not_lose_the_game(release, old):
    code = """
def second(save):
    for state in save.states:
        state["phase"] = state["phase"].lower()

Joust.migrations = (Migration(version=2, format=2, change=second),)
"""
    save = json.loads(old[0].read_bytes())
    del save["rounds"][0]["state"]["phase"]
    old[0].write_text(json.dumps(save))
    with release(code=code):
        assert whole(arbitre.load(old[0])) == old[1]


def test_each_migration_meets_the_format_that_it_was_written_for(release, old, monkeypatch):
    version = migrations.VERSION
    code = f"""
def note(save):
    save.data["log"][0]["args"].setdefault("met", []).append(save.data["version"])

Joust.migrations = tuple(Migration(version=2 + n, format={version} + n, change=note) for n in (0, 1))
"""
    monkeypatch.setitem(migrations.MIGRATIONS, version + 1, lambda save: None)
    monkeypatch.setattr(migrations, "VERSION", version + 1)
    with release(code=code):
        assert logged(arbitre.load(old[0]), "heralded")[0]["met"] == [version, version + 1]


def test_two_steps_cannot_share_a_tag(release, tmp_path):
    with release({'tag="blow"': 'tag="ride"'}), pytest.raises(TypeError, match="have the tag 'ride'"):
        arbitre.new_game("joust/intro").save(tmp_path / "game.json")


def test_a_step_may_hold_any_other(release, tmp_path):
    code = """
class Later(Step, frozen=True, tag="later"):
    then: tuple[Step, ...]

    def run(self, state):
        return state, self.then
"""
    with release(
        {r"state, \(Round\(\),\)\n\n\nRULESET": "state, (Round(), Later((Blow('r1'),)))\n\n\nRULESET"}, code
    ):
        game = arbitre.new_game("joust/intro", seed=1)
        game.save(tmp_path / "a.json")
        arbitre.load(tmp_path / "a.json").save(tmp_path / "b.json")
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    assert b'"then":[{"step":"blow","target":"r1"}]' in (tmp_path / "b.json").read_bytes()


def test_an_outside_game_of_the_first_release_keeps_its_saves(release, tmp_path):
    """It has no tags, a default of its own for a field of the kernel's, and the older way to migrate."""
    edits = {
        r', tag="\w+"': "",
        r"kw_only=True\):\n    pass": 'kw_only=True):\n    phase: str = "lists"',
        r"\bBlow\b": "Lunge",
    }
    code = """
def migrate(self, checkpoint, version):
    old, new = {1: ("Blow", "Thrust"), 2: ("Thrust", "Lunge")}[version]
    agenda = [step | {"step": new} if step["step"] == old else step for step in checkpoint["agenda"]]
    return checkpoint | {"agenda": agenda}

Joust.save_version, Joust.migrate = 3, migrate
"""
    with release(edits, code):
        expected = whole(play(arbitre.new_game("joust/intro", seed=1, dice="typed"), MID_BLOW))
        game = arbitre.load(Path(__file__).with_name("joust-format-1.json"))
        assert whole(game) == expected
        game.save(path := tmp_path / "new.json")
        assert whole(arbitre.load(path)) == expected
    save = json.loads(path.read_bytes())
    assert (save["ruleset_version"], save["commands"], save["commands_complete"]) == (3, [], False)


def test_the_usual_changes_reach_every_part():
    def document(step, key, verb, purpose, state):
        checkpoint = {
            "state": {"pieces": {"r1": {"statuses": [{"name": state}], "used": [state, "other"]}}},
            "agenda": [{"step": "outer", "then": [{"step": step}]}],
        }
        return json.loads(json.dumps({
            "checkpoint": checkpoint,
            "rounds": [checkpoint],
            "asked": [purpose, "red"],
            "answers": [{"asked": [purpose], "command": f"override allow {verb} b1"}],
            "commands": [{"command": verb}, {"command": "tilting"}],
            "log": [{"key": key}, {"key": "x", "args": {"key": "cry", "why": [{"key": key, "args": {}}]}}],
        }))  # fmt: skip

    save = StoredSave(document("blow", "cry", "tilt", "lance", "dazed"))
    save.rename_step("blow", "lunge")
    save.rename_event("cry", "herald")
    save.rename_verb("tilt", "ride")
    save.rename_request("lance", "spear")
    save.pieces.at("statuses.*").replace("name", "dazed", "stunned")
    save.pieces.replace("used", "dazed", "stunned")
    assert save.data == document("lunge", "herald", "ride", "spear", "stunned")
    save.arguments("herald").add("loud", False)
    assert save.data["log"][0]["args"] == save.data["log"][1]["args"]["why"][0]["args"] == {"loud": False}
