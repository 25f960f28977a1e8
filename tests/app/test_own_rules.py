"""The library of rules that the app keeps for a player."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from armies.builders import CLERK, DOCKERS, as_json, company, entry, roster, rule
from hosts.clients import served

from arbitre.formats.lists import read_list

RING = "/api/rulesets/war-of-the-ring"
LARKS = {"name": "Mud Larks", "modify": {"fight": 2}}


@pytest.fixture(autouse=True)
def _empty_libraries(client):
    for path in (f"{RING}/own-rules", "/api/rulesets/ice-and-fire/own-rules"):
        client.post(path, json={"rules": dict.fromkeys(client.get(path).json()["rules"])})


def levy(*names, name="Levy", text="As I wrote it."):
    return entry(name, profiles=[company(name)], rules=[rule(it, text) for it in names])


def imported(client, *units, **request):
    files = [{"name": "a.json", "data": b64encode(as_json(roster(*units))).decode()}]
    answer = client.post("/api/imports", json={"files": files}, **request).json()
    return {it["name"]: it for it in answer["preview"]["rules"]}, answer["army"]


def statuses(client, *units, **request):
    return {name: it["status"] for name, it in imported(client, *units, **request)[0].items()}


def keep(client, rules, game=RING, **request):
    return client.post(f"{game}/own-rules", json={"rules": rules}, **request)


def correction(client, reported, game=RING):
    listed = {name: reported[name] for name in ("name", "text", "status", "abilities")}
    return client.post(f"{game}/corrections", json=listed).json()


def test_it_adds_to_our_rules_and_overrides_them_here_and_as_a_file(client):
    unit = levy("Mud Larks", "Glaives")
    assert statuses(client, unit) == {"Mud Larks": "reminder", "Glaives": "applied"}
    rules = {"mud-larks": LARKS, "glaives": {"modify": {"fight": 3}}}
    toml = keep(client, rules).json()["toml"]
    report, army = imported(client, unit)
    assert [(it["status"], it["own"]) for it in report.values()] == [("applied", id) for id in rules]
    assert army["rules"] == rules
    by_file = read_list(as_json(roster(unit)), "a.json", libraries={"mine.toml": toml.encode()})
    assert by_file.army["rules"] == rules
    keep(client, {"glaives": None})
    assert imported(client, unit)[1]["rules"] == {"mud-larks": LARKS}


@pytest.mark.parametrize(
    "name", ["Glaives", "Orcbane", "Pathfinders (Master)", "Inspiring Leader (Men, Elves)"]
)
def test_a_rule_is_corrected_from_what_it_does_or_made_a_reminder_and_no_other_is(client, name):
    unit = levy(name, "Elfbane", "Inspiring Leader (Orcs)")
    before, _ = imported(client, unit)
    drafted = correction(client, before.pop(name))
    for version, status in (("rule", "applied"), ("reminder", "reminder")):
        assert keep(client, {drafted["id"]: drafted[version]}).status_code == 200
        after, _ = imported(client, unit)
        changed = after.pop(name)
        assert (changed["status"], changed["own"], after) == (status, drafted["id"], before)


def test_a_rule_that_a_unit_has_twice_keeps_both_its_texts(client):
    keep(client, {"tide-table": {"text": "Look it up."}})
    unit = levy() | {"rules": [rule("Tide table", "1: ebb."), rule("Tide Table", "2: flood.")]}
    abilities = imported(client, unit)[1]["profiles"]["levy"]["abilities"]
    assert abilities == [{"rule": "tide-table", "text": "1: ebb.\n2: flood."}]


def test_a_wizard_whose_magic_is_corrected_still_casts(client):
    unit = levy("Magic - Reeve", "Epic Channelling", text="Mastery 2. Spells of Ruin.")
    drafted = correction(client, imported(client, unit)[0]["Magic - Reeve"])
    keep(client, {drafted["id"]: drafted["rule"]})
    assert statuses(client, unit) == {"Magic - Reeve": "applied", "Epic Channelling": "applied"}


def test_our_rule_with_parameters_still_takes_them_from_the_list_once_corrected(client):
    drafted = client.post(f"{RING}/corrections", json={"abilities": [{"rule": "inspiring-leader"}]}).json()
    keep(client, {drafted["id"]: drafted["rule"] | {"text": "Mine."}})
    _, army = imported(client, levy("Inspiring Leader (Elves)"))
    assert army["profiles"]["levy"]["abilities"] == [{"rule": "inspiring-leader", "race": "elf"}]
    assert army["rules"]["inspiring-leader"]["text"] == "Mine."


def test_ice_and_fire_takes_the_players_rules_and_an_attacks_stays_with_that_attack(client):
    game = "/api/rulesets/ice-and-fire"
    report, army = imported(client, DOCKERS, CLERK)
    hook = correction(client, report["Hook"], game)
    keep(client, {hook["id"]: hook["rule"]}, game)
    again, corrected = imported(client, DOCKERS, CLERK)
    assert (again["Hook"]["own"], again["Hook"]["status"]) == ("hook", "applied")
    assert again["Hook"]["reading"] == report["Hook"]["reading"]
    ours, theirs = (it["profiles"]["dockers"]["abilities"][0] for it in (army, corrected))
    assert theirs["with"] == ours["with"]
    keep(client, {hook["id"]: hook["reminder"]}, game)
    assert statuses(client, DOCKERS)["Hook"] == "reminder"


def test_a_rule_that_was_applied_in_part_is_not_called_applied_for_being_kept(client):
    game, unit = (
        "/api/rulesets/ice-and-fire",
        DOCKERS | {"rules": [rule("Hook", "- Vicious\nIt also sings.")]},
    )
    hook = correction(client, imported(client, unit)[0]["Hook"], game)
    keep(client, {hook["id"]: hook["rule"]}, game)
    reported = imported(client, unit)[0]["Hook"]
    assert (reported["own"], reported["status"]) == ("hook", "partial")


def test_a_spreadsheets_rule_is_the_players_even_with_a_text(client):
    keep(client, {"mud-larks": LARKS})
    files = [
        {
            "name": "a.csv",
            "data": b64encode(b"name,companies,abilities\nLevy,2,Mud Larks: they wade").decode(),
        }
    ]
    (reported,) = client.post("/api/imports", json={"files": files}).json()["preview"]["rules"]
    assert (reported["status"], reported["own"]) == ("applied", "mud-larks")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"odd": {"modify": {"fihgt": 1}}}, "fihgt"),
        ({"odd": {"name": "Odd"}}, "Odd"),
        ({"odd": {"grant": ["odd"]}}, "odd"),
        ({"mud-larks": None}, "mud-larks"),
    ],
)
def test_an_unsound_change_is_refused_and_nothing_is_lost(client, changes, said):
    before = keep(client, {"mud-larks": LARKS, "guide": {"grant": ["mud-larks"]}}).json()
    refused = keep(client, changes)
    assert (refused.status_code, said in refused.json()["text"]) == (422, True)
    assert client.get(f"{RING}/own-rules").json() == before


def test_a_file_gives_the_rules_that_would_change(client):
    def read(content):
        return client.post(f"{RING}/own-rules/file?name=war-of-the-ring.toml", content=content).json()

    assert read(keep(client, {"mud-larks": LARKS}).json()["toml"]) == {}
    typed = '[rules."Two-handed Weapons"]\r\ngrant = ["mud-larks"]\r\n'.encode("utf-8-sig")
    assert read(typed) == {"two-handed-weapons": {"grant": ["mud-larks"]}}
    assert read('ruleset = "duel"\n[rules.a]\ntext = "A."')["key"] == "no-rules-in-file"
    fault = read("[rules.a]\nmodify = { fihgt = 1 }")["text"]
    assert "war-of-the-ring.toml" in fault
    assert "fihgt" in fault


def test_on_a_shared_server_each_browser_has_its_own_and_it_outlasts_a_restart(host, tmp_path):
    ann, bob = ({"headers": {"Authorization": f"Bearer {it}"}} for it in ("ann", "bob"))
    with host(tmp_path, "https://club.example") as client:
        keep(client, {"mud-larks": LARKS}, **ann)
        assert keep(client, {"mud-larks": LARKS}).status_code == 403
    with host(tmp_path, "https://club.example") as client:
        found = [statuses(client, levy("Mud Larks"), **it)["Mud Larks"] for it in (ann, bob, {})]
        assert found == ["applied", "reminder", "reminder"]


def test_changes_made_at_once_are_all_kept(tmp_path):
    with served(tmp_path) as client, ThreadPoolExecutor() as threads:
        list(threads.map(lambda id: keep(client, {id: {"text": "Sing."}}), "abcd"))
        assert sorted(client.get(f"{RING}/own-rules").json()["rules"]) == [*"abcd"]
