"""The words of abilities that the library's rules leave out."""

import pytest
from games.colonial.battles import BLUE, HOLD, LEADER, QUIET_ROUND, RED, RIFLES, terrain
from records import awaited_roll, logged, piece, play, refused

import arbitre

FIGHT = f"{RED}\n{HOLD}\nfight r1 b1"


def gifted(fields, profile=RIFLES):
    return f'{profile}, abilities = [{{ id = "x", {fields} }}]'


def gained(game):
    return [(line["piece"] or line["side"], line["by"]) for line in logged(game, "counter-changed")]


@pytest.mark.parametrize(
    ("when", "record"),
    [
        ("round", ""),
        ("initiative", ""),
        ("fails", "leader r0\ncommand r1\nroll 2 2 2"),
        ("moves", f"{RED}\nmove r1 5,4"),
        ("attacks", FIGHT),
        ("attacked", f"leader r0\ncommand\n{BLUE}\n{HOLD}\nfight b1 r1"),
        ("wounds", f"{FIGHT}\nroll =3\nroll =3"),
        ("kills", f"{FIGHT}\nroll =6\noverride wounds b1 4\nroll =0"),
        ("destroyed", f"{FIGHT}\nroll =0\noverride wounds r1 4\nroll =3"),
        ("wins", f"{FIGHT}\nroll =3\nroll =0\nroll 1"),
        ("loses", f"{FIGHT}\nroll =0\nroll =3"),
        ("tests-morale", f"{FIGHT}\nroll =0\nroll =3"),
        ("round-ends", QUIET_ROUND),
    ],
)
def test_a_trigger_happens_once_at_its_moment(battle, when, record):
    ability = gifted(
        f'when = "{when}", target = "friend", each = true, target_if = ["leader"], gain = {{ valour = 1 }}'
    )
    game = battle(r1=(5, 5, ability), r2=(15, 5, "points = 9"), b1=(5, 6))
    *before, last = ["", *record.splitlines()]
    if record:
        assert gained(play(game, "\n".join(before))) == []
    assert gained(play(game, last)) == [("r0", 1)]


def test_a_trigger_gives_the_losses_dealt_and_hits_are_pooled(battle):
    game = battle(r1=(5, 5), b1=(5, 6, gifted('when = "wounded", hits = "2 * dealt"')))
    assert piece(play(game, f"{FIGHT}\nroll =6\nroll =2"), "r1")["wounds"] == 2


def test_an_optional_trigger_is_paid_in_valour_and_lasts_for_its_test(battle):
    steady = gifted(
        'when = "tests-morale", optional = true, cost = 1, modify = { morale = 2 }, until = "test"',
        "valour = 1",
    )
    game = play(battle(r1=(5, 8, steady, "wounds = 4"), b1=(5, 10)), "leader r0\ncommand r1\nroll 2 2 2")
    assert game.pending.options == ["pass", "use r1 x"]
    play(game, "use r1 x\nleader b0\ncommand\nleader r0\ncommand r1\nroll 2 2 2")
    assert (len(logged(game, "morale-holds")), awaited_roll(game)) == (1, ("red", "morale", 3))


def test_a_morale_test_routs_and_gives_its_margin(battle):
    shell = gifted(
        'use = "free", target = "enemy", range = 6, test = "morale", failed = [{ wounds = "margin" }]'
    )
    game = play(battle(r1=(9, 7, shell), b1=(9, 12)), "use r1 x b1\nroll 5")
    assert (piece(game, "b1")["at"], piece(game, "b1")["wounds"]) == ([9, 14], 2)


def test_a_power_may_need_sight_and_rout_its_target_less_far(battle):
    rocket = gifted('use = "free", target = "enemy", range = 6, sight = true, rout = 3')
    stubborn = gifted("modify = { rout-distance = -1 }")
    game = battle(extra=terrain("blocking", (9, 9)), r1=(9, 7, rocket), b1=(9, 12), b2=(12, 11, stubborn))
    assert "must see" in refused(game, "use r1 x b1").text
    assert piece(play(game, "use r1 x b2"), "b2")["at"] == [14, 11]


@pytest.mark.parametrize(
    "answer",
    ["instead = true", 'forbid = ["fight"], until = "attack"', 'target = "self", rout = 2'],
)
def test_an_answer_may_call_an_attack_off(battle, answer):
    game = play(battle(r1=(9, 11), b1=(9, 12, gifted(f'when = "attacked", {answer}'))), FIGHT)
    assert (bool(logged(game, "attack-called-off")), game.pending.kind) == (True, "leader")


def test_what_lasts_for_an_attack_outlives_one_that_interrupts_it(battle):
    fury = gifted('when = "attacks", target = "self", modify = { fight = 3 }, until = "attack"')
    game = battle(r1=(5, 5, fury), b1=(5, 6, f'{RIFLES}, abilities = ["defensive-fire"]'))
    assert awaited_roll(play(game, f"{FIGHT}\nuse b1 defensive-fire\nfire b1 r1\nroll =0")) == (
        "red",
        "fight",
        9,
    )


def test_an_effect_may_last_until_the_hand_over(battle):
    pin = gifted('use = "free", target = "enemy", state = "pinned", until = "hand-over"')
    game = play(battle(r1=(5, 5, pin), b1=(5, 9)), "use r1 x b1")
    assert piece(game, "b1")["states"] == ["pinned"]
    assert piece(play(game, "leader r0\ncommand"), "b1")["states"] == []


@pytest.mark.parametrize(
    ("profile", "fields"), [("", 'states = ["pinned"]'), (gifted('forbid = ["move"]'), "")]
)
def test_a_unit_that_cannot_move_is_not_asked_to(battle, profile, fields):
    assert play(battle(r1=(5, 5, profile, fields), b1=(5, 9)), RED).pending.kind == "initiative"


@pytest.mark.parametrize(
    ("ban", "record", "command"),
    [("square", RED, "square r1"), ("fight", f"{RED}\n{HOLD}", "fight r1 b1"), ("powers", "", "use r1 x")],
)
def test_an_enemys_aura_forbids_an_action(battle, ban, record, command):
    dread = gifted(f'target = "enemy", aura = 1, forbid = ["{ban}"]')
    game = play(battle(r1=(5, 5, gifted('use = "free", heal = 1')), b1=(5, 6, dread)), record)
    assert command not in game.pending.options
    assert "kept by an ability" in refused(game, command).text


def test_a_real_table_is_asked_whether_a_ban_reaches(battle):
    dread = gifted('target = "enemy", aura = 1, forbid = ["fire"]')
    game = play(battle(table="declared", r1=(5, 5, RIFLES), b1=(5, 6, dread)), f"{RED}\n{HOLD}")
    assert "fire r1 b1" in play(game.clone(), "none").pending.options
    assert "fire r1 b1" not in play(game, "r1").pending.options


def test_the_free_move_and_the_wave_may_be_forbidden(battle):
    game = battle(r1=(5, 5), b1=(5, 15, gifted('forbid = ["infiltrate", "wave"]'), "wounds = 1"))
    assert play(game, QUIET_ROUND).view()["round"] == 2


def test_a_wave_restores_valour_and_is_a_trigger(battle):
    abilities = (
        '{ id = "x", use = "free", cost = 1, heal = 1 }, { id = "y", when = "returns", state = "entrenched" }'
    )
    game = battle("blue", r1=(5, 5), b1=(5, 8, f"valour = 1, abilities = [{abilities}]", "wounds = 2"))
    play(game, "use b1 x\nleader b0\ncommand\nleader r0\ncommand")
    assert "cannot pay" in refused(play(game.clone(), "pass"), "use b1 x").text
    assert "use b1 x" in play(game, "wave north b1").pending.options
    assert piece(game, "b1")["states"] == ["entrenched"]


@pytest.mark.parametrize(
    ("rule", "others", "record", "roll"),
    [
        ("contact", {"b1": (6, 7)}, f"{RED}\nmove r1 5,7 face 120\npass\nfire r1 b1", ("red", "fire", 4)),
        ("front", {"b1": (5, 3)}, f"{RED}\n{HOLD}\nfire r1 b1", ("red", "fire", 4)),
        (
            "flanks",
            {"b1": (5, 4, "", "facing = 0")},
            f"leader r0\ncommand\n{BLUE}\n{HOLD}\nfight b1 r1",
            ("blue", "fight", 3),
        ),
    ],
)
def test_a_unit_may_waive_a_rule(battle, rule, others, record, roll):
    assert awaited_roll(play(battle(r1=(5, 5, gifted(f'waive = ["{rule}"]')), **others), record)) == roll


def test_a_unit_may_fire_on_the_move(battle):
    game = battle(r1=(5, 5, gifted('waive = ["moving-fire"]')), b1=(5, 9))
    assert piece(play(game, f"{RED}\nmove r1 5,6\npass\nfire r1 b1\nroll =3"), "b1")["wounds"] == 1


def test_a_leader_may_waive_the_penalty_and_the_grouping_and_have_another_die(battle):
    able = gifted('waive = ["penalty", "grouping"], set = { die = 10 }', LEADER)
    game = play(
        battle(r0=(0, 0, able), r1=(5, 5), r2=(9, 5), b1=(5, 15)), "leader r0\ncommand r1\nroll 2 2 2"
    )
    play(game, "reroll 2\nroll 10\nend\nkeep\nleader r0\ncommand r2")
    assert (*awaited_roll(game), game.pending.sides) == ("red", "command", 3, 10)


def test_printed_figures_are_read_as_abilities_leave_them(battle):
    game = battle(
        r1=(5, 5, gifted("set = { bases = 3 }")), b1=(5, 6, gifted('at_least = { cohesion = "4 + time" }'))
    )
    assert piece(game, "b1")["figures"]["cohesion"] == 4
    assert awaited_roll(play(game, FIGHT)) == ("red", "fight", 9)
    assert awaited_roll(play(game, "roll =7")) == ("blue", "fight", 4)
    assert piece(play(game, "roll =0"), "b1")["wounds"] == 1


def test_an_enemy_may_force_hits_to_be_rerolled(battle):
    game = battle(r1=(5, 5), b1=(5, 6, gifted('target = "other", reroll = ["fight successes"]')))
    assert awaited_roll(play(game, f"{FIGHT}\nroll =5")) == ("red", "reroll", 5)


def test_a_side_grants_a_rule_to_units_of_a_keyword(battle):
    line = 'target = "friend", each = true, target_if = [{ keyword = ["line"] }]'
    drill = f'abilities = [{{ id = "drill", {line}, grant = ["volley-fire"] }}]'
    game = battle(red=drill, r1=(5, 5, f'{RIFLES}, keywords = ["line"]'), r2=(8, 5, RIFLES), b1=(6, 9))
    play(game, f"leader r0\ncommand r1 r2\nroll 8 8 8\n{HOLD}")
    assert [play(game.clone(), f"fire {id} b1").pending.dice for id in ("r1", "r2")] == [6, 4]


def test_a_card_that_an_ability_draws_does_not_show_in_the_next_draw(battle):
    omen = 'abilities = [{ id = "omen", when = "round", draw = 1 }]'
    for card in ("dust", "ambush"):
        game = play(
            battle(blue=omen, r1=(5, 5), b1=(5, 9)), f"drew {card}\nleader r0\ncommand r1\nroll 1 2 2"
        )
        assert game.pending.sides == 12
        assert play(game, "roll 1").view()["sides"]["blue"]["cards"]["hand"] == 2


def test_cards_may_be_forbidden(battle):
    spy = gifted('when = "fails", target = "enemy", each = true, forbid = ["cards"]')
    game = play(battle(r1=(5, 5, spy), b1=(5, 9)), "leader r0\ncommand r1\nroll 1 2 2\ndrew dust")
    assert (game.pending.options, refused(game, "card dust r1").rule) == (["leader b0"], "colonial.drama")


def test_abilities_count_in_the_odds(battle, tmp_path):
    battle(r1=(5, 5, gifted('reroll = ["fire"]', "range = 5, fire = 3, bases = 1")), b1=(5, 9))
    wounds = arbitre.odds(tmp_path / "scenario.toml", "r1", "b1", "fire")["target"]["wounds"]
    assert float(wounds[1]) == pytest.approx(0.99**3)


@pytest.mark.parametrize(("near", "allowed"), [("none", True), ("r1", False)])
def test_a_real_table_is_asked_whether_a_square_is_forbidden(battle, near, allowed):
    dread = gifted('target = "enemy", aura = 1, forbid = ["square"]')
    game = play(battle(table="declared", r1=(5, 5), b1=(5, 6, dread)), f"{RED}\n{near}")
    assert ("square r1" in game.pending.options) == allowed
