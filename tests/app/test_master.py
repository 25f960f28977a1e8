"""A game master, and players whose links hold some fighters."""

import pytest


@pytest.fixture
def fight(start):
    table = start("duel/standard", master=True, seed=1)
    pieces = table.read()["view"]["pieces"]
    table.party, table.foes = (
        [id for id in pieces if pieces[id]["side"] == side] for side in ("red", "blue")
    )
    table.link = table.post("/links", "table", pieces=table.party[:1]).json()
    table.tokens["player"] = table.link["token"]
    return table


def test_a_link_answers_for_its_own_fighters_until_it_is_revoked(fight):
    game = fight.play_until(lambda game: game["pending"]["piece"] == fight.party[1])
    assert fight.read("player")["controls"] is None
    assert fight.send("player", game["pending"]["default"]).status_code == 403
    game = fight.play_until(lambda game: game["pending"]["piece"] == fight.party[0])
    fight.play(game["pending"]["default"], who="player")
    for who, status in (("player", 403), ("red", 403), ("table", 204)):
        assert fight.call("DELETE", f"/links/{fight.link['id']}", who).status_code == status
    assert fight.call("GET", "", "player").status_code == 403


def test_the_master_needs_no_consent_and_alone_gives_it(fight):
    wolf = {"side": "blue", "id": "wolf", "profile": {"name": 'Grey "Fang" #1', "life": 9}}
    added = fight.act("/commands", "table", verb="override add", args=wolf).json()["view"]["pieces"]["wolf"]
    assert (added["name"], added["gauges"][0]["full"]) == ('Grey "Fang" #1', 9)
    assert fight.send("player", "override remove wolf").status_code == 202
    assert fight.consent("blue").status_code == 403
    assert fight.consent("table").json()["view"]["pieces"]["wolf"]["removed"]
    assert "wolf" not in fight.call("GET", "/replay", None, version=0).json()["view"]["pieces"]
    assert not fight.act("/undo", "table").json()["view"]["pieces"]["wolf"]["removed"]


def test_the_score_does_not_tell_what_a_hidden_piece_was_worth(fight):
    fight.call("PUT", "/hidden", "table", {"sides": ["blue"]})
    fight.play(f"override remove {fight.foes[0]}")

    master, player = (fight.read(who)["view"]["sides"]["red"]["score"] for who in ("table", "player"))
    assert master > 0
    assert player == "?"


def test_hidden_figures_reach_no_player(fight):
    shown = fight.read("player")
    assert fight.call("PUT", "/hidden", "player", {"sides": ["blue"]}).status_code == 403
    fight.call("PUT", "/hidden", "table", {"sides": ["blue"]})
    assert fight.read("player", since=shown["version"])["log_start"] == 0
    weapon = {"id": "club", "kind": "blunt", "skill": 71, "damage": -9}
    profile = {"life": 777, "armour": 0, "dodge": 71, "weapons": [weapon]}
    fight.act(
        "/commands", "table", verb="override add", args={"side": "blue", "id": "ogre", "profile": profile}
    )
    fight.play("override wounds ogre 1")
    seen = []

    def watched(game):
        seen.extend(fight.read(who, since=game["version"] - 1) for who in ("player", None))
        return game["result"] or game["view"]["round"] == 3

    fight.play_until(
        watched, lambda pending: ([o for o in pending["options"] if "ogre" in o] or pending["options"])[0]
    )
    seen += [fight.read("player"), fight.call("GET", "/replay", "player", version=5).json()]
    figures = ("777", "776", " 71", " 74", " 77")
    assert any(figure in str(fight.read("table")["view"]["log"]) for figure in figures)
    told = str([(game["view"], game.get("pending"), game.get("controls")) for game in seen])
    assert not [figure for figure in figures if figure in told]
    pieces = seen[-1]["view"]["pieces"]
    assert (pieces["ogre"]["hidden"], pieces["ogre"]["figures"]) == (True, {})
    assert pieces[fight.party[1]]["figures"]
    assert fight.send("player", "override wounds ogre 999").status_code == 403
    assert fight.post("/preview", "player", command="override wounds ogre 999").status_code == 403
    assert fight.call("GET", "/hint", "player").status_code == 403


def test_the_party_keeps_its_wounds_for_the_next_fight(fight, start):
    hurt, fallen, *_ = fight.party
    fight.play(f"override wounds {hurt} 5", f"override remove {fallen}")
    assert fight.post("/party", "player", side="blue", name="Theirs").status_code == 403
    party = fight.post("/party", "table", side="red", name="L'équipe").json()
    assert party["left_out"] == [fallen]
    pieces = start("duel/standard", armies={"red": party["id"]}).read()["view"]["pieces"]
    assert (pieces[hurt]["wounds"], fallen in pieces) == (5, False)
    assert pieces[hurt]["charts"] == fight.read()["view"]["pieces"][hurt]["charts"]


def test_a_sheet_fills_itself_in_and_becomes_an_army(client, start):
    profile = {"name": "Ysolde", "agility": 5, "dodge": 4}
    card = client.post("/api/rulesets/duel/look", json={"profile": profile}).json()
    army = client.post(
        "/api/armies", json={"ruleset": "duel", "name": "Solo", "pieces": [{"id": "y", "profile": profile}]}
    )
    piece = start("duel/intro", armies={"red": army.json()["id"]}).read()["view"]["pieces"]["y"]
    assert (card["name"], card["charts"]) == ("Ysolde", piece["charts"])
    wrong = client.post("/api/rulesets/duel/look", json={"profile": {"agility": -1}})
    assert wrong.status_code == 422
    assert "agility" in wrong.json()["text"]


CURSED = """
ruleset = "ice-and-fire"
[[sides]]
id = "red"
pieces = [{ id = "r1", at = [5, 5] }]
[[sides]]
id = "blue"
abilities = [{ id = "gloom", target = "enemy", each = true, modify = { morale = 1 } }]
[[sides.pieces]]
id = "b1"
at = [5, 25]
profile = { abilities = [{ id = "curse", target = "enemy", each = true, modify = { speed = -1 } }] }
"""


def test_what_a_hidden_side_does_to_others_is_hidden_too(client, start):
    scenario = client.post("/api/files", content=CURSED, params={"name": "cursed.toml"}).json()
    table = start(scenario["id"], master=True)
    assert table.read("red")["view"]["pieces"]["r1"]["changes"].keys() == {"speed", "morale"}
    table.call("PUT", "/hidden", "table", {"sides": ["blue"]})
    seen = str(table.read("red")["view"])
    assert ("curse" in seen, "gloom" in seen) == (False, False)
