"""How the tactician plays, and that what it expects is what the rules give."""

from itertools import product

import pytest
from games.colonial.battles import LEADER, QUIET_ROUND, RIFLES, terrain
from records import play

import arbitre
from arbitre.game import referee_of
from arbitre.games.colonial.bot.odds import Party, dealt_in_fight, mean, volley
from arbitre.games.colonial.bot.orders import activations
from arbitre.games.colonial.rules.command_choices import best_shares
from arbitre.kit.hexes import distance

RED, BLUE = "leader r0\ncommand r1\nroll 8 8 8", "leader b0\ncommand b1\nroll 8 8 8"
DRILLED = f"{RIFLES}, disciplined = true"


def choice(game):
    return arbitre.bot("tactician", 1).choose(game)


def destination(game):
    verb, _, hex, *_ = choice(game).split()
    assert verb == "move"
    return tuple(map(int, hex.split(",")))


def objectives(*hexes):
    return "".join(f"[[objectives]]\nat = {list(hex)}\n" for hex in hexes)


def whole_losses(losses):
    return sum(int(count + 1e-9) * chance for count, chance in losses)


def test_its_expectations_are_the_odds_of_the_rules(battle, tmp_path):
    setup = referee_of(battle(r1=(5, 5, DRILLED), b1=(5, 15, "cohesion = 4"))).state.setup

    def exact(*attack):
        wounds = arbitre.odds(tmp_path / "scenario.toml", *attack)["target"]["wounds"]
        return float(sum(count * chance for count, chance in wounds.items()))

    fire = volley(setup, Party("r1"), Party("b1"), 1).dealt
    assert whole_losses(fire) == pytest.approx(exact("r1", "b1", "fire"))
    fight = dealt_in_fight(setup, Party("b1"), Party("r1"), "front")
    assert whole_losses(fight) == pytest.approx(exact("b1", "r1"), abs=0.1)


def test_its_expectations_follow_a_house_rule(battle):
    def expected(score):
        setup = referee_of(battle(options=f"fight_score = {score}", r1=(5, 5), b1=(5, 15))).state.setup
        return mean(dealt_in_fight(setup, Party("b1"), Party("r1"), "front"))

    assert (expected(3), expected(6)) == pytest.approx((2 / 3, 1 / 6), abs=0.05)


@pytest.mark.parametrize("need", [3, 6, 9])
def test_its_chances_of_activating_are_those_of_sharing_out_the_dice(need):
    counts = [len(best_shares(dict.fromkeys("abc", need), it)[0]) for it in product(range(1, 9), repeat=3)]
    at_least = [sum(count >= least for count in counts) / len(counts) for least in (1, 2, 3)]
    assert activations(3, 8, need) == pytest.approx(at_least)


def test_it_goes_round_to_a_flank(battle):
    game = play(battle("blue", r1=(5, 5, "", "facing = 60"), b1=(5, 7, "cohesion = 4")), BLUE)
    assert destination(game) in {(4, 6), (4, 5)}


def test_it_goes_round_a_wall(battle):
    wall = terrain("blocking", *((column, 12) for column in range(7)))
    game = play(battle("blue", extra=wall, r1=(4, 2), b1=(4, 13)), BLUE)
    assert destination(game)[0] == 6


def test_it_stops_short_to_keep_its_free_move(battle):
    game = play(battle("blue", r1=(5, 5, DRILLED), b1=(5, 11)), BLUE)
    assert distance(destination(game), (5, 5)) == 5


def test_it_takes_the_last_objective_rather_than_attack(battle):
    game = battle("blue", extra=objectives((3, 9), (9, 9)), r1=(3, 5), b1=(3, 7), b2=(9, 9))
    assert destination(play(game, BLUE)) == (3, 9)


def test_a_worn_unit_falls_back_from_a_charge_unless_it_holds_the_only_objective(battle):
    pieces = {"r1": (5, 5, DRILLED, "wounds = 3"), "b1": (5, 8, "cohesion = 6")}
    assert distance(destination(play(battle(**pieces), RED)), (5, 8)) > 3
    assert choice(play(battle(extra=objectives((5, 5)), **pieces), RED)) == "square r1"


@pytest.mark.parametrize(("losses", "order"), [(0, "fight b1 r1"), (3, "end")])
def test_it_stays_out_of_a_fight_that_it_would_lose(battle, losses, order):
    game = battle("blue", r1=(5, 5, "bases = 2"), r2=(15, 5), b1=(5, 6, "cohesion = 4", f"wounds = {losses}"))
    assert choice(play(game, f"{BLUE}\nend\npass")) == order


def test_it_does_not_turn_on_the_spot_for_the_sake_of_a_charge(battle):
    lane = terrain("impassable", (4, 6), (6, 6), (4, 7), (6, 7), (5, 7), (4, 5), (6, 5))
    game = battle("blue", extra=lane, r1=(5, 5), b1=(5, 6, 'cohesion = 6, abilities = ["shock"]'))
    assert choice(play(game, BLUE)) == "end"


def test_it_fires_at_a_fresh_unit_rather_than_at_a_spent_one(battle):
    game = battle(r1=(5, 5, DRILLED), b1=(4, 7, "", "wounds = 3"), b2=(6, 7))
    assert choice(play(game, f"{RED}\nend\npass")) == "fire r1 b2"


def test_it_rolls_no_dice_for_a_square_with_nobody_in_range(battle):
    game = battle(r0=(5, 5, LEADER), r1=(5, 5, DRILLED), b1=(5, 11))
    play(game, f"{RED}\nsquare r1\npass\nleader b0\ncommand\nend\nleader r0")
    assert choice(game) == "command"


@pytest.mark.parametrize(("rounds", "verb"), [(2, "move"), (1, "end")])
def test_it_makes_no_free_move_that_comes_too_late(battle, rounds, verb):
    game = play(battle(rounds=rounds, r1=(5, 5), b1=(5, 11)), QUIET_ROUND)
    assert choice(game).split()[0] == verb


def test_its_appraisal_sees_an_objective_left_open_and_a_square(battle):
    rifles = {f"r{column}": (column, 5, DRILLED) for column in range(2, 9)}

    def leads(order):
        game = battle(extra=objectives((9, 7)), r1=(9, 7, DRILLED), b1=(9, 12), **rifles)
        state = referee_of(play(game, f"{RED}\n{order}")).state
        advice = state.setup.ruleset.advice
        return advice.appraise(state, "red") / advice.clear_lead

    assert leads("move r1 9,5") + 0.25 < leads("end") < leads("square r1")


@pytest.mark.parametrize(("rounds", "verb"), [(8, "wave"), (2, "pass")])
def test_it_sends_a_wave_only_if_there_is_time(battle, rounds, verb):
    worn = {f"b{number}": (number, 15, "", "wounds = 3") for number in (1, 2)}
    game = play(battle(rounds=rounds, r1=(15, 15), **worn), QUIET_ROUND)
    while game.pending.kind == "roll":
        game.play("roll 1")
    assert choice(game).split()[0] == verb


def test_no_move_leaves_a_unit_as_it_was():
    game, bot = arbitre.new_game("colonial/intro", seed=2), arbitre.bot("tactician", 2)
    moves = 0
    while game.pending:
        before = referee_of(game).state.table.poses
        game.play(command := bot.choose(game))
        if command.startswith("move"):
            moves += 1
            assert referee_of(game).state.table.poses != before, command
    assert moves > 10
