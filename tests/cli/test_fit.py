"""`arbitre fit`, on advice whose faults are known."""

import sys
from math import exp
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from msgspec import Struct, toml

from arbitre.analysis.fitting.regression import log_odds
from arbitre.games.duel.ruleset import Duel
from arbitre.kit import Advice, Candidate
from arbitre.kit.bots import fitted

FIT = "fit duel/intro --workers 1 --seed 1"


class Tactics(Struct, frozen=True):
    idleness: float = 1.05
    """What doing nothing is taken to bring, where anything else brings 1."""
    whim: float = 2.0


def advise(tactics):
    def candidates(request):
        for command in request.legal():
            yield Candidate(command, tactics.idleness if str(command) == "pass" else 1.0, tried=False)

    return Advice(candidates=candidates)


def terms(state, side):
    left = [(it.life - it.wounds) * (1 if it.side == side else -1) for it in state.pieces.values()]
    return {"life": sum(left), "wounds": 0.0}


@pytest.fixture
def weights_file(monkeypatch, tmp_path):
    """The duel's bots get the advice above, as if this module were in a folder of its own."""
    monkeypatch.setitem(sys.modules, __name__, SimpleNamespace(__file__=str(tmp_path / "tactics.py")))
    monkeypatch.setattr(Duel, "advice", fitted(Tactics, advise, terms))
    return tmp_path / "weights.toml"


def test_a_weight_that_loses_games_is_corrected_and_the_bots_then_read_it(run, weights_file):
    status, out, _ = run(f"{FIT} --games 100 --only idleness --out weights.toml")
    written = toml.decode(weights_file.read_bytes())
    assert status == 0
    assert "The new tactics won 20 of 20" in out
    assert written["tactics"]["idleness"] < 1
    assert written["tactics"]["whim"] == 2
    assert written["terms"] == {"life": 1, "wounds": 0}
    advice = fitted(Tactics, advise, terms)
    assert advice.clear_lead == written["clear_lead"]
    assert advice.fitting.weights.tactics == written["tactics"]


def test_a_seed_gives_the_same_weights_and_nothing_is_written_unasked(run, weights_file):
    first = run(f"{FIT} --games 8 --lang fr")
    assert first == run(f"{FIT} --games 8 --lang fr")
    assert "Ajusté sur 8 parties" in first.out
    assert not weights_file.exists()


def test_tactics_that_do_no_better_stay_as_they_were_and_so_do_terms_in_a_short_run(run, weights_file):
    status, out, _ = run(f"{FIT} --games 12 --only whim --out weights.toml")
    assert status == 0
    assert "The old tactics stay" in out
    assert "100 games" in out
    written = toml.decode(weights_file.read_bytes())
    assert written == {"clear_lead": 1, "tactics": {"idleness": 1.05, "whim": 2}, "terms": {}}


def test_with_three_sides_equal_players_are_still_even(run, weights_file):
    _, out, _ = run("fit duel/tavern --workers 1 --seed 1 --games 30 --only whim")
    assert "won only 3 of 6 games" in out


def test_a_first_term_that_foretells_nothing_is_named(run, weights_file, monkeypatch):
    monkeypatch.setattr(Duel, "advice", fitted(Tactics, advise, lambda *at: {"mood": 0.0} | terms(*at)))
    assert "“mood”" in run(f"{FIT} --games 100").out


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"{FIT} --only idle", "idleness"),
        (f"{FIT} clash.toml", "one game"),
        (f"{FIT} --out clash.toml", "would be lost"),
        (f"{FIT} --out nowhere/weights.toml", "nowhere"),
    ],
)
def test_a_mistake_is_refused_before_any_game(run, weights_file, line, complaint):
    scenario = Path("clash.toml").read_text()
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert complaint in err
    assert Path("clash.toml").read_text() == scenario


def test_a_game_with_no_weights_is_told_how_to_get_them(run, monkeypatch):
    monkeypatch.setattr(Duel, "advice", Advice())
    status, _, err = run(FIT)
    assert status == 2
    assert "arbitre.kit.bots.fitted" in err


def test_a_file_older_than_the_code_still_serves(weights_file):
    weights_file.write_text("[tactics]\nwhim = 3\ngone = 1\n")
    assert fitted(Tactics, advise, terms).fitting.weights.tactics == {"idleness": 1.05, "whim": 3}


def test_a_damaged_file_is_named_with_its_fault(weights_file):
    weights_file.write_text('[tactics]\nwhim = "much"\n')
    with pytest.raises(ValueError, match=r"weights\.toml.*float"):
        fitted(Tactics, advise, terms)


def test_the_regression_finds_known_odds_and_no_weight_below_nothing():
    random = Random(1)
    positions = [{name: random.gauss(0, 1) for name in ("much", "little", "harmful")} for _ in range(2000)]
    for position in positions:
        position["little"] = 10 * (position["little"] + position["much"])
    odds = [exp(1.2 * it["much"] + 0.04 * it["little"] - 0.2 * it["harmful"]) for it in positions]
    found = log_odds(positions, [it / (1 + it) for it in odds])
    assert found == pytest.approx({"much": 1.2, "little": 0.04, "harmful": 0}, rel=0.1)
