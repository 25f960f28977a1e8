"""Rules that bear on Might, on heroic actions and on spells."""

import pytest
from records import piece

CHARGE = "charge r1 b1; red charge 1d6: 3"
FAR = "60,40"


@pytest.mark.parametrize(("y", "then"), [(24, "can"), (25, "never")])
def test_master_of_battle_answers_an_enemy_within_twelve_inches(record, y, then):
    record(f"heroic bh; {then} use rh master-of-battle", rh="+master-of-battle", b1=f"20,{y}", bh="might=1")


def test_master_of_battle_makes_the_same_action_for_free(record):
    record(
        """heroic bh; use rh master-of-battle; move b1 20,17; move r1 20,9
        rh: might=1; never move r1 20,8""",
        rh="might=1 +master-of-battle",
        bh="might=1",
    )


def test_master_of_battle_is_recalled_at_an_epic_action(record):
    record(
        f"{CHARGE}; use bh epic-strike; recalled master-of-battle",
        rh="+master-of-battle",
        bh="might=1 +epic-strike",
    )


def test_mighty_hero_has_one_free_point_each_round(record):
    record(
        """heroic bh; move b1 20,17; bh: might=2
        heroic bh; charge b1 r1; bh: might=1; blue charge 1d6: 2
        round 2; heroic bh; bh: might=1""",
        bh="might=2 +mighty-hero",
    )


@pytest.mark.parametrize(("x", "then"), [(48, "can"), (49, "never")])
def test_overlord_pays_for_friends_within_twenty_four_inches(record, x, then):
    record(f"{then} heroic bh for b2", bh="might=1 +overlord", b2=f"{x},16")


def test_overlord_pays_with_its_own_might(record):
    record(
        "heroic bh for b2; move b2 40,17; bh: might=0; bg: might=1",
        bh="might=1 +overlord",
        b2="40,16",
        bg="in=b2 might=1",
    )


HUBRIS = "fight=5 might=2 +perilous-hubris"


@pytest.mark.parametrize(("table", "might"), [("1 1", 1), ("3 3", 2)])
def test_perilous_hubris_must_pay_for_a_duel_and_regains_the_point_by_slaying(record, table, might):
    record(
        f"""{CHARGE}; red duel 1d6: 3; blue duel 1d6: 3; red duel-table 2d6: {table}
        red wound 11d6; rh: might={might}""",
        rh=HUBRIS,
        bh="",
    )


def test_perilous_hubris_costs_nothing_with_no_hero_to_fight(record):
    record(f"{CHARGE}; red wound 11d6; rh: might=2", rh=HUBRIS, b2="26,16 hero")


def test_predators_instinct_makes_only_a_heroic_fight_free(record):
    hunter = "monster might=1 +predators-instinct"
    record(f"{CHARGE}; at melee; heroic r1; r1: might=1", r1=hunter)
    record("heroic b1; b1: might=0", b1=hunter)


def test_predators_instinct_needs_no_might_in_store(record):
    record(
        "heroic b1; move b1 20,15; charge b1 r1; blue charge 1d6: 3; at melee; heroic b1",
        b1="monster might=1 +predators-instinct",
    )


AVENGER = {"rh": "+ride-to-ruin +epic-rage", "b2": "40,16 bow"}
SLAIN = "shoot b2 r2; blue wound 8d6: =4; r2: removed=true"


@pytest.mark.parametrize("kin", ["#theoden", "#eowyn"])
def test_ride_to_ruin_rages_for_free_once_his_kin_is_slain(record, kin):
    record(
        f"{SLAIN}; {CHARGE}; recalled ride-to-ruin; red wound 9d6 3+: =0; blue wound 8d6 4+",
        r2=f"40,10 hero {kin}",
        **AVENGER,
    )


def test_ride_to_ruin_is_unmoved_by_other_deaths(record):
    record(f"{SLAIN}; {CHARGE}; red wound 9d6 5+; unrecalled ride-to-ruin", r2="40,10 hero", **AVENGER)


STANDARD = {"b1": "+royal-standard-of-rohan", "bh": "might=3 +epic-strike"}


@pytest.mark.parametrize(("die", "might"), [(3, 2), (4, 3)])
def test_royal_standard_of_rohan_may_pay_for_the_first_heroic_action_of_a_round(record, die, might):
    record(
        f"""heroic bh; blue ability 1d6: {die}; move b1 20,17; bh: might={might}
        heroic bh; charge b1 r1; bh: might={might - 1}; blue charge 1d6: 2
        round 2; heroic bh; blue ability 1d6""",
        **STANDARD,
    )


def test_royal_standard_of_rohan_pays_for_no_epic_action_and_no_other_formation(record):
    record(f"{CHARGE}; use bh epic-strike; bh: might=2; red wound 9d6", **STANDARD)
    record("heroic bg; move b2 26,17; bg: might=0", b2="26,16", bg="in=b2 might=1", **STANDARD)


MARSHAL = "hero fight=6 +rule-through-fear"


def test_rule_through_fear_lends_its_fight_to_a_formation_within_twelve_inches(record):
    record(f"{CHARGE}; use r2 rule-through-fear r1; red wound 12d6", r2=f"35,12 {MARSHAL}")
    record(f"{CHARGE}; never use r2 rule-through-fear r1", r2=f"36,12 {MARSHAL}")


def test_rule_through_fear_replaces_even_a_better_fight_and_an_enemys(record):
    record(f"{CHARGE}; use r2 rule-through-fear r1; red wound 12d6", r1="fight=8", r2=f"30,12 {MARSHAL}")
    record(
        f"{CHARGE}; use r2 rule-through-fear b1; red wound 9d6: =0; blue wound 11d6",
        r2=f"30,12 {MARSHAL}",
        b1="fight=8",
    )


@pytest.mark.parametrize(
    ("then", "might"),
    [("3; move b1 20,17", 1), ("4; choose 1; move b1 20,17", 0), ("4; pass; cannot move b1 20,17", 1)],
)
def test_sap_fortitude_may_raise_the_price_of_a_heroic_action(record, then, might):
    record(f"heroic bh; red ability 1d6: {then}; bh: might={might}", rh="+sap-fortitude", bh="might=2")


def test_sap_fortitude_cancels_an_epic_action_or_a_shift_that_is_not_paid_for(record):
    pieces = {"rh": "+sap-fortitude", "bh": "might=1 +epic-strike"}
    record(
        f"{CHARGE}; use bh epic-strike; red ability 1d6: 4; red wound 9d6: =0; blue wound 8d6; bh: might=0",
        **pieces,
    )
    record("charge b1 r1; blue charge 1d6: 1; might +1; red ability 1d6: 4; round 2; bh: might=0", **pieces)


def test_sap_fortitude_rolls_for_each_point(record):
    record(
        "charge b1 r1; blue charge 1d6: 2; might +2; red ability 1d6: 1; red ability 1d6: 1; red wound 8d6",
        rh="+sap-fortitude",
        b1="20,18",
        bh="might=2",
    )


def test_sap_fortitude_spares_friends_and_the_distant(record):
    record("heroic bh; move b1 20,26", rh="+sap-fortitude", b1="20,25", bh="might=1")
    record("heroic bh; move b1 20,17", bg="+sap-fortitude", bh="might=1")


def test_the_gift_of_foresight_saves_on_a_six_while_its_seer_lives(record):
    pieces = {"r1": "bow", "bh": "+the-gift-of-foresight"}
    record("shoot r1 b1; red wound 8d6: =3; blue save 3d6: 5 6 1; b1: models=6", **pieces)
    record(f"{CHARGE}; red wound 9d6: =2; blue save 2d6: 6 6; blue wound 8d6: =0; round 2", **pieces)
    record(
        f"""{CHARGE}; duel rh bh; red duel 1d6: 4; blue duel 1d6: 3; red duel-table 1d6: 6
        bh: removed=true; red wound 9d6: =2; blue wound 8d6: =0; b1: models=6""",
        rh="might=1",
        **pieces,
    )


def test_the_red_shield_keeps_the_better_of_two_dice_in_any_duel(record):
    pieces = {"rh": "might=1 +the-red-shield", "bh": "might=1"}
    record(f"{CHARGE}; duel rh bh; red duel 2d6: 2 5; blue duel 1d6: 3; red duel-table 2d6", **pieces)
    record(f"{CHARGE}; duel bh rh; blue duel 1d6: 3; red duel 2d6: 5 2; red duel-table 2d6", **pieces)


def test_touched_by_destiny_frees_one_epic_action_a_round_and_no_heroic_one(record):
    hero = "might=2 +touched-by-destiny +epic-strike +epic-defence"
    record(
        f"""{CHARGE}; use bh epic-strike; bh: might=2; use bh epic-defence; bh: might=1
        red wound 9d6: =0; blue wound 15d6: =0
        round 2; {CHARGE}; use bh epic-strike; bh: might=1""",
        bh=hero,
    )
    record("heroic bh; bh: might=1", bh=hero)


TROLLS = {
    "b1": "monster might=1 #troll +troll-charge",
    "b2": "27,16 monster #troll",
    "b3": "10,16 monster #troll",
    "b4": "16,16 monster",
    "r2": "27,10",
    "r3": "12,10",
}


def test_troll_charge_takes_the_trolls_within_six_inches_along_for_free(record):
    record(
        """at charge; heroic b1; charge b1 r1; blue charge 1d6: 3
        charge b2 r2; blue charge 1d6: 3; b1: might=0
        cannot charge b3 r3; cannot charge b4 r3; at charge red""",
        **TROLLS,
    )


def test_troll_charge_is_not_for_a_heroic_move(record):
    record("heroic b1; move b1 20,17; cannot move b2 27,17", **TROLLS)


TWINS = {"b2": "50,16", "bg": "in=b2 might=1 +unbreakable-bond:twin=castor"}
BOND = "use bg unbreakable-bond-castor"


def test_unbreakable_bond_follows_its_twins_heroic_action_for_free(record):
    record(f"heroic bh; {BOND}; move b1 20,17; move b2 50,17; bg: might=1", bh="might=1 #castor", **TWINS)


def test_unbreakable_bond_follows_no_other_hero_and_no_epic_action(record):
    record(f"heroic bh; never {BOND}", bh="might=1", **TWINS)
    record(f"{CHARGE}; use bh epic-strike; never {BOND}", bh="might=1 #castor +epic-strike", **TWINS)


CONSULT = "use r1 will-you-not-consult-with-me"
COUNCIL = "might=1 +will-you-not-consult-with-me"


@pytest.mark.parametrize(("die", "stolen"), [(3, 0), (4, 1)])
def test_will_you_not_consult_with_me_may_steal_a_point_once_a_round(record, die, stolen):
    record(
        f"""{CONSULT} bh; red ability 1d6: {die}; r1: might={1 + stolen}; bh: might={2 - stolen}
        never {CONSULT} bh; round 2; can {CONSULT} bh""",
        r1=COUNCIL,
        bh="might=2",
    )


def test_will_you_not_consult_with_me_needs_might_within_twelve_inches_before_the_move(record):
    record(f"never {CONSULT} bh", r1=COUNCIL, b1="20,25", bh="might=1")
    record(f"never {CONSULT} bh", r1=COUNCIL, bh="")
    record(f"move r1 21,10; never {CONSULT} bh", r1=COUNCIL, r2="50,10", bh="might=1")


NULLIFIED = [
    "bane:race=orc",
    "expert-riders",
    "pathfinder:ground=woodland",
    "pathfinders-master",
    "prowlers",
    "skilled-riders",
    "spirit-grasp",
    "spirit-walk",
    "terror",
]


def suppressed(game, id):
    return {ability["id"] for ability in piece(game, id)["abilities"] if ability["suppressed"]}


def choices(game):
    """The game after each answer to the `choose` that is awaited, or as it is."""
    answers = [option for option in game.pending.options if option.startswith("choose")]
    for answer in answers:
        (chosen := game.clone()).play(answer)
        yield chosen
    if not answers:
        yield game


@pytest.mark.parametrize("rule", NULLIFIED)
def test_loremaster_nullifies_one_rule_of_its_list(record, rule):
    other = "prowlers" if rule == "terror" else "terror"
    game = record("use rh loremaster b1", rh="+loremaster", b1=f"{FAR} +{rule} +{other} +stalwart").game
    id = rule.replace(":race=", "-").replace(":ground=", "-")
    assert {frozenset(suppressed(it, "b1")) for it in choices(game)} - {frozenset()} == {
        frozenset([id]),
        frozenset([other]),
    }


def test_loremaster_acts_before_the_initiative_and_for_the_round(record):
    played = record("use rh loremaster b1", rh="+loremaster", b1="+terror")
    played.game = next(game for game in choices(played.game) if suppressed(game, "b1"))
    played.play(
        f"""red initiative 1d6: 6; blue initiative 1d6: 1; {CHARGE}; red wound 9d6: =0; blue wound 8d6: =0
        round 2; charge r1 b1; red courage 2d6"""
    )


NINE = {
    "arcana-leech",
    "cloak-of-darkness",
    "combat-mimicry",
    "essence-leech",
    "miasmatic-presence",
    "rule-through-fear",
    "sap-fortitude",
    "shadow-of-terror",
    "the-bane-of-kings",
}


def kept(game):
    return NINE & {ability["id"] for ability in piece(game, "r1")["abilities"]} - suppressed(game, "r1")


def test_the_nine_united_has_nine_rules_and_loses_one_with_each_model(record):
    played = record("at shoot blue", r1="models=9 +the-nine-united", b1="bow")
    assert kept(played.game) == NINE
    played.play("shoot b1 r1; blue wound 8d6: =2; red save 2d6: 1 1")
    for left in (8, 7):
        games = list(choices(played.game))
        assert [len(kept(game)) for game in games] == [left] * (left + 1)
        played.game = games[0]


@pytest.mark.parametrize(("lost", "then"), [(True, "blue wound 8d6"), (False, "red reroll 9d6")])
def test_the_nine_united_plays_the_rules_that_it_keeps(record, lost, then):
    played = record(
        "shoot b1 r1; blue wound 8d6: =1; red save 1d6: 1", r1="models=9 +the-nine-united", b1="bow"
    )
    played.game = next(game for game in choices(played.game) if ("the-bane-of-kings" in kept(game)) != lost)
    played.play(f"{CHARGE}; red wound 9d6: =0; {then}")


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


SCHOOLS = {
    "+spells-of-command": ["hearten r2", "keen-blades r2", "warding r2"],
    "+spells-of-darkness": ["murk r2", "black-fury r2", "wither b1"],
    "+spells-of-dismay": ["foreboding b1", "leaden-limbs b1", "transfixion b1"],
    "+spells-of-ruin": ["cinders b1", "rend b1", "firestorm b1"],
    "+spells-of-wilderness": ["clear-path r2", "briars b1", "mending r2"],
}


@pytest.mark.parametrize("school", SCHOOLS)
@pytest.mark.parametrize(
    ("friend", "enemy", "reached"), [("36,10", "20,30", True), ("37,10", "20,31", False)]
)
def test_each_school_has_three_spells_for_friends_at_twelve_and_enemies_at_eighteen(
    record, school, friend, enemy, reached
):
    wizard = f"mastery=1 {school} +birdsight"
    game = record("at move red; override wounds r2 1", rh=wizard, r2=friend, b1=enemy).game
    offered = {option for option in game.pending.options if option.startswith("cast") and option[-2:] != "r1"}
    assert offered == {f"cast rh {spell}" for spell in SCHOOLS[school] if reached}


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
