"""Rules that bear on Might and on heroic actions."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"


FAR = "60,40"


@pytest.mark.parametrize(("y", "then"), [(24, "can"), (25, "never")])
def test_master_of_battle_answers_an_enemy_within_twelve_inches(record, y, then):
    record(f"heroic bh; {then} use rh master-of-battle", rh="+master-of-battle", b1=f"20,{y}", bh="might=1")


def test_master_of_battle_makes_the_same_action_for_free(record):
    record(
        """heroic bh; use rh master-of-battle; move b1 20,17; move r1 20,9
        rh: might=1; never move r1 20,8""",
        rh="might=1 +master-of-battle",
        bh="might=1",
    )


def test_master_of_battle_is_recalled_at_an_epic_action(record):
    record(
        f"{CHARGE}; use bh epic-strike; recalled master-of-battle",
        rh="+master-of-battle",
        bh="might=1 +epic-strike",
    )


def test_mighty_hero_has_one_free_point_each_round(record):
    record(
        """heroic bh; move b1 20,17; bh: might=2
        heroic bh; charge b1 r1; bh: might=1; blue charge 1d6: 2
        round 2; heroic bh; bh: might=1""",
        bh="might=2 +mighty-hero",
    )


@pytest.mark.parametrize(("x", "then"), [(48, "can"), (49, "never")])
def test_overlord_pays_for_friends_within_twenty_four_inches(record, x, then):
    record(f"{then} heroic bh for b2", bh="might=1 +overlord", b2=f"{x},16")


def test_overlord_pays_with_its_own_might(record):
    record(
        "heroic bh for b2; move b2 40,17; bh: might=0; bg: might=1",
        bh="might=1 +overlord",
        b2="40,16",
        bg="in=b2 might=1",
    )


HUBRIS = "fight=5 might=2 +perilous-hubris"


@pytest.mark.parametrize(("table", "might"), [("1 1", 1), ("3 3", 2)])
def test_perilous_hubris_must_pay_for_a_duel_and_regains_the_point_by_slaying(record, table, might):
    record(
        f"""{CHARGE}; red duel 1d6: 3; blue duel 1d6: 3; red duel-table 2d6: {table}
        red wound 11d6; rh: might={might}""",
        rh=HUBRIS,
        bh="",
    )


def test_perilous_hubris_costs_nothing_with_no_hero_to_fight(record):
    record(f"{CHARGE}; red wound 11d6; rh: might=2", rh=HUBRIS, b2="26,16 hero")


def test_predators_instinct_makes_only_a_heroic_fight_free(record):
    hunter = "monster might=1 +predators-instinct"
    record(f"{CHARGE}; at melee; heroic r1; r1: might=1", r1=hunter)
    record("heroic b1; b1: might=0", b1=hunter)


def test_predators_instinct_needs_no_might_in_store(record):
    record(
        "heroic b1; move b1 20,15; charge b1 r1; blue charge 1d6: 3; at melee; heroic b1",
        b1="monster might=1 +predators-instinct",
    )


AVENGER = {"rh": "+ride-to-ruin +epic-rage", "b2": "40,16 bow"}
SLAIN = "shoot b2 r2; blue wound 8d6: =4; r2: removed=true"


@pytest.mark.parametrize("kin", ["#theoden", "#eowyn"])
def test_ride_to_ruin_rages_for_free_once_his_kin_is_slain(record, kin):
    record(
        f"{SLAIN}; {CHARGE}; recalled ride-to-ruin; red wound 9d6 3+: =0; blue wound 8d6 4+",
        r2=f"40,10 hero {kin}",
        **AVENGER,
    )


def test_ride_to_ruin_is_unmoved_by_other_deaths(record):
    record(f"{SLAIN}; {CHARGE}; red wound 9d6 5+; unrecalled ride-to-ruin", r2="40,10 hero", **AVENGER)


STANDARD = {"b1": "+royal-standard-of-rohan", "bh": "might=3 +epic-strike"}


@pytest.mark.parametrize(("die", "might"), [(3, 2), (4, 3)])
def test_royal_standard_of_rohan_may_pay_for_the_first_heroic_action_of_a_round(record, die, might):
    record(
        f"""heroic bh; blue ability 1d6: {die}; move b1 20,17; bh: might={might}
        heroic bh; charge b1 r1; bh: might={might - 1}; blue charge 1d6: 2
        round 2; heroic bh; blue ability 1d6""",
        **STANDARD,
    )


def test_royal_standard_of_rohan_pays_for_no_epic_action_and_no_other_formation(record):
    record(f"{CHARGE}; use bh epic-strike; bh: might=2; red wound 9d6", **STANDARD)
    record("heroic bg; move b2 26,17; bg: might=0", b2="26,16", bg="in=b2 might=1", **STANDARD)


@pytest.mark.parametrize(
    ("then", "might"),
    [("3; move b1 20,17", 1), ("4; choose 1; move b1 20,17", 0), ("4; pass; cannot move b1 20,17", 1)],
)
def test_sap_fortitude_may_raise_the_price_of_a_heroic_action(record, then, might):
    record(f"heroic bh; red ability 1d6: {then}; bh: might={might}", rh="+sap-fortitude", bh="might=2")


def test_sap_fortitude_cancels_an_epic_action_or_a_shift_that_is_not_paid_for(record):
    pieces = {"rh": "+sap-fortitude", "bh": "might=1 +epic-strike"}
    record(
        f"{CHARGE}; use bh epic-strike; red ability 1d6: 4; red wound 9d6: =0; blue wound 8d6; bh: might=0",
        **pieces,
    )
    record("charge b1 r1; blue charge 1d6: 1; might +1; red ability 1d6: 4; round 2; bh: might=0", **pieces)


def test_sap_fortitude_rolls_for_each_point(record):
    record(
        "charge b1 r1; blue charge 1d6: 2; might +2; red ability 1d6: 1; red ability 1d6: 1; red wound 8d6",
        rh="+sap-fortitude",
        b1="20,18",
        bh="might=2",
    )


def test_sap_fortitude_spares_friends_and_the_distant(record):
    record("heroic bh; move b1 20,26", rh="+sap-fortitude", b1="20,25", bh="might=1")
    record("heroic bh; move b1 20,17", bg="+sap-fortitude", bh="might=1")


def test_touched_by_destiny_frees_one_epic_action_a_round_and_no_heroic_one(record):
    hero = "might=2 +touched-by-destiny +epic-strike +epic-defence"
    record(
        f"""{CHARGE}; use bh epic-strike; bh: might=2; use bh epic-defence; bh: might=1
        red wound 9d6: =0; blue wound 15d6: =0
        round 2; {CHARGE}; use bh epic-strike; bh: might=1""",
        bh=hero,
    )
    record("heroic bh; bh: might=1", bh=hero)


TROLLS = {
    "b1": "monster might=1 #troll +troll-charge",
    "b2": "27,16 monster #troll",
    "b3": "10,16 monster #troll",
    "b4": "16,16 monster",
    "r2": "27,10",
    "r3": "12,10",
}


def test_troll_charge_takes_the_trolls_within_six_inches_along_for_free(record):
    record(
        """at charge; heroic b1; charge b1 r1; blue charge 1d6: 3
        charge b2 r2; blue charge 1d6: 3; b1: might=0
        cannot charge b3 r3; cannot charge b4 r3; at charge red""",
        **TROLLS,
    )


def test_troll_charge_is_not_for_a_heroic_move(record):
    record("heroic b1; move b1 20,17; cannot move b2 27,17", **TROLLS)


TWINS = {"b2": "50,16", "bg": "in=b2 might=1 +unbreakable-bond:twin=castor"}
BOND = "use bg unbreakable-bond-castor"


def test_unbreakable_bond_follows_its_twins_heroic_action_for_free(record):
    record(f"heroic bh; {BOND}; move b1 20,17; move b2 50,17; bg: might=1", bh="might=1 #castor", **TWINS)


def test_unbreakable_bond_follows_no_other_hero_and_no_epic_action(record):
    record(f"heroic bh; never {BOND}", bh="might=1", **TWINS)
    record(f"{CHARGE}; use bh epic-strike; never {BOND}", bh="might=1 #castor +epic-strike", **TWINS)


CONSULT = "use r1 will-you-not-consult-with-me"
COUNCIL = "might=1 +will-you-not-consult-with-me"


@pytest.mark.parametrize(("die", "stolen"), [(3, 0), (4, 1)])
def test_will_you_not_consult_with_me_may_steal_a_point_once_a_round(record, die, stolen):
    record(
        f"""{CONSULT} bh; red ability 1d6: {die}; r1: might={1 + stolen}; bh: might={2 - stolen}
        never {CONSULT} bh; round 2; can {CONSULT} bh""",
        r1=COUNCIL,
        bh="might=2",
    )


def test_will_you_not_consult_with_me_needs_might_within_twelve_inches_before_the_move(record):
    record(f"never {CONSULT} bh", r1=COUNCIL, b1="20,25", bh="might=1")
    record(f"never {CONSULT} bh", r1=COUNCIL, bh="")
    record(f"move r1 21,10; never {CONSULT} bh", r1=COUNCIL, r2="50,10", bh="might=1")
