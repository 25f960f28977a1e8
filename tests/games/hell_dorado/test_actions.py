"""The fifteen rows of the table of actions, in their order."""

import pytest
from records import awaited_roll, logged, piece, play, refused, rules_cited

MEND = (
    'command = 2, abilities = [{ id = "mend", use = "%s", cost = 1, target = "self", heal = 2 }] | wounds = 3'
)
VENOM = 'abilities = [{ id = "venom", when = "wounds", state = "burning", rounds = 2 }]'
BOW = "shooting = 2, ranged = { range = 12, damage = [1, 2, 3, 4, 5] }"


@pytest.mark.parametrize(("verb", "most"), [("walk", 4), ("run", 8)])
def test_a_free_fighter_walks_its_move_and_runs_twice_that(skirmish, verb, most):
    game = play(skirmish(r1="10,10", b1="25,25"), "activate r1")
    refusal = refused(game, f"{verb} 10,{10 + most + 0.2}")
    assert refusal.rule == f"hell-dorado.{verb}"
    assert f"{most + 0.2}″" in str(refusal)
    assert f"{most}″" in str(refusal)
    assert refused(game, f"{verb} 10,10").key == "must-move"
    play(game, f"{verb} 10,12 {8 + most},12")
    assert piece(game, "r1")["at"] == [8 + most, 12]
    assert game.pending.seat == "blue"


@pytest.mark.parametrize("verb", ["walk", "run"])
def test_a_walk_or_run_may_enter_a_zone_of_control_but_not_engage(skirmish, verb):
    game = play(skirmish(r1="10,10", b1="10,14"), "activate r1")
    assert refused(game, f"{verb} 10,13").rule == f"hell-dorado.{verb}"
    play(game, f"{verb} 10,12.5")
    assert piece(game, "r1")["at"] == [10, 12.5]


@pytest.mark.parametrize("order", ["walk 10,7", "run 10,7", "assault b2", "charge b2", "aim b2"])
def test_an_engaged_fighter_has_none_of_the_actions_of_a_free_one(skirmish, order):
    game = play(skirmish(r1=f"10,10 {BOW}", b1="10,11", b2="13,10"), "activate r1")
    assert refused(game, order).rule == f"hell-dorado.{order.split()[0]}"


@pytest.mark.parametrize("order", ["withdraw", "flee", "melee b1", "wait active", "wait passive"])
def test_a_fighter_in_the_open_has_none_of_the_actions_of_one_in_contact(skirmish, order):
    game = play(skirmish(r1="10,10", b1="10,13"), "activate r1")
    assert refused(game, order).rule == f"hell-dorado.{order.split()[0]}"


def test_an_assault_moves_into_contact_and_both_fighters_strike(skirmish):
    game = play(skirmish(r1="10,10", b1="10,15", b2="15.2,10"), "activate r1")
    assert refused(game, "assault b2").rule == "hell-dorado.assault"
    assert refused(game, "assault b1 10,13").rule == "hell-dorado.assault"
    play(game, "assault b1")
    assert awaited_roll(game) == ("red", "combat", 3)
    play(game, "roll 6 4 3")
    assert awaited_roll(game) == ("blue", "combat", 3)
    play(game, "roll 1 2 5")
    assert piece(game, "r1")["at"] == [10, 14]
    assert (piece(game, "b1")["wounds"], piece(game, "r1")["wounds"]) == (3, 2)


def test_a_charge_goes_twice_as_far_at_one_combat_less(skirmish):
    game = play(skirmish(r1="10,10", b1="10,19", b2="19.2,10"), "activate r1")
    assert refused(game, "charge b2").rule == "hell-dorado.charge"
    play(game, "charge b1")
    assert awaited_roll(game) == ("red", "combat", 2)
    play(game, "roll =0")
    assert awaited_roll(game) == ("blue", "combat", 3)


@pytest.mark.parametrize(("verb", "most"), [("withdraw", 4), ("flee", 8)])
def test_leaving_contact_costs_an_unanswered_attack_first(skirmish, verb, most):
    game = play(skirmish(r1="10,10", b1="10,11"), "activate r1")
    assert refused(game, f"{verb} 10,{9.5 - most}").rule == f"hell-dorado.{verb}"
    play(game, verb)
    assert awaited_roll(game) == ("blue", "combat", 3)
    play(game, "roll 6 1 1")
    assert refused(game, f"move 10,{9.5 - most}").rule == f"hell-dorado.{verb}"
    play(game, f"move 10,{10 - most}")
    assert piece(game, "r1")["at"] == [10, 10 - most]
    assert (piece(game, "r1")["wounds"], piece(game, "b1")["wounds"]) == (2, 0)


@pytest.mark.parametrize("verb", ["withdraw", "flee"])
@pytest.mark.parametrize(("hits", "at"), [(0, [10, 7]), (1, [10, 10]), (3, None)])
def test_a_fighter_stays_if_the_attack_gives_it_a_state_or_kills_it(skirmish, verb, hits, at):
    game = skirmish(r1="10,10 life = 4", r2="2,2", b1=f"10,11 {VENOM}")
    play(game, f"activate r1\n{verb} 10,7\nroll ={hits}")
    assert piece(game, "r1")["at"] == at
    assert (game.pending.kind, game.pending.seat) == ("activate", "blue")


def test_a_state_given_again_stops_a_withdrawal_but_one_it_had_before_does_not(skirmish):
    for hits, at in ((1, [10, 10]), (0, [10, 7])):
        game = skirmish(r1='10,10 | states = ["burning"]', b1=f"10,11 {VENOM}")
        play(game, f"activate r1\nwithdraw 10,7\nroll ={hits}")
        assert piece(game, "r1")["at"] == at


def test_a_withdrawal_touches_no_other_enemy_and_may_be_declined(skirmish):
    game = play(skirmish(r1="10,10", b1="10,11", b2="10,6"), "activate r1")
    assert refused(game, "withdraw 10,7").rule == "hell-dorado.withdraw"
    play(game, "withdraw\nroll =0\nend")
    assert piece(game, "r1")["at"] == [10, 10]


def test_a_fighter_with_no_way_out_is_refused_before_any_die(skirmish):
    game = play(skirmish(r1="0.5,0.5", b1="0.5,1.5", b2="1.5,0.5"), "activate r1")
    assert refused(game, "withdraw").key == "nowhere-to-go"
    assert "withdraw" not in game.pending.options


def test_a_path_that_the_wound_puts_out_of_reach_is_asked_again(skirmish):
    game = skirmish(r1="10,10 life = 4, wounded = { move = 2 }", b1="10,11")
    play(game, "activate r1\nwithdraw 10,6\nroll =1")
    assert game.pending.kind == "move"
    play(game, "move 10,8")
    assert piece(game, "r1")["at"] == [10, 8]


def test_a_melee_is_a_plain_exchange_and_needs_a_contact_weapon(skirmish):
    game = play(skirmish(r1="10,10", r2="20,10 damage = []", b1="10,11", b2="20,11"), "activate r1\nmelee b1")
    play(game, "roll =3\nroll =2\nactivate b2\nmelee r2\nroll =1")
    assert [piece(game, id)["wounds"] for id in ("r1", "b1", "r2", "b2")] == [3, 4, 2, 0]
    play(game, "activate r2")
    assert refused(game, "melee b2").key == "no-contact-weapon"


def test_in_a_melee_a_fighter_slides_round_its_enemy_and_may_turn_on_another(skirmish):
    game = play(skirmish(r1="10,10", b1="10,11", b2="12,11"), "activate r1")
    assert refused(game, "melee b1 10,9").key == "obstructed-breaks-contact"
    play(game, "melee b2 11,11")
    assert piece(game, "r1")["at"] == [11, 11]
    assert awaited_roll(game) == ("red", "combat", 2)
    play(game, "roll =1\nroll =0")
    assert piece(game, "b2")["wounds"] == 2


def test_a_slide_is_measured_along_its_arc(skirmish):
    game = play(skirmish(r1="10,10 move = 3", b1="10,11"), "activate r1")
    assert "3.14″" in str(refused(game, "melee b1 10,12"))


def test_a_fighter_engaged_by_several_cannot_slide(skirmish):
    game = play(skirmish(r1="10,10", b1="10,11", b2="10,9"), "activate r1")
    assert refused(game, "melee b1 11,11").key == "pinned"


def test_engaging_a_stunned_enemy_leaves_a_fighter_free(skirmish):
    game = play(skirmish(r1="10,10", b1='10,11 | states = ["stunned"]'), "activate r1")
    assert refused(game, "withdraw").rule == "hell-dorado.withdraw"
    assert piece(play(game.clone(), "walk 10,7"), "r1")["at"] == [10, 7]
    play(game, "melee b1\nroll =1")
    assert (piece(game, "b1")["wounds"], game.pending.kind) == (2, "activate")


def test_an_aim_moves_before_or_after_its_shot_never_both(skirmish):
    steady = 'abilities = [{ id = "steady", if = ["static"], modify = { shooting = 1 } }]'
    game = play(skirmish(r1=f"10,5 {BOW}, {steady}", b1="10,18"), "activate r1")
    assert refused(game, "aim b1 from 10,7 mobile").rule == "hell-dorado.aim"
    assert refused(game, "aim b1 from 10,9.5").rule == "hell-dorado.aim"
    assert refused(game, "aim b1 from 10,4").rule == "hell-dorado.shot"
    assert awaited_roll(play(game.clone(), "aim b1")) == ("red", "shooting", 3)

    before = play(game.clone(), "aim b1 from 10,8")
    assert awaited_roll(before) == ("red", "shooting", 2)
    assert play(before, "roll =2").pending.kind == "activate"

    after = play(game, "aim b1 mobile\nroll 6 6\nmove 6,5")
    assert (piece(after, "r1")["at"], piece(after, "b1")["wounds"]) == ([6, 5], 2)


def test_an_aim_needs_a_ranged_weapon_and_makes_no_contact(skirmish):
    game = skirmish(r1="10,10", r2=f"20,10 {BOW}", b1="20,14")
    assert refused(play(game.clone(), "activate r1"), "aim b1").key == "no-ranged-weapon"
    assert refused(play(game, "activate r2"), "aim b1 from 20,13").rule == "hell-dorado.aim"


@pytest.mark.parametrize("record", ["concentrate mend from 10,6", "concentrate mend mobile\nmove 10,6"])
def test_a_free_fighter_concentrates_and_may_move(skirmish, record):
    game = play(skirmish(r1="10,10 " + MEND % "active", b1="25,25"), f"activate r1\n{record}")
    assert (piece(game, "r1")["wounds"], piece(game, "r1")["at"]) == (1, [10, 6])
    assert game.view()["sides"]["red"]["command"] == 1


def test_an_engaged_fighter_concentrates_after_defending_at_a_penalty(skirmish):
    game = play(skirmish(r1="10,10 " + MEND % "active", b1="10,11"), "activate r1")
    assert refused(game, "concentrate mend mobile").rule == "hell-dorado.concentrate"
    play(game, "concentrate mend\nroll 3 2 1  # a 3 hits its Defence of 4 − 1")
    assert awaited_roll(game) == ("red", "combat", 2)
    play(game, "roll 4 3")
    assert (piece(game, "r1")["wounds"], piece(game, "b1")["wounds"]) == (3 + 2 - 2, 2)


def test_a_free_fighter_focuses_where_it_stands(skirmish):
    game = play(skirmish(r1="10,10 " + MEND % "exhausting", b1="25,25"), "activate r1")
    assert refused(game, "concentrate mend").rule == "hell-dorado.concentrate"
    assert refused(game, "use r1 mend").rule == "hell-dorado.timing"
    play(game, "focus mend")
    assert (piece(game, "r1")["wounds"], game.pending.seat) == (1, "blue")


def test_an_engaged_fighter_focuses_after_an_unanswered_attack_at_a_penalty(skirmish):
    game = skirmish(r1="10,10 " + MEND % "exhausting", b1="10,11")
    play(game, "activate r1\nfocus mend\nroll 3 3 2")
    assert (piece(game, "r1")["wounds"], game.pending.kind) == (3 + 3 - 2, "activate")


@pytest.mark.parametrize(
    ("use", "record"),
    [("active", "concentrate mend\nroll =1\nroll =0"), ("exhausting", "focus mend\nroll =1")],
)
def test_a_state_interrupts_a_power_whose_cost_stays_paid(skirmish, use, record):
    game = play(skirmish(r1="10,10 " + MEND % use, b1=f"10,11 {VENOM}"), f"activate r1\n{record}")
    assert piece(game, "r1")["wounds"] == 5
    assert game.view()["sides"]["red"]["command"] == 1
    assert "hell-dorado.interrupted" in rules_cited(game)


def test_a_free_fighter_waits_and_nothing_happens(skirmish):
    game = play(skirmish(r1="10,10", b1="10,13"), "activate r1")
    assert refused(game, "end").rule == "hell-dorado.once"
    play(game, "wait")
    assert piece(game, "r1")["activated"]
    assert (game.pending.kind, game.pending.seat) == ("activate", "blue")


@pytest.mark.parametrize("order", ["wait active", "wait"])
def test_an_active_wait_is_attacked_and_ripostes(skirmish, order):
    game = play(skirmish(r1="10,10", b1="10,11"), f"activate r1\n{order}")
    assert awaited_roll(game) == ("blue", "combat", 3)
    assert awaited_roll(play(game, "roll =1")) == ("red", "combat", 3)


def test_a_passive_wait_is_attacked_without_riposte(skirmish):
    game = play(skirmish(r1="10,10", b1="10,11"), "activate r1\nwait passive\nroll =2")
    assert (piece(game, "r1")["wounds"], game.pending.kind) == (3, "activate")


def test_the_opponent_picks_who_makes_a_provoked_attack(skirmish):
    game = play(skirmish(r1="10,10", b1="10,11", b2="10,9 combat = 5", b3="20,20"), "activate r1\nwithdraw")
    assert (game.pending.seat, game.pending.options) == ("blue", ["strike b1", "strike b2"])
    assert refused(game, "strike b3").rule == "hell-dorado.provoke"
    assert awaited_roll(play(game, "strike b2")) == ("blue", "combat", 5)


@pytest.mark.parametrize(
    ("enemy", "path", "action"),
    [
        ("25,25", "10,14", "walk"),
        ("25,25", "10,14.5", "run"),
        ("10,15", "10,14", "assault"),
        ("10,16", "10,15", "charge"),
        ("10,11", "10,6", "withdraw"),
        ("10,11", "10,5", "flee"),
        ("10,11", "11,11", "melee"),
    ],
)
def test_an_unnamed_move_is_the_cheapest_action_that_fits(skirmish, enemy, path, action):
    game = play(skirmish(r1="10,10", b1=enemy), f"activate r1\nmove {path}")
    assert logged(game, "acts")[-1]["action"] == action
    assert {"hell-dorado.infer", f"hell-dorado.{action}"} <= rules_cited(game)


def test_an_unnamed_move_against_two_enemies_asks_for_its_target(skirmish):
    game = play(skirmish(r1="10,10", b1="9.4,13.8", b2="10.6,13.8"), "activate r1")
    assert refused(game, "move 10,1").rule == "hell-dorado.run"
    play(game, "move 10,13")
    assert game.pending.options == ["target b1", "target b2"]
    play(game, "target b2\nroll =1\nroll =0")
    assert piece(game, "b2")["wounds"] == 2


@pytest.mark.parametrize(
    "gift",
    [
        'if = ["mobile"], modify = { shooting = 1 }',
        'unless = ["static"], modify = { damage = 1 }',
        'if = ["mobile"], target = "other", modify = { defence = -1 }',
        'when = "wounds", if = ["mobile"], state = "burning"',
    ],
)
def test_a_shot_that_was_favoured_as_mobile_owes_its_move(skirmish, gift):
    game = skirmish(r1=f'10,5 {BOW}, abilities = [{{ id = "gift", {gift} }}]', b1="10,15")
    play(game, "activate r1\naim b1 mobile\nroll =1")
    assert refused(game, "end").key == refused(game, "move 10,5").key == "move-owed"
    assert game.pending.default.startswith("move")
    assert play(game, "move 10,4").pending.kind == "activate"


@pytest.mark.parametrize(
    "gift", ['["static"], modify = { shooting = 1 }', '["mobile"], modify = { shooting = -1 }']
)
def test_any_other_shot_may_forgo_its_move(skirmish, gift):
    game = skirmish(r1=f'10,5 {BOW}, abilities = [{{ id = "gift", if = {gift} }}]', b1="10,15")
    assert play(game, "activate r1\naim b1 mobile\nroll =1\nend").pending.kind == "activate"


def test_an_aim_from_where_the_fighter_stands_is_static(skirmish):
    gift = 'abilities = [{ id = "gift", if = ["mobile"], modify = { shooting = 1 } }]'
    game = play(skirmish(r1=f"10,5 {BOW}, {gift}", b1="10,15"), "activate r1\naim b1 from 10,5")
    assert awaited_roll(game) == ("red", "shooting", 2)


@pytest.mark.parametrize("verb", ["assault", "charge"])
def test_an_assault_or_a_charge_needs_a_real_move(skirmish, verb):
    pieces = {"r1": "10,10", "b1": '10,11 | states = ["stunned"]'}
    declared, game = (play(skirmish(**pieces, table=it), "activate r1") for it in ("declared", "measured"))
    assert refused(declared, f"{verb} b1").rule == refused(game, f"{verb} b1").rule == f"hell-dorado.{verb}"
    assert refused(game, f"{verb} b1 10,10").key == "must-move"
    assert play(game, f"{verb} b1 10,9 10,10").pending.kind == "roll"
