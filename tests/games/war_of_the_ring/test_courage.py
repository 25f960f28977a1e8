"""Courage tests, Terror, and what abilities do to panic and to charges."""

from fractions import Fraction

import pytest
from records import ability, awaited_roll, logged, piece, play, refused, said

import arbitre

PUBLISHED = '[options]\nedition = "published"'
TERROR = ability(
    'when = "is-declared", target = "other", test = "terror", failed = [{ instead = true }], clauses = ['
    '{ when = "charges", target = "other", test = "terror", failed = [{ at_most = { fight = 0 } }] }]'
)


@pytest.fixture
def beaten(charged):
    """b1 has lost a fight by one model, and is about to test."""

    def losing(blue="", red="", **more):
        game = charged(r1=f"20,10 {red}", b1=f"20,16 {blue}", b2=more.pop("b2", "60,40"), **more)
        return play(game, "roll =1\nroll =0")

    return losing


def courage(game):
    return logged(game, "courage-test")[-1]["courage"]


LEADER = '30,20 kind = "hero", courage = 6, ' + ability(
    'target = "friend", aura = 12, at_least = { leadership = "owner.own-courage" }', "leader"
)


def test_a_leader_lends_its_courage_before_effects_apply(beaten):
    assert courage(play(beaten(ability("modify = { courage = 1 }"), b2=LEADER), "roll 1 1")) == 7


def test_a_formation_may_be_denied_its_heroes_courage(beaten):
    game = beaten(ability('forbid = ["heroes-courage"]'), b2=LEADER, bh='in b1 kind = "hero", courage = 5')
    assert courage(play(game, "roll 1 1")) == 3


@pytest.mark.parametrize(("head", "lent"), [("", 5), (PUBLISHED, 6)])
def test_what_raises_a_heros_courage_raises_what_he_lends(beaten, head, lent):
    hero = 'in b1 kind = "hero", courage = 5, ' + ability("modify = { courage = 1 }")
    assert courage(play(beaten(head=head, bh=hero), "roll 1 1")) == lent


@pytest.mark.parametrize(
    ("rerolls", "dice", "then"),
    [
        ('"courage"', "1 1", "reroll"),
        ('"courage"', "6 6", "initiative"),
        ('"courage successes"', "6 6", "reroll"),
        ('"courage successes"', "1 1", "panic"),
        ('"courage", "courage successes"', "1 1", "panic"),
    ],
)
def test_a_test_is_rerolled_unasked_and_opposed_rerolls_cancel(beaten, rerolls, dice, then):
    assert play(beaten(ability(f"reroll = [{rerolls}]")), f"roll {dice}").pending.purpose == then


def test_the_second_roll_stands(beaten):
    assert play(beaten(ability('reroll = ["courage"]')), "roll 1 1\nroll 1 2").pending.purpose == "panic"


@pytest.mark.parametrize(
    ("modify", "dice", "short"),
    [("test-dice = 1", "1 2 3", 1), ("test-dice = 1, dropped = 1", "6 2 3", 2), ("test = -2", "4 4", 1)],
)
def test_the_dice_of_a_test(beaten, modify, dice, short):
    game = play(beaten(ability(f"modify = {{ {modify} }}")), f"roll {dice}")
    assert logged(game, "courage-test")[0]["short"] == short


@pytest.mark.parametrize(
    ("effect", "then"),
    [
        ('waive = ["courage-test"]', "initiative"),
        ('forbid = ["passing"]', "panic"),
        ('forbid = ["passing"], waive = ["courage-test"]', "initiative"),
        ('when = "tests", instead = true', "initiative"),
        ('if = ["terror"], waive = ["courage-test"]', "courage"),
    ],
)
def test_a_test_may_be_settled_without_a_roll(beaten, effect, then):
    assert beaten(ability(effect)).pending.purpose == then


def test_a_failure_may_be_made_a_pass(beaten):
    game = play(beaten(ability('when = "fails", target = "self", hits = 1, instead = true')), "roll 1 1")
    assert (game.pending.purpose, piece(game, "b1")["models"]) == ("initiative", 6)


@pytest.mark.parametrize(("foe", "states"), [("elf", []), ("man", ["disordered"])])
def test_steadfast_is_read_against_the_foe(beaten, foe, states):
    grudge = ability('other_if = [{ keyword = ["elf"] }], at_most = { steadfast = 5 }')
    game = play(beaten(grudge, f'keywords = ["{foe}"]'), "roll 1 1\nroll 5")
    assert piece(game, "b1")["states"] == states


def test_waiving_panic_spares_the_die(beaten):
    game = play(beaten(ability('waive = ["panic"]')), "roll 1 1")
    assert (game.pending.purpose, piece(game, "b1")["states"]) == ("initiative", [])


@pytest.mark.parametrize(("die", "default"), [(1, "reroll"), (3, "pass")])
def test_a_panic_die_may_be_rerolled(beaten, die, default):
    game = play(beaten(ability('reroll = ["panic"]')), f"roll 1 1\nroll {die}")
    assert (game.pending.kind, game.pending.default) == ("reroll", default)
    assert piece(play(game, "reroll\nroll 6"), "b1")["states"] == []


@pytest.mark.parametrize(("dice", "then"), [("3 4", "charge"), ("3 3", None)])
def test_a_charge_at_what_causes_terror_needs_a_test(battle, dice, then):
    game = play(battle("charge", r1="20,10", b1=f"20,16 {TERROR}"), "charge r1 b1")
    assert awaited_roll(game) == ("red", "courage", 2)
    assert "r1 must overcome its terror to charge b1." in said(game)
    play(game, f"roll {dice}")
    assert bool(logged(game, "charge-stalls")) == (then is None)
    assert game.pending.seat == ("red" if then else "blue")


def test_a_formation_that_gives_way_to_terror_fights_at_zero(battle):
    game = battle("charge", PUBLISHED, r1=f"20,10 {TERROR}", b1="20,16 fight = 5")
    play(game, "charge r1 b1\nroll 3\nroll 1 1")
    while game.view()["phase"] == "charge":
        game.play("end")
    assert awaited_roll(game) == ("red", "wound", 8 + 1 + 3)


def test_terror_is_tested_once_a_round_however_many_cause_it(battle):
    game = battle(
        "charge",
        r1=f"20,15 {TERROR}",
        rh=f'in r1 kind = "hero", {TERROR}',
        r2=f"27,20 face 270 {TERROR}",
        b1="20,20",
    )
    play(game, "charge r1 b1\nroll 3\nroll 6 6\ncharge r2 b1\nroll 3")
    assert [len(logged(game, key)) for key in ("courage-test", "terror-stands")] == [1, 2]


def test_an_ability_may_call_for_a_test_and_read_its_margin(battle):
    wail = ability('when = "charges", test = "courage", failed = [{ hits = "margin" }]')
    game = play(battle("charge", r1=f"20,10 {wail}", b1="20,16"), "charge r1 b1\nroll 3\nroll 2 3")
    assert piece(game, "b1")["models"] == 6


@pytest.mark.parametrize(("head", "lands"), [("", True), (PUBLISHED, False)])
def test_a_charge_die_of_one_stalls_in_the_published_game(battle, head, lands):
    game = play(battle("charge", head, r1="20,10", b1="20,14"), "charge r1 b1\nroll 1")
    assert bool(logged(game, "lands")) == lands


@pytest.mark.parametrize(("die", "default"), [(1, "reroll"), (4, "pass")])
def test_a_charge_die_may_be_rerolled_once(battle, die, default):
    game = battle("charge", r1="20,10 " + ability('reroll = ["charge"]'), b1="20,17")
    assert play(game, f"charge r1 b1\nroll {die}").pending.default == default
    play(game, "reroll\nroll 2")
    assert (len(logged(game, "charge-fails")), game.pending.seat) == (1, "blue")


def test_a_charge_may_be_longer_and_unstoppable_sooner(charged):
    game = charged(4, r1="20,10 " + ability("set = { charge = 6, unstoppable = 4 }"), b1="20,22")
    assert awaited_roll(game) == ("red", "wound", 10)


@pytest.mark.parametrize(
    ("red", "blue"), [(ability('forbid = ["charge"]'), ""), ("", ability('forbid = ["being-charged"]'))]
)
def test_a_charge_may_be_forbidden(battle, red, blue):
    game = battle("charge", r1=f"20,10 {red}", r2="60,5", b1=f"20,16 {blue}")
    assert refused(game, "charge r1 b1").rule == "war-of-the-ring.charge"


@pytest.mark.parametrize(
    ("red", "blue", "lands"),
    [
        ("", "", Fraction(5, 6)),
        (", " + ability('reroll = ["charge"]'), "", Fraction(35, 36)),
        ("", ", " + TERROR, Fraction(21, 36) * Fraction(5, 6)),
    ],
)
def test_the_odds_of_a_charge_count_stalls_rerolls_and_terror(scenario, tmp_path, red, blue, lands):
    rider = 'in b1 kind = "hero", ' + ability('when = "is-charged", target = "host", destroy = true', "doom")
    text = scenario(PUBLISHED, r1=f"10,10 fight = 3{red}", b1=f"10,20 fight = 3{blue}", bh=rider)
    (path := tmp_path / "charge.toml").write_text(text)
    assert arbitre.odds(path, "r1", "b1", "charge")["target"]["destroyed"] == lands
