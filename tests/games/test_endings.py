"""How each game ends: its reason, conceding, stopping early, and scores after a correction."""

import pytest

import arbitre

INTROS = [name for name in arbitre.scenarios() if name.endswith("/intro")]


def begun(scenario, commands=12):
    game, bot = arbitre.new_game(scenario, seed=3), arbitre.bot("random", 3)
    for _ in range(commands):
        game.play(bot.choose(game))
    return game


def score(game, side):
    return game.view()["sides"][side]["score"]


@pytest.mark.parametrize("scenario", INTROS)
def test_the_goal_and_the_reason_are_sentences_in_both_languages(scenario):
    game, bot = arbitre.new_game(scenario, seed=1), arbitre.bot("random", 1)
    while game.result is None:
        game.play(bot.choose(game))

    views = [game.view(lang=lang) for lang in ("en", "fr")]
    sentences = [text for view in views for text in (view["goal"], view["result"]["reason"])]
    assert len(set(sentences)) == 4
    assert all(text.endswith(".") and "-by-" not in text for text in sentences)


@pytest.mark.parametrize("scenario", INTROS)
@pytest.mark.parametrize(("loser", "winner"), [("red", "blue"), ("blue", "red")])
def test_a_side_concedes_whoever_is_to_play(scenario, loser, winner, tmp_path):
    game = begun(scenario)

    game.play("abandonner", seat=loser)
    game.save(tmp_path / "game.json")

    view = arbitre.load(tmp_path / "game.json").view()
    reason = f"{view['sides'][winner]['name']} wins by concession."
    assert (view["result"], game.pending) == ({"winner": winner, "reason": reason}, None)


def test_no_side_concedes_for_another():
    with pytest.raises(arbitre.Refused):
        begun("duel/intro", 1).play("concede blue", seat="red")


def test_two_sides_fight_on_when_a_third_concedes():
    game = begun("duel/tavern", 3)

    game.play("concede green")
    assert game.result is None
    assert not any(it["present"] for it in game.view()["pieces"].values() if it["side"] == "green")
    with pytest.raises(arbitre.Refused, match="already out"):
        game.play("concede green")

    game.play("concede red")
    assert game.result.winner == "blue"


@pytest.mark.parametrize("scenario", [name for name in INTROS if name != "colonial/intro"])
def test_a_stopped_game_goes_to_the_side_that_is_ahead(scenario):
    game = begun(scenario, 1)
    game.play(
        f"override remove {next(id for id, it in game.view()['pieces'].items() if it['side'] == 'red')}"
    )

    game.play("override stop")

    assert game.result.winner == "blue"
    assert game.view()["result"]["reason"].endswith(" to 0.")


def test_the_colonial_side_has_held_out_in_a_stopped_game():
    game = begun("colonial/intro", 1)
    game.play("override stop")
    assert game.view()["result"]["reason"].endswith("has held out to the end.")


@pytest.mark.parametrize("scenario", [name for name in INTROS if name != "hell-dorado/intro"])
def test_a_piece_that_is_brought_back_no_longer_scores(scenario):
    game = begun(scenario, 0)
    pieces = game.view()["pieces"].items()
    id, piece = next((id, it) for id, it in pieces if it["side"] == "blue" and it["present"] and it["gauges"])
    place = "{:g},{:g}".format(*piece["at"]) if piece["at"] else ""

    game.play(f"override remove {id}")
    scored = score(game, "red")
    game.play(f"override place {id} {place}")
    taken_back = score(game, "red")
    game.play(f"override remove {id}")

    assert scored > 0
    assert (taken_back, score(game, "red")) == (0, scored)
