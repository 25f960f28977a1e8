"""Objectives that are carried, give powers or stand for quarters, and units with a bounty on them."""

import pytest
from records import ability, awaited_roll, logged, piece, play, refused

import arbitre

ADVISER = "profile = { kind = 'non-combat' }"
CARRIED = "options = { control = 'carried' }\nobjectives = [{ at = [20, 20] }, { at = [20, 15] }]"
QUARTERS = "options = { control = 'quarters' }\nobjectives = [{ at = [40, 5], points = 2 }]"
MISSES = "roll 1 1 1 1 1 1 1"
ONE_WOUND = "roll 6 1 1 1 1 1 1\nroll 1"


def unit(x, y, facing=0, profile=""):
    return f"at = [{x}, {y}], facing = {facing}, profile = {{ {profile} }}"


def points(game):
    return [side["points"] for side in game.view()["sides"].values()]


def objective(game, number=1):
    return game.view()["table"]["objectives"][number - 1]


def idle_until(game, round):
    """Or until a real table is asked something."""
    while game.view()["round"] < round and game.pending.kind in (
        "activate",
        "action",
        "free-action",
        "claim",
    ):
        game.play(game.pending.default)
    return game


@pytest.fixture
def carrier(melee):
    """r1 has just taken up objective 1, and b1 engages it."""

    def carrier(r1="", b1="", **rest):
        game = melee(r1, b1, top=CARRIED, r2=unit(5, 5), b2=ADVISER, **rest)
        return play(game, f"activate r1\nattack b1\n{MISSES}")

    return carrier


def test_a_unit_carries_off_one_objective_and_scores_it_wherever_it_goes(battle):
    game = play(battle(top=CARRIED, r1=unit(20, 10), b1=unit(40, 40)), "activate r1\nmanoeuvre go 5")
    assert (objective(game, 2)["carrier"], piece(game, "r1")["figures"]["objective"]) == ("r1", 2)
    play(idle_until(game, 2), "activate b1\nend\nactivate r1\nmanoeuvre go 5")
    assert (objective(game, 2)["at"], "carrier" in objective(game, 1)) == ([20, 20], False)
    assert points(game) == [1, 0]


def test_a_real_table_is_asked_once_after_a_move_and_not_at_upkeep(battle):
    game = play(battle(top=CARRIED, r1=unit(20, 10), b1=unit(40, 40), table="declared"), "activate r1\nmarch")
    assert game.pending.options == ["answer none", "answer 1", "answer 2"]
    play(game, "answer 2\nactivate b1\nmarch")
    assert game.pending.options == ["answer none", "answer 1"]
    assert points(idle_until(play(game, "answer none"), 3)) == [1, 0]


def test_a_unit_that_cannot_control_objectives_takes_none_up(carrier):
    assert "carrier" not in objective(carrier(ability("forbid = ['objectives']")))


def test_a_carrier_that_is_outranked_keeps_its_load_and_scores_nothing(carrier):
    game = idle_until(play(carrier(), "override wounds r1 4"), 3)
    assert (objective(game)["carrier"], points(game)) == ("r1", [0, 0])


@pytest.mark.parametrize(
    ("record", "holder"),
    [
        (f"activate b1\nattack r1\n{ONE_WOUND}\nroll 6 6", "r1"),
        (f"activate b1\nattack r1\n{ONE_WOUND}\nroll 1 1\nroll 1", "b1"),
        (f"override wounds r1 11\nactivate b1\nattack r1\n{ONE_WOUND}", "b1"),
        ("activate b2\nclaim crown r1\nroll 1 1\nroll 1", None),
        ("override wounds r1 12", None),
    ],
)
def test_a_carrier_that_panics_or_falls_loses_its_load_to_its_attacker_if_any(carrier, record, holder):
    assert objective(play(carrier(), record)).get("carrier") == holder


@pytest.mark.parametrize(
    ("red", "blue", "scores"),
    [
        (unit(30, 10), unit(10, 40), [2, 0]),
        (unit(26, 10), unit(10, 40), [0, 0]),
        (unit(30, 10), unit(40, 10), [0, 0]),
        (unit(30, 10, profile="kind = 'cavalry'"), unit(40, 10), [0, 2]),
        (unit(30, 10, profile=ability("forbid = ['objectives']")), unit(40, 10), [0, 2]),
    ],
)
def test_a_quarter_goes_to_the_side_with_more_ranks_wholly_in_it(battle, red, blue, scores):
    assert points(idle_until(battle(top=QUARTERS, r1=red, b1=blue), 3)) == scores


def test_a_real_table_says_who_is_in_a_quarter(battle):
    game = idle_until(
        battle(top=QUARTERS, r1=unit(5, 5), r2=unit(15, 5), b1=unit(5, 40), table="declared"), 3
    )
    assert "quarter 1 (south-east)" in game.pending.prompt()
    assert points(play(game, "answer r1 r2 b1")) == [2, 0]


@pytest.mark.parametrize(("edition", "scores"), [("source", [0, 2]), ("published", [2, 0])])
def test_a_single_model_counts_its_wounds_as_ranks_in_the_published_edition(battle, edition, scores):
    top = QUARTERS.replace("control", f"edition = '{edition}', control")
    game = battle(top=top, r1=unit(30, 10, profile="kind = 'monster'"), b1=unit(40, 10))
    assert points(idle_until(game, 3)) == scores


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_the_sides_mark_enemies_in_turn_and_a_marked_unit_is_worth_more(melee, table):
    others = {"r2": unit(5, 5), "b2": unit(40, 40), "b3": unit(30, 40), "b4": ADVISER}
    others["b5"] = unit(10, 40, profile=ability("modify = { victory = -1 }"))
    game = melee(top="options = { marks = 1 }", table=table, **others)
    assert (game.pending.seat, game.pending.options) == ("red", ["pick b1", "pick b2", "pick b3"])
    play(game, "pick b2\npick r1")
    assert [id for id, it in game.view()["pieces"].items() if "bounty" in it["states"]] == ["r1", "b2"]
    assert points(play(idle_until(game, 2), "override wounds b2 12")) == [3, 0]
    assert points(play(game, "override wounds b3 12")) == [4, 0]


def deployed(name, **settings):
    game = arbitre.new_game(f"ice-and-fire/{name}", seed=1, **settings)
    while game.view()["round"] < 1:
        game.play(game.pending.default)
    return game


def first_of(game, side, name):
    return next(id for id, it in game.view()["pieces"].items() if it["side"] == side and name in it["name"])


def test_drovers_are_slow_and_do_not_march():
    game = deployed("strays")
    pikes = first_of(game, "red", "Pikemen")
    play(game, f"override place {pikes} 9,19\nactivate {pikes}\nmanoeuvre go 1")
    assert piece(game, pikes)["changes"]["speed"]["now"] == 2
    while f"activate {pikes}" not in game.pending.options:
        game.play(game.pending.default)
    assert refused(play(game, f"activate {pikes}"), "march 1").key == "forbidden"


def test_each_old_place_gives_its_own_power_to_its_holder():
    game = deployed("old-places")
    bather, smith = first_of(game, "red", "Pikemen"), first_of(game, "red", "Woodsmen")
    play(game, f"override place {bather} 9,20\noverride place {smith} 39,20")
    play(game, f"override wounds {bather} 5\noverride wounds {smith} 5")
    while game.view()["round"] < 3:
        game.play(game.pending.default)
    assert [piece(game, id)["wounds"] for id in (bather, smith)] == [2, 5]
    assert ["The forge" in str(piece(game, id)["effects"]) for id in (bather, smith)] == [False, True]


def test_a_power_may_win_the_game_in_the_upkeep_that_gives_it(melee):
    power = "{ id = 'bolt', when = 'scores', target = 'enemy', aura = 6, wounds = 12 }"
    top = f"points_to_win = 2\nobjectives = [{{ at = [20, 20] }}]\nabilities = [{power}]"
    game = melee(top=top, b2=unit(40, 40))
    while game.result is None:
        game.play(game.pending.default)
    assert (game.view()["round"], game.result.winner) == (2, "red")


def test_a_scenario_gives_its_abilities_to_both_sides(melee):
    game = melee(
        top="abilities = [{ id = 'fog', target = 'friend', each = true, modify = { attacks = -6 } }]"
    )
    assert awaited_roll(play(game, "activate r1\nattack b1"))[2] == 1
    assert awaited_roll(play(game, "roll 1\nactivate b1\nattack r1"))[2] == 1


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [("id = 'a', when = 'turn', draw = 1", "“a”"), ("id = 'b', when = 'dusk', draw = 1", "dusk")],
)
def test_a_scenario_s_abilities_are_checked(melee, rule, complaint):
    with pytest.raises(arbitre.InvalidFile, match=complaint):
        melee(top=f"abilities = [{{ {rule} }}]", blue="cards = [{ id = 'a', draw = 1 }]")


def test_a_scenario_keeps_its_abilities_with_another_army():
    game = arbitre.new_game("ice-and-fire/strays", armies={"red": "ice-and-fire/ember-riders"})
    assert [it["id"] for it in game.view()["sides"]["red"]["abilities"]] == ["droving"]


@pytest.mark.parametrize(("top", "key"), [(CARRIED, "objective-scored"), (QUARTERS, "quarter-scored")])
def test_the_tactician_goes_for_the_scenario_s_points(battle, top, key):
    game = battle(top=f"rounds = 3\n{top}", r1=unit(15, 6), b1=unit(4, 44, profile="speed = 0"), dice="auto")
    bot = arbitre.bot("tactician", seed=1)
    while game.result is None:
        game.play(bot.choose(game))
    assert {it["side"] for it in logged(game, key)} == {"red"}


def test_the_tactician_marks_the_frailest_enemy(melee):
    game = melee(top="options = { marks = 1 }", b2=unit(40, 40, profile="defence = 6"), b3=unit(30, 40))
    assert str(arbitre.bot("tactician", seed=1).choose(game)) == "pick b2"


def test_the_tactician_stays_out_of_dangerous_terrain(battle):
    polygon = "[[0, 13], [48, 13], [48, 14], [0, 14]]"
    stakes = f"{{ kind = 'difficult', keywords = ['dangerous'], polygon = {polygon} }}"
    game = play(battle(top=f"terrain = [{stakes}]", r1=unit(20, 8), b1=unit(20, 44, 180)), "activate r1")
    game.play(arbitre.bot("tactician", seed=1).choose(game))
    assert game.pending.kind == "activate"


@pytest.mark.parametrize(("lang", "note"), [("en", "hindering, horrific"), ("fr", "gênant, effroyable")])
def test_the_view_words_the_keywords_of_terrain(lang, note):
    assert arbitre.new_game("ice-and-fire/parishes").view(lang=lang)["table"]["terrain"][1]["note"] == note
