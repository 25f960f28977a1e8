import pytest
from kernel.samples import LED_BRAWL
from records import awaited_roll, logged, piece, play, refused

MELEE = "activate r1\nmelee b1"


def test_wounds_are_set_and_the_log_says_who_did_it(brawl):
    game = brawl()
    game.play("forcer blessures b1 5", "blue")
    assert piece(game, "b1")["wounds"] == 5
    assert game.view()["log"][-1]["record"] == "Blue overrules the referee: override wounds b1 5"
    assert (game.pending.seat, game.pending.kind) == ("red", "activate")


def test_an_override_between_two_rolls_keeps_the_first(brawl):
    game = brawl(f"{MELEE}\nroll =1\noverride wounds b1 3\nroll =0")
    assert piece(game, "b1")["wounds"] == 3 + 2
    assert len(logged(game, "rolled-pool")) == 2


def test_an_override_inside_a_step_neither_asks_nor_logs_its_rolls_again(joust):
    play(joust, "drew duck\ndrew duck\ntilt b1\npass\nroll =2\noverride wounds b1 4")
    assert awaited_roll(joust) == ("red", "speed", 2)
    play(joust, "roll =2\nroll 1")
    assert (piece(joust, "b1")["wounds"], len(logged(joust, "rolled-pool"))) == (6, 1)


def test_when_the_acting_piece_is_killed_the_turn_goes_on(brawl):
    game = brawl("activate r1\noverride wounds r1 8")
    assert (piece(game, "r1")["removed"], piece(game, "r1")["at"]) == (True, None)
    assert (game.pending.seat, game.pending.kind) == ("blue", "activate")


def test_killing_the_last_piece_ends_the_game_and_can_be_undone(brawl):
    game = brawl("override wounds b1 8\noverride wounds b2 8")
    assert (game.result.winner, game.pending) == ("red", None)
    assert str(refused(game, "override place b1 5,5")) == "The game is over."
    game.undo()
    assert game.result is None


def test_a_piece_is_moved_and_turned(brawl):
    game = brawl("override place r1 15,15 face 90")
    assert (piece(game, "r1")["at"], piece(game, "r1")["facing"]) == ([15, 15], 90)
    assert "melee b1" not in play(game, "activate r1").pending.options


def test_a_piece_comes_back_with_one_life(brawl):
    game = brawl("override wounds r1 8")
    assert "override place r1" in str(refused(game, "override wounds r1 0"))
    game.play("override place r1 5,5")
    assert (piece(game, "r1")["removed"], piece(game, "r1")["wounds"]) == (False, 7)
    assert "activate r1" in game.pending.options


def test_a_state_is_given_for_some_rounds_and_taken_away(brawl):
    game = brawl("override state r1 immobilised 2")
    assert piece(game, "r1")["durations"] == {"immobilised": 2}
    assert piece(play(game, "override state r1 IMMOBILISED 0"), "r1")["states"] == []


def test_points_and_counters_are_set(brawl):
    sides = brawl("override side blue points 4\nforcer camp rouge command 2").view()["sides"]
    assert (sides["blue"]["points"], sides["red"]["command"]) == (4, 2)


def test_a_counter_set_between_two_windows_is_not_charged_again(brawl):
    both_led = LED_BRAWL.replace(
        "[20, 20], profile = {", "[20, 20], profile = { officer = true, command = 1,"
    )
    game = brawl(f"{MELEE}\nvae-victis 1\noverride side red command 0", both_led)
    assert (game.pending.seat, game.view()["sides"]["red"]["command"]) == ("blue", 0)
    assert awaited_roll(play(game, "pass")) == ("red", "combat", 4)


def test_a_granted_action_comes_first_and_costs_no_activation(brawl):
    game = brawl("override action b2 walk")
    assert (game.pending.seat, game.pending.piece) == ("blue", "b2")
    refused(game, "run 20,26")
    game.play("walk 20,23")
    assert (piece(game, "b2")["at"], piece(game, "b2")["activated"]) == ([20, 23], False)
    assert (game.pending.seat, game.pending.kind) == ("red", "activate")


def test_a_roll_is_given_other_dice_and_another_target(brawl, reloaded):
    game = reloaded(brawl(f"{MELEE}\noverride roll 2 2"))
    assert awaited_roll(game) == ("red", "combat", 2)
    play(game, "override wounds b2 1\nroll 2 2\nroll =0")
    assert piece(game, "b1")["wounds"] == 3


def test_a_refused_move_is_allowed_if_there_is_room_at_its_end(brawl):
    game = brawl("activate Éloi")
    assert "may move only 4″" in str(refused(game, "walk 3,25"))
    refused(game, "override allow walk 10,10")
    game.play("override allow walk 3,25")
    assert piece(game, "Éloi")["at"] == [3, 25]
    assert logged(game, "overridden") == [{"side": "red", "command": "override allow walk 3,25"}]


def test_allowing_a_reaction_is_judged_by_its_window(brawl):
    game = brawl(MELEE, LED_BRAWL)
    assert "Even an override cannot allow that" in str(refused(game, "override allow vae-victis 9"))
    assert awaited_roll(play(game, "override allow vae-victis 1")) == ("red", "combat", 4)


@pytest.mark.parametrize(
    ("record", "command", "words"),
    [
        ("", "override wounds r1 9", "9 is not from 0 to 8"),
        ("", "override wounds r1 -1", "-1 is not from 0 to 8"),
        ("", "override place r1", "Say where r1 stands"),
        ("", "override place r1 20,20", "b2 is in the way"),
        ("", "override place r1 31,5", "off the table"),
        ("", "override state r1 sleepy", "not one of: stunned"),
        ("", "override side red gold 1", "not one of: points, command"),
        ("", "override side red points -1", "is not from 0"),
        ("", "override action r1 dance", "not one of: walk"),
        ("", "override roll 2", "cannot be played now"),
        ("", "override allow activate b1", "Even an override cannot allow that"),
        (MELEE, "override roll 1001", "not from 1 to 1,000"),
        (MELEE, "override roll 0", "not from 1 to 1,000"),
        (MELEE, "override roll 2 7", "7 is not from 1 to 6"),
    ],
)
def test_a_senseless_override_is_refused(brawl, record, command, words):
    game = brawl(record)
    refusal = refused(game, command)
    assert (refusal.rule, words in str(refusal)) == ("arbitre.override", True)
    game.play(game.pending.default)
    assert logged(game, "overridden") == []
