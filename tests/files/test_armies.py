import json

import pytest
from files.samples import ARMY, MUSTER, changed, refusal, written

import arbitre
from arbitre.formats.saves.plain_data import to_plain
from arbitre.formats.scenarios.armies import load_army
from arbitre.formats.scenarios.sources import kind_of
from arbitre.kernel.registry import bundled, find_ruleset

BUNDLED_ARMIES = bundled(find_ruleset("hell-dorado"), "armies")
MIRROR = changed(MUSTER, 'pieces = [{ id = "b1" }]', 'army = "band.toml"')


def profiles(scenario, side=0):
    """Without their defaults."""
    kind, pieces = find_ruleset("hell-dorado").profile_type, scenario["sides"][side]["pieces"]
    usual = json.loads(json.dumps(to_plain(kind())))
    return {
        piece["id"]: {name: value for name, value in piece["profile"].items() if value != usual[name]}
        for piece in pieces
    }


def test_a_side_that_lists_no_piece_brings_its_whole_army(saved):
    scenario = saved(MUSTER)
    ghoul = {"name": "ghoul", "move": 5}
    captain = {"name": {"en": "Old Captain", "fr": "Vieux capitaine"}, "life": 12}
    assert profiles(scenario) == {"boss": captain, "r1": ghoul, "r2": ghoul}
    assert scenario["sides"][0]["name"] == ""


def test_an_army_of_profiles_alone_has_one_of_each(saved):
    assert list(profiles(saved(MUSTER, ARMY.partition("[[pieces]]")[0]))) == ["r1", "r2"]


@pytest.mark.parametrize("name", ["captain", "Captain", "old captain", "Vieux capitaine"])
def test_a_listed_piece_names_its_profile_by_key_or_by_name(saved, name):
    scenario = changed(MUSTER, '"band.toml"', f'"band.toml"\npieces = [{{ profile = "{name}" }}]')
    assert {id: profile["life"] for id, profile in profiles(saved(scenario)).items()} == {"r1": 12}


def test_a_key_may_have_accents_and_spaces(saved):
    army = changed(changed(ARMY, "profiles.ghoul", "profiles.âme damnée"), '"ghoul"', '"Ame damnee"')
    assert profiles(saved(MUSTER, army))["r1"] == {"name": "âme damnée", "move": 5}


def test_a_name_that_two_profiles_share_is_refused(start):
    scenario = changed(MUSTER, '"band.toml"', '"band.toml"\npieces = [{ profile = "Old Captain" }]')
    error = refusal(start, scenario, changed(ARMY, "move = 5", 'name = "Old Captain"'))
    assert "no single profile" in error.text


def test_a_scenarios_own_profiles_serve_every_side_and_come_first(saved):
    scenario = changed(MUSTER, 'id = "b1"', 'profile = "ghoul"') + "[profiles.ghoul]\nmove = 6\n"
    scenario = saved(changed(scenario, '"band.toml"', '"band.toml"\npieces = [{ profile = "ghoul" }]'))
    assert profiles(scenario, 0)["r1"] == profiles(scenario, 1)["b1"] == {"name": "ghoul", "move": 6}


def test_numbers_go_round_the_ids_that_are_written(start):
    scenario = changed(MUSTER, '{ id = "b1" }', '{}, { id = "R1" }, { id = "b1" }, { id = "imp", count = 2 }')
    assert list(start(scenario).view()["pieces"]) == ["boss", "r2", "r3", "b2", "R1", "b1", "imp1", "imp2"]


def test_an_army_can_meet_itself(start):
    assert list(start(MIRROR).view()["pieces"]) == ["red-boss", "r1", "r2", "blue-boss", "b1", "b2"]


def test_an_armys_id_gives_way_to_the_scenarios(start):
    pieces = start(changed(MUSTER, "b1", "boss")).view()["pieces"]
    assert (pieces["boss"]["side"], pieces["red-boss"]["side"]) == ("blue", "red")


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("move = 5", "moove = 5", "9: profiles.ghoul.moove"),
        ("move = 5", "move 5", "9"),
        ("count = 2", "count = 0", "17: pieces[2].count"),
        ("count = 2", 'id = "Boss"', "17: pieces.Boss.id"),
        ("count = 2", "wounds = 8", "17: pieces[2].wounds"),
        ('profile = "ghoul"', 'profile = "goul"', "16: pieces[2].profile"),
        (
            "move = 5",
            'move = 5\n[profiles.unused]\nabilities = [{ id = "x" }]',
            "11: profiles.unused.abilities.x",
        ),
        ("name =", "zone =", "2: zone"),
    ],
)
def test_a_fault_in_an_army_names_that_file(start, tmp_path, old, new, place):
    for error in refusal(start, MUSTER, changed(ARMY, old, new)), refusal(load_army, tmp_path / "band.toml"):
        assert (error.file, error.place) == (str(tmp_path / "band.toml"), place)


@pytest.mark.parametrize(
    ("army", "cause"),
    [("absent.toml", 'no army file "absent.toml"'), ("hell-dorado/absent", "try hell-dorado/")],
)
def test_an_army_that_is_not_there_is_the_scenarios_fault(start, tmp_path, army, cause):
    error = refusal(start, changed(MUSTER, "band.toml", army))
    assert (error.file, error.place) == (str(tmp_path / "my.toml"), "6: sides.red.army")
    assert cause in error.text


def test_a_path_typed_on_windows_is_found(start, tmp_path):
    written(tmp_path / "armies" / "band.toml", changed(ARMY, "boss", "chief"))
    assert "chief" in start(changed(MUSTER, '"band.toml"', r"'armies\band.toml'")).view()["pieces"]


@pytest.mark.parametrize("id", BUNDLED_ARMIES)
def test_a_bundled_army_goes_by_its_id(start, id):
    pieces = start(changed(MUSTER, "band.toml", id)).view()["pieces"]
    assert len(pieces) == len(load_army(id).pieces) + 1
    assert kind_of(id) == "army"


def test_a_save_needs_no_army_file(start, tmp_path):
    game = start(MIRROR)
    game.save(tmp_path / "game.json")
    (tmp_path / "band.toml").unlink()
    assert arbitre.load(tmp_path / "game.json").view() == game.view()


def test_a_file_is_known_by_what_it_holds(start, tmp_path):
    start(MUSTER + "[profiles.imp]\n").save(tmp_path / "game")
    kinds = [kind_of(tmp_path / name) for name in ("my.toml", "band.toml", "game")]
    assert [*kinds, kind_of("hell-dorado/intro")] == ["scenario", "army", "save", "scenario"]
