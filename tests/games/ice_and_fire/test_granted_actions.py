"""Actions that abilities grant, watch, replace and forbid."""

import pytest
from records import ability, awaited_roll, logged, piece, play, refused

import arbitre

TABLES = pytest.mark.parametrize("table", ["measured", "declared"])
MISSES = "roll 1 1 1 1 1 1 1"


def unit(x, y, facing=0, has="", profile=""):
    fields = ", ".join(filter(None, (profile, has and ability(has))))
    return f"at = [{x}, {y}], facing = {facing}, profile = {{ {fields} }}"


def asked(game):
    return game.pending.kind, game.pending.piece


def verbs(game):
    return {option.split()[0] for option in game.pending.options}


@pytest.fixture
def guarded(battle):
    """r1 fights b1, with b2 on its flank and r2 in front of b2."""

    def guarded(has, **rest):
        guard = f"when = 'attacked', who = 'ally', target = 'self', {has}"
        units = {"r1": unit(20, 20), "r2": unit(27, 10), "b1": unit(20, 24.8, 180)}
        return battle(**units, b2=unit(30, 20, 270, guard), **rest)

    return guarded


@TABLES
def test_a_granted_charge_must_go_at_the_party_named(guarded, table):
    game = guarded("perform = ['charge', 'manoeuvre'], against = ['other']", table=table)
    play(game, "activate r1\nattack b1")
    assert (asked(game), verbs(game)) == (("free-action", "b2"), {"pass", "charge", "manoeuvre"})
    assert refused(game, "charge r2").key == "only-quarry"
    game.play("charge r1")
    assert awaited_roll(game) == ("blue", "charge", 1)
    assert not piece(game, "b2")["activated"]


def test_a_compulsory_action_is_declined_only_at_a_real_table(guarded):
    has = "perform = ['attack', 'charge'], against = ['other'], must = true"
    game = play(guarded(has), "activate r1\nattack b1")
    assert game.pending.options == ["charge r1"]
    assert refused(game, "pass").key == "must-act"
    game = play(guarded(has, table="declared"), "activate r1\nattack b1\npass")
    assert awaited_roll(game) == ("red", "attack", 7)


@pytest.mark.parametrize("verb", ["melee", "ranged", "retreat"])
def test_no_window_opens_for_an_action_that_is_impossible(guarded, verb):
    game = play(guarded(f"optional = true, perform = ['{verb}']"), "activate r1\nattack b1")
    assert awaited_roll(game) == ("red", "attack", 7)


def test_an_action_is_granted_each_time_with_effects_for_it_alone(melee):
    answer = "when = 'attacked', target = 'self', perform = ['melee'], must = true"
    twice = "when = 'acted', if = ['own-action'], target = 'self', perform = ['attack']"
    game = melee(ability(twice), ability(f"{answer}, modify = {{ attacks = -5 }}, until = 'action'"))
    game.play("activate r1")
    for _ in range(2):
        play(game, "attack b1\nattack r1")
        assert awaited_roll(game) == ("blue", "attack", 2)
        play(game, f"roll 1 1\n{MISSES}")
    play(game, "activate b1\nattack r1")
    assert awaited_roll(game) == ("blue", "attack", 7)


def test_an_action_within_another_has_none_of_its_effects(battle):
    weak = "{ id = 'weak', when = 'acts', if = ['ranged'], target = 'self', until = 'action', "
    weak += "modify = { attacks = -5 } }"
    rush = "{ id = 'rush', when = 'attack-ends', if = ['ranged'], target = 'self', perform = ['charge'] }"
    game = battle(
        r1=unit(20, 10, profile=f"ranged = {{}}, abilities = [{weak}, {rush}]"), b1=unit(20, 20, 180)
    )
    play(game, "activate r1\nattack b1\nroll 1 1\ncharge b1\nroll 6")
    assert awaited_roll(game) == ("red", "attack", 7)


def test_the_nearest_enemy_that_can_be_charged(battle):
    rage = (
        "when = 'activation', if = ['could-charge'], perform = ['charge'], against = ['nearest'], must = true"
    )
    foes = {"b1": unit(17, 23, 180), "b2": unit(25, 20, 180), "b3": unit(20, 3)}
    game = battle("options = { edition = 'published' }", r1=unit(20, 10, has=rage), **foes)
    assert play(game, "activate r1").pending.options == ["charge b2"]


def test_short_manoeuvres_shifts_and_pivots(battle):
    moves = "{ perform = ['manoeuvre'], inches = 3 }, { perform = ['pivot'] }, { perform = ['shift'] }"
    game = battle(r1=unit(20, 10, has=f"when = 'activation', then = [{moves}]"), b1=unit(40, 40))
    game.play("activate r1")
    assert refused(game, "manoeuvre go 3.5").key == "too-far"
    play(game, "manoeuvre go 3\npivoter cap 90")
    assert refused(game, "shift 20,15.5").rule == "ice-and-fire.shift"
    game.play("shift 20,15")
    assert (list(piece(game, "r1")["at"]), piece(game, "r1")["facing"]) == ([20, 15], 90)
    assert asked(game) == ("action", "r1")
    assert len(logged(game, "acts-freely")) == 1
    assert refused(game, "shift 20,16").key == "not-now"


def test_an_engaged_unit_is_given_no_shift(melee):
    game = melee(ability("when = 'activation', perform = ['shift', 'pivot']"))
    assert asked(play(game, "activate r1")) == ("action", "r1")


@TABLES
@pytest.mark.parametrize("kind", ["cavalry", "monster"])
def test_the_opening_manoeuvre_comes_once(battle, kind, table):
    r1 = unit(20, 10, has="modify = { opening-manoeuvre = 1 }", profile=f"kind = '{kind}'")
    game = play(battle(r1=r1, b1=unit(40, 40), table=table), "activate r1")
    assert asked(game) == ("free-action", "r1")
    assert asked(play(game, "manoeuvre go 5")) == ("action", "r1")


def test_an_opening_retreat(melee):
    game = play(melee(ability("modify = { opening-manoeuvre = 1, opening-retreat = 1 }")), "activate r1")
    assert verbs(game) == {"pass", "retreat"}
    assert "charge b1" in play(game, "retreat 3\nroll 6 6").pending.options


def test_a_move_is_judged_again_once_the_unit_is_slowed(battle):
    trap = "when = 'acts', who = 'enemy', target = 'subject', modify = { speed = -1 }, until = 'turn'"
    game = play(battle(r1=unit(20, 10), b1=unit(20, 25.5, 180, trap)), "activate r1")
    charging = play(game.clone(), "charge b1\nroll 6")
    assert logged(charging, "falls-short")[0]["distance"] > 9
    game.play("march 9")
    assert verbs(game) == {"march"}
    assert refused(game, "march 9").key == "too-far"
    assert list(piece(play(game, "march 8"), "r1")["at"]) == [20, 18]


def test_a_slowed_unit_with_no_move_straight_ahead_still_has_an_answer(battle):
    trap = "when = 'acts', who = 'enemy', target = 'subject', modify = { speed = -1 }, until = 'turn'"
    game = battle(r1=unit(20, 10), b1=unit(20, 25, 180, trap))
    play(game, "override place b1 20,15.3 face 180\nactivate r1\nmanoeuvre face 180 go 4")
    assert game.pending.kind == "free-action"
    game.play(game.pending.default)
    assert game.pending.seat == "blue"


def test_an_action_is_replaced_and_survives_a_save(battle, tmp_path):
    rest = "when = 'acts', optional = true, target = 'self', instead = true, heal = 3"
    game = play(battle(r1="wounds = 4, " + unit(20, 10, has=rest), b1=unit(40, 40)), "activate r1\nmarch 5")
    game.save(tmp_path / "game.json")
    assert list(piece(play(arbitre.load(tmp_path / "game.json"), "pass"), "r1")["at"]) == [20, 15]
    game.play("use r1 gift")
    assert (list(piece(game, "r1")["at"]), piece(game, "r1")["wounds"]) == ([20, 10], 1)
    assert game.pending.seat == "blue"


def test_a_shot_answers_a_move_that_ends_in_sight(battle):
    watch = "when = 'acted', who = 'enemy', if = ['action-march', 'seen-by-owner'], target = 'self'"
    watch += ", perform = ['ranged'], against = ['subject']"
    units = {"r1": unit(20, 5), "r2": unit(28, 30), "b1": unit(20, 28, 180, watch, "ranged = {}")}
    game = battle(**units)
    assert asked(play(game.clone(), "activate r1\nmanoeuvre go 5")) == ("activate", None)
    assert asked(play(game.clone(), "activate r2\nmarch 1")) == ("activate", None)
    assert awaited_roll(play(game, "activate r1\nmarch 10\nattack r1")) == ("blue", "attack", 7)


def test_a_unit_gives_its_action_to_another(battle):
    gift = "when = 'activation', optional = true, target = 'ally', perform = ['march']"
    gift += ", then = [{ target = 'self', forbid = ['actions'], until = 'turn' }]"
    game = battle(r1=unit(20, 10, has=gift, profile="kind = 'cavalry'"), r2=unit(30, 10), b1=unit(40, 40))
    play(game, "activate r1\nuse r1 gift r2\nmarch 4")
    assert (game.pending.seat, piece(game, "r2")["activated"]) == ("blue", False)


def test_a_beast_activates_only_after_its_master(battle):
    bond = "forbid = ['own-activation'], clauses = [{ when = 'activation-ends', who = 'ally', "
    bond += "target = 'self', activates = true }]"
    game = battle(r1=unit(20, 10), r2=unit(30, 10, has=bond), b1=unit(40, 40))
    assert refused(game, "activate r2").key == "cannot-activate"
    assert asked(play(game, "activate r1\nend")) == ("action", "r2")


def test_a_ban_on_activating_may_leave_a_side_nothing_to_do(battle):
    ban = "when = 'turn', who = 'enemy', uses = 1, per = 'game', target = 'enemy', forbid = ['activation']"
    game = battle(r1=unit(20, 10), b1=unit(40, 40, has=ban))
    assert game.pending.options == ["activate b1"]
    assert play(game, "activate b1\nend").view()["round"] == 2


@pytest.mark.parametrize(
    ("y", "order", "weakened"), [(20, "march 1", 1), (20, "charge b1", 0), (40, "march 1", 0)]
)
def test_a_taunt_punishes_only_a_unit_that_could_have_answered(battle, y, order, weakened):
    taunt = "when = 'activation', who = 'enemy', if = ['threatens-owner'], target = 'subject', until = 'turn'"
    taunt += ", later = [{ when = 'acts', unless = [{ of = 'other', is = 'owner' }], target = 'subject'"
    game = battle(r1=unit(20, 10), b1=unit(20, y, 180, taunt + ", state = 'weakened' }]"))
    assert len(logged(play(game, f"activate r1\n{order}"), "token-placed")) == weakened


def test_a_real_table_is_asked_whether_a_unit_could_charge(battle):
    r1 = unit(20, 10, has="when = 'activation', if = ['could-charge'], wounds = 1")
    game = play(battle(r1=r1, b1=unit(40, 40), table="declared"), "activate r1")
    assert [piece(play(game.clone(), f"answer {it}"), "r1")["wounds"] for it in ("yes", "no")] == [1, 0]


def test_a_condition_on_threats_may_bear_on_speed(battle):
    game = battle(r1=unit(20, 10, has="if = ['could-charge'], modify = { speed = 2 }"), b1=unit(28, 18, 180))
    assert "manoeuvre go 7" in play(game, "activate r1").pending.options


@pytest.mark.parametrize(
    ("condition", "in_melee", "in_a_charge"),
    [
        ("began-engaged", 8, 7),
        ("front", 8, 8),
        ("engagers = 2", 7, 7),
        ("other.engagers = 1", 8, 8),
        ("own-turn", 8, 8),
        ("other.own-turn", 7, 7),
        ("sees-other", 8, 8),
        ("threatens-other", 8, 8),
        ("other.monster", 7, 8),
        ("other.solo", 7, 8),
    ],
)
def test_conditions_on_an_attack(battle, melee, condition, in_melee, in_a_charge):
    has = f"when = 'attacks', if = ['{condition}'], target = 'self'"
    has += ", modify = { attacks = 1 }, until = 'attack'"
    assert awaited_roll(play(melee(ability(has)), "activate r1\nattack b1"))[2] == in_melee
    game = battle(r1=unit(20, 10, has=has), b1=unit(20, 18, 180, profile="kind = 'monster'"))
    assert awaited_roll(play(game, "activate r1\ncharge b1\nroll 6"))[2] == in_a_charge


@pytest.mark.parametrize(("facing", "dice"), [(180, 7), (0, 5)])
def test_an_aura_on_the_enemies_that_it_flanks(battle, facing, dice):
    has = "target = 'enemy', aura = 0, target_if = ['flanked-by-owner'], modify = { attacks = -2 }"
    game = battle(r1=unit(20, 20, facing + 180), b1=unit(20, 24.8, 180, has))
    assert awaited_roll(play(game, "activate r1\nattack b1"))[2] == dice


@TABLES
def test_a_non_combat_unit_may_forgo_its_activation(battle, table):
    game = battle(r1=unit(20, 10), r2="profile = { kind = 'non-combat' }", b1=unit(40, 40), table=table)
    play(game, "activate r2\nend")
    assert (piece(game, "r2")["activated"], game.pending.seat, logged(game, "claims")) == (True, "blue", [])


@pytest.mark.parametrize(
    "has",
    [
        "when = 'attacks', perform = ['dance']",
        "when = 'attacks', perform = true",
        "when = 'attacks', perform = []",
        "when = 'attacks', hits = ['charge', 'march']",
        "when = 'activation', perform = ['charge'], against = ['other']",
        "when = 'upkeep', perform = ['march']",
        "perform = ['march']",
    ],
)
def test_a_grant_that_makes_no_sense_is_refused(melee, has):
    with pytest.raises(arbitre.InvalidFile):
        melee(ability(has))
