"""Invented files, each after a fault that importers are known to have."""

import json
import shutil
from pathlib import Path

import pytest
from armies.builders import (
    DOCKERS,
    HARBOUR,
    MARSH,
    SYSTEM,
    as_json,
    as_xlsx,
    as_xml,
    company,
    entry,
    roster,
    zipped,
)

from arbitre import InvalidFile
from arbitre.cli import main
from arbitre.formats.lists import read_list

INPUTS = Path(__file__).parent / "inputs"


def imported(file, *sources):
    return read_list(
        (INPUTS / file).read_bytes(), file, sources={it: (INPUTS / it).read_bytes() for it in sources}
    )


@pytest.fixture
def preview_by_command(capsys):
    def preview(*arguments):
        assert main(["import", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return preview


def test_a_weapon_may_share_its_crews_name():
    weapons = [unit["profile"]["ranged"] for unit in imported("weapon-named-as-crew.ros").preview["units"]]
    assert [(it["range"], it["strength"]) for it in weapons] == [(48, 7), (48, 7)]


def test_renamed_gear_acts_and_keeps_its_new_name():
    renamed, plain = (unit["profile"] for unit in imported("renamed-gear.ros").preview["units"])
    assert renamed["shield"]
    assert plain["shield"]
    assert renamed["abilities"] == [{"id": "notes", "text": "Wicker boards (Shields)"}]


def test_what_a_player_renamed_or_noted_is_kept():
    reeve = entry(
        "Reeve", "upgrade", 40, profiles=[company("R", A="-")], customName="Old Tam", customNotes="Deaf"
    )
    levy = entry(
        "Levy", profiles=[company("L")], selections=[reeve], customName="Mudlarks", customNotes="Left wing"
    )
    army = read_list(as_json(roster(levy, customNotes="For Saturday")), "a.json").army
    assert army["description"] == "For Saturday"
    assert [it["name"] for it in army["profiles"].values()] == ["Mudlarks", "Old Tam"]
    assert army["profiles"]["mudlarks"]["abilities"] == [{"id": "notes", "text": "Left wing\nOld Tam: Deaf"}]


def test_blocks_of_models_are_counted_and_a_setting_is_not():
    preview = imported("other-game-counts.ros").preview
    assert [(it["name"], it["models"]) for it in preview["units"]] == [("Bog rats", 40), ("Drill team", 3)]


def test_a_game_system_may_be_over_a_hundred_levels_deep(preview_by_command):
    assert preview_by_command(INPUTS / "deep-system/marsh.gst")["points"] == 20
    preview = preview_by_command(INPUTS / "deep-system/marsh.cat")
    assert ([it["name"] for it in preview["linked"]], preview["unread"]) == (["Eel levy"], [])


def test_the_preview_says_why_a_file_beside_a_catalogue_was_refused(preview_by_command, tmp_path):
    shutil.copy(INPUTS / "deep-system/marsh.cat", tmp_path)
    (tmp_path / "marsh.gst").write_text("<a>" * 300)
    cause, link = preview_by_command(tmp_path / "marsh.cat")["unread"]
    assert "marsh.gst" in cause
    assert "256 levels" in cause
    assert link.startswith("“Eel levy” is in a file that was not given")


@pytest.mark.parametrize("file", ["with-line.txt", "builder-text.txt"])
def test_a_builders_text_is_read_with_no_complaint(file):
    preview = imported(file, "fen.cat").preview
    (unit,) = preview["units"]
    assert (unit["points"], [it["name"] for it in unit["profile"]["attachments"]]) == (6, ["Reeve"])
    assert preview["unread"] == ["Marsh pikes: “Reeve” is kept as text, for the players to apply"]


def test_two_columns_of_notes_are_both_kept():
    (unit,) = imported("two-note-columns.csv").preview["units"]
    assert unit["profile"]["abilities"] == [{"id": "notes", "text": "Holds the line\nTo repaint"}]


def test_headings_may_be_the_words_of_the_french_form():
    sheet = "Nom;Vie;Déplacement;Commandement;Dégâts\nÉcuyer;9;5;2;1/2/3"
    profile = read_list(sheet.encode(), "a.csv").preview["units"][0]["profile"]
    assert profile == {"name": "Écuyer", "life": 9, "move": 5, "command": 2, "damage": [1, 2, 3]}


ARCHIVES = {
    "a zipped roster": {
        "lists/mine.rosz": zipped({"a.ros": as_json(roster(DOCKERS))}),
        "photo.jpg": b"\xff\0",
    },
    "a workbook": {"mine.xlsx": as_xlsx(Units=[["name", "points", "morale"], ["Dockers", 5, 8]])},
    "a sheet and a readme": {"README.txt": b"Hello", "mine.csv": b"name,points,morale\nDockers,5,8"},
    "a text and its catalogue": {"mine.txt": b"Dockers", "harbour.cat": as_xml(HARBOUR, "catalogue")},
}


@pytest.mark.parametrize("members", ARCHIVES.values(), ids=ARCHIVES)
def test_a_list_in_an_archive_opens(members):
    preview = read_list(zipped(members), "mail.zip").preview
    assert [(it["name"], it["points"]) for it in preview["units"]] == [("Dockers", 5)]


def test_an_archive_may_hold_a_catalogue_and_its_game_system():
    archive = zipped(
        {"README.txt": b"Hi", "a.gst": as_xml(SYSTEM, "gameSystem"), "a.cat": as_xml(MARSH, "catalogue")}
    )
    assert [it["name"] for it in read_list(archive, "data.zip").preview["linked"]] == ["Hired troll"]
    assert read_list(b"Hired troll", "mine.txt", sources={"data.zip": archive}).preview["points"] == 90


def test_archives_in_an_archive_share_its_limit():
    large = zipped({"a.cat": b"<catalogue/>" + b" " * 30_000_000})
    with pytest.raises(InvalidFile, match="limit of 50 MB"):
        read_list(zipped({"a.catz": large, "b.catz": large}), "data.zip")
