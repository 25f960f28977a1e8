"""Fates and fortunes, which belong to a side."""

import pytest
from records import ability, play, start

import arbitre

CHARGE = "charge r1 b1; red charge 1d6: 3"
CHARGED = "charge b1 r1; blue charge 1d6: 3"
BEATEN = f"{CHARGE}; red wound 9d6: =0; blue wound 8d6: =1"


def test_cursed_armour_adds_defence_to_one_formation_for_good(record):
    record(
        f"cannot pick b1; pick r1; round 2; r2: defence=4; {CHARGE}; red wound 9d6: =0; blue wound 8d6 6+",
        red="+cursed-armour-of-udun",
        r1="defence=5",
        r2="60,5",
    )


@pytest.mark.parametrize(
    ("chosen", "foe", "need"), [("r1", "#dwarf", 4), ("r1", "#elf", 5), ("r2", "#dwarf", 5)]
)
def test_dwarfbane_weapons_arm_one_formation_for_good(record, chosen, foe, need):
    record(
        f"pick {chosen}; round 2; {CHARGE}; red wound 9d6 {need}+",
        red="+dwarfbane-weapons",
        r2="60,5",
        b1=foe,
    )


@pytest.mark.parametrize(("chosen", "dice"), [("r1", 10), ("r2", 9)])
def test_galadhrim_longbows_better_one_formations_shoot(record, chosen, dice):
    record(
        f"pick {chosen}; round 2; shoot r1 b1; red wound {dice}d6",
        red="+galadhrim-longbows",
        r1="bow shoot=4",
        r2="60,5 bow",
    )


def test_the_hero_of_the_hour_is_a_common_hero_with_more_fight_and_courage(record):
    record(
        f"""
        cannot pick re; cannot pick rl; cannot pick r2; pick rh; round 2; rh: fight=4 courage=4
        {CHARGE}; red wound 10d6: =0; blue wound 8d6: =1; red courage 2d6: 3 3; round 3
        """,
        red="+hero-of-the-hour",
        rh="",
        r2="60,5",
        rg="in=r2",
        re="in=r2 #epic-hero",
        rl="in=r2 #legendary leader=true",
    )


def test_an_evil_reputation_makes_an_evil_hero_cause_terror(record):
    pieces = {"red": "+evil-reputation", "rh": "#evil", "rg": "60,5 #evil", "bh": "#good"}
    record(f"cannot pick bh; pick rh; round 2; {CHARGE}; blue courage 2d6: 6 6; red wound 9d6", **pieces)
    record("pick rh; charge b1 r1; blue courage 2d6: 1 1; round 2", **pieces)
    record(f"pick rg; {CHARGED}", **pieces)


def test_an_evil_reputation_rerolls_the_tests_passed_against_an_old_terror(record):
    pieces = {"red": "+evil-reputation", "rh": "#evil +terror", "rg": "60,5 #evil"}
    record("pick rh; charge b1 r1; blue courage 2d6: 6 6; blue reroll 2d6: 1 1; round 2", **pieces)
    record(
        f"""
        pick rh; {CHARGE}; blue courage 2d6: 6 6; blue reroll 2d6: 6 6
        red wound 9d6: =1; blue wound 8d6: =0; blue courage 2d6: 6 6; round 2
        """,
        **pieces,
    )


LORE = [
    ("+bane:race=orc", f"{CHARGED}; red wound 8d6: =0; blue wound 9d6 5+"),
    ("+blessed-brands", f"{CHARGED}; red wound 8d6: =0; blue wound 9d6 5+"),
    ("+spirit-grasp", f"{CHARGED}; red wound 8d6: =0; blue wound 9d6 5+"),
    ("+terror", CHARGE),
    ("bow +expert-riders", "move b1 20,21; never shoot b1 r1"),
    ("bow +skilled-riders", "move b1 20,21; never shoot b1 r1"),
    ("+spirit-walk", "never move b1 25,16"),
    ("+pathfinder:ground=woodland", "never move b1 25,16"),
    ("+pathfinders-master", "never move b1 25,16"),
    ("27,10 face=270 +prowlers", f"{CHARGED}; red wound 5d6: =0; blue wound 10d6 5+"),
]


def suppressed(game):
    return tuple(it["id"] for it in game.view()["pieces"]["b1"]["abilities"] if it["suppressed"])


def lore_choices(played):
    """What each choice would take from b1."""
    game = played.game
    if suppressed(game):
        return {}
    return {option: suppressed(play(game.clone(), option)) for option in game.pending.options}


@pytest.mark.parametrize(("rule", "without"), LORE)
def test_ancient_lore_takes_a_rule_from_an_enemy(record, area, rule, without):
    wood = area("difficult", 23, 15, 30, 17, 'ground = "woodland"')
    played = record("card ancient-lore b1", wood, red="+ancient-lore", r1="#orc", b1=rule)
    played.play(";".join(option for option, taken in lore_choices(played).items() if taken))
    assert suppressed(played.game)
    played.play(without)


def test_ancient_lore_takes_one_rule_for_one_round_once(record):
    played = record("card ancient-lore b1", red="+ancient-lore", b1="+terror +spirit-grasp +glaives")
    options = {taken: option for option, taken in lore_choices(played).items() if taken}
    assert set(options) == {("terror",), ("spirit-grasp",)}
    played.play(f"{options['terror',]}; round 2; never card ancient-lore b1; charge r1 b1; red courage 2d6")


SLAIN = f"{CHARGE}; duel rh bh; red duel 1d6: 6; blue duel 1d6: 4; red duel-table 2d6: 6 6"


def test_athelas_returns_an_epic_hero_to_a_formation_within_12(record):
    record(
        f"""
        {SLAIN}; cannot card athelas b3; card athelas b2
        bh: removed=false inside=b2 might=0 resilience=1
        red wound 9d6: =0; blue wound 8d6: =0; round 2; bh: resilience=1
        """,
        blue="+athelas",
        rh="might=1",
        bh="#epic-hero might=2 resilience=3",
        b2="36,16",
        b3="3,16",
    )


def test_athelas_needs_an_epic_hero_and_a_formation_in_range(record):
    record(
        f"{SLAIN}; never card athelas b1; red wound 9d6; bh: removed=true",
        blue="+athelas",
        rh="might=1",
        bh="",
    )
    record(
        "shoot r1 bh; red wound 8d6: =8; never card athelas b1; round 2; bh: removed=true",
        blue="+athelas",
        r1="bow",
        b1="60,40",
        bh="20,16 #epic-hero",
    )


def test_counterspell_undoes_one_enemy_spell_before_its_dice(record):
    record(
        """
        cast rh cinders b1; card counterspell; round 2; b1: wounds=0
        cast rh cinders b1; never card counterspell; red ability 1d6
        """,
        blue="+counterspell",
        rh="mastery=1 +spells-of-ruin",
    )
    wizard = "mastery=1 +spells-of-command"
    record("cast rh hearten r1; card counterspell; r1: courage=3", blue="+counterspell", rh=wizard)
    record("cast rh hearten r1; never card counterspell", red="+counterspell", rh=wizard)


def test_desperate_heroics_drain_one_hero_to_refill_another_within_12(record):
    record(
        """
        heroic bg; move bg 35,16; heroic bk; move bk 4,16; never card desperate-heroics bh
        round 2; cannot card desperate-heroics bk; card desperate-heroics bh
        bh: might=0; bg: might=3; bk: might=0
        """,
        blue="+desperate-heroics",
        bh="might=2",
        bg="35,17 might=3",
        bk="4,17 might=1",
    )


@pytest.mark.parametrize(
    "then",
    [
        "1; move b1 20,17; bh: might=1; at move red",
        "2; choose 1; move b1 20,17; bh: might=0; at move red",
        "2; pass; cannot move b1 20,17; bh: might=1",
    ],
)
def test_faltering_nerve_raises_the_price_of_a_heroic_action(record, then):
    record(f"heroic bh; card faltering-nerve; red ability 1d6: {then}", red="+faltering-nerve", bh="might=2")


def test_faltering_nerve_spares_epic_actions(record):
    record(
        f"{CHARGE}; use bh epic-strike; never card faltering-nerve",
        red="+faltering-nerve",
        bh="might=1 +epic-strike",
    )


def test_greed_for_glory_frees_a_good_formation_to_charge_and_recalls_that_it_must(record):
    record(
        f"""
        shoot b1 r1; blue wound 8d6: =0; never card greed-for-glory r1
        card greed-for-glory b1; recalled greed-for-glory; {CHARGED}
        """,
        red="+greed-for-glory",
        r1="+terror",
        b1="#good bow",
    )


def test_indomitable_defiance_turns_one_defeat_into_a_win(record):
    record(
        f"""
        {BEATEN}; card indomitable-defiance; blue courage 2d6: 6 6
        round 2; {CHARGE}; red wound 8d6: =0; blue wound 8d6: =1; never card indomitable-defiance
        red courage 2d6
        """,
        red="+indomitable-defiance",
    )
    record(f"{BEATEN}; never card indomitable-defiance", blue="+indomitable-defiance")


def test_inner_glory_fails_an_enemys_terror_test_and_no_other(record):
    pieces = {"red": "+inner-glory", "r1": "+terror"}
    record("charge b1 r1; card inner-glory; round 2; charge b1 r1; never card inner-glory", **pieces)
    record(f"{CHARGE}; card inner-glory; red wound 12d6: =1; blue wound 8d6: =0; blue courage 2d6", **pieces)
    record(f"{CHARGE}; red wound 9d6: =1; blue wound 8d6: =0; never card inner-glory", red="+inner-glory")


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


def test_morgul_blades_wound_on_a_four_for_one_fight(record):
    record(
        f"""pick r1; recalled morgul-blades; {CHARGE}; use r1 draw-blades; red wound 9d6 4+: =0
        blue wound 8d6: =0; round 2; {CHARGE}; never use r1 draw-blades; red wound 9d6 6+""",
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


def test_a_fate_for_an_evil_hero_or_a_good_formation_is_refused_to_the_others(record):
    record("cannot pick rh; pick rg", red="+evil-reputation", rh="#good", rg="#evil", rf="")
    record(
        "never card greed-for-glory b1; can card greed-for-glory b2",
        red="+greed-for-glory",
        b1="#evil",
        b2="40,16 #good",
    )


def test_an_ability_cannot_grant_another_of_its_own_id(tmp_path):
    gift = 'when = "battle-begins", grant = [{ id = "gift", modify = { fight = 1 } }]'
    scenario = f'ruleset = "war-of-the-ring"\n[profiles.bearer]\n{ability(gift)}'
    with pytest.raises(arbitre.InvalidFile, match="needs an id of its own"):
        start(tmp_path, scenario + '\n[[sides]]\nid = "red"\n[[sides]]\nid = "blue"')


BALEFIRE = {"red": "+balefire-arrows", "r1": "bow companies=3", "r2": "60,5 bow", "r3": "50,5"}


@pytest.mark.parametrize(
    ("archers", "kills", "then"),
    [
        ("r1", 0, "round 2; b1: at=20,16"),
        ("r1", 1, "blue driven-back 1d3: 2; b1: at=20,18"),
        ("r1", 8, "blue driven-back 1d6"),
        ("r1", 16, "blue driven-back 2d6"),
        ("r2", 1, "round 2; b1: at=20,16"),
        ("r2", 8, "blue driven-back 1d3"),
    ],
)
def test_balefire_arrows_drive_back_at_one_casualty_and_farther_for_companies(record, archers, kills, then):
    volley = f"shoot r1 b1; red wound 24d6: ={kills}"
    record(f"cannot pick r3; pick {archers}; {volley}; {then}", b1="companies=3", **BALEFIRE)


@pytest.mark.parametrize(("race", "need"), [("#ent", 4), ("#troll", 6)])
def test_balefire_arrows_have_strength_six_against_ents(record, race, need):
    record(f"pick r1; shoot r1 b1; red wound 24d6 {need}+", b1=f"defence=6 {race}", **BALEFIRE)


def test_black_hearted_trees_strike_all_who_occupy_one_wood_once(record, area):
    ground = [((10, 14, 34, 18), "woodland"), ((40, 14, 50, 18), "woodland"), ((55, 14, 65, 18), "building")]
    head = "".join(area("difficult", *box, f'ground = "{kind}"\ndefence = 2') for box, kind in ground)
    trees = "card black-hearted-trees"
    record(
        f"""
        at move; cannot {trees} r1; cannot {trees} b4; can {trees} b3; {trees} b1
        red ability 1d6: 1; red wound 5d6 4+: =2; red ability 1d6: 2; red wound 6d6 3+: =1
        never {trees} b3; round 2; never {trees} b3; b1: wounds=2; b2: wounds=1; b3: wounds=0
        """,
        head,
        red="+black-hearted-trees",
        b1="defence=9",
        b2="30,16",
        b3="45,16",
        b4="60,16",
    )


@pytest.fixture
def features(area):
    """A wood, the building that b1 stands in, and another."""
    ground = [((40, 14, 50, 18), "woodland"), ((10, 14, 34, 18), "building"), ((55, 14, 65, 18), "building")]
    return "".join(
        area("difficult", *box, f'ground = "{it}"\ndefence = 1\ncapacity = 2') for box, it in ground
    )


@pytest.mark.parametrize(("chosen", "need"), [(2, 6), (3, 5)])
def test_forgotten_fortifications_add_two_to_one_building(record, features, chosen, need):
    record(
        f"cannot choose 1; choose {chosen}; round 2; {CHARGE}; red wound 9d6 {need}+",
        features,
        blue="+forgotten-fortifications",
        b1="defence=3",
    )


def test_forgotten_fortifications_do_nothing_without_a_building(record):
    record(f"{CHARGE}; red wound 9d6 4+", blue="+forgotten-fortifications", b1="defence=3")


@pytest.mark.parametrize(("chosen", "need"), [(2, 4), (1, 5)])
def test_an_infestation_takes_one_from_a_features_defence(record, features, chosen, need):
    record(f"choose {chosen}; {CHARGE}; red wound 9d6 {need}+", features, red="+infestation", b1="defence=3")


def test_an_infestation_leaves_less_room_for_an_ambush(record, features):
    record(
        "choose 1; can hide b2 3; cannot hide b2 1",
        features,
        red="+infestation",
        b2="60,30 companies=2 +ambushers",
    )


def test_altered_terrain_is_told_and_saved(record, features, tmp_path):
    game = record("choose 2", features, blue="+forgotten-fortifications", b1="defence=3").game
    told = "Forgotten Fortifications: terrain 2 now gives +3 Defence, and holds 2 companies."
    assert told in [entry["text"] for entry in game.view()["log"]]
    game.save(tmp_path / "saved.json")
    loaded = play(arbitre.load(tmp_path / "saved.json"), "roll 6\nroll 1\nend\nend\ncharge r1 b1\nroll 3")
    assert "needing 6+" in loaded.pending.prompt()
