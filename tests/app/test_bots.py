import pytest
from hosts.ports import InlineWork

from arbitre.deadline import OutOfTime
from arbitre.hosts.http.workers import WorkerPool
from arbitre.kernel.engine.referee import Referee


def humans_turn(game):
    return game["result"] or game["controls"]


def play_out(table):
    while not (game := table.wait_until(humans_turn, "red"))["result"]:
        table.play(game["pending"]["default"], who="red")


def test_a_bot_plays_its_seat_to_the_end(start, caplog):
    table = start("duel/intro", bots={"blue": "tactician"})
    assert set(table.tokens) == {"red", "table"}
    assert table.read("table")["you"]["seats"] == ["red"]
    play_out(table)
    assert not caplog.records


def test_undo_takes_back_a_bots_reply_and_a_bot_is_asked_no_consent(start):
    table = start(bots={"blue": "random"}, seed=1)
    before = table.wait_until(humans_turn, "red")
    table.play("first blue", who="red")
    assert table.wait_until(humans_turn, "red")["version"] > before["version"] + 1
    assert table.act("/undo", "red").status_code == 200
    assert table.read("red")["view"] == before["view"]
    table.play("override wounds b1 1", who="red")


def test_a_hint_is_a_legal_command_for_the_awaited_seat(start):
    table = start(seed=1)
    assert table.call("GET", "/hint", "blue").status_code == 403
    table.play(table.call("GET", "/hint", "red").json()["option"]["command"], who="red")


@pytest.mark.parametrize(
    ("lang", "said"), [("en", "Musketeer gets within 2″"), ("fr", "Mousquetaire arrive à 2″")]
)
def test_a_hint_says_why(start, monkeypatch, lang, said):
    async def choose(*_):
        return "run 10,10"

    for slow_work in (InlineWork, WorkerPool):
        monkeypatch.setattr(slow_work, "choose", choose)
    table = start(seed=1)
    for command in ("first red", "activate r3"):
        table.play(command, who="table")
    assert table.call("GET", "/hint", "red", lang=lang).json()["why"].startswith(said)


@pytest.mark.parametrize("thought", [RuntimeError("broken"), "not a command"])
def test_a_bot_that_fails_plays_the_default(start, monkeypatch, caplog, thought):
    async def choose(*_):
        if isinstance(thought, Exception):
            raise thought
        return thought

    for slow_work in (InlineWork, WorkerPool):
        monkeypatch.setattr(slow_work, "choose", choose)
    assert start("duel/intro", bots={"red": "random", "blue": "random"}).wait_until(
        lambda game: game["result"]
    )
    assert "plays the default" in caplog.text


def test_a_bot_whose_choice_is_too_much_work_plays_the_default(start, monkeypatch, caplog):
    play = Referee.play

    async def choose(*_):
        return "a long way round"

    def play_unless_long(referee, command, seat=None):
        if command == "a long way round":
            raise OutOfTime
        play(referee, command, seat)

    for slow_work in (InlineWork, WorkerPool):
        monkeypatch.setattr(slow_work, "choose", choose)
    monkeypatch.setattr(Referee, "play", play_unless_long)
    table = start("duel/intro", bots={"red": "random", "blue": "random"})
    assert table.wait_until(lambda game: game["result"])
    assert "plays the default" in caplog.text
