import re

import pytest
from records import awaited_roll, piece, play, refused

BOWS = "at = [20, 10], profile = { ranged = { range = 12, hit = 3, attacks = [5] } }"


def test_an_attack_hits_is_saved_and_causes_panic(melee):
    game = play(melee(), "activate r1\nattack b1")
    assert awaited_roll(game) == ("red", "attack", 7)
    game.play("roll 1 2 3 4 5 6 6")
    assert awaited_roll(game) == ("blue", "defence", 4)
    game.play("roll 3 3 4 6")
    assert awaited_roll(game) == ("blue", "panic", 2)
    game.play("roll 3 3")
    assert (*awaited_roll(game), game.pending.sides) == ("blue", "panic-wounds", 1, 3)
    game.play("roll 2")
    assert piece(game, "b1")["wounds"] == 5


@pytest.mark.parametrize(("wounds", "dice"), [(3, 7), (4, 5), (7, 5), (8, 4), (11, 4)])
def test_a_rank_counts_while_it_has_a_wound_left(melee, wounds, dice):
    game = play(melee(), f"override wounds r1 {wounds}\nactivate r1\nattack b1")
    assert game.pending.dice == dice


def test_a_natural_6_succeeds_and_a_natural_1_fails(melee):
    game = melee("hit = 1, attacks = [3]", "defence = 7, morale = 'none'")
    play(game, "activate r1\nattack b1\nroll 1 2 2\nroll 5 6")
    assert (piece(game, "b1")["wounds"], game.pending.kind) == (1, "activate")


@pytest.mark.parametrize(("at", "facing", "wounds"), [(24.8, 180, 1), (25.15, 90, 2), (24.8, 0, 3)])
def test_flank_and_rear_worsen_saves_and_panic(battle, at, facing, wounds):
    game = battle(r1="at = [20, 20]", b1=f"at = [20, {at}], facing = {facing}")
    play(game, f"activate r1\nattack b1\nroll =4\nroll 3 4 5 6\nroll ={5 + wounds}")
    assert (piece(game, "b1")["wounds"], game.pending.purpose) == (wounds, "panic-wounds")


@pytest.mark.parametrize(
    ("option", "more", "wounds"), [("1+d3", "roll 3", 5), ("d3", "roll 3", 4), ("margin", "", 6)]
)
def test_the_options_for_panic(melee, option, more, wounds):
    game = melee(top=f"options = {{ panic = '{option}' }}")
    play(game, f"activate r1\nattack b1\nroll =1\nroll =0\nroll 1 1\n{more}")
    assert piece(game, "b1")["wounds"] == wounds


def test_destroying_a_unit_scores_and_allows_a_surge(melee):
    game = melee(b2="at = [40, 40]")
    play(game, "override wounds b1 11\nactivate r1\nattack b1\nroll =1\nroll =0\nmanoeuvre go 5")
    assert (piece(game, "r1")["at"], game.view()["sides"]["red"]["points"]) == ([20, 25], 1)


def test_a_shot_needs_range_and_sight_and_may_shift(battle):
    game = play(battle(r1=BOWS, b1="at = [20, 28]", b2="at = [20, 3]"), "activate r1")
    assert {refused(game, f"attack {id}").rule for id in ("b1", "b2")} == {"ice-and-fire.shooting"}
    assert refused(game, "attack b1 shift 20,12.5").rule == "ice-and-fire.shift"
    game.play("attack b1 shift 20,12")
    assert awaited_roll(game) == ("red", "attack", 5)


def test_a_panic_test_says_what_the_dice_must_show(melee):
    game = play(melee(), "activate r1\nattack b1\nroll =4\nroll =2")
    need = int(re.search(r"needing (\d+) or more", game.pending.prompt())[1])
    assert play(game.clone(), f"roll ={need}").pending.purpose != "panic-wounds"
    assert play(game, f"roll ={need - 1}").pending.purpose == "panic-wounds"


def test_a_shot_into_a_melee_frightens_friends(battle):
    game = battle(r1=BOWS, r2="at = [25.15, 22], facing = 270", b1="at = [20, 22], facing = 180")
    assert awaited_roll(play(game, "activate r1\nattack b1\nroll =0")) == ("red", "panic", 2)


def test_cover_is_one_harder_to_hit(battle):
    wood = "terrain = [{ kind = 'cover', polygon = [[15, 18], [25, 18], [25, 26], [15, 26]] }]"
    game = play(battle(wood, r1=BOWS, b1="at = [20, 22]"), "activate r1\nattack b1\nroll 3 3 3 4 4")
    assert awaited_roll(game) == ("blue", "defence", 2)


def test_a_named_attack_has_its_own_dice_and_abilities(melee):
    game = melee(
        "weapons = [{ id = 'maul', attacks = [2] }],"
        "abilities = [{ id = 'crush', with = 'maul', forbid = ['enemy-save'] }]"
    )
    assert [chart["rows"] for chart in piece(game, "r1")["charts"]] == [{"maul": ["", "4+", "2"]}]
    game.play("activate r1")
    assert refused(game, "attack b1 with spoon").rule == "ice-and-fire.attack"
    play(game.clone(), "attack b1\nroll =7\nroll =7")
    play(game, "attack b1 with maul\nroll 4 4")
    assert (piece(game, "b1")["wounds"], game.pending.purpose) == (2, "panic")


def test_the_opponent_spends_tokens_to_have_successes_rerolled(melee):
    game = melee()
    play(game, "override state r1 weakened\noverride state b1 vulnerable\noverride state b1 panicked")
    play(game, "activate r1\nattack b1\nroll =5")
    assert refused(game, "spend vulnerable").rule == "ice-and-fire.tokens"
    game.play("spend weakened", "blue")
    assert awaited_roll(game) == ("red", "reroll", 5)
    play(game, "roll =3\nroll =2\nspend vulnerable\nroll =1\nroll 6 6\nspend panicked\nroll 1 1\nroll 1")
    assert piece(game, "b1")["wounds"] == 4
    assert piece(game, "b1")["states"] == piece(game, "r1")["states"] == []


def test_an_attachment_adds_its_abilities(melee):
    game = melee(
        "attachments = [{ name = 'Captain', abilities = [{ id = 'lead', modify = { attacks = 2 } }] }]"
    )
    assert play(game, "activate r1\nattack b1").pending.dice == 9


def test_a_declared_melee_asks_nothing(melee):
    game = play(melee(table="declared"), "activate r1\nattack b1\nroll =2\nroll =1\nroll 6 6")
    assert (piece(game, "b1")["wounds"], game.pending.kind) == (1, "activate")


@pytest.mark.parametrize(("token", "rolls"), [("vulnerable", "roll =2"), ("panicked", "roll =0\nroll 6 6")])
def test_a_token_given_back_while_its_reroll_is_awaited_stays(melee, token, rolls):
    game = play(melee(), f"override state b1 {token}\nactivate r1\nattack b1\nroll =2\n{rolls}")
    play(game, f"spend {token}\noverride state b1 {token}")
    assert (piece(game, "b1")["states"], awaited_roll(game)) == ([token], ("blue", "reroll", 2))
