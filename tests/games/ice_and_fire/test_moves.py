import pytest
from records import awaited_roll, piece, play, refused

R1, FAR = "at = [20, 10], facing = 0", "at = [40, 40], facing = 180"


def pose(game, id):
    return (*piece(game, id)["at"], piece(game, id)["facing"])


def rule(game, command):
    return refused(game, command).rule.removeprefix("ice-and-fire.")


def test_sides_alternate_and_only_one_with_no_unit_left_passes(battle):
    game = battle(r1=R1, r2="at = [10, 10]", r3="at = [30, 10]", b1=FAR)
    assert [rule(game, command) for command in ("pass", "activate b1")] == ["alternate"] * 2
    play(game, "activate r1\nend\nactivate b1\nend")
    assert piece(game, "r1")["activated"]
    assert rule(game, "activate r1") == "alternate"
    play(game, "activate r2\nend\nactivate r3\nend")
    assert (game.view()["round"], game.pending.seat) == (2, "blue")
    assert not piece(game, "r1")["activated"]


def test_a_manoeuvre_pivots_moves_and_pivots(battle):
    game = play(battle(r1=R1, b1=FAR), "activate r1")
    refusal = refused(game, "manoeuvre go 5.2")
    assert (refusal.rule, "5.2" in refusal.text) == ("ice-and-fire.manoeuvre", True)
    assert rule(game, "manoeuvre go -1") == "manoeuvre"
    game.play("manœuvre cap 90 avance 5 cap 45")
    assert pose(game, "r1") == (25, 10, 45)
    assert game.pending.seat == "blue"


def test_a_march_goes_twice_as_far_and_pivots_last(battle):
    game = play(battle(r1=R1, b1=FAR), "activate r1")
    assert rule(game, "march 10.1") == rule(game, "march") == "march"
    game.play("march 10 face 90")
    assert pose(game, "r1") == (20, 20, 90)


def test_a_pivot_sweeps_over_trays_but_ends_on_none(battle):
    game = play(battle(r1=R1, r2="at = [25.6, 10]", b1=FAR), "activate r1")
    assert rule(game, "manoeuvre face 45") == "pivot"
    game.play("manoeuvre face 180")
    assert pose(game, "r1") == (20, 10, 180)


def test_friends_are_crossed_but_not_stood_on(battle):
    game = play(battle(r1=R1, r2="at = [20, 15]", b1=FAR), "activate r1")
    assert rule(game, "march 8") == "through"
    game.play("march 10")
    assert pose(game, "r1") == (20, 20, 0)


def test_enemies_are_not_touched_and_are_kept_an_inch_away(battle):
    game = play(battle(r1=R1, b1="at = [20, 20], facing = 180"), "activate r1")
    assert [rule(game, c) for c in ("march 10", "march 4.5", "march 4.2 face 15")] == [
        "through",
        "gap",
        "gap",
    ]
    game.play("march 4.2")
    assert pose(game, "r1") == (20, 14.2, 0)


def test_an_allowed_move_needs_only_room(battle):
    game = play(battle(r1=R1, b1=FAR), "activate r1\noverride allow march 20")
    assert pose(game, "r1") == (20, 30, 0)


def test_only_an_engaged_unit_retreats_and_it_does_little_else(battle, melee):
    assert rule(play(battle(r1=R1, b1=FAR), "activate r1"), "retreat 3") == "engaged"
    game = play(melee(), "activate r1")
    for command in ("march 2", "manoeuvre face 90", "charge b1", "retreat 3 left"):
        assert rule(game, command) == "engaged"
    assert [rule(game, "retreat 10.5"), rule(game, "retreat 0.5")] == ["retreat", "gap"]
    game.play("retreat 10 face 180")
    assert awaited_roll(game) == ("red", "panic", 2)
    game.play("roll 3 4")
    assert pose(game, "r1") == (20, 10, 180)


def test_a_bare_retreat_rolls_first_and_then_asks(melee):
    game = play(melee(), "activate r1\nretreat\nroll 1 1\nroll 2")
    assert rule(game, "end") == "retreat"
    game.play("retreat 4")
    assert (pose(game, "r1"), piece(game, "r1")["wounds"]) == ((20, 16, 0), 3)


def test_a_unit_that_panics_to_death_does_not_retreat(melee):
    game = melee(r1="kind = 'solo', tray = [5.5, 4.8]", r2="at = [5, 5]")
    play(game, "activate r1\nretreat 5\nroll 1 1\nroll 3")
    assert piece(game, "r1")["removed"]
    assert game.pending.seat == "blue"


def test_a_retreat_with_no_end_is_refused_before_any_die(battle):
    game = battle(r1="at = [20, 2.4]", b1="at = [20, 7.2], facing = 180")
    assert rule(play(game, "activate r1"), "retreat") == "retreat"


def test_a_unit_taken_in_the_flank_may_retreat_forwards(battle):
    game = battle(r1=R1, b1="at = [25.15, 10], facing = 270")
    play(game, "activate r1\nretreat 8 forwards\nroll 6 6")
    assert pose(game, "r1") == (20, 18, 0)


def test_the_option_of_a_rolled_retreat(melee):
    game = play(melee(top="options = { retreat = 'die' }"), "activate r1\nretreat 10")
    assert awaited_roll(game) == ("red", "retreat", 1)
    game.play("roll 2")
    assert rule(game, "retreat 7.5") == "retreat"
    game.play("retreat 7")
    assert pose(game, "r1") == (20, 13, 0)


@pytest.mark.parametrize(("record", "y"), [("manoeuvre go 5\nmarch 10", 25), ("march 10", 20), ("end", 10)])
def test_cavalry_may_manoeuvre_for_free_first(battle, record, y):
    game = play(battle(r1=f"{R1}, profile = {{ kind = 'cavalry' }}", b1=FAR), f"activate r1\n{record}")
    assert (pose(game, "r1"), game.pending.seat) == ((20, y, 0), "blue")


def test_a_charge_lands_flush_and_rerolls_its_misses(battle):
    game = play(battle(r1=R1, b1="at = [21, 22.8], facing = 180"), "activate r1\ncharge b1")
    assert awaited_roll(game) == ("red", "charge", 1)
    play(game, "roll 3\nroll =3")
    assert pose(game, "r1") == (21, 18, 0)
    assert awaited_roll(game) == ("red", "reroll", 4)
    game.play("roll =1")
    assert awaited_roll(game) == ("blue", "defence", 4)


def test_a_charge_on_a_1_is_disorderly(battle):
    cards = "cards = [{ id = 'fury', when = 'attacks', target = 'self', modify = { attacks = 2 } }]"
    game = battle(red=cards, r1=R1, b1="at = [20, 19], facing = 180")
    play(game, "drew fury\nactivate r1\ncharge b1\nroll 1")
    assert awaited_roll(game) == ("red", "attack", 7)
    game.play("roll =3")
    assert awaited_roll(game) == ("blue", "defence", 3)
    play(game, "roll =3\noverride action r1 attack\nattack b1\ncard fury")
    assert awaited_roll(game) == ("red", "attack", 9)


@pytest.mark.parametrize(("y", "reached"), [(25, 17), (22.3, 16.5)])
def test_a_short_charge_stops_an_inch_away_and_tests_for_panic(battle, y, reached):
    game = play(battle(r1=R1, b1=f"at = [20, {y}], facing = 180"), "activate r1\ncharge b1 face 0\nroll 2")
    assert pose(game, "r1") == pytest.approx((20, reached, 0), abs=0.01)
    assert awaited_roll(game) == ("red", "panic", 2)


@pytest.mark.parametrize(
    "others",
    [
        {"b1": "at = [20, 28]"},
        {"b1": "at = [20, 23], facing = 180", "r2": "at = [20, 18.1], profile = { tray = [12, 4.8] }"},
    ],
    ids=["too far", "hidden"],
)
def test_a_charge_needs_a_target_in_sight_and_in_reach(battle, others):
    assert rule(play(battle(r1=R1, **others), "activate r1"), "charge b1") == "charge-target"


def test_a_war_machine_cannot_charge(battle):
    game = battle(r1=f"{R1}, profile = {{ kind = 'war-machine' }}", b1="at = [20, 18]")
    assert rule(play(game, "activate r1"), "charge b1") == "charge"


@pytest.mark.parametrize(
    ("order", "others", "x"),
    [("half left", {}, 17.25), ("half right", {}, 22.75), ("", {"r2": "at = [25, 15.2]"}, 17.25)],
)
def test_a_charge_aligns_by_half_if_asked_or_short_of_room(battle, order, others, x):
    game = battle(r1="at = [19, 9]", b1="at = [20, 20], facing = 180", **others)
    assert pose(play(game, f"activate r1\ncharge b1 {order}\nroll 6"), "r1") == (x, 15.2, 0)


def test_a_charge_lands_on_the_side_in_whose_arc_it_began(battle):
    game = play(battle(r1=R1, b1="at = [20, 20], facing = 80"), "activate r1\ncharge b1\nroll 4")
    assert piece(game, "r1")["facing"] == 350
    play(game, "roll =7\nroll 4 4 4 5 5 5 5\nroll 6 6")
    assert piece(game, "b1")["wounds"] == 3


def test_a_charge_over_difficult_ground_keeps_the_lower_die(battle):
    marsh = "terrain = [{ kind = 'difficult', polygon = [[15, 14], [25, 14], [25, 16], [15, 16]] }]"
    game = play(battle(marsh, r1=R1, b1="at = [20, 24], facing = 180"), "activate r1\ncharge b1")
    assert awaited_roll(game) == ("red", "charge", 2)
    game.play("roll 6 2")
    assert awaited_roll(game) == ("red", "panic", 2)


def test_a_shift_turns_to_the_enemy_and_aligns(battle):
    game = play(battle(r1=R1, b1="at = [25.15, 10], facing = 270"), "activate r1")
    assert rule(game, "attack b1 shift 20.35,11.3") == "shift"
    game.play("attack b1 shift 20.35,12.75")
    assert pose(game, "r1") == (20.35, 12.75, 90)


def test_no_shift_between_two_enemies(melee):
    assert rule(play(melee(b2="at = [20, 15.2]"), "activate r1"), "attack b1 shift") == "shift"


def test_a_declared_charge_asks_where_it_lands_and_remembers(battle):
    game = battle(table="declared", r1=R1, b1=FAR)
    play(game, "activate r1\nmarch\nactivate b1\ncharge r1\nroll 4")
    assert game.pending.kind == "fact"
    play(game, "rear\nroll =7\nroll 5 5 6 6 6 6 6\nroll 6 6")
    assert piece(game, "r1")["wounds"] == 2
    play(game, "activate b1\nattack r1")
    assert awaited_roll(game) == ("blue", "attack", 7)


def test_cavalry_may_charge_without_answering_its_free_manoeuvre(battle):
    game = battle(r1=f"{R1}, profile = {{ kind = 'cavalry' }}", b1="at = [20, 22], facing = 180")
    assert awaited_roll(play(game, "activate r1\ncharge b1")) == ("red", "charge", 1)


def test_cavalry_that_passes_its_free_manoeuvre_keeps_its_action(battle):
    game = battle(r1=f"{R1}, profile = {{ kind = 'cavalry' }}", b1=FAR)
    play(game, "activate r1\npass\nmanoeuvre go 5")
    assert (pose(game, "r1"), game.pending.seat) == ((20, 15, 0), "blue")


def test_the_option_of_looking_after_the_pivot_allows_a_charge_to_the_rear(battle):
    units = {"top": "options = { charge_sight = 'after-pivot' }", "r1": "at = [20, 20]", "b1": "at = [20, 8]"}
    game = play(battle(**units), "activate r1\ncharge b1\nroll 6")
    assert pose(game, "r1") == (20, 12.8, 180)
    screen = "at = [20, 13], profile = { tray = [20, 2] }"
    assert rule(play(battle(**units, r2=screen), "activate r1"), "charge b1") == "charge-target"


def test_a_unit_that_its_retreat_die_leaves_no_room_stays_unasked(melee):
    game = melee(top="options = { retreat = 'die' }", r2="at = [20, 15.1]")
    play(game, "activate r1\nretreat\nroll 1")
    assert (pose(game, "r1"), game.pending.seat, game.pending.kind) == ((20, 20, 0), "blue", "activate")


@pytest.mark.parametrize("facing", range(0, 360, 45))
def test_a_unit_charges_whichever_way_it_faces(battle, facing):
    game = battle(r1=f"at = [20, 20], facing = {facing}", b1="at = [20, 8]")
    assert pose(play(game, "activate r1\ncharge b1\nroll 6"), "r1") == (20, 12.8, 180)


def test_the_published_edition_looks_before_the_pivot_unless_told_otherwise(battle):
    units = {"r1": "at = [20, 20]", "b1": "at = [20, 8]"}
    for top in ("edition = 'published'", "charge_sight = 'before-pivot'"):
        game = play(battle(f"options = {{ {top} }}", **units), "activate r1")
        assert rule(game, "charge b1") == "charge-target"
    game = battle("options = { edition = 'published', charge_sight = 'after-pivot' }", **units)
    assert awaited_roll(play(game, "activate r1\ncharge b1")) == ("red", "charge", 1)


def test_a_shift_in_melee_keeps_its_distance_from_a_second_enemy(melee):
    # Half alignment to the right would leave r1 0.5″ from b2.
    game = play(melee(b2="at = [28.75, 19], facing = 180"), "activate r1")
    refusal = refused(game, "attack b1 shift 22.75,20")
    assert (refusal.rule, "0.5″" in str(refusal)) == ("ice-and-fire.gap", True)
    assert pose(play(game.clone(), "attack b1 shift 17.25,20"), "r1") == (17.25, 20, 0)
    assert pose(play(game, "override allow attack b1 shift 22.75,20"), "r1") == (22.75, 20, 0)


def test_a_shift_before_a_shot_keeps_it_too(battle):
    game = battle(r1="at = [20, 20], profile = { ranged = {} }", b1="at = [20, 32]", b2="at = [28, 20]")
    assert rule(play(game, "activate r1"), "attack b1 shift 22,20") == "gap"


def test_a_charge_that_only_just_clears_another_enemy_arrives(battle):
    game = battle(
        "table = { size = [100, 100] }",
        r1="at = [52.673, 53.6247], facing = 344.5369",
        b1="at = [46.9952, 47.7027], facing = 293.3517",
        b2="at = [44.3, 57.3743], facing = 176.821",
    )
    assert awaited_roll(play(game, "activate r1\ncharge b1\nroll 6")) == ("red", "attack", 7)
