"""Wizards' rules, and the house spells."""

import pytest
from records import logged

CHARGE = "charge r1 b1; red charge 1d6: 3"
SCHOOLS = "+spells-of-command +spells-of-darkness +spells-of-dismay +spells-of-ruin +spells-of-wilderness"
WIZARD = f"mastery=1 {SCHOOLS} +blinding-light"
UNHURT = "red ability 1d6: 1; red wound 1d6: =0"


@pytest.mark.parametrize(
    ("spell", "difficulty"),
    [
        ("black-fury r1", 4),
        ("blinding-light b1; blue courage 2d6: 6 6", 5),
        ("briars b1", 4),
        (f"cinders b1; {UNHURT}", 3),
        ("clear-path r1", 3),
        ("firestorm b1; red ability 2d6: 1 1; red wound 2d6: =0", 5),
        ("foreboding b1", 3),
        ("hearten r1", 3),
        ("keen-blades r1", 4),
    ],
)
def test_each_spell_has_its_focus(record, spell, difficulty):
    for die, verdict in ((difficulty, "can"), (difficulty - 1, "never")):
        record(
            f"cast rh {spell}; red focus 1d6: {die}; {verdict} cast rh warding r1", rh=f"{WIZARD} mastery=2"
        )


@pytest.mark.parametrize("spell", ["black-fury", "clear-path", "hearten", "keen-blades"])
def test_a_blessing_reaches_friends_within_12(record, spell):
    for y, verdict in ((24, "can"), (25, "never")):
        record(f"never cast rh {spell} b1; {verdict} cast rh {spell} r2", rh=WIZARD, r2=f"20,{y}", b1="26,20")


@pytest.mark.parametrize("spell", ["blinding-light", "briars", "cinders", "firestorm", "foreboding"])
def test_a_curse_reaches_enemies_within_18(record, spell):
    for y, verdict in ((30, "can"), (31, "never")):
        record(f"never cast rh {spell} r1; {verdict} cast rh {spell} b1", rh=WIZARD, b1=f"20,{y}")


@pytest.mark.parametrize(
    ("cast", "during", "after"),
    [
        ("cast rh black-fury r1", "r1: strength=4", "r1: strength=3"),
        ("cast rh briars b1", "b1: move=3", "b1: move=6"),
        ("cast rh clear-path r1", "r1: move=8", "r1: move=6"),
        ("cast rh foreboding b1", "b1: courage=1", "b1: courage=3"),
        ("cast rh hearten r1", "r1: courage=5", "r1: courage=3"),
        ("cast rh keen-blades r1", "r1: fight=5", "r1: fight=3"),
    ],
)
def test_a_spell_changes_a_figure_for_the_round(record, cast, during, after):
    record(f"{cast}; at charge; {during}; round 2; {after}", rh=WIZARD)


def test_spells_tell_in_the_fight(record):
    record(f"cast rh black-fury r1; {CHARGE}; red wound 9d6 4+", rh=WIZARD)
    record(f"cast rh keen-blades r1; {CHARGE}; red wound 11d6 5+", rh=WIZARD)


def test_clear_path_crosses_difficult_ground(record, area):
    record("cast rh clear-path r1; move r1 28,10", area("difficult", 0, 0, 40, 12), rh=WIZARD)


def test_hearten_ends_disorder(record):
    record(
        f"""
        {CHARGE}; red wound 9d6: =0; blue wound 8d6: =1; red courage 2d6: 1 1; red panic 1d6: 3
        round 2; red courage 2d6: 1 1; r1: states=disordered; cast rh hearten r1; r1: states=
        """,
        rh=f"20,3 {WIZARD}",
    )


@pytest.mark.parametrize(
    ("cast", "strength"),
    [("cast rh cinders b1; red ability 1d6: 5", 4), ("cast rh firestorm b1; red ability 2d6: 2 3", 6)],
)
def test_spells_of_ruin_blast(record, cast, strength):
    played = record(f"{cast}; red wound 5d6: =2; b1: wounds=2", rh=WIZARD)
    assert logged(played.game, "to-wound")[0]["strength"] == strength


@pytest.mark.parametrize(("test", "y"), [("3 4", 16), ("3 3; red ability 1d6: 2", 18)])
def test_blinding_light_leaves_fight_0_and_drives_off_those_who_fail(record, test, y):
    record(
        f"""
        cast rh blinding-light b1; blue courage 2d6: {test}; b1: at=20,{y} wounds=0
        charge r1 b1; red charge 1d6: 5; red wound 12d6: =0; blue wound 8d6: =0; round 2; b1: fight=3
        """,
        rh=WIZARD,
        bh="fight=6",
    )


def test_blinding_light_also_hurts_spirits(record):
    record(
        "cast rh blinding-light b1; blue courage 2d6: 6 6; red ability 1d3: 2; b1: wounds=2 fight=0",
        rh=WIZARD,
        b1="#spirit",
    )


def test_birdsight_casts_without_sight_but_helps_no_volley_or_charge(record):
    behind = {"r1": "bow", "b1": "20,4"}
    record("cast rh briars b1; never shoot r1 b1; never charge r1 b1", rh=f"{WIZARD} +birdsight", **behind)
    record("never cast rh briars b1", rh=WIZARD, **behind)


def test_channel_magic_rerolls_a_failed_focus(record):
    record(
        "cast r1 hearten r1; red focus 1d6: 2; red reroll 1d6: 3; can cast r1 warding r1",
        r1="mastery=2 +spells-of-command +channel-magic",
    )


@pytest.mark.parametrize(
    ("others", "spells"),
    [
        ({"bh": "mastery=1 +spells-of-ruin"}, 2),
        ({"bh": "+magic:mastery=2 +spells-of-ruin", "bg": "30,16 mastery=1 +spells-of-ruin"}, 3),
        ({"bh": "40,16 mastery=1 +spells-of-ruin", "bg": "", "rg": "mastery=1 +spells-of-ruin"}, 1),
    ],
)
def test_an_arcana_leech_gains_mastery_for_each_enemy_wizard_within_12(record, others, spells):
    casts = [f"cast rh {spell} r1" for spell in ("hearten", "keen-blades", "warding")[:spells]]
    record(
        f"{'; red focus 1d6: 6; '.join(casts)}; never cast rh black-fury r1; round 2",
        rh=f"+magic:mastery=1 {SCHOOLS} +arcana-leech",
        **others,
    )


@pytest.mark.parametrize("might", [0, 1])
def test_an_arcana_leech_resists_for_nothing(record, might):
    record(
        f"cast rh briars b1; resist bh; blue will 1d6: 4; bh: might={might}; b1: move=6",
        rh=WIZARD,
        bh=f"might={might} +arcana-leech",
    )


def test_magic_gives_so_many_spells_a_round(record):
    record(
        """cast rh hearten r1; red focus 1d6: 6; cast rh warding r1; never cast rh keen-blades r1
        round 2; can cast rh keen-blades r1""",
        rh="+magic:mastery=2 +spells-of-command",
    )


@pytest.mark.parametrize(
    ("mastery", "lost", "then"),
    [('"4-2*lost"', 1, "can"), ('"4-2*lost"', 2, "never"), ('"3*companies"', 2, "can")],
)
def test_magic_may_wane_with_losses(record, mastery, lost, then):
    record(
        f"shoot b1 r1; blue wound 8d6: ={lost}; round 2; {then} cast r1 hearten r1",
        r1=f"+magic:mastery={mastery} +spells-of-command",
        b1="bow",
    )


SPELLS = {
    "+spells-of-command": ["hearten r2", "keen-blades r2", "warding r2"],
    "+spells-of-darkness": ["murk r2", "black-fury r2", "wither b1"],
    "+spells-of-dismay": ["foreboding b1", "leaden-limbs b1", "transfixion b1"],
    "+spells-of-ruin": ["cinders b1", "rend b1", "firestorm b1"],
    "+spells-of-wilderness": ["clear-path r2", "briars b1", "mending r2"],
}


@pytest.mark.parametrize("school", SPELLS)
@pytest.mark.parametrize(
    ("friend", "enemy", "reached"), [("36,10", "20,30", True), ("37,10", "20,31", False)]
)
def test_each_school_has_three_spells_for_friends_at_twelve_and_enemies_at_eighteen(
    record, school, friend, enemy, reached
):
    wizard = f"mastery=1 {school} +birdsight"
    game = record("at move red; override wounds r2 1", rh=wizard, r2=friend, b1=enemy).game
    offered = {option for option in game.pending.options if option.startswith("cast") and option[-2:] != "r1"}
    assert offered == {f"cast rh {spell}" for spell in SPELLS[school] if reached}


@pytest.mark.parametrize(
    ("spell", "dice", "difficulty"),
    [
        ("leaden-limbs b1", "", 4),
        ("mending r1", "red ability 1d3: 1", 5),
        ("murk r1", "", 3),
        ("rend b1", "red ability 1d6: 1; red wound 1d6: =0", 4),
        ("transfixion b1", "blue courage 2d6: 6 6", 5),
        ("warding r1", "", 5),
        ("wither b1", "", 5),
    ],
)
def test_the_difficulty_of_a_spell(record, spell, dice, difficulty):
    cast = f"at move red; override wounds r1 1; cast rh {spell}; {dice}; red focus 1d6"
    wizard = f"mastery=2 +hearten +{spell.split()[0]}"
    record(f"{cast}: {difficulty}; can cast rh hearten r1", rh=wizard)
    record(f"{cast}: {difficulty - 1}; never cast rh hearten r1", rh=wizard)


def test_leaden_limbs_shortens_moves_and_charges_for_the_round(record):
    record(
        """cast rh leaden-limbs b1; at move blue; cannot move b1 23.5,16; can move b1 23,16
        charge b1 r1; blue charge 1d6: 3; round 2; move b1 26,16""",
        rh="mastery=1 +leaden-limbs",
    )
    record(
        "cast rh leaden-limbs b1; charge b1 r1; blue charge 1d6: 4; red wound 8d6",
        rh="mastery=1 +leaden-limbs",
    )


def test_mending_brings_back_a_d3_of_models(record):
    record(
        "shoot b1 r1; blue wound 8d6: =3; round 2; cast rh mending r1; red ability 1d3: 2; r1: models=7",
        rh="mastery=1 +mending",
        b1="bow",
    )


@pytest.mark.parametrize(("y", "then"), [(24, "can"), (25, "never")])
def test_murk_hides_a_friend_beyond_twelve_inches_for_the_round(record, y, then):
    record(
        f"cast rh murk r1; {then} shoot b1 r1; round 2; can shoot b1 r1",
        rh="mastery=1 +murk",
        b1=f"20,{y} bow",
    )


@pytest.mark.parametrize(("defence", "need"), [(6, 4), (7, 5)])
def test_rend_is_a_die_of_rolls_at_strength_six(record, defence, need):
    record(
        f"cast rh rend b1; red ability 1d6: 3; red wound 3d6 {need}+: =2; b1: models=6",
        rh="mastery=1 +rend",
        b1=f"defence={defence} shield=true",
    )


@pytest.mark.parametrize(("dice", "then"), [("3 3", "never"), ("3 4", "can")])
def test_transfixion_stops_the_shots_and_charge_of_an_enemy_that_fails_its_test(record, dice, then):
    record(
        f"""cast rh transfixion b1; blue courage 2d6: {dice}; can move b1 21,16
        {then} shoot b1 r1; {then} charge b1 r1; round 2; can charge b1 r1""",
        rh="mastery=1 +transfixion",
        b1="bow",
    )


def test_warding_saves_on_a_five_for_the_round(record):
    record(
        """cast rh warding r1; shoot b1 r1; blue wound 8d6: =3; red save 3d6: 4 5 6; r1: models=7
        round 2; shoot b1 r1; blue wound 8d6: =1; r1: models=6""",
        rh="mastery=1 +warding",
        b1="bow",
    )


@pytest.mark.parametrize(("defence", "need"), [(5, 4), (6, 5)])
def test_wither_takes_two_from_defence(record, defence, need):
    record(
        f"cast rh wither b1; {CHARGE}; red wound 9d6 {need}+", rh="mastery=1 +wither", b1=f"defence={defence}"
    )
