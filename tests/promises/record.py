"""Keep what this version stores and offers, for every later one to be tested on. Never edit the result.

From the tests' folder, for a release that changes a format or adds names: python -m promises.record release-N
Under another name, such as format-N, it keeps only saves and a database.
"""

import json
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from hosts.clients import Table, served

import arbitre
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids
from promises.surface import facts, surface


def keep_saves(folder):
    expected = {}
    for ruleset in ruleset_ids():
        for table, scenario in (("measured", "standard"), ("declared", "intro")):
            game = arbitre.new_game(f"{ruleset}/{scenario}", seed=1, dice="typed", table=table)
            bot = arbitre.bot("tactician" if table == "measured" else "random", seed=1)
            while not (game.pending.kind == "roll" and game.view()["round"] >= 1 + (table == "measured")):
                game.play(bot.choose(game))
            name = f"{ruleset}-{table}.json"
            game.save(folder / "saves" / name)
            expected[name] = facts(game.view(), [game.pending.seat, game.pending.kind])
    return expected


def keep_files(folder):
    for part in ("armies", "scenarios"):
        (folder / part).mkdir()
    expected = {}
    for id in ruleset_ids():
        ruleset = find_ruleset(id)
        for army in bundled(ruleset, "armies").values():
            shutil.copy(army, folder / "armies" / f"{id}-{army.name}")
        text = bundled(ruleset, "scenarios")[f"{id}/standard"].read_text("utf-8")
        path = folder / "scenarios" / f"{id}.toml"
        path.write_text(re.sub(rf'"{id}/([\w-]+)"', rf'"../armies/{id}-\1.toml"', text), "utf-8")
        expected[path.name] = {
            id: piece["figures"] for id, piece in arbitre.new_game(path).view()["pieces"].items()
        }
    return expected


def keep_database(folder):
    expected = {"games": []}
    with tempfile.TemporaryDirectory() as data:
        with served(Path(data)) as client:
            for ruleset in ruleset_ids():
                table = Table.begin(client, {"scenario": f"{ruleset}/intro", "seed": 1})
                game = table.play_until(
                    lambda game: game["version"] >= 12, lambda pending: pending["options"][-1]
                )
                game = table.read("table")
                shown = facts(game["view"], [game["pending"]["seat"], game["pending"]["kind"]])
                expected["games"].append({"id": table.id, "tokens": table.tokens, "facts": shown})
            army = next(iter(bundled(find_ruleset("duel"), "armies").values()))
            expected["army"] = client.post(f"/api/files?name={army.name}", content=army.read_bytes()).json()[
                "id"
            ]
            if folder.name.startswith("release-"):
                lines = "".join(f"{line}\n" for line in sorted(surface(client)))
                (folder / "surface.txt").write_text(lines, "utf-8")
        with closing(sqlite3.connect(Path(data) / "games.sqlite")) as database:
            database.execute("VACUUM INTO ?", (str(folder / "games.sqlite"),))
    return expected


if __name__ == "__main__":
    release = Path(__file__).parent / sys.argv[1]
    (release / "saves").mkdir(parents=True)
    kept = {"saves": keep_saves(release), "database": keep_database(release)}
    if release.name.startswith("release-"):
        kept["scenarios"] = keep_files(release)
    (release / "expected.json").write_text(json.dumps(kept) + "\n", "utf-8")
