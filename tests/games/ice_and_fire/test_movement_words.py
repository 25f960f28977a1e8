"""Charges, retreats, shots, terrain and reserves, as abilities and the published edition change them."""

import pytest
from records import ability, awaited_roll, logged, piece, play, refused

import arbitre

PUBLISHED = "options = { edition = 'published' }"
TABLES = pytest.mark.parametrize("table", ["measured", "declared"])
MISSES = "roll 1 1 1 1 1 1 1"


def unit(x, y, facing=0, has="", profile=""):
    fields = ", ".join(filter(None, (profile, has and ability(has))))
    return f"at = [{x}, {y}], facing = {facing}, profile = {{ {fields} }}"


def strip(keyword, low=14, high=16):
    polygon = f"[[10, {low}], [30, {low}], [30, {high}], [10, {high}]]"
    return f"terrain = [{{ kind = 'difficult', keywords = ['{keyword}'], polygon = {polygon} }}]"


@pytest.fixture
def facing(battle):
    """r1 has just activated, 8″ from b1: its charge needs a 3."""

    def facing(r1="", b1="", profile="", y=22.8, **rest):
        return play(battle(r1=unit(20, 10, 0, r1, profile), b1=unit(20, y, 180, b1), **rest), "activate r1")

    return facing


def test_a_charge_that_falls_short_is_rerolled_and_no_other(facing):
    game = play(facing("reroll = ['charge']"), "charge b1")
    assert awaited_roll(play(game.clone(), "roll 3"))[1] == "attack"
    assert awaited_roll(play(game, "roll 2")) == ("red", "reroll", 1)
    assert awaited_roll(play(game, "roll 2"))[1] == "panic"


def test_a_real_table_says_whether_a_charge_needs_its_reroll(facing):
    game = play(facing("reroll = ['charge']", table="declared"), "charge b1\nroll 2\nanswer short\nroll 5")
    assert awaited_roll(play(game, "answer front"))[1] == "attack"


def test_only_the_dice_that_fail_are_rerolled(facing):
    game = play(facing("reroll = ['charge']", top=strip("hindering")), "charge b1")
    assert awaited_roll(play(game.clone(), "roll 2 1")) == ("red", "reroll", 2)
    assert awaited_roll(play(game, "roll 2 4")) == ("red", "reroll", 1)
    assert logged(play(game, "roll 6"), "charge-reach")[0]["die"] == 4


def test_a_reroll_that_might_lose_the_charge_is_its_players_choice(facing):
    game = play(facing("reroll = ['charge'], at_least = { disorder = 3 }"), "charge b1\nroll 3")
    assert logged(play(game.clone(), "pass"), "disorderly")
    assert not logged(play(game, "choose 1\nroll 4"), "disorderly")


@pytest.mark.parametrize(("when", "dice"), [("declares-charge", ""), ("charge-rolled", "roll 1")])
def test_a_charge_counts_as_a_six(facing, when, dice):
    game = facing(f"when = '{when}', target = 'self', waive = ['charge-dice'], until = 'action'", y=25.7)
    assert awaited_roll(play(game, f"charge b1\n{dice}"))[1] == "attack"
    assert not logged(game, "disorderly")


def test_the_target_of_a_charge_disorders_it_from_the_front(facing):
    has = "when = 'charge-declared', if = ['front'], at_least = { disorder = 3 }, until = 'action'"
    has += ", later = [{ when = 'disorderly', target = 'subject', state = 'vulnerable' }]"
    assert not logged(play(facing(b1=has), "charge b1\nroll 4"), "disorderly")
    game = play(facing(b1=has), f"charge b1\nroll 3\n{MISSES}")
    assert ([it["piece"] for it in logged(game, "token-placed")], game.pending.kind) == (["r1"], "activate")
    game = play(facing(b1=has, table="declared"), "charge b1\nanswer flank\nroll 3\nanswer flank")
    assert not logged(game, "disorderly")


def test_an_ability_takes_the_place_of_a_charges_attack(facing):
    game = play(facing("when = 'charges', instead = true, wounds = 2"), "charge b1\nroll 6")
    assert (piece(game, "b1")["wounds"], game.pending.kind) == (2, "activate")


def test_a_chariot_charges_and_another_war_machine_does_not(facing):
    assert refused(facing(profile="kind = 'war-machine'"), "charge b1").key == "forbidden"
    assert "charge b1" in facing(profile="kind = 'war-machine', charges = true").pending.options


def test_pivoting_before_a_march(facing):
    assert refused(facing(), "march 10 heading 90").key == "marches-straight"
    game = play(facing("waive = ['straight-march']"), "march 10 heading 90 face 0")
    assert (list(piece(game, "r1")["at"]), piece(game, "r1")["facing"]) == ([30, 10], 0)


def test_the_published_retreat_goes_sideways_and_lets_the_enemy_pivot(melee):
    game = play(melee(top=PUBLISHED), "activate r1")
    assert refused(game, "retreat 8 forwards").key == "retreat-not-forwards"
    assert awaited_roll(play(game, "retreat 8 left")) == ("red", "retreat", 1)
    play(game, "roll 3\npivot face 270")
    assert (list(piece(game, "r1")["at"]), piece(game, "b1")["facing"]) == ([12, 20], 270)


@TABLES
def test_an_elusive_retreat(melee, table):
    has = "reroll = ['retreat'], forbid = ['enemy-pivot']"
    has += ", clauses = [{ when = 'disengages', state = 'weakened' }]"
    game = play(
        melee(ability(has), top=PUBLISHED, table=table), "activate r1\nretreat\nroll 3\nchoose 1\nroll 5"
    )
    play(game, "retreat 10" if table == "measured" else "answer yes\nretreat")
    assert ([it["piece"] for it in logged(game, "token-placed")], game.pending.kind) == (["b1"], "activate")


def test_a_retreat_counts_as_a_six_once_rolled(melee):
    has = "when = 'retreat-rolled', if = ['die < 3'], waive = ['retreat-dice'], until = 'action'"
    game = play(melee(ability(has), top=PUBLISHED), "activate r1\nretreat 11\nroll 2")
    assert list(piece(game, "r1")["at"]) == [20, 9]


@pytest.mark.parametrize(
    ("waived", "targets"),
    [("cover", ""), ("screens", "b1"), ("front-arc", "b2"), ("sight", "b1 b2"), ("range", "b3")],
)
def test_shots_past_units_arcs_and_range(battle, waived, targets):
    r1 = unit(20, 15, has=f"waive = ['{waived}']", profile="ranged = {}, tray = [2, 2]")
    foes = {"b1": unit(20, 28), "b2": unit(20, 5), "b3": unit(44, 42)}
    game = play(battle(r1=r1, r2=unit(20, 23, profile="tray = [9, 1]"), **foes), "activate r1")
    assert [it.split()[1] for it in game.pending.options if it.startswith("attack")] == targets.split()


@pytest.mark.parametrize(
    ("condition", "dice"),
    [("clear-shot", [8, 8, 7]), ("within-short", [8, 7, 7]), ("within-long", [8, 8, 7])],
)
def test_conditions_on_a_shot(facing, condition, dice):
    has = f"waive = ['range'], clauses = [{{ if = ['{condition}'], modify = {{ attacks = 1 }} }}]"
    games = [facing(has, profile="ranged = {}", y=y) for y in (20, 26, 40)]
    assert [awaited_roll(play(game, "attack b1"))[2] for game in games] == dice


def test_a_weapon_that_cannot_target_some_units(facing):
    game = facing("forbid = ['targeting'], with = 'ranged', other_if = ['infantry']", profile="ranged = {}")
    assert refused(game, "attack b1").key == "forbidden-target"
    assert "charge b1" in game.pending.options


def test_rough_terrain_takes_an_inch(facing):
    game = facing(top=strip("rough"))
    assert refused(game, "manoeuvre go 4.5").key == "slowed"
    assert "manoeuvre go 4" in game.pending.options
    play(game.clone(), "manoeuvre face 180 go 5")
    assert logged(play(game, "charge b1\nroll 3"), "falls-short")
    assert refused(facing(top=strip("rough"), y=25.5), "charge b1").key == "charge-too-far"
    assert "manoeuvre go 5" in facing("waive = ['rough']", top=strip("rough")).pending.options


@pytest.mark.parametrize(
    "order", ["march 3", f"charge b1\nroll 6\n{MISSES}\n{MISSES}", "charge b1\nroll 2\nroll 6 6"]
)
def test_dangerous_terrain_wounds_once_the_action_is_over(facing, order):
    game = play(facing(top=strip("dangerous")), order)
    assert awaited_roll(game) == ("red", "dangerous", 1)
    assert piece(play(game, "roll 2"), "r1")["wounds"] == 3
    assert play(facing("waive = ['dangerous']", top=strip("dangerous")), order).pending.kind == "activate"


def test_dangerous_terrain_underfoot_at_a_real_table_and_by_an_ability(facing, melee):
    assert play(facing(top=strip("dangerous")), "march 1").pending.kind == "activate"
    game = play(melee(top=strip("dangerous", 18, 19)), f"activate r1\nattack b1\n{MISSES}")
    assert awaited_roll(game)[1] == "dangerous"
    game = play(facing(top=strip("dangerous"), table="declared"), "march\nanswer yes")
    assert awaited_roll(game)[1] == "dangerous"
    assert awaited_roll(play(facing("modify = { always-dangerous = 1 }"), "march 1"))[1] == "dangerous"


@pytest.mark.parametrize(
    ("keyword", "has", "dice"),
    [
        ("hindering", "", 2),
        ("hindering", "waive = ['hindering']", 1),
        ("cover", "", 1),
        ("cover", "modify = { all-hindering = 1 }", 2),
    ],
)
def test_hindering_terrain(facing, keyword, has, dice):
    assert awaited_roll(play(facing(has, top=strip(keyword)), "charge b1"))[2] == dice


def test_terrain_blocks_sight_only_between_units_outside_it(facing):
    def shots(top, has=""):
        return "attack b1" in facing(has, profile="ranged = {}", top=top).pending.options

    assert not shots(strip("blocks-sight"))
    assert shots(strip("blocks-sight", 12, 16))
    assert shots(strip("blocks-sight"), "waive = ['blocks-sight']")


def test_an_unknown_keyword_of_terrain_is_refused(facing):
    with pytest.raises(arbitre.InvalidFile, match="hindering"):
        facing(top=strip("hindring"))


@pytest.fixture
def reserves(battle):
    def reserves(has, **rest):
        zone = "zone = [[0, 0], [48, 0], [48, 12], [0, 12]]"
        profile = f"profile = {{ {ability(has)} }}"
        return battle(red=zone, r1=unit(20, 10), r2=profile, r3=profile, b1=unit(3, 30), **rest)

    return reserves


OUTFLANK = "waive = ['deployment'], clauses = [{ unless = ['first-player'], modify = { flank-edge = 6 } }]"
IDLE_ROUND = "activate r1\nend\nactivate b1\nend"


def test_a_reserve_comes_on_along_a_flank_edge_one_a_round(reserves):
    game = play(reserves(OUTFLANK), f"pick r2\npick r3\n{IDLE_ROUND}\npick r2")
    assert refused(game, "deploy r2 20,3").key == refused(game, "deploy r2 42,30").key == "not-at-edge"
    assert refused(game, "deploy r2 3,35.5").key == "obstructed-gap"
    game.play("deploy r2 45,30")
    assert (piece(game, "r2")["facing"], game.pending.options) == (270, ["activate b1"])
    assert play(game, "activate b1\nend").pending.options == ["activate r1", "activate r2"]


def test_a_reserve_at_a_real_table(reserves):
    game = play(reserves(OUTFLANK, table="declared"), "pick r2\npass")
    assert game.pending.options == ["activate r1", "activate r3"]
    play(game, f"{IDLE_ROUND}\nactivate r3\nend\npick r2\nactivate b1\nend")
    assert "activate r2" in game.pending.options


def test_units_that_never_deploy_may_all_come_on(reserves):
    game = play(
        reserves("forbid = ['deployment'], modify = { own-edge = 6 }"), "pick r2\ndeploy auto\npick r3"
    )
    game.play("deploy r3 40,3")
    assert list(piece(game, "r2")["at"]) == [24, 3]
    assert len(game.pending.options) == 3
