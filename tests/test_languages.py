"""A language is text files and no code. English is always there, and our own French is complete."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import arbitre
from arbitre.game import referee_of
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.language.manual import books, paragraphs_in, written_book
from arbitre.kernel.language.narrator import in_language
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.language.text_files import languages_of, package_sources, plain_messages

SOURCE = Path(arbitre.__file__).parent
PACKAGES = sorted(
    {".".join(file.relative_to(SOURCE.parent).parts[:-2]) for file in SOURCE.rglob("text/*en.ftl")}
)

# `qaa` is a code that is kept for private use.
INVENTED = {
    "kernel/text/qaa.ftl": "word-red = Rozh\n",
    "kernel/text/spellings.qaa.ftl": "verb-activate = vekka\nfield-rounds = turna\nboolean-true = jä\n",
    "cli/text/spellings.qaa.ftl": "terminal-log = krönik\n",
    "formats/lists/text/spellings.qaa.ftl": "column-name = namu\ncell-sum = allu\n",
    "games/hell_dorado/text/qaa.ftl": "goes-first = { $side } vekka ersta.\n",
    "games/hell_dorado/text/spellings.qaa.ftl": (
        "verb-first = ersta\nverb-walk = tramp, trämpa\nfield-move = stega\nfield-officer = hövd\n"
    ),
    "games/hell_dorado/text/manual.qaa.md": "### Tramp\n\n`hell-dorado.walk` · core\n\nTrampa lugna.\n",
}
SCENARIO = """
ruleset = "hell-dorado"
name = { en = "The ford", fr = "Le gué", QAA = "Vadu" }
turna = 3

[[sides]]
id = "red"
pieces = [{ id = "r1", at = [5, 5], profile = { name = { qaa = "Ulfa", de = "Wolf" }, stega = 6 } }]

[[sides]]
id = "blue"
pieces = [{ id = "b1", at = [5, 25] }]
"""


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    """Runs the command line of a copy of Arbitre that has gained those files."""
    root = tmp_path_factory.mktemp("translated")
    shutil.copytree(SOURCE, root / "arbitre", ignore=shutil.ignore_patterns("*.js", "*.c"))
    for name, text in INVENTED.items():
        (root / "arbitre" / name).write_text(text, encoding="utf-8")
    (root / "ford.toml").write_text(SCENARIO, encoding="utf-8")
    (root / "band.csv").write_text("Namu;Stega;Hövd\nUlfa;7;jä\nAllu;7;\n", encoding="utf-8")

    def run(line, typed=""):
        done = subprocess.run(
            [sys.executable, "-m", "arbitre", *line.split(), "--lang", "qaa"],
            cwd=root,
            env=os.environ | {"PYTHONPATH": str(root), "PYTHONUTF8": "1"},
            input=typed,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_a_game_is_played_in_an_invented_language(translated):
    shown = translated("play ford.toml --seed 1", "ersta rozh\nvekka r1\ntrampa 5,11\nkronik\nhelp walk\n")
    assert "✗" not in shown
    assert "Vadu" in shown
    assert "tramp [x,y…]" in shown
    log = shown.split("> kronik")[1]
    assert "Rozh vekka ersta." in log
    assert "Round 1 of 3" in log, "what is not translated is in English"


def test_a_spreadsheet_is_read_in_an_invented_language(translated):
    (unit,) = json.loads(translated("import band.csv --json"))["units"]
    assert unit["profile"] == {"name": "Ulfa", "move": 7, "officer": True}


def test_a_manual_that_is_partly_translated_has_the_rest_in_english(translated):
    manual = translated("rules hell-dorado")
    assert "Trampa lugna." in manual
    assert "hell-dorado.withdraw" in manual
    assert manual.count("hell-dorado.walk ") == 1


def test_an_outside_game_needs_only_english(tmp_path):
    example = Path(__file__).parents[1] / "examples" / "hilltop" / "hilltop"
    shutil.copytree(example, tmp_path / "hilltop", ignore=shutil.ignore_patterns("*fr.ftl", "*.fr.md"))
    (info := tmp_path / "hilltop-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: hilltop\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[arbitre.rulesets]\nhilltop = hilltop:RULESET\n")
    program = """
import arbitre, arbitre.testing
for check in ("messages_exist", "rules_resolve"):
    arbitre.testing.CHECKS[check]("hilltop/intro", 1)
game = arbitre.new_game("hilltop/intro", seed=1)
while not game.view()["round"]:
    game.play(game.pending.default)
assert "walk" in game.pending.prompt("fr")
assert game.view(lang="fr")["sides"]["red"]["name"] == "Rouge"
"""
    path = os.pathsep.join(map(str, (tmp_path, SOURCE.parent)))
    subprocess.run([sys.executable, "-c", program], env=os.environ | {"PYTHONPATH": path}, check=True)


def test_a_text_keeps_any_language_through_a_save(tmp_path):
    (tmp_path / "ford.toml").write_text(
        SCENARIO.replace("turna", "rounds").replace("stega", "move"), encoding="utf-8"
    )
    game = arbitre.new_game(tmp_path / "ford.toml")
    game.save(tmp_path / "game.json")
    loaded = arbitre.load(tmp_path / "game.json")
    assert (loaded.view(lang="fr")["name"], loaded.view()["pieces"]["r1"]["name"]) == ("Le gué", "Ulfa")
    profiles = {referee_of(it).state.pieces["r1"].profile for it in (game, loaded)}
    assert [profile.name for profile in profiles] == [{"qaa": "Ulfa", "de": "Wolf"}]


@pytest.mark.parametrize("code", ["english", "fr-", "f"])
def test_what_is_no_language_code_is_refused(tmp_path, code):
    (tmp_path / "ford.toml").write_text(
        SCENARIO.replace("turna", "rounds").replace("stega", "move").replace("QAA", code), encoding="utf-8"
    )
    with pytest.raises(arbitre.InvalidFile, match=f'ford.toml.*"{code}" is not a language'):
        arbitre.new_game(tmp_path / "ford.toml")


@pytest.mark.parametrize(
    ("text", "lang", "read"),
    [
        ({"en": "Ford", "pt": "Vau"}, "pt-BR", "Vau"),
        ({"en": "Ford", "fr-CA": "Gué"}, "fr", "Gué"),
        ({"de": "Furt", "en": "Ford"}, "fr", "Ford"),
        ({"en": "", "fr": "Gué"}, "en", "Gué"),
        ({}, "en", ""),
    ],
)
def test_a_text_falls_back_on_the_nearest_language(text, lang, read):
    assert in_language(text, lang) == read


def test_commands_and_files_are_read_without_loading_fluent():
    program = """
import sys, arbitre
game = arbitre.new_game("hell-dorado/intro", seed=1)
game.play("forcer blessures r1 1")
while game.pending:
    game.play(arbitre.bot("random", seed=1).choose(game))
assert not {"fluent", "babel"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_accents_fold_in_either_case():
    assert fold("MANŒUVRE d’Été") == fold("manœuvre d'ete") == "manoeuvre d'ete"


@pytest.mark.parametrize("package", PACKAGES)
def test_french_is_complete_and_no_language_has_a_stray_message(package):
    english = plain_messages(package, "en").keys()
    assert plain_messages(package, "fr").keys() == english
    for lang in languages_of(package):
        assert plain_messages(package, lang).keys() <= english


@pytest.mark.parametrize("id", books())
def test_the_french_manuals_are_complete(id):
    assert paragraphs_in(written_book(id, "fr")).keys() == paragraphs_in(written_book(id, "en")).keys()


@pytest.mark.parametrize("scenario", [id for id in arbitre.scenarios() if id.endswith("/intro")])
def test_every_verb_has_a_french_spelling(scenario):
    setup = referee_of(arbitre.new_game(scenario)).state.setup
    packages = ("arbitre.kernel", *setup.narrator.packages)
    french = {key for package in packages for key in plain_messages(package, "fr", spellings=True)}
    assert {f"verb-{command.verb}".replace(" ", "-") for command in all_commands(setup)} <= french


@pytest.mark.parametrize("package", PACKAGES)
def test_spellings_are_read_as_fluent_would(package):
    for lang in languages_of(package):
        source = "\n".join(package_sources(package, lang, spellings=True))
        entries = [it for it in FluentParser().parse(source).body if not isinstance(it, ast.BaseComment)]
        assert all(isinstance(entry, ast.Message) for entry in entries)
        read = [(entry.id.name, *(part.value for part in entry.value.elements)) for entry in entries]
        assert read == list(plain_messages(package, lang, spellings=True).items())
