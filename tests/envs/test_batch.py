import copy
import multiprocessing
import subprocess
import sys

import numpy as np
import pytest
from envs.episodes import alike
from gymnasium.utils.env_checker import check_env

import arbitre
from arbitre.envs import batch, env
from arbitre.envs._batch import OneSide


@pytest.fixture(scope="module")
def games():
    with batch("duel/intro", 2, opponent="random", side="blue") as games:
        yield games
    assert not any(process.is_alive() for process in games.processes)


def run(games, seed, steps):
    observations, _ = games.reset(seed=seed)
    for _ in range(steps):
        last = observations["action_mask"].sum(axis=1) - 1
        observations, *outcome = games.step(last)
        yield observations, *outcome


def test_its_games_end_and_begin_again_with_the_agent_always_to_play(games):
    ended = 0
    for observations, rewards, terminated, truncated, info in run(games, 1, 80):
        assert games.observation_space.contains(observations)
        assert observations["observation"][:, games.legend["game"].index("awaited")].all()
        assert info["side"].tolist() == ["blue", "blue"]
        assert not rewards[~terminated].any()
        assert not truncated.any()
        ended += abs(rewards).sum()
    assert ended >= 2


def test_it_gives_each_games_options_and_state(games):
    *_, (observations, *_) = run(games, 1, 5)
    assert [len(options) for options in games.options] == observations["action_mask"].sum(axis=1).tolist()
    awaited = games.legend["game"].index("awaited")
    assert games.state().shape == (2, *env("duel/intro").state_space.shape)
    assert not games.state()[:, awaited].any(), "a state is seen from the first side, and Blue is asked"


def test_it_says_why_it_cannot_be_copied(games):
    with pytest.raises(TypeError, match="a batch holds processes"):
        copy.deepcopy(games)


def test_a_seed_gives_the_same_games(games):
    first, again, other = (list(run(games, seed, 8))[-1][0] for seed in (1, 1, 2))
    assert alike(first, again)
    assert not alike(first, other)


@pytest.mark.parametrize(
    ("actions", "words"),
    [([0, 100], "action 100 is masked in game 1"), ([0], "2 whole numbers"), ([0.5, 0], "2 whole numbers")],
)
def test_a_wrong_action_is_refused_and_the_batch_goes_on(games, actions, words):
    games.reset(seed=1)
    with pytest.raises(ValueError, match=words):
        games.step(actions)
    after = games.step([0, 0])[0]
    games.reset(seed=1)
    assert alike(after, games.step([0, 0])[0])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"size": 0}, "size must be a whole number from 1"),
        ({"opponent": "genius"}, "genius"),
        ({"side": "pink"}, "one of red, blue"),
        ({"side": "red", "opponent": None}, "side must be None"),
        ({"max_steps": -1}, "max_steps must be"),
        ({"scenario": "duel/nowhere"}, "nowhere"),
    ],
)
def test_a_mistake_is_named_before_any_process_starts(arguments, words):
    before = set(multiprocessing.active_children())
    with pytest.raises((ValueError, arbitre.InvalidFile), match=words):
        batch(**{"scenario": "duel/intro", "size": 2} | arguments)
    assert set(multiprocessing.active_children()) <= before


def test_when_a_process_dies_the_batch_says_so_and_closes():
    games = batch("duel/intro", 2)
    with pytest.raises(RuntimeError, match="call reset"):
        games.step([0, 0])
    games.reset(seed=1)
    games.processes[0].kill()
    games.processes[0].join()
    with pytest.raises(RuntimeError, match="a process of the batch has ended"):
        games.step([0, 0])
    assert games.closed
    assert not games.processes[1].is_alive()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_after_an_error_in_a_process_the_batch_says_so_and_closes():
    games = batch("duel/intro", 1)
    games.reset(seed=1)
    with pytest.raises(AttributeError, match="nonsense"):
        games.get_attr("nonsense")
    with pytest.raises(RuntimeError, match="a process of the batch has ended"):
        games.step([0])
    assert games.closed


def test_a_program_with_no_main_guard_is_told_of_it(tmp_path):
    (tmp_path / "careless.py").write_text("import arbitre\narbitre.envs.batch('duel/intro', 1)\n")
    ran = subprocess.run(
        [sys.executable, tmp_path / "careless.py"], capture_output=True, text=True, timeout=120
    )
    assert '`if __name__ == "__main__":`' in ran.stderr.splitlines()[-1]


def test_gymnasium_accepts_one_of_its_games():
    game = OneSide(env("duel/intro"), "tactician", None, None)
    game.action_space.sample = lambda: np.int64(0)
    check_env(game, skip_render_check=True)


def episode(game, seed):
    sides, over = [game.reset(seed=seed)[1]["side"]], False
    while not over:
        _, reward, terminated, truncated, info = game.step(0)
        sides.append(info["side"])
        over = terminated or truncated
    return sides, reward, truncated


def test_with_no_side_given_the_agent_has_one_or_the_other_for_a_whole_game():
    game = OneSide(env("duel/intro"), "random", None, 4)
    episodes = [episode(game, seed) for seed in range(8)]
    assert {tuple(sides) for sides, _, _ in episodes} == {("red",) * 5, ("blue",) * 5}
    assert all(truncated and not reward for _, reward, truncated in episodes)


def test_with_no_opponent_the_reward_is_for_the_side_that_played_last():
    game = OneSide(env("duel/intro"), None, None, None)
    for seed in range(4):
        sides, reward, _ = episode(game, seed)
        assert set(sides) == {"red", "blue"}
        assert reward == (1 if game._table.game.result.winner == sides[-2] else -1)
