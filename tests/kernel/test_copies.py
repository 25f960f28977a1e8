import copy
import pickle

import pytest

import arbitre


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_in_play_goes_on_alone_and_alike(copied):
    game, bot = arbitre.new_game("ice-and-fire/intro", seed=1), arbitre.bot("random", seed=1)
    for _ in range(15):
        game.play(bot.choose(game))
    twin, before, commands = copied(game), game.view("red"), []
    while game.result is None:
        commands.append(bot.choose(game))
        game.play(commands[-1])
    assert twin.view("red") == before
    for command in commands:
        twin.play(command)
    assert twin.view("red") == game.view("red")
