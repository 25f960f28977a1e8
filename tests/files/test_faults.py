"""A wrong file is refused with its name, the place and the cause."""

import re

import pytest
from files.samples import SCENARIO, changed, refusal
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import arbitre

R1 = "sides.red.pieces.r1"
MEND = "30: sides.red.pieces.r2.profile.abilities.mend"
B1 = "sides.blue.pieces"
LAST_PIECE = '[[sides.pieces]]\nid = "b1"\nat = [15, 27]\n'


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("hell-dorado", "hell-dorada", "1: ruleset", "did you mean “hell-dorado”?"),
        ("hell-dorado", "chess", "1: ruleset", "those installed are"),
        ("ruleset", "rulset", "1: rulset", "did you mean “ruleset”?"),
        ('ruleset = "hell-dorado"', "", "", "“ruleset” is missing"),
        ("rounds = 4", "rounds = = 4", "3", "not valid TOML: rounds = = 4"),
        ("rounds = 4", "rounds = 4\nrounds = 5", "4", "already set: rounds = 5"),
        ("rounds = 4", "rounds = 4\nRounds = 5", "4: Rounds", "“rounds” and “Rounds” are the same"),
        ("rounds = 4", "rounds = 0", "3: rounds", "from 1 to 100"),
        ("rounds = 4", "rounds = 0x" + "f" * 5000, "3: rounds", "from 1 to 100"),
        ("rounds = 4", "rounds = 4.5", "3: rounds", "a whole number, not 4.5"),
        ("rounds = 4", "rounds = true", "3: rounds", "a whole number, not true"),
        ("rounds = 4", 'points_to_win = "1,500"', "3: points_to_win", "thousands or decimals"),
        ("rounds = 4", "options = { zzz = 1 }", "3: options.zzz", "unknown option “zzz”"),
        ("Le gué", "\\u001b[2J", "2: name", '"\\x1b[2J d’Été" holds a control character'),
        ('"blocking"', '"bloking"', "6: terrain[1].kind", "did you mean “blocking”?"),
        ('"blocking"', '"lava"', "6: terrain[1].kind", "choose from blocking, cover, difficult"),
        ('kind = "blocking"', "", "5: terrain[1]", "“kind” is missing"),
        ("[24, 23]", "\n  [24, nan]", "8: terrain[1].polygon[3][2]", "finite number, not nan"),
        ('side = "red"', 'side = "green"', "11: objectives[1].side", "“green” is not a side"),
        ("[10, 7]", "[10, 7, 1]", f"19: {R1}.at", "expected 2 items, not 3"),
        ("[10, 7]", "10", f"19: {R1}.at", "two numbers"),
        ("[10, 7]", "[10, 70]", f"19: {R1}.at", "table"),
        ('"immobilised"', '"asleep"', f"20: {R1}.states[1]", "unknown word “asleep”"),
        ("defence", "defance", f"21: {R1}.profile.defance", "did you mean “defence”?"),
        ("defence = 5", "defence = 5, defense = 5", f"21: {R1}.profile.defense", "the same field"),
        ("4.5", "inf", f"21: {R1}.profile.move", "finite number, not inf"),
        ("4.5", '"fast"', f"21: {R1}.profile.move", 'not "fast"'),
        ("true", '"maybe"', f"21: {R1}.profile.officer", "true or false"),
        ("at = [5, 5]", "at = [5, 5]\nwounds = 6", "26: sides.red.pieces.r2.wounds", "fewer than the 6"),
        ('"active"', '"activ"', f"{MEND}.use", "did you mean “active”?"),
        ("heal = 2", 'heal = 2, when = "wounds"', f"{MEND}.when", "both “use” and “when”"),
        ("heal = 2", "heal = 2, rounds = 1", f"{MEND}.rounds", "nothing in “mend” lasts"),
        (", heal = 2", "", MEND, "does nothing"),
        ('use = "active", ', "", f"{MEND}.cost", "cost only works with one of these: use"),
        ("heal = 2 },", 'heal = 2 }, { id = "mend", text = "Again" },', f"{MEND}.id", "duplicate id"),
        ('"b1"', '"R1"', f"38: {B1}.R1.id", "duplicate id “R1”"),
        ('"b1"', '"Red"', f"38: {B1}.Red.id", "duplicate id “Red”"),
        ('"b1"', '"b 1"', f"38: {B1}.b 1.id", "cannot be an id"),
        ('id = "blue"', 'id = "red"', "34: sides.red.id", "duplicate id “red”"),
        ('id = "blue"', "", "33: sides[2]", "“id” is missing"),
        ("at = [15, 27]", "arrives = 5", f"39: {B1}.b1.arrives", "after the last round (4)"),
        ("at = [15, 27]", 'arrives = "sumoned"', f"39: {B1}.b1.arrives", "did you mean “summoned”?"),
        ("at = [15, 27]", 'in = "r1"', f"39: {B1}.b1.in", "“r1” is not a piece of this side"),
        ("at = [15, 27]", 'in = "b1"', f"39: {B1}.b1.in", "itself inside"),
        ("at = [15, 27]", 'profile = "ghoul"', f"39: {B1}.b1.profile", "give the side an army"),
        ("at = [15, 27]", "at = [15, 27]\ncount = 2", f"39: {B1}.b1.at", "cannot stand in one place"),
        ("at = [15, 27]", "count = 501", f"37: {B1}.b1", "limit of 500 pieces"),
        ("at = [15, 27]", "count = 499", "13: sides", "limit of 500 pieces"),
        (LAST_PIECE, "", "33: sides.blue", "has no piece"),
        (LAST_PIECE, LAST_PIECE + '[[sides]]\nid = "green"', "40: sides.green", "2 [[sides]], not 3"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_and_placed(start, tmp_path, old, new, place, cause):
    error = refusal(start, changed(SCENARIO, old, new))
    assert (error.file, error.place) == (str(tmp_path / "my.toml"), place)
    assert cause in error.text


def test_a_fault_is_said_in_french(start):
    error = refusal(start, changed(SCENARIO, "defence", "defance"))
    assert error.in_language("fr").endswith("champ « defance » inconnu ; vouliez-vous dire « defence » ?")


def test_lines_are_counted_through_texts_that_look_like_tables(start):
    description = 'description = """\n[[sides]]\nid = "red" \\""" # [\n"""\n\'rounds\' = 4 # ] "'
    scenario = changed(changed(SCENARIO, "rounds = 4", description), "life", "lief")
    assert refusal(start, scenario).place == "32: sides.red.pieces.r2.profile.lief"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x9d\x81", "not a text file"),
        (b"#" * 10_000_001, "limit of 10 MB"),
        (b"a = " + b"[" * 70 + b"]" * 70, "limit of 64 levels"),
        (b"a = " + b"[" * 100_000, "limit of 64 levels"),
        (b"a." * 100_000 + b"a = 1", "limit of 64 levels"),
        (b'{"format": 1}', "this is a save"),
        (b'ruleset = "hell-dorado"\n[profiles.ghoul]', "this is an army"),
        (b'ruleset = "hell-dorado"', "2 [[sides]], not 0"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_file_that_is_no_scenario(start, content, cause):
    assert cause in refusal(start, content).text


def test_a_path_that_is_no_file(tmp_path):
    assert "no such file" in refusal(arbitre.new_game, tmp_path / "absent.toml").text
    assert "a folder" in refusal(arbitre.new_game, tmp_path).text
    assert "name of a file" in refusal(arbitre.new_game, "a\0.toml").text


@pytest.mark.parametrize("id", ["hell-dorado/intr", "hel-dorado/intro", "hell-dorado"])
def test_an_unknown_id_lists_the_near_ones(id):
    assert "hell-dorado/intro" in refusal(arbitre.new_game, id).text


PIECES_OF_TEXT = re.findall(r'"[^"]*"|[\w.]+|\s+|.', SCENARIO)
SLIPS = [
    "",
    '""',
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    "-1",
    "1e308",
    "false",
    '"none"',
    "1979-05-27 07:32:00",
    "“",
    "\n",
]


@settings(derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck))
@given(st.integers(0, len(PIECES_OF_TEXT) - 1), st.sampled_from(SLIPS + PIECES_OF_TEXT))
def test_any_slip_gives_a_game_or_a_message(start, index, slip):
    scenario = "".join([*PIECES_OF_TEXT[:index], slip, *PIECES_OF_TEXT[index + 1 :]])
    try:
        outcome = start(scenario).view()["pieces"]
    except arbitre.InvalidFile as error:
        outcome = error.text and error.in_language("fr")
    assert outcome
