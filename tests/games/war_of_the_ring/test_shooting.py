"""Volleys, the roll to wound, losses and monsters."""

import pytest
from records import awaited_roll, logged, piece, play, refused

BOW = "ranged = { range = 24, strength = 2 }"
MONSTER = 'kind = "monster", resilience = 2'


def need(game):
    return logged(game, "to-wound")[-1]["need"]


def test_three_companies_of_eight_at_four_up_of_which_two_see_roll_19(battle):
    game = battle("shoot", r1=f"20,10 companies = 3, frontage = 2, shoot = 4, {BOW}", b1="20,22")
    assert awaited_roll(play(game, "shoot r1 b1")) == ("red", "wound", 19)


def test_a_company_whose_view_is_blocked_gives_a_supporting_shot(battle, area):
    game = battle(
        "shoot", area("blocking", 22.5, 11.5, 28, 14), r1=f"20,10 companies = 3, shoot = 4, {BOW}", b1="20,30"
    )
    assert awaited_roll(play(game, "shoot r1 b1")) == ("red", "wound", 19)


@pytest.mark.parametrize(("shoot", "wounds", "dice"), [(5, 0, 16), (4, 0, 18), (3, 0, 20), (4, 3, 15)])
def test_skill_and_losses_set_the_number_of_shots(battle, shoot, wounds, dice):
    game = battle("shoot", r1=f"20,10 companies = 2, shoot = {shoot}, {BOW} | wounds = {wounds}", b1="20,22")
    assert awaited_roll(play(game, "shoot r1 b1"))[2] == dice


def test_the_target_must_be_in_range_and_sight(battle):
    game = battle("shoot", r1=f"20,10 {BOW}", r2="20,14", b1="20,25", b2="40,12", b3="36,44")
    assert refused(game, "shoot r1 b1").rule == refused(game, "shoot r1 b2").rule == "war-of-the-ring.sight"
    assert refused(game, "shoot r1 b3").rule == refused(game, "shoot r2 b1").rule == "war-of-the-ring.volley"


@pytest.mark.parametrize(("y", "score"), [(24.36, 5), (24.5, 6)])
def test_shots_lose_a_point_of_strength_beyond_half_range(battle, y, score):
    assert need(play(battle("shoot", r1=f"20,10 {BOW}", b1=f"20,{y}"), "shoot r1 b1")) == score


def test_cover_adds_to_defence(battle, area):
    game = battle("shoot", area("cover", 15, 18, 25, 22), r1=f"20,10 {BOW}", b1="20,20")
    assert need(play(game, "shoot r1 b1")) == 6


@pytest.mark.parametrize(("facing", "score"), [(180, 6), (90, 6), (0, 5)])
def test_shields_do_not_guard_the_rear(battle, facing, score):
    game = battle("shoot", r1=f"20,10 {BOW}", b1=f"20,20 face {facing} shield = true")
    assert need(play(game, "shoot r1 b1")) == score


@pytest.mark.parametrize(
    ("margin", "first", "again"),
    [
        *((-3, 3, None), (-2, 3, None), (-1, 4, None), (0, 4, None), (1, 5, None), (2, 5, None)),
        *((3, 6, None), (4, 6, None), (5, 6, 4), (6, 6, 5), (7, 6, 6), (8, None, None)),
    ],
)
def test_the_table_to_wound(battle, margin, first, again):
    game = battle(
        "shoot", r1="20,10 ranged = { strength = 4 }", b1=f"20,20 companies = 2, defence = {4 + margin}"
    )
    play(game, "shoot r1 b1")
    if first:
        play(game, "roll 1 2 3 4 5 6 6 6")
    if again:
        assert awaited_roll(game) == ("red", "wound-again", 3)
        play(game, "roll 4 5 6")
    assert game.view()["phase"] == "charge"
    assert piece(game, "b1")["wounds"] == (7 - again if again else 9 - first if first else 0)


def test_each_full_resilience_removes_a_model_and_the_rest_is_lost(battle):
    game = battle("shoot", r1=f"18,10 {BOW}", r2=f"24,10 {BOW}", b1='20,20 kind = "cavalry", companies = 3')
    assert piece(play(game, "shoot r1 b1\nroll =3\nshoot r2 b1\nroll =1"), "b1")["models"] == 5


@pytest.mark.parametrize(("hits", "left"), [(3, 5), (4, 0)])
def test_a_last_company_goes_when_it_is_down_to_half(battle, hits, left):
    game = battle("shoot", r1=f"20,10 {BOW}", b1="20,20 companies = 2 | wounds = 8", b2="60,40")
    seen = piece(play(game, f"shoot r1 b1\nroll ={hits}"), "b1")
    assert (seen["models"], seen["removed"]) == (left, not left)


def test_a_formation_that_loses_its_last_rank_keeps_its_front_where_it_was(battle):
    game = battle("shoot", r1=f"20,10 {BOW}", b1="20,20 companies = 3, frontage = 2")
    seen = piece(play(game, "shoot r1 b1\nroll =8"), "b1")
    assert (*seen["at"], seen["shape"]["depth"]) == pytest.approx((20, 20 - 30 / 25.4, 60 / 25.4), abs=0.001)


@pytest.mark.parametrize(("die", "counters"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2), (6, None)])
def test_the_table_of_monsters(battle, die, counters):
    game = play(battle("shoot", r1=f"20,10 {BOW}", b1=f"20,20 {MONSTER}", b2="60,40"), "shoot r1 b1\nroll =3")
    assert awaited_roll(game) == ("red", "monster", 1)
    seen = piece(play(game, f"roll {die}"), "b1")
    assert (None if seen["removed"] else seen["wounds"]) == counters


@pytest.mark.parametrize(("shift", "dead"), [(0, True), (-1, False)])
def test_counters_and_abilities_add_to_a_monsters_roll(battle, shift, dead):
    hide = f'abilities = [{{ id = "hide", modify = {{ monster = {shift} }} }}]'
    game = battle("shoot", r1=f"20,10 {BOW}", b1=f"20,20 {MONSTER}, {hide}", b2="60,40")
    assert piece(play(game, "shoot r1 b1\nroll =4\nroll 5\nroll 4"), "b1")["removed"] == dead


def test_an_ability_may_add_dice_and_reroll_misses(battle):
    keen = 'abilities = [{ id = "keen", if = ["shooting"], modify = { dice = 1, rerolls = 2 } }]'
    game = play(battle("shoot", r1=f"20,10 {BOW}, {keen}", b1="20,20 companies = 2"), "shoot r1 b1")
    assert awaited_roll(game) == ("red", "wound", 9)
    assert awaited_roll(play(game, "roll =3")) == ("red", "reroll", 2)
    assert piece(play(game, "roll =1"), "b1")["models"] == 12
