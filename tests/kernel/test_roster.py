"""Overrides that add and remove pieces."""

import json

import pytest
from records import piece, play, refused, start

import arbitre

INTROS = [id for id in arbitre.scenarios() if id.endswith("/intro")]

FIGHT = """
ruleset = "duel"
sides = [{ id = "red", pieces = [{ id = "r1" }] }, { id = "blue", pieces = [{ id = "b1" }, { id = "b2" }] }]
"""


def reloaded(game, folder):
    game.save(folder / "save.json")
    return arbitre.load(folder / "save.json")


def play_on(game, until=lambda game: False):
    bot = arbitre.bot("random", seed=1)
    while game.result is None and not until(game):
        game.play(bot.choose(game))
    return game


def test_a_removed_piece_is_out_unhurt_and_can_be_brought_back(tmp_path):
    game = play(start(tmp_path, FIGHT), "override remove b1")
    assert (piece(game, "b1")["removed"], piece(game, "b1")["wounds"]) == (True, 0)
    assert refused(game, "forcer retrait b1").rule == "arbitre.override"
    assert piece(play(game, "override place b1"), "b1")["present"]


def test_removing_the_last_foe_ends_the_game(tmp_path):
    game = play(start(tmp_path, FIGHT), "override remove b1\noverride remove b2")
    assert game.result.winner == "red"


def test_a_profile_reads_as_in_a_file_and_its_text_is_kept(tmp_path):
    game = start(tmp_path, FIGHT)
    game.play('forcer ajout bleu ogre { name = "Ogre #2,  a=b 1, 2", Vie = "30" }  # from the cellar')
    ogre = piece(game, "ogre")
    assert (ogre["side"], ogre["name"], ogre["gauges"][0]["full"]) == ("blue", "Ogre #2,  a=b 1, 2", 30)
    assert "cellar" not in game.view()["log"][-1]["text"]


def test_a_copy_is_unhurt_and_may_join_another_side(tmp_path):
    game = play(start(tmp_path, FIGHT), "override wounds b1 5\noverride add red twin B1")
    assert (piece(game, "twin")["side"], piece(game, "twin")["wounds"]) == ("red", 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("blue B1 r1", "duplicate id"),
        ("blue Red r1", "duplicate id"),
        ("blue <b> r1", "cannot be an id"),
        ("blue b3 nobody", "nobody"),
        ("green b3 r1", "green"),
        ("blue b3", "SIDE ID PROFILE"),
        ("blue b3 { life = 0 }", "profile.life: 0 is out of range"),
        ("blue b3 { lfie = 3 }", "did you mean “life”"),
        ("blue b3 { life = ", "not valid TOML"),
        ('blue b3 { weapons = [{ id = "fist", kind = "blunt" }] }', "cannot be called"),
        ('blue b3 { abilities = [{ id = "a", modify = { luck = 1 } }] }', "luck"),
        ("blue b3 { a = " + "[" * 900 + "]" * 900 + " }", "nesting limit"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_piece_is_refused_with_its_cause(tmp_path, words, cause):
    assert cause in str(refused(start(tmp_path, FIGHT), f"override add {words}"))


def test_the_piece_limit_holds(tmp_path):
    game = start(tmp_path, FIGHT.replace('id = "b2"', 'id = "foe", count = 497'))
    game.play("override add red r2 r1")
    assert "limit of 500" in str(refused(game, "override add red r3 r1"))


def test_undo_takes_the_piece_away_and_other_games_never_see_it():
    game, other = arbitre.new_game("duel/intro", seed=1), arbitre.new_game("duel/intro", seed=1)
    game.play("override add red r9 r1")
    assert "r9" not in arbitre.new_game("duel/intro").view()["pieces"]
    game.undo()
    assert game.view() == other.view()


def test_on_a_table_the_new_piece_waits_to_be_placed(tmp_path):
    game = play(arbitre.new_game("hell-dorado/intro", seed=1), "override add red r9 r2")
    while game.view()["round"] == 1:
        game.play(game.pending.default)
    game = reloaded(game, tmp_path)
    assert (piece(game, "r9")["present"], piece(game, "r9")["at"]) == (False, None)
    x, y = piece(game, "r1")["at"]
    play(game, f"override remove r1\noverride place r9 {x},{y}")
    assert (piece(game, "r9")["present"], piece(game, "r9")["at"]) == (True, [x, y])


@pytest.mark.parametrize("scenario", INTROS)
def test_in_every_game_additions_survive_a_save_with_earlier_rounds(tmp_path, scenario):
    game = arbitre.new_game(scenario, seed=1, table="declared")
    red, blue = ([id for id, it in game.view()["pieces"].items() if it["side"] == s] for s in ("red", "blue"))
    play(game, f"override add blue early {blue[0]}\noverride place early")
    play_on(game, lambda game: game.view()["round"] == 2)
    play(game, f"override add red late {red[0]}\noverride place late\noverride remove {red[-1]}")
    loaded = reloaded(reloaded(game, tmp_path), tmp_path)
    assert list(loaded.view()["pieces"]) == list(game.view()["pieces"])
    assert (loaded.view(), loaded.pending) == (game.view(), game.pending)
    assert play_on(loaded).view() == play_on(game).view()


@pytest.mark.parametrize("damage", [{"side": "green"}, {"profile": {"life": -1}}, {"profile": 3}])
def test_a_damaged_addition_is_reported(tmp_path, damage):
    play(start(tmp_path, FIGHT), "override add red r2 r1").save(path := tmp_path / "save.json")
    save = json.loads(path.read_text())
    save["added"][0] |= damage
    path.write_text(json.dumps(save))
    with pytest.raises(arbitre.InvalidFile, match=r"save\.json"):
        arbitre.load(path)
