"""Epic actions. Each costs a point of Might, unless its test says otherwise."""

import pytest
from records import logged

CHARGE = "charge r1 b1; red charge 1d6: 3"
WIDE = {"r1": "companies=2", "b1": "companies=2"}


def test_epic_challenge_is_a_duel_with_a_bonus_of_one(record):
    record(
        f"""
        never use rh epic-challenge bh; {CHARGE}; use rh epic-challenge bh; rh: might=0
        red duel 1d6: 4; blue duel 1d6: 3; red duel-table 2d6
        """,
        rh="might=1 +epic-challenge",
        bh="",
        bg="30,16",
    )


def test_epic_duel_takes_the_better_of_two_dice_for_that_duel_alone(record):
    record(
        f"""
        {CHARGE}; use rh epic-duel bh; rh: might=0
        red duel 2d6: 1 5; blue duel 1d6: 3; red duel-table 2d6
        """,
        rh="might=1 +epic-duel",
        bh="",
    )
    record(f"{CHARGE}; duel rh bh; red duel 1d6", rh="might=1 +epic-duel", bh="")


@pytest.mark.parametrize("rule", ["epic-challenge", "epic-duel"])
def test_no_epic_duel_is_offered_without_a_rival_in_contact(record, rule):
    record(f"{CHARGE}; never use rh {rule} bh", rh=f"might=1 +{rule}", bh="30,16")


def test_epic_channelling_rerolls_focus_for_the_round(record):
    record(
        """
        use rh epic-channelling; rh: might=0
        cast rh keen-blades r1; red focus 1d6: 1; red reroll 1d6: 4
        cast rh hearten r1; red focus 1d6: 1; red reroll 1d6: 2; never cast rh warding r1
        round 2; cast rh hearten r1; red focus 1d6: 1; round 3
        """,
        rh="might=1 mastery=3 +spells-of-command +epic-channelling",
    )


@pytest.mark.parametrize(
    ("charge", "then"),
    [
        (CHARGE, "red wound 22d6: =0; blue wound 16d6: =0; round 2; r1: fight=3"),
        ("charge r1 b1; red charge 1d6: 1; charge b1 r1; blue charge 1d6: 3", "red wound 16d6"),
    ],
)
def test_epic_charge_gives_two_fight_if_the_charge_succeeds(record, charge, then):
    record(f"use rh epic-charge; rh: might=0; {charge}; {then}", rh="might=1 +epic-charge", **WIDE)


def test_epic_cowardice_flees_to_an_unengaged_friend_within_12(record):
    record(
        f"""
        {CHARGE}; charge r4 b2; red charge 1d6: 3
        never use rh epic-cowardice r3; never use rh epic-cowardice r4; never use rh epic-cowardice b1
        use rh epic-cowardice r2; rh: inside=r2 might=0
        """,
        rh="might=1 +epic-cowardice",
        r2="36,13",
        r3="3,13",
        r4="28,10",
        b2="28,16",
    )


def test_epic_defence_adds_two_for_the_phase(record):
    record(
        f"""
        {CHARGE}; use rh epic-defence; rh: might=0; r1: defence=6
        red wound 9d6 5+: =0; blue wound 8d6 6+: =0; round 2; r1: defence=4
        """,
        rh="might=1 +epic-defence",
    )


@pytest.mark.parametrize(("companies", "left"), [(1, 4), (3, 4), (4, 2), (7, 0)])
def test_an_epic_journey_goes_anywhere_for_two_might_per_three_companies(record, area, companies, left):
    record(
        f"use rh epic-journey; rh: might={left}; move r1 60,36; never shoot r1 b2; never charge r1 b2",
        area("impassable", 40, 0, 42, 48),
        r1=f"companies={companies} frontage={min(companies, 3)} ranged={{thrown=true}}",
        rh="might=6 +epic-journey",
        b1="20,30",
        b2="60,44",
    )


def test_an_epic_journey_needs_its_whole_price_and_an_unmoved_formation(record):
    record("never use rh epic-journey", rh="might=1 +epic-journey")
    record("move r1 20,11; never use rh epic-journey", rh="might=2 +epic-journey", r2="60,5")


def test_an_epic_journey_gives_no_shelter_that_round(record, area):
    record(
        "use rh epic-journey; move r1 60,36; shoot b2 r1; blue wound 8d6 5+",
        area("difficult", 55, 32, 65, 40, "defence = 2"),
        rh="might=2 +epic-journey",
        b2="60,44 bow",
    )


def test_epic_leadership_rerolls_every_friends_failed_tests_for_the_round(record):
    record(
        """
        use rh epic-leadership; rh: might=0
        charge r1 b1; red courage 2d6: 1 1; red reroll 2d6: 1 1
        charge b1 r1; blue courage 2d6: 1 1
        round 2; charge r1 b1; red courage 2d6: 1 1; round 3
        """,
        r1="+terror",
        rh="70,40 might=1 +epic-leadership",
        b1="+terror",
    )
    record("at move; never use rh epic-leadership", rh="might=1 +epic-leadership")


def test_epic_poison_rerolls_the_whole_formations_misses(record):
    record(
        f"{CHARGE}; use rh epic-poison; rh: might=0; red wound 18d6: =2; red reroll 16d6 5+",
        rh="might=1 +epic-poison",
        **WIDE,
    )


def test_epic_rage_trades_the_formations_defence_for_its_companys_strength(record):
    record(
        f"""
        {CHARGE}; use rh epic-rage; rh: might=0
        red wound 9d6 4+: =0; red wound 9d6 6+: =0; blue wound 16d6 4+: =0
        round 2; r1: defence=6
        """,
        r1="companies=2 defence=6",
        rh="might=1 +epic-rage",
        b1="companies=2 defence=7",
    )


def test_epic_rage_leaves_defence_3_after_shields_and_other_bonuses(record):
    record(
        f"{CHARGE}; use rh epic-rage; use rh epic-defence; red wound 9d6 3+: =0; blue wound 8d6 4+",
        r1="defence=5 shield=true",
        rh="might=2 +epic-rage +epic-defence",
    )


def test_epic_rampage_strikes_again_for_each_hit_of_the_heros_company(record):
    record(
        f"""
        {CHARGE}; use rh epic-rampage; rh: might=0
        red wound 9d6 5+: =3; red wound 3d6 5+: =1; red wound 1d6 5+: =0
        red wound 9d6 5+: =1; blue wound 16d6: =0; b1: wounds=5
        """,
        rh="might=1 +epic-rampage",
        **WIDE,
    )


@pytest.mark.parametrize("phase", ["charge", "melee"])
def test_epic_renewal_gives_back_a_spent_point_within_12_in_any_phase(record, phase):
    record(
        f"""
        never use bh epic-renewal bg
        heroic bg; move bg 35,16; heroic bk; move bk 4,16
        at {phase}; cannot use bh epic-renewal bk; use bh epic-renewal bg; bg: might=1; bh: might=0
        """,
        bh="might=1 +epic-renewal",
        bg="35,17 might=1",
        bk="4,17 might=1",
    )


@pytest.mark.parametrize(("lost", "die", "left"), [(3, 2, 1), (1, 3, 0), (9, 3, 8)])
def test_epic_restoration_refills_a_depleted_company_within_12(record, lost, die, left):
    record(
        f"""
        at move red; override wounds r2 {lost}; override wounds r3 2; override wounds r4 8
        never use rh epic-restoration r3; never use rh epic-restoration r4; never use rh epic-restoration r1
        use rh epic-restoration r2; red ability 1d3: {die}; r2: wounds={left}; rh: might=0
        """,
        rh="might=1 +epic-restoration",
        r2="33,10 companies=3",
        r3="3,10",
        r4="20,4 companies=2",
    )


def test_epic_ruination_strengthens_spells_of_ruin_for_the_round(record):
    cinders = "cast rh cinders b1; red ability 1d6: 2; red wound 2d6"
    played = record(
        f"use rh epic-ruination; rh: might=0; {cinders}: =0; round 2; {cinders}",
        rh="might=1 mastery=1 +spells-of-ruin +epic-ruination",
    )
    assert [roll["strength"] for roll in logged(played.game, "to-wound")] == [6, 4]


def test_epic_sacrifice_saves_on_a_three_and_costs_the_hero_his_life(record):
    record(
        f"""
        {CHARGE}; use rh epic-sacrifice; rh: might=0
        red wound 9d6: =1; blue wound 8d6: =3; rh: removed=false; red save 3d6 3+: 2 3 6
        round 2; r1: wounds=1; rh: removed=true
        """,
        rh="might=1 resilience=3 +epic-sacrifice",
    )
    record(
        f"{CHARGE}; red wound 9d6: =1; blue wound 8d6: =1; round 2; rh: removed=false",
        rh="might=1 +epic-sacrifice",
    )


def test_epic_shot_deals_d6_automatic_hits_within_12_and_in_sight(record):
    record(
        """
        at move red; cannot use rh epic-shot b1
        at shoot red; cannot use rh epic-shot b2; cannot use rh epic-shot b3
        use rh epic-shot b1; red ability 1d6: 3; b1: wounds=3; rh: might=0
        """,
        rh="might=1 +epic-shot",
        b1="20,24 defence=10",
        b2="20,4",
        b3="30,24",
    )


def test_epic_strength_gives_strength_10_for_the_phase(record):
    record(
        f"""
        {CHARGE}; use r1 epic-strength; r1: might=0 strength=10
        red wound 2d6 4+: =0; blue wound 8d6: =0; round 2; r1: strength=6
        """,
        r1="monster strength=6 might=1 +epic-strength",
        b1="defence=10",
    )


def test_epic_strike_gives_the_heros_company_fight_10_for_the_phase(record):
    record(
        f"""
        never use rh epic-strike; {CHARGE}; use rh epic-strike; rh: might=0 fight=10
        red wound 25d6 5+: =0; blue wound 16d6 5+: =0; round 2; rh: fight=3
        """,
        rh="might=1 +epic-strike",
        **WIDE,
    )


def test_epic_tranquility_forbids_charges_at_the_formation_for_the_round(record):
    record(
        """
        use bh epic-tranquility; bh: might=0; never charge r1 b1; can charge b1 r1
        round 2; can charge r1 b1
        """,
        bh="might=1 +epic-tranquility",
    )


def test_an_epic_strike_may_answer_a_challenge(record):
    called = "charge r1 b1; red charge 1d6: 3; duel rh bh"
    heroes = {"rh": "might=1", "bh": "might=2 +epic-strike"}
    record(f"{called}; use bh epic-strike; bh: fight=10 might=1; red duel 1d6", **heroes)


def test_an_epic_strike_is_not_offered_twice_in_a_round(record):
    called = "charge r1 b1; red charge 1d6: 3; use bh epic-strike; duel rh bh"
    record(f"{called}; never use bh epic-strike", rh="might=1", bh="might=2 +epic-strike")
