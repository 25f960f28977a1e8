"""Rules that the players apply themselves: each is read out at its time, and changes nothing."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"
DRAW = f"{CHARGE}; red wound 9d6: =0; blue wound 8d6: =0; round 2"


@pytest.mark.parametrize(
    ("owner", "rule", "time"),
    [
        ("red", "+curse-of-morgoth", DRAW),
        ("red", "+dark-shrine", "at move"),
        ("red", "+fate-smiles-upon-you", DRAW),
        ("red", "+haunted-wasteland", "move b1 20,17"),
        ("r1", "+charge-of-the-mumakil", CHARGE),
        ("rh", "+courageous-intervention", DRAW),
        ("rh", "+disguise", "at move"),
        ("rh", "might=1 +epic-intervention", f"{CHARGE}; use bh epic-strike"),
    ],
)
def test_a_reminder_is_read_out_in_time(record, owner, rule, time):
    pieces = {"r1": "bow", "bh": "might=1 +epic-strike"} | {owner: rule}
    record(f"{time}; recalled {rule.partition('+')[2]}", **pieces)
