"""Balance runs, through the command line."""

import csv
import json
import re
import shlex
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

import arbitre
from arbitre.analysis.balance import playing
from arbitre.analysis.balance.plan import Plan, Settings
from arbitre.analysis.balance.spreadsheet import inert
from arbitre.analysis.balance.tally import rate, verdicts_differ
from arbitre.bots.random import RandomBot
from arbitre.bots.search import SearchBot
from arbitre.cli import main
from arbitre.game import Game, referee_of

AMBUSH = """
ruleset = "hell-dorado"
name = "<script>alert(1)</script> [bold]"
rounds = 3
table = { size = [20, 20] }
objectives = [{ at = [3, 3], side = "blue" }]

[[sides]]
id = "red"
[[sides.pieces]]
id = "r1"
at = [8, 7]
[sides.pieces.profile]
name = "<img src=x>"
move = 4
combat = 4
defence = 4
life = 8
abilities = [
  { id = "thick-hide", modify = { defence = 1 } },
  { id = "spite", when = "wounds", target = "other", wounds = 1 },
  { id = "last-word", when = "kills", if = ["shot"], heal = 1 },
]

[[sides]]
id = "blue"
pieces = [
  { id = "b1", at = [10, 12], facing = 180, profile = { move = 4, combat = 2, defence = 3, life = 5 } },
  { id = "b2", at = [14, 14], facing = 270, profile = { move = 4, combat = 2, defence = 3, life = 5 } },
]
"""
RACE = """
ruleset = "hell-dorado"
rounds = 1
table = { size = [30, 30] }
objectives = [{ at = [8, 15], points = 2 }, { at = [28, 28] }]
sides = [
  { id = "red", pieces = [{ at = [8, 8] }] },
  { id = "blue", pieces = [{ at = [28, 28], profile = { move = 0 } }] },
]
"""
GAMES = [id.removesuffix("/intro") for id in arbitre.scenarios() if id.endswith("/intro")]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def data(self):
        return json.loads(self.out)


@pytest.fixture
def simulate(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("ambush.toml").write_text(AMBUSH, encoding="utf-8")

    def simulate(line):
        status = main(["simulate", "--workers", "1", "--seed", "1", *shlex.split(line)])
        return Outcome(status, *capsys.readouterr())

    return simulate


def rows(file="games.csv"):
    with Path(file).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def opening(scenario, number, *swap):
    fixture = Plan(Settings(scenario=scenario, games=8, seed=1, swap=swap)).planned_game(number)
    return Game(playing.begun(fixture))


def test_the_counts_agree_with_the_rows(simulate):
    status, out, err = simulate("duel/intro --games 20 --bots tactician,random --json --csv games.csv")
    data, games = json.loads(out), rows()
    assert (status, err) == (0, "")
    assert data["games"] == len(games) == sum(data["wins"].values()) + data["draws"] == 20
    assert Counter(data["wins"]) == Counter(row["winner"] for row in games if row["winner"])
    assert data["wins_by_bot"]["tactician"] == sum(row["winning_bot"] == "tactician" for row in games) > 10
    assert data["decisions"] == sum(int(row["decisions"]) for row in games)
    assert data["rounds"] == Counter(row["rounds"] for row in games)
    assert [row["red.bot"] for row in games] == ["tactician", "random"] * 10
    assert data["settings"]["bots"] == ["tactician", "random"]
    assert data["seconds"] > 0


def test_a_row_is_the_game_that_its_seed_gives_in_the_terminal(simulate, capsys):
    simulate("duel/intro --games 1 --csv games.csv")
    (row,) = rows()
    main(f"play duel/intro --seed {row['seed']} --seat red=tactician --seat blue=tactician --json".split())
    view = json.loads(capsys.readouterr().out)
    assert (view["result"]["winner"], view["round"]) == (row["winner"], int(row["rounds"]))


def test_another_seed_gives_other_games(simulate):
    first, second = (simulate(f"duel/intro --games 5 --json --seed {seed}").data for seed in (1, 2))
    assert first["pieces"] != second["pieces"]


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (0, 0, 0, 1)]
)
def test_wilson_intervals(wins, games, low, high):
    assert (rate(wins, games).low, rate(wins, games).high) == (low, high)


def test_the_verdict_tells_a_rout_from_too_few_games(simulate):
    Path("rout.toml").write_text(
        'ruleset = "duel"\n'
        '[[sides]]\nid = "red"\narmy = "duel/wayfarers"\n'
        '[[sides]]\nid = "blue"\narmy = "duel/toll-gang"\npieces = [{ profile = "lookout" }]\n'
    )
    assert "The edge goes to Red" in simulate("rout.toml --games 12").out
    assert "No side is shown to have the edge" in simulate("rout.toml --games 2").out


def test_three_sides_each_meet_each_bot(simulate):
    data = simulate(
        "duel/tavern --games 9 --bots tactician,random,random --swap bots,first --json --csv games.csv"
    ).data
    assert list(data["wins"]) == ["red", "blue", "green"]
    seats = {
        (row["first"], side) for row in rows() for side in data["wins"] if row[f"{side}.bot"] == "tactician"
    }
    assert len(seats) == 9


def test_the_search_bot_gets_its_budget(simulate, monkeypatch):
    budgets = set()

    def searcher(seed, playouts):
        budgets.add(playouts)
        return SearchBot(seed, playouts)

    monkeypatch.setattr(playing, "SearchBot", searcher)
    assert simulate("duel/intro --games 1 --bots search,random --playouts 2").status == 0
    assert budgets == {2}


# Swapping


@pytest.mark.parametrize("swap", ["none", "bots", "zones", "first", "zones,first", "bots,zones,first"])
def test_each_swap_is_separate(simulate, swap):
    simulate(f"ambush.toml --games 8 --bots random,tactician --swap {swap} --csv games.csv")
    columns = {"bots": "red.bot", "zones": "red.zone", "first": "first"}
    swapped = [name for name, column in columns.items() if len({row[column] for row in rows()}) > 1]
    combinations = Counter(tuple(row[column] for column in columns.values()) for row in rows())
    assert (",".join(swapped) or "none") == swap
    assert set(combinations.values()) == {8 // 2 ** len(swapped)}


@pytest.mark.usefixtures("simulate")
def test_placed_pieces_change_ends_in_formation():
    game = opening("ambush.toml", 2, "zones")
    poses = {id: (*piece["at"], piece["facing"]) for id, piece in game.view()["pieces"].items()}
    assert poses == {"r1": (12, 13, 180), "b1": (10, 8, 0), "b2": (6, 6, 90)}
    assert referee_of(game).state.setup.scenario.objectives[0].side == "red"


@pytest.mark.parametrize(
    ("scenario", "key"), [("ice-and-fire/intro", "first"), ("colonial/standard", "initiative")]
)
def test_the_other_side_really_starts(scenario, key):
    assert {opening(scenario, number, "first").view()[key] for number in (1, 2)} == {"red", "blue"}


# Wounds and uses


@pytest.mark.parametrize("game", GAMES)
def test_wounds_are_counted_and_credited_in_every_game(simulate, game):
    swap = "first" if game == "duel" else "zones,first"
    outcome = simulate(f"{game}/intro --games 4 --swap {swap} --json --csv games.csv")
    dealt, taken = (
        sum(int(row[f"red.{what}"]) + int(row[f"blue.{what}"]) for row in rows())
        for what in ("dealt", "taken")
    )
    assert outcome.status == 0
    assert 0 < taken * 0.7 < dealt <= taken


@pytest.mark.usefixtures("simulate")
def test_a_record_matches_the_last_position():
    fixture = Plan(Settings(scenario="ambush.toml", games=1, seed=1)).planned_game(1)
    referee = playing.begun(fixture)
    list(playing.commands(referee, fixture))
    view, (record,) = Game(referee).view(), playing.play_batch([fixture]).records
    assert record.taken == Counter({id: piece["wounds"] for id, piece in view["pieces"].items()})
    assert record.survived == {id: not piece["removed"] for id, piece in view["pieces"].items()}
    assert record.dealt["r1"] == record.taken["b1"] + record.taken["b2"] > 0
    assert record.uses["r1", "spite"] == sum(entry["key"] == "ability-triggered" for entry in view["log"])


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("hell-dorado", {"power", "triggered"}),
        ("ice-and-fire", {"card", "triggered"}),
        ("war-of-the-ring", {"power"}),
        ("colonial", {"card"}),
    ],
)
def test_every_kind_of_use_is_counted(simulate, game, kinds):
    abilities = simulate(f"{game}/standard --games 3 --bots random --json").data["abilities"]
    assert kinds <= {ability["kind"] for ability in abilities if ability["uses"]}


def test_only_what_could_be_used_and_was_not_is_flagged(simulate):
    assert "Never used by Red: last-word.\n" in simulate("ambush.toml --games 6").out


# Sweeping


def test_a_sweep_plays_each_value_on_the_same_seeds(simulate):
    data = simulate("ambush.toml --games 8 --vary R1.Life=1,60 --json --csv games.csv").data
    frail, tough = data["sweep"]["1"], data["sweep"]["60"]
    assert (data["games"], frail["games"], tough["games"]) == (16, 8, 8)
    assert frail["pieces"]["r1"]["taken"] <= 1
    assert frail["pieces"]["r1"]["survival"] < tough["pieces"]["r1"]["survival"] == 1
    assert [row["seed"] for row in rows()[::2]] == [row["seed"] for row in rows()[1::2]]


@pytest.mark.parametrize(
    ("sweep", "read"),
    [
        ("rounds=1..2", lambda setup: setup.scenario.rounds),
        ("options.burning=1,2", lambda setup: setup.options.burning),
        ("burning = 1, 2", lambda setup: setup.options.burning),
        ("blue.defense=1..2", lambda setup: setup.entries["b2"].profile.defence),
        ("r1.abilities.spite.wounds=1,2", lambda setup: setup.abilities["r1"]["spite"].wounds),
        (
            "r1.abilities.thick-hide.modify.defence=1,2",
            lambda setup: setup.abilities["r1"]["thick-hide"].modify["defence"],
        ),
    ],
)
@pytest.mark.usefixtures("simulate")
def test_what_can_be_swept(sweep, read):
    plan = Plan(Settings(scenario="ambush.toml", games=1, seed=1, vary=(sweep,)))
    assert [read(playing.begun(plan.planned_game(number)).state.setup) for number in (1, 2)] == [1, 2]


def test_sweeps_are_crossed(simulate):
    data = simulate("ambush.toml --games 2 --vary r1.life=1,60 --vary rounds=1,2 --json").data
    assert list(data["sweep"]) == ["1, 1", "1, 2", "60, 1", "60, 2"]
    assert data["settings"]["vary"] == ["r1.life=1,60", "rounds=1,2"]
    assert data["sweep"]["60, 1"]["rounds"] == {"1": 2}
    assert data["sweep"]["60, 2"]["pieces"]["r1"]["survival"] == 1
    assert data["sweep"]["1, 2"]["pieces"]["r1"]["taken"] <= 1


def test_a_sweep_of_counts_adds_and_removes_pieces(simulate):
    data = simulate("ambush.toml --games 2 --vary b1.count=0,3 --vary b1.life=50 --json --csv games.csv").data
    fielded = [[id for id, it in at["pieces"].items() if it["games"]] for at in data["sweep"].values()]
    assert fielded == [["r1", "b2"], ["r1", "b1", "b2", "b1-2", "b1-3"]]
    assert all(int(row["blue.survivors"]) >= 3 for row in rows() if row["value"] == "3, 50")


@pytest.mark.parametrize("game", GAMES)
def test_copies_find_a_legal_place_in_every_game(game):
    plan = Plan(Settings(scenario=f"{game}/intro", games=1, seed=1, vary=("red.count=7",)))
    pieces = Game(playing.begun(plan.planned_game(1))).view()["pieces"].values()
    assert sum(piece["side"] == "red" for piece in pieces) == 7


def test_a_sweep_that_cannot_matter_is_pointed_out(simulate):
    data = simulate("ambush.toml --games 3 --vary options.burning=1,2 --vary r1.life=1,60 --json").data
    assert data["idle_sweeps"] == ["options.burning"]
    assert "Sweeping options.burning changed nothing" in data["warnings"][0]
    assert "arbitre price" in simulate("duel/intro --games 1 --vary r1.points=10,90").out


def test_a_verdict_that_depends_on_the_bot_is_pointed_out(simulate):
    # Red wins if it runs to its objective. Blue, which cannot move, stands on a lesser one.
    Path("race.toml").write_text(RACE)
    outcome = simulate("race.toml --games 16 --second-bot random --json --csv games.csv").data
    assert (outcome["games"], len(rows()), outcome["wins"]["red"]) == (16, 16, 16)
    assert (outcome["second_opinion"]["bot"], outcome["second_opinion"]["differs"]) == ("random", True)
    assert "Another bot gives another verdict" in outcome["warnings"][0]
    assert simulate("race.toml --games 16 --json").data["second_opinion"]["bot"] == "novice"
    assert simulate("race.toml --games 16 --second-bot none --json").data["second_opinion"] is None


@pytest.mark.parametrize(
    ("first", "second", "differ"),
    [((90, 10), (10, 30), True), ((90, 10), (20, 20), True), ((50, 50), (38, 2), True),
     ((90, 10), (30, 10), False), ((62, 38), (22, 18), False), ((90, 10), (2, 1), False),
     ((9, 0), (0, 0), False)],
)  # fmt: skip
def test_verdicts_differ_only_beyond_chance(first, second, differ):
    assert verdicts_differ(*(dict(zip("ab", wins, strict=True)) for wins in (first, second))) == differ


# Files


@pytest.mark.parametrize(("lang", "title"), [("en", "Who wins"), ("fr", "Qui gagne")])
@pytest.mark.parametrize(
    "flags", ["--bots random,tactician --swap zones,first", "--vary rounds=1,2 --vary b1.count=1,2"]
)
def test_the_report_stands_alone_and_keeps_text_as_text(simulate, lang, title, flags):
    outcome = simulate(f"ambush.toml --games 4 {flags} --report page.html --lang {lang}")
    page = Path("page.html").read_text(encoding="utf-8")
    assert title in page
    assert title in outcome.out
    assert "<script>alert(1)</script> [bold]" in outcome.out
    assert "&lt;img src=x&gt;" in page
    assert '<svg class="chart' in page
    assert not re.search(r"<script|<img|<link|href=|url\(|https?:", page)


@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "\t=A1", "a;=A1", 'a,"=A1', "a\n=A1"]
)
def test_text_never_becomes_a_formula(text):
    cells = re.split(r"[;,\t\n]", inert(text))
    assert not any(cell.lstrip(' "').startswith(tuple("=+-@")) for cell in cells)


def test_ordinary_text_and_numbers_are_left_alone():
    assert [inert(text) for text in ("-2", "red-1", "1+d3")] == ["-2", "red-1", "1+d3"]


# Faults


@pytest.fixture
def faulty_bot(monkeypatch):
    """It fails in the games whose seed is even."""
    choose = RandomBot.choose

    def choose_or_fail(bot, game):
        if referee_of(game).seed % 2 == 0 and game.view()["round"] > 1:
            raise ValueError("broken;=A1")
        return choose(bot, game)

    monkeypatch.setattr(RandomBot, "choose", choose_or_fail)


@pytest.mark.usefixtures("faulty_bot")
def test_a_failed_game_is_no_draw_and_can_be_replayed(simulate):
    outcome = simulate("ambush.toml --games 8 --bots random --swap zones --json --csv games.csv")
    data, failed = outcome.data, [row for row in rows() if int(row["seed"]) % 2 == 0]
    assert outcome.status == 1
    assert 0 < data["failed"] == len(failed) == 8 - data["games"]
    assert data["draws"] == sum(row["outcome"] == "draw" for row in rows())
    assert {(row["outcome"], row["error"]) for row in failed} == {("failed", "ValueError: broken;'=A1")}
    assert all(row["seed"] in outcome.err for row in failed)
    replayed = simulate(data["failures"][0]["replay"].removeprefix("arbitre simulate"))
    assert replayed.status == 1
    assert replayed.err.endswith("ValueError: broken;=A1\n")
    assert len(replayed.out.splitlines()) == 1 + int(failed[0]["decisions"])


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_games_that_never_end_all_fail(simulate, monkeypatch, lang):
    monkeypatch.setattr(playing, "MOST_DECISIONS", 2)
    outcome = simulate(f"duel/intro --games 12 --report page.html --lang {lang}")
    assert outcome.status == 1
    assert outcome.err.count("has not ended") == Path("page.html").read_text("utf-8").count("--replay") == 10


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("duel/intro --bots tactician,genius", "genius"),
        ("duel/intro --bots random,random,random", "3"),
        ("duel/intro --games 0", "--games"),
        ("duel/intro --swap dice", "dice"),
        ("duel/intro --swap zones", "table"),
        ("war-of-the-ring/ford --swap zones", "--swap zones"),
        ("duel/intro --vary r9.life=1,2", "r9"),
        ("duel/intro --vary r1.charm=1,2", "charm"),
        ("duel/intro --vary r1.life.more=1,2", "more"),
        ("duel/intro --vary options.fog=1", "fog"),
        ("duel/intro --vary r1.life=5,0", "r1.life=0"),
        ("duel/intro --vary r1.life=many", "many"),
        ("duel/intro --vary r1.life", "r1.life=6,8,10"),
        ("duel/intro --vary r1.life=1..999999999", "50"),
        ("duel/intro --vary rounds=1 --vary Rounds=2", "Rounds"),
        ("duel/intro --vary rounds=1..50 --vary r1.life=1..5", "200"),
        ("duel/intro --vary r1.count=1,-1", "-1"),
        ("duel/intro --vary red.count=0", "red.count=0"),
        ("duel/intro --second-bot genius", "genius"),
        ("duel/intro --second-bot tactician", "--second-bot"),
        ("duel/intro --report nowhere/page.html", "nowhere/page.html"),
        ("duel/intro --report .", "."),
        ("duel/intro --report games.csv", "games.csv"),
        ("ambush.toml --report ambush.toml", "ambush.toml"),
        ("duel/intro --scheduler here", "--workers"),
        ("duel/intro --replay 1", "--replay"),
        ("nothing.toml", "nothing.toml"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_bad_input_is_refused_before_any_game(simulate, monkeypatch, line, named, lang):
    begun = []
    monkeypatch.setattr(playing, "begun", begun.append)
    Path("games.csv").write_text("earlier results")
    status, out, err = simulate(f"{line} --csv games.csv --json --lang {lang}")
    assert (status, out, begun) == (2, "", [])
    assert named in err
    assert Path("games.csv").read_text() == "earlier results"
