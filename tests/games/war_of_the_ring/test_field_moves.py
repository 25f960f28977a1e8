"""At the double, flying, kinds of ground, dashes, and the riders' rules."""

import pytest
from records import awaited_roll, logged, piece, play, refused

PUBLISHED = '[options]\nedition = "published"\n'
HERO = 'in r1 kind = "hero"'
PASSED, FAILED = "roll 6 6", "roll 1 1"


def able(fields):
    return f'abilities = [{{ id = "knack", {fields} }}]'


def test_a_formation_with_a_hero_may_test_for_a_second_move_and_then_cannot_shoot(battle):
    game = battle(head=PUBLISHED, r1="20,5 ranged = { range = 40 }", rh=HERO, b1="20,40")
    assert "double r1" in play(game, "move r1 20,6").pending.options
    assert awaited_roll(play(game, "double r1")) == ("red", "courage", 2)
    assert piece(play(game, f"{PASSED}\nmove r1 20,7"), "r1")["at"] == [20, 7]
    assert refused(game, "double r1").rule == "war-of-the-ring.double"
    assert refused(play(game, "end\nend"), "shoot r1 b1").rule == "war-of-the-ring.double"


@pytest.mark.parametrize(("second", "again"), [(f"{PASSED}\nmove r1 20,17", True), (FAILED, False)])
def test_a_second_attempt_needs_an_ability_and_a_first_success(battle, second, again):
    game = battle(head=PUBLISHED, r1=f"20,5 {able('modify = { doubles = 1 }')}", rh=HERO, b1="20,40")
    play(game, f"move r1 20,11\ndouble r1\n{second}")
    assert ("double r1" in game.pending.options) == again
    assert refused(game, "move r1 20,12").rule == "war-of-the-ring.sequence"


@pytest.mark.parametrize(
    ("record", "head", "r1", "words"),
    [
        ("move r1 20,6", "", "", "published rules"),
        ("", PUBLISHED, "", "directly after"),
        ("move r1 20,6\nmove r2 40,6", PUBLISHED, "", "directly after"),
        ("move r1 20,11", PUBLISHED, "", "within 6″"),
        ("move r1 20,6", PUBLISHED, able('forbid = ["double"]'), "because of knack"),
    ],
)
def test_a_double_is_refused_with_its_cause(battle, record, head, r1, words):
    game = battle(head=head, r1=f"20,5 {r1}", rh=HERO, r2="40,5", r3="60,5", b1="20,19")
    assert words in str(refused(play(game, record), "double r1"))


@pytest.mark.parametrize(("profile", "offered"), [("", False), ('kind = "hero"', True)])
def test_the_last_formation_to_move_keeps_the_part_open_only_if_it_could_double(battle, profile, offered):
    game = play(battle(head=PUBLISHED, r1=f"20,5 {profile}", b1="20,40"), "move r1 20,6")
    assert (game.pending.seat == "red") == offered


@pytest.mark.parametrize(("near", "kind"), [("none", "roll"), ("b1", "move")])
def test_a_real_table_is_asked_whether_an_enemy_is_near(battle, near, kind):
    game = battle(head=PUBLISHED, table="declared", r1="20,5", rh=HERO, b1="20,40")
    assert "6″" in play(game, "move r1\ndouble r1").pending.prompt()
    assert play(game, near).pending.kind == kind


@pytest.mark.parametrize(
    ("profile", "ground", "slowed"),
    [
        ("", "woodland", True),
        (able('if = ["woodland"], waive = ["difficult-ground"]'), "woodland", False),
        (able('if = ["woodland"], waive = ["difficult-ground"]'), "mountain", True),
        (able('waive = ["difficult-ground"]'), "mountain", False),
        (able('waive = ["obstacles"]'), "mountain", True),
        (able('waive = ["ground"]'), "mountain", False),
        ("flying = true", "building", False),
    ],
)
def test_difficult_ground_halves_a_move_unless_its_kind_is_waived(battle, area, profile, ground, slowed):
    game = battle(
        head=area("difficult", 10, 7, 30, 9, f'ground = "{ground}"'), r1=f"20,5 {profile}", b1="20,40"
    )
    assert ("move r1 20,11" not in game.pending.options) == slowed
    if slowed:
        assert "halves" in str(refused(game, "move r1 20,11"))


@pytest.mark.parametrize("profile", ["flying = true", able('waive = ["obstacles"]')])
def test_some_cross_formations_and_walls_but_end_clear_of_them(battle, area, profile):
    wall = area("blocking", 10, 12, 30, 13)
    game = battle(head=wall, r1=f"20,4 move = 20, {profile}", r2="20,8", b1="20,16", b2="60,40")
    for point, rule in (("20,8", "terrain"), ("20,12", "terrain"), ("20,19", "gap"), ("20,25", "move")):
        assert refused(game, f"move r1 {point}").rule == f"war-of-the-ring.{rule}"
    assert piece(play(game, "move r1 20,22"), "r1")["at"] == [20, 22]


def test_a_flyer_charges_over_what_would_stop_others(battle, area):
    river = area("impassable", 0, 12, 72, 13)
    game = battle("charge", river, r1="20,10 flying = true", r2="40,10", b1="20,17", b2="40,17")
    assert refused(game, "charge r2 b2").rule == "war-of-the-ring.terrain"
    assert logged(play(game, "charge r1 b1\nroll 2"), "lands")


@pytest.mark.parametrize(("fields", "most"), [("set = { move = 12 }", 13), ("at_most = { move = 2 }", 3)])
def test_move_may_be_set_or_capped(battle, fields, most):
    game = battle(r1=f"20,5 banner = true, {able(fields)}", b1="20,40")
    assert f"only {most}″" in str(refused(game, "move r1 20,25"))


def test_an_aura_that_forbids_moving_binds_only_those_in_it(battle):
    roots = able('target = "enemy", aura = 8, forbid = ["move"]')
    game = battle(r1="20,10", r2="50,10", b1=f"20,18 {roots}")
    assert "knack" in str(refused(game, "move r1 20,9"))
    assert {option.split()[1] for option in game.pending.options[1:]} == {"r2"}
    assert logged(play(battle(table="declared", r1="20,10", b1=f"20,38 {roots}"), "move r1"), "moves")


@pytest.mark.parametrize(
    ("condition", "facing", "own", "bears"),
    [("owner-behind", 180, 180, True), ("owner-behind", 0, 0, False), ("behind-owner", 0, 0, True)],
)
def test_an_ability_may_depend_on_who_is_behind_whom(battle, condition, facing, own, bears):
    goad = able(f'target = "enemy", each = true, target_if = ["{condition}"], modify = {{ move = -5 }}')
    game = battle(r1=f"20,10 face {own}", b1=f"30,20 face {facing} {goad}")
    assert ("only 1″" in str(refused(game, "move r1 20,30"))) == bears


SWOOP = 'kind = "monster", ' + able(
    'use = "move", dash = 20, least = 10, clauses = [{ when = "crosses", wounds = 1 }]'
)


def test_a_dash_is_the_formations_move_and_acts_on_each_enemy_crossed(battle):
    game = play(battle(r1=f"20,5 {SWOOP}", r2="60,5", b1="20,12", b2="22,17", b3="30,14"), "use r1 knack")
    for point, words in (("20,8", "at least 10″"), ("20,26", "only 20″"), ("22,17", "in the way")):
        assert words in str(refused(game, f"move r1 {point}"))
    play(game, "move r1 20,24")
    assert [piece(game, id)["wounds"] for id in ("b1", "b2", "b3")] == [1, 1, 0]
    assert refused(game, "move r1 20,25").rule == "war-of-the-ring.sequence"


def test_a_real_table_is_asked_whom_a_dash_crosses(battle):
    game = battle(table="declared", r1=f"20,5 {SWOOP}", b1="20,12", b2="22,17")
    assert "pass over" in play(game, "use r1 knack\nmove r1").pending.prompt()
    assert [piece(play(game, "b2"), "b2")["wounds"], piece(game, "b1")["wounds"]] == [1, 0]


def test_a_formation_that_has_moved_is_not_offered_a_dash(battle):
    game = play(battle(r1=f"20,5 {SWOOP}", r2="60,5", b1="20,30"), "move r1 20,6")
    assert "use r1 knack" not in game.pending.options


MARSHAL = 'in r1 kind = "hero", move = 10, grants = ["swift", "banner"]'


def test_a_hero_makes_no_infantry_swift(battle):
    assert "only 7″" in str(refused(battle(r1="20,5", rh=MARSHAL, b1="20,45"), "move r1 20,17"))


@pytest.mark.parametrize(("first", "most"), [("move r1 20,6", 10), ("", 22)])
def test_a_hero_grants_its_rules_to_one_formation_a_round(battle, first, most):
    riders = 'kind = "cavalry"'
    game = battle(r1=f"20,5 {riders}", r2=f"26,5 {riders}", rh=MARSHAL, b1="60,45")
    assert f"only {most}″" in str(refused(play(game, f"{first}\njoin rh r2"), "move r2 26,35"))


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_a_side_that_is_all_engaged_is_not_asked_to_charge(battle, table):
    game = play(battle("charge", table=table, r1="20,10", b1="20,15"), "charge r1 b1\nroll 6")
    if table == "declared":
        play(game, "front")
    assert game.view()["phase"] == "melee"
