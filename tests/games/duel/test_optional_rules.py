"""Fleeing, ranged weapons, criticals and wound penalties."""

from fractions import Fraction

import pytest
from games.duel.fighters import CLUB, DAGGER, HIT, MISS, SWORD, armed, asked, gifted, hands
from records import awaited_roll, logged, piece, play, refused

import arbitre
from arbitre.analysis.forecast import forecast
from arbitre.game import referee_of

BOW = '{ id = "bow", kind = "piercing", skill = 3, initiative = 3, two_handed = true, ranged = true }'
PISTOL = '{ id = "pistol", kind = "piercing", skill = 3, initiative = 5, ranged = true, reload = true }'
SHIELD = '{ id = "shield", kind = "blunt", skill = 3, shield = true }'

FLEEING = "options = { fleeing = true }"
RANGED = "options = { ranged_weapons = true }"
CRITICALS = "options = { criticals = true }"
PENALTIES = "options = { wound_penalties = true }"


def test_all_are_off_by_default(fight):
    game = fight(r1=armed(BOW) + ", wounds = 19", b1=armed(CLUB, armour=2))
    assert game.pending.options == ["attack b1 bow"]
    assert (refused(game, "flee").rule, refused(game, "shoot b1").rule) == (
        "duel.fleeing",
        "duel.ranged-weapons",
    )
    play(game, "attack b1\nparry club\nroll =12\nroll =12")
    assert (logged(game, "contest")[0]["attack"], piece(game, "b1")["wounds"]) == (3, 0)


# Fleeing


def test_a_fighter_flees_after_a_parting_blow_from_the_quickest_foe(fight):
    game = play(fight(FLEEING, r1=armed(DAGGER), r2="{}", b1=armed(CLUB), b2=armed(SWORD)), "fuir")
    assert logged(game, "parting-blow") == [{"piece": "b2", "target": "r1", "weapon": "sword"}]
    seen = piece(play(game, HIT), "r1")
    assert (seen["fled"], seen["removed"], seen["wounds"], seen["badges"]) == (True, True, 6, ["fled"])
    assert (asked(game), hands(game, "b2")) == (("attack", "b2"), [("sword", True), ("fist", False)])


@pytest.mark.parametrize(
    ("foe", "life", "present"),
    [(armed(CLUB), 1, False), (gifted('when = "wounds", state = "stunned"', CLUB), 20, True)],
)
def test_a_parting_blow_that_fells_or_stuns_stops_the_flight(fight, foe, life, present):
    seen = piece(play(fight(FLEEING, r1=armed(DAGGER, life=life), r2="{}", b1=foe), f"flee\n{HIT}"), "r1")
    assert (seen["fled"], seen["present"]) == (False, present)


def test_a_foe_with_no_hand_left_strikes_no_parting_blow(fight):
    game = fight(FLEEING, r1=armed(DAGGER), r2=armed(SWORD), r3=armed(CLUB), b1="{}")
    play(game, f"attack b1\ndodge\n{MISS}\n" * 2 + "flee")
    assert (piece(game, "r3")["fled"], logged(game, "parting-blow")) == (True, [])


def test_a_side_whose_last_fighter_flees_loses_and_a_fugitive_counts_half(fight):
    assert play(fight(FLEEING, r1=armed(DAGGER), b1="{}"), f"flee\n{MISS}").result.winner == "blue"
    game = fight(f"rounds = 1\n{FLEEING}", r1=armed(DAGGER, points=9), r2="{}", b1="{}", b2="{ points = 5 }")
    play(game, f"override remove b2\nflee\n{MISS}\npass\npass\npass\npass")
    assert (game.result.winner, logged(game, "tally-destroyed")[1]["points"]) == ("red", 4)


def test_the_odds_of_a_flight_do_not_count_an_escape_as_a_death(fight):
    referee = referee_of(fight(FLEEING, r1=armed(DAGGER, life=9), r2="{}", b1=armed(CLUB)))
    lands = Fraction(1296 - 146, 2 * 1296)
    losses = forecast(referee, referee.read("flee")).pieces["r1"]
    assert (losses["wounds"][0], losses["destroyed"]) == (1 - lands, lands / 6)


def test_fleeing_is_never_the_default_and_abilities_bear_on_it(fight):
    game = fight(
        FLEEING, r1=gifted('waive = ["parting-blow"]', DAGGER), b1=gifted('forbid = ["flee"]', CLUB), r2="{}"
    )
    assert piece(play(game, "flee"), "r1")["fled"]
    assert (game.pending.options, refused(game, "flee").rule) == (["attack r2 club", "pass"], "duel.fleeing")
    assert play(game, "pass").pending.options == ["attack b1 fist", "pass", "flee"]


@pytest.mark.parametrize(("wounds", "choice"), [(15, "flee"), (0, "attack")])
def test_the_tactician_flees_only_when_badly_hurt_and_outmatched(fight, wounds, choice):
    game = fight(FLEEING, r1=f"{armed(DAGGER)}, wounds = {wounds}", b1=armed(SWORD), b2=armed(SWORD))
    assert arbitre.bot("tactician", 1).choose(game).split()[0] == choice


# Ranged weapons


def test_a_shot_is_dodged_or_stopped_by_a_shield(fight):
    game = play(fight(RANGED, r1=armed(BOW), b1=armed(SWORD, SHIELD)), "lead shield")
    assert game.pending.options == ["shoot b1 bow"]
    play(game, "tirer b1")
    assert set(game.pending.options) == {"parry shield", "dodge sword", "dodge shield"}
    assert refused(game, "parry sword").rule == "duel.ranged-weapons"
    assert hands(play(game, "parry"), "b1") == [("sword", False), ("shield", True)]


def test_a_target_that_can_only_parry_is_hit_and_keeps_its_hand(fight):
    game = play(
        fight(RANGED, r1=armed(BOW), r2=armed(BOW), b1=armed(CLUB)), f"shoot b1\ndodge\n{MISS}\nattack b1"
    )
    assert (awaited_roll(game), hands(game, "b1")[0]) == (("red", "damage", 1), ("club", False))


def test_a_shooter_attacked_in_melee_cannot_parry_and_is_pressed_for_the_round(fight):
    game = play(fight(RANGED, r1=armed(DAGGER), b1=armed(BOW)), "attack b1")
    assert (game.pending.options, refused(game, "parry").rule) == (["dodge"], "duel.ranged-weapons")
    play(game, f"dodge\n{MISS}\nshoot r1\ndodge\n{MISS}")
    assert [line["attack"] for line in logged(game, "contest")] == [3, 1]
    assert piece(game, "b1")["scores"]["bow"]["attack"] == 3


def test_a_weapon_that_is_reloaded_shoots_every_other_round(fight):
    game = fight(RANGED, r1=armed(PISTOL), b1="{}")
    assert refused(game, "reload").rule == "duel.ranged-weapons"
    play(game, f"shoot b1\ndodge\n{MISS}\npass")
    assert (piece(game, "r1")["badges"], refused(game, "reload").rule) == (["unloaded"], "duel.hands")
    play(game, "pass\npass")
    assert (game.pending.options, refused(game, "shoot b1").rule) == (
        ["reload pistol", "pass"],
        "duel.ranged-weapons",
    )
    assert arbitre.bot("tactician", 1).choose(game) == "reload pistol"
    assert play(game, "recharger\npass\npass\npass").pending.options == ["shoot b1 pistol"]


def test_during_the_approach_only_shooters_are_asked(fight):
    game = fight("options = { ranged_weapons = true, approach_rounds = 1 }", r1=armed(DAGGER), b1=armed(BOW))
    assert (asked(game), refused(game, "pass").rule) == (("attack", "b1"), "duel.order")
    play(game, f"shoot r1\ndodge\n{MISS}")
    assert (game.view()["round"], asked(game)) == (2, ("attack", "r1"))


def test_the_odds_of_a_shot(fight, tmp_path):
    fight(RANGED, r1=armed(SWORD, PISTOL), b1=armed(DAGGER))
    missed = [
        arbitre.odds(tmp_path / "scenario.toml", "r1", "b1", verb)["target"]["wounds"][0]
        for verb in ("shoot", "attack")
    ]
    assert missed == [Fraction(721, 1296), Fraction(861, 1296)]
    with pytest.raises(arbitre.Refused, match="not a ranged weapon"):
        arbitre.odds(tmp_path / "scenario.toml", "b1", "r1", "shoot")


@pytest.mark.parametrize(
    ("top", "weapon", "cause"),
    [
        ("options = { approach_rounds = 1 }", CLUB, "needs the option `ranged_weapons`"),
        ("", '{ id = "gun", kind = "blunt", reload = true }', "needs `ranged = true`"),
    ],
)
def test_what_contradicts_itself_is_refused(fight, top, weapon, cause):
    with pytest.raises(arbitre.InvalidFile, match=cause):
        fight(top, r1=armed(weapon), b1="{}")


# Criticals


def test_a_critical_lands_undefended_with_a_die_more_and_through_armour(fight):
    game = play(fight(CRITICALS, r1=armed(SWORD), b1=armed(armour=5, dodge=50)), "attack b1\ndodge\nroll 6 6")
    assert awaited_roll(game) == ("red", "damage", 2)
    assert piece(play(game, "roll 1 2"), "b1")["wounds"] == 5 + 3


def test_a_fumble_fails_and_both_count_in_the_odds(fight, tmp_path):
    game = play(
        fight(CRITICALS, r1=armed(perception=9, brawl=50), b1=armed(dodge=99)), "attack b1\ndodge\nroll 1 1"
    )
    assert (asked(game), len(logged(game, "fumble"))) == (("attack", "b1"), 1)
    assert arbitre.odds(tmp_path / "scenario.toml", "r1", "b1")["target"]["wounds"][0] == Fraction(35, 36)


@pytest.mark.parametrize(
    ("target", "purpose"), [("{}", "damage"), (gifted('waive = ["criticals"]'), "dodge")]
)
def test_abilities_widen_criticals_or_ignore_them(fight, target, purpose):
    game = fight(CRITICALS, r1=gifted("modify = { critical-range = 1 }", SWORD), b1=target)
    assert play(game, "attack b1\ndodge\nroll =11").pending.purpose == purpose


# Wound penalties


@pytest.mark.parametrize(("wounds", "penalty"), [(9, 0), (10, 1), (14, 1), (15, 2)])
def test_wounds_lower_every_score_but_damage(fight, wounds, penalty):
    game = fight(PENALTIES, r1=f"{armed(DAGGER)}, wounds = {wounds}", b1="{}")
    seen = piece(game, "r1")
    assert seen["scores"]["dagger"] == {
        "initiative": 7 - penalty,
        "attack": 3 - penalty,
        "parry": 5 - penalty,
        "damage": 3,
    }
    assert (seen["figures"]["dodge"], "penalty" in seen["charts"][0]["columns"]) == (
        3 - penalty,
        bool(penalty),
    )
    assert logged(play(game, f"attack b1\ndodge\n{MISS}"), "contest")[0]["attack"] == 3 - penalty


def test_an_ability_may_waive_wound_penalties(fight):
    game = fight(PENALTIES, r1=gifted('waive = ["wound-penalties"]') + ", wounds = 19", b1="{}")
    assert piece(game, "r1")["figures"]["dodge"] == 3


def test_tacticians_use_every_optional_rule_at_the_ford():
    keys = set()
    for seed in range(12):
        game, bot = arbitre.new_game("duel/ford", seed=seed), arbitre.bot("tactician", seed)
        while game.result is None:
            game.play(bot.choose(game))
        keys |= {entry["key"] for entry in game.view()["log"]}
    assert {"shoots", "reloads", "critical", "gets-away", "healed", "tested"} <= keys
