"""The tactician's choices in small positions, and that its expectations are the rules' own."""

import pytest
from records import logged, piece, play

import arbitre
from arbitre.game import referee_of
from arbitre.games.war_of_the_ring.bot import staging
from arbitre.games.war_of_the_ring.bot.chances import chance_of_passing, chance_to_reach
from arbitre.games.war_of_the_ring.rules.combat import wounds
from arbitre.games.war_of_the_ring.rules.combat.charging import Charging
from arbitre.games.war_of_the_ring.rules.combat.panic import Rally
from arbitre.kit import Status
from arbitre.kit.bots import likely_ends

PUBLISHED = '[options]\nedition = "published"\n'
LAST_ROUND = "rounds = 1\n[[objectives]]\nat = [20, 20]\n"
RIDERS = 'kind = "cavalry", companies = 4, frontage = 2, points = 100'
FOOT = "companies = 3, frontage = 2, points = 100"
ARCHERS = "companies = 2, points = 100, shoot = 3, defence = 3, ranged = { range = 24, strength = 4 }"
GUARD = "companies = 6, frontage = 3, fight = 6, strength = 6, defence = 8, points = 100"
HERO = 'kind = "hero", might = 2, points = 50'


def choice(game):
    return arbitre.bot("tactician", seed=1).choose(game)


def played(game, until):
    while game.pending and not until(game):
        game.play(choice(game))
    return game


def moved(game):
    """Once the side that is awaited has made its moves."""
    seat = game.pending.seat
    return played(game, lambda it: (it.pending.kind, it.pending.seat) != ("move", seat))


def second(battle, head="", **pieces):
    """Red has made no move, and it is for Blue."""
    game = battle("move", head, **pieces)
    return play(game, "end")


def expected_wounds(game, verb="fight"):
    """By the bot, for r1's attack on b1."""
    setup = referee_of(game).state.setup
    own, foe = (staging.usual_troops(setup)[id] for id in ("r1", "b1"))
    if verb == "shoot":
        toll = staging.volley(setup, own, foe, "ranged", False)
    else:
        toll = staging.fight(setup, own, foe, "front")[0]
    return sum(count * chance for count, chance in toll.wounds)


@pytest.mark.parametrize(
    ("verb", "attacker"), [("charge", RIDERS), ("charge", "points = 9"), ("shoot", ARCHERS)]
)
def test_it_expects_what_the_odds_give(tmp_path, scenario, verb, attacker):
    text = scenario(r1=f"20,10 {attacker}", b1="20,20 companies = 3, frontage = 2, courage = 8")
    (path := tmp_path / "pair.toml").write_text(text)
    exact = sum(
        count * chance for count, chance in arbitre.odds(path, "r1", "b1", verb)["target"]["wounds"].items()
    )
    assert expected_wounds(arbitre.new_game(path), verb) == pytest.approx(float(exact), rel=0.1)


def test_a_house_rule_changes_what_it_expects(battle):
    pieces = {"r1": f"20,10 {RIDERS}", "b1": f"20,20 {FOOT}"}
    usual = expected_wounds(battle(**pieces))
    assert expected_wounds(battle(head="[options]\ncavalry_charge = 0\n", **pieces)) < usual / 1.5


def test_a_corrected_rule_changes_what_it_expects(battle, monkeypatch):
    pieces = {"r1": f"20,10 {ARCHERS}", "b1": "20,20 companies = 6"}
    usual = expected_wounds(battle(**pieces), "shoot")
    monkeypatch.setattr(wounds, "to_wound", lambda *_, **__: (6,))
    assert expected_wounds(battle(head="rounds = 7", **pieces), "shoot") == pytest.approx(usual / 3, rel=0.2)


@pytest.mark.parametrize("head", ["", PUBLISHED])
@pytest.mark.parametrize("y", [14, 16.5, 19, 20.3])
def test_its_chance_of_reaching_is_that_of_the_rules(battle, head, y):
    state = referee_of(battle("charge", head, r1="20,10", b1=f"20,{y}")).state
    ends = likely_ends(state, (Charging("r1", "b1"),))
    landed = sum(chance for end, chance in ends if end.pieces["r1"].landed_charge)
    assert chance_to_reach(state.table.distance("r1", "b1"), 2, bool(head)) == pytest.approx(landed)


@pytest.mark.parametrize("ability", ["", "modify = { courage = 2 }", 'reroll = ["courage"]'])
@pytest.mark.parametrize("courage", [1, 5])
def test_its_chance_of_passing_is_that_of_the_rules(battle, courage, ability):
    abilities = f', abilities = [{{ id = "own", {ability} }}]' if ability else ""
    state = referee_of(battle(r1=f"20,10 courage = {courage}{abilities}", b1="20,30")).state
    state = state.with_piece(state.pieces["r1"].given(Status.token("disordered")))
    rallied = sum(
        chance for end, chance in likely_ends(state, (Rally("r1"),)) if not end.pieces["r1"].disordered
    )
    assert chance_of_passing(state, state.pieces["r1"]) == pytest.approx(rallied)


@pytest.mark.parametrize(("foe", "order"), [(FOOT, "charge r1 b1"), (f"{GUARD}, pikes = true", "end")])
def test_it_declines_a_charge_that_it_would_lose(battle, foe, order):
    assert choice(battle("charge", r1=f"20,10 {RIDERS}", b1=f"20,23 {foe}")) == order


def test_moving_second_it_steps_out_of_a_charge_that_would_destroy_it(battle):
    game = moved(second(battle, r1=f"20,10 {GUARD}", b1="20,18 points = 100"))
    while game.pending.kind != "charge":
        game.play("end")
    assert "charge r1 b1" not in game.pending.options


def test_riders_go_round_pikes_to_charge_their_flank(battle):
    game = moved(second(battle, r1=f"20,10 {FOOT}, pikes = true", b1=f"30,20 {RIDERS}"))
    while (game.pending.kind, game.pending.seat) != ("charge", "blue"):
        game.play("end")
    assert logged(play(game, f"{choice(game)}\nroll 6"), "lands")[0]["arc"] == "flank"


def test_it_goes_round_a_wall(battle, area):
    game = battle("move", area("impassable", 8, 16, 26, 18), r1="20,10 points = 100", b1="20,40 points = 100")
    while game.view()["round"] < 6:
        rolling = game.pending.purpose == "initiative"
        game.play(choice(game) if rolling or game.pending.seat == "red" else "end")
    assert piece(game, "r1")["at"][1] > 18


def test_it_takes_the_objective_in_the_last_round(battle):
    game = moved(battle("move", LAST_ROUND, r1=f"20,11 {FOOT}", b1=f"60,40 {FOOT}"))
    assert played(game, lambda _: False).result.winner == "red"


def test_it_keeps_the_objective_rather_than_charge_off_it(battle):
    game = battle(
        "charge", LAST_ROUND, r1=f"20,20 {RIDERS}", b1="20,33 companies = 6, frontage = 3, points = 100"
    )
    assert choice(game) == "end"


def test_a_formation_that_is_well_placed_gets_no_order(battle):
    assert choice(battle("move", LAST_ROUND, r1=f"20,20 {FOOT}", b1=f"60,40 {FOOT}")) == "end"


def test_a_hero_goes_over_from_a_formation_that_is_about_to_fall_and_stays_there(battle):
    game = battle("move", r1="20,10", rh=f"in r1 {HERO}", r2=f"30,10 {FOOT}", b1=f"20,40 {FOOT}")
    assert [(it["piece"], it["other"]) for it in logged(moved(game), "joins")] == [("rh", "r2")]


def test_a_heroic_move_wins_the_race_for_an_objective(battle):
    game = battle(head=LAST_ROUND, r1=f"20,12 {FOOT}", b1=f"20,25.5 {FOOT}", bh=f"in b1 {HERO}")
    assert choice(game) == "heroic bh"


def test_a_heroic_shot_thins_the_archers_that_would_shoot_first(battle):
    game = battle(r1=f"20,10 {ARCHERS}", b1=f"20,20 {ARCHERS}", bh=f"in b1 {HERO}")
    while game.view()["phase"] == "move":
        game.play("end" if game.pending.kind == "move" else "pass")
    assert choice(game) == "heroic bh"


def test_a_heroic_charge_forestalls_riders(battle):
    game = battle(r1=f"20,10 {RIDERS}", b1=f"20,16.5 {FOOT}", bh=f"in b1 {HERO}")
    while game.view()["phase"] != "charge":
        game.play("pass" if game.pending.kind == "heroic" else "end")
    assert choice(game) == "heroic bh"


def test_the_terms_favour_the_side_that_has_the_objective_and_the_men(battle):
    state = referee_of(battle("move", LAST_ROUND, r1=f"20,20 {GUARD}", b1=f"60,40 {FOOT}")).state
    advice = state.setup.ruleset.advice
    assert advice.appraise(state, "red") == pytest.approx(-advice.appraise(state, "blue"))
    assert advice.appraise(state, "red") > advice.clear_lead


def test_at_a_real_table_it_advances_and_charges_only_once_the_armies_should_have_met(battle):
    game = battle(table="declared", r1=f"20,10 {FOOT}", r2=f"40,10 {ARCHERS}", b1=f"20,40 {FOOT}")
    orders = []
    while game.view()["round"] == 1:
        orders.append(choice(game))
        game.play(orders[-1])
    given = [it for it in orders if it.startswith(("move", "shoot", "charge"))]
    assert given == ["move r1", "move b1", "shoot r2 b1"]
    assert logged(played(game, lambda it: it.view()["round"] > 2), "charges")


@pytest.mark.parametrize(("friend", "waits"), [(FOOT, False), (ARCHERS, True)])
def test_its_line_holds_back_at_first_if_its_army_shoots_the_better(battle, friend, waits):
    game = battle("move", "rounds = 6", r1=f"20,10 {FOOT}", r2=f"40,10 {friend}", b1=f"20,40 {FOOT}")
    assert (piece(moved(game), "r1")["at"] == [20, 10]) == waits
