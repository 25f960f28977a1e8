import json
import tomllib
from pathlib import Path

import pytest
from armies.builders import MARSH, SYSTEM, as_json, as_xml, entry, roster
from jsonschema import Draft202012Validator
from msgspec import to_builtins

import arbitre
from arbitre.cli import main
from arbitre.formats.scenarios.army_substitution import load_with_armies
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.formats.scenarios.schemas import published
from arbitre.formats.scenarios.writing import toml_text
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids

SCHEMAS = Path(__file__).parents[2] / "schemas"
GAMES = [id for id in ruleset_ids() if find_ruleset(id).package.startswith("arbitre.")]
SCENARIOS = [id for game in GAMES for id in bundled(find_ruleset(game), "scenarios")]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("marsh.cat").write_bytes(as_xml(MARSH, "catalogue"))
    Path("any name.gst").write_bytes(as_xml(SYSTEM, "gameSystem"))
    Path("broken.gst").write_text("<")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_an_imported_army_is_checked_played_simulated_and_weighed(run):
    Path("list.txt").write_text("Eel levy, 2 companies, Reeve\nHired troll")
    status, out, _ = run("import list.txt --with marsh.cat --out mine.toml --json")
    assert (status, json.loads(out)["points"]) == (0, 170)
    assert run("check mine.toml")[0] == 0
    game = "war-of-the-ring/intro --army Red=mine.toml"
    view = json.loads(
        run(f"play {game} --seat red=random --seat blue=random --seed 1 --json --save a.json")[1]
    )
    assert view["result"]
    assert [id for id, piece in view["pieces"].items() if piece["side"] == "red"] == ["eel-levy", "r1", "r2"]
    assert json.loads(run(f"odds {game} eel-levy pikes --json")[1])["target"]["wounds"]["1"] != "0"
    report = json.loads(run(f"simulate {game} --games 1 --bots random --workers 1 --json")[1])
    assert (report["games"], report["settings"]["armies"]) == (1, {"Red": "mine.toml"})
    assert "is a save" in run("play a.json --army red=mine.toml")[2]


def test_the_preview_is_in_either_language(run):
    assert (
        "Marsh folk (war-of-the-ring): a catalogue of 2 units, 10 models, 65 pts"
        in run("import marsh.cat")[1]
    )
    assert "un catalogue de 2 unités, 10 figurines" in run("import marsh.cat --lang fr")[1]


def test_no_file_is_replaced_unasked(run):
    Path("mine.toml").write_text("precious")
    assert run("import marsh.cat --out mine.toml")[0] == 2
    assert Path("mine.toml").read_text() == "precious"
    assert run("import marsh.cat --out marsh.cat --force")[0] == 2
    assert run("import marsh.cat --out mine.toml --force")[0] == 0
    assert "hired-troll" in Path("mine.toml").read_text()


def test_force_is_not_advised_where_it_cannot_help(run):
    Path("armies").mkdir()
    assert "this is a folder" in str(run("import marsh.cat --out armies"))


def test_another_games_roster_is_shown_and_not_written(run):
    Path("a.json").write_bytes(as_json(roster(entry("Loner", points=7))))
    assert "Fen <b>levy</b>: 1 unit, 1 model, 7 pts" in run("import a.json")[1]
    assert run("import a.json --out mine.toml")[0] == 2
    assert not Path("mine.toml").exists()


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("mine.toml", "needs a side and a file"),
        ("green=duel/wayfarers", "“green” is not a side"),
        ("red=absent.toml", "absent.toml: there is no such file"),
        ("red=duel/wayfarers", "this army is for duel"),
        ("red=horde.toml", "no room on this side for the army horde.toml"),
    ],
)
def test_a_wrong_army_is_refused(run, option, message):
    Path("horde.toml").write_text('ruleset = "ice-and-fire"\npieces = [{ count = 30 }]')
    status, _, error = run(f"odds ice-and-fire/intro a b --army {option}")
    assert (status, message in error) == (2, True), error


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_any_armies_deploy_in_any_scenario(scenario):
    armies = bundled(find_ruleset(scenario.partition("/")[0]), "armies")
    game = arbitre.new_game(
        scenario, 1, armies=dict(zip(load_scenario(scenario).forces, armies, strict=False))
    )
    while game.view()["round"] < 1:
        game.play("deploy auto" if "deploy auto" in game.pending.options else game.pending.default)
    assert {piece["side"] for piece in game.view()["pieces"].values()} == set(load_scenario(scenario).forces)


def test_a_zone_that_is_large_enough_is_kept():
    usual = load_scenario("hell-dorado/standard")
    swapped = load_with_armies("hell-dorado/standard", {"red": "hell-dorado/cinder-host"})
    assert swapped.forces["red"].zone == usual.forces["red"].zone


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_written_scenario_reads_back_the_same(tmp_path, scenario):
    setup = load_scenario(scenario)
    (file := tmp_path / "a.toml").write_text(toml_text(to_builtins(setup.scenario)), encoding="utf-8")
    assert load_scenario(file) == setup


@pytest.mark.parametrize("game_id", GAMES)
def test_a_save_with_sorted_keys_goes_on_the_same(tmp_path, game_id):
    game, bot = arbitre.new_game(f"{game_id}/intro", 3), arbitre.bot("random", 3)
    for _ in range(8):
        game.play(bot.choose(game))
    game.save(file := tmp_path / "a.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()), sort_keys=True, indent=2))
    loaded = arbitre.load(file)
    assert list(loaded.view()["sides"]) == list(game.view()["sides"])
    while game.result is None:
        game.play(command := bot.choose(game))
        loaded.play(command)
    assert loaded.view() == game.view()


def test_a_save_whose_table_refuses_a_piece_is_called_damaged(tmp_path):
    arbitre.new_game("colonial/intro", 1).save(file := tmp_path / "a.json")
    save = json.loads(file.read_bytes())
    save["checkpoint"]["state"]["table"]["poses"]["b0"][1] = 1e30
    file.write_text(json.dumps(save))
    with pytest.raises(arbitre.InvalidFile, match="damaged"):
        arbitre.load(file)


def test_the_published_schemas_are_current():
    current = {name: text for name, text in published().items() if name.partition(".")[0] in GAMES}
    on_disk = {file.name: file.read_text() for file in SCHEMAS.iterdir()}
    assert on_disk == current, "run: python -m arbitre.formats.scenarios.schemas schemas"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("kind", "folder"), [("scenario", "scenarios"), ("army", "armies")])
def test_the_schemas_take_the_bundled_files_and_no_misspelling(game, kind, folder):
    schema = Draft202012Validator(json.loads((SCHEMAS / f"{game}.{kind}.json").read_text()))
    for file in bundled(find_ruleset(game), folder).values():
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        schema.validate(data)
        assert not schema.is_valid(data | {"profiles": {"a": {"pionts": 1}}})
        assert not schema.is_valid(data | {"profiles": {"a": {"abilities": [{"id": "a", "when": "never"}]}}})
