"""Record this folder's fixtures. It runs on the first release's code alone: see the README."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w
from arbitre.kernel.game import referee_of
from arbitre.kernel.saves import Step, _serves, _step_types
from database import keep_database
from defaults import all_defaults, spelled_out
from promises.shown import shown_by_game
from saves import between_two_foes, chosen_games, step_name

import arbitre
from arbitre.kernel.registry import find_ruleset, ruleset_ids

FOLDER = Path(__file__).resolve().parents[1]
RELEASE = Path(arbitre.__file__).parents[2]

HILLTOP_GAMES = """
import json, arbitre
from promises.shown import shown_by_game

expected = {}
for table in ("measured", "declared"):
    game, bot = arbitre.new_game("hilltop/intro", 1, dice="typed", table=table), arbitre.bot("tactician", 1)
    while not (game.pending.kind == "roll" and game.view()["round"] > 1):
        game.play(bot.choose(game))
    game.save(f"{table}.json")
    expected[f"{table}.json"] = shown_by_game(game)
print(json.dumps(expected))
"""


def keep_saves(into):
    expected = {}
    games = chosen_games(sorted(FOLDER.glob("scenarios/*.toml")))
    for table, game in (*games, between_two_foes(FOLDER / "scenarios" / "hell-dorado-two-foes.toml")):
        name = f"{game.view()['ruleset']}.{table}.{len(expected):03}.json"
        game.save(into / name)
        expected[name] = shown_by_game(game)
    return expected


def keep_files(into):
    expected = {}
    for id in ruleset_ids():
        game = arbitre.new_game(FOLDER / "defaults" / f"{id}.toml", 1, dice="typed")
        setup = referee_of(game).state.setup
        scenario = spelled_out(setup.scenario, setup.ruleset.vocabulary.unknown_fields)
        (into / f"{id}.toml").write_text(tomli_w.dumps(scenario), "utf-8")
        game.save(into / f"{id}.json")
        expected[f"defaults/{id}.toml"] = shown_by_game(game)
    for path in FOLDER.glob("scenarios/*.toml"):
        expected[f"scenarios/{path.name}"] = shown_by_game(arbitre.new_game(path, 1, dice="typed"))
    return expected


def keep_example(into):
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(RELEASE / "examples" / "hilltop", into, ignore=ignored, dirs_exist_ok=True)
    installed = into / "hilltop-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: hilltop\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[arbitre.rulesets]\nhilltop = hilltop:RULESET\n")
    return json.loads(subprocess.check_output([sys.executable, "-B", "-c", HILLTOP_GAMES], cwd=into))


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def main(archive):
    rulesets = [find_ruleset(id) for id in ruleset_ids()]
    steps = {step_name(kind, it) for it in rulesets for kind in _step_types(Step) if _serves(kind, it)}
    (FOLDER / "steps.txt").write_text("".join(f"{step}\n" for step in sorted(steps)))
    (FOLDER / "defaults.json").write_text(json.dumps(all_defaults(), indent=1) + "\n")
    for part in ("saves", "defaults", "example"):
        (archive / part).mkdir()
    expected = {
        "example": keep_example(archive / "example"),
        "files": keep_files(archive / "defaults"),
        "database": keep_database(FOLDER, archive / "defaults" / "duel.json", archive / "games.sqlite"),
        "saves": keep_saves(archive / "saves"),
    }
    (archive / "expected.json").write_text(json.dumps(expected))
    with tarfile.open(FOLDER / "stored.tar.xz", "w:xz") as file:
        for part in sorted(archive.iterdir()):
            file.add(part, part.name, filter=anonymous)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
