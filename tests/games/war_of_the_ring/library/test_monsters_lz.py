"""The wound tables of the greatest monsters, and the rules that are left to the players."""

import pytest

HIT = "shoot r1 b1; red wound 8d6: =1; red monster 1d6"


def wounded(rules, counters):
    return {"r1": "bow", "b1": f"monster wound_table=0 {rules}", "b2": "60,40"}, (
        f"at move red; override wounds b1 {counters}; {HIT}" if counters else HIT
    )


@pytest.mark.parametrize(
    ("counters", "die", "card"),
    [
        (0, 1, "wounds=0"),
        (0, 2, "wounds=0"),
        (0, 3, "wounds=1"),
        (0, 4, "wounds=1"),
        (0, 5, "wounds=2"),
        (0, 6, "wounds=2 removed=false"),
        (2, 4, "wounds=4 removed=false"),
        (2, 5, "removed=true"),
    ],
)
def test_very_hard_to_kill_takes_one_from_the_table(record, counters, die, card):
    pieces, hit = wounded("+very-hard-to-kill", counters)
    record(f"{hit}: {die}; b1: {card}", **pieces)


@pytest.mark.parametrize(
    ("counters", "die", "card"),
    [
        (0, 3, "wounds=0"),
        (0, 4, "wounds=1"),
        (4, 3, "wounds=5"),
        (4, 4, "wounds=6"),
        (8, 3, "wounds=10"),
        (8, 4, "wounds=11"),
        (10, 4, "wounds=13 removed=false"),
        (10, 5, "removed=true"),
    ],
)
def test_ridiculously_hard_to_kill_reads_the_long_table(record, counters, die, card):
    pieces, hit = wounded("+ridiculously-hard-to-kill", counters)
    record(f"{hit}: {die}; b1: {card}", **pieces)


@pytest.mark.xfail(strict=True, reason="The short table is read")
@pytest.mark.parametrize(
    "rules", ["+very-hard-to-kill +extremely-hard-to-kill", "+extremely-hard-to-kill +very-hard-to-kill"]
)
@pytest.mark.parametrize(("counters", "die", "wounds"), [(0, 3, 0), (4, 4, 6), (8, 4, 11)])
def test_very_hard_to_kill_has_no_part_in_the_long_table(record, rules, counters, die, wounds):
    pieces, hit = wounded(rules, counters)
    record(f"{hit}: {die}; b1: wounds={wounds}", **pieces)


def test_ridiculously_hard_to_kill_rolls_again_on_a_six_and_recalls_the_crew(record):
    pieces, hit = wounded("+ridiculously-hard-to-kill", 0)
    record(
        f"{hit}: 6; red monster 1d6: 3; b1: wounds=2; round 2; recalled ridiculously-hard-to-kill", **pieces
    )


@pytest.mark.parametrize(
    ("rule", "moment"),
    [
        ("+massive-monster", "at shoot red"),
        ("+stampede", "shoot b1 r1; blue wound 8d6: =1; blue monster 1d6: 2; round 2"),
        ("+stomp-and-gore", "charge r1 b1; red charge 1d6: 3; red wound 2d6"),
        ("+strangling-horror", "at move red"),
        ("+summon-beasts", "use r1 summon-beasts"),
        ("+the-golden-hoard", "at move red"),
        ("+trample", "at move red"),
        ("+treacherous-snake", "at move red"),
    ],
)
def test_a_rule_left_to_the_players_is_recalled_by_the_time_that_it_matters(record, rule, moment):
    record(f"{moment}; recalled {rule[1:]}", r1=f"monster might=1 bow {rule}", b1="bow")
