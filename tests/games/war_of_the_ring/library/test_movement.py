"""Rules that change how a formation moves or deploys."""

import pytest

DOUBLE = "move r1 20,12; double r1"


def goes(inches):
    return f"at move red; cannot move r1 20,{10.1 + inches:g}; move r1 20,{10 + inches}"


@pytest.mark.parametrize(
    "music",
    [
        "+hornblower-drummer",
        "+banner-of-minas-tirith",
        "+goblin-drum",
        "+banner-of-minas-tirith +banner-bearer +hornblower-drummer",
        "+goblin-drum +banner-bearer +hornblower-drummer",
    ],
)
def test_music_adds_one_inch(record, music):
    record(goes(7), r1=music, b1="20,40")


@pytest.mark.parametrize(
    ("drummer", "own", "inches"),
    [
        ({"r2": "35,10"}, "", 7),
        ({"r2": "36,10"}, "", 6),
        ({"r2": "35,10"}, "+hornblower-drummer", 7),
        ({"b2": "30,10"}, "", 6),
    ],
)
def test_drums_of_doom_are_a_drummer_to_friends_within_12(record, drummer, own, inches):
    troll = {id: f"{place} monster +drums-of-doom" for id, place in drummer.items()}
    record(goes(inches), r1=own, b1="20,40", **troll)


def test_a_goblin_drum_rerolls_a_failure_at_the_double(record):
    record(
        f"{DOUBLE}; red courage 2d6: 1 1; red reroll 2d6: 3 3; move r1 20,18",
        r1="+goblin-drum",
        rh="",
        b1="20,40",
    )


@pytest.mark.parametrize(
    ("lord", "then"),
    [
        ({"rk": "60,5 #celeborn"}, "move r1 20,18"),
        ({"r2": "60,5", "rk": "in=r2 #galadriel"}, "move r1 20,18"),
        ({"rk": "60,5"}, "red courage 2d6"),
        ({"bk": "#celeborn"}, "red courage 2d6"),
    ],
)
def test_the_guardian_of_lothlorien_needs_no_test_to_double_while_his_rulers_are_there(record, lord, then):
    record(f"{DOUBLE}; {then}", rh="+guardian-of-lothlorien", b1="20,40", **lord)


def test_the_guardian_of_lothlorien_takes_other_tests_and_all_once_his_lord_is_slain(record):
    pieces = {"rh": "+guardian-of-lothlorien", "rk": "60,5 #celeborn"}
    record(f"at move red; override wounds rk 1; {DOUBLE}; red courage 2d6", b1="20,40", **pieces)
    record("charge r1 b1; red courage 2d6", b1="+terror", **pieces)


@pytest.mark.parametrize("ground", ["woodland", "mountain"])
@pytest.mark.parametrize("pieces", [{"rh": "+beastwalk"}, {"r1": "+flock-of-doom"}])
def test_no_ground_slows_beasts_or_flocks(record, area, ground, pieces):
    record(goes(6), area("difficult", 0, 0, 40, 30, f'ground = "{ground}"'), b1="20,40", **pieces)


def test_a_flock_of_doom_flies_over_formations_and_cliffs(record, area):
    record(goes(12), area("impassable", 0, 18, 40, 19), r1="move=12 +flock-of-doom")


@pytest.mark.parametrize("ground", ["woodland", "mountain", "building"])
def test_ambushers_hide_in_any_defensible_terrain(record, area, ground):
    record(
        """
        cannot hide r2 1; hide r1 1; r1: present=false
        never emerge r1 40,20; round 2; emerge r1 40,20; r1: present=true
        """,
        area("difficult", 35, 15, 45, 25, f'ground = "{ground}"\ndefence = 1'),
        r1="+ambushers",
        r2="60,5",
    )


FAR = "60,40"
CHARGE = "charge r1 b1; red charge 1d6: 3"


def test_master_of_hues_and_shapes_moves_twelve(record):
    record("at move red; cannot move r1 32.5,10; move r1 32,10", r1="+master-of-hues-and-shapes")


def test_move_it_you_slugs_doubles_twice(record):
    double = "double r1; red courage 2d6: 6 6"
    record(
        f"move r1 26,10; {double}; move r1 32,10; {double}; move r1 38,10; cannot double r1",
        rh="+move-it-you-slugs",
        b1=FAR,
    )


@pytest.mark.parametrize(
    ("rule", "free"),
    [
        ("+pathfinder:ground=woodland", {"woodland"}),
        ("+pathfinder:ground=mountain", {"mountain"}),
        ("+pathfinders-master", {"woodland", "mountain", "building", None}),
        ("+spirit-walk", {"woodland", "mountain", "building", None}),
    ],
)
@pytest.mark.parametrize("ground", ["woodland", "mountain", "building", None])
def test_pathfinders_and_spirits_are_not_slowed_by_their_ground(record, area, rule, free, ground):
    head = area("difficult", 23, 5, 30, 13, f'ground = "{ground}"' if ground else "")
    record(f"at move red; {'can' if ground in free else 'cannot'} move r1 26,10", head, r1=rule)


@pytest.mark.parametrize("pieces", [{"r1": "+spirit-walk"}, {"r1": "hero +ride-asfaloth-ride"}], ids=str)
def test_spirits_and_flying_riders_cross_anything_but_end_clear(record, area, pieces):
    record(
        """at move red; cannot move r1 20,16; cannot move r1 20,22; cannot move r1 20,27
        move r1 20,31""",
        area("impassable", 10, 26, 30, 28),
        r1=f"move=24 {pieces['r1']}",
        r2="20,22",
    )


@pytest.mark.parametrize(("die", "then"), [(3, "round 2"), (4, "b1: models=8; at melee")])
def test_ride_asfaloth_ride_charges_as_a_flyer(record, area, die, then):
    record(
        f"charge r1 b1; red charge 1d6: {die}; {then}",
        area("impassable", 10, 14, 30, 16),
        r1="hero mounted=true company_attacks=1 +ride-asfaloth-ride",
        b1="20,24",
    )


def test_shadowstride_on_a_four_moves_far_but_not_at_the_double(record):
    record(
        """red ability 1d6: 4; at move red; cannot move r1 44.5,10; move r1 44,10; cannot double r1
        round 2; red ability 1d6: 3; at move red; cannot move r1 51,10; move r1 50,10; can double r1""",
        r1="+shadowstride",
        rh="",
    )


def test_shadowstride_is_rolled_before_heroic_moves(record):
    record("red ability 1d6: 4; heroic rh; move r1 44,10", r1="+shadowstride", rh="might=1", bh="might=1")


SWOOP = "monster flying=true might=1 +swoop-attack"


@pytest.mark.parametrize(("defence", "need"), [(6, 4), (7, 5)])
def test_swoop_attack_strikes_each_enemy_crossed_and_forbids_the_charge(record, defence, need):
    record(
        f"""use r1 swoop-attack; cannot move r1 20,33.5; cannot move r1 20,46.5; move r1 20,34
        red ability 1d3: 2; red wound 2d6 {need}+: =2; red ability 1d3: 3; red wound 3d6 5+: =1
        pass; b1: models=6; b2: models=7; r2: models=8
        never double r1; never move r1 20,35; never charge r1 b3""",
        r1=SWOOP,
        r2="20,28",
        b1=f"defence={defence}",
        b2="20,22 defence=8",
        b3="20,44",
    )


def test_swoop_attack_goes_in_any_direction_in_place_of_a_move(record):
    record("use r1 swoop-attack; move r1 56,10", r1=SWOOP)
    record("move r1 21,10; never use r1 swoop-attack", r1=SWOOP)
    record("can charge r1 b1", r1=SWOOP)


@pytest.mark.parametrize(
    ("ground", "then"), [("woodland", "can"), ("mountain", "never"), ("building", "never")]
)
def test_tree_slumber_lays_an_ambush_only_in_woods(record, area, ground, then):
    head = area("difficult", 40, 20, 50, 30, f'ground = "{ground}"\ndefence = 1')
    record(f"{then} hide r1 1", head, r1="monster +tree-slumber", r2="60,5")


@pytest.mark.parametrize(("hero", "then"), [("#epic-hero", "never"), ("", "can")])
def test_we_stand_alone_refuses_epic_heroes(record, hero, then):
    record(f"{then} join rh r1; can join rh r2", r1="+we-stand-alone", r2="30,10", rh=f"25,7 {hero}")
