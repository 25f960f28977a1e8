"""Attacks, the order of blows, fights of several formations, Courage, and drawing apart."""

import pytest
from records import awaited_roll, logged, piece, play, refused

BLOCK = "companies = 4, frontage = 2"
HORSE = 'kind = "cavalry"'
DEPTH = 60 / 25.4


def pools(game):
    """The dice of each roll to wound, in order, when none of them wounds."""
    dice = []
    while game.pending.purpose == "wound":
        dice.append((game.pending.piece, game.pending.dice))
        game.play("roll =0")
    return dice


def test_four_companies_of_eight_two_abreast_charging_a_worse_fighter_roll_22(charged):
    game = charged(r1=f"20,10 {BLOCK}, fight = 5", b1=f"20,18 {BLOCK}")
    assert awaited_roll(game) == ("red", "wound", 22)
    assert pools(game) == [("r1", 22), ("b1", 18)]


def test_a_depleted_rear_company_still_supports_and_one_beside_the_fight_does_not(charged):
    game = charged(
        r1="20,10 companies = 3, frontage = 2, attacks = 2 | wounds = 7", b1="20,16.5 companies = 5"
    )
    assert pools(game) == [("r1", 17 + 17 + 1), ("b1", 24)]


@pytest.mark.parametrize(
    ("facing", "profile", "struck", "answered"),
    [(180, "", 9, 8), (90, "", 10, 5), (0, "", 11, 3), (0, "models = 4", 11, 1)],
)
def test_a_charge_in_the_flank_or_rear_gains_attacks_and_costs_the_target_some(
    charged, facing, profile, struck, answered
):
    assert pools(charged(r1="20,10", b1=f"20,16 face {facing} {profile}")) == [
        ("r1", struck),
        ("b1", answered),
    ]


def test_a_six_is_unstoppable(charged):
    assert pools(charged(6, r1="20,10", b1="20,16"))[0] == ("r1", 10)


@pytest.mark.parametrize(
    ("target", "dice"),
    [
        ("", [("r1", 2 + 1 + 1 + 6), ("b1", 8)]),
        ('kind = "hero"', [("r1", 10), ("b1", 1)]),
        (HORSE, [("r1", 4), ("b1", 2)]),
        ("pikes = true", [("r1", 2), ("b1", 9)]),
        ("face 0 pikes = true", [("r1", 12), ("b1", 3)]),
    ],
)
def test_cavalry_rides_down_infantry_unless_it_meets_pikes(charged, target, dice):
    assert pools(charged(6, r1=f"20,10 {HORSE}", b1=f"20,16 {target}")) == dice


def test_house_numbers_are_options(charged):
    game = charged(head="[options]\ncavalry_charge = 2", r1=f"20,10 {HORSE}", b1="20,16")
    assert pools(game)[0] == ("r1", 5)


@pytest.mark.parametrize(("facing", "score"), [(180, 6), (90, 6), (0, 5)])
def test_shields_do_not_guard_the_rear(charged, facing, score):
    game = charged(r1="20,10", b1=f"20,16 face {facing} shield = true")
    assert logged(game, "to-wound")[0]["need"] == score


def test_troops_of_one_kind_strike_at_once(charged):
    game = play(charged(r1="20,10", b1="20,16", r2="60,5", b2="60,40"), "roll =8")
    assert awaited_roll(game) == ("blue", "wound", 8)
    play(game, "roll =8")
    assert piece(game, "r1")["removed"]
    assert piece(game, "b1")["removed"]


def test_two_armies_that_destroy_each_other_draw(charged):
    assert play(charged(r1="20,10", b1="20,16"), "roll =8\nroll =8").result.winner is None


def test_cavalry_strikes_before_infantry_which_answers_with_what_is_left(charged):
    assert awaited_roll(play(charged(r1=f"20,10 {HORSE}", b1="20,16"), "roll =3")) == ("blue", "wound", 5)


def test_monsters_strike_first_and_the_dead_do_not_answer(charged):
    game = charged(r1=f"20,10 {HORSE}", b1='20,16 kind = "monster", attacks = 4')
    assert awaited_roll(game) == ("blue", "wound", 4)
    assert play(game, "roll =2").result.winner == "blue"


def test_a_formation_that_loses_its_rear_rank_to_a_rear_charge_still_fights_back(charged):
    game = charged(r1=f"20,10 {HORSE}", b1="20,17 face 0 companies = 2, frontage = 1")
    assert awaited_roll(play(game, "roll =9")) == ("blue", "wound", 7 - 5)


@pytest.fixture
def beset(battle):
    """r1 has charged b1 in the front and r2 in the flank. Far away, r3 has charged b2."""
    game = battle(
        "charge", r1="20,13 companies = 2", r2="30,21.5 face 270", r3="50,10", b1=f"20,20 {BLOCK}", b2="50,15"
    )
    return play(game, "charge r1 b1\nroll 3\ncharge r2 b1\nroll 3\ncharge r3 b2\nroll 3")


def test_the_side_with_the_initiative_picks_the_order_of_the_fights(beset):
    assert (beset.pending.seat, beset.pending.options) == ("red", ["fight r1", "fight r3"])
    assert [id for id, _ in pools(play(beset, "fight b2"))] == ["r3", "b2", "r1", "r2", "b1", "b1"]


def test_each_company_strikes_the_enemy_that_it_touches_most_and_every_loser_tests(beset):
    play(beset, "fight r2\nroll =0\nroll =1")
    assert awaited_roll(beset) == ("blue", "wound", 5 + 5 + 1)
    assert awaited_roll(play(beset, "roll =2")) == ("blue", "wound", 5)
    play(beset, "roll =0")
    for id in ("r1", "r2"):
        assert (awaited_roll(beset), beset.pending.piece) == (("red", "courage", 2), id)
        beset.play("roll 3 4")


def test_hits_of_one_kind_add_up_before_resilience(battle):
    game = battle("charge", r1="20,15", r2="27,20 face 270", b1="20,20 resilience = 2")
    play(game, "charge r1 b1\nroll 3\ncharge r2 b1\nroll 3\nroll =1\nroll =1\nroll =0")
    assert piece(game, "b1")["models"] == 7


def test_touching_at_a_corner_is_not_contact(battle):
    game = battle("charge", r1="20,15", b1="20,20", b2=f"{20 + 110 / 25.4:.3f},20")
    assert pools(play(game, "charge r1 b1\nroll 3\nend")) == [("r1", 9), ("b1", 8)]


@pytest.fixture
def beaten(charged):
    def losing(wounds=0):
        game = charged(r1="20,10 companies = 2", b1=f"20,15 companies = 2 | wounds = {wounds}", b2="60,40")
        return play(game, "roll =2\nroll =1")

    return losing


def test_the_loser_tests_courage_on_two_dice_and_needs_ten(beaten):
    game = beaten()
    assert awaited_roll(game) == ("blue", "courage", 2)
    assert awaited_roll(play(game.clone(), "roll 3 4"))[1] == "initiative"
    assert awaited_roll(play(game, "roll 3 3")) == ("blue", "panic", 1)


@pytest.mark.parametrize(
    ("wounds", "die", "models", "states"),
    [
        (0, 1, 11, []),
        (5, 1, 6, []),
        (6, 1, 0, []),
        (0, 2, 14, ["disordered"]),
        (0, 5, 14, ["disordered"]),
        (6, 6, 8, []),
    ],
)
def test_the_panic_table(beaten, wounds, die, models, states):
    seen = piece(play(beaten(wounds), f"roll 2 2\nroll {die}"), "b1")
    assert (seen["models"], seen["states"]) == (models, states)


def test_disorder_lasts_until_a_test_is_passed_at_the_start_of_the_move(beaten):
    game = play(beaten(), "roll 2 2\nroll 3\nroll 1\nroll 6")
    assert awaited_roll(game) == ("blue", "courage", 2)
    assert refused(play(game, "roll 1 1"), "move b1 20,18").rule == "war-of-the-ring.disorder"
    assert refused(play(game, "end\nend"), "charge b1 r1").rule == "war-of-the-ring.disorder"
    play(game, "end\nend\nroll 1\nroll 6\nroll 6 1\nmove b1 20,18")
    assert piece(game, "b1")["states"] == []


def test_the_charger_steps_back_an_inch_whoever_won(beaten):
    game = play(beaten(), "roll 6 6")
    assert piece(game, "b1")["at"] == [20, 15]
    assert piece(game, "r1")["at"] == pytest.approx([20, 15 - DEPTH - 1], abs=0.01)


def test_a_charger_that_cannot_step_back_is_parted_by_the_smallest_moves(battle):
    game = battle("charge", r1="20,10", b1="20,15", b2="20,7 face 0")
    pools(play(game, "charge r1 b1\nroll 3\ncharge b2 r1\nroll 3"))
    (x1, y1), *others = (piece(game, id)["at"] for id in ("r1", "b1", "b2"))
    assert all(abs(y1 - y) > DEPTH + 0.99 or abs(x1 - x) > 110 / 25.4 + 0.99 for x, y in others)
