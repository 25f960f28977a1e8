import pytest
from records import logged, play, refused

import arbitre


def undo_refused(game, *seat):
    before = game.view()
    with pytest.raises(arbitre.Refused) as refusal:
        game.undo(*seat)
    assert (refusal.value.rule, game.view()) == ("arbitre.undo", before)
    return str(refusal.value)


def test_undo_goes_back_command_by_command_to_the_start(brawl):
    game, views = brawl(), []
    for command in ("activate Éloi", "override side red points 2", "walk 3,6", "activate b2"):
        views.append((game.view(), game.pending))
        game.play(command)
    for view in reversed(views):
        game.undo()
        assert (game.view(), game.pending) == view
    game.undo()
    assert "nothing to undo" in undo_refused(game)


def test_a_refused_command_is_not_there_to_undo(brawl):
    game = brawl("activate Éloi")
    refused(game, "walk 3,29")
    game.undo()
    assert game.view()["active"] is None


def test_a_roll_is_undone_only_with_consent_and_falls_the_same_again(brawl):
    game = brawl("activate r1\nmelee b1", dice="auto")
    rolls = logged(game, "rolled-pool")
    assert "Dice have been rolled" in undo_refused(game, "red")
    game.undo("red", consent=True)
    assert logged(game, "rolled-pool") == []
    assert logged(play(game, "override side red points 1\nmelee b1"), "rolled-pool") == rolls


def test_a_typed_roll_and_a_draw_need_consent_too(brawl, joust):
    assert "consent" in undo_refused(brawl("activate r1\nmelee b1\nroll =0"))
    assert "consent" in undo_refused(play(joust, "drew duck"))


def test_an_attack_is_taken_back_until_its_dice_are_typed(brawl):
    game = brawl("activate r1\nmelee b1")
    game.undo("red")
    assert game.pending.kind == "action"


def test_the_opponents_command_is_undone_only_with_consent(brawl):
    game = brawl("activate Éloi\nwalk 3,6")
    assert "the opponent’s" in undo_refused(game, "blue")
    game.undo("blue", consent=True)
    assert game.pending.piece == "Éloi"


def test_an_override_belongs_to_the_seat_that_gave_it(brawl):
    game = brawl()
    game.play("override wounds r1 3", "blue")
    undo_refused(game, "red")
    game.undo("blue")
    assert logged(game, "overridden") == []


def test_undoing_a_clone_leaves_its_original(brawl):
    game = brawl("activate Éloi")
    clone = game.clone()
    clone.undo()
    assert (clone.pending.kind, game.pending.kind) == ("activate", "action")
