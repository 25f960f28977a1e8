"""A server's database, with a game for each thing that the server keeps."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from promises.shown import shown, shown_by_server
from server.clients import Table, served

ARMY_OWNER = "a-browser"


def _played(table, commands):
    random, goal = Random(1), table.read()["version"] + commands
    table.play_until(
        lambda game: game["version"] >= goal or game["result"],
        lambda pending: random.choice(pending["options"]),
    )
    return table


def _expect(status, response):
    assert response.status_code == status, response.text
    return response.json()


def _upload(client, path):
    return _expect(201, client.post(f"/api/files?name={path.name}", content=path.read_bytes()))


def _games(client, save, files):
    def begin(ruleset, commands, **opening):
        return _played(Table.begin(client, {"scenario": files[ruleset], "seed": 1, **opening}), commands)

    table = begin("hell-dorado", 12)
    _expect(200, table.act("/undo", "table"))
    _expect(202, table.send("red", "override side red points 1"))
    _expect(200, table.consent("blue"))
    _played(table, 3).play("auto-pass on red")
    _expect(202, table.send("blue", "override side blue points 2"))
    yield "override-proposed", table

    table = begin("war-of-the-ring", 14, dice="typed")
    _expect(202, table.act("/undo", "blue"))
    yield "undo-proposed", table

    table = begin("ice-and-fire", 25)
    _expect(202, table.act("/save", "red"))
    _expect(200, table.consent("blue"))
    yield "save-granted", table

    table = begin("colonial", 20)
    invitation = _expect(201, table.post("/invites", "table", side="blue"))
    table.tokens["blue"] = _expect(201, table.post("/join", None, code=invitation["code"]))["token"]
    table.invitation = _expect(201, table.post("/invites", "table", side="red"))["code"]
    yield "invitations", table

    table = begin("duel", 4, master=True)
    table.tokens["player"] = _expect(201, table.post("/links", "table", pieces=["r1"]))["token"]
    _expect(200, table.call("PUT", "/hidden", "table", {"sides": ["blue"]}))
    table.play('override add blue wolf {name="Loup d’été",life=9}', "override add blue twin b1")
    _played(table, 5).play("override wounds wolf 2", "override remove twin")
    files["party"] = _expect(201, table.post("/party", "table", side="red", name="L’équipe"))["id"]
    yield "master", table

    armies = {"red": "ice-and-fire/rime-wardens", "blue": "ice-and-fire/ember-riders"}
    opening = {"ruleset": "ice-and-fire", "armies": armies, "objectives": 2, "rounds": 1}
    yield "companion", _played(Table.begin(client, {**opening, "dice": "typed", "cards": "own"}), 30)

    yield "uploaded-army", begin("duel-on-defaults", 3, armies={"red": files["party"]})
    yield "from-a-save", _played(Table(client, _upload(client, save)), 3)
    yield "finished", begin("hell-dorado", 1000)

    table = begin("duel", 0, bots={"blue": "tactician"})
    for _ in range(4):
        game = table.wait_until(lambda game: game["pending"]["seat"] == "red", "red")
        table.play(game["pending"]["options"][-1])
    table.wait_until(lambda game: game["pending"]["seat"] == "red")
    yield "bot", table


def _recorded(table):
    now = table.read()
    replay = _expect(200, table.call("GET", "/replay", "table", version=now["version"]))
    versions = [turn["version"] for turn in replay["versions"]]
    middle = versions[len(versions) // 2]
    then = _expect(200, table.call("GET", "/replay", "table", version=middle))
    return {
        "id": table.id,
        "tokens": table.tokens,
        "invitation": getattr(table, "invitation", None),
        "shown": {who or "": shown_by_server(table.read(who)) for who in (*table.tokens, None)},
        "versions": versions,
        "replay": {"version": middle, "shown": shown(then["view"], None)},
    }


def keep_database(folder, save, into):
    with TemporaryDirectory() as data:
        with served(Path(data)) as client:
            files = {path.stem: _upload(client, path)["id"] for path in sorted(folder.glob("scenarios/*"))}
            files["army"] = _upload(client, folder / "defaults" / "duel.army.toml")["id"]
            files["duel-on-defaults"] = _upload(client, folder / "defaults" / "duel.toml")["id"]
            army = {"ruleset": "duel", "name": "Kept", "profiles": {"monk": {"life": 11}}}
            owner = {"Authorization": f"Bearer {ARMY_OWNER}"}
            files["kept"] = _expect(201, client.post("/api/armies/keep", json={"army": army}, headers=owner))[
                "id"
            ]
            games = {name: _recorded(table) for name, table in _games(client, save, files)}
            armies = {name: files.pop(name) for name in ("army", "party", "kept")}
            openings = [{"scenario": id} for id in files.values()]
            openings += [{"scenario": "duel/intro", "armies": {"red": id}} for id in armies.values()]
            begun = [(opening, pieces_begun(client, opening)) for opening in openings]
        with closing(sqlite3.connect(Path(data) / "games.sqlite")) as database:
            database.execute("VACUUM INTO ?", (str(into),))
    return {"games": games, "files": begun, "owned": {"token": ARMY_OWNER, "army": armies["kept"]}}


def pieces_begun(client, opening):
    table = Table.begin(client, {**opening, "dice": "typed"})
    pieces = table.read()["view"]["pieces"]
    table.call("DELETE", "", "table")
    return {id: {key: piece[key] for key in ("side", "wounds", "figures")} for id, piece in pieces.items()}
