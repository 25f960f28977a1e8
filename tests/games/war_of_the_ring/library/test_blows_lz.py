"""Weapons, and other rules that change the dice of a fight or the order of its blows."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"
CHARGED = "charge b1 r1; blue charge 1d6: 3"
RIDERS = "cavalry models=8 resilience=1"
BEAST = "monster wound_table=0 attacks=3"


def test_lances_help_only_in_a_round_of_charging(record):
    record(f"{CHARGE}; red wound 9d6 4+: =0; blue wound 8d6 5+", r1="+lances")
    record(f"{CHARGED}; red wound 8d6 5+", r1="+lances")
    record("shoot r1 b1; red wound 8d6 5+", r1="bow +lances")


def test_lets_hunt_some_orc_rerolls_blows_but_not_shots(record):
    hunters = "bow +lets-hunt-some-orc"
    record(f"{CHARGE}; red wound 9d6: =2; red reroll 7d6: =1; blue wound 8d6: =0; b1: models=5", r1=hunters)
    record("shoot r1 b1; red wound 8d6: =2; round 2", r1=hunters)


@pytest.mark.parametrize(("strength", "need"), [(7, 6), (8, 5)])
def test_lock_shields_buys_defence_eight_and_the_shield_for_the_round(record, strength, need):
    record(
        f"""{CHARGED}; use rh lock-shields; rh: might=1
        red wound 8d6: =0; blue wound 9d6 {need}+: =0
        round 2; r1: defence=5""",
        r1="defence=5 shield=true",
        rh="might=2 +lock-shields",
        b1=f"strength={strength}",
    )


def test_lock_shields_needs_might_and_a_formation_that_has_not_charged(record):
    record(f"{CHARGE}; never use rh lock-shields", rh="might=1 +lock-shields")
    record(f"{CHARGED}; never use rh lock-shields", rh="+lock-shields")


def test_man_flesh_deals_its_hits_after_a_win_and_before_the_panic(record):
    record(
        f"""{CHARGE}; red wound 9d6: =1; blue wound 8d6: =0; red ability 1d6: 2; b1: models=5
        blue courage 2d6""",
        r1="+man-flesh",
    )
    record(f"{CHARGE}; red wound 9d6: =1; blue wound 8d6: =1; round 2", r1="+man-flesh")
    record(f"{CHARGE}; red wound 9d6: =0; blue wound 8d6: =1; red courage 2d6", r1="+man-flesh")


def test_mighty_blow_ignores_resilience_for_the_heros_company_alone(record):
    pieces = {"r1": "companies=2", "rh": "might=1 +mighty-blow", "b1": "companies=2 resilience=3"}
    record(
        f"""{CHARGE}; use rh mighty-blow; rh: might=0
        red wound 9d6: =2; red wound 9d6: =2; blue wound 16d6: =0; b1: models=14""",
        **pieces,
    )
    record(f"{CHARGE}; red wound 18d6: =2; blue wound 16d6: =0; b1: models=16", **pieces)


def test_mob_rule_doubles_the_dice_of_support(record):
    record(f"{CHARGE}; red wound 13d6", r1="20,8 companies=3 frontage=1 +mob-rule")
    record(f"{CHARGE}; red wound 9d6", r1="+mob-rule")


def test_narsil_helps_only_the_blows_of_its_bearers_company(record):
    pieces = {"r1": "companies=2 bow", "rh": "+narsil", "b1": "companies=2"}
    record(f"{CHARGE}; red wound 9d6 3+: =0; red wound 9d6 5+", **pieces)
    record("shoot r1 b1; red wound 16d6 5+", **pieces)


def test_paralyzing_touch_makes_each_blow_a_loss_but_not_each_shot(record):
    pieces = {"r1": "bow +paralyzing-touch", "b1": "resilience=3"}
    record(f"{CHARGE}; red wound 9d6: =2; blue wound 8d6: =0; b1: models=6", **pieces)
    record("shoot r1 b1; red wound 8d6: =2; b1: models=8", **pieces)


@pytest.mark.parametrize("charger", ["", RIDERS])
def test_pikes_have_a_better_fight_and_cancel_a_charge_in_front(record, charger):
    blows = ["red wound 9d6 5+: =0", "blue wound 8d6: =0"]
    record("; ".join([CHARGED, *(blows[::-1] if charger else blows)]), r1="+pikes", b1=charger)


def test_pikes_cancel_no_charge_in_the_flank(record):
    record(f"{CHARGED}; red wound 6d6: =0; blue wound 10d6", r1="face=90 +pikes")


def test_pikes_gain_nothing_by_charging(record):
    record(f"{CHARGE}; red wound 8d6", r1="+pikes", b1="fight=4")


@pytest.mark.parametrize(
    ("rule", "blows", "shots"),
    [
        ("+poisoned-bite", True, False),
        ("+poisoned-weapons", True, True),
        ("+poisoned-weapons-melee", True, False),
        ("+poisoned-weapons-shooting", False, True),
    ],
)
def test_poison_rerolls_ones(record, rule, blows, shots):
    again = "red reroll 2d6: 5 1"
    record(
        f"""{CHARGE}; red wound 9d6: 1 1 2 2 3 3 4 4 5; {again * blows}
        blue wound 8d6: =0; b1: models={7 - blows}""",
        r1=rule,
    )
    record(
        f"shoot r1 b1; red wound 8d6: 1 1 2 2 3 3 4 5; {again * shots}; b1: models={7 - shots}; round 2",
        r1=f"bow {rule}",
    )


@pytest.mark.parametrize(("facing", "roll"), [(180, "9d6 5+"), (90, "10d6 4+"), (0, "11d6 4+")])
def test_prowlers_strike_better_at_a_flank_or_the_rear(record, facing, roll):
    record(f"{CHARGE}; red wound {roll}", r1="+prowlers", b1=f"face={facing}")
    record("shoot r1 b1; red wound 8d6 5+", r1="bow +prowlers", b1=f"face={facing}")


AXEMEN = "+two-handed-weapons +pikes +set-to-receive"


def test_set_to_receive_trades_two_handed_weapons_for_pikes_for_one_phase(record):
    record(
        f"""{CHARGED}; use r1 set-to-receive; red wound 9d6 5+: =0; blue wound 8d6: =0
        round 2; {CHARGED}; red wound 8d6 4+: =0; blue wound 10d6""",
        r1=AXEMEN,
    )


def test_those_who_do_not_set_to_receive_keep_their_charge(record):
    record(f"{CHARGE}; red wound 9d6 4+: =0; blue wound 9d6", r1=AXEMEN)


@pytest.mark.parametrize(("courage", "need"), [(1, 3), (6, 6)])
def test_spirit_grasp_strikes_and_shoots_at_courage(record, courage, need):
    pieces = {"r1": "ranged={strength=3} +spirit-grasp", "b1": f"defence=3 shield=true courage={courage}"}
    record(f"{CHARGE}; red wound 9d6 {need}+", **pieces)
    record(f"shoot r1 b1; red wound 8d6 {need}+", **pieces)


def test_the_bane_of_kings_rerolls_the_whole_formations_blows_and_shots(record):
    pieces = {"r1": "companies=2 bow", "rh": "+the-bane-of-kings", "b1": "companies=2"}
    record(f"{CHARGE}; red wound 18d6: =2; red reroll 16d6: =0; blue wound 16d6: =1; b1: models=14", **pieces)
    record("shoot r1 b1; red wound 16d6: =2; red reroll 14d6: =1; b1: models=13", **pieces)


@pytest.mark.parametrize(("people", "dice"), [("#galadhrim", 24), ("#elf", 21)])
def test_the_lord_of_lothlorien_lends_his_fight_to_every_company_of_galadhrim(record, people, dice):
    record(
        f"{CHARGE}; red wound {dice}d6",
        r1=f"companies=2 {people}",
        rh="fight=6 +the-lord-of-lothlorien",
        b1="companies=2",
    )


@pytest.mark.parametrize(
    ("kind", "need", "met"), [("infantry", 4, 10), ("monster", 4, 10), ("cavalry", 5, 9)]
)
def test_two_handed_weapons_trade_fight_for_better_rolls_except_on_horseback(record, kind, need, met):
    own = f"{kind} {'attacks=8' if kind == 'monster' else 'models=8'} +two-handed-weapons"
    record(f"{CHARGED}; red wound 8d6 {need}+: =0; blue wound {met}d6", r1=own)


def test_two_handed_weapons_do_not_help_shots(record):
    record("shoot r1 b1; red wound 8d6 5+", r1="bow +two-handed-weapons")


def test_very_dangerous_over_short_distances_replaces_the_die_for_charging(record):
    dwarf = "+very-dangerous-over-short-distances"
    record(f"{CHARGE}; red ability 1d6: 2; red wound 13d6", r1=dwarf)
    record(f"{CHARGED}; red wound 8d6", r1=dwarf)


def test_you_have_my_sword_helps_blows_but_not_shots(record):
    record(f"{CHARGED}; red wound 8d6 4+", r1="+you-have-my-sword")
    record("shoot r1 b1; red wound 8d6 5+", r1="bow +you-have-my-sword")


@pytest.mark.parametrize(
    "pieces",
    [
        {"r1": "+master-of-hues-and-shapes"},
        {"r1": "+the-valour-of-forgotten-arnor"},
        {"rh": "+swift-strike"},
    ],
    ids=str,
)
def test_infantry_that_strikes_with_the_cavalry(record, pieces):
    record(f"{CHARGE}; red wound 9d6: =2; blue wound 6d6", **pieces)
    record(f"{CHARGE}; red wound 9d6: =2; blue wound 8d6", b1=RIDERS, **pieces)
    record(f"{CHARGE}; blue wound 3d6: =2; red wound 7d6", b1=BEAST, **pieces)


@pytest.mark.parametrize(
    "pieces",
    [{"r1": "+you-would-die-before-your-stroke-fell"}, {"r1": RIDERS, "rh": "+swift-strike"}],
    ids=str,
)
def test_those_that_strike_with_the_monsters(record, pieces):
    record(f"{CHARGE}; red wound 9d6: =2; blue wound 6d6", b1=RIDERS, **pieces)
    record(f"{CHARGE}; red wound 9d6: =1; blue wound 3d6", b1=BEAST, **pieces)


BLADES = "fight=6 +master-of-blades"


@pytest.mark.parametrize("die", [1, 2, 3, 4])
def test_master_of_blades_with_nobody_to_duel_deals_hits_first_and_lends_no_fight(record, die):
    record(
        f"{CHARGE}; red ability 1d6: {die}; red ability 1d3: 2; red wound 9d6: =0; blue wound 6d6", rh=BLADES
    )


def test_master_of_blades_deals_its_hits_as_monsters_strike(record):
    record(f"{CHARGE}; red ability 1d6: 1; red ability 1d3: 2; blue wound 3d6", rh=BLADES, b1=BEAST)


@pytest.mark.parametrize("die", [3, 4])
def test_master_of_blades_duels_the_hero_of_its_choice(record, die):
    record(
        f"{CHARGE}; red ability 1d6: {die}; pick bg; red duel 1d6: 3; blue duel 1d6: 3; red duel-table 2d6",
        rh=BLADES,
        bh="",
        bg="fight=4",
    )


@pytest.mark.parametrize(("die", "foe", "hits"), [(5, "", "1d6"), (6, RIDERS, "1d6"), (5, BEAST, "1d3")])
def test_master_of_blades_gives_its_life_for_hits(record, die, foe, hits):
    record(f"{CHARGE}; red ability 1d6: {die}; red ability {hits}: 2; rh: removed=true", rh=BLADES, b1=foe)


def test_master_of_blades_rolls_nothing_outside_a_fight(record):
    record("at move; round 2", rh=BLADES)
