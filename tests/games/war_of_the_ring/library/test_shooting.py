"""Rules for shots, engines and their targets."""

import pytest
from records import logged

ENGINE = "20,4 models=3 ranged={range=48,strength=7,artillery=true}"
FAR = "20,40 companies=3"


def strength(played):
    return logged(played.game, "to-wound")[-1]["strength"]


@pytest.mark.parametrize(
    ("table", "force", "usual", "best"),
    [
        ("+artillery", 7, 0, 4),
        ("+assault-ballista-artillery-table", 9, 0, 4),
        ("+avenger-bolt-thrower-table", 6, 4, 8),
        ("+ballista-table", 8, 0, 4),
    ],
)
def test_an_engine_shoots_by_its_table(record, table, force, usual, best):
    pieces = {"r1": f"{ENGINE} {table}", "b1": FAR}
    for die in (1, 2):
        record(f"shoot r1 b1; red ability 1d6: {die}; round 2; b1: wounds=0", **pieces)
    for die, more in ((3, usual), (5, usual), (6, best)):
        shot = f"shoot r1 b1; red ability 1d6: {die}; red ability 1d6: 2; red wound {2 + more}d6: =2"
        assert strength(record(f"{shot}; round 2; b1: wounds=2", **pieces)) == force


def test_artillery_does_its_worst_on_a_seven(record):
    shot = "shoot r1 b1; red ability 1d6: 6; red ability 2d6: 2 3; red wound 9d6"
    assert strength(record(shot, r1=f"{ENGINE} +artillery", b1="20,20 companies=3")) == 7


def test_the_opponent_may_send_a_wild_shot_at_a_formation_within_6_of_its_target(record):
    pieces = {"r1": f"{ENGINE} +artillery", "b1": "20,40", "r2": "29,40", "b2": "11,40", "b3": "32,46"}
    wild = record("shoot r1 b1; red ability 1d6: 1", **pieces)
    assert wild.game.pending.seat == "blue"
    assert set(wild.play("choose 1").game.pending.options) == {"pick r2", "pick b2"}
    assert strength(wild.play("pick r2; red ability 1d6: 3; red wound 3d6: =2; r2: wounds=2")) == 7


@pytest.mark.parametrize("cloak", [{"b1": "+enchanted-cloaks"}, {"bh": "+cloak-of-darkness"}])
def test_the_cloaked_are_shot_only_from_near(record, cloak):
    for y, verdict in ((1.8, "can"), (1.5, "never")):
        record(f"{verdict} shoot r1 b1", r1=f"20,{y} bow", **cloak)


def test_a_cloak_of_darkness_goes_by_the_weapons_short_range_and_spoils_accuracy(record):
    archers = "shoot=3 ranged={range=36,strength=2}"
    record("shoot r1 b1; red wound 8d6", r1=archers, b1="20,30", bh="+cloak-of-darkness")
    record("never shoot r1 b1", r1=archers, b1="20,31", bh="+cloak-of-darkness")
    record("shoot r1 b1; red wound 10d6", r1=archers, b1="+enchanted-cloaks")


def test_expert_riders_move_in_full_shoot_and_charge(record):
    pieces = {"r1": "cavalry bow +expert-riders", "b1": "20,30"}
    record("move r1 20,20; shoot r1 b1; red wound 2d6: =0; charge r1 b1; red charge 1d6", **pieces)
    for dice in ("1 1", "6 6; move r1 20,14"):
        record(
            f"move r1 20,12; double r1; red courage 2d6: {dice}; never shoot r1 b1",
            rh="mounted=true",
            **pieces,
        )


def test_an_assassins_shot_may_weaken_a_hero_for_the_round(record):
    for die, before, after in ((3, 3, 3), (4, 3, 2), (6, 2, 1)):
        record(
            f"""
            move r1 20,16; cannot use rh assassins-shot bh; at shoot red
            use rh assassins-shot bh; red ability 1d6: {die}; bh: resilience={after}
            never use rh assassins-shot bh; can charge r1 b1; round 2; bh: resilience={before}
            """,
            rh="+assassins-shot",
            b1="20,22",
            bh=f"resilience={before}",
        )


def test_an_assassins_shot_is_not_offered_against_the_least_resilience(record):
    record("never use rh assassins-shot bh", rh="+assassins-shot", bh="resilience=1")


@pytest.mark.parametrize(
    ("place", "target", "verdict"),
    [("20,36", "bh", "can"), ("20,37", "bh", "never"), ("20,4", "bh", "never"), ("20,16", "b1", "never")],
)
def test_an_assassins_shot_needs_a_hero_in_sight_within_24(record, place, target, verdict):
    record(f"{verdict} use rh assassins-shot {target}", rh="+assassins-shot", b1=place, bh="resilience=2")


@pytest.mark.parametrize(("die", "resilience"), [(3, 3), (4, 2)])
def test_a_crippling_shot_may_weaken_a_monster_within_24_for_the_round(record, die, resilience):
    record(
        f"""
        at move red; cannot use rh crippling-shot b1; cannot use rh crippling-shot b3
        use rh crippling-shot b2; red ability 1d6: {die}; b2: resilience={resilience}
        move r1 20,16; never use rh crippling-shot b2; can charge r1 b1; round 2; b2: resilience=3
        """,
        rh="+crippling-shot",
        b1="20,22 resilience=2",
        b2="47,10 monster resilience=3",
        b3="20,40 monster resilience=3",
    )


def test_baruk_khazad_strikes_a_near_enemy_in_the_shoot_phase_and_leaves_the_charge(record):
    hurled = record(
        """
        at move red; cannot use rh baruk-khazad b1; at shoot red; cannot use rh baruk-khazad b2
        use rh baruk-khazad b1
        """,
        rh="+baruk-khazad",
        b1="companies=4",
        b2="50,30",
    )
    while hurled.game.pending.kind == "roll":
        hurled.game.play("roll" + f" {hurled.game.pending.sides}" * hurled.game.pending.dice)
    assert hurled.play("can charge r1 b1").game.view()["pieces"]["b1"]["wounds"] > 0


SIEGE_BOW = "models=3 ranged={range=48,strength=8,artillery=true} +siege-bow-artillery-table"


@pytest.mark.parametrize(("defence", "need"), [(8, 4), (9, 5)])
@pytest.mark.parametrize(("die", "hits"), [(1, 0), (2, 0), (3, 2), (5, 2), (6, 6)])
def test_siege_bow_artillery_table(record, die, hits, defence, need):
    then = f"red ability 1d6: 2; red wound {hits}d6 {need}+" if hits else "round 2"
    record(f"shoot r1 b1; red ability 1d6: {die}; {then}", r1=SIEGE_BOW, b1=f"20,45 defence={defence}")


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
    record("charge r1 b1; red charge 1d6: 3; red wound 9d6 5+", b1="+swarm")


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
