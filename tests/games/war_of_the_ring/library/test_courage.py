"""Rules that bear on Courage tests, Terror and panic. Courage 3 passes on dice of 7."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"
CHARGED = "charge b1 r1; blue charge 1d6: 3"
BEATEN = f"{CHARGE}; red wound 9d6: =0; blue wound 8d6: =1"
PASSED, FAILED = "round 2; r1: states=", "red panic 1d6"
STEADY, DISORDERED = "r1: states=", "r1: states=disordered"


@pytest.mark.parametrize(
    ("foe", "die", "then"),
    [("#elf", 5, STEADY), ("#dwarf", 5, STEADY), ("#elf", 4, DISORDERED), ("#man", 5, DISORDERED)],
)
def test_ancient_enemies_are_steadfast_on_a_five_against_elves_and_dwarves(record, foe, die, then):
    record(f"{BEATEN}; red courage 2d6: 1 1; red panic 1d6: {die}; {then}", r1="+ancient-enemies", b1=foe)


@pytest.mark.parametrize(("rule", "race"), [("+death-to-the-forgoil", "#rohan"), ("+hunter-of-orcs", "#orc")])
def test_some_are_always_steadfast_against_one_people(record, rule, race):
    record(f"{BEATEN}; red courage 2d6: 1 1; {PASSED}", rh=rule, b1=race)
    record(f"{BEATEN}; red courage 2d6: 1 1; {FAILED}", rh=rule, b1="#elf")


@pytest.mark.parametrize(("dice", "blows"), [("6 3 3", 12), ("6 3 4", 9)])
def test_an_aura_of_dismay_drops_the_best_of_three_dice_from_the_test_of_the_charged(record, dice, blows):
    record(
        f"{CHARGE}; blue courage 3d6: {dice}; red wound {blows}d6: =1; blue wound 8d6: =0; blue courage 2d6",
        r1="+terror +aura-of-dismay",
    )


def test_an_aura_of_dismay_leaves_a_chargers_test_alone(record):
    record("charge b1 r1; blue courage 2d6", r1="+terror +aura-of-dismay")


def test_bold_beyond_belief_passes_terror_tests_and_no_others(record):
    record(f"{BEATEN}; red courage 2d6", rh="+bold-beyond-belief", b1="+terror")
    record(f"{CHARGED}; red wound 8d6: =0; blue wound 9d6", rh="+bold-beyond-belief", b1="+terror")


@pytest.mark.parametrize(("dice", "then"), [("2 2 3", FAILED), ("2 3 3", PASSED)])
def test_a_broken_mind_imposes_its_courage_on_three_dice(record, dice, then):
    record(
        f"{BEATEN}; red courage 3d6: {dice}; {then}",
        r1="courage=5",
        rh="courage=2 +broken-mind",
        rg="courage=6",
        rk="28,10 courage=7 +inspiring-leader-master",
    )


def test_brutal_discipline_turns_a_failure_into_a_round_of_fearless_fury(record):
    record(
        """
        charge r1 b1; red courage 2d6: 1 1; use rh brutal-discipline; rh: might=0
        red charge 1d6: 3; red ability 1d6: 3   # berserk
        red wound 9d6 4+: =0; blue wound 8d6: =1
        round 2; r1: states=; charge r1 b1; red courage 2d6: 6 6; red charge 1d6: 3; red wound 8d6 5+
        """,
        rh="might=1 +brutal-discipline",
        b1="+terror",
    )


def test_brutal_discipline_needs_a_failure_and_might(record):
    for dice, might in (("6 6", 1), ("1 1", 0)):
        record(
            f"{BEATEN}; red courage 2d6: {dice}; never use rh brutal-discipline",
            rh=f"might={might} +brutal-discipline",
        )


def test_forward_you_maggots_pays_for_a_failed_terror_test_in_hits(record):
    pieces = {"rh": "+forward-you-maggots", "b1": "+terror"}
    record("charge r1 b1; red courage 2d6: 1 1; red ability 1d6: 2; red charge 1d6; r1: models=6", **pieces)
    record(
        f"{CHARGED}; red courage 2d6: 1 1; red ability 1d6: 2; red wound 6d6: =0; blue wound 9d6", **pieces
    )
    record(f"{BEATEN}; red courage 2d6: 1 1; {FAILED}", rh="+forward-you-maggots")


def test_a_fearsome_reputation_is_terror_to_orcs_alone(record):
    rule = "+fearsome-reputation"
    record(f"{CHARGE}; blue courage 2d6: 1 1; red wound 12d6", r1=rule, b1="#orc")
    record("charge b1 r1; blue courage 2d6: 1 1; round 2", r1=rule, b1="#orc")
    record(f"{CHARGE}; red wound 9d6", r1=rule, b1="#man")
    record(f"{CHARGED}; red wound 8d6", r1=rule, b1="#man")


def test_the_horns_of_the_eorlingas_cause_terror_from_a_charge_to_the_end_of_the_round(record):
    pieces = {"r1": "+horns-of-the-eorlingas", "b2": "27,13 face=270"}
    record(f"{CHARGE}; blue courage 2d6: 1 1; red wound 12d6", **pieces)
    record(f"{CHARGE}; blue courage 2d6: 6 6; charge b2 r1; blue courage 2d6", **pieces)
    record(CHARGED, **pieces)
    record(
        f"{CHARGE}; blue courage 2d6: 6 6; red wound 9d6: =0; blue wound 8d6: =0; round 2; {CHARGED}",
        **pieces,
    )


@pytest.mark.parametrize(
    ("king", "then"),
    [
        ({"rh": "+heroic-example"}, f"red reroll 2d6: 3 4; {PASSED}"),
        ({"rh": "35,13 +heroic-example"}, f"red reroll 2d6: 3 3; {FAILED}"),
        ({"rh": "36,13 +heroic-example"}, FAILED),
        ({"bh": "+heroic-example"}, FAILED),
    ],
)
def test_a_heroic_example_rerolls_the_failed_tests_of_friends_within_12(record, king, then):
    record(f"{BEATEN}; red courage 2d6: 1 1; {then}", **king)


@pytest.mark.parametrize(
    ("king", "die", "then"),
    [
        ("30,13", 5, STEADY),
        ("30,13", 4, DISORDERED),
        ("29,13", 4, STEADY),
        ("in=r1", 4, STEADY),
        ("in=r1", 3, DISORDERED),
    ],
)
def test_in_the_name_of_the_king_rerolls_tests_and_steadies_more_near_him(record, king, die, then):
    record(
        f"{BEATEN}; red courage 2d6: 1 1; red reroll 2d6: 1 1; red panic 1d6: {die}; {then}",
        rh="+in-the-name-of-the-king",
        rk=f"{king} #theoden",
    )


@pytest.mark.parametrize(
    ("leader", "led", "then"),
    [
        ("35,13 courage=6 +inspiring-leader:race=man", "#man", PASSED),
        ("36,13 courage=6 +inspiring-leader:race=man", "#man", FAILED),
        ("35,13 courage=5 +inspiring-leader:race=man", "#man", FAILED),
        ("35,13 courage=6 +inspiring-leader:race=man", "#elf", FAILED),
        ("35,13 courage=2 +inspiring-leader:race=man", "#man courage=6", PASSED),
        ("35,13 courage=6 +inspiring-leader-master", "#elf", PASSED),
        ("36,13 courage=6 +inspiring-leader-master", "#elf", FAILED),
        ("35,13 courage=2 +inspiring-leader-master", "courage=6", PASSED),
    ],
)
def test_an_inspiring_leader_lends_a_higher_courage_within_12(record, leader, led, then):
    record(f"{BEATEN}; red courage 2d6: 2 2; {then}", r1=led, rh=leader)


def test_a_leader_inspires_no_enemy(record):
    record(f"{BEATEN}; red courage 2d6: 2 2; {FAILED}", bh="courage=6 +inspiring-leader-master")


@pytest.mark.parametrize("drum", ["+goblin-drum", "+goblin-drum +taskmaster"])
@pytest.mark.parametrize(("dice", "then"), [("3 3", PASSED), ("2 3", FAILED)])
def test_a_goblin_drum_is_one_taskmaster(record, drum, dice, then):
    record(f"{BEATEN}; red courage 2d6: {dice}; {then}", r1=drum)


WON = f"{CHARGE}; red wound 9d6: =1; blue wound 8d6: =0"
FAR = "60,40"


def test_miasmatic_presence_denies_an_enemy_its_heros_courage(record):
    record(f"{WON}; blue courage 2d6: 3 3; blue panic 1d6", rh="+miasmatic-presence", bh="courage=6")


@pytest.mark.parametrize(("x", "then"), [(35, "blue panic 1d6"), (36, "round 2")])
def test_miasmatic_presence_reaches_twelve_inches(record, x, then):
    record(f"{WON}; blue courage 2d6: 3 3; {then}", r2=f"{x},13 hero +miasmatic-presence", bh="courage=6")


def test_miasmatic_presence_spares_friends(record):
    record(f"{BEATEN}; red courage 2d6: 2 2; round 2", rh="courage=6 +miasmatic-presence")


@pytest.mark.parametrize(
    ("lord", "die", "states"),
    [
        ("50,10 #faramir", 5, ""),
        ("50,10 #faramir", 4, "disordered"),
        ("28,12 #faramir", 4, ""),
        ("28,12 #faramir", 3, "disordered"),
        ("28,12", 4, "disordered"),
    ],
)
def test_prince_of_the_halflings_rerolls_tests_and_stands_steadier_near_his_lord(record, lord, die, states):
    record(
        f"{BEATEN}; red courage 2d6: 1 1; red reroll 2d6: 1 1; red panic 1d6: {die}; r1: states={states}",
        rh="+prince-of-the-halflings",
        r2=f"hero {lord}",
    )


@pytest.mark.parametrize(
    ("pieces", "then"),
    [
        ({"r1": "+protect-the-halflings"}, "round 2; r1: states="),
        ({"r2": "36,12 +protect-the-halflings"}, "round 2; r1: states="),
        ({"r2": "37,12 +protect-the-halflings"}, "red panic 1d6"),
        ({"b1": "+protect-the-halflings"}, "red panic 1d6"),
    ],
)
def test_protect_the_halflings_keeps_friends_within_twelve_inches_steady(record, pieces, then):
    record(f"{BEATEN}; red courage 2d6: 1 1; {then}", **pieces)


@pytest.mark.parametrize(("dice", "need"), [("3 3", 6), ("3 4", 5)])
def test_sap_strength_weakens_an_enemy_in_contact_that_fails_a_test(record, dice, need):
    record(
        f"""{CHARGE}; blue courage 2d6: {dice}; red wound 9d6 5+: =0; blue wound 8d6 {need}+: =0
        round 2; b1: strength=3""",
        r1="+sap-strength",
        b2="27,16",
    )


def test_sap_strength_calls_for_one_test_however_many_have_it(record):
    record(
        f"{CHARGE}; charge r2 b1; red charge 1d6: 3; blue courage 2d6: 6 6; red wound 9d6",
        r1="+sap-strength",
        r2="27,16 face=270 +sap-strength",
    )


SHADOW = "hero +shadow-of-terror"
DOUBLE = "move r1 20,11; double r1"


@pytest.mark.parametrize(
    ("people", "place", "then"),
    [
        ("#evil", "60,3", "move r1 20,12"),
        ("#evil", "60,30", "red courage 2d6"),
        ("", "60,3", "red courage 2d6"),
    ],
)
def test_shadow_of_terror_drives_the_evil_before_it_at_the_double(record, people, place, then):
    record(f"{DOUBLE}; {then}", r1=people, rh="", r2=f"{place} {SHADOW}", b1=FAR)


@pytest.mark.parametrize(("place", "then"), [("60,3", "red charge 1d6"), ("60,30", "red courage 2d6")])
def test_shadow_of_terror_drives_the_evil_before_it_through_terror(record, place, then):
    record(f"charge r1 b1; {then}", r1="#evil", r2=f"{place} {SHADOW}", b1="+terror")


@pytest.mark.parametrize(
    ("place", "dice", "then"), [("60,3", "4 4", "cannot"), ("60,3", "4 5", "can"), ("60,30", "3 4", "can")]
)
def test_shadow_of_terror_hinders_the_good_before_it_at_the_double(record, place, dice, then):
    record(
        f"{DOUBLE}; red courage 2d6: {dice}; {then} move r1 20,12",
        r1="#good",
        rh="",
        b1=FAR,
        b2=f"{place} {SHADOW}",
    )


@pytest.mark.parametrize("people", ["#good", "#evil"])
def test_shadow_of_terror_has_no_part_in_a_test_after_a_fight(record, people):
    record(f"{BEATEN}; red courage 2d6: 3 4; round 2", r1=people, r2=f"60,3 {SHADOW}")


@pytest.mark.parametrize(("die", "states"), [(4, "disordered"), (5, "")])
def test_shieldbearer_stands_steady_on_a_five(record, die, states):
    record(f"{BEATEN}; red courage 2d6: 1 1; red panic 1d6: {die}; r1: states={states}", r1="+shieldbearer")


@pytest.mark.parametrize(("dice", "then"), [("2 2", "round 2"), ("1 2", "red panic 1d6")])
def test_taskmaster_adds_to_the_best_courage(record, dice, then):
    record(f"{BEATEN}; red courage 2d6: {dice}; {then}", r1="+taskmaster", rh="courage=5")


@pytest.mark.parametrize(("dice", "then"), [("3 4", "red charge 1d6"), ("3 3", "round 2; r1: at=20,10")])
@pytest.mark.parametrize("pieces", [{"b1": "+terror"}, {"bh": "+terror"}])
def test_terror_stalls_a_charger_that_fails_its_test(record, pieces, dice, then):
    record(f"charge r1 b1; red courage 2d6: {dice}; {then}", **pieces)


@pytest.mark.parametrize(("dice", "blows"), [("3 4", 9), ("3 3", 12)])
@pytest.mark.parametrize("pieces", [{"r1": "+terror"}, {"rh": "+terror"}])
def test_terror_leaves_no_fight_to_the_charged_that_fails_its_test(record, pieces, dice, blows):
    record(
        f"""{CHARGE}; blue courage 2d6: {dice}; red wound {blows}d6: =0; blue wound 8d6: =0
        round 2; b1: fight=3""",
        **pieces,
    )


def test_terror_does_nothing_in_a_charge_that_falls_short(record):
    record("charge r1 b1; red charge 1d6: 2; round 2", r1="+terror", b1="20,18")


def test_the_horns_of_rohan_frighten_only_those_that_they_charge(record):
    record(f"{CHARGE}; blue courage 2d6: 1 1; red wound 12d6", rh="+the-horns-of-rohan")
    record(f"{CHARGED}; red wound 8d6", rh="+the-horns-of-rohan")


def test_the_banner_of_the_king_raises_the_fight_of_every_company(record):
    record(f"{CHARGE}; red wound 20d6", r1="companies=2 +the-banner-of-the-king", b1="companies=2")


@pytest.mark.parametrize(
    ("hero", "then"),
    [("in=r2 #aragorn", "round 2"), ("in=r2", "red panic 1d6"), ("50,40 #aragorn", "red panic 1d6")],
)
def test_the_banner_of_the_king_lends_aragorns_courage_at_any_range(record, hero, then):
    record(
        f"{BEATEN}; red courage 2d6: 2 2; {then}", r2=f"{FAR} +the-banner-of-the-king", rh=f"courage=6 {hero}"
    )


def test_valour_unbound_passes_one_test_a_round(record):
    record(
        """charge r1 b1; use r3 valour-unbound; red charge 1d6: 3
        red wound 9d6: =0; blue wound 8d6: =1; never use r3 valour-unbound; red courage 2d6: 6 6
        round 2; charge r1 b1; can use r3 valour-unbound""",
        r3="28,11 hero +valour-unbound",
        b1="+terror",
    )


def test_valour_unbound_serves_friends_within_six_inches_and_the_heros_own_formation(record):
    record(f"{BEATEN}; use rh valour-unbound; round 2", rh="+valour-unbound")
    record(f"{BEATEN}; never use r2 valour-unbound", r2="30,12 hero +valour-unbound")
    record(f"{WON}; never use rh valour-unbound", rh="+valour-unbound")


@pytest.mark.parametrize(
    ("pieces", "then"),
    [
        ({"rh": "+voice-of-command"}, "round 2"),
        ({"r2": "29,12 hero +voice-of-command"}, "round 2"),
        ({"r2": "30,12 hero +voice-of-command"}, "red panic 1d6"),
        ({"bh": "+voice-of-command"}, "red panic 1d6"),
    ],
)
def test_voice_of_command_heartens_friends_within_six_inches(record, pieces, then):
    record(f"{BEATEN}; red courage 2d6: 3 3; {then}", **pieces)
    record(f"{BEATEN}; red courage 2d6: 2 3; red panic 1d6", **pieces)


@pytest.mark.parametrize(("die", "then"), [(1, "round 2"), (3, "round 2"), (4, "red charge 1d6")])
@pytest.mark.parametrize("pieces", [{"b1": "+voice-of-saruman"}, {"bh": "+voice-of-saruman"}])
def test_voice_of_saruman_stalls_a_charge_on_a_low_die(record, pieces, die, then):
    record(f"charge r1 b1; blue ability 1d6: {die}; {then}", **pieces)


def test_voice_of_saruman_guards_no_other_formation(record):
    record(CHARGE, b2="26,16 +voice-of-saruman")


TOM = "hero +tom-bombadils-rules"


def test_tom_bombadil_neither_charges_nor_is_charged_or_shot(record):
    record("never charge r1 b1; never charge b1 r1; never shoot b1 r1", r1=TOM, r2="60,5", b1="bow")


@pytest.mark.parametrize(("x", "then"), [(29, "round 2"), (30, "red courage 2d6")])
def test_tom_bombadils_friends_within_six_inches_pass_their_tests(record, x, then):
    record(f"{BEATEN}; {then}", r2=f"{x},12 {TOM}")
