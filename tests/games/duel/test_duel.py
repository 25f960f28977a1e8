"""The duel, rule by rule. The first tests follow the source text paragraph by paragraph."""

import pytest
from games.duel.fighters import CLUB, DAGGER, HIT, MAUL, MISS, SWORD, armed, asked, gifted, hands
from records import awaited_roll, logged, piece, play, refused, rules_cited

import arbitre

# The phases


def test_a_round_opens_by_comparing_the_initiatives_of_the_lead_weapons(fight):
    game = fight(r1=armed(SWORD, DAGGER), b1=armed(MAUL))
    assert (game.view()["phase"], asked(game)) == ("initiative", ("lead", "r1"))
    assert refused(game, "attack b1").rule == refused(game, "lead fist").rule == "duel.initiative"
    assert play(game.clone(), "lead sword").view()["order"] == ["b1", "r1"]
    assert play(game, "lead dagger").view()["order"] == ["r1", "b1"]
    assert [(line["piece"], line["score"]) for line in logged(game, "ranks")] == [("r1", 7), ("b1", 5)]


def test_the_quickest_must_attack_and_its_target_must_defend_or_be_hurt(fight):
    game = fight(r1=armed(SWORD), b1=armed(CLUB))
    assert refused(game, "pass").rule == "duel.order"
    play(game, "attack b1")
    assert (game.pending.seat, game.pending.options) == ("blue", ["parry club", "dodge"])
    assert refused(game, "pass").rule == "duel.defence"
    assert awaited_roll(play(game, "parry")) == ("red", "attack", 2)
    assert awaited_roll(play(game, "roll 3 4")) == ("blue", "parry", 2)
    assert awaited_roll(play(game, "roll 3 4  # 4 + 7 beats 3 + 7")) == ("red", "damage", 1)
    assert piece(play(game, "roll 4"), "b1")["wounds"] == 5 + 4


def test_a_target_with_no_action_left_takes_the_damage_and_is_never_asked(fight):
    game = fight(r1=armed(SWORD), r2=armed(SWORD), r3=armed(SWORD), b1=armed(CLUB))
    play(game, f"attack b1\nparry\n{MISS}\nattack b1\ndodge\n{MISS}\nattack b1")
    assert awaited_roll(game) == ("red", "damage", 1)
    play(game, "roll 1")
    assert (game.view()["phase"], asked(game)) == ("left-overs", ("attack", "r1"))


def test_the_target_plays_next_only_if_it_follows_in_the_order(fight):
    game = fight(r1=armed(DAGGER), b1=armed(CLUB), b2=armed(SWORD))
    assert asked(play(game, f"attack b1\ndodge\n{MISS}")) == ("attack", "b2")
    assert asked(play(game, "pass")) == ("attack", "b1")
    assert asked(play(game, "attack r1")) == ("defence", "r1")


def test_actions_left_are_played_in_order_with_one_go_each(fight):
    game = fight(r1=armed(DAGGER), b1=armed(SWORD), b2=armed(CLUB))
    assert asked(play(game, f"attack b2\ndodge\n{MISS}\npass\npass")) == ("attack", "r1")
    play(game, f"pass\nattack r1\ndodge\n{MISS}")
    assert asked(game) == ("attack", "b1")
    assert asked(play(game, "attack r1 fist\nroll 1")) == ("attack", "b2")
    play(game, "pass")
    assert (game.view()["round"], hands(game, "b1")) == (2, [("sword", False), ("fist", False)])


# The two hands


def test_two_weapons_give_one_action_each(fight):
    game = play(fight(r1=armed(SWORD, DAGGER), b1=armed(CLUB)), f"lead sword\nattack b1\ndodge\n{MISS}")
    assert hands(game, "r1") == [("sword", True), ("dagger", False)]
    play(game, "pass")
    assert refused(game, "attack b1 sword").rule == "duel.hands"
    assert refused(game, "attack b1 fist").rule == "duel.brawl"
    assert logged(play(game, "attack b1"), "attacks")[-1]["weapon"] == "dagger"


def test_a_first_attack_uses_the_lead_weapon(fight):
    game = play(fight(r1=armed(SWORD, DAGGER), b1=armed(CLUB)), "lead dagger")
    assert refused(game, "attack b1 sword").rule == "duel.lead"
    assert refused(fight(r1=armed(SWORD), b1=armed(CLUB)), "attack b1 fist").rule == "duel.lead"


@pytest.mark.parametrize(("first", "second"), [("sword", "club"), ("club", "sword")])
def test_a_first_parry_uses_either_weapon_and_leaves_the_other(fight, first, second):
    game = play(
        fight(r1=armed(DAGGER), b1=armed(SWORD, CLUB)), f"lead sword\nattack b1\nparry {first}\n{MISS}"
    )
    assert refused(game, f"attack r1 {first}").rule == "duel.hands"
    assert game.pending.options == [f"attack r1 {second}", "pass"]


def test_with_one_weapon_the_other_action_is_a_dodge(fight):
    game = play(fight(r1=armed(SWORD), r2=armed(SWORD), b1=armed(CLUB)), "attack b1")
    assert refused(game, "dodge club").rule == refused(game, "parry fist").rule == "duel.hands"
    parried = play(game.clone(), f"parry\n{MISS}\nattack b1")
    assert (parried.pending.options, refused(parried, "parry").rule) == (["dodge"], "duel.hands")
    dodged = play(game, f"dodge\n{MISS}\nattack b1")
    assert (dodged.pending.options, refused(dodged, "dodge").rule) == (["parry club"], "duel.hands")


def test_a_parry_always_stops_a_fist_but_a_dodge_is_rolled(fight):
    game = play(fight(r1=armed(perception=9), b1=armed(CLUB)), "attack b1")
    parried = play(game.clone(), "parry")
    assert (asked(parried), piece(parried, "b1")["wounds"]) == (("attack", "b1"), 0)
    assert hands(parried, "b1") == [("club", True), ("fist", False)]
    assert "duel.brawl" in rules_cited(parried)
    assert awaited_roll(play(game, "dodge\nroll =9")) == ("blue", "dodge", 2)
    assert piece(play(game, "roll =7  # 2 + 9 beats 3 + 7\nroll 3"), "b1")["wounds"] == 2 + 3


# The sheet


@pytest.mark.parametrize(("kind", "linked"), [("blunt", 5), ("piercing", 6), ("slashing", 7)])
def test_each_line_of_the_combat_table_is_level_weapon_and_modifier_less_six(fight, kind, linked):
    own = "skill = 2, speciality = 1, initiative = -1, attack = 1, parry = 2, damage = 4"
    profile = armed(
        f'{{ id = "w", kind = "{kind}", {own} }}', perception=4, toughness=5, dexterity=6, agility=7
    )
    fighter = piece(fight(r1=profile, b1="{}"), "r1")
    level = linked + 2 + 1
    assert fighter["charts"][0] == {
        "title": "w",
        "columns": ["level", "weapon", "modifier", "offset", "score"],
        "rows": {
            "initiative": [level, -1, 4, -6, level - 3],
            "attack": [level, 1, linked, -6, level + linked - 5],
            "parry": [level, 2, linked, -6, level + linked - 4],
            "damage": [level, 4, linked, -6, level + linked - 2],
        },
    }
    assert fighter["scores"]["w"] == {score: row[-1] for score, row in fighter["charts"][0]["rows"].items()}


def test_the_fist_is_a_blunt_weapon_and_dodge_counts_agility_twice(fight):
    fighter = piece(fight(r1=armed(toughness=5, brawl=1, agility=4, dodge=2), b1="{}"), "r1")
    assert fighter["scores"] == {"fist": {"initiative": 3, "attack": 5, "parry": 5, "damage": 5}}
    assert fighter["figures"]["dodge"] == 4


# House rules


def test_ties_go_to_perception_then_to_the_order_of_the_scenario(fight):
    game = fight(r1=armed(SWORD), r2=armed(SWORD), b1=armed(SWORD), b2=armed(CLUB, perception=4))
    assert (game.view()["order"], asked(game)) == (["b2", "r1", "r2", "b1"], ("attack", "b2"))
    assert "duel.ties" in rules_cited(game)


def test_with_two_weapons_a_dodge_spends_the_one_named_or_else_keeps_the_lead(fight):
    game = play(fight(r1=armed(DAGGER), b1=armed(SWORD, CLUB)), "lead sword\nattack b1")
    assert hands(play(game.clone(), "dodge sword"), "b1") == [("sword", True), ("club", False)]
    assert hands(play(game, "dodge"), "b1") == [("sword", False), ("club", True)]


def test_a_two_handed_weapon_leaves_a_dodge_but_no_fist(fight):
    game = play(fight(r1=armed(MAUL), b1=armed(CLUB)), f"attack b1\ndodge\n{MISS}")
    assert play(game.clone(), "attack r1").pending.options == ["dodge"]
    play(game, "pass")
    assert (asked(game), game.pending.options) == (("attack", "r1"), ["pass"])
    assert refused(game, "attack b1 fist").rule == "duel.free-hands"


def test_an_unarmed_fighter_has_two_free_hands_and_cannot_parry(fight):
    game = play(fight(r1="{}", b1="{}"), "attack b1")
    assert refused(game, "parry").rule == "duel.hands"
    play(game, f"dodge\n{MISS}")
    assert hands(game, "r1") == hands(game, "b1") == [("fist", True), ("fist", False)]
    assert play(game, "attack r1").pending.options == ["dodge"]


def test_a_tied_contest_goes_to_the_defence(fight):
    game = play(fight(r1=armed(SWORD), b1=armed(CLUB)), "attack b1\nparry\nroll =7\nroll =8")
    assert (asked(game), piece(game, "b1")["wounds"]) == (("attack", "b1"), 0)
    assert "Attack 4 + 7 = 11 against Parry 3 + 8 = 11" in game.view()["log"][-1]["text"]


@pytest.mark.parametrize(("armour", "wounds"), [(2, 4), (6, 1), (20, 1)])
def test_armour_lessens_damage_but_never_below_one(fight, armour, wounds):
    game = fight(r1=armed(SWORD), b1=armed(armour=armour))
    assert piece(play(game, "attack b1\ndodge\nroll =12\nroll =2\nroll 1"), "b1")["wounds"] == wounds


def test_options_change_the_dice(fight):
    game = fight("options = { contest_dice = 1, damage_dice = 0 }", r1=armed(SWORD), b1="{}")
    assert piece(play(game, "attack b1\ndodge\nroll 6\nroll 1"), "b1")["wounds"] == 5


def test_the_fallen_lose_their_actions_and_the_last_of_three_sides_wins(fight):
    kill = "dodge\nroll =12\nroll =2\nroll 6"
    game = fight(r1=armed(DAGGER), b1=armed(SWORD, life=1), g1=armed(CLUB, life=1))
    assert refused(game, "attack r1").rule == "duel.order"
    play(game, f"attack b1\n{kill}")
    assert (game.view()["order"], asked(game)) == (["r1", "g1"], ("attack", "g1"))
    assert refused(game, "attack b1").rule == "duel.damage"
    assert play(game, f"pass\nattack g1 fist\n{kill}").result.winner == "red"


def test_after_the_last_round_the_standing_side_that_lost_least_wins(fight):
    game = fight("rounds = 1", r1="{}", r2="{ points = 5 }", b1="{}", b2="{ points = 9 }", g1="{}")
    play(game, "override remove r2\noverride remove b2\noverride remove g1")
    assert play(game, f"attack b1\ndodge\n{MISS}\npass\npass\npass").result.winner == "red"


def test_a_reserve_keeps_its_side_in_the_fight_until_it_arrives(fight):
    game = fight(r1="{}", b1=armed(SWORD) + ", arrives = 3")
    assert (game.view()["round"], game.view()["order"]) == (3, ["b1", "r1"])


def test_abilities_show_on_the_sheet_and_a_stunned_fighter_cannot_defend(fight):
    keen = '[{ id = "keen", modify = { attack = 2 } }]'
    game = fight(r1=armed(SWORD, abilities=keen), b1=armed(CLUB) + ', states = ["stunned"]')
    assert piece(game, "r1")["charts"][0]["rows"]["attack"] == [6, 1, 3, -6, 2, 6]
    assert awaited_roll(play(game, "attack b1")) == ("red", "damage", 1)


def test_a_free_attack_spends_no_hand(fight):
    riposte = '[{ id = "riposte", when = "wounded", target = "self", free_action = "attack" }]'
    game = fight(r1=armed(SWORD), b1=armed(CLUB, abilities=riposte))
    play(game, f"attack b1\nparry\nroll =12\nroll =2\nroll 1\nattack r1 club\ndodge\n{MISS}")
    assert (asked(game), hands(game, "b1")) == (("attack", "b1"), [("club", True), ("fist", False)])


# The game master


def test_when_the_first_fighter_is_removed_the_next_must_attack(fight):
    game = play(fight(r1=armed(DAGGER), r2="{}", b1=armed(CLUB)), "override remove r1")
    assert (asked(game), refused(game, "pass").rule) == (("attack", "b1"), "duel.order")


def test_a_fighter_removed_by_mistake_gets_its_go_when_brought_back(fight):
    game = play(fight(r1=armed(DAGGER), r2="{}", b1=armed(CLUB)), "override remove r1\noverride place r1")
    assert asked(play(game, f"attack r2\ndodge\n{MISS}")) == ("attack", "r1")


def test_a_blow_ends_if_its_target_is_removed_between_the_rolls(fight):
    game = play(fight(r1=armed(DAGGER), b1=armed(CLUB), b2="{}"), "attack b1\nparry\nroll =12")
    assert asked(play(game, "override remove b1")) == ("attack", "b2")


def test_a_newcomer_takes_its_place_in_mid_round_and_everyone_still_goes_once(fight):
    game = play(fight(r1=armed(MAUL), b1=armed(SWORD), b2=armed(CLUB)), f"attack b1\ndodge\n{MISS}")
    play(game, f"override add red quick {armed(SWORD, DAGGER)}\noverride add red slow {{}}")
    assert asked(game) == ("attack", "b1")
    assert asked(play(game, "pass")) == ("lead", "quick")
    assert play(game, "lead dagger").view()["order"] == ["quick", "r1", "b1", "b2", "slow"]
    goes = []
    while game.view()["phase"] == "attacks":
        goes.append(game.pending.piece)
        game.play("pass")
    assert goes == ["quick", "b2", "slow"]


def test_the_players_may_allow_a_pass_or_a_blow_at_a_friend(fight):
    game = fight(r1=armed(DAGGER), r2=armed(SWORD), b1="{}")
    assert asked(play(game, "override allow pass\noverride allow attack r1")) == ("defence", "r1")


# Files and notation


def test_french_commands_and_fields(fight):
    game = fight(r1=armed(SWORD, DAGGER, robustesse=4), b1='{ armes = [{ id = "épée", type = "slashing" }] }')
    assert awaited_roll(play(game, "mener dague\nattaquer b1 dague\nparer epee")) == ("red", "attack", 2)


@pytest.mark.parametrize(
    ("top", "profile", "cause"),
    [
        ("", armed(SWORD, DAGGER, CLUB), "weapons: too many"),
        ("", armed(SWORD, SWORD), "cannot be called “sword”"),
        ("", armed(SWORD, MAUL), "both hands"),
        ("", armed('{ id = "whip", kind = "soft" }'), "kind"),
        ("", "{}, at = [1, 1]", "no use for `at`"),
        ("table = { size = [9, 9] }", "{}", "no use for `table`"),
    ],
)
def test_a_scenario_that_makes_no_sense_is_refused(fight, top, profile, cause):
    with pytest.raises(arbitre.InvalidFile, match=cause):
        fight(top, r1=profile, b1="{}")


def test_a_declared_table_changes_nothing():
    views = []
    for table in ("measured", "declared"):
        game, bot = arbitre.new_game("duel/standard", seed=1, table=table), arbitre.bot("random", seed=1)
        while game.result is None:
            game.play(bot.choose(game))
        views.append(game.view())
    assert views[0] == views[1]
    assert sorted(it["side"] for it in views[0]["pieces"].values()) == ["blue"] * 6 + ["red"] * 4


def test_the_tactician_beats_random_play_from_either_side():
    wins = 0
    for seed in range(20):
        game, side = arbitre.new_game("duel/standard", seed=seed), ("red", "blue")[seed % 2]
        bots = {True: arbitre.bot("tactician", seed), False: arbitre.bot("random", seed)}
        while game.result is None:
            game.play(bots[game.pending.seat == side].choose(game))
        wins += game.result.winner == side
    assert wins >= 17


# Abilities that must work, or be refused


def test_a_kill_rewards_the_killer_when_no_target_is_written(fight):
    killer = gifted('when = "kills", free_action = "attack"', SWORD)
    game = play(fight(r1=killer, b1=armed(life=1), b2=armed()), f"attack b1\ndodge\n{HIT}")
    assert asked(game) == ("attack", "r1")
    assert logged(play(game, "attack b2 sword"), "attacks-freely")


def test_a_free_attack_waits_for_the_other_effects_of_the_blow(fight):
    flurry = gifted('when = "wounds", target = "self", free_action = "attack"', SWORD)
    numbing = gifted('when = "wounded", state = "stunned"')
    game = play(fight(r1=flurry, b1=numbing), f"attack b1\ndodge\n{HIT}")
    assert asked(game) == ("attack", "b1")


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ('when = "kills", target = "other", wounds = 1', "no other party"),
        ('when = "wounds", modify = { initiative = -2 }', "rounds = 2"),
    ],
)
def test_an_ability_that_could_never_work_is_refused_with_its_cause(fight, ability, cause):
    with pytest.raises(arbitre.InvalidFile, match=cause):
        fight(r1=gifted(ability), b1=armed())
