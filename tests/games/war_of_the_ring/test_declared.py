"""Real miniatures: the referee asks only what changes the dice."""

from records import ability, awaited_roll, logged, piece, play

BLOCK = "companies = 4, frontage = 2"


def test_moves_need_no_point(battle):
    game = battle(table="declared", r1=f"20,10 {BLOCK}", rh='in r1 kind = "hero"', b1="20,30")
    seen = piece(play(game, "leave rh\nmove r1 frontage 4"), "r1")
    assert (seen["at"], len({part["ahead"] for part in seen["parts"]})) == (None, 1)


def test_a_volley_asks_who_sees_and_stops_asking_once_the_score_is_settled(battle):
    archers = "companies = 3, frontage = 2, shoot = 4, ranged = {}"
    game = play(battle("shoot", table="declared", r1=f"20,10 {archers}", b1="20,30"), "shoot r1 b1")
    assert game.pending.options == ["answer 16", "answer 8"]
    assert "within 12″" in play(game, "16").pending.prompt()
    assert awaited_roll(play(game, "no")) == ("red", "wound", 19)


def test_the_example_of_22_attacks(battle):
    game = battle("charge", table="declared", r1=f"20,10 {BLOCK}, fight = 5", b1=f"20,30 {BLOCK}")
    assert "within 5″" in play(game, "charge r1 b1\nroll 3").pending.prompt()
    assert play(game, "yes").pending.options == ["answer front", "answer flank", "answer rear"]
    assert awaited_roll(play(game, "front\n16")) == ("red", "wound", 22)


def test_single_companies_are_not_counted(battle):
    game = play(battle("charge", table="declared", r1="20,10", b1="20,30"), "charge r1 b1\nroll 6\nrear")
    assert awaited_roll(game) == ("red", "wound", 10 + 2)
    assert awaited_roll(play(game, "roll =0")) == ("blue", "wound", 3)


def test_a_question_is_asked_about_a_leaders_reach_when_a_test_needs_it(battle):
    lends = ability('target = "ally", aura = 12, at_least = { leadership = "owner.own-courage" }')
    pieces = {"r1": "20,10", "b1": "20,30", "b2": f'40,30 kind = "hero", courage = 6, {lends}'}
    game = play(battle("charge", table="declared", **pieces), "charge r1 b1\nroll 6\nfront\nend")
    while game.pending.kind == "fact":
        assert "12″" not in game.pending.prompt()
        game.play(game.pending.default)
    assert "12″" in play(game, "roll =1\nroll =0").pending.prompt()
    assert logged(play(game, "b1\nroll 2 2"), "courage-test")[0]["short"] == 0


def _charge_that_touches_a_second_foe(battle, head="", **pieces):
    pieces = {"r1": "20,10", "b1": "20,30", "b2": "30,30", **pieces}
    game = play(battle("charge", head, table="declared", **pieces), "charge r1 b1\nroll 6\nfront\nend")
    assert game.pending.options == ["answer none", "answer b2"]
    return play(game, "b2")


def test_an_ability_knows_of_a_foe_that_a_charger_touches_in_passing(battle):
    shaken = ability('when = "phase", if = ["melee-phase", "engaged"], test = "courage"')
    game = _charge_that_touches_a_second_foe(battle, b2=f"30,30 {shaken}")
    assert awaited_roll(game) == ("blue", "courage", 2)


def test_a_foe_that_a_charger_touches_in_passing_may_call_a_heroic_fight(battle):
    head = '[options]\nedition = "published"'
    game = _charge_that_touches_a_second_foe(battle, head, bh='in b2 kind = "hero", might = 1')
    assert "heroic bh" in game.pending.options
