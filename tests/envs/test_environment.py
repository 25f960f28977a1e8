import copy
import pickle
from importlib.resources import files

import pytest
from envs.episodes import PLAYED, STANDARD, alike, played
from pettingzoo import test as pettingzoo

import arbitre
from arbitre.envs import env

# Its advice on agents' names and on dict observations does not suit a game with sides and masks.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize("scenario", [*PLAYED, "duel/tavern"])
def test_pettingzoo_accepts_it(scenario):
    pettingzoo.api_test(env(scenario), num_cycles=60)
    pettingzoo.seed_test(lambda: env(scenario), num_cycles=30)


def test_pettingzoo_accepts_it_when_it_is_truncated():
    pettingzoo.api_test(env("duel/intro", max_steps=5))


def test_a_masked_action_is_refused_and_changes_nothing():
    table = played(env("hell-dorado/intro"))
    before = table.game.view()
    for action in (-1, 2, None):
        with pytest.raises(ValueError, match="there are 2 options"):
            table.step(action)
    with pytest.raises(arbitre.Refused):
        table.step("activate r1")
    assert table.game.view() == before


def test_the_winner_gets_one_and_the_loser_minus_one():
    table, bot = played(env("duel/intro", render_mode="ansi")), arbitre.bot("tactician", 1)
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], over, *_ = table.last()
        table.step(None if over else bot.choose(table.game))
    assert rewards[table.game.result.winner] == 1
    assert sorted(rewards.values()) == [-1, 1]
    assert table.render().endswith("wins.")
    with pytest.raises(RuntimeError, match="the episode is over"):
        table.step(0)


def ends(table):
    """Each step's reward, termination and truncation."""
    for _ in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last()
        yield reward, terminated, truncated
        table.step(None if terminated or truncated else 0)


def test_an_episode_is_truncated_after_so_many_steps():
    table = env("hell-dorado/intro", max_steps=3)
    for _ in range(2):
        assert list(ends(played(table))) == [(0, False, False)] * 3 + [(0, False, True)] * 2


def test_a_wrapper_that_truncates_one_side_ends_the_episode():
    table = played(env("hell-dorado/intro"))
    table.truncations[table.agent_selection] = True
    assert list(ends(table)) == [(0, False, True)] * 2


def test_armies_replace_a_sides_pieces():
    armies = {"red": "duel/toll-gang"}
    pieces = list(arbitre.new_game("duel/intro", armies=armies).view()["pieces"])
    assert env("duel/intro", armies=armies).legend["pieces"] == pieces != env("duel/intro").legend["pieces"]


@pytest.mark.parametrize(
    ("wrong", "error", "words"),
    [
        (lambda: env("duel/intro", max_steps=0), ValueError, "max_steps must be a whole number from 1"),
        (lambda: env("duel/intro", armies={"pink": "duel/toll-gang"}), arbitre.InvalidFile, "pink"),
        (lambda: env("duel/intro").state(), RuntimeError, "call reset"),
        (lambda: env("duel/intro").last(), RuntimeError, "call reset"),
        (lambda: env("duel/intro").agent_iter(), RuntimeError, "call reset"),
        (lambda: played(env("duel/intro")).observe("pink"), ValueError, "one of red, blue"),
    ],
)
def test_a_mistake_is_named(wrong, error, words):
    with pytest.raises(error, match=words):
        wrong()


def pickled(table):
    return pickle.loads(pickle.dumps(table))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
@pytest.mark.parametrize("scenario", STANDARD)
def test_a_copy_goes_on_alone_and_as_the_original_would(scenario, duplicate):
    def next_steps(table, count):
        for _ in range(count):
            agent = table.agent_selection
            yield (observation := table.observe(agent))
            table.step(table.action_space(agent).sample(observation["action_mask"]))

    table = played(env(scenario))
    for agent in table.agents:
        table.action_space(agent).seed(1)
    list(next_steps(table, 25))
    twin = duplicate(table)
    assert twin.legend == table.legend
    ahead = list(next_steps(twin, 15))
    assert all(map(alike, ahead, next_steps(table, 16)))
    for each in (table, twin):
        each.reset()
    assert alike(table.last()[0], twin.last()[0])


def test_a_pickle_needs_neither_a_reset_nor_its_file(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes((files("arbitre.games.duel") / "scenarios" / "intro.toml").read_bytes())
    table = env(file, max_steps=2)
    kept = pickle.dumps(table)
    file.unlink()
    assert list(ends(played(pickle.loads(kept)))) == list(ends(played(table)))
