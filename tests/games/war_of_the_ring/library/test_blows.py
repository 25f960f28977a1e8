"""Rules that change a formation's blows."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"
CHARGED = "charge b1 r1; blue charge 1d6: 3"
FLANK_TOO = f"{CHARGE}; charge r2 b1; red charge 1d6: 3"


@pytest.mark.parametrize("blade", ["+aiglos", "+anduril"])
def test_a_great_blade_helps_its_heros_company_by_two_in_melee(record, blade):
    record(f"{CHARGE}; red wound 9d6 3+: =0; red wound 9d6 5+", r1="companies=2", b1="companies=2", rh=blade)
    record("shoot r1 b1; red wound 8d6 5+", r1="bow", rh=blade)


@pytest.mark.parametrize(("foe", "need"), [("#orc", 4), ("#elf", 5)])
def test_bane_helps_against_its_race_alone(record, foe, need):
    record(f"{CHARGE}; red wound 9d6 {need}+: =0; blue wound 8d6 5+", r1="+bane:race=orc", b1=foe)
    record(f"shoot r1 b1; red wound 8d6 {need}+", r1="bow +bane:race=orc", b1=foe)


def test_bane_adds_to_other_bonuses(record):
    record(f"{CHARGE}; red wound 9d6 3+", r1="+bane:race=orc", rh="+anduril", b1="#orc defence=6")


def test_blessed_brands_are_the_bane_of_every_foe(record):
    record(f"{CHARGE}; red wound 9d6 4+: =0; blue wound 8d6 5+", r1="+blessed-brands")
    record("shoot r1 b1; red wound 8d6 4+", r1="bow +blessed-brands")


def test_and_my_axe_doubles_strength_but_not_a_bows(record):
    record(f"{CHARGE}; red wound 9d6 4+", r1="strength=4 +and-my-axe", b1="defence=8")
    record("shoot r1 b1; red wound 8d6 5+", r1="bow strength=4 +and-my-axe")


@pytest.mark.parametrize(
    ("foe", "blows"),
    [
        ("", "red wound 9d6: =3; blue wound 5d6"),
        ("cavalry models=8 resilience=1", "red wound 9d6: =3; blue wound 8d6: =3; r1: models=5"),
        ("monster attacks=3", "blue wound 3d6: =3; red wound 6d6"),
    ],
)
def test_and_my_bow_strikes_with_the_cavalry(record, foe, blows):
    record(f"{CHARGE}; {blows}", r1="+and-my-bow", b1=foe)


@pytest.mark.parametrize("rule", ["+blademaster", "+envenomed-bite"])
def test_some_reroll_every_miss_in_melee_alone(record, rule):
    record(f"{CHARGE}; red wound 9d6: =2; red reroll 7d6 5+: =1; blue wound 8d6: =0; b1: models=5", r1=rule)
    record("shoot r1 b1; red wound 8d6: =2; round 2; b1: models=6", r1=f"bow {rule}")


@pytest.mark.parametrize(("die", "strength", "need"), [(2, 5, 5), (5, 5, 5), (6, 7, 4)])
def test_berserkers_that_charged_gain_strength_for_the_round(record, die, strength, need):
    record(
        f"""
        {CHARGE}; red ability 1d6: {die}; r1: strength={strength}
        red wound 9d6 {need}+: =0; blue wound 8d6: =0
        round 2; r1: strength=3
        """,
        r1="+berserk",
        b1="defence=7",
    )


@pytest.mark.parametrize(("defence", "need"), [(5, 4), (6, 5)])
def test_berserkers_that_go_mad_strike_themselves_at_two_more_strength(record, defence, need):
    record(
        f"""
        {CHARGE}; red ability 1d6: 1; red ability 1d6: 4; red wound 4d6 {need}+: =2
        red wound 7d6 5+; r1: models=6 strength=3
        """,
        r1=f"defence={defence} +berserk",
    )


def test_berserkers_roll_after_heroic_fights_are_called_and_only_if_they_charged(record):
    record(f"{CHARGE}; at melee; heroic rh; red ability 1d6", r1="+berserk", rh="might=1")
    record(f"{CHARGED}; red wound 8d6 5+", r1="+berserk")


@pytest.mark.parametrize(
    ("rule", "ground", "need"),
    [
        ("+break-it-down", "building", 5),
        ("+break-it-down", "woodland", 6),
        ("+burning-rick-cot-and-tree", "building", 5),
        ("+burning-rick-cot-and-tree", "woodland", 5),
    ],
)
def test_some_deny_their_foe_its_shelter_for_the_whole_fight(record, area, rule, ground, need):
    shelter = area("difficult", 18, 15, 22, 17, f'ground = "{ground}"\ndefence = 2')
    record(f"{CHARGE}; red wound 9d6 {need}+", shelter, r1=rule)
    record(f"{FLANK_TOO}; red wound 9d6 {need}+", shelter, r2=f"27,16 face=270 {rule}")
    record(f"{CHARGE}; red wound 9d6 6+", shelter, r2=f"27,16 face=270 {rule}")
    record("shoot r1 b1; red wound 8d6 6+", shelter, r1=f"bow {rule}")


def test_chill_miasma_holds_friend_and_foe_within_12_to_fight_2(record):
    record(
        f"r1: fight=2; b1: fight=2; b2: fight=3; b3: fight=1; {CHARGE}; red wound 9d6: =0; blue wound 8d6",
        r1="fight=6 +glaives",
        rh="fight=7",
        r2="30,12 monster +chill-miasma",
        b2="46,12",
        b3="30,20 fight=1",
    )


def test_penalties_take_fight_below_the_miasmas(record):
    record(
        f"{CHARGE}; red wound 9d6: =0; blue wound 9d6",
        r1="fight=5 +two-handed-weapons",
        r2="30,12 monster +chill-miasma",
    )


@pytest.mark.parametrize(
    ("model", "choice", "blows"), [("b2", 1, "24d6 5+"), ("b2", 2, "18d6 3+"), ("bh", 1, "26d6 5+")]
)
def test_combat_mimicry_copies_one_figure_of_an_enemy_within_12(record, model, choice, blows):
    record(
        f"""
        {CHARGE}; never use rh combat-mimicry b3; never use rh combat-mimicry r2
        use rh combat-mimicry {model}; choose {choice}
        red wound {blows}: =0; blue wound 16d6: =0
        round 2; r1: fight=3 strength=3
        """,
        r1="companies=2",
        rh="+combat-mimicry",
        r2="5,10",
        b1="companies=2",
        b2="32,20 fight=6 strength=6",
        bh="in=b2 fight=7",
        b3="50,20 fight=9",
    )


@pytest.mark.parametrize(("dice", "need"), [("3 3", 6), ("3 4", 5)])
def test_enrapturing_song_leaves_a_foe_in_contact_strength_1_unless_it_passes(record, dice, need):
    record(
        f"""
        {CHARGE}; blue courage 2d6: {dice}; red wound 9d6 5+: =0; blue wound 8d6 {need}+: =0
        round 2; b1: strength=3
        """,
        r1="+enrapturing-song",
        b2="28,16",
    )


def test_two_songs_call_for_one_test(record):
    record(
        f"{FLANK_TOO}; blue courage 2d6: 6 6; red wound 9d6",
        r1="+enrapturing-song",
        r2="27,16 face=270 +enrapturing-song",
    )


def test_glaives_add_a_point_of_fight(record):
    record(f"{CHARGE}; red wound 10d6 5+", r1="+glaives")


@pytest.mark.parametrize(("facing", "blows"), [(180, "9d6 6+"), (0, "11d6 5+")])
def test_gondor_will_see_it_done_gives_shields(record, facing, blows):
    record(f"{CHARGE}; red wound {blows}", b1=f"face={facing} defence=4 +gondor-will-see-it-done")


@pytest.mark.parametrize(("hits", "card"), [(7, "models=1 removed=false"), (8, "removed=true")])
def test_the_indomitable_fight_to_the_last_model(record, hits, card):
    record(f"{CHARGE}; red wound 9d6: ={hits}; blue wound 8d6: =0; b1: {card}", b1="+indomitable", b2="60,40")


@pytest.mark.parametrize(("host", "dice"), [("#rohan", 22), ("#gondor", 20)])
def test_the_king_of_the_rohirrim_lends_his_fight_to_every_company_of_rohan(record, host, dice):
    record(
        f"{CHARGE}; red wound {dice}d6",
        r1=f"companies=2 {host}",
        rh="#rohan fight=5 +king-of-the-rohirrim",
        b1="companies=2",
    )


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
