"""Heroic and epic actions, the abilities that bear on Might, and a side's fates."""

from pathlib import Path

import pytest
from records import awaited_roll, logged, piece, play, refused, start

import arbitre
from arbitre.testing import CHECKS

PUBLISHED = '[options]\nedition = "published"'
STRIKE = """{ id = "strike", when = "phase", if = ["melee-phase", "engaged"], optional = true, \
cost = { epic = 1 }, at_least = { fight = 10 }, until = "phase" }"""
SHOT = (
    '{ id = "shot", use = "shoot", cost = { epic = 1 }, uses = 3, target = "enemy", range = 12, hits = "d6" }'
)
SAP = '{ id = "sap", when = "spends-might", who = "enemy", within = 12, target = "subject", surcharge = 1 }'


def hero(host, might=2, *abilities, more=""):
    return f'in {host} kind = "hero", might = {might}, {more} abilities = [{", ".join(abilities)}]'


def asked(game):
    return game.pending.seat, game.pending.options


def test_in_the_published_game_the_sides_take_turns_until_both_pass(battle):
    game = battle(
        head=PUBLISHED, r1="20,10", r2="30,10", b1="20,30", rh=hero("r1"), rg=hero("r2"), bh=hero("b1")
    )
    assert asked(game) == ("red", ["pass", "heroic rh", "heroic rg"])
    assert asked(play(game, "pass")) == ("blue", ["pass", "heroic bh"])
    assert (play(game.clone(), "pass").pending.kind, game.pending.kind) == ("move", "heroic")
    # Blue has nobody left to act, so Red has nobody to forestall.
    assert play(game, "heroic bh\nmove b1 20,28").pending.kind == "move"


def test_the_side_with_the_initiative_may_forestall_a_heroic_action(battle):
    game = battle(head=PUBLISHED, r1="20,10", b1="20,30", rh=hero("r1"), bh=hero("b1"))
    assert asked(play(game, "heroic rh\nmove r1 20,12")) == ("blue", ["pass", "heroic bh"])
    assert refused(play(game, "pass"), "move r1 20,13").key == "acted-already"


def test_no_heroic_window_opens_for_nothing(battle):
    game = battle(head=PUBLISHED, r1="20,10", b1="20,40", rh=hero("r1"))
    kinds = set()
    while game.pending.kind != "roll":
        kinds.add(game.pending.kind)
        game.play("end")
    assert "heroic" not in kinds


def test_a_monster_with_might_is_a_hero(battle):
    game = play(battle(r1="20,10", b1='20,30 kind = "monster", might = 1'), "heroic b1\nmove b1 20,25")
    assert piece(game, "b1")["might"] == 0
    assert refused(play(game, "end\nend"), "heroic b1")


def test_a_heroic_fight_is_called_once_and_only_in_the_published_game(charged):
    pieces = {"r1": "20,10", "b1": "20,15 companies = 2, frontage = 1", "rh": hero("r1")}
    assert awaited_roll(charged(6, **pieces))[1] == "wound"
    game = charged(6, head=PUBLISHED, **pieces)
    assert asked(game) == ("red", ["pass", "heroic rh"])
    play(game, "heroic rh\nroll =2\npass\nroll =0")
    assert awaited_roll(game) == ("red", "wound", 8)


def test_a_commander_pays_for_another_formation_within_its_range(battle):
    lord = hero("b1", 2, '{ id = "lord", at_least = { command = 12 } }')
    game = battle(r1="20,10", b1="20,30", b2="30,30", b3="60,30", bh=lord, bg=hero("b3"))
    assert game.pending.options == ["pass", "heroic bh", "heroic bh for b2", "heroic bg"]
    assert refused(game, "heroic bh for b3").key == "out-of-command"
    assert refused(game, "heroic bg for b2").key == refused(game, "heroic bh for r1").key == "no-command"
    assert piece(play(game, "héroïque bh pour b2\nmove b2 30,28"), "bh")["might"] == 1


def test_others_may_follow_a_heroic_action_for_free(battle):
    lead = '{ id = "lead", when = "calls", if = ["heroic"], target = "ally", aura = 8, heroic = true }'
    game = battle(r1="20,10", b1="20,30", b2="30,30", b3="60,30", bh=hero("b1", 1, lead))
    assert play(game, "heroic bh\nmove b1 20,28").pending.piece == "b2"
    assert play(game, "move b2 30,28").pending.seat == "red"
    assert refused(play(game, "end"), "move b2 30,27").key == "acted-already"


def test_no_window_offers_to_follow_an_action_to_one_that_has_acted(battle):
    twin = '{ id = "twin", when = "calls", who = "ally", optional = true, target = "self", heroic = true }'
    pieces = {"r1": "20,10", "b1": "20,30", "b2": "30,30", "bh": hero("b1"), "bg": hero("b2", 2, twin)}
    assert play(battle(**pieces), "heroic bh").pending.options == ["pass", "use bg twin"]
    assert play(battle(**pieces), "heroic bg\nmove b2 30,28\nheroic bh").pending.kind == "move"


def test_a_free_point_serves_once_a_round(battle):
    game = battle(r1="20,10", b1="20,18", bh=hero("b1", 0, '{ id = "mighty", modify = { free-might = 1 } }'))
    assert piece(play(game, "heroic bh\nmove b1 20,17"), "bh")["might"] == 0
    play(game, "end\nend")
    assert (game.pending.kind, game.pending.seat) == ("charge", "red")
    assert asked(play(game, "end\nend\nroll 6\nroll 1")) == ("blue", ["pass", "heroic bh"])


def test_an_ability_may_lower_the_price_as_an_action_is_called(battle):
    flag = """{ id = "flag", when = "calls", who = "friend", if = ["heroic", "with-owner"], chance = 4, \
target = "subject", modify = { might-cost = -1 }, until = "action" }"""
    game = play(battle(r1="20,10", b1=f"20,18 abilities = [{flag}]", bh=hero("b1")), "heroic bh")
    assert piece(play(game.clone(), "roll 3"), "bh")["might"] == 1
    assert piece(play(game, "roll 4\nmove b1 20,17"), "bh")["might"] == 2
    assert piece(play(game, "end\nend\nheroic bh\nroll 1"), "bh")["might"] == 1


def test_a_surcharge_is_paid_or_the_action_is_lost(battle, tmp_path):
    game = play(battle(r1=f"20,10 abilities = [{SAP}]", b1="20,20", bh=hero("b1")), "heroic bh")
    game.save(tmp_path / "game.json")
    game = arbitre.load(tmp_path / "game.json")
    assert asked(game) == ("blue", ["choose 1", "pass"])
    paid = play(game.clone(), "choose 1")
    assert (paid.pending.piece, piece(paid, "bh")["might"]) == ("b1", 0)
    assert (play(game, "pass").pending.kind, piece(game, "bh")["might"]) == ("heroic", 1)


def test_a_cancelled_shift_leaves_the_die_as_it_fell(battle):
    game = battle("charge", r1="20,10", rh=hero("r1", 1), b1=f"20,18 abilities = [{SAP}]")
    play(game, "charge r1 b1\nroll 3\nmight +1")
    assert logged(game, "charge-fails")
    assert piece(game, "rh")["might"] == 0


def test_might_may_come_back_as_it_is_spent(battle):
    legend = '{ id = "legend", when = "spends-might", uses = 1, chance = 4, gain = { might = 1 } }'
    game = play(battle(r1="20,10", b1="20,30", bh=hero("b1", 1, legend)), "heroic bh\nroll 4")
    assert (game.pending.piece, piece(game, "bh")["might"]) == ("b1", 1)


def test_an_epic_strike_wins_the_die_for_the_higher_fight(charged):
    game = charged(6, r1="20,10", rh=hero("r1", 2, STRIKE), b1="20,15 fight = 5")
    assert asked(game) == ("red", ["pass", "use rh strike"])
    assert awaited_roll(play(game, "use rh strike"))[2] == 11
    assert piece(game, "rh")["might"] == 1


def test_an_epic_power_serves_once_a_round_in_its_phase_and_takes_no_action(battle):
    game = battle(r1="20,10", rh=hero("r1", 2, SHOT), b1="20,20 companies = 2", b2="60,40")
    assert refused(game, "use rh shot b1").key == "power-not-now"
    assert asked(play(game, "end\nend")) == ("red", ["end", "use rh shot b1"])
    assert refused(game, "use rh shot b2").key == "power-range"
    play(game, "use rh shot b1\nroll 3")
    assert (piece(game, "b1")["models"], piece(game, "rh")["might"], game.pending.kind) == (13, 1, "charge")


@pytest.mark.parametrize(("free", "offered"), [("free-epic", True), ("free-might", True), ("duel", False)])
def test_a_free_point_pays_for_an_epic_action(battle, free, offered):
    rh = hero("r1", 0, SHOT, f'{{ id = "gift", modify = {{ {free} = 1 }} }}')
    game = play(battle(r1="20,10", rh=rh, b1="20,20"), "end\nend")
    assert ("use rh shot b1" in game.pending.options) == offered


def test_a_power_that_would_do_nothing_is_not_offered(battle):
    mend = '{ id = "mend", use = "move", target = "host", heal = 1 }'
    game = battle(r1="20,10", rh=hero("r1", 0, mend), b1="20,30")
    assert "use rh mend" not in game.pending.options
    assert refused(game, "use rh mend").key == "power-idle"
    assert piece(play(game, "override wounds r1 2\nuse rh mend"), "r1")["wounds"] == 1


def test_a_formations_ability_draws_on_its_heroes(battle):
    dash = '{ id = "dash", use = "move", cost = 1, modify = { move = 2 } }'
    game = play(battle(r1=f"20,10 abilities = [{dash}]", rh=hero("r1"), b1="20,40"), "use r1 dash")
    assert piece(play(game, "move r1 20,18"), "rh")["might"] == 1


def test_an_ability_moves_a_hero_only_where_it_could_go(battle):
    flee = """{ id = "flee", when = "phase", if = ["shoot-phase"], optional = true, target = "ally", \
range = 12, join = true }"""
    game = battle(r1="20,10", r2="32,10", r3='10,10 kind = "monster"', rh=hero("r1", 0, flee), b1="20,40")
    assert play(game, "end\nend").pending.options == ["pass", "use rh flee r2"]
    assert piece(play(game, "use rh flee r2"), "rh")["inside"] == "r2"


@pytest.fixture
def fated(tmp_path, scenario):
    def begun(fate, **pieces):
        text = scenario(**pieces).replace('id = "red"\n', f'id = "red"\nabilities = [{fate}]\n')
        (path := tmp_path / "fated.toml").write_text(text, encoding="utf-8")
        return arbitre.new_game(path, dice="typed")

    return begun


def test_a_fortune_is_given_to_a_hero_for_the_whole_game(fated):
    stone = """{ id = "stone", when = "battle-begins", target = "friend", target_if = ["hero"], \
modify = { initiative = 1 }, until = "game" }"""
    game = fated(stone, r1="20,10", rh=hero("r1", 0), rg=hero("r1", 0), b1="20,40")
    assert asked(game) == ("red", ["pick rh", "pick rg"])
    play(game, "pick rg\nroll 6\nroll 1\n" + "end\n" * 4 + "roll 3\nroll 3")
    assert game.view()["initiative"] == "red"


def test_an_intervention_names_its_phase_and_serves_once_a_game(fated):
    gust = """{ id = "gust", when = "phase", if = ["move-phase"], optional = true, uses = 1, per = "game", \
target = "friend", modify = { move = 2 } }"""
    game = play(fated(gust, r1="20,10", b1="20,40"), "roll 6\nroll 1")
    assert asked(game) == ("red", ["pass", "card gust r1"])
    play(game, "card gust r1\nmove r1 20,18\nend\nend\nend\nroll 6\nroll 1")
    assert game.pending.kind == "move"


def test_the_initiative_die_is_rerolled_once_both_are_known(fated):
    early = '{ id = "early", target = "friend", each = true, reroll = ["initiative"] }'
    game = play(fated(early, r1="20,10", b1="20,40"), "roll 2\nroll 4")
    assert play(game.clone(), "pass").view()["initiative"] == "blue"
    assert play(game, "reroll\nroll 5").view()["initiative"] == "red"


def test_a_bot_calls_an_epic_action_that_is_worth_its_might(battle):
    game = battle("shoot", r1="20,10", rh=hero("r1", 2, SHOT), b1="20,20 companies = 2, points = 200")
    assert arbitre.bot("tactician", seed=1).choose(game) == "use rh shot b1"


def test_a_surcharge_names_the_spender(battle):
    with pytest.raises(arbitre.InvalidFile, match="subject"):
        battle(r1=f"20,10 abilities = [{SAP.replace('subject', 'self')}]", b1="20,20")


def test_might_gained_beyond_its_start_shows_on_the_card(battle):
    gift = '{ id = "gift", use = "move", gain = { might = 2 } }'
    seen = piece(play(battle(r1="20,10", rh=hero("r1", 1, gift), b1="20,40"), "use rh gift"), "rh")
    assert (seen["might"], seen["gauges"][-1]["full"]) == (3, 3)


def test_a_trigger_and_its_phase_are_said_in_one_phrase(battle):
    game = battle(r1="20,10", rh=hero("r1", 1, STRIKE), b1="20,40")
    assert piece(game, "rh")["abilities"][0]["reading"].startswith("As the melee phase begins, if")


@pytest.mark.parametrize(
    "check",
    ["tacticians_finish", "saves_go_on_identically", "measured_replays_as_declared", "views_are_plain_data"],
)
def test_whole_games_between_heroes(check):
    CHECKS[check](str(Path(__file__).with_name("heroes.toml")), 3)


def test_a_bot_weighs_following_heroic_actions_in_a_phase_that_has_none(tmp_path, scenario):
    follows = '{ id = "follows", when = "calls", who = "ally", target = "self", heroic = true }'
    gift = f'{{ id = "gift", when = "new-round", target = "friend", grant = [{follows}], until = "game" }}'
    text = scenario(PUBLISHED, r1="10,10", rh=hero("r1", 2, gift), r2="20,10", rg=hero("r2"), b1="20,40")
    game = play(start(tmp_path, text), "roll 6\nroll 1")
    assert (game.pending.kind, game.view()["phase"]) == ("pick", "initiative")
    assert arbitre.bot("tactician", 1).choose(game) in game.pending.options
