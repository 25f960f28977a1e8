"""Games in other processes, as one of Gymnasium's vector environments."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any, NoReturn, Self

import gymnasium
import numpy as np
from gymnasium.vector import AsyncVectorEnv, AutoresetMode

from arbitre.bots import bot
from arbitre.envs._columns import Floats
from arbitre.envs._environment import Environment, checked_count

Observation = dict[str, Any]

_MOST_FALSE_STARTS = 100
_LOST = (
    "a process of the batch has ended, and the batch is closed. "
    'A program must make its batch under `if __name__ == "__main__":`'
)


class OneSide(gymnasium.Env[Observation, int]):
    """A game as one agent meets it. With no `opponent`, that agent plays whichever side is asked."""

    def __init__(
        self, table: Environment, opponent: str | None, side: str | None, max_steps: int | None
    ) -> None:
        self._table = copy(table)
        self._opponent, self._sides = opponent, [side] if side else table.possible_agents
        self._max_steps = max_steps
        self.observation_space = self._table.observation_space(self._sides[0])
        self.action_space = self._table.action_space(self._sides[0])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_MOST_FALSE_STARTS):
            dice, choices = self.np_random.integers(2**63, size=2).tolist()
            self._table.reset(dice)
            self._bot = bot(self._opponent, choices) if self._opponent else None
            self._side, self._steps = self._sides[self.np_random.integers(len(self._sides))], 0
            if self._wait_for_a_decision():
                return self._table.observe(self._side), {"side": self._side}
        raise RuntimeError(f"{self._side} has no decision to make in this scenario")

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._table.step(action)
        self._steps += 1
        goes_on, reward = self._wait_for_a_decision(), self._table.rewards[self._side]
        truncated = goes_on and self._steps == self._max_steps
        return self._table.observe(self._side), reward, not goes_on, truncated, {"side": self._side}

    @property
    def options(self) -> list[str]:
        return self._table.options

    def state(self) -> Floats:
        return self._table.state()

    def _wait_for_a_decision(self) -> bool:
        """False if the game ends first."""
        table = self._table
        while not table.terminations[self._side]:
            if self._bot is None or table.agent_selection == self._side:
                self._side = table.agent_selection
                return True
            table.step(self._bot.choose(table.game))
        return False


class Batch(AsyncVectorEnv):
    """Gymnasium loses a process to any error in it, so actions are checked before they are sent."""

    def __init__(
        self, table: Environment, size: int, opponent: str | None, side: str | None, max_steps: int | None
    ) -> None:
        self.processes, self.parent_pipes = [], []
        checked_count("size", size)
        if max_steps is not None:
            checked_count("max_steps", max_steps)
        if opponent is not None:
            bot(opponent)
        if side not in (None, *table.possible_agents):
            raise ValueError(f"side must be None or one of {', '.join(table.possible_agents)}, not {side!r}")
        if side and not opponent:
            raise ValueError("with no opponent the agent plays every side, so side must be None")
        self.legend = table.legend
        games = [partial(OneSide, table, opponent, side, max_steps)] * size
        with self._closed_if_a_process_ends():
            super().__init__(games, context="spawn", autoreset_mode=AutoresetMode.SAME_STEP)

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        with self._closed_if_a_process_ends():
            return super().reset(**arguments)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        with self._closed_if_a_process_ends():
            return super().step(actions)

    @property
    def options(self) -> tuple[list[str], ...]:
        """Those of each game."""
        return self._asked("options")

    def state(self) -> Floats:
        """A row for each game."""
        return np.stack(self._asked("state"))

    def _asked(self, name: str) -> tuple[Any, ...]:
        self._option_counts()
        with self._closed_if_a_process_ends():
            return self.call(name)

    def _option_counts(self) -> Any:
        counts = self.observations["action_mask"].sum(axis=1)
        if not counts.all():
            raise RuntimeError("call reset() first")
        return counts

    def step_async(self, actions: Any) -> None:
        actions, counts = np.asarray(actions), self._option_counts()
        if actions.shape != counts.shape or actions.dtype.kind not in "iu":
            raise ValueError(f"actions must be {len(counts)} whole numbers, not {actions.tolist()}")
        for game, (action, count) in enumerate(zip(actions.tolist(), counts.tolist(), strict=True)):
            if not 0 <= action < count:
                raise ValueError(f"action {action} is masked in game {game}: there are {count} options")
        super().step_async(actions)

    def close_extras(self, timeout: float | None = None, terminate: bool = False) -> None:
        """The processes keep nothing, so they are not asked: one may have died, or be thinking."""
        for process in self.processes:
            process.terminate()
        for process in self.processes:
            process.join()
        for pipe in filter(None, self.parent_pipes):
            pipe.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a batch holds processes, so it cannot be copied or pickled; one game's env can")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _closed_if_a_process_ends(self) -> Iterator[None]:
        try:
            # Gymnasium drops the pipe of a process that has raised an error.
            if None in self.parent_pipes:
                raise EOFError
            yield
        except (EOFError, ConnectionError):
            self.close()
            raise RuntimeError(_LOST) from None
