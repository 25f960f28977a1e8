import pytest
from records import awaited_roll, logged, piece, play

import arbitre

FURY = '{ id = "fury", target = "ally", aura = 20, if = ["in-melee"], modify = { dice = 2 } }'
ZEAL = '{ id = "zeal", use = "spell", target = "friend", modify = { dice = 2 } }'
TWO_FIGHTS = {"r1": "10,10", "r2": "22,10", "b1": "10,14", "b2": "22,14"}
CHARGES = "charge r1 b1\nroll 3\ncharge r2 b2\nroll 3"
FIRST_FIGHT_LOST = "fight r1\nroll =0\nroll =8"


@pytest.mark.parametrize("first", [FIRST_FIGHT_LOST, "fight r2"])
def test_an_aura_counts_in_every_fight_whichever_its_hero_falls_in(battle, first):
    game = battle("charge", **TWO_FIGHTS, rh=f'in r1 kind = "hero", abilities = [{FURY}]')
    play(game, f"{CHARGES}\n{first}")
    assert awaited_roll(game) == ("red", "wound", 8 + 1 + 2)


def test_a_fallen_heros_aura_survives_a_save_and_ends_with_the_fights(battle, tmp_path):
    game = battle("charge", **TWO_FIGHTS, rh=f'in r1 kind = "hero", abilities = [{FURY}]')
    play(game, f"{CHARGES}\n{FIRST_FIGHT_LOST}").save(tmp_path / "game.json")
    game = arbitre.load(tmp_path / "game.json")
    assert piece(game, "rh")["removed"]
    assert awaited_roll(game) == ("red", "wound", 11)
    play(game, "roll =0\nroll =0\nroll 6\nroll 1\nend\nend\ncharge r2 b2\nroll 3\nend")
    assert awaited_roll(game) == ("red", "wound", 9)


def test_a_fallen_heros_aura_reaches_no_farther_than_it_did(battle):
    hero = f'in r1 kind = "hero", abilities = [{FURY.replace("20", "2")}]'
    game = play(battle("charge", **TWO_FIGHTS, rh=hero), f"{CHARGES}\n{FIRST_FIGHT_LOST}")
    assert awaited_roll(game) == ("red", "wound", 9)


def test_a_spell_counts_in_every_fight_whichever_its_wizard_falls_in(battle):
    game = battle(**TWO_FIGHTS, rh=f'in r1 kind = "hero", mastery = 1, abilities = [{ZEAL}]')
    play(game, f"cast rh zeal r2\nroll 6\nend\nend\n{CHARGES}\n{FIRST_FIGHT_LOST}")
    assert awaited_roll(game) == ("red", "wound", 11)


def test_losses_as_a_charge_lands_do_not_break_contact(charged):
    stamp = '{ id = "stamp", when = "charges", wounds = 8 }'
    game = charged(r1=f"10,10 abilities = [{stamp}]", b1="10,15 face 0 companies = 2, frontage = 1")
    assert piece(game, "b1")["models"] == 8
    assert awaited_roll(game) == ("red", "wound", 9 + 2)


@pytest.mark.parametrize(("foe", "lost"), [("infantry", 1), ("monster", 0)])
def test_a_trigger_knows_whom_it_is_against(charged, foe, lost):
    stamp = f'{{ id = "stamp", when = "charges", if = ["against-{foe}"], wounds = 1 }}'
    assert piece(charged(r1=f"10,10 abilities = [{stamp}]", b1="10,14"), "b1")["wounds"] == lost


def test_the_losers_test_knows_whom_it_is_against(charged):
    dread = '{ id = "dread", if = ["in-melee", "against-monster"], modify = { courage = -2 } }'
    game = charged(r1='10,10 kind = "monster"', b1=f"10,14 abilities = [{dread}]")
    play(game, "roll =1\nroll =0\nroll 4 4")
    assert logged(game, "courage-test")[0]["courage"] == 1


def test_a_spell_on_a_formation_bears_on_its_wizard(battle):
    hush = '{ id = "hush", use = "spell", target = "enemy", modify = { spell = -2 } }'
    wizard = f'kind = "hero", mastery = 1, abilities = [{hush}]'
    game = battle(r1="10,10", b1="10,30", rh=f"in r1 {wizard}", bh=f"in b1 {wizard}")
    play(game, "cast rh hush b1\nroll 4\nend\ncast bh hush r1")
    assert [cast["need"] for cast in logged(game, "casts")] == [4, 6]


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ('if = ["shot"], modify = { fight = 1 }', "never met"),
        ('if = ["in-melee"], modify = { move = 1 }', "never met"),
        ('if = ["shooting", "in-melee"], modify = { dice = 1 }', "never met"),
        ('when = "new-round", if = ["charging"], heal = 1', "never met"),
        ('when = "wins", target = "other", wounds = 1', "no other party"),
        ("modify = { monster = -1 }", "monster"),
        ("modify = { range = 6 }", "ranged"),
        ("modify = { spell = 1 }", "Mastery"),
        ('when = "is-charged", target = "self", free_action = "shoot"', "ranged"),
        ('domain = "storm", modify = { move = 1 }', "use"),
    ],
)
def test_an_ability_that_could_never_work_is_refused(battle, ability, cause):
    with pytest.raises(arbitre.InvalidFile, match=cause):
        battle(r1=f'10,10 abilities = [{{ id = "idle", {ability} }}]', b1="10,30")


def test_a_lone_hero_with_nobody_to_join_ends_its_part_by_moving(battle):
    game = play(battle(rh='10,10 kind = "hero"', b1="10,30"), "move rh 10,12")
    assert (game.pending.seat, game.pending.kind) == ("blue", "move")
