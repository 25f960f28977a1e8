"""Cards as seats play them: reminders and their corrections, muting, and what a wait may tell."""

from pathlib import Path

import pytest
from hosts.clients import Table

SCENARIO = (Path(__file__).parents[1] / "page" / "scenarios" / "reminders.toml").read_text(encoding="utf-8")
ATTACK = ("activate r1", "attack b1")
ATTACKED = ("activate r2", "end", "activate b1", "attack r1")


@pytest.fixture
def begin(client):
    def begin(scenario=SCENARIO, holding=(), **opening):
        """With `holding`, the dice are typed and Red draws those cards."""
        if holding:
            scenario = scenario.replace("hand = 4", f"hand = {len(holding)}")
            opening |= {"dice": "typed"}
        file = client.post("/api/files", params={"name": "cards.toml"}, content=scenario.encode()).json()
        table = Table.begin(client, {"scenario": file["id"], "seed": 1, **opening})
        for card in holding:
            table.play(f"drew {card}")
        return table

    return begin


def mute(table, ability, who="red", **body):
    return table.post("/muted", who, **{"side": "red", "ability": ability, **body})


def seen_by_blue(table):
    game = table.read("blue")
    return {**game, "url": None}, table.call("GET", "/cards", "blue").json()


def test_a_reminder_comes_with_corrections_until_its_player_goes_on(begin):
    table = begin()
    (reminder,) = table.play(*ATTACK, "card red-mist", who="red")["reminders"]
    wounds = reminder["corrections"][0]["recipients"]
    assert [it["id"] for it in wounds if it["concerned"]] == ["r1", "b1"]

    assert table.send("red", wounds[-1]["command"]).status_code == 202
    game = table.consent("blue").json()
    assert game["view"]["pieces"]["b1"]["wounds"] == 2
    assert table.read("red")["reminders"][0]["awaited"]
    assert table.read()["reminders"] == []
    assert table.play("pass", who="red")["reminders"] == []


def test_a_seat_plays_only_its_own_by_hand_and_needs_no_consent(begin):
    table = begin()
    table.play("activate r1", "end")
    for command in ("by-hand omen red", "by-hand no-such-card red", "by-hand old-song r1"):
        assert table.send("blue", command).status_code == 403
    assert table.play("by-hand old-song r1", who="red")["reminders"][0]["name"] == "Old Song"


def test_a_switch_to_a_reminder_needs_consent(begin):
    table = begin()
    assert table.send("blue", "override reminder long-pikes").status_code == 202
    assert table.read()["view"]["pieces"]["r1"]["abilities"][0]["status"] == "applied"
    assert table.consent("red").json()["view"]["pieces"]["r1"]["abilities"][0]["switched"]


def test_the_decks_show_what_has_been_played_and_never_a_hand(begin):
    first, second = begin(holding=["red-mist", "omen"]), begin(holding=["red-mist", "thorns"])
    for table in (first, second):
        table.play(*ATTACK, "card red-mist")
    assert seen_by_blue(first) == seen_by_blue(second)
    cards = seen_by_blue(first)[1]["red"]
    assert [(it["discarded"], it["unseen"]) for it in cards] == [(1, 0), (0, 1), (0, 1), (0, 1)]


def test_a_window_passes_once_all_that_it_could_offer_is_muted(begin):
    table = begin(dice="auto")
    assert mute(table, "red-mist").json()["muted"] == {"red": [{"value": "red-mist", "label": "Red Mist"}]}
    assert table.play(*ATTACK, who="red")["pending"]["options"][-1] == "card second-wind"
    assert mute(table, "second-wind").json()["pending"]["seat"] == "blue"


def test_a_card_that_is_unmuted_is_offered_again(begin):
    table = begin(holding=["thorns"])
    mute(table, "thorns")
    assert table.play(*ATTACKED)["pending"]["kind"] == "roll"
    mute(table, "thorns", muted=False)
    table.act("/undo", "table")
    assert table.play("attack r1")["pending"]["options"] == ["pass", "card thorns"]


def test_muting_is_the_seats_own_and_the_opponent_is_not_told(begin):
    table = begin()
    before = seen_by_blue(table)
    assert mute(table, "thorns").status_code == 200
    assert seen_by_blue(table) == before
    assert table.read()["muted"] == {}
    assert b"muted" not in table.call("GET", "/save", "table").content
    assert [mute(table, "omen", who).status_code for who in ("blue", None)] == [403, 403]
    assert mute(table, "nothing").status_code == 422


@pytest.mark.parametrize("muted", [[], ["thorns"], ["red-mist"], ["red-mist", "second-wind"]])
def test_whatever_is_muted_no_wait_depends_on_the_hand(begin, muted):
    def watched(card):
        table, seen = begin(holding=[card]), []
        for ability in muted:
            mute(table, ability)
        for command in (*ATTACK, "roll =0", "activate b1", "attack r1", "roll =0"):
            while (game := table.read("blue"))["pending"]["kind"] == "window":
                table.act("/commands", "red", command="pass", one_screen=True)
                seen.append(seen_by_blue(table))
            table.act("/commands", game["pending"]["seat"], command=command, one_screen=True)
            seen.append(seen_by_blue(table))
        return seen

    first, *others = map(watched, ("red-mist", "thorns", "omen"))
    assert len(first) == 8 - ("thorns" in muted) - (len(muted) == 2)
    assert others == [first, first]


def test_on_one_screen_a_window_opens_only_for_a_card_that_is_held(begin):
    kinds = []
    for card in ("omen", "red-mist"):
        table = begin(holding=[card])
        table.play("activate r1")
        kinds.append(
            table.act("/commands", "table", command="attack b1", one_screen=True).json()["pending"]["kind"]
        )
    assert kinds == ["roll", "window"]


def test_against_a_bot_a_window_opens_only_for_a_card_that_is_held(begin):
    table = begin(holding=["omen"], bots={"blue": "random"})
    assert table.play(*ATTACK, who="red")["pending"]["kind"] == "roll"


def test_a_card_that_becomes_a_reminder_in_the_library_keeps_its_trigger(begin, client):
    table = begin()
    listed = table.call("GET", "/rule", "red", owner="red", ability="thorns").json()
    drafted = client.post("/api/rulesets/ice-and-fire/corrections", json=listed).json()
    assert drafted["rule"]["wounds"] == 1
    assert drafted["reminder"] == {
        "name": "Thorns",
        "text": "The attacker suffers 1 wound.",
        "when": "attacked",
    }
    assert table.call("GET", "/rule", "red", owner="nobody", ability="thorns").status_code == 404
