"""The command company, what abilities do to blows, and who wins a fight."""

import pytest
from records import ability, awaited_roll, logged, piece, play, said

import arbitre

PUBLISHED = '[options]\nedition = "published"'
BLOCK = "companies = 4, frontage = 2"
RESERVES = {"r2": "60,5", "b2": "60,40"}


def pools(game):
    """The dice of each roll to wound, in order, when none of them wounds."""
    dice = []
    while game.pending.kind == "roll" and game.pending.purpose == "wound":
        dice.append((game.pending.piece, game.pending.dice))
        game.play("roll =0")
    return dice


@pytest.mark.parametrize(("head", "dice"), [("", 22), (PUBLISHED, 12 + 9 + 2)])
def test_a_hero_lends_his_fight_to_all_or_in_the_published_game_to_his_company(charged, head, dice):
    game = charged(head=head, r1=f"20,10 {BLOCK}", rh='in r1 kind = "hero", fight = 6', b1=f"20,18 {BLOCK}")
    assert pools(game) == [("r1", dice), ("b1", 18)]


def test_a_hero_may_lend_no_fight(charged):
    hero = 'in r1 kind = "hero", fight = 6, ' + ability('forbid = ["heroes-fight"]')
    assert pools(charged(r1="20,10", rh=hero, b1="20,16"))[0] == ("r1", 9)


@pytest.mark.parametrize(
    ("effect", "rolls"),
    [
        ("modify = { to-hit = 1 }", [9, 11]),
        ('target = "host", modify = { to-hit = 1 }', [20]),
        ("modify = { strength = 2 }", [9, 11]),
        ("modify = { dice = 2 }", [22]),
        ("at_least = { fight = 10 }", [27]),
    ],
)
def test_the_command_company_rolls_apart_only_if_it_rolls_otherwise(charged, effect, rolls):
    hero = f'in r1 kind = "hero", {ability(effect)}'
    game = charged(head=PUBLISHED, r1=f"20,10 {BLOCK}", rh=hero, b1=f"20,18 {BLOCK}")
    assert [dice for id, dice in pools(game) if id == "r1"] == rolls


def test_a_rule_that_a_hero_shares_with_his_formation_counts_once(charged):
    heavy = ability("modify = { to-hit = 1 }")
    game = charged(r1=f"20,10 {heavy}", rh=f'in r1 kind = "hero", {heavy}', b1="20,16")
    assert [roll["need"] for roll in logged(game, "to-wound")] == [4]


def test_under_the_sources_rules_a_heros_own_bonus_stays_his(charged):
    hero = 'in r1 kind = "hero", ' + ability("modify = { dice = 2, strength = 3 }")
    game = charged(r1="20,10", rh=hero, b1="20,16")
    assert (awaited_roll(game)[2], logged(game, "to-wound")[0]["need"]) == (9, 5)


@pytest.mark.parametrize(("lost", "dice"), [(0, 7), (1, 7), (3, 5)])
def test_a_company_may_have_attacks_of_its_own(charged, lost, dice):
    game = charged(r1=f"20,10 company_attacks = 6 | wounds = {lost}", b1="20,16")
    assert awaited_roll(game)[2] == dice


@pytest.mark.parametrize(
    ("effect", "dice"),
    [
        ("set = { support = 2 }", 22),
        ("set = { charge-bonus = 4 }", 26),
        ('forbid = ["charge-bonus"]', 18),
        ('if = ["to-front"], modify = { dice = 1 }', 22),
        ('if = ["to-flank"], modify = { dice = 1 }', 20),
    ],
)
def test_abilities_change_the_dice(charged, effect, dice):
    assert awaited_roll(charged(r1=f"20,10 {BLOCK}, {ability(effect)}", b1=f"20,18 {BLOCK}"))[2] == dice


@pytest.mark.parametrize(
    ("kind", "facing", "dice"), [("cavalry", 180, 2), ("cavalry", 90, 10), ("infantry", 180, 9)]
)
def test_a_formation_may_deny_its_foe_the_dice_of_a_charge(charged, kind, facing, dice):
    stakes = ability('target = "other", if = ["from-front", "against-cavalry"], forbid = ["charge-bonus"]')
    assert awaited_roll(charged(r1=f'20,10 kind = "{kind}"', b1=f"20,16 face {facing} {stakes}"))[2] == dice


def test_a_swift_formation_strikes_with_the_cavalry(charged):
    game = charged(r1="20,10", b1="20,16 " + ability('name = "Swift", at_least = { speed = 2 }'))
    assert "b1 strikes with the cavalry (Swift)." in said(game)
    assert awaited_roll(play(game, "roll =3")) == ("red", "wound", 5 + 1)


def test_hits_dealt_as_a_fight_begins_fall_with_the_monsters_blows_and_are_kills(charged):
    game = charged(r1='20,10 kind = "monster", ' + ability('when = "fights", hits = 2'), b1="20,16")
    assert piece(game, "b1")["models"] == 8
    assert awaited_roll(play(game, "roll =1")) == ("blue", "wound", 5)
    assert logged(play(game, "roll =0"), "fight-won") == [{"side": "red", "own": 0, "rival": 3}]


def test_survivors_who_scatter_are_not_kills(charged):
    game = play(charged(r1="20,10", b1="20,16 companies = 2, frontage = 1", **RESERVES), "roll =7\nroll =4")
    assert piece(game, "r1")["removed"]
    assert logged(game, "fight-won") == [{"side": "red", "own": 4, "rival": 7}]


@pytest.mark.parametrize(("dice", "kills"), [("4 1", 3), ("4 6", 3), ("6", 1), ("2 1", 2)])
def test_a_monsters_counters_are_kills_and_its_death_is_one_more(charged, dice, kills):
    game = play(charged(r1="20,10", b1='20,16 kind = "monster"', **RESERVES), "roll =0\nroll =2")
    play(game, "\n".join(f"roll {die}" for die in dice.split()))
    assert logged(game, "fight-won") == [{"side": "red", "own": 0, "rival": kills}]


def test_losses_before_the_fight_are_not_kills(charged):
    game = charged(r1="20,10 " + ability('when = "charges", hits = 2'), b1="20,16")
    assert logged(play(game, "roll =0\nroll =1"), "fight-won")[0]["side"] == "blue"


def test_the_loser_may_turn_the_fight(charged):
    game = charged(r1="20,10", b1="20,16 " + ability('when = "outfought", instead = true'))
    assert awaited_roll(play(game, "roll =2\nroll =0")) == ("red", "courage", 2)


@pytest.mark.parametrize(("guard", "prey"), [("b1", "b2"), ("b2", "b1")])
@pytest.mark.parametrize("effect", ["modify = { defence = 5 }", "at_most = { save = 2 }"])
def test_the_tactician_charges_the_foe_that_no_ability_protects(battle, guard, prey, effect):
    places = {"b1": "17,15", "b2": "23,15"}
    game = battle("charge", r1="20,10 strength = 5", **places | {guard: f"{places[guard]} {ability(effect)}"})
    assert arbitre.bot("tactician", seed=1).choose(game) == f"charge r1 {prey}"


def test_a_formation_in_defensible_terrain_is_harder_to_wound_and_all_front(charged, area):
    house = area("difficult", 15, 14, 25, 20) + "defence = 2\n"
    game = charged(6, head=house, r1="20,10", b1="20,16 face 0 shield = true")
    assert logged(game, "to-wound")[0]["margin"] == 4 + 2 + 2 - 3
    assert pools(game) == [("r1", 10), ("b1", 8)]
