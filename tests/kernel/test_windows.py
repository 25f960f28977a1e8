import pytest
from kernel.samples import LED_BRAWL
from records import awaited_roll, logged, piece, play, refused


@pytest.fixture
def led(brawl):
    return lambda record, **settings: brawl(record, LED_BRAWL, **settings)


def awaited(game):
    return game.pending.seat, game.pending.kind


def test_a_window_opens_only_for_a_side_that_could_use_it(brawl, led):
    assert awaited(led("activate r3\nwait")) == ("red", "window")
    assert awaited(brawl("activate r3\nwait")) == ("blue", "activate")


@pytest.mark.parametrize("word", ["pass", "end"])
def test_a_window_is_declined(led, word):
    assert awaited(led(f"activate r3\nwait\n{word}")) == ("blue", "activate")


def test_a_command_for_what_follows_declines_the_window_and_is_undone_with_it(led):
    game = led("activate r3\nwait\nactivate b2")
    assert game.view()["active"] == "b2"
    game.undo()
    assert awaited(game) == ("red", "window")


def test_typed_dice_decline_the_window_before_them(led):
    assert awaited_roll(led("activate r1\nmelee b1\nroll 6 6 6")) == ("blue", "combat", 3)


def test_a_wrong_command_for_what_follows_leaves_the_window_open(led):
    game = led("activate r3\nwait")
    assert refused(game, "activate r1").rule == "hell-dorado.alternate"
    assert game.pending.prompt().splitlines()[0] in str(refused(game, "walk 1,1"))


def test_no_command_passes_a_window_and_then_the_referees_dice(led):
    game = led("activate r1\nmelee b1", dice="auto")
    assert "cannot be played now" in str(refused(game, "activate b2"))


def test_a_seat_cannot_use_a_window_to_play_for_the_other(led):
    game = led("activate r3\nwait")
    assert refused(game, "activate b2", "blue").rule == "arbitre.seat"
    refused(game, "activate b2", "red")


def test_auto_pass_closes_the_open_window_and_later_ones_until_it_is_off(led, reloaded):
    game = reloaded(led("activate r3\nwait\nauto-pass on"))
    assert awaited(game) == ("blue", "activate")
    play(game, "activate b2\nwait\nactivate r1\nmelee b1")
    assert awaited(game) == ("red", "roll")
    play(game, "passe-auto non\nroll =0\nroll =0")
    assert awaited(game) == ("red", "window")
    assert [entry["on"] for entry in logged(game, "auto-pass")] == [True, False]


def test_auto_pass_is_set_at_any_time_but_only_for_ones_own_side(led):
    game = led("activate r3\nwait\nactivate b2")
    assert refused(game, "auto-pass on red", "blue").rule == "arbitre.seat"
    game.play("auto-pass on", "red")
    assert awaited(play(game, "wait\nactivate r1\nmelee b1")) == ("red", "roll")


def test_a_card_is_played_in_a_window_that_only_its_holder_can_read(joust):
    play(joust, "drew duck\ndrew parry\ntilt b1")
    assert joust.pending.options == ["pass", "card parry"]
    assert refused(joust, "card parry", "red").text == refused(joust, "card feint", "red").text
    joust.play("card parry")
    assert (joust.view()["sides"]["blue"]["cards"]["discards"], piece(joust, "b1")["wounds"]) == (
        ["parry"],
        0,
    )
