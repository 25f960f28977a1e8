"""Rules that change a formation's blows."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"


@pytest.mark.parametrize(("foe", "need"), [("#orc", 4), ("#elf", 5)])
def test_bane_helps_against_its_race_alone(record, foe, need):
    record(
        f"{CHARGE}; red wound 9d6 {need}+: =2; blue wound 8d6 5+: =2; b1: models=6",
        r1="+bane:race=orc",
        b1=foe,
    )


def test_epic_strike_gives_fight_10_for_the_phase(record):
    record(
        f"""
        never use rh epic-strike
        {CHARGE}
        use rh epic-strike; rh: might=0 fight=10
        red wound 16d6 5+: =0; blue wound 8d6 5+: =0
        round 2; rh: fight=3
        """,
        rh="might=1 +epic-strike",
    )
