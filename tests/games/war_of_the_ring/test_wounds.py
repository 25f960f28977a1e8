"""What abilities do to rolls to wound, to hits and to losses."""

from fractions import Fraction

import pytest
from records import ability, awaited_roll, logged, piece, play, said, start

import arbitre

RESERVES = {"r2": "60,5", "b2": "60,40"}
PUBLISHED = '[options]\nedition = "published"'


@pytest.fixture
def fight(charged):
    """r1 has charged b1, and is about to roll 9 dice that need 5+."""

    def begun(red="", blue="", **more):
        return charged(r1=f"20,10 {red}", b1=f"20,16 {blue}", **RESERVES, **more)

    return begun


def needs(game):
    return [tuple(filter(None, (roll["need"], roll["again"]))) for roll in logged(game, "to-wound")]


@pytest.mark.parametrize(
    ("defence", "bonus", "scores"),
    [(4, 1, (4,)), (1, 2, (2,)), (8, 1, (6,)), (10, 1, (6, 5)), (10, 4, (5,)), (11, 3, ()), (6, -1, (6, 4))],
)
def test_a_bonus_to_hit_is_a_step_down_the_table(fight, defence, bonus, scores):
    game = fight(ability(f"modify = {{ to-hit = {bonus} }}"), f"defence = {defence}")
    assert needs(game)[0] == scores


@pytest.mark.parametrize(("defence", "scores"), [(1, (3,)), (9, (4,)), (20, (4,))])
def test_a_score_that_always_hits(fight, defence, scores):
    assert needs(fight(ability("at_most = { hit-on = 4 }"), f"defence = {defence}"))[0] == scores


def test_the_log_names_the_ability_that_changed_the_score(fight):
    game = fight(ability('name = "Keen edge", modify = { to-hit = 1, strength = 2 }'))
    assert "r1 has Strength 5 rather than 3 (Keen edge)." in said(game)
    assert "Defence 4 − Strength 5 = −1: 3+ to wound (Keen edge)." in said(game)


@pytest.mark.parametrize(
    ("profile", "defence"),
    [
        ("", 6),
        ('kind = "cavalry"', 5),
        ('kind = "cavalry", shield_bonus = 2', 6),
        (ability('forbid = ["shield"]'), 4),
    ],
)
def test_a_shield_adds_two_on_foot_and_one_mounted(battle, profile, defence):
    game = battle("shoot", r1="20,10 ranged = {}", b1=f"20,16 shield = true{profile and ', '}{profile}")
    assert logged(play(game, "shoot r1 b1"), "to-wound")[0]["margin"] == defence - 2


def test_waiving_armour_strikes_at_courage_and_past_the_shield(fight):
    game = fight(ability('waive = ["armour"]'), "defence = 7, shield = true, courage = 1")
    assert needs(game)[0] == (3,)


@pytest.mark.parametrize(("which", "dice"), [("hit", 6), ("hit ones", 2)])
def test_rerolls_of_misses_or_of_ones(fight, which, dice):
    game = play(
        fight(ability(f'reroll = ["{which}"]'), "companies = 2, frontage = 1"), "roll 1 1 2 3 4 4 5 6 6"
    )
    assert awaited_roll(game) == ("red", "reroll", dice)
    play(game, "roll 5" + " 1" * (dice - 1))
    assert awaited_roll(game)[:2] == ("blue", "wound")
    assert piece(play(game, "roll =0"), "b1")["models"] == 16 - 4


def test_might_lifts_the_nearest_misses_left_after_the_reroll(fight):
    game = fight(ability('reroll = ["hit ones"]'), rh='in r1 kind = "hero", might = 3')
    play(game, "roll 1 1 2 2 2 2 2 3 6\nroll 4 1")
    assert game.pending.options == ["pass", "might 1", "might 3"]
    assert piece(play(game, "might +3\nroll =0"), "b1")["models"] == 5


def test_each_hit_is_followed_up_until_all_miss(fight):
    game = fight(ability("modify = { follow-up = 1 }"), "companies = 2, frontage = 1")
    assert awaited_roll(play(game, "roll =3")) == ("red", "wound", 3)
    assert awaited_roll(play(game, "roll =2")) == ("red", "wound", 2)
    assert piece(play(game, "roll =0\nroll =0"), "b1")["models"] == 16 - 5


def test_follow_ups_stop_once_the_target_is_slain(fight):
    game = play(fight(ability("modify = { follow-up = 1 }")), "roll =5\nroll =3")
    assert awaited_roll(game)[0] == "blue"


TWO_SAVES = 'abilities = [{ id = "omen", at_most = { save = 6 } }, { id = "ward", at_most = { save = 4 } }]'


def test_each_save_is_a_roll_of_its_own_the_best_first(fight):
    game = play(fight(blue=TWO_SAVES), "roll =5")
    assert awaited_roll(game) == ("blue", "save", 5)
    assert awaited_roll(play(game, "roll 4 5 1 2 3")) == ("blue", "save", 3)
    assert piece(play(game, "roll 5 6 1\nroll =0"), "b1")["models"] == 6


def test_a_save_may_send_the_hits_elsewhere(fight):
    leech = (
        'at_most = { save = 5 }, clauses = [{ when = "saves", target = "enemy", range = 1, hits = "saved" }]'
    )
    game = play(fight(blue=ability(leech)), "roll =3\nroll =2")
    assert awaited_roll(game) == ("blue", "wound", 8)
    play(game, "roll =0")
    assert (piece(game, "b1")["models"], piece(game, "r1")["models"]) == (7, 6)


@pytest.mark.parametrize(
    ("red", "blue", "models"),
    [
        ("", "", 7),
        (ability('waive = ["resilience"]'), "", 5),
        ("", ", " + ability("modify = { resilience = 1 }"), 8),
    ],
)
def test_resilience_may_be_changed_or_waived(fight, red, blue, models):
    assert piece(play(fight(red, f"resilience = 3{blue}"), "roll =3\nroll =0"), "b1")["models"] == models


def test_a_formation_that_waives_the_remnant_fights_to_its_last_model(fight):
    game = play(fight(blue=ability('waive = ["remnant"]')), "roll =7\nroll =0")
    assert (piece(game, "b1")["models"], piece(game, "b1")["removed"]) == (1, False)


@pytest.mark.parametrize(
    ("table", "dice", "wounds"),
    [(1, "3", 1), (2, "3", 0), (2, "4", 1), (2, "6 3", 2), (2, "6 6 6 6 6 6 6 6", None), (0, "", None)],
)
def test_the_monster_tables(fight, table, dice, wounds):
    monster = 'kind = "monster", wound_table = 0, ' + ability(f"set = {{ wound-table = {table} }}")
    game = play(fight(blue=monster), "roll =0\nroll =1")
    for die in dice.split():
        if game.pending.purpose == "monster":
            game.play(f"roll {die}")
    seen = piece(game, "b1")
    assert game.pending.kind != "roll" or game.pending.purpose != "monster"
    assert (None if seen["removed"] else seen["wounds"]) == wounds


def test_an_ability_answers_each_model_lost(fight):
    spite = ability('when = "loses-model", target = "enemy", aura = 1, hits = 1')
    assert piece(play(fight(blue=spite), "roll =3\nroll =0"), "r1")["models"] == 5


def test_a_formation_explodes_once_as_it_falls(fight):
    bomb = ability('when = "falls", target = "any", aura = 3, hits = 2')
    game = play(fight(blue=bomb), "roll =8\nroll =0")
    assert (piece(game, "b1")["removed"], piece(game, "r1")["models"]) == (True, 6)


@pytest.mark.parametrize(("hits", "slain"), [(2, False), (3, True)])
def test_a_hero_inside_falls_to_more_hits_than_his_resilience(fight, hits, slain):
    stab = ability(
        f'when = "charges", target = "enemy", aura = 0, target_if = [{{ keyword = ["lord"] }}], hits = {hits}'
    )
    game = fight(stab, bh='in b1 kind = "hero", resilience = 2, keywords = ["lord"]')
    assert (piece(game, "bh")["removed"], piece(game, "b1")["models"]) == (slain, 8)


def test_a_fall_may_be_replaced(fight):
    game = fight(blue='kind = "hero", ' + ability('when = "falls", uses = 1, per = "game", instead = true'))
    assert not piece(play(game, "roll =1\nroll =0"), "b1")["removed"]


def test_a_game_saved_between_a_roll_and_its_saves_goes_on(fight, tmp_path):
    play(fight(ability('reroll = ["hit"]'), TWO_SAVES), "roll =2\nroll =3\nroll =1").save(
        tmp_path / "game.json"
    )
    game = arbitre.load(tmp_path / "game.json")
    assert piece(play(game, "roll =1\nroll =0"), "b1")["models"] == 5


@pytest.mark.parametrize(
    ("red", "blue", "chance"),
    [
        ('reroll = ["hit"]', "", Fraction(3, 4)),
        ('reroll = ["hit ones"]', "", Fraction(7, 12)),
        ('reroll = ["hit ones"], modify = { rerolls = 1 }', "", Fraction(3, 4)),
        ("modify = { to-hit = 1 }", ", " + TWO_SAVES, Fraction(2, 3) * Fraction(1, 2) * Fraction(5, 6)),
        ("modify = { follow-up = 1 }", ", resilience = 3", Fraction(1, 8)),
    ],
)
def test_the_odds_count_abilities(scenario, tmp_path, red, blue, chance):
    archer = "10,10 models = 1, ranged = { strength = 4 }, " + ability(red)
    (path := tmp_path / "shot.toml").write_text(scenario(r1=archer, b1=f"10,20 models = 1{blue}"))
    assert arbitre.odds(path, "r1", "b1", "shoot")["target"]["destroyed"] == chance


def test_a_heros_fall_with_his_formation_is_answered_once(fight):
    curse = ability('when = "falls", target = "enemy", aura = 3, hits = 1')
    game = play(fight(bh=f'in b1 kind = "hero", {curse}'), "roll =8\nroll =0")
    assert [piece(game, id)["models"] for id in ("r1", "b1", "bh")] == [7, 0, 0]
    assert logged(game, "fight-won") == [{"side": "red", "own": 1, "rival": 8}]


def test_a_side_rolls_for_its_own_ability(scenario, tmp_path):
    storm = ability('when = "battle-begins", target = "enemy", each = true, blast = 3, strength = 9')
    text = scenario(r1="20,10", b1='20,30 kind = "monster"').replace('id = "red"', f'id = "red"\n{storm}')
    game = start(tmp_path, text)
    assert awaited_roll(game) == ("red", "wound", 3)
    assert awaited_roll(play(game, "roll 3 1 1")) == ("red", "monster", 1)
    assert piece(play(game, "roll 4"), "b1")["wounds"] == 2
    assert all(said(game))
