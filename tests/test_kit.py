"""The kit: all that our games import, and what the first release's games still get from it."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import SimpleNamespace

import kit_reference
import pytest

import arbitre
from arbitre import kit

GAMES = Path(arbitre.__file__).parent / "games"
LIBRARIES = {*sys.stdlib_module_names, "msgspec", "lark"}


def test_our_games_import_only_offered_names_two_libraries_and_the_standard_library():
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
    return path.startswith("arbitre.games.") or path.split(".")[0] in LIBRARIES


def test_the_reference_is_current():
    """If not, run `python tests/kit_reference.py`."""
    assert kit_reference.PAGE.read_text(encoding="utf-8") == kit_reference.page()


def test_the_reference_explains_every_name():
    modules = [module.name for module in iter_modules(kit.__path__) if not module.name.startswith("_")]
    offered = {*kit.__all__, *(name for it in modules for name in import_module(f"arbitre.kit.{it}").__all__)}
    explained = {name for found in kit_reference.names().values() for name in found if found[name].docstring}
    assert explained == offered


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
