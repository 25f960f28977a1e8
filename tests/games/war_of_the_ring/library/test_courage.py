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
