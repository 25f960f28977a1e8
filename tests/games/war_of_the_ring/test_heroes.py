"""Heroes, Might and magic."""

import pytest
from records import awaited_roll, logged, piece, play, refused

HERO = 'kind = "hero"'
WIZARD = f'{HERO}, mastery = 2, spells = ["storm", "hearth", "dismay"]'


def test_a_hero_joins_and_leaves_once_each_within_its_move(battle):
    game = battle(r1="20,10", r2="40,10", rh=f"14,10 {HERO}", b1="20,20")
    assert refused(game, "join rh r2").rule == refused(game, "join rh b1").rule == "war-of-the-ring.heroes"
    seen = piece(play(game, "join rh r1\nmove r1 20,13"), "rh")
    assert (seen["at"], seen["inside"], seen["removed"]) == (None, "r1", False)
    assert (
        refused(game, "move rh 20,5").rule == refused(game, "leave rh 20,3").rule == "war-of-the-ring.heroes"
    )
    assert refused(game, "leave rh 20,17").rule == "war-of-the-ring.gap"
    assert piece(play(game, "leave rh 20,9"), "rh")["at"] == [20, 9]
    assert refused(game, "join rh r1").key == "join-once"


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
