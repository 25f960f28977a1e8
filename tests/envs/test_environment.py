import runpy
from pathlib import Path

import numpy as np
import pytest
from pettingzoo import test as pettingzoo

import arbitre
from arbitre.envs import env

# Its advice on agents' names and on dict observations does not suit a game with sides and masks.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

PLAYED = [id for id in arbitre.scenarios() if id.endswith(("/intro", "/standard"))]


@pytest.mark.parametrize("scenario", PLAYED)
def test_pettingzoo_accepts_it(scenario):
    pettingzoo.api_test(env(scenario), num_cycles=200)
    pettingzoo.seed_test(lambda: env(scenario), num_cycles=100)


def test_an_action_plays_the_option_that_its_row_describes():
    table = env("hell-dorado/intro")
    table.reset(seed=1)
    table.step(table.options.index("first red"))
    index = table.options.index("activate r2")
    verb, piece, *_ = table.observe("red")["options"][index]
    assert (table.legend["verbs"][int(verb)], table.legend["pieces"][int(piece)]) == ("activate", "r2")
    assert not table.observe("blue")["action_mask"].any()
    table.step(index)
    assert table.game.view()["active"] == "r2"


def test_a_masked_action_is_refused_and_changes_nothing():
    table = env("hell-dorado/intro")
    table.reset(seed=1)
    before = table.game.view()
    for action in (-1, 2, None):
        with pytest.raises(ValueError, match="there are 2 options"):
            table.step(action)
    assert table.game.view() == before


def test_the_winner_gets_one_and_the_loser_minus_one():
    table, bot = env("duel/intro", render_mode="ansi"), arbitre.bot("tactician", 1)
    table.reset(seed=1)
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], over, *_ = table.last()
        table.step(None if over else bot.choose(table.game))
    assert rewards[table.game.result.winner] == 1
    assert sorted(rewards.values()) == [-1, 1]
    assert table.render().endswith("wins.")


def test_an_observation_shows_a_seat_its_own_hand_and_no_other():
    def observed(seed):
        table = env("ice-and-fire/standard")
        table.reset(seed=seed)
        while table.game.view()["round"] < 1:
            table.step(0)
        hands = {side: table.game.view(side)["sides"][side]["hand"] for side in table.agents}
        cards = np.array([name.startswith("hand_") for name in table.legend["game"]])
        seen = table.observe("red")["observation"]
        assert seen[: len(cards)][cards].sum() == len(hands["red"]) > 0
        return hands["blue"], np.concatenate([seen[: len(cards)][~cards], seen[len(cards) :]])

    (hand, rest), (other_hand, other_rest) = observed(1), observed(2)
    assert hand != other_hand
    assert (rest == other_rest).all()


def test_the_example_learns_to_beat_the_random_bot():
    learner = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "train.py"))["Learner"]
    agent = learner("hell-dorado/intro")
    agent.train(300)
    assert agent.win_rate(40) >= 0.75
