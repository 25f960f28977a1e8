import pytest
from records import awaited_roll, logged, piece, play, refused


def having(ability):
    return f"command = 3, abilities = [{{ {ability} }}]"


GOAD = having('id = "goad", use = "free", cost = 1, target = "ally", free_action = "walk"')
MEND = having('id = "mend", use = "passive", heal = 2') + " | wounds = 3"
WARD = having('id = "ward", use = "free", target = "friend", range = 6, modify = { defence = 2 }')
CALL = having('id = "call", use = "active", cost = 2, summon = true')


def test_a_free_action_leaves_a_piece_still_to_activate(skirmish):
    game = play(skirmish(r1=f"2,2 {GOAD}", r2="10,10", b1="25,25"), "use r1 goad r2")
    assert refused(game, "run 10,16").rule == "hell-dorado.free-action"
    assert refused(game, "move 10,16").rule == "hell-dorado.free-action"
    play(game, "walk 10,14")
    assert (piece(game, "r2")["at"], piece(game, "r2")["activated"]) == ([10, 14], False)
    assert refused(game, "use r1 goad r2").rule == "hell-dorado.timing"
    play(game, "activate r2\nwalk 10,18")
    assert game.view()["sides"]["red"]["command"] == 2


def test_a_free_power_works_in_the_opponents_activation_for_a_piece_that_has_activated(skirmish):
    game = skirmish(r1=f"2,2 {GOAD}", r2="10,10", b1="10,15")
    play(game, "activate r2\nwait\nend\nactivate b1")
    assert (game.pending.kind, game.pending.seat) == ("window", "red")
    play(game, "use r1 goad r2\nwalk 10,6")
    assert piece(game, "r2")["activated"]
    assert refused(game, "assault r2").rule == "hell-dorado.assault"


def test_a_free_power_comes_between_a_charge_and_its_dice_but_not_among_them(skirmish):
    game = play(skirmish(r1="10,10", b1=f"10,15 {WARD}"), "activate r1\npass\nassault b1")
    during = play(game.clone(), "pass\nroll =1")
    assert refused(during, "use b1 ward b1").rule == "hell-dorado.timing"
    play(game, "use b1 ward b1\nroll 5 5 5\nroll =0")
    assert piece(game, "b1")["wounds"] == 0


def test_an_attack_lapses_if_a_free_action_takes_its_target_away(skirmish):
    slip = having('id = "slip", use = "free", free_action = "withdraw"')
    game = skirmish(r1="10,10", b1=f"10,11 {slip}")
    play(game, "activate r1\npass\nmelee b1\nuse b1 slip\nwithdraw 10,15\nroll =0")
    assert logged(game, "attack-lapses") == [{"piece": "r1", "target": "b1"}]


def test_no_power_before_the_first_side_is_named(skirmish):
    game = skirmish(r1=f"2,2 {GOAD}", r2="10,10", b1="25,25", first=None)
    assert refused(game, "use r1 goad r2").rule == "hell-dorado.timing"


def test_a_passive_power_works_only_in_its_owners_activation_and_provokes_nothing(skirmish):
    game = skirmish(r1=f"10,10 {MEND}", b1="10,11")
    assert refused(game, "use r1 mend").rule == "hell-dorado.timing"
    before = play(game.clone(), "activate r1\nuse r1 mend")
    assert (piece(before, "r1")["wounds"], before.pending.kind) == (1, "action")
    play(game, "activate r1\nmelee b1\nroll =0\nroll =1\nuse r1 mend")
    assert (piece(game, "r1")["wounds"], game.pending.seat) == (3, "blue")


def test_a_fighter_that_falls_in_the_attack_cannot_use_its_passive_power_after(skirmish):
    game = skirmish(r1=f"10,10 life = 5, {MEND}", r2="2,2", b1="10,11")
    play(game, "activate r1\nmelee b1\nroll =0\nroll =1")
    assert (game.pending.kind, game.pending.seat) == ("activate", "blue")


def test_a_power_is_refused_for_its_cost_its_target_or_its_range(skirmish):
    dear = having('id = "dear", use = "free", cost = 9, heal = 1')
    game = skirmish(r1=f"2,2 {WARD}", r2=f"2,10 {dear}", b1="5,2")
    assert refused(game, "use r2 dear").rule == "hell-dorado.command"
    assert refused(game, "use r1 ward b1").key == "power-target"
    assert "7″" in str(refused(game, "use r1 ward r2"))
    assert refused(game, "use r1 wart").key == "no-such-power"


def test_a_granted_modifier_ends_with_the_round_or_with_its_owner(skirmish):
    game = play(skirmish(r1=f"10,10 {WARD}", r2="5,10", b1="25,25"), "use r1 ward r2")
    assert piece(game, "r2")["durations"] == {"ward": 1}
    assert piece(play(game.clone(), "override wounds r1 8"), "r2")["durations"] == {}
    play(game, "activate r1\nwait\nactivate b1\nwait\nactivate r2\nwait")
    assert piece(game, "r2")["durations"] == {}


def test_an_aura_reaches_allies_in_range_while_its_owner_lives(skirmish):
    banner = having('id = "banner", target = "ally", aura = 3, modify = { combat = 1 }')

    def dice(at, record=""):
        game = skirmish(r1="10,10", r2=f"{at} {banner}", b1="10,11")
        return awaited_roll(play(game, f"{record}\nactivate r1\nmelee b1"))[2]

    assert (dice("10,6"), dice("10,5.9"), dice("10,6", "override wounds r2 8")) == (4, 3, 3)


def test_triggers_on_being_wounded_and_on_a_kill(skirmish):
    thorns = having('id = "thorns", when = "wounded", wounds = 1')
    glory = having('id = "glory", when = "kills", gain = 2')
    game = play(
        skirmish(r1=f"10,10 {glory}", b1=f"10,11 life = 4, {thorns}", b2="25,25"), "activate r1\nmelee b1"
    )
    assert piece(play(game.clone(), "roll =1\nroll =0"), "r1")["wounds"] == 1
    play(game, "roll =3\nroll =0")
    assert (piece(game, "r1")["wounds"], game.view()["sides"]["red"]["command"]) == (0, 5)


def test_an_ability_that_is_only_text_is_recalled_at_its_trigger(skirmish):
    dread = having('id = "dread", when = "activation", text = "Enemies near it tremble."')
    game = play(skirmish(r1=f"10,10 {dread}", b1="25,25"), "activate r1")
    assert "Enemies near it tremble." in game.view()["log"][-1]["text"]


def test_a_summoned_lemure_appears_near_its_summoner_and_acts_that_round(skirmish):
    game = skirmish(r1=f"10,10 {CALL}", r2='- lemure = true | arrives = "summoned"', b1="10,13")
    assert refused(game, "activate r2").key == "not-in-play"
    play(game, "activate r1\nconcentrate call r2")
    assert refused(game, "deploy r2 10,6").rule == "hell-dorado.lemure"
    assert refused(game, "deploy r2 10,12").key == "obstructed-contact"
    play(game, "deploy r2 12,10\nactivate b1\nwait\nactivate r2\nwait\nactivate r2\nwalk 15,10")
    assert (piece(game, "r2")["at"], game.view()["round"]) == ([15, 10], 2)
    assert refused(play(game, "first red\nactivate r1"), "concentrate call").key == "no-such-lemure"


BOLT = having('id = "bolt", use = "active", target = "enemy", range = 3, wounds = 9')
SNARE = having('id = "snare", use = "free", target = "enemy", range = 3, state = "stunned"')
GUN = "shooting = 3, ranged = { range = 6 }"


def window_of(game):
    return game.pending.kind == "window" and game.pending.seat


def test_a_window_opens_between_a_move_and_the_power_that_follows_it(skirmish):
    game = skirmish(r1=f"10,10 {BOLT}", b1=f"10,17 {SNARE}", b2="25,25")
    assert window_of(play(game, "activate r1\nconcentrate bolt b1 from 10,14")) == "blue"
    assert piece(play(game.clone(), "pass"), "b1")["removed"]
    play(game, "use b1 snare r1")
    assert (piece(game, "b1")["wounds"], len(logged(game, "interrupted"))) == (0, 1)


def test_a_power_lapses_if_its_target_gets_away_in_that_window(skirmish):
    dash = having('id = "dash", use = "free", free_action = "walk"')
    game = skirmish(r1=f"10,10 {BOLT}", b1=f"10,17 {dash}")
    play(game, "activate r1\npass\nconcentrate bolt b1 from 10,14\nuse b1 dash\nwalk 10,21")
    assert (piece(game, "b1")["wounds"], len(logged(game, "power-lapses"))) == (0, 1)


@pytest.mark.parametrize(
    ("own", "enemy", "record"),
    [
        ("", "10,11", "flee 10,4\npass\nroll =0"),
        ("", "10,11", "withdraw\npass\nroll =0"),
        (GUN, "10,13", "aim b1 mobile\npass\nroll =0"),
        (having('id = "hum", use = "active", modify = { combat = 1 }'), "10,13", "concentrate hum mobile"),
    ],
)
def test_a_window_opens_before_the_move_that_ends_an_action(skirmish, own, enemy, record):
    game = play(skirmish(r1=f"10,10 {own}", b1=f"{enemy} {SNARE}"), f"activate r1\npass\n{record}")
    assert window_of(game) == "blue"
    play(game, "use b1 snare r1")
    assert (piece(game, "r1")["at"], game.pending.kind) == ([10, 10], "activate")


def test_a_window_opens_between_a_provoked_attack_and_the_power(skirmish):
    game = skirmish(r1=f"10,10 {BOLT}", b1=f"10,11 {SNARE}")
    play(game, "activate r1\npass\nconcentrate bolt b1\npass\nroll =0\nroll =0\nuse b1 snare r1")
    assert piece(game, "b1")["wounds"] == 0


def test_the_acting_side_has_its_windows_too(skirmish):
    game = play(skirmish(r1=f"10,10 {MEND}", b1="10,11"), "activate r1\nflee 10,4\nroll =1")
    assert (window_of(game), piece(game, "r1")["at"]) == ("red", [10, 10])
    assert window_of(play(skirmish(r1=f"10,10 {MEND}", b1="10,13"), "activate r1\nassault b1")) == "red"
