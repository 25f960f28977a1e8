"""The five phases, the move, and victory."""

import pytest
from records import awaited_roll, piece, play, refused, start

BOW = "ranged = { range = 24, strength = 2 }"


def turn(game):
    return game.view()["phase"], game.pending.seat


def test_each_phase_goes_to_the_side_with_the_initiative_and_then_to_the_other(tmp_path, scenario):
    game = start(tmp_path, scenario(r1=f"10,5 {BOW}", b1=f"10,40 {BOW}"))
    assert (game.view()["phase"], awaited_roll(game)) == ("initiative", ("red", "initiative", 1))
    assert awaited_roll(play(game, "roll 2")) == ("blue", "initiative", 1)
    assert play(game, "roll 5").view()["initiative"] == "blue"
    for phase in ("move", "shoot", "charge"):
        for side in ("blue", "red"):
            assert turn(game) == (phase, side)
            game.play("end")
    assert (game.view()["round"], game.view()["phase"]) == (2, "initiative")


def test_a_tie_goes_to_the_first_side_and_then_changes_hands(tmp_path, scenario):
    game = start(tmp_path, scenario(r1="10,5", b1="10,40"))
    for side in ("red", "blue", "red"):
        assert play(game, "roll 3\nroll 3").view()["initiative"] == side
        play(game, "end\n" * 4)


def test_a_formation_acts_once_a_phase_and_in_its_phase(battle):
    game = play(battle(r1="10,5", r2="20,5", b1="10,14"), "move r1 10,6")
    for command in ("move r1 10,7", "move b1 10,15", "charge r2 b1", "shoot r2 b1"):
        assert refused(game, command).rule == "war-of-the-ring.sequence"
    assert turn(play(game, "move r2 20,6")) == ("move", "blue")


@pytest.mark.parametrize(
    ("profile", "most"),
    [
        ("", 6),
        ('kind = "monster"', 8),
        ('kind = "cavalry"', 10),
        ("banner = true", 7),
        ("banner = true, musician = true", 8),
        ('kind = "cavalry", swift = true, musician = true', 22),
    ],
)
def test_a_formation_goes_as_far_as_its_move(battle, profile, most):
    game = battle(r1=f"10,5 {profile}", b1="60,40")
    refusal = refused(game, f"move r1 10,{5 + most + 0.2}")
    assert (refusal.rule, f"{most + 0.2}″" in str(refusal)) == ("war-of-the-ring.move", True)
    assert piece(play(game, f"move r1 10,{5 + most}"), "r1")["at"] == [10, 5 + most]


def test_no_corner_goes_farther_than_the_move_in_a_turn_or_a_change_of_frontage(battle):
    game = battle(r1="20,10 companies = 4", b1="60,40")
    assert refused(game, "move r1 20,10 face 45").rule == "war-of-the-ring.move"
    assert refused(game, "move r1 20,14 face 30").rule == "war-of-the-ring.move"
    assert refused(game, "move r1 20,10 frontage 1").rule == "war-of-the-ring.move"
    assert refused(game, "move r1 frontage 5").key == "frontage-range"
    assert piece(play(game.clone(), "move r1 face 35"), "r1")["facing"] == 35
    shape = piece(play(game, "move r1 20,11 frontage 2"), "r1")["shape"]
    assert (shape["width"], shape["depth"]) == pytest.approx((220 / 25.4, 120 / 25.4))


def test_a_move_may_pass_close_by_an_enemy_but_ends_an_inch_from_it(battle):
    game = battle(r1='10,5 kind = "monster", move = 12', b1='12.5,10 kind = "monster"')
    assert refused(game, "move r1 10,10").rule == "war-of-the-ring.gap"
    assert piece(play(game, "move r1 10,14"), "r1")["at"] == [10, 14]


def test_formations_cross_neither_each_other_nor_solid_ground(battle, area):
    game = battle(head=area("impassable", 25, 7, 35, 7.5), r1="10,5", r2="10,8", r3="30,5", b1="60,40")
    assert refused(game, "move r1 10,11").rule == "war-of-the-ring.terrain"
    assert refused(game, "move r3 30,11").rule == "war-of-the-ring.terrain"


def test_difficult_terrain_halves_the_move(battle, area):
    game = battle(head=area("difficult", 5, 7, 15, 8), r1="10,5", b1="60,40")
    assert refused(game, "move r1 10,8.2").rule == "war-of-the-ring.terrain"
    play(game.clone(), "move r1 10,8")
    play(game, "move r1 16,5")


def test_the_view_draws_companies_in_ranks_with_a_short_last_one_on_the_left(battle):
    seen = piece(battle(r1="20,10 companies = 5, frontage = 3 | wounds = 3", b1="60,40"), "r1")
    front, depth = 110 / 25.4, 60 / 25.4
    places = [(round(p["right"] / front, 2), round(p["ahead"] / depth, 2), p["value"]) for p in seen["parts"]]
    assert places == [(-1, 0.5, 8), (0, 0.5, 8), (1, 0.5, 8), (-1, -0.5, 8), (0, -0.5, 5)]
    assert seen["models"] == 37


def test_a_tray_that_regains_companies_finds_room(battle):
    game = battle(r1="20,10 companies = 2, frontage = 1 | wounds = 8", r2="20,7.5", b1="60,40")
    r1, r2 = (piece(play(game, "override wounds r1 0"), id) for id in ("r1", "r2"))
    assert r1["at"][1] - r2["at"][1] == pytest.approx(
        (r1["shape"]["depth"] + r2["shape"]["depth"]) / 2, abs=0.01
    )


def test_objectives_go_to_the_side_with_more_companies_near_on_top_of_points_destroyed(battle):
    game = battle(
        head="rounds = 1\n[[objectives]]\nat = [20, 20]\n[[objectives]]\nat = [60, 20]",
        r1="20,17 companies = 2",
        r2="5,5 points = 70",
        b1="20,27 companies = 4, frontage = 1",
    )
    assert play(game, "override wounds r2 4").view()["sides"]["blue"]["points"] == 70
    while game.pending:
        game.play("end")
    assert (game.result.winner, game.view()["sides"]["red"]["points"]) == ("red", 100)


def test_a_side_with_nothing_left_loses_at_once(battle):
    game = play(battle("shoot", r1=f"10,5 {BOW}", b1="10,15"), "shoot r1 b1\nroll =4")
    assert game.result.winner == "red"
