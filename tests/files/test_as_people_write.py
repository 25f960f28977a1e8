"""A file as people really save or type it gives the same game as the clean one."""

import codecs
import unicodedata

import pytest
from files.samples import SCENARIO, changed, refusal

SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian with no mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "no last line end": str.rstrip,
    "dos end of file": lambda text: text + "\x1a",
    "pasted with its fence": lambda text: f"```toml\n{text}```\n",
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u202f"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_it_was_saved(saved, way):
    assert saved(SAVED_AS[way](SCENARIO)) == saved(SCENARIO)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('ruleset = "hell-dorado"', 'RuleSet = "Hell Dorado"'),
        ("[[terrain]]", "[Terrain]"),
        ('"blocking"', '" BLOCKING "'),
        ('"blocking"', "blocking"),
        ("defence", "Defense"),
        ("defence", '"Défense"'),
        ("move", "DPT"),
        ("defence = 5", 'defence = "5+"'),
        ("defence = 5", "defence = 5+"),
        ("defence = 5", "defence = 5.0"),
        ("defence = 5", "defence = 05"),
        ("4.5", '"4,5"'),
        ("4.5", "4,5"),
        ("4.5", '"4.5″"'),
        ("4.5", "'4,5\"'"),
        ("4.5", '4.5"'),
        ("true", '"Oui"'),
        ("true", '"yes"'),
        ("true", "True"),
        ('["immobilised"]', '"Immobilized"'),
        ('"active"', '"Active"'),
        ('side = "red"', 'side = "RED"'),
        ("[10, 7]", '"10,7"'),
        ("[10, 7]", "10,7"),
        ("[10, 7]", '"(10, 7)"'),
        ("[10, 7]", '"10,0; 7"'),
        ("[10, 7]", '["10″", 7.0]'),
        ('"Le gué d’Été"', "“Le gué d’Été”"),
        ('"Le gué d’Été"', "«\u00a0Le gué d’Été\u00a0»"),
        ('"Le gué d’Été"', "‘Le gué d’Été’"),
        ('"L\'aîné"', "'L'aîné'"),
        ('"mend", use = "active"', '"mend”, use = “active”'),
        ("defence", "défense"),
        ("heal = 2", 'heal = "2"'),
        ("heal = 2", 'heal = "+2,0"'),
        ("rounds = 4", 'rounds = 4\ntable = "none"'),
    ],
)
def test_however_it_was_typed(saved, clean, typed):
    assert saved(changed(SCENARIO, clean, typed)) == saved(SCENARIO)


def test_a_distance_that_might_be_a_formula_may_have_its_unit(saved):
    aura = changed(SCENARIO, 'target = "self"', 'target = "ally", aura = 4.5')
    assert saved(changed(aura, "aura = 4.5", 'aura = "4,5″"')) == saved(aura)


def test_a_number_in_quotes_keeps_its_bounds(start):
    assert "1,000" in refusal(start, changed(SCENARIO, "heal = 2", 'heal = "5000"')).text


def test_mending_a_slip_leaves_texts_and_comments_alone(saved):
    name = "“Gué” = 4,5 – l'\u00a0été # 1"
    scenario = changed(SCENARIO, '"Le gué d’Été"', f'"{name}" # it\'s “new')
    assert saved(changed(scenario, '"blocking"', "“blocking”"))["name"] == name


def test_a_number_may_be_an_id(start):
    assert "7" in start(changed(SCENARIO, 'id = "b1"', "id = 7")).view()["pieces"]
