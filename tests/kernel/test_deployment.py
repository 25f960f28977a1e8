import pytest
from records import piece, play, refused, start

import arbitre

MUSTER = """\
ruleset = "hell-dorado"
rounds = 3
table = { size = [20, 20] }
terrain = [{ kind = "impassable", polygon = [[0, 0], [3, 0], [3, 3], [0, 3]] }]

[profiles.man]
base = 25.4

[[sides]]
id = "red"
zone = [[0, 0], [20, 0], [20, 4], [0, 4]]
pieces = [{ id = "r1", profile = "man" }, { id = "r2", profile = "man" }, { id = "r3", profile = "man" }]

[[sides]]
id = "blue"
zone = [[0, 16], [20, 16], [20, 20], [0, 20]]
pieces = [
  { id = "b1", profile = "man" },
  { id = "b2", profile = "man", arrives = 2 },
  { id = "b3", profile = "man", arrives = 2, at = [10, 18] },
]
"""


@pytest.fixture
def game(tmp_path):
    return start(tmp_path, MUSTER)


def to_round_two(game):
    while game.view()["round"] < 2:
        game.play(game.pending.default)
    return game


def test_sides_take_turns_until_one_has_nothing_left(game):
    seats = []
    for command in ("deploy r2 5,2", "déployer b1 5,18 cap 90", "deploy r1 7,3.5", "deploy r3 8,3.5"):
        assert (game.view()["phase"], game.view()["round"]) == ("deployment", 0)
        seats.append(game.pending.seat)
        game.play(command)
    assert (seats, game.view()["round"]) == (["red", "blue", "red", "red"], 1)
    assert (piece(game, "b1")["at"], piece(game, "b1")["facing"]) == ([5, 18], 90)


def test_auto_lines_up_the_rest_along_the_front_of_the_zone(game):
    play(game, "deploy r1 5,2\ndeploy auto\ndeploy auto")
    assert [piece(game, id)["at"][1] for id in ("r1", "r2", "r3", "b1")] == pytest.approx(
        [2, 3.5, 3.5, 16.5], abs=0.02
    )
    assert (piece(game, "r2")["facing"], piece(game, "b1")["facing"]) == (0, 180)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("deploy r2 10,3.6", "wholly inside"),
        ("deploy r2 10,0.4", "off the table"),
        ("deploy r2 5.5,2", "(r1) is in the way"),
        ("deploy r2 2,2", "impassable"),
        ("deploy r1 10,2", "Still to deploy: man (r2), man (r3)"),
        ("deploy b2 10,2", "not yours to deploy"),
        ("activate r1", "cannot be played now"),
    ],
)
def test_a_wrong_deployment_is_refused(game, command, words):
    refusal = refused(play(game, "deploy r1 5,2\ndeploy b1 5,18"), command)
    assert (refusal.rule, words in str(refusal)) == ("arbitre.deployment", True)


def test_the_players_may_allow_a_place_outside_the_zone(game):
    assert piece(play(game, "override allow deploy r1 10,10"), "r1")["at"] == [10, 10]


def test_reserves_arrive_in_their_round_as_near_as_they_can(game):
    play(game, "deploy auto\ndeploy b1 10,18")
    assert [piece(game, id)["present"] for id in ("b1", "b2", "b3")] == [True, False, False]
    assert (to_round_two(game).pending.seat, game.pending.kind) == ("blue", "deploy")
    x, y = piece(game, "b3")["at"]
    assert abs(complex(x - 10, y - 18)) == pytest.approx(1, abs=0.1)
    assert piece(play(game, "deploy b2 3,18"), "b2")["present"]


def test_a_declared_table_asks_for_no_deployment(tmp_path):
    game = start(tmp_path, MUSTER, table="declared")
    assert (game.view()["round"], piece(game, "b2")["present"]) == (1, False)
    assert piece(to_round_two(game), "b2")["present"]


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ("", "give it `at`, or give its side a `zone`"),
        ("zone = [[5, 0], [6.2, 0], [6.2, 1.2], [5, 1.2]]", "no room left"),
        ("zone = [[0, 0], [3, 0], [3, 3], [0, 3]]", "no room left"),
    ],
)
def test_a_piece_with_nowhere_to_deploy_is_refused_with_its_scenario(tmp_path, zone, words):
    with pytest.raises(arbitre.InvalidFile, match="nowhere to deploy") as error:
        start(tmp_path, MUSTER.replace("zone = [[0, 0], [20, 0], [20, 4], [0, 4]]", zone))
    assert words in error.value.text
    assert "scenario.toml" in error.value.file


def test_a_piece_called_auto_is_deployed_like_any_other(tmp_path):
    game = play(start(tmp_path, MUSTER.replace('"r1"', '"auto"')), "deploy auto 5,2")
    assert (piece(game, "auto")["at"], piece(game, "r2")["at"]) == ([5, 2], None)
    assert piece(play(game, "deploy auto"), "b1")["at"]
