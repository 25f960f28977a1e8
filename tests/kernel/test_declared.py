import pytest
from kernel.samples import BRAWL
from records import awaited_roll, logged, piece, play, refused

from arbitre.kernel.model.table import Shape
from arbitre.table.declared import DeclaredTable
from arbitre.table.questions import InCover


@pytest.fixture
def declared(brawl):
    return lambda record, scenario=BRAWL: brawl(record, scenario, table="declared")


@pytest.fixture
def objective(declared):
    """The end of round 1, at the question of who holds the objective."""
    scenario = BRAWL + "\n[[objectives]]\nat = [15, 15]\n"
    game = declared("activate r3\nwait\nactivate b2\nwait\nactivate Éloi\nwait", scenario)
    while "objective" not in game.pending.prompt():
        game.play("roll =0" if game.pending.kind == "roll" else game.pending.default)
    return game


def test_moves_need_no_path_and_pieces_have_no_place(declared):
    game = declared("activate Éloi\nrun")
    assert (piece(game, "Éloi")["at"], game.pending.seat, game.pending.kind) == (None, "blue", "activate")


def test_the_scenarios_contacts_are_known_unasked(declared):
    assert awaited_roll(declared("activate r1\nmelee b1")) == ("red", "combat", 3)


@pytest.mark.parametrize(
    ("answer", "covered"),
    [("yes", 1), ("answer yes", 1), ("OUI", 1), ("réponse oui # the wall", 1), ("no", 0), ("non", 0)],
)
def test_a_question_is_answered_in_a_word(declared, answer, covered):
    game = declared("activate r3\naim b2")
    assert (game.pending.kind, game.pending.prompt()) == ("fact", "Is b2 in cover from r3?")
    assert game.pending.options == ["answer no", "answer yes"]
    game.play(answer)
    assert (len(logged(game, "covered")), awaited_roll(game)) == (covered, ("red", "shooting", 2))
    assert len(logged(game, "acts")) == 1


@pytest.mark.parametrize("answer", ["maybe", "yes no", "answer 3", "3"])
def test_a_wrong_answer_is_refused(declared, answer):
    assert refused(declared("activate r3\naim b2"), answer).rule == "arbitre.declared"


def test_a_comment_is_no_answer(declared):
    assert str(refused(declared("activate r3\naim b2"), "# let me look")) == "Type a command."


@pytest.mark.parametrize(
    ("answer", "points"),
    [("r1 eloi b1", [1, 0]), ("b1,b2, r1", [0, 1]), ("none", [0, 0]), ("no", [0, 0]), ("b1 b1 r1", [0, 0])],
)
def test_several_pieces_are_named_at_once(objective, answer, points):
    assert "not one of" in str(refused(objective, "r1 r9"))
    objective.play(answer)
    assert [side["points"] for side in objective.view()["sides"].values()] == points


def test_an_answer_is_remembered_until_one_of_its_pieces_moves(declared, reloaded):
    game = reloaded(declared("activate r3\naim b2\nyes\nroll =0"))
    again = "override action r3\naim b2"
    assert play(game.clone(), again).pending.kind == "roll"
    assert play(game.clone(), f"override place Éloi\n{again}").pending.kind == "roll"
    assert "cover" in play(game, f"activate b2\nwalk\n{again}").pending.prompt()


def test_placing_a_piece_makes_the_referee_ask_again(declared):
    game = declared("override place r1\nactivate r1")
    assert game.pending.prompt() == "Which other pieces touch r1?"
    assert "walk" in play(game, "none").pending.options


def test_a_mistaken_answer_is_undone(declared):
    game = declared("activate r3\naim b2\nyes")
    game.undo("red")
    assert logged(play(game, "no"), "covered") == []


def test_what_was_told_of_a_move_to_come_is_dropped_by_an_override():
    question = InCover("r1", "b1")
    table = DeclaredTable().told([question.fact(True)], version=1)
    assert table.known(question) is None
    assert table.moved("r1").known(question) is True
    assert table.unplanned().placed("r1", Shape("disc"), None, None).known(question) is None
