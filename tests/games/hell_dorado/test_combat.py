import pytest
from records import awaited_roll, logged, piece, play, refused

BOW = "shooting = 3, ranged = { range = 12, damage = [3, 4, 5, 6, 7] }"


def area(kind, left, bottom, right, top):
    corners = [[left, bottom], [right, bottom], [right, top], [left, top]]
    return f'[[terrain]]\nkind = "{kind}"\npolygon = {corners}\n'


def test_combat_above_five_rerolls_misses(skirmish):
    game = play(
        skirmish(r1="10,10 combat = 7", b1="10,11 life = 20, protection = 1"), "activate r1\nmelee b1"
    )
    assert awaited_roll(game) == ("red", "combat", 5)
    assert awaited_roll(play(game.clone(), "roll =4")) == ("red", "reroll", 1)
    assert awaited_roll(play(game.clone(), "roll =5")) == ("blue", "combat", 3)
    assert awaited_roll(play(game, "roll 6 5 1 1 1")) == ("red", "reroll", 2)
    play(game, "roll 4 4\nroll =0")
    assert piece(game, "b1")["wounds"] == 6 - 1


def test_both_fighters_may_fall_together(skirmish):
    game = play(skirmish(r1="10,10 life = 2", b1="10,11 life = 2"), "activate r1\nmelee b1\nroll =3\nroll =1")
    assert [piece(game, id)["wounds"] for id in ("r1", "b1")] == [2, 2]
    assert game.result.winner is None


def test_allies_support_and_extra_enemies_hinder(skirmish):
    game = skirmish(r1="10,10", r2="9,10", r3='11,10 | states = ["stunned"]', r4="10,12", b1="10,11")
    assert awaited_roll(play(game, "activate r1\nmelee b1")) == ("red", "combat", 4)
    assert awaited_roll(play(game, "roll =0")) == ("blue", "combat", 2)


def test_combat_is_at_least_one_and_defence_from_two_to_six(skirmish):
    game = skirmish(r1="10,10 combat = 1, defence = 1", b1="10,16 defence = 9")
    assert awaited_roll(play(game, "activate r1\ncharge b1")) == ("red", "combat", 1)
    play(game, "roll 6\nroll 1 1 2")
    assert [piece(game, id)["wounds"] for id in ("r1", "b1")] == [2, 2]


def test_wounded_figures_apply_from_half_life(skirmish):
    for wounds, dice in ((3, 3), (4, 1)):
        game = skirmish(r1=f"10,10 wounded = {{ combat = 1 }} | wounds = {wounds}", b1="10,11")
        assert awaited_roll(play(game, "activate r1\nmelee b1")) == ("red", "combat", dice)


def test_vae_victis_buys_dice_for_either_side(skirmish):
    game = skirmish(r1="10,10 officer = true, command = 3", b1="10,11 officer = true, command = 1")
    play(game, "activate r1\nmelee b1")
    assert refused(game, "vae-victis 3").rule == "hell-dorado.vae-victis"
    play(game, "vae-victis 2")
    assert refused(game, "vae-victis 2").rule == "hell-dorado.command"
    assert awaited_roll(play(game, "vae-victis 1")) == ("red", "combat", 5)
    assert awaited_roll(play(game, "roll =0")) == ("blue", "combat", 4)
    assert [side["command"] for side in game.view()["sides"].values()] == [1, 0]


def test_a_shot_goes_at_the_nearest_enemy_in_range_and_sight(skirmish):
    game = skirmish(
        r1=f"10,10 {BOW}", b1="10,15", b2="18,10", b3="10,24", b4="6,10", more=area("blocking", 7.5, 7, 8, 13)
    )
    play(game, "activate r1")
    reasons = [refused(game, f"aim {id}") for id in ("b2", "b3", "b4")]
    assert [reason.key for reason in reasons] == ["shot-not-nearest", "shot-out-of-range", "shot-unseen"]
    assert {reason.rule for reason in reasons} == {"hell-dorado.shot"}
    play(game, "aim b1\nroll 4 4 1")
    assert (piece(game, "b1")["wounds"], game.pending.kind) == (4, "activate")


def test_a_shooter_may_pass_over_enemies_in_cover_or_in_contact(skirmish):
    game = skirmish(
        r1=f"10,10 {BOW}", r2="5,11", b1="10,14", b2="5,10", b3="18,10", more=area("cover", 9, 13, 11, 15)
    )
    play(game, "activate r1")
    assert {"aim b1", "aim b2", "aim b3"} <= set(game.pending.options)
    play(game, "aim b1\nroll =1")
    assert piece(game, "b1")["wounds"] == 3 - 2


@pytest.mark.parametrize("order", ["run 10,16", "run 2,10", "run 10,6"])
def test_a_base_crosses_no_base_or_solid_terrain(skirmish, order):
    ground = area("blocking", 4, 8, 5, 12) + area("impassable", 8, 7, 12, 8)
    game = play(skirmish(r1="10,10", r2="10,13", b1="25,25", more=ground), "activate r1")
    assert refused(game, order).rule == "hell-dorado.movement"


def test_a_base_stays_on_the_table_and_pays_double_in_difficult_terrain(skirmish):
    game = play(skirmish(r1="2,10", b1="25,25", more=area("difficult", 0, 11, 5, 20)), "activate r1")
    assert refused(game, "walk 0.2,10").rule == "hell-dorado.movement"
    assert "5″" in str(refused(game, "walk 2,13"))
    play(game, "walk 2,12.5")
    assert logged(game, "moved")[-1]["distance"] == 4


def test_a_charge_finds_its_way_round_an_obstacle(skirmish):
    game = play(skirmish(r1="10,10", b1="10,15", more=area("blocking", 9, 12, 11, 13)), "activate r1")
    assert refused(game, "assault b1").rule == "hell-dorado.assault"
    play(game, "charge b1")
    assert 5 < logged(game, "moved")[-1]["distance"] < 6
    assert "engaged" in piece(game, "r1")["badges"]


def test_a_fighter_that_enters_a_zone_of_control_stops_in_it(skirmish):
    game = play(skirmish(r1="10,10", b1="11.5,14"), "activate r1")
    assert refused(game, "run 10,18").rule == "hell-dorado.control"
    assert piece(play(game, "run 10,15"), "r1")["at"] == [10, 15]


@pytest.mark.parametrize(
    "pieces",
    [
        {"b1": '11.5,14 | states = ["stunned"]'},
        {"b1": "11.5,14", "r2": "12.5,14"},
        {"b1": "11.5,10.5"},
        {"b1": "11.5,14", "more": "options = { control = 0 }"},
    ],
    ids=["stunned", "in contact", "started in", "house rule"],
)
def test_zones_that_do_not_stop_a_fighter(skirmish, pieces):
    game = play(skirmish(r1="10,10", **pieces), "activate r1\nrun 10,18")
    assert piece(game, "r1")["at"] == [10, 18]
