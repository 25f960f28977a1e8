from fractions import Fraction

from records import play

import arbitre
from arbitre.analysis.forecast import forecast


def test_the_odds_of_one_fight_leave_out_the_others(battle):
    game = battle("charge", r1="10,10", r2="22,10", b1="10,14", b2="22,14")
    referee = play(game, "charge r1 b1\nroll 3\ncharge r2 b2\nroll 3")._referee
    assert set(forecast(referee, referee.read("fight r2")).pieces) == {"r2", "b2"}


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
