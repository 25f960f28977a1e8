"""Each rule of the library, played with typed dice."""

import tomllib
from importlib.resources import files
from pathlib import Path

import pytest
from records import awaited_roll, logged, piece, play, refused

GUN = "shooting = 3, ranged = { range = 10 }"
COVER = 'terrain = [{ kind = "cover", polygon = [[8, 17], [12, 17], [12, 19], [8, 19]] }]'
MELEE = "activate r1\nmelee b1"


def having(rule, more="command = 2"):
    return f"{more}, abilities = [{rule}]"


def wounds(game, *ids):
    return [piece(game, id)["wounds"] for id in ids]


def test_every_rule_has_a_test_and_two_names():
    rules = tomllib.loads((files("arbitre.games.hell_dorado") / "library/skirmish.toml").read_text("utf-8"))[
        "rules"
    ]
    tests = Path(__file__).read_text("utf-8")
    assert [name for name in rules if f"def test_{name.replace('-', '_')}_" not in tests] == []
    assert all(rule["name"].keys() == {"en", "fr"} for rule in rules.values())


@pytest.mark.parametrize(
    ("race", "next_roll"), [("demon", ("red", "reroll", 2)), ("human", ("blue", "combat", 3))]
)
def test_hatred_rerolls_misses_against_those_hated(skirmish, race, next_roll):
    hatred = having('{ rule = "hatred", of = "demon" }')
    game = skirmish(r1=f"10,10 {hatred}", b1=f'10,11 keywords = ["{race}"]')
    assert awaited_roll(play(game, f"{MELEE}\nroll 6 2 1")) == next_roll


@pytest.mark.parametrize(("verb", "dice"), [("charge", 4), ("assault", 3)])
def test_impetuous_adds_to_a_charge(skirmish, verb, dice):
    game = skirmish(r1="10,10 " + having('{ rule = "impetuous", by = 2 }'), b1="10,14")
    assert awaited_roll(play(game, f"activate r1\n{verb} b1")) == ("red", "combat", dice)


def test_duellist_rerolls_its_ones(skirmish):
    game = play(skirmish(r1="10,10 " + having('"duellist"'), b1="10,11"), f"{MELEE}\nroll 6 2 1")
    assert awaited_roll(game) == ("red", "reroll", 1)
    assert wounds(play(game, "roll 4\nroll =0"), "b1") == [3]


def test_piercing_lowers_only_its_targets_protection(skirmish):
    game = skirmish(r1="10,10 " + having('"piercing"', "protection = 2"), b1="10,11 protection = 2")
    assert wounds(play(game, f"{MELEE}\nroll =2\nroll =2"), "r1", "b1") == [1, 2]


@pytest.mark.parametrize(("verb", "next_kind"), [("assault", "activate"), ("charge", "roll")])
def test_long_reach_denies_the_riposte_to_an_assault(skirmish, verb, next_kind):
    game = skirmish(r1="10,10 " + having('"long-reach"'), b1="10,14")
    assert play(game, f"activate r1\n{verb} b1\nroll =1").pending.kind == next_kind


def test_parry_buys_off_a_hit_once_a_round(skirmish):
    game = play(skirmish(r1="10,10", b1="10,11 " + having('"parry"')), f"{MELEE}\nroll =2\nroll =0")
    assert wounds(play(game.clone(), "pass"), "b1") == [3]
    play(game, "use b1 parry")
    assert (wounds(game, "b1"), game.view()["sides"]["blue"]["command"]) == ([2], 1)
    assert wounds(play(game, "activate b1\nmelee r1\nroll =0\nroll =2"), "b1") == [5]


@pytest.mark.parametrize(("hits", "taken"), [(0, 1), (1, 0)])
def test_counterstroke_wounds_whoever_misses_it(skirmish, hits, taken):
    game = skirmish(r1="10,10", b1="10,11 " + having('"counterstroke"'))
    assert wounds(play(game, f"{MELEE}\nroll ={hits}\nroll =0"), "r1") == [taken]


def test_deadly_adds_damage_for_each_six_in_that_attack_alone(skirmish):
    game = skirmish(r1="10,10 " + having('"deadly"'), b1="10,11 life = 20")
    assert wounds(play(game, f"{MELEE}\nroll 6 6 1\nroll =0"), "b1") == [3 + 2]
    assert wounds(play(game, "activate b1\nmelee r1\nroll =0\nroll 5 5 1"), "b1") == [5 + 3]


def test_unflinching_keeps_its_dice_against_two(skirmish):
    game = skirmish(r1="10,10 " + having('"unflinching"'), b1="10,11", b2="10,9")
    assert awaited_roll(play(game, MELEE)) == ("red", "combat", 3)


def test_bloodlust_grows_with_each_kill(skirmish):
    game = skirmish(r1="10,10 " + having('"bloodlust"'), b1="10,11 life = 2", b2="10,9")
    play(game, f"{MELEE}\nroll =1\nroll =0\nactivate b2\nmelee r1\nroll =0\nroll =1")
    assert (wounds(game, "b2"), piece(game, "r1")["figures"]["fury"]) == ([2 + 1], 1)


@pytest.mark.parametrize(("dice", "states"), [("3 4", []), ("4 4", ["stunned"])])
def test_venom_stuns_a_victim_that_fails_its_nerve(skirmish, dice, states):
    game = play(skirmish(r1="10,10 " + having('"venom"'), b1="10,11"), f"{MELEE}\nroll =1\nroll =0")
    assert awaited_roll(game) == ("blue", "nerve", 2)
    assert piece(play(game, f"roll {dice}"), "b1")["states"] == states


def test_marksman_picks_its_target_and_ignores_cover_if_it_stands_still(skirmish):
    game = skirmish(r1="10,10 " + having('"marksman"', GUN), b1="14,10", b2="10,18", more=COVER)
    assert refused(play(game, "activate r1"), "aim b2 mobile").key == "shot-not-nearest"
    assert wounds(play(game, "aim b2\nroll =1"), "b2") == [2]


def test_overwatch_shoots_at_an_enemy_that_comes_near(skirmish):
    game = skirmish(r1="10,10", b1="10,22 " + having('"overwatch"', f"command = 1, {GUN}"))
    assert play(game.clone(), "activate r1\nwalk 10,12").pending.kind == "activate"
    play(game, "activate r1\nwalk 10,14\nuse b1 overwatch-8\naim r1\nroll =2")
    assert (wounds(game, "r1"), piece(game, "b1")["activated"]) == ([3], False)


def test_stealthy_shortens_the_range_of_shots_at_it_and_then_screens_nobody(skirmish):
    game = skirmish(r1=f"10,10 {GUN}", b1="10,18 " + having('"stealthy"'), b2="20,10")
    assert refused(play(game, "activate r1"), "aim b1").key == "shot-out-of-range"
    assert awaited_roll(play(game.clone(), "aim b2")) == awaited_roll(play(game, "aim b1 from 10,11"))


def test_elusive_leaves_without_a_blow_but_not_waits(skirmish):
    game = play(skirmish(r1="10,10 " + having('"elusive"'), b1="10,11"), "activate r1")
    assert piece(play(game.clone(), "withdraw 10,7"), "r1")["at"] == [10, 7]
    assert awaited_roll(play(game, "wait")) == ("blue", "combat", 3)


def test_slippery_passes_through_a_zone_of_control(skirmish):
    game = skirmish(r1="10,10 " + having('"slippery"'), r2="13,10", b1="11.5,14")
    assert refused(play(game.clone(), "activate r2"), "run 13,18").rule == "hell-dorado.control"
    assert piece(play(game, "activate r1\nrun 10,18"), "r1")["at"] == [10, 18]


@pytest.mark.parametrize(("dice", "combat"), [("3 4", 3), ("6 2", 2)])
def test_terror_shakes_an_assailant_for_that_attack(skirmish, dice, combat):
    game = play(skirmish(r1="10,10", b1="10,14 " + having('"terror"')), "activate r1\nassault b1")
    assert awaited_roll(game) == ("red", "nerve", 2)
    assert awaited_roll(play(game, f"roll {dice}")) == ("red", "combat", combat)
    assert awaited_roll(play(game, "roll =0\nroll =0\nactivate b1\nmelee r1\nroll =0")) == (
        "red",
        "combat",
        3,
    )


def test_fearless_passes_on_any_roll(skirmish):
    game = skirmish(r1="10,10 " + having('"fearless"'), b1="10,14 " + having('"terror"'))
    assert awaited_roll(play(game, "activate r1\nassault b1\nroll 6 6")) == ("red", "combat", 3)


@pytest.mark.parametrize(
    ("at", "next_roll"), [("10,8", ("red", "reroll", 2)), ("10,7", ("red", "combat", 2))]
)
def test_inspiring_lets_a_nearby_ally_test_again(skirmish, at, next_roll):
    game = skirmish(r1="10,10", r2=f"{at} " + having('"inspiring"'), b1="10,14 " + having('"terror"'))
    assert awaited_roll(play(game, "activate r1\nassault b1\nroll 6 6")) == next_roll


def test_hex_makes_an_enemy_in_sight_reroll_its_hits(skirmish):
    game = play(skirmish(r1="10,10 " + having('"hex"'), b1="10,14", b2="10,17"), "activate r1")
    assert refused(game, "concentrate hex b2").key == "power-sight"
    play(game, "concentrate hex b1\nroll 6 6\nactivate b1\nassault r1\nroll 6 5 1")
    assert awaited_roll(game) == ("blue", "reroll", 2)
    assert wounds(play(game, "roll 4 1\nroll =0"), "r1") == [2]


def test_regeneration_heals_a_die_in_upkeep_if_it_is_hurt(skirmish):
    rule = having('"regeneration"')
    game = skirmish(r1=f"10,10 {rule} | wounds = 5", b1=f"25,25 {rule}", first=None)
    assert (wounds(play(game, "roll 2"), "r1"), game.pending.kind) == ([3], "first")


def test_fireproof_never_burns(skirmish):
    brand = having('{ id = "brand", when = "wounds", state = "burning" }')
    game = play(
        skirmish(r1=f"10,10 {brand}", b1="10,11 " + having('"fireproof"')), f"{MELEE}\nroll =1\nroll =0"
    )
    assert (piece(game, "b1")["states"], len(logged(game, "immune"))) == ([], 1)


def test_die_hard_may_survive_once_in_a_game(skirmish):
    game = skirmish(r1="10,10", b1="10,11 " + having('"die-hard"', "life = 3"), b2="25,25")
    play(game, f"{MELEE}\nroll =3\nroll =0")
    assert piece(play(game.clone(), "roll 3"), "b1")["removed"]
    assert wounds(play(game, "roll 4"), "b1") == [2]
    assert piece(play(game, "activate b1\nmelee r1\nroll =0\nroll =1"), "b1")["removed"]


def test_volatile_wounds_all_around_as_it_dies_and_the_last_two_fall_together(skirmish):
    game = skirmish(r1="10,10 life = 2", b1="10,11 " + having('"volatile"', "life = 2"))
    play(game, f"{MELEE}\nroll =1\nroll =0")
    assert play(game.clone(), "roll 1").result.winner == "red"
    assert play(game, "roll 2").result.winner is None
