"""Steps a second of the environment, beside PettingZoo's chess."""

import warnings
from collections.abc import Iterator
from itertools import count
from typing import Any

import arbitre
from benchmarks.timing import STANDARD, Row, Work, beside


def _episodes(env: Any) -> Work:
    """PettingZoo's own loop: observe, sample under the mask, step."""
    seeds = count()
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)

    def episode() -> int:
        env.reset(seed=next(seeds))
        steps = 0
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            over = terminated or truncated
            env.step(None if over else env.action_space(agent).sample(observation["action_mask"]))
            steps += 1
        return steps

    return episode


def measure(quick: bool) -> Iterator[Row]:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        from pettingzoo.classic import chess_v6
    for scenario in STANDARD:
        ours, theirs, ratio = beside(_episodes(arbitre.envs.env(scenario)), _episodes(chess_v6.env()), quick)
        yield (
            f"Environment steps a second, `{scenario}`",
            f"{ours:,.0f}: {ratio:.1f} × chess_v6’s {theirs:,.0f}",
        )
