"""What bots are told of an attack's dice."""

import pytest

import arbitre
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.kit.bots import likely_ends, remembered


def first_pieces(scenario):
    return [force.pieces[0].id for force in load_scenario(scenario).forces.values()]


def mean_wounds(scenario, trials):
    """As bots are told, and exactly."""
    attacker, target = first_pieces(scenario)
    ends = likely_ends(*load_scenario(scenario).staged_attack(attacker, target, None), trials)
    assert sum(chance for _, chance in ends) == pytest.approx(1)
    pieces = [(end.pieces[target], chance) for end, chance in ends]
    exact = arbitre.odds(scenario, attacker, target)["target"]["wounds"]
    return (
        sum(chance * (piece.life if piece.destroyed else piece.wounds) for piece, chance in pieces),
        float(sum(wounds * chance for wounds, chance in exact.items())),
    )


@pytest.mark.parametrize("scenario", ["hell-dorado/intro", "duel/intro"])
def test_few_dice_are_counted_exactly(scenario):
    told, exact = mean_wounds(scenario, 24)
    assert told == pytest.approx(exact)
    assert exact


@pytest.mark.parametrize("scenario", ["ice-and-fire/intro", "war-of-the-ring/intro"])
def test_trials_come_near_the_exact_odds_and_never_vary(scenario):
    told, exact = mean_wounds(scenario, 24)
    assert told == pytest.approx(exact, rel=0.3)
    assert mean_wounds(scenario, 24)[0] == told


def test_what_is_remembered_is_kept_apart_by_scenario_function_and_arguments():
    calls = []

    @remembered
    def named(setup, suffix):
        calls.append(suffix)
        return setup.ruleset.id + suffix

    @remembered
    def plain(setup, suffix):
        return suffix

    duel, colonial = map(load_scenario, ("duel/intro", "colonial/intro"))
    found = [named(duel, "!"), named(duel, "!"), named(duel, "?"), named(colonial, "!"), plain(duel, "!")]
    assert found == ["duel!", "duel!", "duel?", "colonial!", "!"]
    assert calls == ["!", "?", "!"]
