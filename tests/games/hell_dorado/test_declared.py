from records import awaited_roll, piece, play, refused

BOW = "shooting = 3, ranged = { range = 12, damage = [3, 4, 5, 6, 7] }"


def test_moves_need_no_path_and_ask_nothing(skirmish):
    game = play(skirmish(r1="2,2", r2="5,2", b1="28,28", table="declared"), "activate r1\nrun")
    assert (game.pending.kind, game.pending.seat, piece(game, "r1")["at"]) == ("activate", "blue", None)


def test_a_charge_is_taken_at_its_word_and_contacts_are_asked_once(skirmish):
    game = skirmish(r1="2,2", r2="9,2", b1="28,28", b2="20,28", table="declared")
    play(game, "activate r1\ncharge b1")
    assert (game.pending.kind, game.pending.options) == ("fact", ["answer none", "answer r2", "answer b2"])
    assert awaited_roll(play(game, "answer b2")) == ("red", "combat", 1)
    play(game, "roll =0\nroll =0\nactivate b2")
    assert refused(game, "walk").rule == "hell-dorado.walk"
    assert awaited_roll(play(game, "melee r1")) == ("blue", "combat", 3)


def test_a_withdrawal_frees_both_fighters(skirmish):
    game = skirmish(r1="10,10", b1="10,11", table="declared")
    play(game, "activate r1\nwithdraw\nroll =0\nmove\nactivate b1")
    assert refused(game, "melee r1").rule == "hell-dorado.melee"


def test_a_shot_asks_only_about_cover(skirmish):
    game = play(skirmish(r1=f"2,2 {BOW}", b1="28,28", b2="2,6", table="declared"), "activate r1\naim b1")
    assert game.pending.options == ["answer no", "answer yes"]
    play(game, "yes\nroll =1")
    assert piece(game, "b1")["wounds"] == 1


def test_objectives_are_asked_about_only_for_those_that_moved(skirmish):
    game = skirmish(r1="2,2", b1="28,28", more="objectives = [{ at = [15, 15] }]", table="declared")
    play(game, "activate r1\nrun\nactivate b1\nrun\nanswer r1")
    play(game, "first red\nactivate r1\nwait\nactivate b1\nwalk")
    assert game.pending.options == ["answer none", "answer b1"]
    play(game, "none")
    assert game.view()["sides"]["red"]["points"] == 2
