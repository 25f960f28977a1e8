"""Heroes, Might and magic."""

import pytest
from records import awaited_roll, logged, piece, play, refused

HERO = 'kind = "hero"'
WIZARD = f'{HERO}, mastery = 2, spells = ["storm", "hearth", "dismay"]'


def test_a_hero_joins_and_leaves_within_its_move(battle):
    game = battle(r1="20,10", r2="40,10", rh=f"14,10 {HERO}", b1="20,20")
    assert refused(game, "join rh r2").rule == refused(game, "join rh b1").rule == "war-of-the-ring.heroes"
    seen = piece(play(game, "join rh r1\nmove r1 20,13"), "rh")
    assert (seen["at"], seen["inside"], seen["removed"]) == (None, "r1", False)
    assert (
        refused(game, "move rh 20,5").rule == refused(game, "leave rh 20,3").rule == "war-of-the-ring.heroes"
    )
    assert piece(play(game, "leave rh 19,9"), "rh")["at"] == [19, 9]
    assert piece(play(game, "join rh r1"), "rh")["inside"] == "r1"


def test_a_hero_steps_out_clear_of_the_enemy(battle):
    game = battle(r1="20,10", rh=f"in r1 {HERO}", b1="20,17")
    assert refused(game, "leave rh 20,14").rule == "war-of-the-ring.gap"


def test_a_hero_has_one_allowance_however_it_travels(battle):
    game = battle(r1="30,10 companies = 6", r2="12,16", rh=f"10,10 {HERO}", b1="60,40")
    play(game, "move rh 14,10\njoin rh r1\njoin rh r2\njoin rh r1")
    assert refused(game, "leave rh 45,10").key == "beyond-its-move"
    assert refused(game, "leave rh 17,7").key == "beyond-its-move"
    play(game.clone(), "leave rh 15,7")
    play(game, "move r1 36,10")
    assert refused(game, "leave rh 15.9,10").key == refused(game, "join rh r2").key == "carried-too-far"
    assert not [option for option in game.pending.options if " rh" in option]


def test_a_hero_cannot_hop_down_a_line(battle):
    game = battle(r1="10,10", r2="18,10", r3="26,10", rh=f"in r1 {HERO}", b1="60,40")
    assert refused(play(game, "join rh r2"), "join rh r3").key == "beyond-its-move"
    play(game, "end\n" * 4 + "roll 6\nroll 1\njoin rh r3")


def test_a_hero_that_steps_out_has_only_the_rest_of_its_move(battle):
    game = play(battle(r1="20,10", rh=f"in r1 {HERO}", b1="60,40"), "leave rh 20,16.36")
    assert refused(game, "move rh 20,19").rule == "war-of-the-ring.move"
    play(game, "move rh 20,18")


def test_at_a_real_table_the_players_measure_a_heros_allowance(battle):
    game = battle(table="declared", r1="10,10", r2="60,10", rh=f"in r1 {HERO}", b1="60,40")
    assert piece(play(game, "join rh r2\nleave rh\njoin rh r1"), "rh")["inside"] == "r1"


def test_a_leader_never_leaves(battle):
    game = battle(r1="20,10", r2="26,10", rh=f"in r1 {HERO}, leader = true", b1="60,40")
    assert refused(game, "leave rh 20,7").key == refused(game, "join rh r2").key == "leader-stays"
    assert play(game, "move r1 20,11\nmove r2 26,11").pending.seat == "blue"


def test_a_formation_may_refuse_some_heroes(battle):
    aloof = '{ id = "aloof", other_if = [{ keyword = ["lord"] }], forbid = ["joining"] }'
    game = battle(
        r1=f"20,10 abilities = [{aloof}]",
        rh=f'15,10 {HERO}, keywords = ["lord"]',
        rg=f"25,10 {HERO}",
        b1="60,40",
    )
    assert refused(game, "join rh r1").key == "will-not-be-joined"
    assert [option for option in game.pending.options if option.startswith("join")] == ["join rg r1"]


def test_a_mounted_hero_rides_ten_inches(battle):
    play(battle(rh=f"20,10 {HERO}, mounted = true", b1="60,40"), "move rh 20,20")


def test_a_formation_uses_its_heros_fight_and_courage(charged):
    game = charged(r1="20,10", rh=f"in r1 {HERO}, fight = 5, courage = 6", b1="20,15 fight = 4")
    assert awaited_roll(game) == ("red", "wound", 10)
    assert awaited_roll(play(game, "roll =0\nroll =1\nroll 2 2"))[1] == "initiative"


def test_a_hero_grants_rules_to_the_formation_that_it_leads(battle):
    game = battle(r1='20,10 kind = "cavalry"', rh=f'in r1 {HERO}, grants = ["swift"]', b1="60,40")
    play(game.clone(), "move r1 20,22")
    assert refused(play(game, "leave rh 20,5"), "move r1 20,22").rule == "war-of-the-ring.move"


def test_a_hero_is_no_target_inside_a_formation_and_falls_with_it(battle):
    game = battle("shoot", r1="20,10 ranged = {}", b1="20,20", bh=f"in b1 {HERO}, points = 50", b2="60,40")
    assert refused(game, "shoot r1 bh").rule == "war-of-the-ring.heroes"
    assert piece(play(game, "shoot r1 b1\nroll =4"), "bh")["removed"]
    assert game.view()["sides"]["red"]["points"] == 51


def test_a_heros_aura_is_measured_from_its_formation(charged):
    aura = 'abilities = [{ id = "cry", target = "ally", aura = 3, modify = { dice = 2 } }]'
    for x, dice in ((26, 11), (30, 9)):
        game = charged(r1="20,10", r2=f"{x},12", rh=f"in r2 {HERO}, {aura}", b1="20,15")
        assert awaited_roll(game)[2] == dice


def test_might_shifts_a_die_and_never_comes_back(battle):
    game = play(
        battle("charge", r1="20,10", rh=f"in r1 {HERO}, might = 2", b1="20,18"), "charge r1 b1\nroll 2"
    )
    assert game.pending.options == ["pass", "might 1", "might 2", "might -1"]
    assert refused(game, "might +3").rule == "war-of-the-ring.might"
    assert logged(play(game.clone(), "pass"), "charge-fails")
    play(game, "might +2\nroll =0\nroll =0")
    assert (game.view()["round"], piece(game, "rh")["might"]) == (2, 0)


def test_might_lifts_the_nearest_misses_of_a_roll_to_wound(battle):
    game = battle("shoot", r1="20,10 ranged = {}", rh=f"in r1 {HERO}, might = 3", b1="20,20 companies = 2")
    play(game, "shoot r1 b1")
    assert play(game.clone(), "roll 1 1 1 1 1 1 1 6").view()["phase"] == "charge"
    assert play(game, "roll 1 1 1 1 1 3 4 6").pending.options == ["pass", "might 1", "might 3"]
    assert piece(play(game, "might +3"), "b1")["models"] == 13


def test_might_can_save_a_test_of_courage(charged):
    game = charged(r1="20,10", b1="20,15", bh=f"in b1 {HERO}, might = 1")
    assert awaited_roll(play(game, "roll =1\nroll =0\npass\nroll 3 3\nmight +1"))[1] == "initiative"


def test_a_heroic_action_comes_ahead_of_the_initiative_and_is_the_formations_action(battle):
    game = battle(r1="20,10", r2="60,5", b1="20,20", b2="40,20", bh=f"in b1 {HERO}, might = 2")
    assert (game.pending.seat, game.pending.options) == ("blue", ["pass", "heroic bh"])
    assert refused(play(game, "heroic bh"), "move b2 40,18").rule == "war-of-the-ring.might"
    assert refused(play(game, "move b1 20,15\nend"), "move b1 20,14").key == "acted-already"
    play(game, "end\nheroic bh\ncharge b1 r1\nroll 3")
    assert refused(game, "charge r1 b1").key == "in-contact"
    assert piece(game, "bh")["might"] == 0


def test_a_wizard_casts_as_many_different_spells_as_its_mastery(battle):
    game = play(battle(r1="20,10", rw=f"in r1 {WIZARD}", b1="20,24 companies = 2"), "cast rw tailwind r1")
    assert awaited_roll(game) == ("red", "spell", 1)
    assert refused(play(game, "roll 3"), "cast rw tailwind r1").rule == "war-of-the-ring.magic"
    assert awaited_roll(play(game, "cast rw thunderbolt b1\nroll 5")) == ("red", "wound", 6)
    assert piece(play(game, "roll 1 2 3 4 5 6"), "b1")["models"] == 12
    assert refused(game, "cast rw kindle r1").key == "mastery-spent"
    play(game, "move r1 20,18")


def test_a_failed_spell_ends_the_casting_for_the_round(battle):
    game = play(battle(r1="20,10", rw=f"in r1 {WIZARD}", b1="20,22"), "cast rw dismay b1\nroll 4")
    assert refused(game, "cast rw kindle r1").key == "casting-over"
    play(game, "end\n" * 4 + "roll 6\nroll 1\nsort rw effroi b1\nroll 5")
    assert piece(game, "b1")["states"] == ["disordered"]


@pytest.mark.parametrize(
    "command", ["cast rw dismay b1", "cast rw mire b1", "cast rw kindle b1", "cast r1 kindle r1"]
)
def test_a_spell_must_be_known_and_its_target_right_and_in_range(battle, command):
    assert (
        refused(battle(r1="20,10", rw=f"in r1 {WIZARD}", b1="20,26"), command).rule == "war-of-the-ring.magic"
    )


def test_spells_are_cast_only_in_the_move(battle):
    game = battle("charge", r1="20,10", rw=f"in r1 {WIZARD}", b1="20,26")
    assert refused(game, "cast rw kindle r1").rule == "war-of-the-ring.magic"


def test_a_spell_ends_with_its_caster(battle):
    game = play(battle(r1="20,10", rw=f"25,10 {WIZARD}", b1="20,26"), "cast rw tailwind r1\nroll 6")
    assert refused(play(game, "override wounds rw 1"), "move r1 20,18").rule == "war-of-the-ring.move"
