import pytest
from records import logged, piece, play, refused

from arbitre.kit.abilities import occasion


def wounds(game):
    return [it["wounds"] for it in game.view()["pieces"].values()]


TERROR = """abilities = [
  { id = "terror", when = "attacked", test = "nerve", passed = { target = "self", wounds = 1 }, failed = [
    { instead = true }, { wounds = "margin" } ] } ]"""


def test_a_test_has_a_branch_for_each_outcome(arena):
    passed, failed = arena("hit b1; roll 3", b1=TERROR), arena("hit b1; roll 5", b1=TERROR)
    assert (passed.pending.purpose, wounds(passed)) == ("hit", [0, 0, 1])
    assert (failed.pending.piece, wounds(failed)) == ("r2", [2, 0, 0])


def test_a_game_saved_in_a_test_goes_on(arena, reloaded):
    game = play(reloaded(arena("hit b1", b1=TERROR)), "roll 6")
    assert wounds(game) == [3, 0, 0]


@pytest.mark.parametrize(("die", "dealt"), [(1, 0), (2, 1), (4, 1), (5, 12), (6, 14)])
def test_a_roll_on_a_table(arena, die, dealt):
    r1 = """abilities = [{ id = "bolt", when = "attacks", roll = "d6 + 1", outcomes = [
        { from = 6, wounds = "2 * roll" }, { from = 3, wounds = 1 } ] }]"""
    assert wounds(arena(f"hit b1; roll {die}", r1=r1))[2] == dealt


@pytest.mark.parametrize(
    ("how", "told"),
    [
        (
            'roll = "d6 + 1", outcomes = [{ from = 3, wounds = 1 }]',
            "Bolt scores 2 (+1 to the roll), and comes to nothing.",
        ),
        (
            'roll = "d6", outcomes = [{ from = 1 }, { from = 2, heal = 1 }]',
            "Bolt scores 1, and comes to nothing.",
        ),
        (
            'roll = "d6", outcomes = [{ from = 1, target = "enemy", target_if = "hurt", wounds = 1 }]',
            "Bolt comes to nothing.",
        ),
        ("chance = 4, wounds = 1", "Bolt comes to nothing."),
    ],
)
def test_an_abilitys_dice_name_it_and_a_miss_is_told(arena, how, told):
    game = arena("hit b1", r1=f'abilities = [{{ id = "bolt", name = "Bolt", when = "attacks", {how} }}]')
    assert "1d6 for Bolt" in game.pending.prompt()
    lines = [entry["text"] for entry in play(game, "roll 1").view()["log"]]
    assert told in lines
    assert any("1d6 for Bolt" in line for line in lines)
    assert any("1d6 (Bolt)" in entry["text"] for entry in game.view(lang="fr")["log"])


def test_a_choice_offers_only_the_branches_that_are_open(arena):
    r1 = """abilities = [{ id = "style", when = "attacks", choose = [
        { wounds = 1 }, { if = "hurt", wounds = 9 }, { target = "self", modify = { power = "d3" } } ] }]"""
    game = arena("hit b1", r1=r1)
    assert game.pending.options == ["choose 1", "choose 3"]
    assert play(game, "choose 3\nroll 2").pending.dice == 4


def test_the_opponent_may_be_the_one_who_chooses(arena):
    r1 = """abilities = [{ id = "stray", when = "attacks", then = [
        { by = "opponent", optional = true, target = "friend", wounds = 2 } ] }]"""
    game = arena("hit b1", r1=r1)
    assert (game.pending.seat, game.pending.options) == ("blue", ["pass", "choose 1"])
    assert play(game, "choose 1").pending.seat == "blue"
    assert wounds(play(game, "pick r2")) == [0, 2, 0]


def test_a_figure_is_borrowed_from_the_piece_picked(arena):
    r1 = """abilities = [{ id = "mimic", when = "dawn", optional = true, target = "any", then = [
        { target = "self", set = { power = "picked.power" } } ] }]"""
    assert arena("use r1 mimic b1; hit b1", r1=r1, b1="power = 7").pending.dice == 7


def test_a_branch_looks_around_the_piece_picked(arena):
    r1 = """abilities = [{ id = "splash", when = "dawn", optional = true, target = "any", then = [
        { target = "any", around = "picked", each = true, wounds = 1 } ] }]"""
    assert wounds(arena("use r1 splash r2", r1=r1)) == [1, 0, 1]


def test_a_cost_is_paid_in_counters_for_as_long_as_there_are_any(arena):
    r1 = """abilities = [
      { id = "loved", when = "dawn", gain = { favour = 5 } },
      { id = "smite", when = "attacks", optional = true, again = true, cost = 2, wounds = 3 } ]"""
    game = arena("hit b1; use r1 smite; use r1 smite", r1=r1)
    assert (game.pending.purpose, wounds(game)) == ("hit", [0, 0, 6])
    assert [it["now"] for it in logged(game, "counter-changed")] == [5, 3, 1]


def test_a_piece_hears_what_happens_to_others(arena):
    r2 = """abilities = [
      { id = "guard", when = "attacked", who = "ally", wounds = 2 },
      { id = "jeer", when = "attacks", who = "enemy", target = "subject", state = "dazed" } ]"""
    game = arena("pass; pass; hit r1", r2=r2)
    assert (wounds(game), piece(game, "b1")["states"]) == ([0, 0, 2], ["dazed"])
    assert wounds(arena("pass; pass; hit r2", r2=r2)) == [0, 0, 0]


def test_a_side_plays_its_own_ability_once_a_game(arena):
    red = """abilities = [
      { id = "omen", when = "attacks", optional = true, uses = 1, per = "game", wounds = 4 } ]"""
    game = arena("hit b1; card omen; roll =0; pass; pass; hit b1", red=red)
    assert (game.pending.purpose, wounds(game)) == ("hit", [0, 0, 4])
    refused(game, "card omen")


def test_an_effect_may_last_the_whole_game(arena):
    red = """abilities = [{ id = "relic", when = "dawn", uses = 1, per = "game", target = "friend", \
until = "game", modify = { power = 2 } }]"""
    assert arena("pick r1" + "; pass" * 6 + "; hit b1", red=red).pending.dice == 4


def test_a_chain_of_triggers_is_cut_and_the_next_one_runs(arena):
    r1 = """abilities = [
      { id = "start", when = "attacks", target = "self", test = "nerve" },
      { id = "echo", when = "stands", test = "nerve" } ]"""
    game = arena("hit b1" + "; roll 1" * 40, r1=r1)
    assert (game.pending.purpose, len(logged(game, "chain-cut"))) == ("hit", 1)
    assert play(game, "roll =0\npass\npass\nhit b1").pending.purpose == "nerve"


def test_a_side_gains_for_itself_where_no_piece_is_concerned(arena):
    tithe = (
        'abilities = [{ id = "tithe", when = "dawn", choose = [{ gain = 1 }, { gain = { favour = "d3" } }] }]'
    )
    assert [it["now"] for it in logged(arena("choose 2; roll 3", red=tithe), "counter-changed")] == [3]


def test_a_trigger_that_nobody_has_costs_no_step(arena):
    state = arena(b1=TERROR)._referee.state
    assert occasion(state, "attacked", "b1", "r1")
    assert occasion(state, "attacks", "r1", "b1") == occasion(state, "attacked", "r1", "b1") == ()
