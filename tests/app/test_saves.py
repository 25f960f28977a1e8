"""Saves that come from the database, and go back into it."""

import json
import shutil
from pathlib import Path

from hosts.clients import Table

import arbitre
from arbitre.formats.saves import migrations
from arbitre.kernel import limits
from arbitre.kernel.registry import find_ruleset
from arbitre.kit import Migration

FIRST_RELEASE = Path(__file__).parents[1] / "promises" / "release-1"


def downloaded(table):
    table.act("/save", "table")
    return table.call("GET", "/save", "table").content


def commands(table):
    return [played["command"] for played in json.loads(downloaded(table))["commands"]]


def play_one(table):
    table.play(command := table.read("table")["pending"]["options"][-1])
    return command


def test_commands_survive_a_restart_and_an_undo_takes_one_back(host, tmp_path):
    with host(tmp_path) as client:
        table = Table.begin(client, {"scenario": "duel/intro", "seed": 1})
        played = [play_one(table) for _ in range(3)]
        assert table.act("/undo", "table").status_code == 200
    with host(tmp_path) as table.client:
        assert commands(table) == played[:2]
        last = play_one(table)
        uploaded = Table(table.client, table.client.post("/api/files", content=downloaded(table)).json())
    with host(tmp_path) as uploaded.client:
        assert commands(uploaded) == [*played[:2], last]


def test_a_game_of_the_first_release_goes_on_in_rows_of_both_versions(host, tmp_path):
    shutil.copy(FIRST_RELEASE / "games.sqlite", tmp_path)
    game = json.loads((FIRST_RELEASE / "expected.json").read_bytes())["database"]["games"][0]
    with host(tmp_path) as client:
        table = Table(client, {"id": game["id"], "seats": game["tokens"], "table": game["tokens"]["table"]})
        old, before = commands(table), table.read("table")
        played = [play_one(table) for _ in range(2)]
        after = table.read("table")["view"]
    with host(tmp_path) as table.client:
        assert (len(old), commands(table), table.read("table")["view"]) == (12, old + played, after)
        assert not json.loads(downloaded(table))["commands_complete"]
        past = table.call("GET", "/replay", "table", version=before["version"]).json()
        assert past["view"]["pieces"] == before["view"]["pieces"]
        for _ in played:
            assert table.act("/undo", "table").status_code == 200
        assert table.read("table")["view"] == before["view"]
        last = play_one(table)
    with host(tmp_path) as table.client:
        assert commands(table) == [*old, last]


def test_each_row_is_migrated_once(host, tmp_path, monkeypatch):
    def change(save):
        save.profiles.change("life", lambda life: life + 100)
        save.at("log.*").change("key", lambda key: f"old-{key}")

    duel = find_ruleset("duel")
    with host(tmp_path) as client:
        table = Table.begin(client, {"scenario": "duel/intro", "seed": 1})
        play_one(table)
        first = table.read()["view"]
    newer = Migration(version=migrations.ruleset_version(duel) + 1, format=migrations.VERSION, change=change)
    monkeypatch.setattr(duel, "migrations", (*duel.migrations, newer))
    for _ in range(2):
        with host(tmp_path) as table.client:
            play_one(table)
            view = table.read()["view"]
        assert view["pieces"]["r1"]["gauges"][0]["full"] == first["pieces"]["r1"]["gauges"][0]["full"] + 100
        old = [entry for entry in view["log"] if entry["key"].startswith("old-")]
        assert [entry["key"] for entry in old] == [f"old-{entry['key']}" for entry in first["log"]]
        assert all(entry["text"].startswith(entry["key"]) for entry in old)


def test_a_save_larger_than_any_other_upload_is_resumed(client, tmp_path):
    arbitre.new_game("duel/intro", seed=1).save(path := tmp_path / "game.json")
    response = client.post("/api/files", content=path.read_bytes() + b" " * limits.FILE_BYTES)
    assert (response.status_code, response.json()["kind"]) == (201, "save")
