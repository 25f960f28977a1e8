"""Lists made by real players, which cannot be shipped: these tests skip without them."""

from pathlib import Path

import pytest

import arbitre
from arbitre.formats.lists import read_list
from arbitre.formats.scenarios.writing import toml_text

LISTS = Path(__file__).parents[3] / "shared" / "lists"
pytestmark = pytest.mark.skipif(not LISTS.is_dir(), reason="../shared/lists is absent")
SYSTEMS = {"angmar.cat": "ring.gst", "watch.cat": "ice.gst"}


def read(name):
    sources = {SYSTEMS[name]: (LISTS / SYSTEMS[name]).read_bytes()} if name in SYSTEMS else {}
    return read_list((LISTS / name).read_bytes(), name, sources=sources)


@pytest.mark.parametrize(
    ("file", "points", "units", "models"),
    [
        ("mordor.rosz", 749, 4, 41),
        ("warcry.ros", 990, 5, 5),
        ("not-zipped.rosz", 1315, 9, 35),
        ("knights.rosz", 1964, 15, 71),
        ("wolves.json", 1020, 9, 36),
        ("nested.rosz", 290, 2, 4),
    ],
)
def test_rosters_of_other_games(file, points, units, models):
    preview = read(file).preview
    assert (preview["points"], len(preview["units"]), preview["models"]) == (points, units, models)
    assert sum(unit["points"] for unit in preview["units"]) == points


@pytest.mark.parametrize(
    ("file", "units", "advisers", "points"),
    [("angmar.cat", 11, 0, None), ("ring.gst", 2, 0, None), ("watch.cat", 6, 4, 35), ("ice.gst", 4, 4, 29)],
)
def test_catalogues_give_armies_that_fit_every_scenario(tmp_path, file, units, advisers, points):
    imported = read(file)
    fighting = [it for it in imported.preview["units"] if it["profile"].get("kind") != "non-combat"]
    assert (len(fighting), len(imported.preview["units"])) == (units, units + advisers)
    assert points in (None, sum(unit["points"] for unit in fighting))
    (army := tmp_path / "army.toml").write_text(toml_text(imported.army), encoding="utf-8")
    for scenario in [id for id in arbitre.scenarios() if id.startswith(imported.army["ruleset"])]:
        view = arbitre.new_game(scenario, armies={"red": army, "blue": army}).view()
        assert len(view["pieces"]) == 2 * (units + advisers)
