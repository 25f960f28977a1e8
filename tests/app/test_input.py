"""Uploads, bad requests and limits."""

import re
import sqlite3

import pytest
from hosts.clients import Table

import arbitre
from arbitre.app import limits
from arbitre.kernel.language.narrator import catalogue_sources

ARMY = 'ruleset = "duel"\nname = "<script>é</script>"\n[profiles.rat]\nlife = 3\n'
SCENARIO = """ruleset = "duel"
[[sides]]
id = "red"
army = '{}'
[[sides]]
id = "blue"
army = "duel/wayfarers"
"""


def upload(client, content, name="mine.toml", **query):
    return client.post("/api/files", content=content, params={"name": name, **query})


def test_an_uploaded_scenario_may_name_an_uploaded_army(client, start):
    army = upload(client, ARMY.replace("\n", "\r\n").encode("utf-16"), "rats.toml").json()
    assert (army["kind"], army["name"]) == ("army", "<script>é</script>")
    for reference in (army["id"], "rats.toml", "armies\\rats.toml"):
        scenario = upload(client, SCENARIO.format(reference)).json()
        assert "rat" in [piece["name"] for piece in start(scenario["id"]).read()["view"]["pieces"].values()]
    duel = next(game for game in client.get("/api/catalogue").json()["rulesets"] if game["id"] == "duel")
    assert [file["id"] for file in duel["scenarios"] + duel["armies"] if file["uploaded"]] == [
        scenario["id"],
        army["id"],
    ]


def test_nothing_that_a_player_sends_is_a_path(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.toml").write_text(ARMY, encoding="utf-8")
    (tmp_path / "fight.toml").write_text(SCENARIO.format("private.toml"), encoding="utf-8")
    assert arbitre.new_game("fight.toml").pending
    for path in ("private.toml", str(tmp_path / "private.toml"), "duel/../../private.toml"):
        assert upload(client, SCENARIO.format(path)).json()["key"] == "army-not-uploaded"
        opening = {"scenario": "duel/intro", "armies": {"red": path}}
        assert client.post("/api/games", json=opening).json()["key"] == "army-not-uploaded"
    for path in ("fight.toml", str(tmp_path / "fight.toml")):
        assert client.post("/api/games", json={"scenario": path}).json()["key"] == "no-such-scenario"
    assert upload(client, SCENARIO.format("duel/intro")).json()["text"].startswith("duel/intro: ")


def test_an_uploaded_save_becomes_a_game(client, tmp_path):
    game = arbitre.new_game("duel/standard", seed=4)
    for _ in range(30):
        game.play(game.pending.default)
    game.save(tmp_path / "game.json")
    table = Table(client, upload(client, (tmp_path / "game.json").read_bytes(), "game.json").json())
    game.play(command := game.pending.default)
    assert table.play(command)["seed_chosen"]
    assert table.read()["view"] == game.view()


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"", 422, "empty"),
        (b"\x00\x01\x02\x03\x04binary", 422, "text"),
        (b'ruleset = "duel"\nrounds = \n', 422, "mine.toml: 2"),
        (ARMY.replace("life", "lfie").encode(), 422, "lfie"),
        (b'{"format": "arbitre-save"', 422, "mine.toml"),
        (b"x = " + b"[" * 5000, 422, "64"),
        (b"#" * 10_000_001, 413, "10 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_upload_is_refused_with_its_cause(client, content, status, cause):
    before = client.get("/api/catalogue").json()
    response = upload(client, content)
    assert (response.status_code, cause in response.json()["text"]) == (status, True), response.text
    assert client.get("/api/catalogue").json() == before


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/api/games", "", 400, "no body"),
        ("/api/games", "{", 400, "malformed"),
        ("/api/games", "null", 400, "malformed"),
        ("/api/games", "[]", 400, "malformed: Expected `object`"),
        ("/api/games", b'{"scenario": "\xff"}', 400, "malformed"),
        ("/api/games", "{}", 400, "scenario"),
        ("/api/games", '{"scenario": "duel/intro", "sede": 1}', 400, "sede"),
        ("/api/games", '{"scenario": "duel/intro", "seed": "x"}', 400, "seed"),
        ("/api/games", '{"scenario": "duel/intro", "seed": true}', 400, "seed"),
        ("/api/games", '{"scenario": "duel/intro", "bots": {"green": "random"}}', 422, "green"),
        ("/api/games", '{"scenario": "duel/intro", "bots": {"red": "oracle"}}', 422, "oracle"),
        ("/api/games", '{"scenario": "hell-dorado/intro", "table": "declared", "bots": {"red": "random"}}',
         422, "bot"),
        ("/api/games", '{"scenario": "duel/intro", "armies": {"red": "hell-dorado/cinder-host"}}',
         422, "hell-dorado"),
        ("/api/games", '{"ruleset": "chess"}', 404, "chess"),
        ("/api/games?lang=de", '{"scenario": "duel/intro"}', 400, "de"),
        ("/api/games/nothing/commands", '{"version": 0, "command": "pass"}', 404, "no such game"),
        ("/api/health", "", 405, "POST"),
        ("/api/qr", '{"text": "%s"}' % ("x" * 501), 400, "text"),
        ("/api/armies", '{"ruleset": "duel", "name": "", "pieces": []}', 422, "pieces"),
        ("/commands", '{"command": "pass"}', 400, "version"),
        ("/commands", '{"version": 0}', 400, "command"),
        ("/commands", '{"version": 0, "command": 7}', 400, "command"),
        ("/commands", '{"version": 0, "command": "%s"}' % ("x" * 2001), 422, "characters"),
        ("/commands", '{"version": 0, "command": "%s"}' % ("x" * 200_000), 413, "100 kB"),
        ("/commands", '{"version": 0, "verb": "fly"}', 400, "fly"),
        ("/commands", '{"version": 0, "verb": "walk", "args": {"path": 3}}', 400, "path"),
        ("/commands", '{"version": 0, "verb": "walk", "args": {"speed": 3}}', 400, "speed"),
        ("/commands", '{"version": 0, "verb": "override allow", "args": {"command": {}}}', 400, "command"),
        ("/commands", '{"version": 0, "verb": "pass", "args": {"x": %s}}' % ("[" * 50_000), 400, "nested"),
        ("/preview", '{"drag": {"piece": "r1", "to": [1e300, 0]}}', 400, "to"),
        ("/invites", '{"side": "green"}', 422, "green"),
    ],
    ids=lambda value: str(value)[:40],
)  # fmt: skip
def test_a_bad_request_is_refused_with_its_cause(client, start, path, body, status, cause):
    table = start()
    before = table.read("table")
    url = path if path.startswith("/api") else f"/api/games/{table.id}{path}"
    response = client.post(url, content=body, headers={"Authorization": f"Bearer {table.tokens['table']}"})
    assert (response.status_code, cause in response.json()["text"]) == (status, True), response.text
    assert table.read("table") == before


@pytest.mark.parametrize(
    ("limit", "key"),
    [
        ("GAMES", "too-many-games"),
        ("GAMES_A_MINUTE", "too-many-new-games"),
        ("FILES", "too-many-files"),
        ("UPLOADS_A_MINUTE", "too-many-uploads"),
        ("COMMANDS_IN_A_GAME", "too-many-commands"),
        ("CHANGES_A_MINUTE", "too-many-changes"),
    ],
)
def test_each_limit_is_refused_by_name(host, tmp_path, monkeypatch, limit, key):
    monkeypatch.setattr(limits, limit, 1)
    with host(tmp_path) as client:
        table = Table.begin(client, {"scenario": "duel/intro"})
        responses = [
            client.post("/api/games", json={"scenario": "duel/intro"}),
            *(upload(client, ARMY + f"# {copy}") for copy in (1, 2)),
            *(table.send("red", "auto-pass on") for _ in (1, 2)),
        ]
    assert [(each.status_code, each.json()["key"]) for each in responses if each.is_error] == [(429, key)]


def test_a_command_that_the_disk_refuses_is_not_played(host, tmp_path):
    with host(tmp_path) as client:
        table = Table.begin(client, {"scenario": "duel/intro"})
        before = table.read("table")
        disk = sqlite3.connect(tmp_path / "games.sqlite", isolation_level=None)
        disk.execute("CREATE TRIGGER full BEFORE INSERT ON turns BEGIN SELECT RAISE(FAIL, 'disk full'); END")
        assert table.send("table", before["pending"]["default"]).status_code == 503
        assert table.read("table") == before
        disk.execute("DROP TRIGGER full")
        disk.close()
        assert table.play(before["pending"]["default"])["version"] == 1


def test_a_link_is_drawn_as_a_qr_code(client):
    picture = client.post("/api/qr", json={"text": "http://127.0.0.1:8000/game/1#seat=2"})
    assert (picture.headers["content-type"], picture.text[:4]) == ("image/svg+xml", "<svg")


def test_words_and_rules_come_in_both_languages(client):
    assert client.get("/api/rulesets/duel/words?lang=fr").json()["words"]["life"] == "Vie"
    for id in {scenario.partition("/")[0] for scenario in arbitre.scenarios()}:
        english, french = (client.get(f"/api/rules/{id}?lang={lang}").json()["html"] for lang in ("en", "fr"))
        assert english != french
        assert "style=" not in english


@pytest.mark.parametrize("package", ["arbitre.app", "arbitre.hosts.http"])
def test_each_message_has_the_same_arguments_in_both_languages(package):
    english, french = (catalogue_sources((package,), lang)[-1] for lang in ("en", "fr"))
    assert re.findall(r"(?m)^[\w-]+|\$\w+", english) == re.findall(r"(?m)^[\w-]+|\$\w+", french)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/api/games/{}?since=soon", 400, "since"),
        ("/api/games/{}/replay?version=-1", 400, "version"),
        ("/api/games/{}/hint?bot=oracle", 400, "bot"),
        ("/api/drafts", 400, "scenario"),
        ("/api/nothing", 404, "nothing at this address"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(client, start, path, status, cause):
    response = client.get(path.format(start().id))
    assert (response.status_code, cause in response.json()["text"]) == (status, True), response.text
