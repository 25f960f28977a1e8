"""What abilities may do to an attack. r1 rolls 7 dice for 4+, and b1 saves on 4+."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from records import awaited_roll, having, logged, piece, play

import arbitre

STRIKE = "activate r1\nattack b1\n"
NOW = "target = 'self', until = 'attack'"
HOLDS = "roll 6 6\n"


def wounds(game, id="b1"):
    return piece(game, id)["wounds"]


def twice(fields):
    return having(fields, fields)


@pytest.fixture
def flanking(battle):
    return lambda r1="", b1="": battle(
        r1=f"at = [20, 20], facing = 0, profile = {{ {r1} }}",
        b1=f"at = [20, 25.15], facing = 90, profile = {{ {b1} }}",
    )


def test_keywords_count_once_however_many_abilities_give_them(melee):
    game = melee(twice("modify = { sundering = 1, vicious = 1, critical-blow = 1, precision = 1 }"))
    play(game, STRIKE + "roll 6 4 4 1 1 1 1")
    assert awaited_roll(game) == ("blue", "defence", 3)
    assert wounds(play(game, "roll 4 5 5")) == 2
    assert logged(play(game, "roll 4 5"), "panic-tested")[0]["total"] == 7


@pytest.mark.parametrize(
    ("changes", "hurt", "dice"),
    [
        ("highest-dice = 1", 8, 7),
        ("highest-dice = 1, ranks = -1", 4, 7),
        ("lowest-dice = 1, attacks = 1", 0, 5),
        ("highest-dice = 2, lowest-dice = 1", 4, 5),
        ("ranks = -1", 4, 4),
    ],
)
def test_the_number_of_attack_dice(melee, changes, hurt, dice):
    game = melee(having(f"modify = {{ {changes} }}"))
    assert play(game, f"override wounds r1 {hurt}\n{STRIKE}").pending.dice == dice


def test_extra_hits_and_wounds_need_no_die_to_hit(melee):
    game = play(melee(having("modify = { extra-hits = 2 }")), STRIKE + "roll =0")
    assert awaited_roll(game) == ("blue", "defence", 2)
    game = play(melee(having("modify = { extra-wounds = 2 }")), STRIKE + "roll =0")
    assert (wounds(game), game.pending.purpose) == (2, "panic")


def test_automatic_hits_are_not_rolled_and_only_sixes_may_save(melee):
    game = melee(having("waive = ['attack-roll'], modify = { only-sixes = 1 }"), having("modify.save = 2"))
    assert wounds(play(game, STRIKE + "roll 6 6 5 5 4 3 2")) == 5


def test_blocks_given_after_the_saves_cancel_only_those_that_failed(melee):
    wall = having(f"when = 'defends', if = ['unblocked > 0'], {NOW}, modify.blocks = 'ranks'")
    assert wounds(play(melee(b1=wall), STRIKE + "roll =6\nroll =1")) == 2
    game = play(melee(having("modify.precision = 1"), wall), STRIKE + "roll 6 6 4 1 1 1 1\nroll 1")
    assert wounds(game) == 2
    assert play(melee(b1=wall), STRIKE + "roll =3\nroll =0").pending.kind == "activate"


def test_resilience_halves_the_hits_of_attacks_and_abilities_but_not_extra_wounds(melee):
    tough = twice("modify.resilience = 1")
    assert wounds(play(melee(having("modify.extra-wounds = 1"), tough), STRIKE + "roll =5\nroll =0")) == 3
    assert wounds(play(melee(having("when = 'attacks', hits = 3"), tough), STRIKE + "roll =0")) == 1


def test_a_reroll_given_after_the_attack_dice_comes_before_the_token(melee):
    game = melee(having(f"when = 'rolls-attack', optional = true, {NOW}, reroll = ['attack']"))
    play(game, "override state r1 weakened\n" + STRIKE + "roll =2\nuse r1 a0")
    assert awaited_roll(game) == ("red", "reroll", 5)
    assert awaited_roll(play(game, "roll =2\nspend weakened")) == ("red", "reroll", 4)
    assert awaited_roll(play(game, "roll =1")) == ("blue", "defence", 1)


def test_a_side_rerolls_its_dice_once(melee):
    late = f"when = 'rolls-attack', {NOW}, reroll = ['attack']"
    game = play(melee(having("reroll = ['attack']", late)), STRIKE + "roll =2\nroll =1")
    assert awaited_roll(game) == ("blue", "defence", 3)
    game = melee(having("reroll = ['attack']", late + ", optional = true, unless = ['rerolled']"))
    assert play(game, STRIKE + "roll =2\nroll =1").pending.kind == "roll"


def test_a_keyword_given_after_the_attack_dice_still_counts_its_sixes(melee):
    game = melee(having(f"when = 'rolls-attack', {NOW}, modify.critical-blow = 1"))
    assert awaited_roll(play(game, STRIKE + "roll 6 6 4 1 1 1 1")) == ("blue", "defence", 5)


def test_the_defender_answers_the_attack_dice_and_its_own_saves(melee):
    game = melee(
        b1=having(
            f"when = 'faces-attack', {NOW}, modify.save = 1",
            f"when = 'rolls-defence', optional = true, {NOW}, reroll = ['defence']",
        )
    )
    play(game, STRIKE + "roll =4\nroll 3 2 2 2\nuse b1 a1\nroll 3 3 1")
    assert wounds(game) == 1


def test_misses_are_counted_after_the_token_even_with_no_hit(melee):
    game = melee(b1=having("when = 'faces-attack', hits = 'misses'"))
    play(game, "override state r1 weakened\n" + STRIKE + "roll =2\nspend weakened\nroll =0")
    assert awaited_roll(game) == ("red", "defence", 7)


@pytest.mark.parametrize("when", ["attack-ends", "was-attacked"])
@pytest.mark.parametrize(
    ("number", "value"),
    [
        *(("hits", 4), ("misses", 3), ("sixes", 1), ("ones", 2), ("blocked", 1), ("defence-ones", 3)),
        *(("wounds", 5), ("ranks-destroyed", 1)),
    ],
)
def test_the_numbers_of_a_finished_attack(melee, when, number, value):
    target = "self" if when == "attack-ends" else "other"
    counts = having(f"when = '{when}', target = '{target}', wounds = '{number}'")
    game = melee(r1=counts) if when == "attack-ends" else melee(b1=counts)
    play(game, STRIKE + "roll 6 5 5 4 2 1 1\nroll 5 1 1 1\nroll 1 1\nroll 1")
    assert wounds(game, "r1") == value


def test_wounds_in_place_of_saves_count_as_the_attacks(melee):
    rock = "when = 'hits', instead = true, wounds = '1 + ranks'"
    game = melee(having(rock, "when = 'attack-ends', target = 'self', wounds = 'wounds'"))
    play(game, STRIKE + "roll =1\n" + HOLDS)
    assert (wounds(game), wounds(game, "r1")) == (4, 4)


def test_a_defender_may_deny_the_bonus_of_its_flank(flanking):
    firm = having("if = ['defending'], target = 'other', forbid = ['flank-bonus', 'rear-bonus']")
    for b1, lost, by in (("", 2, -1), (firm, 1, 0)):
        game = play(flanking(b1=b1), STRIKE + "roll =2\nroll 4 1\n" + HOLDS)
        assert (wounds(game), logged(game, "panic-tested")[0]["by"]) == (lost, by)


def test_a_charge_may_lose_its_reroll(battle):
    firm = having("if = ['defending'], target = 'other', forbid = ['charge-bonus']")
    game = battle(r1="at = [20, 20], facing = 0", b1=f"at = [20, 30], facing = 180, profile = {{ {firm} }}")
    assert awaited_roll(play(game, "activate r1\ncharge b1\nroll 6\nroll =2")) == ("blue", "defence", 2)


def test_an_attack_may_cause_no_panic_test(melee):
    game = play(melee(having("forbid = ['enemy-panic']")), STRIKE + "roll =2\nroll =0")
    assert (wounds(game), game.pending.kind) == (2, "activate")


def test_tokens_that_cannot_be_spent_are_kept(melee):
    game = melee(
        having("if = ['attacking'], forbid = ['spend-weakened']"),
        having("forbid = ['spend-vulnerable', 'spend-panicked']"),
    )
    play(game, "override state r1 weakened\noverride state b1 vulnerable\noverride state b1 panicked")
    for command in (STRIKE + "roll =3", "roll =2", HOLDS):
        assert play(game, command).pending.kind != "window"
    assert piece(game, "b1")["states"] == ["panicked", "vulnerable"]


def test_an_attacks_effects_outlast_one_made_in_its_midst(melee):
    game = melee(
        having(f"when = 'attacks', {NOW}, modify = {{ attacks = 2, save = 2 }}"),
        having("when = 'attacked', target = 'self', free_action = 'attack'"),
    )
    play(game, STRIKE + "attack r1\nroll =1\nroll 3\n" + HOLDS)
    assert wounds(game, "r1") == 1
    assert awaited_roll(game) == ("red", "attack", 9)


@pytest.mark.parametrize("until", ["attack", "next-attack"])
def test_an_effect_given_with_a_free_attack_is_for_that_attack_alone(melee, until):
    riposte = f"when = 'attacked', target = 'self', free_action = 'attack', until = '{until}'"
    game = play(melee(b1=having(riposte + ", modify.lowest-dice = 1")), STRIKE + "attack r1")
    assert awaited_roll(game) == ("blue", "attack", 4)
    assert play(game, "roll =0\nroll =0\nactivate b1\nattack r1").pending.dice == 7


def test_an_effect_for_a_chargers_next_attack_outlasts_its_targets(battle):
    lance = having("when = 'charges', target = 'self', modify.attacks = 2, until = 'next-attack'")
    pikes = having("when = 'charged', target = 'self', free_action = 'attack'")
    game = battle(
        r1=f"at = [20, 20], facing = 0, profile = {{ {lance} }}",
        b1=f"at = [20, 30], facing = 180, profile = {{ {pikes} }}",
    )
    play(game, "activate r1\ncharge b1\nroll 6\nattack r1\nroll =0")
    assert awaited_roll(game) == ("red", "attack", 9)


def test_a_surge_may_be_replaced(melee):
    rest = having("when = 'surges', optional = true, instead = true, heal = 2")
    for answer, left, seat in (("use r1 a0", 1, "blue"), ("pass", 3, "red")):
        game = melee(rest, b2="at = [40, 40]")
        play(game, "override wounds r1 3\noverride wounds b1 11\n" + STRIKE + "roll =1\nroll =0\n" + answer)
        assert (wounds(game, "r1"), game.pending.seat) == (left, seat)


def test_the_odds_of_sixes_rerolls_blocks_and_automatic_hits_match_brute_force(melee, tmp_path):
    fury = "modify = { critical-blow = 1, precision = 1, extra-hits = 1 }, reroll = 'attack'"
    sting = "when = 'attack-ends', if = ['misses > 0'], wounds = 1"
    wall = "when = 'attacked', target = 'self', until = 'attack', modify = { blocks = 1 }"
    melee(f"attacks = [2], {having(fury, sting)}", f"defence = 3, morale = 'none', {having(wall)}")
    expected = Counter()
    for first, second in product(product(range(1, 7), repeat=2), repeat=2):
        faces = [face if face >= 4 else again for face, again in (first, second)]
        hits, sixes = sum(face >= 4 for face in faces), faces.count(6)
        for saves in product((0, 0, 1), repeat=hits + 1):
            expected[sixes + max(0, sum(saves) - 1) + (hits < 2)] += Fraction(1, 6**4 * 3 ** len(saves))
    assert arbitre.odds(tmp_path / "scenario.toml", "r1", "b1")["target"]["wounds"] == expected


def test_the_odds_count_what_is_given_during_an_attack(melee, tmp_path):
    melee(
        "attacks = [2], "
        + having(f"when = 'rolls-attack', {NOW}, reroll = ['attack'], modify.sundering = 1"),
        "morale = 'none', "
        + having(f"when = 'defends', {NOW}, modify.blocks = 1", "when = 'was-attacked', wounds = 'misses'"),
    )
    odds = arbitre.odds(tmp_path / "scenario.toml", "r1", "b1")
    assert odds["target"]["wounds"] == {0: Fraction(3, 4), 1: Fraction(1, 4)}
    assert odds["attacker"]["wounds"] == {0: Fraction(9, 16), 1: Fraction(6, 16), 2: Fraction(1, 16)}


def test_a_card_may_read_the_attack_dice_later_and_only_then_are_their_faces_asked(melee):
    price = "later = [{ when = 'attack-ends', target = 'subject', wounds = 'ones' }]"
    cards = f"cards = [{{ id = 'rash', when = 'attacks', target = 'self', until = 'turn', {price} }}]"
    assert wounds(play(melee(red=cards), f"drew rash\n{STRIKE}card rash\nroll 1 1 2 2 2 2 2"), "r1") == 2
    assert play(melee(red=cards), f"drew rash\n{STRIKE}pass\nroll =0").pending.kind == "activate"
