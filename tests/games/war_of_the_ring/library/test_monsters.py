"""Rules of monsters, and of other things that die oddly."""

import pytest
from records import piece

CHARGE = "charge r1 b1; red charge 1d6: 3"
HIT = "shoot r1 b1; red wound 8d6"
MONSTER = "monster wound_table=0 resilience=2"


def struck(record, rule, counters, then):
    lines = f"at move red; override wounds b1 {counters}; {HIT}: =2; {then}"
    record(lines, r1="bow", b1=f"{MONSTER} {rule}", b2="60,40")


@pytest.mark.parametrize(
    ("counters", "die", "card"),
    [
        (0, 1, "wounds=0"),
        (0, 2, "wounds=1"),
        (0, 3, "wounds=1"),
        (0, 4, "wounds=2"),
        (0, 5, "wounds=2 removed=false"),
        (0, 6, "removed=true"),
        (2, 3, "wounds=4 removed=false"),
        (2, 4, "removed=true"),
    ],
)
def test_hard_to_kill_rolls_on_its_table(record, counters, die, card):
    struck(record, "+hard-to-kill", counters, f"red monster 1d6: {die}; round 2; b1: {card}")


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
def test_extremely_hard_to_kill_rolls_on_a_longer_table(record, counters, die, card):
    struck(record, "+extremely-hard-to-kill", counters, f"red monster 1d6: {die}; round 2; b1: {card}")


@pytest.mark.parametrize("rule", ["+hard-to-kill", "+extremely-hard-to-kill"])
def test_fewer_hits_than_its_resilience_bring_no_roll(record, rule):
    record(f"{HIT}: =1; round 2; b1: wounds=0", r1="bow", b1=f"{MONSTER} {rule}")


@pytest.mark.parametrize(
    "then",
    [
        "3; red wound 5d6; bh: removed=false",
        "4; red duel 1d6: 4; blue duel 1d6: 3; red wound 5d6; bh: removed=true",
        "4; red duel 1d6: 3; blue duel 1d6: 3; red wound 5d6; bh: removed=false",
        "4; red duel 1d6: 1; blue duel 1d6: 3; blue duel-table 2d6",
    ],
)
def test_a_gaping_maw_may_swallow_a_hero_in_a_duel(record, then):
    record(f"{CHARGE}; red ability 1d6: {then}", r1="monster attacks=4 +gaping-maw", bh="resilience=5")


BLAST = "red ability 1d6: 1; red wound 5d6 4+: =2"


@pytest.mark.parametrize(("dice", "then"), [("1 2", "b1: wounds=0"), ("2 2", f"{BLAST}; b1: wounds=2")])
def test_an_explosive_demise_blasts_every_formation_within_2d6(record, dice, then):
    record(
        f"shoot b1 r1; blue wound 8d6: =8; red ability 2d6: {dice}; {then}; round 2; r1: removed=true",
        r1="+explosive-demise",
        r2="60,5",
        b1="bow defence=10",
    )


@pytest.mark.parametrize(
    "then",
    [
        "3 3; round 2; r1: removed=false",
        f"3 4; red ability 2d6: 1 1; {BLAST}; round 2; r1: removed=true; r2: wounds=2",
    ],
)
def test_sappers_that_pass_a_test_blow_themselves_and_their_friends_up(record, then):
    record(f"use r1 explosive-demise; red courage 2d6: {then}", r1="+explosive-demise", r2="26,10 defence=9")


def test_sappers_blow_themselves_up_only_before_they_move(record):
    record("move r1 20,11; never use r1 explosive-demise", r1="+explosive-demise", r2="60,5")


WOUNDED = "shoot r1 b1; red wound 8d6: =1; red monster 1d6"


def wounded(rules, counters):
    return {"r1": "bow", "b1": f"monster wound_table=0 {rules}", "b2": "60,40"}, (
        f"at move red; override wounds b1 {counters}; {WOUNDED}" if counters else WOUNDED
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
        ("+stampede", "shoot b1 r1; blue wound 8d6: =1; blue monster 1d6: 2; round 2"),
        ("+strangling-horror", "at move red"),
        ("+summon-beasts", "use r1 summon-beasts"),
        ("+the-golden-hoard", "at move red"),
        ("+trample", "at move red"),
        ("+treacherous-snake", "at move red"),
    ],
)
def test_a_rule_left_to_the_players_is_recalled_by_the_time_that_it_matters(record, rule, moment):
    record(f"{moment}; recalled {rule[1:]}", r1=f"monster might=1 bow {rule}", b1="bow")


@pytest.mark.parametrize("harm", ["wounds=8", "destroy=true"])
def test_outright_harm_allows_no_save_but_sets_off_what_answers_a_fall(record, harm):
    curse = f'[rules.curse]\nuse = "move"\ntarget = "enemy"\nrange = 12\n{harm}'
    record(
        "use r1 curse b1; blue ability 2d6: 1 1; b1: removed=true",
        curse,
        r1="+curse",
        b1="+explosive-demise +the-gift-of-foresight",
        b2="60,40",
    )


def test_outright_wounds_cost_a_company_of_heroes_its_rules(record):
    curse = '[rules.curse]\nuse = "move"\ntarget = "enemy"\nrange = 12\nwounds = 2'
    played = record("use r1 curse b1; choose 1; choose 2", curse, r1="+curse", b1="models=9 +the-nine-united")
    kept = {it["id"] for it in piece(played.game, "b1")["abilities"] if not it["suppressed"]}
    assert kept & {"shadow-of-terror", "essence-leech", "arcana-leech"} == {"arcana-leech"}


BEAST = "monster +stomp-and-gore"


@pytest.mark.parametrize(
    ("charge", "foe", "need"),
    [
        (CHARGE, "defence=9", 4),
        ("charge b1 r1; blue charge 1d6: 3", "defence=9", 5),
        (CHARGE, "defence=9 shield=true", 5),
        (CHARGE, "defence=9 shield=true face=0", 4),
    ],
)
def test_stomp_and_gore_takes_the_place_of_its_blows(record, charge, foe, need):
    played = record(
        f"{charge}; red ability 1d3: 2; red wound 4d6 {need}+: =3; b1: models=13",
        r1=BEAST,
        b1=f"companies=2 frontage=1 {foe}",
    )
    assert played.game.pending.seat == "blue"


def test_stomp_and_gore_strikes_each_foe_by_who_charged(record):
    record(
        f"""
        {CHARGE}; charge b2 r1; blue charge 1d6: 6
        red ability 1d3: 1; red wound 1d6 4+: =0; red ability 1d3: 3; red wound 3d6 5+: =0; blue wound 8d6
        """,
        r1=BEAST,
        b1="defence=9",
        b2="20,5 face=0 defence=9",
    )


@pytest.mark.parametrize(("rule", "verdict"), [("+massive-monster", "can"), ("", "never")])
def test_a_massive_monster_sees_and_is_seen_over_formations_but_not_terrain(record, area, rule, verdict):
    pieces = {"r1": f"monster bow {rule}", "r2": "20,14 companies=3", "b1": "20,22 bow"}
    record(f"{verdict} shoot r1 b1; {verdict} shoot b1 r1", **pieces)
    record(f"{verdict} use rh epic-shot b1", rh="in=r2 might=1 +epic-shot", r1="50,5", r2="20,10",
           r3="20,14 companies=3", b1=f"20,20 monster {rule}")  # fmt: skip
    record("never shoot r1 b1; never shoot b1 r1", area("blocking", 10, 17, 30, 18), **pieces)


def test_a_blast_is_rolled_for_a_formation_and_not_for_its_hero(record):
    record(
        f"use r1 explosive-demise; red courage 2d6: 3 4; red ability 2d6: 1 1; {BLAST}; round 2",
        r1="+explosive-demise",
        r2="26,10 defence=9",
        rh="in=r2",
    )
