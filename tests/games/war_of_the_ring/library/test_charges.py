"""Rules that change how far a charge goes, who makes it first, and what it brings."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"
CHARGED = "charge b1 r1; blue charge 1d6: 3"
BEATEN = f"{CHARGE}; red wound 9d6: =0; blue wound 8d6: =1"
BANNERS = ["+banner-bearer", "+banner-of-minas-tirith", "+army-banner", "+goblin-drum"]


@pytest.mark.parametrize("banner", BANNERS)
def test_a_banner_rerolls_the_charge_once(record, banner):
    record("charge r1 b1; red charge 1d6: 1; reroll; red reroll 1d6: 3; red wound 9d6", r1=banner)
    record("charge r1 b1; red charge 1d6: 1; reroll; red reroll 1d6: 1; never reroll; round 2", r1=banner)


@pytest.mark.parametrize("banner", BANNERS)
def test_a_banner_rerolls_panic(record, banner):
    record(
        f"{BEATEN}; red courage 2d6: 1 1; red panic 1d6: 2; reroll; red reroll 1d6: 6; round 2; r1: states=",
        r1=banner,
    )


@pytest.mark.parametrize(
    ("pieces", "inches"),
    [
        ({"rh": "+beastwalk"}, 6),
        ({"r1": "+bill-the-pony"}, 4),
        ({"r1": "+flock-of-doom"}, 8),
        ({"r1": "+furious-charge"}, 6),
    ],
)
def test_some_charge_farther(record, pieces, inches):
    foe = f"20,{15 + inches}"
    record(f"{CHARGE}; r1: at=20,{12.638 + inches:g}", b1=foe, **pieces)
    record("charge r1 b1; red charge 1d6: 2; round 2; r1: at=20,10", b1=foe, **pieces)


@pytest.mark.parametrize(
    ("rule", "sides"),
    [
        ("+blessing-of-the-bear", 6),
        ("+feral-charge", 6),
        ("+headlong-fury", 6),
        ("+hunters-pounce", 6),
        ("+for-the-king", 3),
    ],
)
def test_some_roll_for_their_charge_bonus(record, rule, sides):
    record(f"{CHARGE}; red ability 1d{sides}: 1; red wound 9d6", r1=rule)
    record(f"{CHARGE}; red ability 1d{sides}: {sides}; red wound {8 + sides}d6", r1=rule)
    record(f"{CHARGED}; red wound 8d6", r1=rule)


@pytest.mark.parametrize(("rule", "dice"), [("+chariot", 12), ("+furious-charge", 10)])
def test_some_have_a_greater_charge_bonus(record, rule, dice):
    record(f"{CHARGE}; red wound {dice}d6", r1=rule)
    record(f"{CHARGED}; red wound 8d6", r1=rule)


def test_a_furious_charge_may_be_bought_with_might_for_one_round(record):
    pieces = {"r1": "companies=2", "rh": "might=1 +furious-charge-might", "b1": "20,21 companies=2"}
    record(
        f"""
        at shoot; cannot use rh furious-charge-might; at charge; use rh furious-charge-might; rh: might=0
        {CHARGE}; red wound 20d6
        """,
        r2="60,5 bow",
        b2="60,25",
        **pieces,
    )
    record("at charge; use rh furious-charge-might; round 2; never charge r1 b1", **pieces)
    record("at charge red; cannot charge r1 b1", **pieces)


@pytest.mark.parametrize(("charger", "dice"), [("", 8), ("cavalry", 2), ("+chariot", 8)])
def test_flashpowder_and_caltrops_deny_every_charge_bonus(record, charger, dice):
    record(f"charge r1 b1; red charge 1d6: 6; red wound {dice}d6", r1=charger, bh="+flashpowder-and-caltrops")


def test_flashpowder_and_caltrops_leave_their_own_bonus(record):
    record(f"{CHARGE}; red wound 9d6", rh="+flashpowder-and-caltrops")


@pytest.mark.parametrize(
    ("y", "die", "then"), [(16, 3, "red wound 9d6"), (16, 4, "red wound 10d6"), (19, 4, "round 2")]
)
def test_for_dol_amroth_is_unstoppable_on_a_four_that_reaches(record, y, die, then):
    record(f"charge r1 b1; red charge 1d6: {die}; {then}", r1="+for-dol-amroth", b1=f"20,{y}")


def test_for_vengeance_gives_strength_5_in_the_round_of_a_charge(record):
    record(
        f"{CHARGE}; r1: strength=5; red wound 9d6 4+: =0; blue wound 8d6: =0; round 2; r1: strength=3",
        r1="+for-vengeance",
    )
    record(f"{CHARGED}; red wound 8d6 5+", r1="+for-vengeance")


HEROIC_CHARGE = "charge b1 r1; blue charge 1d6: 6"
FOLLOWS = f"{HEROIC_CHARGE}; charge b2 r2; blue charge 1d6: 6; at charge red"
STAYS = f"{HEROIC_CHARGE}; cannot charge b2 r2; at charge red; can charge r2 b2"
ADVANCES, NO_ADVANCE = f"use b1 army-banner; {FOLLOWS}", f"cannot use b1 army-banner; {STAYS}"


def second_pair(x, blue):
    """r3 keeps Red's part of the phase open."""
    return {"r2": f"{x},10", "b2": f"{x},16 {blue}", "r3": "60,5"}


@pytest.mark.parametrize(
    ("x", "friend", "then"),
    [(35, "+banner-bearer", ADVANCES), (38, "+banner-bearer", NO_ADVANCE), (30, "", NO_ADVANCE)],
)
def test_an_army_banner_brings_forward_the_banners_within_12(record, x, friend, then):
    record(
        f"at charge; heroic bh; {then}; bh: might=1",
        b1="+army-banner",
        bh="might=2",
        **second_pair(x, friend),
    )


@pytest.mark.parametrize("fate", ["+banner-of-barad-dur", "+banner-of-the-free-peoples"])
@pytest.mark.parametrize(("bearer", "then"), [("b1", ADVANCES), ("b2", NO_ADVANCE)])
def test_a_fate_makes_one_banner_an_army_banner(record, fate, bearer, then):
    record(
        f"cannot pick b3; pick {bearer}; at charge; heroic bh; {then}",
        blue=fate,
        b1="+banner-bearer",
        bh="might=1",
        b3="60,40",
        **second_pair(30, "+banner-bearer"),
    )


@pytest.mark.parametrize(
    ("x", "friend", "then"), [(29, "#ent", FOLLOWS), (32, "#ent", STAYS), (29, "", STAYS)]
)
def test_ents_within_6_follow_a_heroic_charge_for_nothing(record, x, friend, then):
    record(f"at charge; heroic bh; {then}; bh: might=1", bh="might=2 +ent-charge", **second_pair(x, friend))


def test_ents_do_not_follow_a_heroic_move(record):
    record(
        "at move; heroic bh; move b1 20,17; cannot move b2 29,17",
        bh="might=1 +ent-charge",
        **second_pair(29, "#ent"),
    )
