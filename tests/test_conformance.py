"""Every installed ruleset passes the conformance suite. `-k RULESET` selects one."""

import pytest

import arbitre
from arbitre.formats.scenarios.armies import load_army
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids
from arbitre.testing import CHECKS
from arbitre.testing._trial import Trial


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("scenario", arbitre.scenarios())
def test_conformance(scenario, check):
    CHECKS[check](scenario, 1)


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_game_comes_with_three_scenarios_and_two_armies(ruleset):
    scenarios = bundled(find_ruleset(ruleset), "scenarios")
    assert {f"{ruleset}/intro", f"{ruleset}/standard"} < set(scenarios)
    for scenario in scenarios:
        assert list(arbitre.new_game(scenario).view()["sides"])[:2] == ["red", "blue"]
    assert len([load_army(army) for army in bundled(find_ruleset(ruleset), "armies").values()]) >= 2


@pytest.mark.parametrize("scenario", [id for id in arbitre.scenarios() if id.endswith("/intro")])
def test_a_drop_means_nothing_on_a_declared_table(scenario):
    for request in Trial(scenario, 1, dice="auto", table="declared").decisions():
        for piece in request.movable():
            assert not list(request.dragged(piece, (9, 9), None))
