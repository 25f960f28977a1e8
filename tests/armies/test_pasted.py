import pytest
from armies.builders import HARBOUR, MARSH, SYSTEM, as_xml

from arbitre import InvalidFile
from arbitre.formats.lists import read_list
from arbitre.formats.scenarios.writing import toml_text

SOURCES = {
    "marsh": {"marsh.cat": as_xml(MARSH, "catalogue"), "x.gst": as_xml(SYSTEM, "gameSystem")},
    "harbour": {"harbour.cat": as_xml(HARBOUR, "catalogue")},
}


def pick(text, source):
    return read_list(text.encode(), "list.txt", sources=SOURCES[source]).preview


def summary(preview):
    return [(unit["name"], unit["models"], unit["points"]) for unit in preview["units"]]


def test_a_bulleted_list_with_attachments_below():
    preview = pick(
        "Faction: Harbour\nCommander: Osk - First Mate\n\nCombat Units\n• Dockers (5)\nOsk, First Mate (2)\n"
        "• dockers (5)\n\nNon Combat Units\n• Ysolt (3)\n",
        "harbour",
    )
    assert summary(preview) == [("Dockers", 12, 7), ("Dockers", 12, 5), ("Ysolt - The Clerk", 1, 3)]
    assert preview["name"] == "Harbour"
    assert not [line for line in preview["unread"] if line.startswith("Line")]


@pytest.mark.parametrize(
    "text",
    [
        "Eel levy, 3 companies, Shields, Reeve",
        "1. EEL LEVY (3 compagnies) with shield and reeve - 112 pts",
        "- Eel levy\n  - 2x Eelers\n  - Shields\n  - Reeve",
    ],
)
def test_options_are_taken_at_their_price_for_each_company(text):
    preview = pick(text, "marsh")
    assert summary(preview) == [("Eel levy", 24, 60 + 12 + 40)]
    assert preview["units"][0]["profile"]["shield"]
    assert [hero["name"] for hero in preview["units"][0]["inside"]] == ["Reeve"]
    assert not [line for line in preview["unread"] if line.startswith("Line")]


@pytest.mark.parametrize("text", ["2x Hired troll", "2 hired trolls", "Hired troll ×2"])
def test_a_count_multiplies_even_a_linked_unit(text):
    assert summary(pick(text, "marsh")) == [("Hired troll", 2, 180)]


def test_an_unknown_unit_is_listed_and_lends_nothing_to_the_one_above():
    preview = pick("• Dockers (6)\n• Dokers (5)\nOsk (2)", "harbour")
    assert summary(preview) == [("Dockers", 12, 5)]
    assert "Line 2: “Dokers” was not found; did you mean “Dockers”?" in preview["unread"]
    assert any("“Osk - First Mate” (2 pts) is on no unit" in line for line in preview["unread"])
    assert "Line 1: the list says 6 pts, and its source 5, which is kept" in preview["unread"]


@pytest.mark.parametrize("line", ["Heron", "Herron ridders, 3 companies, shields and a banner"])
def test_a_name_is_suggested_from_a_part_of_it_or_of_the_line(line):
    assert pick(f"• Eel levy\n• {line}", "marsh")["unread"][0].endswith("did you mean “Heron riders”?")


def test_a_list_may_pick_from_an_army():
    menu = read_list(SOURCES["marsh"]["marsh.cat"], "marsh.cat").army
    imported = read_list(b"3 Heron riders", "-", sources={"marsh.toml": toml_text(menu).encode()})
    assert summary(imported.preview) == [("Heron riders", 6, 135)]
    assert imported.army["profiles"]["heron-riders"]["shield"]


def test_a_list_with_nothing_to_pick_from_says_so():
    with pytest.raises(InvalidFile, match="needs a catalogue or an army"):
        read_list(b"Dockers", "list.txt")
