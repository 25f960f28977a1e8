"""The tactician weighs threats, objectives and the rounds that are left."""

import pytest
from records import adviser, dealt, deck, play

import arbitre
from arbitre.game import referee_of

DEADLY = "profile = { attacks = [14], hit = 2 }"
HARMLESS = "profile = { attacks = [0], speed = 0 }"
STONE = "objectives = [{ at = [24, 24] }]"
SCORING = f"{STONE}\noptions = {{ scoring_from = 1 }}"


def choice(game):
    return arbitre.bot("tactician", seed=1).choose(game)


def acted(game, unit="r1"):
    """The table once the tactician has given a unit its order."""
    play(game, f"activate {unit}")
    game.play(choice(game))
    return referee_of(game).state.table


def played_out(game):
    bot, commands = arbitre.bot("tactician", seed=1), []
    while game.pending:
        commands.append(bot.choose(game))
        game.play(commands[-1])
    return commands


def test_it_closes_on_a_harmless_enemy_and_keeps_out_of_a_deadly_charge(battle):
    def gap(enemy):
        return acted(battle(r1="at = [24, 8]", b1=f"at = [24, 30], facing = 180, {enemy}")).distance(
            "r1", "b1"
        )

    assert gap(HARMLESS) < 8
    assert gap(DEADLY) > 10


def test_it_turns_to_face_a_threat_without_leaving_its_objective(battle):
    table = acted(battle(top=SCORING, r1="at = [24, 24]", b1="at = [24, 9]"))
    assert table.covers("r1", (24, 24), 1)
    assert table.side_facing("b1", "r1") == "front"


def test_it_takes_an_objective_in_the_last_round_rather_than_charge(battle):
    game = battle(top=f"rounds = 1\n{SCORING}", r1="at = [24, 15]", b1="at = [33, 15]")
    assert acted(game).covers("r1", (24, 24), 1)


def test_it_charges_the_holder_that_it_would_outnumber(battle):
    game = battle(
        top=SCORING,
        r1="at = [24, 16]",
        b1="at = [24, 24], facing = 180, wounds = 4",
        b2="at = [32, 16], wounds = 4",
    )
    assert choice(play(game, "activate r1")).startswith("charge b1")


def test_two_units_go_to_two_objectives(battle):
    top = "rounds = 3\nobjectives = [{ at = [12, 20] }, { at = [34, 20] }]"
    game = battle(top=top, r1="at = [14, 6]", r2="at = [21, 6]", b1=f"at = [4, 45], {HARMLESS}", dice="auto")
    played_out(game)
    assert game.result.scores[0] >= 3


def test_it_goes_round_a_wall(battle):
    wall = "terrain = [{ kind = 'impassable', polygon = [[16, 15], [32, 15], [32, 17], [16, 17]] }]"
    game = battle(
        top=f"rounds = 7\n{STONE}\n{wall}", r1="at = [24, 9]", b1=f"at = [4, 45], {HARMLESS}", dice="auto"
    )
    played_out(game)
    assert referee_of(game).state.sides["red"].points


def test_it_sets_off_along_the_edge_where_it_has_no_room_to_face_its_enemy(battle):
    game = battle(r1="at = [2.9, 10], facing = 270", b1=f"at = [12, 42], facing = 180, {HARMLESS}")
    assert acted(game).pose("r1")[0][1] > 14


def test_it_plays_on_with_a_tray_too_small_for_the_objective_under_it(battle):
    top = f"{STONE}\noptions = {{ objective_radius = 3 }}"
    game = battle(top=top, r1="at = [24, 24]", r2=adviser(), b1="at = [24, 44]")
    assert choice(play(game, "activate r2")).startswith("claim")


def test_it_shoots_the_carrier_rather_than_a_weaker_unit(battle):
    game = battle(
        top=f"{STONE}\noptions = {{ control = 'carried' }}",
        r1="at = [20, 12], profile = { ranged = {}, speed = 0 }",
        r2="at = [44, 4]",
        b1="at = [24, 24], facing = 180, profile = { morale = 9 }",
        b2="at = [16, 24], facing = 180, profile = { morale = 9, defence = 6 }",
    )
    play(game, "activate r2\nend\nactivate b1\nmarch 0.1\nactivate r1")
    assert choice(game).startswith("attack b1")


@pytest.mark.parametrize(("at", "answer"), [("[24, 13]", "card drums r1"), ("[24, 24]", "pass")])
def test_a_card_gives_a_move_only_to_a_unit_that_has_somewhere_to_go(battle, at, answer):
    cards = deck(drums="target = 'friend', free_action = 'manoeuvre'")
    game = battle(top=f"rounds = 2\n{SCORING}", red=cards, r1=f"at = {at}, facing = 90", b1="at = [4, 45]")
    assert choice(dealt(game)) == answer


def test_it_shifts_into_range_to_shoot(battle):
    game = battle(r1="at = [24, 10], profile = { ranged = {} }", b1=f"at = [24, 28], {HARMLESS}")
    assert choice(play(game, "activate r1")).startswith("attack b1 shift")


def test_it_saves_a_spent_unit_from_a_fight_that_it_would_lose(battle):
    game = battle(
        r1="at = [20, 20], wounds = 11, profile = { morale = 2 }",
        b1=f"at = [20, 24.8], facing = 180, {DEADLY}",
    )
    assert choice(play(game, "activate r1")).startswith("retreat")


def test_a_unit_that_is_about_to_be_struck_goes_before_one_that_can_only_move(melee):
    assert choice(melee(r2="at = [44, 4]")) == "activate r1"


@pytest.mark.parametrize("scenario", ["intro", "blood-price"])
def test_tacticians_fight_and_make_no_move_of_nothing(scenario):
    commands = [it.split() for it in played_out(arbitre.new_game(f"ice-and-fire/{scenario}", seed=1))]
    lengths = [float(it[1]) for it in commands if it[0] == "march"]
    lengths += [float(it[it.index("go") + 1]) for it in commands if "go" in it]
    assert min(lengths) > 0.1
    assert {"charge", "attack"} <= {it[0] for it in commands}


def test_search_is_offered_places_that_differ(battle):
    game = play(battle(r1="at = [24, 12]", b1="at = [24, 30], facing = 180"), "activate r1")
    request = referee_of(game).request
    others = [it.command for it in request.state.setup.ruleset.advice.alternatives(request)]
    assert len(set(request.legal_among(others))) >= 5
