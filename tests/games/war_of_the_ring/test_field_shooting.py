"""Moving and shooting, several weapons, artillery, and being driven back."""

from fractions import Fraction

import pytest
from records import awaited_roll, logged, piece, play, refused

import arbitre

PUBLISHED = '[options]\nedition = "published"\n'
BOW = "ranged = { range = 24, strength = 2 }"
JAVELINS = '{ id = "javelins", range = 6, thrown = true, own_strength = true }'
BOTH = f"strength = 4, {BOW}, weapons = [{JAVELINS}]"
ENGINE = "models = 3, ranged = { range = 48, least = 6, strength = 8, artillery = true }"
TABLE = """when = "shoots", instead = true, roll = "d6 + accuracy", outcomes = [
    { from = 4, blast = "d6", strength = "weapon-strength" }]""".replace("\n", "")


def able(fields):
    return f'abilities = [{{ id = "knack", {fields} }}]'


def strength(game):
    return logged(game, "to-wound")[-1]["strength"]


@pytest.mark.parametrize(
    ("head", "profile", "y", "shoots"),
    [
        ("", BOW, 16, True),
        (PUBLISHED, BOW, 13, True),
        (PUBLISHED, BOW, 13.1, False),
        (PUBLISHED, f"{BOW}, skirmish = true", 16, True),
        (PUBLISHED, f"""{BOW}, {able('waive = ["moving-fire"]')}""", 16, True),
        (PUBLISHED, "ranged = { thrown = true }", 16, True),
        (PUBLISHED, "ranged = { slow = true }", 10, True),
        ("", "ranged = { slow = true }", 10.1, False),
    ],
)
def test_how_far_a_formation_may_move_and_still_shoot(battle, head, profile, y, shoots):
    game = play(battle(head=head, r1=f"20,10 {profile}", b1="20,30"), f"move r1 20,{y}\nend")
    assert ("shoot r1 b1" in game.pending.options) == shoots
    if not shoots:
        assert refused(game, "shoot r1 b1").rule == "war-of-the-ring.moving-fire"


def test_at_a_real_table_a_volley_after_too_long_a_move_is_called_off_and_leaves_the_charge(battle):
    game = battle(head=PUBLISHED, table="declared", r1=f"20,10 {BOW}", b1="20,30")
    assert "more than 3″" in play(game, "move r1\nend\nshoot r1 b1").pending.prompt()
    assert "charge r1 b1" in play(game, "yes").pending.options
    assert "does not shoot" in game.view()["log"][-2]["text"]


@pytest.mark.parametrize(
    ("order", "y", "expected", "charges"),
    [("", 14, 4, True), ("with ranged", 14, 2, False), ("", 19, 2, False)],
)
def test_the_strongest_weapon_that_reaches_is_used_unless_one_is_named(battle, order, y, expected, charges):
    game = play(battle("shoot", r1=f"20,10 {BOTH}", b1=f"20,{y}"), f"shoot r1 b1 {order}")
    assert strength(game) == expected
    assert ("charge r1 b1" in play(game, "roll =0").pending.options) == charges


@pytest.mark.parametrize(("near", "expected"), [("yes", "javelins"), ("no", None)])
def test_a_real_table_is_asked_whether_the_stronger_weapon_reaches(battle, near, expected):
    game = play(battle("shoot", table="declared", r1=f"20,10 {BOTH}", b1="20,30"), "shoot r1 b1")
    assert "within 6″" in game.pending.prompt()
    assert logged(play(game, near), "takes-aim")[0]["weapon"] == expected


def test_a_weapon_must_be_one_of_its_own_and_reach(battle):
    game = battle("shoot", r1=f"20,10 {BOTH}", b1="20,25")
    assert "javelins" in str(refused(game, "shoot r1 b1 with sling"))
    assert "shoots 6″" in str(refused(game, "shoot r1 b1 with javelins"))


def test_an_ability_may_bear_on_one_weapon(battle):
    keen = able('with = "javelins", modify = { dice = 3 }')
    for weapon, dice in (("javelins", 11), ("ranged", 8)):
        game = battle("shoot", r1=f"20,10 {BOTH}, {keen}", b1="20,14")
        assert awaited_roll(play(game, f"shoot r1 b1 with {weapon}"))[2] == dice


def test_a_weapon_goes_with_the_ability_that_it_needs(battle):
    archers = f"""20,10 ranged = {{ needs = "knack" }}, {able("modify = { courage = 1 }")}"""
    hex = 'abilities = [{ id = "hex", target = "enemy", aura = 12, suppress = ["knack"] }]'
    for y, phase in ((30, "shoot"), (20, "charge")):
        assert play(battle(r1=archers, b1=f"20,{y} {hex}"), "end\nend").view()["phase"] == phase


@pytest.mark.parametrize(
    ("head", "fields", "expected"),
    [("", "", 4), (PUBLISHED, "", 2), (PUBLISHED, 'if = ["shooting"],', 4)],
)
def test_in_the_published_game_a_bow_does_not_gain_its_bearers_strength(battle, head, fields, expected):
    game = battle("shoot", head, r1=f"20,10 {BOW}, {able(fields + 'modify = { strength = 2 }')}", b1="20,20")
    assert strength(play(game, "shoot r1 b1")) == expected


@pytest.mark.parametrize(
    ("profile", "hero", "dice"),
    [
        (able("at_most = { shoot = 2 }"), "", 22),
        ("shoot = 3", "", 20),
        ("shoot = 3, " + able('forbid = ["accuracy"]'), "", 16),
        ("shoot = 5", ", " + able("at_most = { shoot = 1 }"), 20),
        ("company_attacks = 3", "", 6),
    ],
)
def test_the_dice_of_each_company(battle, profile, hero, dice):
    archers = f"20,10 companies = 2, {BOW}, {profile}"
    game = battle("shoot", PUBLISHED, r1=archers, rh=f'in r1 kind = "hero"{hero}', b1="20,20")
    assert awaited_roll(play(game, "shoot r1 b1")) == ("red", "wound", dice)


@pytest.mark.parametrize(
    "hidden", ["at_most = { exposure = 12 }", 'target = "other", if = ["long-range"], forbid = ["shoot"]']
)
def test_some_can_be_shot_only_from_near(battle, hidden):
    pieces = {"r1": f"20,10 {BOW}", "r2": f"26,20 {BOW}", "b1": f"20,30 {able(hidden)}"}
    game = battle("shoot", **pieces)
    assert game.pending.options == ["end", "shoot r2 b1"]
    refused(game, "shoot r1 b1")
    game = play(battle("shoot", table="declared", **pieces), "shoot r1 b1")
    assert "within 12″" in game.pending.prompt()
    assert logged(play(game, "no"), "holds-fire")


def test_one_that_sees_everything_shoots_behind_it(battle):
    seer = able('waive = ["sight"]')
    game = battle("shoot", r1=f"20,20 companies = 2, {BOW}, {seer}", b1="20,10")
    assert awaited_roll(play(game, "shoot r1 b1"))[2] == 16


def test_an_ability_may_leave_a_formation_free_to_charge_after_its_volley(battle):
    game = battle("shoot", r1=f"""20,10 {BOW}, {able('waive = ["shot-charge"]')}""", b1="20,16")
    assert "charge r1 b1" in play(game, "shoot r1 b1\nroll =0").pending.options


def test_an_engine_with_no_table_rolls_a_die_of_dice_at_full_strength(battle):
    game = battle("shoot", r1=f"20,5 {ENGINE}", r2="60,5", b1="20,45", b2="26,11")
    assert refused(game, "shoot r1 b2").rule == "war-of-the-ring.weapons"
    assert awaited_roll(play(game, "shoot r1 b1")) == ("red", "artillery", 1)
    assert awaited_roll(play(game, "roll 5")) == ("red", "wound", 5)
    assert logged(game, "to-wound")[0]["margin"] == -4
    assert refused(play(game, "roll =0"), "charge r1 b2").rule == "war-of-the-ring.artillery"


@pytest.mark.parametrize(("y", "hits"), [(25, True), (45, False)])
def test_an_engines_table_replaces_the_volley_and_is_better_at_short_range(battle, y, hits):
    game = battle("shoot", r1=f"20,5 {ENGINE}, {able(TABLE)}", b1=f"20,{y}")
    play(game, "shoot r1 b1\nroll 3")
    if hits:
        assert (awaited_roll(play(game, "roll 2")), strength(game)) == (("red", "wound", 2), 8)
        play(game, "roll =2")
    assert (game.view()["phase"], piece(game, "b1")["wounds"]) == ("charge", 2 * hits)


def test_each_engine_of_a_battery_shoots_and_their_hits_drive_back_once(battle):
    game = battle(
        "shoot", PUBLISHED, r1=f"20,5 companies = 2, {ENGINE}, {able(TABLE)}", b1="20,25 companies = 3"
    )
    play(game, "shoot r1 b1" + "\nroll 6\nroll 4\nroll =4" * 2)
    assert awaited_roll(game) == ("blue", "driven-back", 1)


@pytest.fixture
def shot(battle):
    def volley(hits, head=PUBLISHED, archers="", target="", **more):
        r1 = f"20,10 companies = 3, {BOW} {archers}"
        game = battle("shoot", head, r1=r1, b1=f"20,24 companies = 3, frontage = 1 {target}", **more)
        return play(game, f"shoot r1 b1\nroll ={hits}")

    return volley


def test_a_target_falls_back_a_d3_for_each_company_lost(shot):
    game = shot(16)
    x, y = piece(game, "b1")["at"]
    assert (awaited_roll(game), game.pending.sides) == (("blue", "driven-back", 2), 3)
    seen = piece(play(game, "roll 3 2"), "b1")
    assert (*seen["at"], seen["facing"]) == pytest.approx((x, y + 5, 180))


@pytest.mark.parametrize(("blocker", "gap"), [("b2", 0), ("r2", 1)])
def test_it_stops_at_a_friend_and_short_of_an_enemy(shot, blocker, gap):
    game = play(shot(16, **{blocker: "20,29.8"}), "roll 3 3")
    assert piece(game, "b1")["at"][1] == pytest.approx(29.8 - 60 / 25.4 - gap, abs=0.02)


@pytest.mark.parametrize(
    ("hits", "settings"),
    [(7, {}), (16, {"head": ""}), (16, {"target": ", " + able('waive = ["driven-back"]')})],
)
def test_some_are_not_driven_back(shot, hits, settings):
    assert shot(hits, **settings).view()["phase"] == "charge"


@pytest.mark.parametrize(("hits", "dice"), [(0, None), (1, 1), (8, 2)])
def test_an_ability_adds_dice_once_its_volley_kills(shot, hits, dice):
    assert shot(hits, archers=", " + able("modify = { drive-back = 1 }")).pending.dice == dice


def test_an_ability_may_make_a_formation_retreat(battle):
    glare = able('when = "phase", uses = 1, target = "enemy", aura = 20, retreat = 4')
    game = battle(r1=f"20,10 {glare}", b1="40,10 face 0")
    assert (piece(game, "b1")["at"], piece(game, "b1")["facing"]) == ([44, 10], 0)


def test_an_engines_table_counts_in_the_odds(tmp_path, scenario):
    path = tmp_path / "siege.toml"
    path.write_text(scenario(PUBLISHED, r1=f"20,5 {ENGINE}, {able(TABLE)}", b1="20,25 companies = 2"))
    missed = Fraction(2, 6) + Fraction(4, 6) * sum(Fraction(1, 6) / 3**dice for dice in range(1, 7))
    assert arbitre.odds(path, "r1", "b1", "shoot")["target"]["wounds"][0] == missed


@pytest.mark.parametrize(
    ("profile", "words"),
    [
        ("ranged = {}, weapons = [{ range = 6 }]", "its own “id”"),
        ("ranged = { range = 6, least = 6 }", "less than"),
        ("ranged = { thrown = true, slow = true }", "thrown"),
    ],
)
def test_an_unsound_weapon_is_refused(battle, profile, words):
    with pytest.raises(arbitre.InvalidFile, match=words):
        battle(r1=f"20,5 {profile}", b1="20,25")
