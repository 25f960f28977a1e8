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
