"""The parts of the rule language that the library leaves out."""

import pytest
from records import awaited_roll, logged, piece, play, refused

import arbitre

GUN = "shooting = 3, ranged = { range = 10 }"
IDLE = "activate r1\nwait\nactivate b1\nwait"


def having(*abilities):
    tables = [f'{{ id = "{id}", {fields} }}' for id, fields in zip(("gift", "boon"), abilities, strict=False)]
    return f"abilities = [{', '.join(tables)}]"


def command(game, side="red"):
    return game.view()["sides"][side]["command"]


def test_dice_in_resolution_make_the_dominant_side_order_the_effects_that_meet(skirmish):
    salve = having('when = "resolution", heal = "d3"')
    game = skirmish(r1="5,5 command = 1", b1=f'5,25 {salve} | wounds = 6; states = ["burning"]')
    assert play(game, IDLE).pending.options == ["resolve b1 burning", "resolve b1 gift"]
    assert piece(play(game, "resolve b1 gift\nroll 3"), "b1")["wounds"] == 5


def test_an_upkeep_effect_may_pick_and_choose_and_a_second_clause_is_its_own(skirmish):
    gift = having(
        'when = "upkeep", target = "any", choose = [{ wounds = 2 }, { state = "stunned" }], '
        'clauses = [{ when = "resolution", wounds = 1 }]'
    )
    game = play(skirmish(r1=f"5,5 {gift}", b1="5,25", first=None), "pick b1\nchoose 1\nfirst red")
    assert [piece(play(game, IDLE) if id == "r1" else game, id)["wounds"] for id in ("r1", "b1")] == [1, 2]


def test_optional_upkeep_abilities_come_last_and_the_dominant_sides_first(skirmish):
    gift = having('when = "upkeep", optional = true, cost = 1, heal = 1')
    game = skirmish(
        r1=f"5,5 command = 1, {gift} | wounds = 1", b1=f"5,25 command = 3, {gift} | wounds = 1", first=None
    )
    assert (game.pending.seat, play(game, "use b1 gift").pending.seat) == ("blue", "red")
    assert (command(play(game, "pass")), command(game, "blue"), piece(game, "b1")["wounds"]) == (1, 2, 0)


def test_a_sides_abilities_act_once_in_upkeep_and_for_any_of_its_fighters(skirmish):
    red = having('when = "upkeep", gain = 2', 'when = "attacks", optional = true, cost = 2, wounds = 3')
    game = skirmish(r1="10,10", r2="2,2", b1="10,11", red=red)
    assert command(game) == 2
    play(game, "activate r1\nmelee b1\ncard boon")
    assert (command(game), piece(game, "b1")["wounds"]) == (0, 3)


def test_a_sides_effect_is_ordered_by_the_piece_that_it_touches(skirmish):
    red = having('when = "resolution", target = "friend", each = true, heal = 2')
    game = play(skirmish(r1='5,5 | wounds = 6; states = ["burning"]', b1="5,25", red=red), IDLE)
    assert piece(play(game, "resolve r1 gift"), "r1")["wounds"] == 6


def test_a_side_has_no_power(skirmish):
    with pytest.raises(arbitre.InvalidFile, match="only a piece has powers"):
        skirmish(r1="5,5", b1="5,25", red=having('use = "free", heal = 1'))


def test_an_ally_answers_for_another_and_may_avert_the_attack(skirmish):
    guard = having('when = "attacked", who = "ally", within = 2, optional = true, instead = true')
    game = play(skirmish(r1="10,10", b1="10,11", b2=f"10,13 {guard}"), "activate r1\nmelee b1")
    assert play(game.clone(), "pass").pending.kind == "roll"
    assert play(game, "use b2 gift").pending.kind == "activate"


@pytest.mark.parametrize("verb", ["assault", "charge", "aim"])
def test_an_action_may_be_forbidden_against_one_fighter(skirmish, verb):
    ward = having(f'target = "other", forbid = ["{verb}"]')
    game = play(skirmish(r1=f"10,10 {GUN}", b1=f"10,13 {ward}", b2="14,10"), "activate r1")
    assert refused(game, f"{verb} b1").key == "action-forbidden"
    assert f"{verb} b1" not in game.pending.options
    assert play(game, f"{verb} b2").pending.kind == "roll"


@pytest.mark.parametrize(("answer", "allowed"), [("none", True), ("r1", False)])
def test_a_declared_table_is_asked_whether_an_aura_forbids_an_action(skirmish, answer, allowed):
    mire = having('target = "enemy", aura = 3, forbid = ["run"]')
    game = play(skirmish(r1="10,10", b1=f"10,13 {mire}", table="declared"), f"activate r1\nanswer {answer}")
    assert ("run" in game.pending.options) == allowed


def test_move_may_depend_on_the_target_of_an_assault(skirmish):
    scent = having('if = ["assault", "other.wounds > 0"], modify = { move = 3 }')
    game = play(skirmish(r1=f"10,10 {scent}", b1="10,18 | wounds = 1", b2="18,10"), "activate r1")
    assert [it for it in game.pending.options if it.startswith("assault")] == ["assault b1"]


def test_a_fighter_may_withdraw_through_a_state(skirmish):
    brand, grit = having('when = "wounds", state = "burning"'), having('waive = ["interrupted"]')
    game = play(skirmish(r1=f"10,10 {grit}", b1=f"10,11 {brand}"), "activate r1\nwithdraw 10,7\nroll =1")
    assert piece(game, "r1")["at"] == [10, 7]


def test_fury_is_earned_and_pays_for_a_power(skirmish):
    rage = having(
        'when = "wounded", target = "self", gain = { fury = "inflicted" }',
        'use = "free", cost = { fury = 2 }, heal = 1',
    )
    game = skirmish(r1=f"10,10 {rage}", b1="10,11")
    assert refused(game, "use r1 boon").key == "lacks-fury"
    play(game, "activate r1\nmelee b1\nroll =0\nroll =2\nuse r1 boon")
    assert (piece(game, "r1")["wounds"], piece(game, "r1")["figures"]["fury"]) == (2, 1)


def test_an_effect_may_last_one_activation_and_another_answer_its_end(skirmish):
    gift = having(
        'use = "passive", set = { combat = 5 }, until = "activation"', 'when = "activation-ends", wounds = 1'
    )
    game = play(skirmish(r1=f"10,10 {gift}", b1="10,11"), "activate r1\nuse r1 gift\nmelee b1")
    assert awaited_roll(game) == ("red", "combat", 5)
    play(game, "roll =0\nroll =0\nactivate b1\nmelee r1\nroll =0")
    assert (awaited_roll(game), piece(game, "r1")["wounds"]) == (("red", "combat", 3), 1)


def test_a_granted_power_is_used_while_the_aura_reaches(skirmish):
    gift = having('target = "ally", aura = 3, grant = [{ id = "mend", use = "active", heal = 2 }]')
    game = skirmish(r1="10,10 | wounds = 3", r2="20,20", r3=f"10,7 {gift}", b1="25,5")
    assert refused(play(game.clone(), "activate r2"), "concentrate mend").key == "no-power-of-kind"
    assert piece(play(game, "activate r1\nconcentrate mend"), "r1")["wounds"] == 1


def test_command_is_a_figure_that_abilities_change(skirmish):
    assert command(skirmish(r1="5,5 command = 1, " + having("modify = { command = 2 }"), b1="5,25")) == 3


def test_a_trigger_may_summon(skirmish):
    gift = having('when = "kills", summon = true')
    game = skirmish(
        r1=f"10,10 {gift}", r2='- lemure = true | arrives = "summoned"', b1="10,11 life = 1", b2="25,25"
    )
    play(game, "activate r1\nmelee b1\nroll =1\nroll =0\ndeploy r2 12,10")
    assert logged(game, "summoned") == [{"piece": "r1", "other": "r2"}]


def test_no_die_is_rerolled_twice(skirmish):
    gift = having('reroll = ["combat ones", "combat successes"], modify = { rerolls = 1 }')
    game = play(skirmish(r1=f"10,10 combat = 5, {gift}", b1="10,11"), "activate r1\nmelee b1\nroll 1 2 3 4 5")
    assert awaited_roll(game) == awaited_roll(play(game, "roll 1 6")) == ("red", "reroll", 2)
    assert piece(play(game, "roll 6 1\nroll =0"), "b1")["wounds"] == 3


@pytest.mark.parametrize(
    ("power", "used"),
    [
        ('use = "active", target = "enemy", range = 20, wounds = "2d6"', "concentrate gift b1"),
        (
            'use = "exhausting", target = "enemy", test = "nerve", failed = [{ destroy = true }]',
            "focus gift b1",
        ),
        ('use = "passive", target = "any", wounds = "d3"', "use r1 gift b1"),
        ('use = "active", wounds = "d3"', None),
        ('use = "passive", cost = 1, heal = 3', None),
        ('use = "passive", cost = 1, modify = { combat = 1 }', None),
    ],
)
def test_a_bot_uses_a_power_that_it_has_never_seen_if_that_pays(skirmish, power, used):
    game = play(skirmish(r1=f"10,5 command = 2, {having(power)}", b1="10,25"), "activate r1")
    choice = arbitre.bot("tactician", seed=1).choose(game).removesuffix(" mobile")
    assert (choice if "gift" in choice else None) == used


def test_a_bot_attacks_the_enemy_whose_abilities_cost_it_least(skirmish):
    thorns = having('when = "wounded", wounds = 4')
    for near, far in ((thorns, ""), ("", thorns)):
        game = play(skirmish(r1="10,10 combat = 5", b1=f"10,13 {near}", b2=f"13,10 {far}"), "activate r1")
        assert arbitre.bot("tactician", seed=1).choose(game) == ("assault b2" if near else "assault b1")
