"""The turn sequence, step by step."""

import pytest
from games.colonial.battles import LEADER, QUIET_ROUND, RIFLES
from records import awaited_roll, logged, piece, play, refused


def markers(game):
    return {id: seen["marker"] for id, seen in game.view()["pieces"].items() if seen["marker"]}


def asked(game):
    return game.pending.seat, game.pending.kind


@pytest.mark.parametrize("first", ["red", "blue"])
def test_a_round_begins_with_markers_and_the_scenarios_initiative(battle, first):
    game = battle(first, r1=(5, 5), b1=(5, 15))
    view = game.view()
    assert markers(game) == {"r1": "waiting", "b1": "waiting"}
    assert (view["initiative"], view["time"], view["phase"], view["table"]["grid"]) == (
        first,
        0,
        "command",
        "hex",
    )
    assert asked(game) == (first, "leader")
    assert [type(part) for part in view["pieces"]["r1"]["at"]] == [int, int]


def test_step_1_the_side_with_the_initiative_picks_its_own_leader(battle):
    game = battle(r1=(5, 5), b1=(5, 15))
    assert {refused(game, f"leader {id}").rule for id in ("r1", "b0")} == {"colonial.leader"}
    assert asked(play(game, "leader r0")) == ("red", "command")


def test_step_2_the_leader_names_units_in_its_radius_and_rolls_all_its_dice(battle):
    game = battle(
        r0=(5, 5, 'kind = "leader", staff = 2'), r1=(5, 5), r2=(5, 8), r3=(5, 9), r4=(5, 3), b1=(5, 15)
    )
    play(game, "leader r0")
    far = refused(game, "command r3")
    assert (far.rule, far.text) == ("colonial.command", "r3 is 4 hexes from r0, whose radius is 3.")
    assert {refused(game, f"command {ids}").rule for ids in ("r1 r2 r4", "b1", "r0")} == {"colonial.command"}
    play(game, "command r2")
    assert (*awaited_roll(game), game.pending.sides) == ("red", "command", 2, 8)


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_step_2_the_default_commands_the_freshest_units(battle, table):
    units = {f"r{n}": (2 * n, 5, "", f"wounds = {int(n == 1)}") for n in range(1, 9)}
    game = play(battle(table=table, b1=(5, 15), **units), "leader r0")
    assert game.pending.default == game.pending.options[0] == "command r2 r3 r4"
    assert {"command", *(f"command {id}" for id in units)} <= set(game.pending.options)
    assert awaited_roll(play(game, "command r8 r1 r5")) == ("red", "command", 3)


def test_step_2_a_leaders_trigger_answers_its_taking_command(battle):
    rally = 'abilities = [{ id = "rally", when = "activation", heal = 1, target = "friend", aura = 2 }]'
    game = battle(r0=(5, 4, f"{LEADER}, {rally}"), r1=(5, 5, "", "wounds = 2"), b1=(5, 15))
    play(game, "leader r0\ncommand r1\nroll 8 8 8\nend\nkeep\nleader r0")
    assert piece(game, "r1")["wounds"] == 1


@pytest.mark.parametrize(("near", "marker"), [("r1", "turned"), ("none", None)])
def test_step_2_a_real_table_is_asked_whether_an_aura_helps(battle, near, marker):
    drill = 'abilities = [{ id = "drill", modify = { activation = 1 }, target = "friend", aura = 2 }]'
    game = battle(table="declared", r0=(5, 4, f"{LEADER}, {drill}"), r1=(5, 5), b1=(5, 15))
    assert piece(play(game, f"leader r0\ncommand r1\nroll 2 2 2\n{near}"), "r1")["marker"] == marker


def test_step_3_activated_units_may_move_and_are_turned_but_do_not_fire_yet(battle):
    game = battle(r1=(5, 5, RIFLES), r2=(8, 5), r3=(11, 5), b1=(5, 9))
    play(game, "leader r0\ncommand r1 r2\nroll 3 3 2")
    assert refused(game, "fire r1 b1").rule == refused(game, "move r3 11,6").rule == "colonial.move"
    play(game, "move r1 5,6 face 60")
    assert refused(game, "move r1 5,7").rule == "colonial.move"
    play(game, "end")
    assert (piece(game, "r1")["at"], piece(game, "r1")["facing"]) == ([5, 6], 60)
    assert markers(game) == {"r1": "turned", "r2": "turned", "r3": "waiting", "b1": "waiting"}
    assert refused(game, "fire r1 b1").rule == "colonial.move"


def test_step_4_a_failure_brings_morale_then_fire_then_the_card(battle):
    game = battle(
        r1=(5, 5, RIFLES), r2=(8, 5, RIFLES, "wounds = 4"), r3=(11, 5, RIFLES, "wounds = 2"), b1=(5, 9)
    )
    play(game, "leader r0\ncommand r1 r2 r3\nroll 4 2 1\nend")
    assert awaited_roll(game) == ("red", "morale", 3)
    play(game, "roll =1")
    assert markers(game) == {"r1": "turned", "b1": "waiting"}
    assert refused(game, "fire r2 b1").rule == "colonial.hand-over"
    play(game, "fire r1 b1\nroll =0")
    assert markers(game) == {"b1": "waiting"}
    assert awaited_roll(game) == ("blue", "card", 1)
    assert asked(play(game, "roll")) == ("blue", "leader")
    assert [test["piece"] for test in logged(game, "tests-morale")] == ["r2"]


def test_step_4_units_from_every_roll_of_the_spell_attack(battle):
    game = battle(r1=(5, 5, RIFLES), r2=(8, 5, RIFLES), b1=(6, 9))
    play(game, "leader r0\ncommand r1\nroll 8 8 8\nend\nkeep\nleader r0\ncommand r2\nroll 8 8\nend\npass")
    assert game.pending.options == ["end", "fire r1 b1", "fire r2 b1"]
    assert markers(play(game, "end")) == {"b1": "waiting"}


def test_step_5_keeping_costs_a_die_and_another_leader_spends_the_first(battle):
    game = battle(
        r8=(1, 0, LEADER),
        r9=(2, 0, 'kind = "leader", staff = 1'),
        r1=(5, 5),
        r2=(8, 5),
        r3=(11, 5),
        b1=(5, 15),
    )
    play(game, "leader r0\ncommand r1\nroll 8 8 8\nend\nkeep")
    assert refused(game, "leader r9").rule == "colonial.penalty"
    play(game, "leader r8")
    assert refused(game, "command r1").rule == "colonial.markers"
    play(game, "command r2\nroll 8 8\nend\nkeep")
    assert refused(game, "leader r0").rule == "colonial.leader"
    play(game, "leader r8\ncommand r3\nroll 8\nend")
    assert asked(game) == ("blue", "leader")
    assert awaited_roll(play(game, "leader b0\ncommand b1")) == ("blue", "command", 3)


def test_step_5_the_default_is_the_leader_in_command(battle):
    game = battle(r8=(1, 0, LEADER), r1=(5, 5), r2=(8, 5), b1=(5, 15))
    assert play(game, "leader r8\ncommand r1\nroll 8 8 8\nend\nkeep").pending.default == "leader r8"


def test_step_6_the_native_side_draws_its_card_when_the_initiative_is_passed_by_choice(battle):
    game = play(battle(r1=(5, 5), b1=(5, 15)), "leader r0\ncommand r1\nroll 8 8 1\nend")
    assert game.view()["sides"]["blue"]["cards"]["hand"] == 0
    assert play(game, "pass\nroll").view()["sides"]["blue"]["cards"]["hand"] == 1


def test_a_side_with_no_leader_left_hands_back_and_the_other_starts_the_next_round(battle):
    game = battle(r9=(1, 0, LEADER), r8=(2, 0, LEADER), r1=(5, 5), b1=(5, 8))
    play(game, f"{QUIET_ROUND}\nleader r9\ncommand")
    assert game.pending.options == ["leader r8"]
    play(game, "leader r8\ncommand")
    assert (game.view()["round"], game.view()["time"], *asked(game)) == (2, 1, "blue", "leader")


def test_a_leader_moves_once_and_only_before_its_first_roll(battle):
    game = battle(r1=(5, 5), r2=(8, 5), b1=(5, 15))
    play(game, "leader r0")
    assert refused(game, "move r0 0,5").rule == "colonial.movement"
    play(game, "move r0 0,4")
    assert refused(game, "move r0 0,5").rule == "colonial.command"
    play(game, "command r1\nroll 8 8 8\nend\nkeep\nleader r0")
    assert refused(game, "move r0 0,5").rule == "colonial.command"


def test_units_that_touch_may_reroll_a_die_but_not_a_1(battle):
    game = battle(r1=(5, 5), r2=(5, 6), b1=(5, 15))
    play(game, "leader r0\ncommand r1 r2\nroll 1 2 6")
    assert refused(game, "reroll 1").rule == refused(game, "reroll 5").rule == "colonial.command"
    assert awaited_roll(play(game, "reroll 2")) == ("red", "reroll", 1)
    assert markers(play(game, "roll 3")) == {"r1": "turned", "r2": "turned", "b1": "waiting"}


@pytest.mark.parametrize(
    ("faces", "kind", "turned"), [("5 3 2", "move", 2), ("4 4 2", "move", 1), ("5 2 2", "assign", 0)]
)
def test_dice_are_assigned_only_where_it_changes_who_activates(battle, faces, kind, turned):
    game = battle(r1=(5, 5), r2=(8, 5, "", "wounds = 2"), b1=(5, 15))
    play(game, f"leader r0\ncommand r1 r2\nroll {faces}")
    assert (game.pending.kind, list(markers(game).values()).count("turned")) == (kind, turned)


@pytest.mark.parametrize("command", ["assign r2=5", "assign r1=2 r2=5", "attribuer R1 = 2"])
def test_assigning_dice(battle, command):
    game = play(battle(r1=(5, 5), r2=(8, 5), b1=(5, 15)), "leader r0\ncommand r1 r2\nroll 5 2 2")
    for wrong in ("r1=6", "r1=5 r2=5", "r1=5 r1=2", "b1=5", "r1"):
        assert refused(game, f"assign {wrong}").rule == "colonial.command"
    assert markers(play(game, command)) == {"r1": "waiting", "r2": "turned", "b1": "waiting"}


def test_end_1_shaken_units_never_commanded_test_morale_from_the_side_with_the_initiative(battle):
    game = battle("blue", r1=(5, 5, "", "wounds = 4"), r2=(9, 5), b1=(9, 12, "", "wounds = 3"))
    play(game, "leader b0\ncommand\nleader r0\ncommand")
    assert (game.view()["phase"], *awaited_roll(game)) == ("end", "blue", "morale", 1)
    play(game, "roll 2")
    assert (piece(game, "b1")["at"], piece(game, "b1")["marker"]) == ([9, 14], None)
    assert awaited_roll(game) == ("red", "morale", 3)


def test_end_2_native_units_far_off_or_in_terrain_move_for_free(battle):
    cover = '[[terrain]]\nkind = "cover"\nhexes = [[5, 8]]'
    game = battle(
        extra=cover, r1=(5, 5), b1=(5, 10), b2=(5, 9), b3=(5, 8), b4=(15, 10, "cohesion = 9", "wounds = 3")
    )
    play(game, f"{QUIET_ROUND}\nroll 1")
    for command in ("move b2 5,11", "move b4 15,9", "move b3 5,6", "move r1 5,4"):
        assert refused(game, command).rule == "colonial.infiltrate"
    play(game, "move b3 5,7\nmove b1 5,8")
    assert (piece(game, "b1")["at"], game.view()["time"]) == ([5, 8], 1)


def test_end_3_the_colonial_side_wins_when_time_runs_out(battle):
    game = play(battle(rounds=2, r1=(5, 5), b1=(5, 8)), QUIET_ROUND)
    assert (game.result, game.view()["time"]) == (None, 1)
    assert play(game, QUIET_ROUND).result.winner == "red"


def test_end_4_a_wave_brings_units_back_whole_and_costs_time(battle):
    game = battle(r1=(5, 5), b1=(5, 8, "", "wounds = 1"), b2=(6, 8), b3=(7, 8))
    play(game, f"override wounds b2 5\n{QUIET_ROUND}")
    assert refused(game, "wave east b1 b3").rule == "colonial.wave"
    play(game, "vague est b1 b2")
    for id in ("b1", "b2"):
        seen = piece(game, id)
        assert (seen["at"][0], seen["wounds"], seen["removed"], seen["marker"]) == (19, 0, False, "waiting")
    assert (game.view()["round"], game.view()["time"]) == (2, 2)


def test_a_wave_needs_free_hexes_and_may_use_up_the_time(battle):
    cliff = f'[[terrain]]\nkind = "impassable"\nhexes = {[[19, row] for row in range(19)]}'
    game = battle(extra=cliff, rounds=2, r1=(5, 5), b1=(5, 8, "", "wounds = 1"), b2=(6, 8, "", "wounds = 1"))
    play(game, QUIET_ROUND)
    assert "room for 1" in refused(game, "wave east b1 b2").text
    assert play(game, "wave east b1").result.winner == "red"


def test_a_wave_never_lands_next_to_an_enemy_and_drives_off_a_lone_leader(battle):
    open_hexes = (8, 9, 10, 12)
    cliff = f'[[terrain]]\nkind = "impassable"\nhexes = {[[n, 0] for n in range(20) if n not in open_hexes]}'
    worn = {"b1": (5, 3, "", "wounds = 1"), "b2": (6, 3, "", "wounds = 1")}
    game = play(battle(extra=cliff, r0=(12, 0, LEADER), r1=(9, 0), **worn), f"{QUIET_ROUND}\nend")
    assert "room for 1" in refused(game, "wave south b1 b2").text
    play(game, "wave south b1")
    assert (piece(game, "b1")["at"], piece(game, "r0")["at"]) == ([12, 0], [9, 0])


def test_the_native_side_wins_on_half_the_points(battle):
    game = battle(r1=(5, 5, "points = 4"), r2=(7, 5, "points = 1"), r3=(9, 5, "points = 4"), b1=(5, 8))
    assert play(game, "override wounds r1 5").result is None
    assert play(game, "override wounds r2 5").result.winner == "blue"


@pytest.mark.parametrize(("row", "winner"), [(8, "blue"), (9, "red")])
def test_the_native_side_wins_on_every_objective_even_in_the_last_round(battle, row, winner):
    goals = "[[objectives]]\nat = [5, 8]\n[[objectives]]\nat = [6, 8]"
    game = battle(extra=goals, rounds=1, r1=(5, 5), b1=(5, 8), b2=(6, row))
    assert play(game, QUIET_ROUND).result.winner == winner


def test_a_leader_alone_does_not_hold_an_objective(battle):
    game = battle("blue", "[[objectives]]\nat = [5, 8]", 1, r0=(5, 8, LEADER), r1=(5, 2), b1=(5, 9))
    play(game, "leader b0\ncommand b1\nroll 8 8 8\nmove b1 5,8\npass\nleader r0\ncommand\nend")
    assert game.result.winner == "blue"


def test_the_game_goes_on_when_the_leader_or_a_named_unit_is_removed(battle):
    game = battle(r1=(5, 5), r2=(8, 5), r3=(11, 5), r4=(14, 5), b1=(5, 15))
    play(game, "leader r0\ncommand r1 r2\noverride wounds r0 1\noverride wounds r1 5\nroll 8 8 8\nend")
    assert asked(game) == ("blue", "leader")
