"""Scenario files, and the bots."""

import pytest

import arbitre
from arbitre.game import referee_of


def ability(fields, kind="foot"):
    return f'kind = "{kind}", abilities = [{{ id = "x", {fields} }}]'


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"first": "green"}, "is not a side"),
        ({"r1": (5.5, 5)}, "whole numbers"),
        ({"r1": (20, 5)}, "0,0 to 19,19"),
        ({"r1": (5, 5, "", "facing = 90")}, "multiple of 60"),
        ({"r2": (5, 5)}, "cannot share 5,5"),
        ({"r1": (5, 5, 'abilities = [{ id = "x", use = "order", heal = 1 }]')}, "“order” would do nothing"),
        ({"r1": (5, 5, ability("modify = { staff = 1 }"))}, "“staff” would do nothing"),
        ({"r1": (5, 5, ability("modify = { fight = 1 }", "leader"))}, "“fight” would do nothing"),
        ({"r1": (5, 5, ability('when = "wounded", heal = 1', "leader"))}, "“wounded” would do nothing"),
        ({"r1": (5, 5, ability('if = ["defending"], modify = { fire = 1 }'))}, "never met"),
        ({"r1": (5, 5, ability('when = "activation", if = ["attacking"], heal = 1'))}, "never met"),
        ({"r1": (5, 5, ability('when = "activation", target = "other", wounds = 1'))}, "no other party"),
        ({"extra": '[[terrain]]\nkind = "cover"\npolygon = [[0, 0], [1, 0], [1, 1]]'}, "played on hexes"),
        ({"extra": '[[terrain]]\nkind = "cover"\nhexes = [[3, 20]]'}, "not a hex"),
        ({"extra": "[[objectives]]\nat = [2.5, 3]"}, "not a hex"),
    ],
)
def test_an_unsound_scenario_is_refused(battle, change, words):
    with pytest.raises(arbitre.InvalidFile, match=words) as error:
        battle(**{"r1": (5, 5), "b1": (5, 15), **change})
    assert error.value.in_language("fr") != str(error.value)


def test_a_profile_may_be_written_in_french(battle):
    game = battle(r1=(5, 5, '"portée" = 4, tir = 2, socles = 3, "discipliné" = true'), b1=(5, 15))
    seen = game.view()["pieces"]["r1"]
    assert seen["figures"] == {"cohesion": 3, "bases": 3, "move": 2, "range": 4, "fire": 2}
    assert seen["badges"] == ["disciplined"]


@pytest.mark.parametrize("side", ["red", "blue"])
def test_the_tactician_beats_the_random_bot_with_either_side(side):
    wins = 0
    for seed in range(4):
        game = arbitre.new_game("colonial/standard", seed=seed)
        tactician, random = arbitre.bot("tactician", seed), arbitre.bot("random", seed)
        while game.result is None:
            game.play((tactician if game.pending.seat == side else random).choose(game))
        wins += game.result.winner == side
    assert wins >= 3


@pytest.mark.parametrize(("second_unit", "choice"), [((6, 5, "range = 5, fire = 2"), "keep"), (None, "pass")])
def test_the_tactician_keeps_the_initiative_only_for_a_gain(battle, second_unit, choice):
    game = battle(r1=(5, 5), r2=second_unit, b1=(5, 8))
    for command in ("leader r0", "command r1", "roll 8 8 8", "end"):
        game.play(command)
    assert arbitre.bot("tactician", 1).choose(game) == choice


def test_the_tactician_fires_rather_than_hurry_the_end_of_the_round(battle):
    game = battle("blue", r1=(5, 5, "range = 5, fire = 2"), b1=(5, 8))
    for command in ("leader b0", "command", "leader r0", "command r1", "roll 8 8 8", "end", "pass"):
        game.play(command)
    assert arbitre.bot("tactician", 1).choose(game) == "fire r1 b1"


def test_at_a_real_table_the_tactician_closes_in_with_units_that_are_not_in_contact(battle):
    game = battle("blue", table="declared", r1=(5, 5), b1=(5, 6), b2=(9, 15))
    for command in ("leader b0", "command b1 b2", "roll 8 8 8", "no"):
        game.play(command)
    for expected in ("move b2", "end"):
        assert arbitre.bot("tactician", 1).choose(game) == expected
        game.play(expected)


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_every_listed_option_is_legal_and_every_mover_has_one(table):
    game, bot = arbitre.new_game("colonial/standard", seed=1, table=table), arbitre.bot("tactician", 1)
    while game.result is None and referee_of(game).state.round < 4:
        request = referee_of(game).request
        options = list(request.legal())
        assert list(request.legal_among(options)) == options
        if request.kind == "move":
            assert {getattr(option, "piece", None) for option in options} >= set(request.movable())
        game.play(bot.choose(game))


def test_a_leader_added_by_an_override_shares_a_hex_and_survives_a_save(battle, tmp_path):
    game = battle(r1=(5, 5), b1=(5, 15))
    game.play("override add red aide r0")
    game.play("override place aide 5,5")
    game.save(tmp_path / "game.json")
    assert arbitre.load(tmp_path / "game.json").pending.options == ["leader r0", "leader aide"]
