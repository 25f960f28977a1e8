"""Movement, fire, fights, morale and routs."""

from fractions import Fraction

import pytest
from games.colonial.battles import BLUE, HOLD, RED, RIFLES, terrain
from records import awaited_roll, logged, piece, play, refused

from arbitre.analysis.forecast import forecast
from arbitre.game import referee_of


@pytest.mark.parametrize("order", ["5,8", "5,3", "7,6", "4,5", "5,6 face 90", "5.5,6", "", "3,6"])
def test_a_move_is_refused(battle, order):
    ground = terrain("difficult", (5, 4)) + terrain("impassable", (4, 5))
    game = play(battle(extra=ground, r1=(5, 5), r2=(3, 6), b1=(7, 5)), RED)
    assert refused(game, f"move r1 {order}").rule == "colonial.movement"


def test_mounted_troops_move_4_and_the_players_may_allow_more(battle):
    game = play(battle(r1=(5, 5, 'kind = "mounted"'), b1=(15, 15)), RED)
    assert refused(game, "move r1 5,10").text == "5,10 is 5 hexes from r1, whose Move is 4."
    assert piece(play(game, "override allow move r1 5,10"), "r1")["at"] == [5, 10]


def test_a_square_lasts_until_the_unit_moves_and_is_for_colonial_foot(battle):
    game = play(battle(r1=(5, 5), b1=(5, 8)), f"{RED}\nsquare r1\npass\n{BLUE}")
    assert refused(game, "square b1").rule == "colonial.movement"
    assert piece(play(game, f"{HOLD}\n{RED}"), "r1")["states"] == ["square"]
    assert piece(play(game, "move r1 5,4"), "r1")["states"] == []


@pytest.mark.parametrize("order", ["r1 b2", "r1 b3", "r1 b4", "r1 b0", "r1 r0"])
def test_fire_needs_a_unit_to_the_front_in_range_and_sight(battle, order):
    foes = {"b1": (6, 8), "b2": (7, 12), "b3": (5, 3), "b4": (5, 8), "b0": (6, 8, 'kind = "leader"')}
    game = play(battle(extra=terrain("blocking", (5, 7)), r1=(5, 5, RIFLES), **foes), f"{RED}\n{HOLD}")
    assert refused(game, f"fire {order}").rule == "colonial.fire"


@pytest.mark.parametrize(("trait", "losses"), [("", 1), (", disciplined = true", 2)])
def test_a_d10_hits_if_it_is_higher_than_the_distance(battle, trait, losses):
    game = play(battle(r1=(5, 5, RIFLES + trait), b1=(5, 9)), f"{RED}\n{HOLD}\nfire r1 b1")
    assert (*awaited_roll(game), game.pending.sides) == ("red", "fire", 4, 10)
    assert piece(play(game, "roll 4 5 5 10"), "b1")["wounds"] == losses


def test_one_hit_is_rerolled_for_each_hindrance(battle):
    firer = (5, 4, "range = 5, fire = 4, skirmisher = true, disciplined = true", "wounds = 3")
    game = battle(extra=terrain("cover", (5, 9)), r1=firer, b1=(5, 9, 'kind = "gun", skirmisher = true'))
    play(game, f"{RED}\nmove r1 5,5\npass\nfire r1 b1\nroll =8")
    assert awaited_roll(game) == ("red", "reroll", 6)
    assert piece(play(game, "roll =1"), "b1")["wounds"] == 2


def test_hits_are_pooled_within_a_hand_over_only(battle):
    game = battle(
        r9=(1, 0, 'kind = "leader", radius = 30'),
        b0=None,
        r1=(4, 5, RIFLES),
        r2=(6, 5, RIFLES),
        r3=(5, 6, RIFLES),
        b1=(5, 8),
    )
    play(game, f"leader r0\ncommand r1 r2\nroll 8 8 8\n{HOLD}\nfire r1 b1\nroll =2\nfire r2 b1\nroll =3")
    assert piece(game, "b1")["wounds"] == 1
    play(game, f"leader r9\ncommand r3\nroll 8 8 8\n{HOLD}\nfire r3 b1\nroll =2")
    assert piece(game, "b1")["wounds"] == 1


@pytest.mark.parametrize(
    ("attacker", "defender", "ground", "dice"),
    [
        ("", "", "difficult", 3),
        ("", "facing = 120", "difficult", 5),
        ("", "facing = 180", "difficult", 7),
        ('kind = "mounted"', "", "difficult", 5),
        ('kind = "mounted"', 'facing = 180\nstates = ["square"]', "difficult", 3),
        ("ferocious = true, bases = 2", "", "cover", 7),
    ],
)
def test_the_attackers_dice(battle, attacker, defender, ground, dice):
    game = battle("blue", terrain(ground, (5, 5)), r1=(5, 5, "", defender), b1=(5, 6, attacker))
    assert awaited_roll(play(game, f"{BLUE}\n{HOLD}\nfight b1 r1")) == ("blue", "fight", dice)
    assert awaited_roll(play(game, "roll =0")) == ("red", "fight", 6)


def test_a_fight_is_against_a_front_hex_and_never_by_a_gun(battle):
    game = play(battle(r1=(5, 5), b1=(5, 6), b2=(5, 4), b3=(5, 7)), f"{RED}\n{HOLD}")
    assert refused(game, "fight r1 b2").rule == refused(game, "fight r1 b3").rule == "colonial.fight"
    game = play(battle(r1=(5, 5, f'kind = "gun", {RIFLES}'), b1=(5, 6)), f"{RED}\n{HOLD}")
    assert refused(game, "fight r1 b1").rule == "colonial.fight"


def test_losses_raise_the_score_to_hit_and_the_loser_tests_native_morale(battle):
    game = battle(
        r1=(9, 11, "", "wounds = 2"), b1=(9, 12, "", "wounds = 1"), b2=(9, 13), b3=(10, 13, "", "wounds = 3")
    )
    play(game, f"{RED}\n{HOLD}\nfight r1 b1\nroll 4 4 4 5 5 6\nroll 3 4 6")
    assert (piece(game, "r1")["wounds"], piece(game, "b1")["wounds"]) == (2, 2)
    assert awaited_roll(game) == ("blue", "morale", 1)
    assert piece(play(game.clone(), "roll 1"), "b1")["at"] == [9, 12]  # 3 + 1 − 2 − 1 − 1
    assert piece(play(game, "roll 2"), "b1")["at"] == [9, 14]  # one hex north, and on past b2


@pytest.mark.parametrize(("losses", "need"), [(0, 3), (1, 4), (2, 5), (3, 6), (4, 6)])
def test_in_a_fight_a_1_always_misses_and_a_6_always_hits(battle, losses, need):
    game = battle(r1=(5, 5, "", f"wounds = {losses}"), b1=(5, 6))
    play(game, f"{RED}\n{HOLD}\nfight r1 b1\nroll 1 2 3 4 5 6")
    assert logged(game, "rolled-pool")[-1]["successes"] == 7 - need


def test_a_fight_between_fresh_units_usually_costs_a_loss_and_is_never_certain(battle):
    referee = referee_of(play(battle(r1=(5, 5), b1=(5, 6)), f"{RED}\n{HOLD}"))
    pieces = forecast(referee, referee.read("fight r1 b1")).pieces
    assert pieces["r1"]["wounds"][0] == 1 - Fraction(2, 3) ** 3
    assert pieces["b1"]["wounds"][0] == Fraction(1 + 6 * 2 + 15 * 4, 3**6)


def test_nobody_tests_after_equal_losses(battle):
    game = play(battle(r1=(5, 5), b1=(5, 6)), f"{RED}\n{HOLD}\nfight r1 b1\nroll =5\nroll =3")
    assert (logged(game, "tests-morale"), game.pending.kind) == ([], "leader")


def test_a_unit_that_routs_off_the_table_is_eliminated(battle):
    game = play(battle(r1=(5, 17), b1=(5, 18)), f"{RED}\n{HOLD}\nfight r1 b1\nroll =6\nroll =0\nroll 2")
    assert piece(game, "b1")["removed"]


ROUT_BY_3 = "leader b0\ncommand b1\nroll 2 2 2\nroll 3"


@pytest.mark.parametrize(
    ("enemies", "end"),
    [
        ({"r1": (8, 16)}, [8, 15]),
        ({"r1": (8, 14)}, [5, 12]),
        ({"r1": (8, 14), "r2": (6, 12)}, [11, 12]),
        ({"r1": (8, 16), "b2": (8, 15)}, [5, 12]),
        ({"r1": (8, 14), "r2": (6, 12), "r3": (10, 12), "r4": (8, 10)}, None),
    ],
)
def test_a_rout_never_crosses_an_enemy_but_takes_the_next_nearest_edge(battle, enemies, end):
    game = play(battle("blue", b1=(8, 12, "", "wounds = 3"), **enemies), ROUT_BY_3)
    assert (piece(game, "b1")["at"], bool(logged(game, "trapped"))) == (end, end is None)


def test_a_colonial_rout_turns_to_the_next_cover_or_else_away(battle):
    pieces = {"r1": (5, 8, "", "wounds = 4"), "b1": (5, 10)}
    for hexes, end in (([(5, 11), (5, 2)], [5, 6]), ([(5, 11), (9, 8)], [7, 8]), ([(5, 11)], [5, 6])):
        game = play(
            battle(extra=terrain("cover", *hexes), **pieces), "leader r0\ncommand r1\nroll 2 2 2\nroll =0"
        )
        assert piece(game, "r1")["at"] == end


@pytest.mark.parametrize("to", ["5,7", "5,6"])
def test_a_lone_leader_seals_no_pass_and_is_sent_to_his_nearest_unit(battle, to):
    cliffs = terrain("impassable", *[(column, 7) for column in range(20) if column != 5])
    game = battle("blue", cliffs, r0=(5, 7, 'kind = "leader"'), r1=(15, 2), r2=(9, 2), b1=(5, 8))
    play(game, f"{BLUE}\nmove b1 {to}")
    assert piece(game, "r0")["at"] == [9, 2]
    assert logged(game, "leader-retreats") == [{"piece": "r0", "other": "b1", "to": "9,2"}]


def test_a_rout_too_sends_a_lone_leader_away(battle):
    game = battle("blue", r0=(8, 15, 'kind = "leader"'), r1=(2, 2), b1=(8, 12, "", "wounds = 3"))
    assert [piece(play(game, ROUT_BY_3), "b1")["at"], piece(game, "r0")["at"]] == [[8, 15], [2, 2]]


def test_a_leader_with_no_unit_left_steps_aside(battle):
    game = battle(b0=(5, 6, 'kind = "leader"'), r1=(5, 5), b1=(15, 15))
    play(game, f"override wounds b1 5\n{RED}\nmove r1 5,6")
    assert piece(game, "r1")["at"] == [5, 6] != piece(game, "b0")["at"]


def test_colonial_morale_counts_bad_points_and_routs_toward_cover(battle):
    pieces = {
        "r1": (5, 8, "", "wounds = 4"),
        "r2": (4, 9, "", "wounds = 3"),
        "b1": (5, 7),
        "b2": (6, 8),
        "b3": (4, 8),
    }
    game = play(battle(extra=terrain("cover", (5, 15)), **pieces), "leader r0\ncommand r1\nroll 2 2 2")
    assert logged(game, "bad-points")[0]["count"] == 5
    assert piece(play(game, "roll 3 4 6"), "r1")["at"] == [5, 11]


@pytest.mark.parametrize(
    ("change", "tests"),
    [
        ({}, True),
        ({"r2": (5, 7)}, False),
        ({"r0": (5, 8, 'kind = "leader"')}, False),
        ({"extra": terrain("cover", (5, 8))}, False),
        ({"r1": (5, 8, "", 'wounds = 3\nstates = ["square"]')}, False),
        ({"b1": (5, 11), "b0": (5, 9, 'kind = "leader"')}, False),
    ],
)
def test_each_good_point_cancels_a_bad_one(battle, change, tests):
    game = battle(**{"r1": (5, 8, "", "wounds = 3"), "b1": (5, 10), **change})
    assert (play(game, "leader r0\ncommand r1\nroll 2 2 2").pending.purpose == "morale") == tests


def test_abilities_modify_dice(battle):
    keen = 'abilities = [{ id = "keen", if = ["attacking"], modify = { fight = 2 } }]'
    game = play(battle(r1=(5, 5, keen), b1=(5, 6)), f"{RED}\n{HOLD}\nfight r1 b1")
    assert awaited_roll(game) == ("red", "fight", 8)


@pytest.mark.parametrize(("part", "states"), [("attacking", ["jammed"]), ("defending", [])])
def test_a_trigger_knows_the_part_that_its_unit_plays(battle, part, states):
    brittle = (
        f'abilities = [{{ id = "x", when = "wounded", if = ["{part}"], state = "jammed", target = "self" }}]'
    )
    game = play(battle(r1=(5, 5, brittle), b1=(5, 6)), f"{RED}\n{HOLD}\nfight r1 b1\nroll =3\nroll =3")
    assert piece(game, "r1")["states"] == states


def test_a_real_table_is_asked_only_what_changes_the_dice(battle):
    game = play(battle(table="declared", r1=(5, 5, RIFLES), b1=(5, 15)), f"{RED}\nmove r1\npass\nfire r1 b1")
    assert game.pending.prompt() == "How many hexes is it from r1 to b1?"
    assert awaited_roll(play(game.clone(), "3\nroll =1")) == ("red", "reroll", 1)
    assert play(game, "3\nroll =3").pending.prompt() == "Is b1 in cover?"
    assert piece(play(game, "yes\nroll 4 10"), "b1")["wounds"] == 1
    assert (piece(game, "r1")["at"], game.view()["table"]["grid"]) == (None, "hex")


def test_a_fight_and_a_rout_on_a_real_table(battle):
    game = play(
        battle(table="declared", r1=(5, 5), b1=(5, 15)), f"{RED}\nmove r1\npass\nfight r1 b1\nflank\nno"
    )
    assert awaited_roll(game) == ("red", "fight", 8)
    assert "4 hexes toward the nearest edge" in play(game, "roll =6\nroll =0\nroll 4").pending.prompt()
    assert piece(play(game, "yes"), "b1")["removed"]
