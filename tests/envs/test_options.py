import pytest
from envs.episodes import STANDARD, decisions, options_of, played

import arbitre
from arbitre.envs import env


def check_every_decision(table):
    for command in decisions(table):
        options, observation = table.options, table.last()[0]
        assert command in options
        assert observation["action_mask"].sum() == len(options)
        assert len({row.tobytes() for row in observation["options"][: len(options)]}) == len(options), options
        assert (observation["options"][len(options) :] == -1).all()


@pytest.mark.parametrize("scenario", [*STANDARD, "duel/ford", "hell-dorado/intro", "war-of-the-ring/ambush"])
def test_rows_tell_all_actions_apart_and_the_tacticians_is_among_them(scenario):
    check_every_decision(env(scenario))


def test_the_tacticians_move_is_kept_where_there_are_too_many_options(monkeypatch):
    # Made first, so that no module is imported with the smaller limit.
    table, thinned = env("war-of-the-ring/intro"), 0
    monkeypatch.setattr("arbitre.envs._options.ACTIONS", 12)
    for command in decisions(table):
        assert command in table.options
        assert table.options[0] == table.game.pending.default
        assert len(table.options) <= 12
        thinned += len(table.game.pending.options) > 12
    assert thinned


def test_without_advice_the_options_are_those_of_the_game():
    table = env("hell-dorado/intro", advice=False)
    assert all(table.options == table.game.pending.options for _ in decisions(table))


def test_every_option_is_legal():
    table = env("hell-dorado/intro")
    for _ in decisions(table):
        for option in table.options:
            table.game.play(option)


def test_an_action_plays_the_option_that_its_row_describes():
    table = played(env("hell-dorado/intro"), "first red")
    row = options_of(table)["activate r2"]
    assert table.legend["verbs"][int(row["verb"])] == "activate"
    assert table.legend["pieces"][int(row["piece"])] == "r2"
    assert not table.observe("blue")["action_mask"].any()
    table.step(table.options.index("activate r2"))
    assert table.game.view()["active"] == "r2"


def rows_in_a_game(scenario, verb):
    table = env(scenario)
    for _ in decisions(table):
        for text, row in options_of(table).items():
            if text.startswith(f"{verb} "):
                yield table.legend, text.split()[1:], row


def test_a_row_names_the_weapon():
    rows = list(rows_in_a_game("duel/intro", "lead"))
    assert rows
    assert all([legend["words"][int(row["word"])]] == words for legend, words, row in rows)


def test_a_row_holds_the_place_and_the_facing():
    width, height = arbitre.new_game("colonial/intro").view()["table"]["size"]
    rows = [(words, row) for _, words, row in rows_in_a_game("colonial/intro", "move") if len(words) == 4]
    assert rows
    for (_, place, _, facing), row in rows:
        told = [row["x"] * width, row["y"] * height, row["facing"] * 360]
        assert told == pytest.approx([*map(float, place.split(",")), float(facing) % 360], abs=1e-3)


@pytest.mark.parametrize("verb", ["command", "assign"])
def test_a_row_lists_each_piece_by_its_place_or_by_the_number_that_it_is_given(verb):
    rows = list(rows_in_a_game("colonial/intro", verb))
    assert rows
    for legend, words, row in rows:
        entries = [word.partition("=") for word in words]
        listed = {id: row[f"lists_{id}"] for id in legend["pieces"] if row[f"lists_{id}"] >= 0}
        assert listed == {id: int(number or place) for place, (id, _, number) in enumerate(entries, start=1)}
