import io
import struct
import zipfile
from contextlib import suppress

import pytest
from armies.builders import (
    DOCKERS,
    HARBOUR,
    MARSH,
    MATE,
    as_json,
    as_xlsx,
    as_xml,
    at_least,
    company,
    entry,
    roster,
    zipped,
)  # fmt: skip
from hypothesis import given, settings
from hypothesis import strategies as st

import arbitre
from arbitre import InvalidFile
from arbitre.formats.lists import read_list

ENTITIES = b'<!DOCTYPE r [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]><roster name="&b;"/>'
BOOK = as_xlsx(Units=[["name", "CBT", "life"], ["A", 1, 2]])


def book_with(name, content):
    with zipfile.ZipFile(io.BytesIO(BOOK)) as archive:
        return zipped({member: archive.read(member) for member in archive.namelist()} | {name: content})


def understated():
    data = bytearray(zipped({"a.ros": b" " * 1_000_000}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 10)
    return bytes(data)


def doubling_links():
    def links(level):
        return [{"id": id, "targetId": f"e{level + 1}", "constraints": at_least(1)} for id in "ab"]

    entries = [entry(f"e{n}", entryLinks=links(n), description="x" * 20_000) for n in range(40)]
    return as_xml({"sharedSelectionEntries": entries}, "catalogue")


REFUSED = {
    "large": (lambda: b" " * 10_000_001, "limit of 10 MB"),
    "zip bomb": (lambda: zipped({"a.ros": bytes(50_000_001)}), "limit of 50 MB"),
    "zip that lies": (understated, "damaged"),
    "bzip2": (lambda: zipped({"a.ros": b"<a/>"}, zipfile.ZIP_BZIP2), "unusual way"),
    "cut zip": (lambda: zipped({"a.ros": b"<a/>"})[:40], "damaged"),
    "two lists": (lambda: zipped({"a.ros": b"<a/>", "b.ros": b"<a/>"}), "holds 2"),
    "entities": (lambda: ENTITIES, "entities"),
    "entities in utf-16": (lambda: ENTITIES.decode().encode("utf-16"), "entities"),
    "entities in xlsx": (lambda: book_with("xl/worksheets/sheet1.xml", ENTITIES), "entities"),
    "deep xlsx": (lambda: book_with("xl/styles.xml", b"<a>" * 257), "256 levels"),
    "damaged xlsx": (lambda: book_with("xl/workbook.xml", b"nonsense"), "not a workbook"),
    "deep xml": (lambda: b"<a>" * 257, "256 levels"),
    "deep json": (lambda: b'{"a":' * 65 + b"1" + b"}" * 65, "64 levels"),
    "link bomb": (doubling_links, "links followed"),
    "many units": (lambda: as_json(roster(*[entry("A")] * 501)), "500 pieces"),
    "many copies": (lambda: as_json(roster(DOCKERS | {"number": 501})), "500 pieces"),
    "cut xml": (lambda: as_xml(roster(DOCKERS))[:200], "not valid XML"),
    "endless number": (
        lambda: as_json(roster(entry("A", points="inf"))),
        "Points: “inf” cannot be its value",
    ),
    "half a model": (lambda: as_json(roster(entry("A", number=1.5))), "cannot be its number"),
    "not entries": (lambda: as_json({"forces": [3]}), "should be a list of entries"),
    "a page": (lambda: b"<html/>", "not a roster"),
    "old excel": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "save it as xlsx"),
    "an army": (lambda: b'ruleset = "duel"', "needs no import"),
}


@pytest.mark.parametrize(("data", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_by_name(data, message):
    with pytest.raises(InvalidFile, match=f"^list: .*{message}") as refusal:
        read_list(data(), "list")
    assert refusal.value.in_language("fr") != refusal.value.text


def test_an_entry_that_links_to_itself_is_read_once():
    loop = entry(
        "Loop", profiles=[company("L")], entryLinks=[{"targetId": "Loop", "constraints": at_least(1)}]
    )
    preview = read_list(as_xml({"selectionEntries": [loop]}, "catalogue"), "a.cat").preview
    assert (preview["models"], preview["unread"]) == (8, ["“Loop” contains itself; it was read once"])


SAMPLES = [
    as_json(roster(DOCKERS, MATE)),
    as_xml(MARSH, "catalogue"),
    b'name;CBT;ranged range;damage;abilities;count\nA;3;4,5;1/2;{id="a",text="b"};2\n',
    "• 2x Dockers (5), Osk\nYsolt - 3 pts".encode(),
    BOOK,
]
SLIPS = [
    b"",
    b'"',
    b"-",
    b"0",
    b"99999999999",
    b"1e999",
    b";",
    b"\n",
    b"{",
    b"[]",
    b"null",
    b"(",
    b"\xe9",
    b" x",
]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 6), st.sampled_from(SLIPS))
def test_a_damaged_list_is_read_or_refused(sample, where, length, slip):
    at = int(where * len(sample))
    with suppress(InvalidFile):
        sources = {"h.cat": as_xml(HARBOUR, "catalogue")}
        preview = read_list(sample[:at] + slip + sample[at + length :], "list", sources=sources).preview
        assert preview["models"] == sum(unit["models"] for unit in preview["units"])


def modifiers(figure, count):
    return ", ".join(f'{{ id = "a{n}", modify = {{ {figure} = 100 }} }}' for n in range(count))


@pytest.mark.parametrize(
    ("ruleset", "profile", "dice"),
    [
        ("war-of-the-ring", "companies = 9, models = 12, attacks = 20", "2,241"),
        ("war-of-the-ring", f"companies = 9, abilities = [{modifiers('dice', 1)}]", "1,053"),
        ("ice-and-fire", f"attacks = [100], abilities = [{modifiers('hits', 1)}]", "10,100"),
        ("colonial", f"abilities = [{modifiers('fire', 11)}]", "1,100"),
    ],
)
def test_a_piece_that_could_throw_too_many_dice_is_refused(tmp_path, ruleset, profile, dice):
    (army := tmp_path / "a.toml").write_text(f'ruleset = "{ruleset}"\n[[pieces]]\nprofile = {{ {profile} }}')
    with pytest.raises(InvalidFile, match=rf"a.toml: 3: .*throw {dice} dice .* limit of 1,000"):
        arbitre.new_game(f"{ruleset}/standard", armies={"red": army})
