"""What abilities may do to tests of morale. b1 has Morale 7."""

import pytest
from records import awaited_roll, having, logged, piece, play, refused

WOUNDED = "activate r1\nattack b1\nroll =1\nroll =0\n"
PUBLISHED = 'options.edition = "published"'
NOW = "target = 'self', until = 'test'"
RALLY = "when = 'attacked', target = 'self', test = 'morale'"


def wounds(game, id="b1"):
    return piece(game, id)["wounds"]


def test_a_morale_test_costs_no_wounds_and_ignores_what_is_for_panic(melee):
    game = melee(
        b1=having(
            RALLY + ", failed = [{ state = 'weakened' }]",
            "modify = { panic = 3, morale-roll = 1, panic-wounds = 1 }",
            "reroll = ['panic'], waive = ['panic']",
            "when = 'panics', target = 'self', state = 'marked'",
            "when = 'fails-morale', target = 'self', state = 'vulnerable'",
        )
    )
    assert awaited_roll(play(game, "activate r1\nattack b1")) == ("blue", "morale", 2)
    assert awaited_roll(play(game, "roll 2 3")) == ("red", "attack", 7)
    assert (wounds(game), piece(game, "b1")["states"]) == (0, ["vulnerable", "weakened"])


def test_a_panic_test_is_a_morale_test(melee):
    game = melee(
        b1=having(
            f"when = 'tests-morale', if = ['panic-test', 'melee'], {NOW}, modify.morale-roll = 2",
            "when = 'passes-morale', target = 'self', heal = 1",
        )
    )
    assert wounds(play(game, WOUNDED + "roll 2 3")) == 0


def test_morale_wounds_are_for_any_failed_test(melee):
    game = melee(b1=having(RALLY, "modify.morale-wounds = 1"))
    assert wounds(play(game, "activate r1\nattack b1\nroll 1 1")) == 1
    assert wounds(play(game, "roll =1\nroll =0\nroll 1 1\nroll 1")) == 1 + 1 + 3


@pytest.mark.parametrize(
    ("r1", "b1", "lost"),
    [
        ("modify.enemy-panic-wounds = 'other.ranks'", "modify.panic-wounds = -1", 6),
        ("modify.vicious = 1", "modify.panic-wounds = -5", 0),
        ("modify.vicious = 1", "set.most-panic-wounds = 2, modify.panic-wounds = -1", 2),
        ("modify.enemy-panic-wounds = 20", "forbid = ['rout']", 10),
    ],
)
def test_the_wounds_of_a_failed_test_and_their_number(melee, r1, b1, lost):
    game = melee(having(r1, "when = 'enemy-panics', target = 'self', wounds = 'wounds'"), having(b1))
    play(game, WOUNDED + "roll 1 1\nroll 3")
    assert (wounds(game), wounds(game, "r1")) == (1 + lost, lost)


def test_a_test_that_an_ability_causes_has_its_own_penalty_and_wounds(melee):
    glare = "when = 'attacks', test = 'panic', until = 'test'"
    game = melee(having(glare + ", modify = { panic = '-owner.ranks', panic-wounds = 'owner.ranks' }"))
    assert wounds(play(game, "activate r1\nattack b1\nroll 4 5\nroll 1")) == 5
    assert wounds(play(game, "roll =1\nroll =0\nroll 3 3\nroll 1")) == 8
    assert [test["by"] for test in logged(game, "panic-tested")] == [-3, 0]


def test_an_automatic_pass_rolls_nothing_and_is_a_pass(melee):
    game = melee(b1=having("waive = ['panic']", "when = 'stands', target = 'self', heal = 1"))
    play(game, "override state b1 panicked\n" + WOUNDED)
    assert (wounds(game), game.pending.kind) == (0, "activate")


@pytest.mark.parametrize(
    ("gift", "dice"),
    [("reroll = ['morale']", "roll 4 4"), ("waive = ['morale']", ""), ("modify.panic = 2", "")],
)
def test_what_is_given_after_the_dice_still_counts(melee, gift, dice):
    game = melee(b1=having(f"when = 'rolls-morale', optional = true, if = ['short > 0'], {NOW}, {gift}"))
    play(game, f"{WOUNDED}roll 2 3\nuse b1 a0\n{dice}")
    assert (wounds(game), game.pending.kind) == (1, "activate")


def test_the_end_of_a_test_tells_by_how_much_it_failed(melee):
    game = melee(b1=having("when = 'test-ends', wounds = 'short'"))
    assert wounds(play(game, WOUNDED + "roll 2 2\nroll 1"), "r1") == 3


def test_in_the_published_edition_a_reroll_may_leave_a_die(melee):
    game = melee(b1=having("reroll = ['panic']"), top=PUBLISHED)
    refused(play(game, "override state b1 panicked\n" + WOUNDED), "roll =6")
    assert awaited_roll(play(game, "roll 5 1")) == ("blue", "reroll", 1)
    assert awaited_roll(play(game, "roll 2\nspend panicked")) == ("blue", "reroll", 1)
    assert [test["roll"] for test in logged(play(game, "roll 4"), "panic-tested")] == [6, 7, 6]


@pytest.mark.parametrize(
    ("top", "faces", "dice"), [(PUBLISHED, "1 2", 2), (PUBLISHED, "4 2", 1), ("", "4 2", 2)]
)
def test_both_dice_are_rerolled_if_that_is_better_or_in_the_source(melee, top, faces, dice):
    assert (
        play(melee(b1=having("reroll = ['morale']"), top=top), f"{WOUNDED}roll {faces}").pending.dice == dice
    )


def test_in_the_published_edition_a_card_answers_a_failure_that_destroys(melee):
    card = "id = 'gloat', when = 'panics', who = 'enemy', target = 'enemy', around = 'other', range = 30"
    game = melee(top=PUBLISHED, red=f"cards = [{{ {card}, wounds = 'wounds' }}]", b2="at = [30, 30]")
    play(game, "drew gloat\noverride wounds b1 9\n" + WOUNDED + "roll 1 1\nroll 3\ncard gloat b2")
    assert (piece(game, "b1")["removed"], wounds(game, "b2")) == (True, 2)
