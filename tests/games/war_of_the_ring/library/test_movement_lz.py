"""Rules that bear on moves, on the ground and on shots."""

import pytest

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


ENGINE = "models=3 ranged={range=48,strength=8,artillery=true} +siege-bow-artillery-table"


@pytest.mark.parametrize(("defence", "need"), [(8, 4), (9, 5)])
@pytest.mark.parametrize(("die", "hits"), [(1, 0), (2, 0), (3, 2), (5, 2), (6, 6)])
def test_siege_bow_artillery_table(record, die, hits, defence, need):
    then = f"red ability 1d6: 2; red wound {hits}d6 {need}+" if hits else "round 2"
    record(f"shoot r1 b1; red ability 1d6: {die}; {then}", r1=ENGINE, b1=f"20,45 defence={defence}")


def test_skilled_riders_shoot_after_a_full_move_but_then_do_not_charge(record):
    record(
        "move r1 20,20; shoot r1 b1; red wound 2d6: =0; never charge r1 b1",
        r1="cavalry bow +skilled-riders",
        b1="20,28",
    )


def test_skilled_riders_do_not_shoot_after_trying_to_double(record):
    record(
        "move r1 20,11; double r1; red courage 2d6: 1 1; never shoot r1 b1",
        r1="cavalry bow +skilled-riders",
        rh="",
        b1="20,28",
    )


@pytest.mark.parametrize(("y", "then"), [(24, "can"), (25, "never")])
def test_stalk_unseen_is_shot_only_within_twelve_inches(record, y, then):
    record(f"{then} shoot r1 b1", r1="bow", b1=f"20,{y} +stalk-unseen")


@pytest.mark.parametrize(("rule", "then"), [("+stalwart", "round 2"), ("", "blue driven-back 1d3")])
def test_stalwart_is_not_driven_back(record, rule, then):
    record(f"shoot r1 b1; red wound 8d6: =8; {then}", r1="bow", b1=f"companies=2 {rule}")


@pytest.mark.parametrize(("strength", "need"), [(7, 6), (8, 5)])
def test_swarm_has_defence_ten_against_shots(record, strength, need):
    record(f"shoot r1 b1; red wound 8d6 {need}+", r1=f"ranged={{strength={strength}}}", b1="+swarm")


def test_swarm_has_defence_ten_against_spells_but_not_blows(record):
    record("cast rh rend b1; red ability 1d6: 2; red wound 2d6 6+", rh="mastery=1 +rend", b1="+swarm")
    record(f"{CHARGE}; red wound 9d6 5+", b1="+swarm")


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


@pytest.mark.parametrize(("shoot", "dice"), [(1, 24), (2, 22)])
def test_take_aim_buys_the_whole_formation_a_better_shoot_for_one_phase(record, shoot, dice):
    record(
        f"""use rh take-aim-{shoot}; rh: might=0; shoot r1 b1; red wound {dice}d6: =0
        round 2; never use rh take-aim-{shoot}; shoot r1 b1; red wound 16d6""",
        r1="companies=2 bow",
        rh=f"might=1 +take-aim:shoot={shoot}",
    )


def test_the_crew_shoots_on_the_move_and_leaves_the_charge(record):
    record(
        "move r1 20,18; shoot r1 b1; red wound 6d6: =0; recalled the-crew; can charge r1 b1",
        r1="monster bow company_attacks=6 +the-crew",
        b1="20,26",
    )


@pytest.mark.parametrize(("defence", "need"), [(10, 4), (11, 5)])
def test_thundercall_strikes_once_at_strength_ten_at_any_range(record, defence, need):
    record(
        f"shoot r1 b1; red wound 1d6 {need}+: =1; b1: models=7; never shoot r1 b1",
        r1='models=1 ranged={range=200,strength=10,needs="thundercall"} +thundercall',
        b1=f"20,46 defence={defence}",
    )


@pytest.mark.parametrize(
    ("ground", "then"), [("woodland", "can"), ("mountain", "never"), ("building", "never")]
)
def test_tree_slumber_lays_an_ambush_only_in_woods(record, area, ground, then):
    head = area("difficult", 40, 20, 50, 30, f'ground = "{ground}"\ndefence = 1')
    record(f"{then} hide r1 1", head, r1="monster +tree-slumber", r2="60,5")


@pytest.mark.parametrize(("hero", "then"), [("#epic-hero", "never"), ("", "can")])
def test_we_stand_alone_refuses_epic_heroes(record, hero, then):
    record(f"{then} join rh r1; can join rh r2", r1="+we-stand-alone", r2="30,10", rh=f"25,7 {hero}")
