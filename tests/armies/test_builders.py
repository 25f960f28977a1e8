import json
import tomllib

import pytest
from armies.builders import (
    CLERK,
    DOCKERS,
    MARSH,
    MATE,
    SYSTEM,
    as_json,
    as_xml,
    attack,
    body,
    company,
    entry,
    roster,
    rule,
    statline,
    zipped,
)  # fmt: skip

from arbitre import InvalidFile
from arbitre.formats.lists import read_list
from arbitre.formats.scenarios.writing import toml_text

FORMATS = {
    "2.03": as_xml,
    "2.01": lambda tree: as_xml(tree, version="2.01"),
    "zipped": lambda tree: zipped({"any name.ros": as_xml(tree), "__MACOSX/._any name.ros": b"\0"}),
    "utf-16": lambda tree: as_xml(tree).decode().replace("\n", "\r\n").encode("utf-16"),
    "json": as_json,
    "from a chat": lambda tree: b"```json\n" + as_json(tree) + b"\n```",
}


def read(*selections):
    return read_list(as_json(roster(*selections)), "list.json")


def profile_of(selection):
    return read(selection).preview["units"][0]["profile"]


@pytest.mark.parametrize("written", FORMATS.values(), ids=FORMATS)
def test_a_formation_reads_the_same_in_every_format(written):
    reeve = entry("Reeve", "upgrade", 40, profiles=[company("Reeve", M="-", F="5/-", Mt="2")])
    bows = entry(
        "Bows", "upgrade", 9, profiles=[statline("Bow", "Ranged Weapons", Range='16"', Strength="User")]
    )
    parts = [entry("Command", points=20, selections=[reeve]), entry("Eelers", points=40, number=2), bows]
    levy = entry("Eel levy", profiles=[company("Eelers", D="2(4)", A=16)], selections=parts)
    imported = read_list(written(roster(levy)), "list")
    assert (imported.preview["points"], imported.preview["models"]) == (109, 24)
    assert imported.army["profiles"]["eel-levy"] == {
        "name": "Eel levy", "points": 69, "kind": "infantry", "companies": 3, "frontage": 3, "move": 7,
        "fight": 2, "shoot": 5, "strength": 4, "defence": 2, "shield": True, "shield_bonus": 2, "attacks": 2,
        "company_attacks": 16, "resilience": 1, "courage": 6,
        "ranged": {"id": "bow", "name": "Bow", "range": 16, "own_strength": True},
    }  # fmt: skip
    hero = imported.army["profiles"]["reeve"]
    assert (hero["kind"], hero["move"], hero["fight"], hero["might"], hero["points"]) == ("hero", 7, 5, 2, 40)
    assert imported.army["pieces"][1] == {"profile": "reeve", "in": "eel-levy"}


def test_another_games_models_are_counted_and_its_gear_is_not():
    soldier = [statline("Soldier", "Unit", W=1)]
    mount = entry("Pony", "upgrade", 5, profiles=soldier)
    imported = read(
        entry("Doctrine", "upgrade", 15),
        entry(
            "Squad",
            selections=[
                entry("Chief", "model", 10),
                entry("Rest", "upgrade", 36, number=9, profiles=soldier),
            ],
        ),
        entry("Loner", points=7),
        entry("Riders", "upgrade", selections=[entry("Rider", "model", 30, number=3, selections=[mount])]),
    )
    units = [(it["name"], it["models"], it["points"], it["profile"]) for it in imported.preview["units"]]
    assert units == [("Squad", 10, 46, None), ("Loner", 1, 7, None), ("Riders", 3, 35, None)]
    assert imported.army is None
    assert "no profiles that Arbitre can use" in imported.preview["unread"][0]
    assert "“Doctrine” (15 pts)" in imported.preview["unread"][1]


def test_a_unit_with_no_profile_is_counted_and_named_among_usable_ones():
    preview = read(DOCKERS, entry("Strangers", "model", 4, number=3)).preview
    assert (preview["models"], preview["points"]) == (15, 9)
    assert any(line.startswith("Strangers: no profile") for line in preview["unread"])


def test_like_units_counted_together_share_their_totals():
    pair = entry("Levy", number=2, profiles=[company("L")], selections=[entry("L", points=60, number=6)])
    imported = read(pair)
    assert (imported.preview["models"], imported.preview["points"]) == (48, 60)
    assert imported.army["pieces"] == [{"profile": "levy", "count": 2}]
    assert imported.army["profiles"]["levy"]["points"] == 30


def test_units_that_differ_in_gear_are_not_merged():
    plain = entry("Levy", profiles=[company("L")])
    army = read(plain, plain | {"selections": [entry("Shields", "upgrade")]}, plain).army
    assert [piece["profile"] for piece in army["pieces"]] == ["levy", "levy-2", "levy"]


def test_blank_and_impossible_figures_are_defaulted_and_flagged():
    preview = read(entry("Odd", profiles=[company("Odd", M="?", S="", C="99", Mt="30")])).preview
    assert preview["units"][0]["defaulted"] == {"move": 6, "strength": 3, "courage": 3}
    for figure in ('M "?"', "courage 99", "might 30"):
        assert f"Odd: {figure} cannot be used" in preview["unread"]


def test_too_many_companies_are_refused_and_never_dropped():
    with pytest.raises(InvalidFile, match=r"list.json: Horde: companies: 12 is out of range"):
        read(entry("Horde", profiles=[company("H")], selections=[entry("H", number=12)]))


def test_keywords_become_effects_and_ranges_of_their_own_weapon():
    profile = profile_of(DOCKERS)
    assert (profile["speed"], profile["defence"], profile["morale"], profile["attacks"]) == (
        4,
        5,
        8,
        [9, 2, 1],
    )
    assert profile["ranged"] == {"hit": 4, "attacks": [3, 3], "range": 6}
    effects = [(it["with"], it["modify"]) for it in profile["abilities"] if "modify" in it]
    assert effects == [("melee", {"vicious": 1, "sundering": 1})]
    assert profile["abilities"][0]["text"] == "- Vicious\n- Sundering"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Each time this unit passes a Panic Test, it restores 3 Wounds.", "applied"),
        ("While you Control Crown, this unit gains +3 Speed.", "applied"),
        ("While it rains, this unit gains +3 Speed.", "reminder"),
        ("It never gains +3 Speed.", "reminder"),
        ("It becomes Weakened.", "reminder"),
    ],
)
def test_a_rule_is_applied_only_if_all_its_words_are_understood(text, status):
    preview = read(entry("Crew", profiles=[body("Crew"), attack("Oar")], rules=[rule("Knack", text)])).preview
    assert [(it["status"], it["text"]) for it in preview["rules"]] == [(status, text)]
    kept = ["Crew: “Knack” is kept as text, for the players to apply"]
    assert preview["unread"] == (kept if status == "reminder" else [])


def test_a_rule_named_for_one_of_two_like_attacks_belongs_to_that_one():
    attacks = [attack("Pitch", kind="Ranged"), attack("Pitch")]
    rules = [rule("Pitch (Ranged)", "- Short Range\n- Vicious"), rule("Pitch (Melee)", "- Vicious")]
    profile = profile_of(entry("Tarmen", profiles=[body("Tarmen"), *attacks], rules=rules))
    assert [it["with"] for it in profile["abilities"]] == ["ranged", "melee"]


def test_a_lone_rider_has_the_wounds_that_its_text_says():
    rider = entry(
        "Rider", categories=[{"name": "Cavalry Unit"}], profiles=[body("Rider"), attack("Maul")],
        rules=[rule("Giant", "This model has 5 Wounds.")],
    )  # fmt: skip
    profile = profile_of(rider)
    assert (profile["ranks"], profile["per_rank"]) == (1, 5)


def test_attachments_listed_apart_join_a_unit_each_and_are_reported():
    preview = read(DOCKERS, DOCKERS, CLERK, MATE, MATE).preview
    assert [(it["points"], it["models"]) for it in preview["units"]] == [(7, 12), (7, 12), (3, 1)]
    assert preview["units"][0]["profile"]["attachments"][0]["abilities"][0]["modify"] == {"morale-roll": 1}
    assert "it was given to Dockers" in preview["unread"][0]


@pytest.mark.parametrize("version", ["2.01", "2.03"])
def test_a_catalogue_follows_links_into_its_game_system(version):
    catalogue, system = as_xml(MARSH, "catalogue", version), as_xml(SYSTEM, "gameSystem", version)
    preview = read_list(catalogue, "marsh.cat", sources={"x.gst": system}).preview
    assert [(it["name"], it["points"]) for it in preview["units"]] == [("Eel levy", 20), ("Heron riders", 45)]
    assert preview["units"][0]["profile"]["abilities"][0]["text"] == "Nobody stands downwind."
    assert preview["units"][0]["options"] == ["Reeve", "Eelers", "Shields"]
    assert [it["name"] for it in preview["linked"]] == ["Hired troll"]
    assert "Heron riders: M “2D6” was read as 7" in preview["unread"]
    alone = read_list(catalogue, "marsh.cat", lang="fr").preview
    assert any(line.startswith("« Stink » est dans un fichier") for line in alone["unread"])


def test_a_very_long_name_is_reported_whole():
    preview = read(entry("Crew" * 500, profiles=[body("Crew")], rules=[rule("Knack", "Hums.")])).preview
    assert preview["unread"][0].startswith("Crew" * 500)


def test_the_wrong_ruleset_is_refused():
    with pytest.raises(InvalidFile, match="this list is for ice-and-fire, not duel"):
        read_list(as_json(roster(DOCKERS)), "list.json", "Duel")
    with pytest.raises(InvalidFile, match="did you mean “ice-and-fire”"):
        read_list(as_json(roster(DOCKERS)), "list.json", "ice-and-fyre")


@pytest.mark.parametrize(
    "name", ['"Big" O\'Hara \\ \'\'\' """', "a = [\n  1,\n]", "Éowé\x1b[31m", "猫", "!!!", "12"]
)
def test_any_name_is_written_and_reads_back(name):
    imported = read(entry(name, profiles=[company(name)], rules=[rule(name, name)]))
    assert tomllib.loads(toml_text(imported.army)) == imported.army
    assert json.loads(json.dumps(imported.preview))["units"][0]["name"] == name.replace("\x1b[31m", "")


@pytest.mark.parametrize("pasted", ["Short\xa0Range", "Short\u202fRa\u200bnge", "\x1b[1mShort\x1b[0m Range"])
def test_a_pasted_rule_reads_like_a_typed_one(pasted):
    def dockers(text):
        return profile_of(DOCKERS | {"rules": [rule("Sling", f"- {text}")]})

    assert dockers(pasted) == dockers("Short Range") != dockers("Long Range")


def test_a_json_file_that_begins_badly_is_not_taken_for_a_text_list():
    with pytest.raises(InvalidFile, match="1:1: this is not valid JSON"):
        read_list(b"// my list\n" + as_json(roster(DOCKERS)), "list.JSON")
