"""Learn to beat the tactician with a small neural network: first by copying it, then by playing it.

python examples/train.py [SCENARIO] [MINUTES]
"""

import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import arbitre

Array = NDArray[Any]
HIDDEN = 48
environment = cache(arbitre.envs.env)


class Decision(NamedTuple):
    position: Array
    options: Array
    chosen: int


Episode = tuple[list[Decision], float]


def described(observation: dict[str, Array], legend: dict[str, list[str]]) -> tuple[Array, Array]:
    """The position, and for each option: its row, who acts, on whom, and how far from others it ends."""
    position, rows = observation["observation"], observation["options"][observation["action_mask"] == 1]
    pieces = position[len(legend["game"]) :].reshape(len(legend["pieces"]), -1)
    own, present, _, _, concerned, x, y = pieces.T[:7]
    _, piece, target = rows.T[:3].astype(int)
    actors = pieces[np.where(piece >= 0, piece, concerned.argmax())]
    targets = pieces[target] * (target >= 0)[:, None]
    ends = np.where(rows[:, 3:4] >= 0, rows[:, 3:5], np.where(target[:, None] >= 0, targets, actors)[:, 5:7])
    away = np.hypot(ends[:, :1] - x, ends[:, 1:] - y) + 2 * (1 - present)
    goals = np.linalg.norm(ends[:, None] - observation["objectives"][:, :2], axis=2)
    nearest = [gaps.min(axis=1).clip(max=1) for gaps in (goals, away + 2 * own)]
    return position, np.column_stack([rows, actors, targets, *nearest]).astype(np.float32)


class Inputs:
    """Of the columns that vary in a sample: each one scaled, and a flag for each value of those with few."""

    def __init__(self, sample: Array) -> None:
        varied = np.unique(sample, axis=1, return_index=True)[1]
        self.kept = varied[np.ptp(sample[:, varied], axis=0) > 0]
        self.mean, self.range = sample[:, self.kept].mean(axis=0), np.ptp(sample[:, self.kept], axis=0)
        seen = {column: np.unique(sample[:, column]) for column in self.kept}
        flags = [(column, value) for column in seen if 2 < len(seen[column]) <= 12 for value in seen[column]]
        self.flagged, self.values = [column for column, _ in flags], np.array([value for _, value in flags])
        self.size = len(self.kept) + len(flags)

    def __call__(self, rows: Array) -> Array:
        scaled = 2 * (rows[..., self.kept] - self.mean) / self.range
        return np.concatenate([scaled, rows[..., self.flagged] == self.values], axis=-1)


class Policy:
    """One hidden layer scores each option, in the light of the position."""

    def __init__(self, sample: list[Decision]) -> None:
        self.of_position = Inputs(np.stack([it.position for it in sample]))
        self.of_option = Inputs(np.concatenate([it.options for it in sample]))
        self.random = np.random.default_rng(0)
        shapes = [(self.of_position.size, HIDDEN), (self.of_option.size, HIDDEN), (HIDDEN,)]
        self.weights = [0.03 * self.random.standard_normal(shape, np.float32) for shape in shapes]
        self.squares = [np.full_like(weights, 1e-3) for weights in self.weights]

    def scores(self, position: Array, options: Array) -> Array:
        first, second, last = self.weights
        scores: Array = (self.of_position(position) @ first + self.of_option(options) @ second).clip(0) @ last
        return scores

    def reinforce(self, decisions: list[Decision], gains: Array, rate: float) -> None:
        """Make each choice likelier in proportion to its gain, a few at a time, by RMSProp."""
        for batch in np.array_split(self.random.permutation(len(decisions)), 1 + len(decisions) // 128):
            gradients = self.gradients([decisions[index] for index in batch], gains[batch])
            for weights, squares, gradient in zip(self.weights, self.squares, gradients, strict=True):
                squares += 0.01 * (gradient**2 - squares)
                weights += rate * gradient / np.sqrt(squares + 1e-8)

    def gradients(self, decisions: list[Decision], gains: Array) -> list[Array]:
        """Of the sum of the choices' log-likelihoods, each times its gain."""
        first, second, last = self.weights
        positions = self.of_position(np.stack([it.position for it in decisions]))
        options = self.of_option(np.concatenate([it.options for it in decisions]))
        counts = np.array([len(it.options) for it in decisions])
        starts = counts.cumsum() - counts
        hidden = ((positions @ first).repeat(counts, axis=0) + options @ second).clip(0)
        scores = hidden @ last
        odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(counts))
        surprise = -odds / np.add.reduceat(odds, starts).repeat(counts)
        surprise[starts + [it.chosen for it in decisions]] += 1
        surprise *= gains.repeat(counts)
        back = np.outer(surprise, last) * (hidden > 0)
        return [positions.T @ np.add.reduceat(back, starts), options.T @ back, surprise @ hidden]


def play(scenario: str, policy: Policy | None, explore: bool, seed: int) -> Episode:
    """One game against the tactician, on alternate sides. With no policy, a tactician plays for us."""
    env, tactician = environment(scenario), arbitre.bot("tactician", seed)
    random = np.random.default_rng(seed)
    env.reset(seed)
    side, decisions = env.possible_agents[seed % len(env.possible_agents)], []
    while not env.terminations[side]:
        if env.agent_selection != side:
            env.step(tactician.choose(env.game))
            continue
        position, options = described(env.observe(side), env.legend)
        if policy is None:
            chosen = env.options.index(tactician.choose(env.game))
        else:
            noise = explore * random.gumbel(size=len(options))
            chosen = int(np.argmax(policy.scores(position, options) + noise))
        if len(options) > 1:
            decisions.append(Decision(position, options, chosen))
        env.step(chosen)
    return decisions, env.rewards[side]


class Learner:
    """`spread` is a `map`, which may share the games out among processes."""

    def __init__(self, scenario: str, games: int, spread: Callable[..., Iterable[Episode]] = map) -> None:
        """It begins by copying the tactician's choices in so many games."""
        self.scenario, self.spread, self.seeds = scenario, spread, count()
        shown = [decision for decisions, _ in self.play(None, games) for decision in decisions]
        self.policy = Policy(shown[:5000])
        for rate in (3e-3, 3e-3, 3e-3, 3e-3, 1e-3, 1e-3):
            self.policy.reinforce(shown, np.ones(len(shown)), rate)
        size = self.policy.of_position.size + 1
        self.products, self.sums = np.zeros((size, size)), np.zeros(size)

    def play(self, policy: Policy | None, games: int, explore: bool = False) -> list[Episode]:
        """No seed serves twice."""
        return list(self.spread(partial(play, self.scenario, policy, explore), islice(self.seeds, games)))

    def practise(self, games: int) -> float:
        """Play, then favour the choices after which things went better than expected. Gives the win rate."""
        episodes = [it for it in self.play(self.policy, games, explore=True) if it[0]]
        decisions = [decision for decisions, _ in episodes for decision in decisions]
        rewards = np.array([reward for decisions, reward in episodes for _ in decisions])
        expected, gains = iter(self.expectations(decisions, rewards)), []
        for own, reward in episodes:
            values = [*islice(expected, len(own)), reward]
            # A choice gets the credit for the next change in expectation, and less for each later one.
            gains += [np.diff(values)[step:] @ 0.7 ** np.arange(len(own) - step) for step in range(len(own))]
        # The longer the games, the less their results say of one choice, and the shorter its steps.
        rate = games / len(decisions) / 80
        self.policy.reinforce(decisions, (gains - np.mean(gains)) / np.std(gains), rate)
        return win_rate(episodes)

    def expectations(self, decisions: list[Decision], rewards: Array) -> Array:
        """The reward that each position promises, by a ridge regression that forgets older games."""
        inputs = self.policy.of_position(np.stack([it.position for it in decisions]))
        inputs = np.column_stack([inputs, np.ones(len(inputs), np.float32)])
        self.products = 0.9 * self.products + inputs.T @ inputs
        self.sums = 0.9 * self.sums + inputs.T @ rewards
        fitted = np.linalg.solve(self.products + 100 * np.eye(len(self.sums)), self.sums)
        expected: Array = (inputs @ fitted).clip(-1, 1)
        return expected


def win_rate(episodes: list[Episode]) -> float:
    return sum(reward > 0 for _, reward in episodes) / len(episodes)


def main(scenario: str = "duel/intro", minutes: str = "9") -> None:
    end = time.monotonic() + 60 * float(minutes)
    with ProcessPoolExecutor(2) as pool:
        learner = Learner(scenario, 500, partial(pool.map, chunksize=50))
        print(f"From copying the tactician, it wins {win_rate(learner.play(learner.policy, 500)):.0%}.")
        while time.monotonic() < end:
            print(f"In practice, it wins {np.mean([learner.practise(200) for _ in range(5)]):.0%}.")
        print(f"It now wins {win_rate(learner.play(learner.policy, 1000)):.0%} of 1,000 new games.")


if __name__ == "__main__":
    main(*sys.argv[1:])
