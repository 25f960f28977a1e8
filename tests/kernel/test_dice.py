import sys
from collections import Counter
from itertools import pairwise

import pytest
from records import awaited_roll, logged, piece, play, refused

from arbitre.game import referee_of
from arbitre.kernel.engine.dice import Pool, throw


@pytest.fixture
def lance(joust):
    """Red is to roll three dice that need 4+, then two to add up, then one whose face counts."""
    return play(joust, "drew duck\ndrew parry\ntilt b1\npass")


@pytest.mark.parametrize(
    "typed", ["roll 6 4 3", "roll 6,4,3", "roll 6, 4, 3", "JET 6;4;3", "roll =2", "roll = 2"]
)
def test_a_pool_is_typed_as_faces_or_as_successes(lance, typed):
    assert (awaited_roll(lance), lance.pending.sides) == (("red", "lance", 3), 6)
    play(lance, f"{typed}\nroll 1 1\nroll 1")
    assert piece(lance, "b1")["wounds"] == 2


def test_the_log_keeps_the_faces(lance):
    play(lance, "roll 6 4 3\nroll =7\nroll 6")
    assert [entry["record"] for entry in lance.view()["log"][-4:]] == [
        "Red rolls 3d6 for the lance, needing 4+: 6 4 3 → 2 successes.",
        "Red rolls 2d6 for speed: 7.",
        "Red rolls for luck: 6.",
        "b1 takes 5 wounds (7 of 12 left).",
    ]


@pytest.mark.parametrize(
    ("before", "typed", "words"),
    [
        ("", "roll 6 4", "takes 3 dice, not 2"),
        ("", "roll 6 4 7", "cannot show 7"),
        ("", "roll 0 4 4", "cannot show 0"),
        ("", "roll =4", "from 0 to 3, not 4"),
        ("", "roll =-1", "from 0 to 3, not -1"),
        ("", "roll 6 4 3 =2", "not both"),
        ("roll =0", "roll =1", "from 2 to 12, not 1"),
        ("roll =0\nroll =2", "roll =6", "needs the face of each die"),
    ],
)
def test_an_impossible_roll_is_refused(lance, before, typed, words):
    refusal = refused(play(lance, before), typed)
    assert (refusal.rule, words in str(refusal)) == ("arbitre.dice", True)


def test_only_the_seat_that_rolls_may_type(lance):
    assert refused(lance, "roll =0", "blue").rule == "arbitre.seat"


def test_a_bare_roll_is_thrown_from_the_seed(lance):
    lance.play("roll")
    # The two cards were throws 0 and 1.
    assert logged(lance, "rolled-pool")[0]["faces"] == list(throw(1, 2, 3, 6))


def test_only_its_owner_sees_a_drawn_card(joust):
    assert "not one of: duck, feint" in str(refused(joust, "drew ace"))
    joust.play("pioche PARRY")
    assert joust.view("red")["log"][-1]["text"] == "Red draws parry."
    assert [card["id"] for card in joust.view("red")["sides"]["red"]["hand"]] == ["parry"]
    for seat in ("blue", None):
        assert "parry" not in str(joust.view(seat))
        assert joust.view(seat)["sides"]["red"]["cards"] == {"deck": 4, "hand": 1, "discards": []}


def test_a_seed_gives_the_same_faces_for_ever():
    assert throw(1, 0, 10, 6) == (4, 4, 6, 1, 6, 5, 1, 4, 4, 5)
    assert throw(-(2**70), 12345, 4, 20) == (5, 16, 19, 17)


def test_faces_are_uniform_and_unrelated_from_throw_to_throw_and_seed_to_seed():
    for faces in (
        [throw(7, count, 1, 6)[0] for count in range(18_001)],
        [throw(seed, 0, 1, 6)[0] for seed in range(18_001)],
        throw(7, 0, 18_001, 6),
    ):
        pairs = Counter(pairwise(faces))
        chi_squared = sum((count - 500) ** 2 / 500 for count in pairs.values())
        # Fair dice go over 70 less than once in a thousand tries.
        assert (len(pairs), chi_squared < 70) == (36, True)


def test_games_without_a_seed_differ(brawl):
    record = "activate r1\nmelee b1\noverride roll 50\nroll"
    first, second = (logged(brawl(record, seed=None), "rolled-pool") for _ in range(2))
    assert first != second


@pytest.mark.parametrize(("dice", "told"), [(1000, []), (1001, [{"dice": 1001, "limit": 1000}])])
def test_the_log_tells_of_dice_beyond_the_limit(joust, reloaded, monkeypatch, dice, told):
    def swollen(state, seat, purpose, _, target, rule):
        return Pool(state, seat, purpose, dice, target, rule=rule)

    monkeypatch.setattr(sys.modules[type(referee_of(joust).state).__module__], "Pool", swollen)
    game = reloaded(play(joust, "drew duck\ndrew parry\ntilt b1\npass"))
    assert awaited_roll(game) == ("red", "lance", 1000)
    assert logged(play(game, "roll =0"), "roll-limited") == told
    assert ("The limit is 1,000" in str(game.view()["log"])) == bool(told)
