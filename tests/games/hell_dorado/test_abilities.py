"""An ability that loads can do something, and a power is never paid for in vain."""

import pytest
from records import awaited_roll, logged, piece, play, refused

import arbitre

GUN = "shooting = 3, ranged = { range = 6 }"


def having(ability):
    return f'command = 3, abilities = [{{ id = "gift", {ability} }}]'


def granting(verb):
    return having(f'use = "free", cost = 1, free_action = "{verb}"')


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ('use = "free", if = "charge", heal = 1', "never met"),
        ('when = "upkeep", if = "shot", heal = 1', "never met"),
        ('when = "wounded", if = "static", heal = 1', "never met"),
        ('when = "wounds", if = ["shot", "charge"], heal = 1', "never met"),
        ('if = "shot", modify = { combat = 1 }', "never met when “combat”"),
        ('unless = "attacking", modify = { shooting = 1 }', "never met when “shooting”"),
        ('if = "engaged", unless = "engaged", modify = { combat = 1 }', 'unless = "engaged"'),
        ('use = "active", unless = "mobile", heal = 1', "never holds"),
        ('use = "free", cure = "stunned"', "cannot use a power"),
        ('use = "free", if = "stunned", heal = 1', "cannot use a power"),
        ('when = "kills", target = "other", wounds = 1', "no other party"),
        ('when = "resolution", gain = 1', "lost in the next upkeep"),
        ('when = "resolution", modify = { combat = 1 }', "rounds = 2"),
        ('use = "free", free_action = "aim"', "needs a ranged weapon"),
        ('when = "kills", free_action = "focus"', "needs an exhausting power"),
    ],
)
def test_an_ability_that_could_never_work_is_refused_with_its_cause(skirmish, ability, cause):
    with pytest.raises(arbitre.InvalidFile, match=cause):
        skirmish(r1=f"10,10 {having(ability)}", b1="25,25")


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_a_trigger_knows_the_action_and_the_part_that_its_owner_plays(skirmish, table):
    trample = having('when = "wounds", if = "charge", state = "stunned"')
    thorns = having('when = "wounded", if = "defending", wounds = 1')

    def after(verb):
        game = skirmish(r1=f"10,10 {trample}", b1=f"10,14 {thorns}", table=table)
        play(game, f"activate r1\n{verb} b1\nroll =1\nroll =0")
        return piece(game, "b1")["states"], piece(game, "r1")["wounds"]

    assert (after("charge"), after("assault")) == ((["stunned"], 1), ([], 1))


def test_range_may_depend_on_standing_still(skirmish):
    rest = having('if = "static", modify = { range = 4 }')
    game = play(skirmish(r1=f"10,10 {GUN}, {rest}", b1="10,20"), "activate r1")
    assert refused(game, "aim b1 mobile").key == refused(game, "aim b1 from 10,11").key == "shot-out-of-range"
    assert awaited_roll(play(game, "aim b1")) == ("red", "shooting", 3)


@pytest.mark.parametrize(
    ("verb", "enemy", "own", "key"),
    [
        ("walk", "10,11", "", "needs-free"),
        ("withdraw", "10,15", "", "needs-engaged"),
        ("melee", "10,15", "", "needs-engaging"),
        ("assault", "10,15.5", "", "nobody-in-reach"),
        ("aim", "10,25", "", "nobody-in-reach"),
        ("run", "10,25", '| states = ["immobilised"]', "immobilised"),
    ],
)
def test_a_power_is_refused_if_its_owner_cannot_take_the_action(skirmish, verb, enemy, own, key):
    game = skirmish(r1=f"10,10 {GUN}, {granting(verb)} {own}", b1=enemy)
    assert refused(game, "use r1 gift").key == key
    assert "use r1 gift" not in game.pending.options


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_a_useless_free_action_is_neither_sold_to_an_ally_nor_given_a_window(skirmish, table):
    goad = having('use = "free", cost = 1, target = "ally", free_action = "walk"')
    game = skirmish(r1=f"2,2 {goad}", r2="10,10", b1="10,11", table=table)
    assert refused(game, "use r1 gift r2").rule == "hell-dorado.walk"
    play(game, "activate r1\nwait\nactivate b1")
    assert (game.pending.kind, game.pending.seat) == ("action", "blue")


def test_a_triggered_action_that_cannot_be_taken_is_not_asked_for(skirmish):
    eager = having('when = "activation", free_action = "walk"')
    game = play(skirmish(r1=f"10,10 {eager}", b1="10,11"), "activate r1\nmelee b1")
    assert logged(game, "free-action-lost") == [{"piece": "r1", "verb": "walk"}]


def test_an_unnamed_move_becomes_the_free_action_that_was_granted(skirmish):
    game = play(skirmish(r1=f"10,10 {granting('charge')}", b1="10,13"), "use r1 gift\nmove 10,12")
    assert awaited_roll(game) == ("red", "combat", 2)


def test_a_free_action_waits_for_the_other_effects_of_the_attack_and_for_victory(skirmish):
    onward = having('when = "kills", free_action = "walk"')
    venom = having('when = "wounds", state = "stunned"')
    pieces = {"r1": f"10,10 {onward}", "b1": f"10,11 life = 1, {venom}"}
    assert play(skirmish(**pieces), "activate r1\nmelee b1\nroll =1\nroll =0").result.winner == "red"
    game = play(skirmish(**pieces, b2="25,25"), "activate r1\nmelee b1\nroll =1")
    assert piece(play(game.clone(), "roll =0\nwalk 10,8"), "r1")["at"] == [10, 8]
    assert play(game, "roll =1").pending.seat == "blue"


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_a_shooter_that_is_engaged_before_it_shoots_loses_its_shot(skirmish, table):
    game = skirmish(r1=f"10,10 {GUN}", b1=f"10,13 {granting('assault')}", table=table)
    play(game, "activate r1\npass\naim b1\nuse b1 gift\nassault r1\nroll =0\nroll =0")
    assert (game.pending.kind, game.pending.seat) == ("activate", "blue")


def test_the_log_says_that_a_tie_leaves_domination_where_it_is(skirmish):
    game = play(skirmish(r1="10,10", b1="25,25"), "activate r1\nwait\nactivate b1\nwait")
    assert logged(game, "domination-kept") == [{"side": "red", "own": 0, "rival": 0}]
