from fractions import Fraction

import pytest
from records import play

import arbitre
from arbitre.analysis.forecast import forecast


def test_the_odds_of_one_fight_leave_out_the_others(battle):
    game = battle("charge", r1="10,10", r2="22,10", b1="10,14", b2="22,14")
    referee = play(game, "charge r1 b1\nroll 3\ncharge r2 b2\nroll 3")._referee
    assert set(forecast(referee, referee.read("fight r2")).pieces) == {"r2", "b2"}


def mean(losses):
    return float(sum(count * chance for count, chance in losses["wounds"].items()))


def test_the_odds_of_a_charge_take_in_the_fight_that_it_joins(battle):
    game = battle("charge", r1="10,10", r2="16,14 face 270", r3="40,10", b1="10,14 companies = 2")
    referee = play(game, "charge r1 b1\nroll 3")._referee
    seen = forecast(referee, referee.read("charge r2 b1"))
    assert (set(seen.pieces), seen.estimated) == ({"r1", "r2", "b1"}, True)


def test_trials_come_near_the_count_where_there_is_too_much_to_count(battle, monkeypatch):
    game = battle("charge", r1="10,10", r2="22,10", b1="10,14", b2="22,14")
    referee = play(game, "charge r1 b1\nroll 3\ncharge r2 b2\nroll 3")._referee
    counted = forecast(referee, referee.read("fight r2"))
    monkeypatch.setattr("arbitre.analysis.forecast._MOST_BRANCHES", 1)
    tried = forecast(referee, referee.read("fight r2"))
    assert (counted.estimated, tried.estimated) == (False, True)
    for id in ("r2", "b2"):
        assert sum(tried.pieces[id]["wounds"].values()) == 1
        assert mean(tried.pieces[id]) == pytest.approx(mean(counted.pieces[id]), abs=0.3)


def test_the_odds_follow_the_monster_table(scenario, tmp_path):
    bows = "10,10 models = 2, ranged = { range = 24, strength = 4 }"
    (path := tmp_path / "hunt.toml").write_text(scenario(r1=bows, b1='10,20 kind = "monster"'))
    once = {0: Fraction(1, 6), 1: Fraction(2, 6), 2: Fraction(2, 6), 7: Fraction(1, 6)}
    deadly_again = sum(chance * Fraction(min(1 + counters, 6), 6) for counters, chance in once.items())
    expected = once[7] / 2 + deadly_again / 4
    assert arbitre.odds(path, "r1", "b1", "shoot")["target"]["destroyed"] == expected


def test_the_odds_follow_the_panic_table(scenario, tmp_path):
    pieces = {"r1": '10,10 kind = "hero", defence = 20', "b1": "10,20 companies = 3"}
    (path := tmp_path / "duel.toml").write_text(scenario(**pieces))
    hit, panics = Fraction(1, 3), Fraction(1, 6)
    # With Courage 3, a total of 6 misses by 1, and so on down to 2.
    deserters = {1 + short: hit * Fraction(6 - short, 36) * panics for short in range(1, 6)}
    expected = {0: 1 - hit, 1: hit - sum(deserters.values()), **deserters}
    assert arbitre.odds(path, "r1", "b1")["target"]["wounds"] == expected
