"""Fates and fortunes that a side gives to one of its pieces, or plays once."""

import pytest

CHARGE = "charge r1 b1; red charge 1d6: 3"
BEATEN = f"{CHARGE}; red wound 9d6: =0; blue wound 8d6: =1"
SPARE = "50,10"


@pytest.mark.parametrize(("chosen", "slain"), [("bh", "false"), ("bg", "true")])
def test_mithril_coat_lets_one_hero_bear_another_hit(record, chosen, slain):
    record(
        f"""cannot pick b1; cannot pick b2; pick {chosen}
        {CHARGE}; duel rh bh; red duel 1d6: 4; blue duel 1d6: 3; red duel-table 1d6: 6
        bh: removed={slain}""",
        blue="+mithril-coat",
        rh="might=1",
        bh="",
        bg="",
        b2="50,16 monster might=1",
    )


@pytest.mark.xfail(strict=True, reason="The blades change no score")
def test_morgul_blades_wound_on_a_four_for_one_fight(record):
    record(
        f"""pick r1; recalled morgul-blades; {CHARGE}; use r1 morgul-blades; red wound 9d6 4+: =0
        blue wound 8d6: =0; round 2; {CHARGE}; never use r1 morgul-blades; red wound 9d6 6+""",
        red="+morgul-blades",
        r2=SPARE,
        b1="defence=7",
    )


@pytest.mark.parametrize(("rule", "race"), [("+orcbane-weapons", "orc"), ("+trollbane-weapons", "troll")])
def test_bane_weapons_help_one_formation_against_one_race(record, rule, race):
    pieces = {"red": rule, "r1": "bow", "r2": SPARE}
    record(f"pick r1; at move; round 2; {CHARGE}; red wound 9d6 4+", b1=f"#{race}", **pieces)
    record("pick r1; shoot r1 b1; red wound 8d6 4+", b1=f"#{race}", **pieces)
    record(f"pick r2; {CHARGE}; red wound 9d6 5+", b1=f"#{race}", **pieces)
    record(f"pick r1; {CHARGE}; red wound 9d6 5+", b1="#elf", **pieces)


def test_sigil_of_fallen_kings_gives_strength_and_punishes_defeat(record):
    pieces = {"red": "+sigil-of-fallen-kings", "r2": SPARE}
    record(
        f"pick r1; at move; round 2; {BEATEN}; red ability 1d6: 2; r1: models=5; red courage 2d6", **pieces
    )
    record(f"pick r1; {CHARGE}; red wound 9d6 4+: =1; blue wound 8d6: =0; blue courage 2d6", **pieces)
    record(f"pick r2; {BEATEN}; red courage 2d6", **pieces)


def test_song_of_elbereth_passes_one_test_of_its_side(record):
    record(
        f"""{BEATEN}; card song-of-elbereth; round 2
        {CHARGE}; red wound 8d6: =0; blue wound 8d6: =1; never card song-of-elbereth; red courage 2d6""",
        red="+song-of-elbereth",
    )
    record(f"{BEATEN}; never card song-of-elbereth", blue="+song-of-elbereth")


HORSE = {"r1": "cavalry", "r2": f"{SPARE} cavalry", "r3": "5,5"}


def test_steeds_of_pure_blood_give_one_cavalry_a_move_of_fourteen(record):
    record(
        """cannot pick r3; pick r1; at move; round 2; at move red
        cannot move r1 34.5,10; move r1 34,10; cannot move r2 61,10""",
        red="+steeds-of-pure-blood",
        **HORSE,
    )


def test_tormented_steeds_strengthen_one_cavalry(record):
    record(
        f"cannot pick r3; pick r1; at move; round 2; {CHARGE}; red wound 9d6 4+",
        red="+tormented-steeds",
        **HORSE,
    )
    record(f"pick r2; {CHARGE}; red wound 9d6 5+", red="+tormented-steeds", **HORSE)


@pytest.mark.parametrize("rule", ["+tainted-palantir", "+untainted-palantir"])
def test_a_palantir_adds_one_to_the_initiative_while_its_epic_bearer_lives(record, rule):
    def initiative(lines):
        pieces = {
            "r1": "bow",
            "b1": "hero #epic-hero",
            "b2": "50,16",
            "bh": "in=b2 #epic-hero",
            "bg": "in=b2",
        }
        return record(f"cannot pick bg; pick b1; {lines}", blue=rule, **pieces).game.view()["initiative"]

    level = "red initiative 1d6: 3; blue initiative 1d6: 3"
    assert initiative("red initiative 1d6: 4; blue initiative 1d6: 3") == "red"
    assert initiative(f"{level}; round 2; {level}") == "blue"
    assert initiative(f"{level}; shoot r1 b1; red wound 8d6: =4; round 2; {level}") == "red"


def test_the_blessing_of_galadriel_gives_one_hero_a_d3_of_might(record):
    record(
        "cannot pick r1; pick rh; red ability 1d3: 2; at move; round 2; rh: might=3; rg: might=1",
        red="+the-blessing-of-galadriel",
        rh="might=1",
        rg="might=1",
    )


CROWN = {"blue": "+the-crown-of-carn-dum", "bh": "might=2 resilience=2 #evil", "bg": "might=1 #evil"}


@pytest.mark.parametrize(
    ("die", "card"), [(4, "might=2 removed=false"), (2, "might=1 removed=false"), (3, "removed=true")]
)
def test_the_crown_of_carn_dum_gives_back_the_point_or_strikes_its_wearer(record, die, card):
    record(f"pick bh; heroic bh; blue ability 1d6: {die}; cannot might +1; bh: {card}; b1: models=8", **CROWN)


@pytest.mark.xfail(strict=True, reason="A good hero may wear it")
def test_the_crown_of_carn_dum_is_for_one_evil_hero(record):
    record("cannot pick bf; pick bh; heroic bg; move b1 20,17; bg: might=0", bf="might=1 #good", **CROWN)


DAWN = "card there-will-be-no-dawn"


@pytest.mark.parametrize(
    ("people", "dice", "then"),
    [
        ("#evil", "1 1", "red reroll 2d6"),
        ("#evil", "6 6", "round 2"),
        ("#good", "6 6", "red reroll 2d6"),
        ("#good", "1 1", "red panic 1d6"),
    ],
)
def test_there_will_be_no_dawn_rerolls_evils_failures_and_goods_successes(record, people, dice, then):
    side = "red" if people == "#evil" else "blue"
    record(
        f"{DAWN}; {BEATEN}; red courage 2d6: {dice}; {then}", r1=people, **{side: "+there-will-be-no-dawn"}
    )


def test_there_will_be_no_dawn_lasts_one_round_of_the_game(record):
    record(
        f"{DAWN}; at move; round 2; never {DAWN}; {BEATEN}; red courage 2d6: 1 1; red panic 1d6",
        red="+there-will-be-no-dawn",
        r1="#evil",
    )


@pytest.mark.parametrize(("chosen", "then"), [("b1", "red courage 2d6"), ("b2", "red charge 1d6")])
def test_tokens_of_terror_make_one_formation_cause_terror(record, chosen, then):
    record(f"pick {chosen}; at move; round 2; charge r1 b1; {then}", blue="+tokens-of-terror", b2="50,16")


def test_wise_counsel_settles_the_initiative_once(record):
    record(
        """card wise-counsel; can first red; first blue; can move b1 20,17; cannot move r1 20,9
        round 2; never card wise-counsel; red initiative 1d6""",
        red="+wise-counsel",
    )


@pytest.mark.parametrize("rule", ["+seat-of-ancient-powers", "+watcher-in-the-shadows"])
def test_a_marker_is_recalled_as_the_battle_begins(record, rule):
    record(f"recalled {rule[1:]}", red=rule)
