"""The guide's example game, installed as a stranger's package would be, in a process of its own."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import arbitre

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "hilltop"
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")


def quoted(word):
    """The guide's block of Python that holds a word."""
    (code,) = [code for code in re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL) if word in code]
    return code


@pytest.fixture
def python(tmp_path):
    """Runs Python with the example's entry point in sight, and gives what it printed."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    name, version = project["name"], project["version"]
    info = tmp_path / f"{name.replace('-', '_')}-{version}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    with (info / "entry_points.txt").open("w") as file:
        for group, entries in project["entry-points"].items():
            print(f"[{group}]", *map(" = ".join, entries.items()), sep="\n", file=file)
    path = os.pathsep.join(filter(None, (str(tmp_path), str(EXAMPLE), os.environ.get("PYTHONPATH"))))

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_it_passes_the_conformance_test_that_the_guide_gives(python):
    python("-c", quoted("check_ruleset") + "test_conformance()")
    assert "hilltop/intro" not in arbitre.scenarios()


def test_a_piece_dropped_beside_an_enemy_snaps_into_contact_and_can_strike(python):
    script = """
import arbitre
from arbitre.game import referee_of

game = arbitre.new_game("hilltop/intro", dice="typed")
for command in ("walk 9,7", "pass", "walk 9,11", "pass"):
    game.play(command)
(drop,) = referee_of(game).request.dragged("r1", (9, 9.8), None)
for command in (str(drop), "pass", "strike r1", "roll 4 6"):
    game.play(command)
view = game.view()
print(drop, view["pieces"]["r1"]["removed"], view["sides"]["red"]["points"])
"""
    assert python("-c", script) == "walk 9,10 True 1\n"


def test_a_boulder_blocks_sight(python):
    script = """
import arbitre

game = arbitre.new_game("hilltop/intro")
for command in ("override place b1 4,11", "pass"):
    game.play(command)
hidden = game.pending.options
game.play("override place b1 9,9")
print("strike b1" in hidden, "strike b1" in game.pending.options)
"""
    assert python("-c", script) == "False True\n"


def test_its_odds_count_an_ability(python):
    """Two dice and one for the war cry need two 4s or more: 1/2. Without it, 1/4."""
    script = """
import arbitre

print(*(arbitre.odds("hilltop/intro", id, "r1", "strike")["target"]["destroyed"] for id in ("b2", "b1")))
"""
    assert python("-c", script) == "1/2 1/4\n"


def test_the_question_that_the_guide_defines_is_measured(python):
    script = """
import arbitre
from arbitre.game import referee_of

table = referee_of(arbitre.new_game("hilltop/intro")).state.table
print(table.ask(NearerTheHill("b2", "b1")), table.ask(NearerTheHill("b1", "b2")))
"""
    assert python("-c", quoted("NearerTheHill") + script) == "False True\n"


def test_it_is_short_and_uses_only_the_kit():
    source = "".join(file.read_text(encoding="utf-8") for file in (EXAMPLE / "hilltop").rglob("*.py"))
    assert len(source.splitlines()) < 200
    assert re.findall(r"^(?:from|import) arbitre.*", source, re.MULTILINE) == [
        "from arbitre import kit",
        "from arbitre.kit import abilities, discs",
    ]
