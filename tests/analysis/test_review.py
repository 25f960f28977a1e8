"""Was it the dice, or me? Nothing here depends on how well the bots play."""

import json
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from types import SimpleNamespace

import pytest
from kernel.samples import installed
from msgspec.structs import replace
from records import deck, play, start

import arbitre
from arbitre.analysis.balance.errors import CannotRun
from arbitre.analysis.review import stages, tasks
from arbitre.analysis.review.costs import Judgements
from arbitre.analysis.review.findings import Swing
from arbitre.analysis.review.history import retraced
from arbitre.analysis.review.judging import Comparison, Suspicion
from arbitre.analysis.review.stages import Review
from arbitre.analysis.review.wording import ReviewWording
from arbitre.game import referee_of

TESTS = Path(__file__).parents[1]
LAST_SHOT = (TESTS / "page" / "scenarios" / "last-shot.toml").read_text(encoding="utf-8")
LAD = "{ profile = { life = 8 } },"
BRAWL = f"""
ruleset = "duel"
sides = [{{ id = "red", pieces = [{LAD * 2}] }}, {{ id = "blue", pieces = [{LAD * 2}] }}]
"""
RACE = """
ruleset = "hell-dorado"
rounds = 2
table = { size = [20, 40] }
objectives = [{ at = [10, 20] }]
sides = [
  { id = "red", pieces = [{ id = "r1", at = [10, 7] }] },
  { id = "blue", pieces = [{ id = "b1", at = [1, 39], profile = { move = 1 } }] },
]
"""
CARDS = deck(
    **{f"rally{n}": f"when = 'activation', heal = {n}" for n in (3, 4)},
    **{f"trifle{n}": "when = 'activation', heal = 1" for n in (1, 2, 3)},
)
HANDS = ("rally3", "rally4", "trifle1"), ("trifle1", "trifle2", "trifle3")
HIDDEN_HANDS = f"""
ruleset = "ice-and-fire"
rounds = 1
table = {{ size = [30, 30] }}

[[sides]]
id = "red"
pieces = [{{ id = "r1", at = [15, 10] }}]

[[sides]]
id = "blue"
{CARDS}
pieces = [{{ id = "b1", at = [15, 16], facing = 180, wounds = 10 }}]
"""


@pytest.fixture(autouse=True)
def short_study(monkeypatch):
    monkeypatch.setattr(stages, "games_to_study", lambda decisions: 24)


def findings_of(game, places=1):
    review = Review(referee_of(game))
    while review.findings is None:
        review.add(map(tasks.perform, review.next_tasks(places)))
    return review.findings


def reviewed(game, lang="en", places=1):
    data = ReviewWording(findings_of(game, places), lang).as_data()
    for side, swing in data["sides"].items():
        moved = swing["decisions"] + swing["dice"] + swing["other"]
        assert swing["start"] + moved == pytest.approx(swing["end"], abs=1e-3)
        assert data["chances"][side][-1] == swing["end"]
    assert list(map(sum, zip(*data["chances"].values(), strict=True))) == pytest.approx(
        [1] * len(data["rounds"]), abs=1e-3
    )
    return data


def played_out(game, red="tactician", faces=None, seed=1, until=lambda game: game.result):
    """`faces` gives a side's dice, where they are typed."""
    bots = {"red": arbitre.bot(red, seed)}, arbitre.bot("tactician", seed)
    while not until(game):
        asked = game.pending
        if asked.kind == "roll" and asked.seat in (faces or {}):
            game.play(f"roll {f'{faces[asked.seat]} ' * asked.dice}")
        else:
            game.play(bots[0].get(asked.seat, bots[1]).choose(game))
    return game


def last_shot(folder, record):
    return played_out(play(start(folder, LAST_SHOT), f"first red\nactivate r1\n{record}"))


def edited(game, folder, change):
    game.save(file := folder / "game.json")
    change(data := json.loads(file.read_bytes()))
    file.write_text(json.dumps(data))
    return arbitre.load(file)


def test_a_blunder_is_a_turning_point_with_a_better_move_and_its_reason(tmp_path):
    review = reviewed(last_shot(tmp_path, "wait"))
    (point,) = review["turning_points"]
    assert (point["cause"], point["side"], point["decision"], point["round"]) == ("mistake", "red", 2, 1)
    assert (point["played"]["command"], point["better"]["command"][:6]) == ("wait", "aim b1")
    assert "Imp" in point["better"]["text"]
    assert "Imp" in point["reason"]
    assert review["sides"]["red"]["mistakes"] == pytest.approx(0.5, abs=0.05)
    assert review["sides"]["blue"]["mistakes"] == review["sides"]["red"]["luck"] == 0
    assert review["verdict"].startswith("It was mostly the decisions")


def test_a_move_whose_harm_shows_only_later_is_a_mistake_too(tmp_path):
    game = play(start(tmp_path, RACE, dice="auto"), "first red\nactivate r1\nrun 10,1")
    review = reviewed(played_out(game))
    point = review["turning_points"][0]
    assert (point["cause"], point["played"]["command"]) == ("mistake", "run 10,1")
    assert "objective" in point["reason"]
    assert review["sides"]["red"]["mistakes"] > 0.25 > review["sides"]["blue"]["mistakes"]


@pytest.mark.parametrize(("loss", "least", "most"), [(0.0, 0.0, 0.1), (0.02, 0.25, 0.5)])
def test_small_losses_add_up_and_noise_does_not(loss, least, most):
    random, suspicions = Random(1), dict.fromkeys(range(20), Suspicion("red", "wait", 0.0, 0.04, False))

    def lost():
        tried = {move: Comparison(0.5, 0.5 + random.gauss(loss, 0.04), 0.04) for move in suspicions}
        return Judgements(suspicions, tried, {}).lost_by("red")

    assert least <= fmean(lost() for _ in range(50)) < most


def test_a_good_shot_that_misses_is_bad_luck_and_no_mistake(tmp_path):
    review = reviewed(last_shot(tmp_path, "aim b1\nroll 1 1 1 1"), "fr")
    (point,) = review["turning_points"]
    assert (point["cause"], point["side"], point["better"]) == ("dice", "blue", None)
    assert "1 1 1 1" in point["log"][0]
    assert review["sides"]["red"]["mistakes"] == 0
    assert review["sides"]["red"]["luck"] < -0.25
    assert review["verdict"].startswith("Ce sont surtout les dés")


def test_sixes_are_luck(tmp_path):
    sides = reviewed(played_out(start(tmp_path, BRAWL), faces={"red": 6, "blue": 3}))["sides"]
    assert sides["red"]["luck"] > 0.25 > sides["blue"]["luck"]


def test_a_game_that_tacticians_lose_to_ones_is_lost_to_the_dice():
    game = played_out(arbitre.new_game("colonial/intro", seed=1, dice="typed"), faces={"red": 1})
    review = reviewed(game)
    red = review["sides"]["red"]
    assert red["dice"] < -0.7 * red["start"]
    assert red["luck"] < -0.1
    assert review["verdict"].startswith("It was mostly the dice")


@pytest.mark.parametrize(
    ("dice", "own", "others", "verdict"),
    [(0.0, 0.0, 0.4, "mostly the decisions"), (0.0, 0.0, 0.1, "seems to have been the play"),
     (0.0, 0.2, 0.0, "Neither the rolls"), (0.3, 0.0, 0.3, "both"), (0.3, 0.0, 0.0, "mostly the dice")],
)  # fmt: skip
def test_a_verdict_credits_the_play_only_as_far_as_mistakes_bear_it_out(tmp_path, dice, own, others, verdict):
    sides = {
        "red": Swing(0.4, 0.6 - dice, dice, 0, 1, own, 0),
        "blue": Swing(0.6, dice - 0.6, -dice, 0, 0, others, 0),
    }
    findings = SimpleNamespace(history=retraced(referee_of(start(tmp_path, LAST_SHOT))), sides=sides)
    assert verdict in ReviewWording(findings, "en").verdict()


def test_luck_averages_nothing_and_a_random_player_errs_far_more(tmp_path, monkeypatch):
    monkeypatch.setattr(tasks, "play", cached(tasks.play))
    games = [
        played_out(
            start(tmp_path, LAST_SHOT.replace("life = 1", "life = 4"), dice="auto", seed=seed), seed=seed
        )
        for seed in range(12)
    ]
    luck = [findings_of(game).sides["red"].luck for game in games]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
    assert max(luck) > 0.05
    assert min(luck) < -0.05
    careless = [
        played_out(start(tmp_path, LAST_SHOT, dice="auto", seed=seed), "random", seed=seed)
        for seed in range(4)
    ]
    careful = [findings_of(game).sides["red"].mistakes for game in games]
    assert fmean(findings_of(game).sides["red"].mistakes for game in careless) > 0.1 + 5 * fmean(careful)


def cached(play):
    """The bots' games of a scenario are the same for all its reviews."""
    games = {}

    def once(survey, history, seed):
        key = str(history.end.state.setup.scenario), seed
        return games.get(key) or games.setdefault(key, play(survey, history, seed))

    return once


def hidden_hands(folder, cards, rounds=1):
    game = start(folder, HIDDEN_HANDS.replace("rounds = 1", f"rounds = {rounds}"))
    play(game, "\n".join(f"drew {card}" for card in cards))
    return play(game, "activate r1\nend")


def test_games_that_differ_only_in_secrets_judge_a_decision_alike(tmp_path):
    strong, weak = (reviewed(hidden_hands(tmp_path, hand)) for hand in HANDS)
    mistakes = [
        [it for it in review["turning_points"] if it["cause"] == "mistake"] for review in (strong, weak)
    ]
    assert mistakes[0] == mistakes[1] != []
    assert strong["sides"]["red"]["mistakes"] == weak["sides"]["red"]["mistakes"]
    assert strong["warnings"] == ["The game is not over: this is how it has gone so far."]


def test_cards_drawn_are_luck(tmp_path, monkeypatch):
    monkeypatch.setattr(tasks, "play", cached(tasks.play))
    strong, weak = (findings_of(hidden_hands(tmp_path, hand, rounds=2)).sides["blue"] for hand in HANDS)
    assert strong.luck > 0 > weak.luck


def test_it_is_the_same_however_the_work_is_shared(tmp_path):
    game = last_shot(tmp_path, "wait")
    assert reviewed(game, places=3) == reviewed(game)


def test_three_sides_share_the_chances_and_one_that_concedes_has_none(tmp_path):
    game = start(
        tmp_path,
        BRAWL.replace("sides = [", f'sides = [{{ id = "green", pieces = [{LAD * 2}] }},'),
        dice="auto",
    )
    play(played_out(game, until=lambda game: game.view()["round"] == 2), "concede green")
    findings = findings_of(played_out(game))
    green, wording = findings.sides["green"], ReviewWording(findings, "en")
    assert (green.end, findings.after_each_decision("green")[-2]) == (0, 0)
    assert green.other < -0.01
    for account in map(wording.account, findings.sides):
        assert account.start.amount + sum(it.amount for it in account.changes) == account.end.amount
        assert all(sum(part.amount for part in it.parts) == it.amount for it in account.changes[:2])


def test_a_correction_is_neither_luck_nor_a_mistake(tmp_path):
    red = reviewed(last_shot(tmp_path, "override wounds r1 8"))["sides"]["red"]
    assert (red["mistakes"], red["luck"], red["end"]) == (0, 0, 0)
    assert red["other"] < -0.9


def test_a_game_with_no_advice_is_reviewed(tmp_path):
    with installed(tmp_path, "joust"):
        game = played_out(arbitre.new_game("joust/intro", seed=1), "random")
        review = reviewed(game)
    assert review["warnings"] == []
    assert review["sides"][game.result.winner or "red"]["end"] >= 0.5


@pytest.mark.parametrize("dice", ["auto", "typed"])
@pytest.mark.parametrize("scenario", [it for it in arbitre.scenarios() if it.endswith("/intro")])
def test_any_game_is_retraced_from_its_save_whatever_its_seed(scenario, dice, tmp_path):
    game, bot = arbitre.new_game(scenario, seed=3, dice=dice), arbitre.bot("random", 3)
    for count in range(150):
        if count == 20:
            game.undo(consent=True)
            game.play("override side red points 1")
        if game.pending:
            game.play(bot.choose(game))
    history = retraced(referee_of(edited(game, tmp_path, lambda data: data.update(seed="99"))))
    assert (history.of_kind("gap"), len(history.of_kind("correction"))) == ([], 1)
    assert len(history.of_kind("roll")) == referee_of(game).moment.throws


@pytest.mark.parametrize("damage", ["command", "roll", "lost commands"])
def test_a_round_that_cannot_be_played_again_is_left_out_alone(tmp_path, damage):
    game = played_out(start(tmp_path, BRAWL, dice="auto"), until=lambda game: game.view()["round"] == 2)
    first_round = len(retraced(referee_of(game)).of_kind("decision"))

    def change(data):
        if damage == "command":
            data["commands"][0]["command"] = "no such verb"
        elif damage == "roll":
            next(it for it in data["log"] if "faces" in it.get("args", {}))["args"]["faces"] = "six"
        else:
            data.update(commands=data["commands"][first_round:], commands_complete=False)

    whole = len(retraced(referee_of(played_out(game))).of_kind("decision"))
    review = reviewed(edited(game, tmp_path, change))
    assert len(review["rounds"]) == whole - first_round
    (warning,) = review["warnings"]
    assert warning.startswith("Round 1 is left out")
    assert ("did not keep" in warning) == (damage == "lost commands")


def test_what_cannot_be_reviewed_says_why(tmp_path):
    def corrected(data):
        data["scenario"]["sides"][1]["pieces"][0]["profile"]["defence"] = 6

    games = {
        "review-too-soon": start(tmp_path, LAST_SHOT),
        "review-no-map": play(start(tmp_path, LAST_SHOT, table="declared"), "first red"),
        "review-no-commands": arbitre.load(TESTS / "promises/release-1/saves/hell-dorado-measured.json"),
        "review-rules-changed": edited(last_shot(tmp_path, "aim b1\nroll 4 4 4 4"), tmp_path, corrected),
    }
    for key, game in games.items():
        with pytest.raises(CannotRun) as refusal:
            Review(referee_of(game))
        assert refusal.value.key == key
        assert refusal.value.in_language("fr") != str(refusal.value)


def test_a_slow_machine_does_less_and_says_so(tmp_path):
    review = Review(referee_of(last_shot(tmp_path, "wait")))
    while review.findings is None:
        (task,) = review.next_tasks(1)
        review.add([replace(tasks.perform(replace(task, items=task.items[:1])), seconds=5)])
    wording = ReviewWording(review.findings, "en")
    assert "only 12 times" in next(wording.warnings())
    assert [it.cause for it in wording.turning_points()] == ["mistake"]


def test_a_fault_in_the_bots_games_is_told(tmp_path, monkeypatch):
    def unless_odd(survey, history, seed):
        return usual(survey, history, seed) if seed % 2 else 1 / 0

    game, usual = last_shot(tmp_path, "wait"), tasks.play
    monkeypatch.setattr(tasks, "play", unless_odd)
    assert "ZeroDivisionError" in reviewed(game)["warnings"][-1]
    monkeypatch.setattr(tasks, "play", lambda *_: 1 / 0)
    with pytest.raises(CannotRun, match="ZeroDivisionError"):
        findings_of(game)
