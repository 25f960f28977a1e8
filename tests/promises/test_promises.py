"""What a release offered is still offered, and what it stored still opens, whole."""

import json
import shutil
from pathlib import Path

import pytest
from hosts.clients import Table, served

import arbitre
from arbitre.cli import main
from promises.surface import RELEASES, facts, surface

RECORDED = [*RELEASES, *sorted(Path(__file__).parent.glob("format-*"))]


def name(path):
    return f"{path.parts[-3]}/{path.name}"


def kept(pattern):
    return pytest.mark.parametrize("file", [f for r in RECORDED for f in sorted(r.glob(pattern))], ids=name)


def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


def finish(game):
    bot = arbitre.bot("random", seed=1)
    while game.result is None:
        game.play(bot.choose(game))


def test_a_release_is_kept():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_public_name_flag_and_route_is_still_there(release, tmp_path):
    with served(tmp_path) as client:
        assert set((release / "surface.txt").read_text("utf-8").splitlines()) - surface(client) == set()


@kept("saves/*.json")
def test_a_save_opens_where_it_was_and_plays_to_its_end(file):
    game = arbitre.load(file)
    shown = facts(game.view(), [game.pending.seat, game.pending.kind])
    assert shown == expected(file.parents[1])["saves"][file.name]
    finish(game)


@kept("armies/*.toml")
def test_an_army_is_sound(file):
    assert main(["check", str(file)]) == 0


@kept("scenarios/*.toml")
def test_a_scenario_has_the_same_pieces_and_plays(file):
    game = arbitre.new_game(file, seed=1)
    pieces = game.view()["pieces"]
    for id, figures in expected(file.parents[1])["scenarios"][file.name].items():
        assert figures.items() <= pieces.pop(id)["figures"].items()
    assert not pieces
    finish(game)


@pytest.mark.parametrize("release", RECORDED, ids=lambda release: release.name)
def test_a_database_keeps_its_games_seats_and_files(release, tmp_path):
    shutil.copy(release / "games.sqlite", tmp_path)
    stored = expected(release)["database"]
    with served(tmp_path) as client:
        for game in stored["games"]:
            table = Table(
                client, {"id": game["id"], "seats": game["tokens"], "table": game["tokens"]["table"]}
            )
            now = table.read("table")
            assert facts(now["view"], [now["pending"]["seat"], now["pending"]["kind"]]) == game["facts"]
            table.play(now["pending"]["default"], who=now["pending"]["seat"])
        rulesets = client.get("/api/catalogue").json()["rulesets"]
        assert stored["army"] in [army["id"] for ruleset in rulesets for army in ruleset["armies"]]
