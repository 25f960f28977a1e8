"""`arbitre price`, where the answer is known."""

import json
import shlex
import signal
from math import exp, floor, inf
from pathlib import Path
from random import Random
from statistics import fmean, pvariance

import pytest

from arbitre.analysis.balance import playing
from arbitre.analysis.balance.army_changes import Changes, changed, is_legal
from arbitre.analysis.worth.break_even import BreakEven
from arbitre.analysis.worth.luck_discount import LuckDiscount
from arbitre.analysis.worth.purchases import Market, prices_of
from arbitre.cli import main
from arbitre.formats.scenarios.army_substitution import load_with_armies
from arbitre.formats.scenarios.loading import load_scenario

FELLOW = "life = 4, points = 10"


def brawl(first, fellows=2, rivals=3, fellow=FELLOW):
    """Frail fighters, so that games are short."""
    red, blue = [first, *[fellow] * fellows], [fellow] * rivals
    sides = [
        f'[[sides]]\nid = "{id}"\npieces = [{", ".join(f"{{ profile = {{ {it} }} }}" for it in pieces)}]\n'
        for id, pieces in (("red", red), ("blue", blue))
    ]
    Path("brawl.toml").write_text(f'ruleset = "duel"\nrounds = 30\n{"".join(sides)}')


@pytest.fixture
def price(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def price(line, status=0):
        assert (
            main(["price", "--workers", "1", "--seed", "2", "--bot", "random", *shlex.split(line)]) == status
        )
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in line and out else out + err

    return price


def test_a_twin_of_its_fellows_is_worth_what_they_cost(price):
    brawl(FELLOW)
    found = price("brawl.toml r1 --games 400 --json")
    assert 6 < found["low"] <= found["points"] == 10 <= found["high"] < 14
    assert found["verdict"] == "fair"


def test_a_twin_at_double_the_price_is_too_dear(price):
    brawl("life = 4, points = 20")
    found = price("brawl.toml r1 --games 240 --json")
    assert found["low"] <= 10 <= found["high"] < found["points"] == 20
    assert found["verdict"] == "overpriced"


def test_a_far_stronger_piece_is_a_bargain(price):
    brawl("life = 16, brawl = 6, dodge = 6, points = 10")
    found = price("brawl.toml r1 --games 300 --json")
    assert 10 < found["low"] < found["worth"] < 40
    assert found["verdict"] == "underpriced"


def test_a_hopeless_army_is_helped_before_it_is_judged(price):
    brawl(FELLOW, fellows=1, rivals=4)
    found = price("brawl.toml r1 --games 400 --json")
    assert found["handicap"]["sides"] == ["red"]
    assert 10 < found["handicap"]["points"] < 30
    assert found["low"] <= 10 <= found["high"]


def test_pieces_with_no_points_count_for_one(price):
    brawl("life = 4", fellow="life = 4")
    found = price("brawl.toml r1 --games 120 --json")
    assert found["points"] is None
    assert found["low"] <= 1 <= found["high"]
    assert "each counts for 1" in found["warnings"][0]


@pytest.mark.parametrize(("lang", "said"), [("en", "nothing else"), ("fr", "rien d’autre")])
def test_it_says_when_it_cannot_tell(price, lang, said):
    brawl(FELLOW, fellows=0)
    assert said in price(f"brawl.toml r1 --lang {lang}")
    found = price("brawl.toml --games 4 --json")["pieces"]
    assert [(it["worth"], it["high"]) for it in found.values()] == [(None, None)] * 4
    assert [it["verdict"] for it in found.values()] == ["alone", "unclear", "unclear", "unclear"]


def test_a_few_games_are_called_too_few_and_namesakes_that_differ_are_numbered(price):
    brawl('name = "Lad", life = 5, points = 12', fellow=f'name = "Lad", {FELLOW}')
    assert "Lad 1; Lad 2: Too few games" in price("brawl.toml red --games 4")


def test_a_piece_gets_the_same_price_alone_and_with_the_others(price):
    alone, all = (price(f"duel/intro {piece} --games 60 --json") for piece in ("Bruiser", ""))
    assert list(all["pieces"]) == ["r1", "r2", "b1", "b2", "b3"]
    assert alone["pieces"] == {"b3": all["pieces"]["b3"]}


@pytest.mark.parametrize("game", ["hell-dorado", "ice-and-fire", "war-of-the-ring", "colonial"])
def test_every_piece_of_every_game_can_be_traded(price, game):
    found = price(f"{game}/standard red --games 4 --json")
    assert found["failed"] == 0
    assert {piece["games"] for piece in found["pieces"].values()} == {4}


def test_ctrl_c_reports_what_it_has(price, monkeypatch):
    begun, games = playing.begun, []

    def interrupted(planned_game):
        games.append(planned_game)
        if len(games) == 100:
            signal.raise_signal(signal.SIGINT)
        return begun(planned_game)

    monkeypatch.setattr(playing, "begun", interrupted)
    brawl(FELLOW)
    found = price("brawl.toml r1 --json", status=130)
    assert (found["complete"], found["games"]) == (False, 99)
    assert found["low"] <= 10 <= (found["high"] or inf)


def test_failed_games_end_the_search_and_are_told(price, monkeypatch):
    monkeypatch.setattr(playing, "MOST_DECISIONS", 1)
    assert "48 games failed" in price("duel/intro r1", status=1)


@pytest.mark.parametrize("line", ["r9", "r1 --bot genius", "r1 --games 0", "r1 --scheduler here"])
def test_bad_input_is_named(price, line):
    assert any(word in price(f"duel/intro {line}", status=2) for word in line.split()[-2:])


# Trading pieces


def test_a_hero_stays_in_the_army_when_its_formation_is_traded():
    setup = load_scenario("war-of-the-ring/standard")
    traded = changed(setup, Changes(replaced=("reavers",), replacements=("giant", "pikes")))
    assert is_legal(traded)
    assert traded.entries["reavers"].profile == setup.entries["giant"].profile
    assert traded.entries[traded.entries["chief"].host].profile.kind == "infantry"


def test_a_replacement_stands_where_the_piece_stood():
    setup = load_scenario("hell-dorado/intro")
    traded = changed(setup, Changes(replaced=("b1",), replacements=("b3", "b3")))
    assert is_legal(traded)
    assert (traded.entries["b1"].at, traded.entries["b1"].wounds) == (setup.entries["b1"].at, 0)


@pytest.mark.parametrize(
    ("game", "unique"),
    [
        ("duel", 'keywords = ["unique"]'),
        ("ice-and-fire", 'kind = "non-combat"'),
        ("ice-and-fire", 'attachments = [{ keywords = ["commander"] }]'),
        ("ice-and-fire", 'attachments = [{ keywords = ["unique"] }]'),
        ("war-of-the-ring", 'keywords = ["legendary"]'),
    ],
)
def test_points_never_buy_a_second_of_a_unique_piece(game, unique, tmp_path):
    army = f"pieces = [{{ profile = {{ points = 4, {unique} }} }}, {{ profile = {{ points = 6 }} }}]"
    (tmp_path / "army.toml").write_text(f'ruleset = "{game}"\n{army}')
    setup = load_with_armies(f"{game}/standard", {"red": tmp_path / "army.toml"})
    assert list(prices_of(setup, "red").values()) == [6]


@pytest.mark.parametrize("points", [-25, 4, 70])
def test_purchases_cost_on_average_what_was_given(points):
    market, random = Market({"a": 10, "b": 25, "c": 40}), Random(1)
    purchases = [market.spend(points, random) for _ in range(3000)]
    costs = [
        sum(map(market.prices.get, it.bought)) - sum(map(market.prices.get, it.sold)) for it in purchases
    ]
    assert fmean(costs) == pytest.approx(points, abs=0.7)
    assert costs == [points + it.excess for it in purchases]


@pytest.mark.parametrize(("points", "ids"), [(4, ""), (11, "a"), (24, "ab"), (74, "abca")])
def test_a_handicap_is_rounded_to_whole_pieces_the_cheap_ones_first(points, ids):
    assert "".join(Market({"c": 40, "b": 14, "a": 10}).nearest(points)) == ids


# The statistics


@pytest.mark.parametrize("root", [0.4, 1, 2.5])
def test_the_interval_holds_the_answer_though_the_search_stops_when_it_is_tight(root):
    random, held, trials = Random(1), 0, []
    for _ in range(100):
        search = BreakEven(guess=1, least=-2, most=5, army=4, piece=1, precision=0.5, budget=1500)
        trials.append(0)
        while stage := search.next_stage():
            trials[-1] += len(stage)
            for points in stage:
                won = random.random() < 1 / (1 + exp(1.5 * (root - points)))
                search.add(points, won - (random.random() < 0.5))
        held += search.estimate().low <= root <= search.estimate().high
    assert held >= 92
    assert fmean(trials) < 1000


@pytest.mark.parametrize("chances", [(0.01, 0.76, 1.0), (0.0, 0.24, 0.99)])
def test_the_interval_holds_a_twins_worth_where_one_piece_decides_the_game(chances):
    """`chances` are with no twin in its place, with one and with two. With one, it is the very same game."""
    random, held = Random(1), 0
    for _ in range(120):
        search = Market(dict.fromkeys("abcd", 1)).search(1, 0.1, 300)
        while stage := search.next_stage():
            for points in stage:
                bought = min(max(floor(points + random.random()), 0), 2)
                won, won_with_it = (random.random() < chances[count] for count in (bought, 1))
                search.add(points, 0 if bought == 1 else won - won_with_it)
        held += search.estimate().low <= 1 <= search.estimate().high
    assert held >= 108


def test_discounting_luck_lessens_the_noise_and_keeps_the_mean():
    random, discount = Random(1), LuckDiscount()
    lucks = [{"dice": random.gauss(0, 1), "idle": random.gauss(0, 1)} for _ in range(3000)]
    results = [float(luck["dice"] + random.gauss(0.5, 1) > 0) for luck in lucks]
    discounted = list(map(discount.discounted, results, lucks))
    assert fmean(discounted) == pytest.approx(0.638, abs=0.02)
    assert pvariance(discounted) < 0.75 * pvariance(results)
