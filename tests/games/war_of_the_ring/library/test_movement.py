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
