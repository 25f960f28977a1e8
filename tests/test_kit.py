"""The kit: all that our games import, and what the first release's games still get from it."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

import arbitre
from arbitre import kit

GAMES = Path(arbitre.__file__).parent / "games"


def test_our_games_import_only_offered_names_msgspec_and_the_standard_library():
    strays = []
    for file in GAMES.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                strays += [prefix + alias.name for alias in node.names if not _allowed(prefix + alias.name)]
    assert strays == []


def _allowed(path):
    module, _, name = path.rpartition(".")
    if path in ("arbitre.kit", "arbitre.kit.abilities", "arbitre.kit.cards"):
        return True
    if module.startswith("arbitre.kit"):
        return name in import_module(module).__all__
    return path.startswith("arbitre.games.") or path.split(".")[0] in {*sys.stdlib_module_names, "msgspec"}


def test_playing_loads_no_reader_of_lists():
    script = """
import sys, arbitre
for scenario in arbitre.scenarios():
    arbitre.new_game(scenario)
assert not [name for name in sys.modules if ".lists" in name or ".importing" in name]
"""
    subprocess.run([sys.executable, "-c", script], check=True)


class Bare(kit.Ruleset):
    def begin(self, setup, table):
        raise NotImplementedError


METHODS = {
    "validation": ("check_profile", "most_dice"),
    "effects": ("abilities", "cards", "after_wounds", "free_action", "own_effects"),
    "display": ("look", "public_facts"),
    "advice": ("evaluate", "candidates", "appraise", "alternatives"),
}


@pytest.mark.parametrize(("part", "name"), [(part, name) for part in METHODS for name in METHODS[part]])
def test_a_first_release_method_serves_its_part(part, name):
    old = type("Old", (Bare,), {name: lambda self, *arguments: (self, arguments)})()
    assert getattr(getattr(old, part), name)("a", "b") == (old, ("a", "b"))


def test_first_release_methods_keep_their_arguments_and_their_defaults():
    class Old(Bare):
        attacks, clear_lead = ("strike",), 4.0

        def check_scenario(self, scenario):
            return scenario

        def staged_attack(self, setup, attacker, target, action):
            return setup, attacker, target, action

        def evaluate(self, state, side):
            return 10 * super().evaluate(state, side)

    old, piece = Old(), SimpleNamespace(side="red", wounds=1, life=4, removed=False)
    state = SimpleNamespace(setup="the setup", pieces={"r1": piece})
    assert (old.odds.attacks, old.advice.clear_lead) == (("strike",), 4.0)
    assert old.validation.check_scenario(old, "the scenario") == "the scenario"
    assert old.odds.staged_attack(state, "r1", "b1", None) == ("the setup", "r1", "b1", None)
    assert old.advice.appraise(state, "red") == 7.5
    assert old.look(state, piece).gauges == (kit.Gauge("life", 3, 4),)
    with pytest.raises(arbitre.Refused):
        old.free_action(state, "r1", None)
