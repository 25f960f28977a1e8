"""Why a command is good: each sentence is checked against the position, or against the odds."""

from random import Random

import pytest
from records import play, start

import arbitre
from arbitre.analysis.reasons import reasons, why
from arbitre.game import referee_of

YARD = """
ruleset = "hell-dorado"
table = { size = [40, 40] }
objectives = [{ at = [20, 10], name = "Well" }]

[[sides]]
id = "red"
[[sides.pieces]]
id = "r1"
at = [10, 10]
profile = { name = "Guard", move = 4, base = 25.4, command = 2, officer = true }

[[sides]]
id = "blue"
pieces = [{ id = "b1", at = [10, 18], profile = { name = "Thief", move = 4, base = 25.4 } }]
"""
FIELD = """
ruleset = "ice-and-fire"
table = { size = [40, 40] }

[[sides]]
id = "red"
cards = [{ id = "rally", name = "Rally", when = "activation", heal = 2 }]
pieces = [{ id = "r1", at = [24, 8], wounds = 3, profile = { name = "Spears", speed = 6 } }]

[[sides]]
id = "blue"
pieces = [{ id = "b1", at = [15, 22], facing = 180, profile = { name = "Axes" } }]
"""


def said(game, command, lang="en", **options):
    referee = referee_of(game)
    return why(referee, referee.read(command), lang, **options)


@pytest.fixture
def yard(tmp_path):
    game = start(tmp_path, YARD)
    play(game, "first red \n activate r1")
    return game


@pytest.fixture
def field(tmp_path):
    game = start(tmp_path, FIELD, dice="auto", seed=1)
    while "card rally" not in game.pending.options:
        game.play(game.pending.default)
    return game


def test_an_attack_is_told_by_its_odds(yard, tmp_path):
    odds = arbitre.odds(next(tmp_path.glob("*.toml")), "r1", "b1", "charge")
    dealt, taken = (
        round(float(sum(count * chance for count, chance in odds[whose]["wounds"].items())), 1)
        for whose in ("target", "attacker")
    )
    assert said(yard, "charge b1").startswith(
        f"On average it deals {dealt:g} wounds to Thief, and costs you {taken:g}."
    )


def test_a_move_is_told_by_what_it_gains(yard):
    assert said(yard, "run 18,10") == "Guard gets within 2″ of “Well”. Guard gets out of the reach of Thief."
    assert said(yard, "walk 13,10").startswith("Guard heads for “Well”, and ends 6.5″ from it.")
    assert said(yard, "walk 10,8", "fr") == "Guard se met hors d’atteinte de Thief. " + (
        "Guard s’éloigne de Thief, jusqu’à 9″."
    )


def test_a_move_that_stays_within_reach_is_not_called_safe(yard):
    assert "reach" not in said(yard, "walk 10,9")


def test_the_terminal_has_the_ids(yard):
    assert said(yard, "run 18,10", typed=True).startswith("Guard (r1) gets")


def test_a_choice_of_piece_is_told_by_what_follows(tmp_path):
    game = start(tmp_path, YARD)
    game.play("first red")
    assert said(game, "activate r1").startswith("The next step is “")


def test_a_reaction_is_told_by_the_difference_that_it_makes(yard):
    yard.play("charge b1")
    referee = referee_of(yard)
    more = reasons(referee, referee.read("vae-victis 2"), "en")[0].args
    assert more["pieces"] == ["b1"]
    assert more["wounds"] > more["otherwise"] > 0
    assert said(yard, "pass") == "It saves your Command: you have 2 left."


def test_a_card_is_told_by_its_reading_and_a_pass_by_what_it_keeps(field):
    assert said(field, "card rally") == (
        "Rally: When one of your units activates, it heals 2 wounds. Spears heal 2 wounds."
    )
    assert said(field, "pass") == "It keeps Rally in your hand."


def test_a_move_round_an_enemy_finds_its_flank(field):
    field.play("pass")
    assert "Spears are on the flank of Axes." in said(field, "march 12 face 270")
    assert "flank" not in said(field, "manoeuvre face 330 go 6")


def test_no_secret_of_the_enemy_and_no_die_to_come_changes_a_reason():
    game, player = arbitre.new_game("ice-and-fire/standard", seed=1), arbitre.bot("random", 1)
    for _ in range(40):
        referee = referee_of(game)
        command = referee.read(text := player.choose(game))
        other = referee.sample(game.pending.seat, Random(7))
        assert why(other, command, "en") == why(referee, command, "en")
        game.play(text)


@pytest.mark.parametrize("table", ["measured", "declared"])
@pytest.mark.parametrize("scenario", [id for id in arbitre.scenarios() if id.endswith("/intro")])
def test_any_legal_command_is_explained_and_the_game_is_left_as_it_was(scenario, table):
    game, player = arbitre.new_game(scenario, seed=1, table=table), arbitre.bot("random", 1)
    for number in range(40):
        if not game.pending:
            break
        moment, text = referee_of(game).moment, player.choose(game)
        assert said(game, text, ("en", "fr")[number % 2]).endswith(".")
        assert referee_of(game).moment is moment
        game.play(text)
