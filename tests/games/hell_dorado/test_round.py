from records import awaited_roll, logged, piece, play, refused


def company(initial, row, size):
    return {f"{initial}{n}": f"{3 * n},{row}" for n in range(1, size + 1)}


def idle(game, *pieces):
    return play(game, "\n".join(f"activate {id}\nwait" for id in pieces))


def test_eight_against_four(skirmish):
    # Red has Domination, and makes the outnumbered Blue go first.
    game = skirmish(**company("r", 2, 8), **company("b", 28, 4), first=None)
    assert (game.view()["dominance"], game.pending.seat) == ("red", "red")
    play(game, "first blue")
    assert refused(game, "pass").rule == "hell-dorado.first"
    idle(game, "b1", "r1")

    # With 3 against 7, Blue may make Red play on for as long as Red has more than 3.
    for red in ("r2", "r3", "r4", "r5"):
        idle(game.clone(), "b2")
        idle(play(game, "pass"), red)
    refusal = refused(game, "pass")
    assert (refusal.rule, refusal.details["own"], refusal.details["rival"]) == ("hell-dorado.pass", 3, 3)

    idle(game, "b2", "r6", "b3", "r7", "b4", "r8")
    assert (game.view()["round"], game.pending.kind) == (2, "first")


def test_sides_alternate_and_one_with_nobody_left_is_skipped(skirmish):
    game = idle(skirmish(**company("r", 2, 3), b1="5,28"), "r1")
    assert refused(game, "activate r2").rule == "hell-dorado.alternate"
    idle(game, "b1")
    assert refused(game, "activate r1").rule == "hell-dorado.once"
    assert refused(game, "pass").rule == "hell-dorado.pass"
    idle(game, "r2", "r3")
    assert game.view()["round"] == 2
    assert not piece(game, "r1")["activated"]


def test_a_lemure_acts_twice_counts_as_one_piece_and_never_doubles_its_move(skirmish):
    game = skirmish(r1="5,5 lemure = true", b1="5,12", b2="20,28", b3="25,28")
    play(game, "activate r1")
    assert refused(game, "run 5,1").rule == "hell-dorado.lemure"
    assert refused(game, "charge b1").rule == "hell-dorado.lemure"
    idle(play(game, "wait"), "b1")
    assert not piece(game, "r1")["activated"]
    idle(play(game, "pass"), "b2")
    assert refused(game, "pass").rule == "hell-dorado.pass"
    idle(game, "r1")
    assert piece(game, "r1")["activated"]


def test_domination_in_round_one(skirmish):
    def dominant(**pieces):
        return skirmish(**pieces, first=None).view()["dominance"]

    assert dominant(r1="5,5", r2="8,5", b1="5,25 command = 2") == "blue"
    assert dominant(r1="5,5 command = 1", b1="5,25", b2="8,25") == "blue"
    assert dominant(r1="5,5", b1="5,25") == "red"
    assert dominant(r1="5,5", b1="5,25", b2="8,25 lemure = true, command = 3") == "red"


def test_domination_then_goes_to_the_side_that_killed_more_and_stays_on_a_tie(skirmish):
    game = skirmish(r1="10,10 life = 2, command = 3", r2="2,2 command = 1", b1="10,11", first="blue")
    idle(play(game, "activate b1\nmelee r1\nroll =1\nroll =0"), "r2")
    assert game.view()["dominance"] == "blue"
    assert game.view()["sides"]["red"]["command"] == 1
    idle(play(game, "first red"), "r2", "b1")
    assert (game.view()["round"], game.view()["dominance"]) == (3, "blue")


def test_killing_a_lemure_wins_no_domination(skirmish):
    game = skirmish(r1="10,10 life = 2, lemure = true", r2="2,2", b1="10,11", first="blue")
    idle(play(game, "activate b1\nmelee r1\nroll =1\nroll =0"), "r2")
    assert (game.view()["round"], game.view()["dominance"]) == (2, "red")


def test_vae_soli_activates_again_but_not_twice_running(skirmish):
    game = skirmish(r1="2,2 officer = true, command = 5", r2="5,2", r3="8,2", b1="5,28", b2="8,28")
    idle(play(idle(game, "r1"), "vae-soli"), "r2")
    assert game.view()["sides"]["red"]["command"] == 3
    assert game.pending.seat == "blue"
    assert refused(game, "vae-soli").rule == "hell-dorado.vae-soli"
    idle(game, "b1", "r3", "b2")
    assert game.view()["sides"]["red"]["command"] == 5


def test_vae_soli_is_gone_once_the_side_has_handed_over(skirmish):
    game = play(idle(skirmish(r1="2,2 officer = true, command = 5", r2="5,2", b1="5,28"), "r1"), "end")
    assert refused(game, "vae-soli").rule == "hell-dorado.vae-soli"


def test_vae_soli_needs_an_officer_and_the_command(skirmish):
    for leader in ("command = 5", "officer = true, command = 1"):
        game = idle(skirmish(r1=f"2,2 {leader}", r2="5,2", b1="5,28"), "r1")
        assert (game.pending.kind, game.pending.seat) == ("activate", "blue")


def test_a_fighter_that_dies_in_its_own_activation_hands_over(skirmish):
    game = skirmish(r1="10,10 life = 2", r2="2,2", b1="10,11")
    play(game, "activate r1\nmelee b1\nroll =0\nroll =1")
    assert piece(game, "r1")["removed"]
    idle(game, "b1", "r2")
    assert game.view()["round"] == 2


def test_durations_fall_in_resolution_after_its_effects(skirmish):
    fire = 'abilities = [{ id = "fire", when = "wounds", state = "burning", rounds = 2 }]'
    game = skirmish(r1=f"10,10 {fire}", b1="10,11 life = 20, damage = []", rounds=4)
    play(game, "activate r1\nmelee b1\nroll =1\nactivate b1\nwithdraw 10,15\nroll =0")
    assert (piece(game, "b1")["wounds"], piece(game, "b1")["states"]) == (4, ["burning"])
    idle(play(game, "first red"), "r1", "b1")
    assert (piece(game, "b1")["wounds"], piece(game, "b1")["states"]) == (6, [])
    idle(play(game, "first red"), "r1", "b1")
    assert piece(game, "b1")["wounds"] == 6


def test_a_starting_state_lasts_for_round_one(skirmish):
    game = skirmish(r1='5,5 | wounds = 5; states = ["regenerating", "immobilised"]', b1="5,25")
    assert piece(game, "r1")["wounds"] == 3
    assert refused(play(game, "activate r1"), "walk 5,7").rule == "hell-dorado.states"
    idle(play(game, "wait"), "b1")
    assert (piece(game, "r1")["wounds"], piece(game, "r1")["states"]) == (3, [])


def test_a_stunned_fighter_can_only_wait_and_rolls_no_dice(skirmish):
    game = play(skirmish(r1='10,10 | states = ["stunned"]', b1="10,11"), "activate r1")
    assert refused(game, "melee b1").rule == "hell-dorado.states"
    assert all(option.startswith("wait") for option in game.pending.options)
    assert awaited_roll(play(game, "wait active")) == ("blue", "combat", 3)
    assert play(game, "roll =0").pending.kind == "activate"


SALVE = 'abilities = [{ id = "salve", when = "resolution", heal = 2 }]'


def test_the_dominant_side_orders_effects_when_the_order_matters(skirmish):
    game = skirmish(r1="5,5 command = 3", b1=f'5,25 {SALVE} | wounds = 6; states = ["burning"]', b2="9,25")
    idle(game, "r1", "b1", "b2")
    assert (game.pending.seat, game.pending.options) == ("red", ["resolve b1 burning", "resolve b1 salve"])
    assert piece(play(game.clone(), "resolve b1 burning"), "b1")["removed"]
    assert piece(play(game, "resolve b1 salve"), "b1")["wounds"] == 6


def test_effects_whose_order_does_not_matter_resolve_unasked(skirmish):
    game = skirmish(r1='5,5 | states = ["burning"]', b1=f'5,25 {SALVE} | wounds = 3; states = ["burning"]')
    idle(game, "r1", "b1")
    assert (game.pending.kind, piece(game, "r1")["wounds"], piece(game, "b1")["wounds"]) == ("first", 2, 3)


def test_two_last_fighters_that_burn_together_draw(skirmish):
    burning = 'life = 2 | states = ["burning"]'
    assert idle(skirmish(r1=f"5,5 {burning}", b1=f"5,25 {burning}"), "r1", "b1").result.winner is None


def test_without_objectives_more_points_destroyed_wins(skirmish):
    game = skirmish(
        r1="10,10 life = 2, points = 5", r2="2,2", b1="10,11 life = 2, points = 9", b2="28,28", rounds=1
    )
    idle(play(game, "activate r1\nmelee b1\nroll =1\nroll =1"), "b2", "r2")
    assert (game.result.winner, game.pending) == ("red", None)


def test_without_objectives_the_last_side_standing_wins_at_once(skirmish):
    game = play(
        skirmish(r1="10,10", r2="2,2", b1="10,11 life = 2"), "activate r1\nmelee b1\nroll =1\nroll =0"
    )
    assert game.result.winner == "red"


def test_an_objective_goes_to_the_side_with_more_efficient_fighters_near_it(skirmish):
    game = skirmish(
        r1="15,12.5",
        b1='15,17 | states = ["stunned"]',
        b2="17,15 lemure = true",
        b3="12.4,15",
        more="objectives = [{ at = [15, 15] }]",
        rounds=2,
    )
    idle(game, "r1", "b1", "b2", "b2", "b3")
    assert [side["points"] for side in game.view()["sides"].values()] == [1, 0]
    idle(play(game, "first red"), "r1", "b1", "b2", "b2", "b3")
    assert (len(logged(game, "objective-scored")), game.result.winner) == (1, "red")


def test_kills_break_a_tie_on_points(skirmish):
    game = skirmish(r1="5,5 life = 2", r2="2,20", b1="5,6", more="objectives = [{ at = [25, 25] }]", rounds=1)
    idle(play(game, "activate r1\nwait passive\nroll =1"), "b1", "r2")
    assert game.result.winner == "blue"


def test_a_scenario_sets_what_an_objective_is_worth_to_whom_and_the_points_that_win(skirmish):
    goals = '{ at = [5, 5], points = 3, side = "red" }, { at = [5, 25], points = 9, side = "red" }'
    game = skirmish(r1="5,6", b1="5,24", more=f"points_to_win = 3\nobjectives = [{goals}]")
    idle(game, "r1", "b1")
    assert (game.result.winner, game.view()["sides"]["blue"]["points"]) == ("red", 0)
