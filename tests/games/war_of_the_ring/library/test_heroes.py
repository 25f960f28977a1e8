"""Rules of heroes: their duels, their Might, and what they do for their formation."""

import pytest
from records import choices, suppressed

CHARGE = "charge r1 b1; red charge 1d6: 3"
DUEL = f"{CHARGE}; duel rh bh"


def test_a_wizard_is_never_late_rerolls_the_initiative_each_round(record):
    late = "red initiative 1d6: 1; blue initiative 1d6: 4; reroll; red reroll 1d6"
    played = record(f"{late}: 6", r1="+a-wizard-is-never-late")
    assert played.game.view()["initiative"] == "red"
    assert played.play(f"round 2; {late}: 2").game.view()["initiative"] == "blue"


@pytest.mark.parametrize(("answer", "margin"), [("use bg bodyguard-lord", 4), ("pass", 1)])
def test_a_bodyguard_may_fight_in_his_wards_place(record, answer, margin):
    record(
        f"{DUEL}; {answer}; red duel 1d6: 3; blue duel 1d6: 3; blue duel-table {margin}d6",
        rh="might=1",
        bh="#lord fight=4",
        bg="fight=7 +bodyguard:ward=lord",
    )


@pytest.mark.parametrize(("ward", "guard"), [("", "in=b1"), ("#lord", "in=b2")])
def test_a_bodyguard_guards_only_his_ward_in_his_formation(record, ward, guard):
    record(
        f"{DUEL}; never use bg bodyguard-lord; red duel 1d6",
        rh="might=1",
        bh=ward,
        b2="28,16",
        bg=f"{guard} +bodyguard:ward=lord",
    )


@pytest.mark.parametrize(
    ("duel", "slain"),
    [
        ("1 4; blue duel 1d6: 3; red duel-table 1d6: 6", "false"),
        ("1 4; blue duel 1d6: 3; red duel-table 1d6: 3", "true"),
        ("1 3; blue duel 1d6: 3", "true"),
        ("1 2; blue duel 1d6: 3; blue duel-table 1d6: 3", "true"),
    ],
)
def test_by_my_hand_takes_the_better_of_two_dice_and_slays_or_dies(record, duel, slain):
    record(
        f"{DUEL}; red duel 2d6: {duel}; red wound 9d6; rh: removed={slain}",
        rh="might=1 +by-my-hand-shall-you-fall",
        bh="",
    )


def test_by_my_hand_holds_when_she_is_challenged(record):
    record(
        f"{DUEL}; red duel 1d6: 3; blue duel 2d6: 3 1; red wound 9d6; bh: removed=true",
        rh="might=1",
        bh="+by-my-hand-shall-you-fall",
    )


@pytest.mark.parametrize(("rival", "margin"), [("#rohan", 3), ("#gondor", 1)])
def test_death_to_the_forgoil_adds_two_in_a_duel_with_a_hero_of_rohan(record, rival, margin):
    record(
        f"{DUEL}; red duel 1d6: 4; blue duel 1d6: 3; red duel-table {margin}d6",
        rh="might=1 +death-to-the-forgoil",
        b1="#rohan",
        bh=rival,
    )


def test_a_counsellor_gives_might_to_other_heroes_within_6_before_the_initiative(record):
    record(
        """
        cannot use rh counsellor rh; cannot use rh counsellor rk; cannot use rh counsellor bh
        cannot use rh counsellor r1
        use rh counsellor rg; red ability 1d6: 5; rg: might=2; rh: might=2
        use rh counsellor rg; red ability 1d6: 6; rg: might=5; rh: might=1
        at move; never use rh counsellor rg
        """,
        rh="might=3 +counsellor",
        rg="29,10 might=1",
        rk="10,10 might=1",
        bh="might=1",
    )


@pytest.mark.parametrize(("die", "might"), [(3, 2), (4, 3)])
def test_a_hero_of_legend_may_regain_the_first_point_of_each_round(record, die, might):
    record(
        f"""
        heroic bh; blue ability 1d6: {die}; bh: might={might}; move b1 20,17
        at charge; heroic bh; charge b1 r1; blue charge 1d6: 2; bh: might={might - 1}
        round 2; heroic bh; blue ability 1d6
        """,
        bh="might=3 +hero-of-legend",
    )


def test_an_iron_fist_pays_for_the_misty_mountains_within_24(record):
    record(
        """
        at move; cannot heroic bh for b3; cannot heroic bh for b4
        heroic bh for b2; move b2 48,17; bh: might=0; at move red
        """,
        bh="might=1 +iron-fist",
        b2="48,16 #misty-mountains",
        b3="20,43 #misty-mountains",
        b4="10,16 #mordor",
    )


LEECHED = "shoot r1 b1; red wound 8d6: =3; blue save 3d6 5+: 4 5 6"


@pytest.mark.parametrize(("answer", "wounds"), [("pass", 0), ("use bh essence-leech r1", 2)])
def test_an_essence_leech_discounts_hits_or_passes_them_on_within_12(record, answer, wounds):
    record(
        f"{LEECHED}; cannot use bh essence-leech r2; {answer}; round 2; b1: wounds=1; r1: wounds={wounds}",
        r1="bow",
        r2="37,16",
        bh="+essence-leech",
    )


@pytest.mark.parametrize("lord", ["#theoden", "#theodred", "#eomer"])
@pytest.mark.parametrize(("dice", "slain"), [("2 2", "true"), ("3 3", "false")])
def test_in_defence_of_the_king_takes_his_lords_hits_on_a_three(record, lord, dice, slain):
    record(
        f"""
        {DUEL}; red duel 1d6: 4; blue duel 1d6: 3; red duel-table 1d6: 6; blue save 2d6 3+: {dice}
        red wound 9d6; bh: removed={slain}; bg: removed={"false" if slain == "true" else "true"}
        """,
        rh="might=1",
        bh=lord,
        bg="+in-defence-of-the-king",
    )


@pytest.mark.parametrize(("lord", "guard"), [("", "in=b1"), ("#theoden", "24,19")])
def test_in_defence_of_the_king_shields_nobody_else_and_not_from_outside(record, lord, guard):
    record(
        f"{DUEL}; red duel 1d6: 4; blue duel 1d6: 3; red duel-table 1d6: 6; red wound 9d6; bh: removed=true",
        rh="might=1",
        bh=lord,
        bg=f"{guard} +in-defence-of-the-king",
    )


MARSHAL = "hero fight=6 +rule-through-fear"


def test_rule_through_fear_lends_its_fight_to_a_formation_within_twelve_inches(record):
    record(f"{CHARGE}; use r2 rule-through-fear r1; red wound 12d6", r2=f"35,12 {MARSHAL}")
    record(f"{CHARGE}; never use r2 rule-through-fear r1", r2=f"36,12 {MARSHAL}")


def test_rule_through_fear_replaces_even_a_better_fight_and_an_enemys(record):
    record(f"{CHARGE}; use r2 rule-through-fear r1; red wound 12d6", r1="fight=8", r2=f"30,12 {MARSHAL}")
    record(
        f"{CHARGE}; use r2 rule-through-fear b1; red wound 9d6: =0; blue wound 11d6",
        r2=f"30,12 {MARSHAL}",
        b1="fight=8",
    )


def test_the_gift_of_foresight_saves_on_a_six_while_its_seer_lives(record):
    pieces = {"r1": "bow", "bh": "+the-gift-of-foresight"}
    record("shoot r1 b1; red wound 8d6: =3; blue save 3d6: 5 6 1; b1: models=6", **pieces)
    record(f"{CHARGE}; red wound 9d6: =2; blue save 2d6: 6 6; blue wound 8d6: =0; round 2", **pieces)
    record(
        f"""{CHARGE}; duel rh bh; red duel 1d6: 4; blue duel 1d6: 3; red duel-table 1d6: 6
        bh: removed=true; red wound 9d6: =2; blue wound 8d6: =0; b1: models=6""",
        rh="might=1",
        **pieces,
    )


def test_the_red_shield_keeps_the_better_of_two_dice_in_any_duel(record):
    pieces = {"rh": "might=1 +the-red-shield", "bh": "might=1"}
    record(f"{CHARGE}; duel rh bh; red duel 2d6: 2 5; blue duel 1d6: 3; red duel-table 2d6", **pieces)
    record(f"{CHARGE}; duel bh rh; blue duel 1d6: 3; red duel 2d6: 5 2; red duel-table 2d6", **pieces)


NULLIFIED = [
    "bane:race=orc",
    "expert-riders",
    "pathfinder:ground=woodland",
    "pathfinders-master",
    "prowlers",
    "skilled-riders",
    "spirit-grasp",
    "spirit-walk",
    "terror",
]


@pytest.mark.parametrize("rule", NULLIFIED)
def test_loremaster_nullifies_one_rule_of_its_list(record, rule):
    other = "prowlers" if rule == "terror" else "terror"
    game = record("use rh loremaster b1", rh="+loremaster", b1=f"60,40 +{rule} +{other} +stalwart").game
    id = rule.replace(":race=", "-").replace(":ground=", "-")
    assert {frozenset(suppressed(it, "b1")) for it in choices(game)} - {frozenset()} == {
        frozenset([id]),
        frozenset([other]),
    }


def test_loremaster_acts_before_the_initiative_and_for_the_round(record):
    played = record("use rh loremaster b1", rh="+loremaster", b1="+terror")
    played.game = next(game for game in choices(played.game) if suppressed(game, "b1"))
    played.play(
        f"""red initiative 1d6: 6; blue initiative 1d6: 1; {CHARGE}; red wound 9d6: =0; blue wound 8d6: =0
        round 2; charge r1 b1; red courage 2d6"""
    )
