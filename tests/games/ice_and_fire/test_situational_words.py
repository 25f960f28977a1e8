"""Words that ask how a unit stands or what has just befallen it, and those that take a reroll away."""

import pytest
from records import ability, awaited_roll, having, piece, play

MISSES = "roll 1 1 1 1 1 1 1"
ONE_WOUND = "roll 6 1 1 1 1 1 1\nroll 1"
ATTACK = "activate r1\nattack b1"
ADVISER = "profile = { kind = 'non-combat' }"


def bonus_if(condition):
    return f"if = ['{condition}'], modify = {{ attacks = 1 }}"


@pytest.fixture
def apart(battle):
    """r1 has activated, 8″ from b1: its charge needs a 3."""

    def apart(profile, **rest):
        r1 = f"at = [20, 10], facing = 0, profile = {{ {profile} }}"
        return play(battle(r1=r1, b1="at = [20, 22.8], facing = 180", **rest), "activate r1")

    return apart


@pytest.mark.parametrize(
    ("condition", "y", "wounds", "dice"),
    [
        ("controls-objective", 20, 0, 8),
        ("controls-objective", 20, 4, 5),
        ("controls-objective", 17, 0, 7),
        ("near-objective", 10.7, 0, 8),
        ("near-objective", 10.5, 0, 7),
    ],
)
def test_conditions_on_objectives(melee, condition, y, wounds, dice):
    game = melee(ability(bonus_if(condition)), top=f"objectives = [{{ at = [20, {y}] }}]")
    assert awaited_roll(play(game, f"override wounds r1 {wounds}\n{ATTACK}"))[2] == dice


@pytest.mark.parametrize(("condition", "answer"), [("controls-objective", "r1"), ("near-objective", "yes")])
def test_a_real_table_is_asked_about_objectives(melee, condition, answer):
    game = melee(ability(bonus_if(condition)), top="objectives = [{ at = [5, 5] }]", table="declared")
    assert awaited_roll(play(game, f"{ATTACK}\nanswer {answer}"))[2] == 8


def test_control_that_depends_on_itself_is_settled(melee):
    paradox = ability("if = ['controls-objective'], forbid = ['objectives']")
    assert melee(paradox, top="objectives = [{ at = [20, 20] }]").view()["round"] == 1


def test_a_unit_has_moved_until_the_turn_ends(apart):
    game = apart(f"ranged = {{}}, {ability(bonus_if('moved'))}", r2=ADVISER)
    assert awaited_roll(play(game.clone(), "attack b1"))[2] == 7
    assert awaited_roll(play(game.clone(), "attack b1 shift 20,11"))[2] == 8
    assert awaited_roll(play(game.clone(), "charge b1\nroll 6"))[2] == 8
    assert (
        awaited_roll(play(game, "march 1\nactivate b1\nend\nactivate r2\nclaim combat r1\nattack b1"))[2] == 7
    )


@pytest.mark.parametrize(("weapon", "dice"), [("melee", 7), ("ranged", 7 - 2)])
def test_an_attack_is_known_by_its_keywords_to_both_units(melee, weapon, dice):
    keen = having(f"with = '{weapon}', modify = {{ vicious = 1 }}", bonus_if("has-vicious"))
    wary = "target = 'other', if = ['defending', 'other.has-vicious'], modify = { attacks = 1 }"
    game = melee(f"ranged = {{}}, attacks = [5], {keen}", ability(wary))
    assert awaited_roll(play(game, ATTACK))[2] == dice


@pytest.mark.parametrize(
    ("record", "states"),
    [
        (MISSES, []),
        (f"{ONE_WOUND}\nroll 6 6", ["vulnerable"]),
        (f"{ONE_WOUND}\nroll 1 1\nroll 1", ["weakened"]),
    ],
)
def test_the_end_of_an_attack_knows_how_its_panic_test_went(melee, record, states):
    has = having(
        "when = 'attack-ends', if = ['panic-failed > 0'], state = 'weakened'",
        "when = 'attack-ends', if = ['panic-passed > 0'], state = 'vulnerable'",
    )
    assert piece(play(melee(has), f"{ATTACK}\n{record}"), "b1")["states"] == states


@pytest.mark.parametrize(
    ("record", "wounds"),
    [
        ("activate r1", 1),
        ("activate r2\nclaim tactics b1\ntoken weakened", 1),
        ("activate r2\nclaim tactics b1\ntoken panicked", 0),
        ("activate r2\nclaim tactics b1\ntoken weakened\nactivate b1\nend\nactivate r1", 1),
    ],
)
def test_a_unit_answers_a_token_that_is_new_to_it(melee, record, wounds):
    taunt = ability("when = 'activation', target = 'enemy', aura = 6, state = 'weakened'")
    sore = ability("when = 'gains-token', if = ['token-weakened'], wounds = 1")
    assert piece(play(melee(taunt, sore, r2=ADVISER), record), "b1")["wounds"] == wounds


def test_a_failed_charge_is_answered_before_its_panic_test(apart):
    game = play(apart(ability("when = 'charge-fails', state = 'weakened'")), "charge b1")
    assert piece(play(game.clone(), "roll 3"), "b1")["states"] == []
    assert (piece(play(game, "roll 2"), "b1")["states"], awaited_roll(game)[1]) == (["weakened"], "panic")


@pytest.mark.parametrize(
    ("roll", "record"),
    [
        ("attack", "activate r1\nend\nactivate b1\nattack r1\nroll 6 1 1 1 1 1 1"),
        ("defence", f"{ATTACK}\n{ONE_WOUND}"),
        ("morale", f"{ATTACK}\n{ONE_WOUND}\nroll 1 1"),
    ],
)
def test_a_ban_takes_a_reroll_away(melee, roll, record):
    has = f"reroll = ['{roll}']"
    assert awaited_roll(play(melee(b1=ability(has)), record))[1] == "reroll"
    assert awaited_roll(play(melee(b1=ability(f"{has}, forbid = ['reroll-{roll}']")), record))[1] != "reroll"


def test_a_ban_takes_the_rerolls_of_a_charge_away(apart):
    game = apart(ability("reroll = ['charge'], forbid = ['reroll-charge', 'reroll-attack']"))
    assert awaited_roll(play(game.clone(), "charge b1\nroll 2"))[1] == "panic"
    assert play(game, f"charge b1\nroll 6\n{MISSES}").pending.kind == "activate"


def test_a_unit_is_readied_once_a_round(melee):
    game = melee(ability("when = 'activation-ends', ready = true"))
    assert play(game, "activate r1\nend\nactivate b1\nend").pending.options == ["activate r1"]
    assert play(game, "activate r1\nend").view()["round"] == 2


def test_a_card_lends_the_effect_of_an_empty_zone(melee):
    game = melee(red="cards = [{ id = 'c', when = 'claims', borrow = true, instead = true }]", r2=ADVISER)
    play(game, "drew c\nactivate r2\nclaim wealth\ncard c\nclaim crown b1")
    assert awaited_roll(game) == ("blue", "panic", 2)


def test_a_real_table_is_asked_for_a_move_again_once_the_unit_is_slowed(apart):
    game = apart(ability("when = 'acts', target = 'self', modify = { speed = -1 }"), table="declared")
    assert play(game, "march").pending.kind == "free-action"
    assert play(game, "march").pending.kind == "activate"


def test_a_real_table_is_offered_a_card_that_counts_units_beyond_the_first(melee):
    card = "cards = [{ id = 'c', target = 'enemy', wounds = 1, plus = '-1', for_each = { some = 'enemy' } }]"
    assert "card c b1" in play(melee(red=card, r2="at = [5, 5]", table="declared"), "drew c").pending.options
