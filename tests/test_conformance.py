"""Every installed ruleset passes the conformance suite. `-k RULESET` selects one."""

import pytest

import arbitre
from arbitre.kernel.files import load_army
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids
from arbitre.testing import CHECKS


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
