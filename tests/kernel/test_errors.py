import pickle

import pytest

import arbitre


@pytest.mark.parametrize(
    "mistake",
    [
        lambda game: game.play("activate b1"),
        lambda game: game.play("override allow activate b1"),
        lambda game: game.play("pass", "green"),
        lambda game: arbitre.new_game("no-such/scenario"),
        lambda game: arbitre.load("no-such-save.json"),
        lambda game: arbitre.bot("oracle"),
    ],
)
def test_an_error_crosses_to_another_process_with_its_words(brawl, mistake):
    with pytest.raises(arbitre.ArbitreError) as raised:
        mistake(brawl())
    error, copy = raised.value, pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), vars(copy)) == (type(error), vars(error))
    assert (str(copy), copy.in_language("fr")) == (str(error), error.in_language("fr"))


@pytest.mark.parametrize("setting", [{"dice": "loaded"}, {"table": "round"}])
def test_a_wrong_setting_names_the_right_ones(setting):
    with pytest.raises(ValueError, match="must be"):
        arbitre.new_game("hell-dorado/intro", **setting)


@pytest.mark.parametrize("setting", [{"seat": "green"}, {"lang": "de"}])
def test_a_view_is_for_a_known_seat_and_language(brawl, setting):
    with pytest.raises(ValueError, match="must be"):
        brawl().view(**setting)


@pytest.mark.parametrize("seed", ["1", 1.5])
def test_a_seed_is_an_integer(seed):
    with pytest.raises(TypeError, match="integer"):
        arbitre.new_game("hell-dorado/intro", seed)


def test_an_empty_path_is_not_taken_for_the_current_folder(brawl):
    for use in (arbitre.new_game, arbitre.load, brawl().save):
        with pytest.raises(arbitre.InvalidFile, match="the name of the file is empty"):
            use("")
