"""A ruleset from another package gets the whole reader by declaring its types."""

import msgspec
import pytest
from files.samples import refusal, written

from arbitre.formats.scenarios.armies import load_army
from arbitre.formats.scenarios.loading import load_scenario, scenario_from_data
from arbitre.kernel import registry

SCENARIO = """\
ruleset = "pageant"

[[sides]]
id = "red"
army = "host.toml"

[[sides]]
id = "rose"
army = "host.toml"
role = "attacker"
"""
ARMY = """\
ruleset = "pageant"
name = "The Host"
role = "defender"
cards = [
  { id = "rally", use = "order", cure = "demoralised" },
]

[profiles.guard]
move = 5

[[pieces]]
profile = "guard"
"""


@pytest.fixture(autouse=True)
def _installed(tmp_path, monkeypatch):
    package = tmp_path / "site" / "pageant-1.dist-info"
    written(package / "METADATA", "Name: pageant\nVersion: 1\n")
    written(package / "entry_points.txt", "[arbitre.rulesets]\npageant = files.pageant:RULESET\n")
    monkeypatch.syspath_prepend(package.parent)
    registry.ruleset_ids.cache_clear()
    yield
    registry.ruleset_ids.cache_clear()


@pytest.fixture
def load(tmp_path):
    def load(army=ARMY, scenario=SCENARIO):
        written(tmp_path / "host.toml", army)
        return load_scenario(written(tmp_path / "my.toml", scenario)).scenario

    return load


def test_a_side_inherits_its_armys_fields_unless_it_sets_them(load):
    red, rose = load().sides
    assert (red.role, rose.role) == ("defender", "attacker")
    assert [card.id for card in rose.cards] == ["rally"]
    assert red.name == ""


def test_sides_with_one_initial_share_its_numbers(load):
    assert [side.pieces[0].id for side in load().sides] == ["r1", "r2"]


def test_an_army_alone_keeps_the_games_own_fields(tmp_path):
    army = load_army(written(tmp_path / "host.toml", ARMY))
    assert (army.name, army.extras["role"], army.profiles["guard"].move) == ("The Host", "defender", 5)


def test_a_game_with_no_table_gets_none(load):
    assert (load().table, load().rounds) == (None, 6)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("DPT = 3", "move", 3),
        ("Armor = 2", "armour", 2),
        ("per-rank = 6", "per_rank", 6),
        ("Per Rank = 6", "per_rank", 6),
        ('kind = "War Machine"', "kind", "war-machine"),
        ('morale = "none"', "morale", None),
        ("die = 8.0", "die", 8),
        ('attacks = "7/5/4"', "attacks", (7, 5, 4)),
    ],
)
def test_its_fields_are_forgiven_and_survive_a_save(load, line, field, value):
    scenario = load(ARMY.replace("move = 5", line))
    assert getattr(scenario.sides[0].pieces[0].profile, field) == value
    saved = msgspec.json.decode(msgspec.json.encode(scenario))
    assert scenario_from_data(saved, "game.json").scenario == scenario


def test_its_options_and_vocabulary_are_forgiven(load):
    army = ARMY.replace('cure = "demoralised"', 'cure = "Demoralized", modify = { Armor = 1, DPT = 2 }')
    scenario = load(army, SCENARIO + '[options]\nfree-maneuver = "oui"\n')
    card = scenario.sides[0].cards[0]
    assert (card.cure, card.modify) == ("demoralised", {"armour": 1, "move": 2})
    assert scenario.options.free_manoeuvre is True


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ('"order"', '"oder"', "5: cards.rally.use", "did you mean “order”?"),
        ("move = 5", "move = 0", "9: profiles.guard.move", "must be > 0"),
        ("move = 5", "die = 7", "9: profiles.guard.die", "choose from 6, 8"),
        ("move = 5", "die = -6", "9: profiles.guard.die", "unknown word “-6”"),
        ("move = 5", "attacks = []", "9: profiles.guard.attacks", "too few items: 0"),
        ("move = 5", "attacks = [4, 3, 2, 1]", "9: profiles.guard.attacks", "too many items: 4"),
        ("move = 5", "move = 5\ndpt = 5", "10: profiles.guard.dpt", "“move” and “dpt” are the same"),
        (
            "move = 5",
            'attachment.abilities = [{ id = "x", text = "Shout" }, { id = "y" }]',
            "9: profiles.guard.attachment.abilities.y",
            "does nothing",
        ),
        ("move = 5", 'kind = "war-machine"\nAttachment = {}', "10: profiles.guard.Attachment", "a machine"),
        ('profile = "guard"', 'profile = "guard"\narrives = 2', "13: pieces[1].arrives", "a defender starts"),
    ],
)
def test_its_faults_are_placed_in_the_army_file(load, tmp_path, old, new, place, cause):
    error = refusal(load, ARMY.replace(old, new))
    assert (error.file, error.place) == (str(tmp_path / "host.toml"), place)
    assert cause in error.text


def test_it_takes_as_many_sides_as_it_says(load):
    def with_sides(*ids):
        return SCENARIO + "".join(f'[[sides]]\nid = "{id}"\narmy = "host.toml"\n' for id in ids)

    assert len(load(scenario=with_sides("c", "d")).sides) == 4
    assert "2 to 4 [[sides]], not 5" in refusal(load, scenario=with_sides("c", "d", "e")).text


def test_an_army_of_another_game_is_refused(load):
    error = refusal(load, scenario=SCENARIO.replace("pageant", "hell-dorado"))
    assert error.place == "5: sides.red.army"
    assert "is for pageant" in error.text


def test_a_piece_stays_in_its_own_sides_host_when_both_bring_one_army(load):
    sides = load(ARMY + 'id = "wall"\n\n[[pieces]]\nid = "hero"\nin = "Wall"\n').sides
    hosts = {piece.id: piece.host for side in sides for piece in side.pieces if piece.host}
    assert hosts == {"red-hero": "red-wall", "rose-hero": "rose-wall"}
