"""Ice and Fire's card files, and the lists that pick from them."""

import json
from pathlib import Path

import pytest
from armies.builders import zipped
from armies.season import ABILITIES, LIST, SALTMARSH, as_files, person, unit

import arbitre
from arbitre import InvalidFile
from arbitre.cli import main
from arbitre.formats.lists import open_builder, random_choices, read_list
from arbitre.formats.scenarios.writing import toml_text

FILES = as_files()
REAL = Path(__file__).parents[3] / "shared" / "lists" / "season"
LED = "• Saltmarsh Dockers\n  Osk Brine, Harbour Lord\n"


def faction(files=FILES, name="saltmarsh.json", **options):
    return read_list(files[name], name, sources={it: files[it] for it in files if it != name}, **options)


def pasted(text, files=FILES, **options):
    return read_list(text.encode(), "list.txt", sources=files, **options)


def deck(imported):
    return {card["name"]: card["copies"] for card in imported.army["cards"]}


def test_a_faction_gives_its_units_attachments_commanders_and_cards():
    preview = faction().preview
    assert (preview["name"], preview["ruleset"], preview["catalogue"]) == ("Saltmarsh", "ice-and-fire", True)
    assert {it["name"]: (it["profile"]["kind"], it["models"]) for it in preview["units"]} == {
        "Saltmarsh Dockers": ("infantry", 12), "Whalers": ("infantry", 12), "Tide Riders": ("cavalry", 4),
        "Old Pincer": ("monster", 1), "Ysolt Fenn, The Clerk": ("non-combat", 1),
    }  # fmt: skip
    assert len(preview["attachments"]) == 4
    assert preview["commanders"] == ["Osk Brine, Harbour Lord", "Mab Reed, The Wrecker"]
    assert {it["name"]: (it["kind"], it["status"], it["units"]) for it in preview["rules"]} == {
        "Gaff": ("rule", "applied", 1), "Harpoon": ("rule", "applied", 1), "Steady": ("rule", "applied", 2),
        "Sea Legs": ("rule", "reminder", 1), "Great Crab": ("rule", "applied", 1),
        "Order: Jeer": ("rule", "applied", 1), "Gossip": ("non-combat", "applied", 1),
        "Undertow": ("card", "applied", 1), "Shanty": ("card", "reminder", 1),
        "High Water": ("card", "applied", 1), "False Light": ("card", "applied", 1),
    }  # fmt: skip


def test_figures_come_from_the_statistics_and_from_the_abilities():
    profiles = faction().army["profiles"]
    whalers, crab = profiles["whalers"], profiles["old-pincer"]
    assert (whalers["hit"], whalers["attacks"]) == (5, [4, 3, 2])
    assert whalers["ranged"] == {"hit": 3, "attacks": [5, 3, 1], "range": 6}
    assert whalers["abilities"][0]["with"] == "ranged"
    assert (crab["ranks"], crab["per_rank"]) == (1, 7)


def test_an_icon_tells_which_attack_an_attachments_keyword_is_for():
    files = as_files(abilities=ABILITIES | {"STEADY": {"effect": ["• **Precision**"], "icons": ["melee"]}})
    (boatswain,) = pasted(LIST, files).army["profiles"]["whalers"]["attachments"]
    assert (boatswain["abilities"][0]["with"], boatswain["keywords"]) == ("melee", ["boatswain"])


def test_an_attachment_that_is_no_character_gives_its_unit_only_its_whole_name():
    files = {name: it.replace(b"Boatswain", b"Reef Pilot") for name, it in as_files().items()}
    army = pasted(LIST.replace("Boatswain", "Reef Pilot"), files).army
    assert army["profiles"]["whalers"]["attachments"][0]["keywords"] == ["reef-pilot"]


def test_a_special_card_is_a_reminder_on_the_unit_that_names_it():
    profiles = faction().army["profiles"]
    assert profiles["whalers"]["abilities"][-1] == {
        "id": "hornpipe",
        "name": "Hornpipe",
        "text": "Hop twice.",
    }
    assert len(profiles["saltmarsh-dockers"]["abilities"]) == 1


def test_a_pasted_list_picks_from_its_faction_and_the_neutrals_and_plays(tmp_path):
    imported = pasted(LIST)
    assert [(it["name"], it["points"]) for it in imported.preview["units"]] == [
        ("Saltmarsh Dockers", 5), ("Whalers", 7), ("Tide Riders", 7), ("Hired Oars", 4),
        ("Ysolt Fenn, The Clerk", 4),
    ]  # fmt: skip
    assert [line for line in imported.preview["unread"] if "kept as text" not in line] == []
    assert imported.army["edition"] == "published"
    (army := tmp_path / "army.toml").write_text(toml_text(imported.army), encoding="utf-8")
    game = arbitre.new_game("ice-and-fire/standard", armies={"red": army, "blue": army})
    assert len(game.view()["pieces"]) == 10


@pytest.mark.parametrize(("points", "title"), [(2, "First Mate"), (0, "Harbour Lord")])
def test_a_characters_bare_name_is_the_version_at_the_price_quoted(points, title):
    imported = pasted(f"• Saltmarsh Dockers (5)\n  Osk Brine ({points})")
    (attachment,) = imported.army["profiles"]["saltmarsh-dockers"]["attachments"]
    assert attachment["name"] == f"Osk Brine, {title}"


def with_attachment(extra):
    return as_files(saltmarsh=SALTMARSH | {"attachments": [*SALTMARSH["attachments"], extra]})


def test_a_characters_bare_name_is_the_version_that_can_join_the_unit():
    files = with_attachment(person("40", "Osk Brine", "Outrider", 2, type="cavalry"))
    army = pasted("• Tide Riders (7)\n  Osk Brine (2)", files).army
    assert [it["name"] for it in army["profiles"]["tide-riders"]["attachments"]] == ["Osk Brine, Outrider"]


def test_a_character_who_shares_a_card_meets_a_requirement_that_names_them():
    files = with_attachment(person("40", "Osk and Gull", None, 1, type="infantry"))
    unread = pasted("• Whalers\n  Osk and Gull\n• Old Pincer", files).preview["unread"]
    assert not [line for line in unread if line.startswith("Old Pincer needs")]


def test_the_deck_has_two_of_the_factions_cards_and_of_its_commanders():
    assert deck(pasted(LIST)) == {"Undertow": 2, "Shanty": 2, "High Water": 2}


def test_a_commander_may_remove_a_card():
    assert deck(pasted("• Tide Riders\n  Mab Reed")) == {"Undertow": 2, "False Light": 2}


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("• Saltmarsh Dockers", "The army needs a commander"),
        (LED + "• Tide Riders\n  Mab Reed", "The army may have only one commander"),
        (LED + "• Saltmarsh Dockers\n  Osk Brine, First Mate", "Osk Brine is a character"),
        (LED + "  Boatswain", "Saltmarsh Dockers may have only one attachment"),
        (LED + "• Hired Oars", "The army spends 4 pts on neutrals, and may spend 2 (30%)"),
        ("• Tide Riders\n  Mab Reed\n• Old Pincer", "Old Pincer needs one of these in the army: Osk Brine"),
    ],
)
def test_a_broken_rule_of_army_building_warns(text, warning):
    assert [line for line in pasted(text).preview["unread"] if line.startswith(warning)]


def test_a_legal_list_draws_no_warning():
    unread = pasted(LED + "• Old Pincer\n• Tide Riders\n• Hired Oars").preview["unread"]
    assert [line for line in unread if "Shanty" not in line] == []


def test_an_attachment_joins_only_its_own_type_of_unit():
    imported = pasted(LED + "• Tide Riders\n  Boatswain")
    assert "attachments" not in imported.army["profiles"]["tide-riders"]
    assert any("Boatswain" in line for line in imported.preview["unread"])


def test_a_faction_may_refuse_all_neutrals():
    ban = {"front": {"text": ["Saltmarsh armies may never include Neutral Units."]}}
    files = as_files(
        saltmarsh=SALTMARSH | {"specials": [{"name": "Proud", "type": "faction", "statistics": ban}]}
    )
    assert (
        "This faction takes no neutrals, and the army has Hired Oars" in pasted(LIST, files).preview["unread"]
    )


def test_of_several_factions_a_list_picks_from_the_one_that_has_its_units():
    files = as_files(hills={"units": [unit("1", "Goatherds", 5, faction="hills")], "ncus": []})
    assert pasted("Goatherds\nHired Oars", files).preview["points"] == 9
    assert pasted(LIST, files).preview["points"] == 27


def test_random_lists_are_legal():
    builder = open_builder(FILES["saltmarsh.json"], "saltmarsh.json", FILES)
    for seed in range(5):
        choices = random_choices(builder, 40, seed)
        assert builder.broken(choices, 40) == []
        assert 36 < builder.price(choices) <= 40


def test_a_players_own_rule_stands_for_an_ability_or_a_card():
    mine = b"""
        [rules.sea-legs]
        modify = { speed = 1 }
        [rules.shanty]
        when = "turn"
        draw = 1
    """
    imported = pasted(LIST, libraries={"ice-and-fire.toml": mine})
    assert {it["status"] for it in imported.preview["rules"]} == {"applied"}
    assert sorted(imported.army["rules"]) == ["sea-legs", "shanty"]


def test_the_files_may_come_in_any_order_or_in_a_zip():
    assert faction(name="abilities.json").army == faction().army == read_list(zipped(FILES), "a.zip").army


def test_the_command_finds_the_other_files_beside_a_faction(tmp_path, capsys):
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "list.txt").write_text(LIST, encoding="utf-8")
    main(["import", str(tmp_path / "list.txt"), "--with", str(tmp_path / "saltmarsh.json"), "--json"])
    assert json.loads(capsys.readouterr().out)["rules"] == pasted(LIST).preview["rules"]


def test_missing_definitions_are_reported():
    assert "abilities.json was not found" in faction(as_files(abilities=None)).preview["unread"][0]
    fewer = {name: it for name, it in ABILITIES.items() if name != "GAFF"}
    assert (
        "Saltmarsh Dockers: “Gaff” is not in abilities.json"
        in faction(as_files(abilities=fewer)).preview["unread"]
    )


def test_a_damaged_entry_is_refused_with_its_place():
    files = as_files(saltmarsh=SALTMARSH | {"units": [unit("1", "Dockers", 5, speed="fast")]})
    with pytest.raises(InvalidFile, match=r"saltmarsh.json: units\[1\]: .*speed"):
        faction(files)


@pytest.mark.parametrize("cost", ["n/a", None])
def test_a_cost_that_cannot_be_read_is_reported(cost):
    files = as_files(saltmarsh=SALTMARSH | {"units": [unit("1", "Dockers", cost)]})
    assert "the cost of Dockers cannot be read, and counts as 0" in faction(files).preview["unread"]


def test_colour_codes_in_a_file_are_dropped():
    coloured = ABILITIES | {"GAFF": {"effect": ["\x1b[32m• **Sundering**\x1b[0m"]}}
    assert faction(as_files(abilities=coloured)).army == faction().army


def test_the_file_of_abilities_alone_is_no_list():
    with pytest.raises(InvalidFile, match="this file has no units"):
        read_list(FILES["abilities.json"], "abilities.json")


@pytest.mark.skipif(not REAL.is_dir(), reason="the real card files are not shipped")
@pytest.mark.parametrize("name", ["stark.json", "nightswatch.json"])
def test_a_real_faction_gives_every_entry_and_a_deck_of_twenty(name):
    files = {it: (REAL / it).read_bytes() for it in (name, "abilities.json", "neutral.json")}
    written, preview = json.loads(files[name]), faction(files, name).preview
    assert len(preview["units"]) == len(written["units"]) + len(written["ncus"])
    assert len(preview["attachments"]) == len(written["attachments"])
    assert len(preview["cards"]) == len(written["tactics"])
    builder = open_builder(files[name], name, files)
    assert sum(deck(builder.read(random_choices(builder, 40, seed=1))).values()) == 20


def test_a_french_note_on_an_unknown_type_has_no_english_word():
    odd = unit("9", "Mudlarks", 3, type="rabble", tray="infantry")
    files = as_files(saltmarsh=SALTMARSH | {"units": [odd]})

    unread = read_list(zipped(files), "a.zip", lang="fr").preview["unread"]

    assert any(line.endswith("a été lu comme infanterie") for line in unread)
