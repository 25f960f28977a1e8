"""A player's own library, and the status of each rule of a list."""

import json

import pytest
from armies.builders import CLERK, DOCKERS, as_json, company, entry, roster, rule, statline

import arbitre
from arbitre import InvalidFile
from arbitre.cli import main
from arbitre.formats.lists import read_list
from arbitre.formats.scenarios.writing import toml_text

OWN = b"""
[rules.mud-larks]
known_as = ["Children of the Fen"]
modify = { fight = 2 }
grant = ["wading"]

[rules.wading]
modify = { move = 1 }

[rules.long-arms]
modify = { range = 6 }

[rules.half-done]
modify = { courage = 1 }
clauses = [{ when = "new-round", remind = "Sing." }]
"""
SLING = statline("Sling", "Weapon", Range='12"', Strength=1)


def levy(*names, name="Levy", **fields):
    return (
        entry(name, profiles=[company(name)], rules=[rule(it, f"{it}, as I wrote it.") for it in names])
        | fields
    )


def read(*units, libraries=None, lang="en"):
    return read_list(as_json(roster(*units)), "a.json", lang=lang, libraries=libraries or {"mine.toml": OWN})


def statuses(imported):
    return {it["name"]: (it["status"], it["units"]) for it in imported.preview["rules"]}


def test_an_army_names_the_players_rules_and_carries_those_that_it_uses(tmp_path):
    army = read(levy("Children of the Fen")).army
    assert army["profiles"]["levy"]["abilities"] == [{"rule": "mud-larks"}]
    assert (list(army["rules"]), army["edition"]) == (["mud-larks", "wading"], "published")
    (path := tmp_path / "army.toml").write_text(toml_text(army), encoding="utf-8")
    assert "r1" in arbitre.new_game("war-of-the-ring/standard", armies={"red": path}).view()["pieces"]


def test_each_rule_has_a_status_a_count_and_a_reading():
    imported = read(levy("Mudlarks", "Half done", "Whistling", number=2), levy("Whistling", name="Others"))
    assert statuses(imported) == {
        "Mudlarks": ("applied", 2),
        "Half done": ("partial", 2),
        "Whistling": ("reminder", 3),
    }
    applied, partial, reminder = (it["reading"] for it in imported.preview["rules"])
    assert "2" in applied
    assert partial.endswith("The players apply the rest, from its text.")
    assert reminder == "The players apply it, from its text."
    texts = [it.get("text") for it in imported.army["profiles"]["levy"]["abilities"]]
    assert texts == [None, "Half done, as I wrote it.", "Whistling, as I wrote it."]


def test_a_rule_that_its_unit_could_never_use_is_not_applied():
    slingers = levy("Long arms", name="Slingers", profiles=[company("S"), SLING])
    assert statuses(read(slingers)) == {"Long arms": ("applied", 1)}
    assert statuses(read(levy("Long arms"))) == {"Long arms": ("reminder", 1)}
    both = read(slingers, levy("Long arms"))
    assert statuses(both) == {"Long arms": ("partial", 2)}
    assert both.preview["unread"] == [
        "Levy: “Long arms” cannot act without a ranged weapon, and is kept as text"
    ]
    assert "rule" not in both.army["profiles"]["levy"]["abilities"][0]
    assert "sans arme de tir" in read(levy("Long arms"), lang="fr").preview["rules"][0]["reading"]


def test_the_later_library_stands_and_another_games_is_passed_over():
    libraries = {
        "mine.toml": OWN,
        "club.toml": b'[rules."Mud Larks"]\nmodify = { fight = 1 }',
        "duel.toml": b"[rules.mud-larks]\nmodify = { parry = 1 }",
        "other.toml": b'ruleset = "colonial"\n[rules.mud-larks]\nmodify = { fire = 1 }',
    }
    assert read(levy("Mud larks"), libraries=libraries).army["rules"] == {
        "mud-larks": {"modify": {"fight": 1}}
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[rules.odd]\nmodify = { fihgt = 1 }", "mine.toml: 2: .*did you mean “fight”"),
        ("[rule.odd]\nmodify = { fight = 1 }", "mine.toml: .*did you mean “rules”"),
        ("rules = 3", "mine.toml: 1: rules"),
        ("[rules.odd", "mine.toml"),
    ],
)
def test_a_fault_in_a_library_is_told_at_its_line_though_no_unit_has_the_rule(text, message):
    with pytest.raises(InvalidFile, match=message):
        read(levy(), libraries={"mine.toml": text.encode()})


def test_the_command_reads_the_usual_library_then_those_given(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "libraries").mkdir()
    (tmp_path / "libraries" / "war-of-the-ring.toml").write_bytes(OWN)
    (tmp_path / "club.toml").write_text("[rules.half-done]\nmodify = { courage = 1 }")
    (tmp_path / "a.json").write_bytes(as_json(roster(levy("Wading", "Half done"))))
    assert main(["import", "a.json"]) == 0
    assert "Special rules: 1 applied, 1 in part, 0 left to the players." in capsys.readouterr().out
    assert main(["import", "a.json", "--library", "club.toml", "--json"]) == 0
    assert [it["status"] for it in json.loads(capsys.readouterr().out)["rules"]] == ["applied", "applied"]


def test_a_spreadsheet_may_name_a_librarys_rule():
    sheet = b"name,companies,abilities\nLevy,2,Wading; Sly: hides well"
    imported = read_list(sheet, "a.csv", libraries={"mine.toml": OWN})
    assert statuses(imported) == {"wading": ("applied", 1), "Sly": ("reminder", 1)}
    assert list(imported.army["rules"]) == ["wading"]


def test_ice_and_fire_reports_its_rules_too():
    rules = read_list(as_json(roster(DOCKERS, CLERK)), "a.json").preview["rules"]
    assert [(it["name"], it["status"], it["kind"]) for it in rules] == [
        ("Hook", "applied", "rule"), ("Sling", "applied", "rule"), ("Ledger", "reminder", "non-combat"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "text", "reference"),
    [
        ("TERROR!", "Very frightening.", {"rule": "terror"}),
        ("Elfbane", "", {"rule": "bane", "race": "elf"}),
        ("Inspiring Leader (Men)", "Friends within 12 inches.", {"rule": "inspiring-leader", "race": "man"}),
        ("Inspiring Leader (Men)", "Friends within 18 inches.", None),
        ("Inspiring Leader", "Of whom, it does not say.", None),
        ("Magic - Hedge witch", "Spells of Mud, Mastery 2.", None),
    ],
)
def test_our_rule_stands_for_a_lists_only_if_nothing_says_otherwise(name, text, reference):
    imported = read(levy(rules=[rule(name, text)]))
    (ability,) = imported.army["profiles"]["levy"]["abilities"]
    assert statuses(imported) == {name: ("applied" if reference else "reminder", 1)}
    assert ability == (reference or {"id": ability["id"], "name": name, "text": text})


def test_a_players_rule_replaces_ours_wherever_ours_is_used():
    library = {"mine.toml": b'[rules."Hornblower/Drummer"]\nmodify = { move = 2 }'}
    army = read(levy("Drums of Doom"), libraries=library).army
    assert army["rules"] == {"hornblower-drummer": {"modify": {"move": 2}}}
