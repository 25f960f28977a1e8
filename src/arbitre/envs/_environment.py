"""The AEC environment. One step is one of the referee's decisions."""

from os import PathLike
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from arbitre.envs._encoding import ACTIONS, BOUND, OPTION_FEATURES, Encoder
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.game import Game
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee


class Environment(AECEnv):  # type: ignore[misc]
    """Action `i` plays `options[i]`, which row `i` of the observation's "options" describes."""

    metadata = {"name": "arbitre_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, scenario: str | PathLike[str], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self._setup = load_scenario(scenario)
        self._encoder = encoder = Encoder(self._setup)
        self._seeds = Random()
        self._referee: Referee | None = None
        self._legal: list[Command] | None = None
        self.possible_agents = list(self._setup.forces)
        self.legend = {
            "game": encoder.game_features,
            "pieces": encoder.pieces,
            "piece": encoder.piece_features,
            "option": list(OPTION_FEATURES),
            "verbs": encoder.verbs,
            "words": encoder.words,
        }
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (encoder.length,), np.float32),
                options=spaces.Box(-BOUND, BOUND, (ACTIONS, len(OPTION_FEATURES)), np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """A copy of the game under way, to view, to save, or to ask a bot about."""
        return Game(self._playing.clone())

    @property
    def options(self) -> list[str]:
        return [str(command) for command in self._commands()]

    @property
    def _playing(self) -> Referee:
        if self._referee is None:
            raise RuntimeError("call reset() first")
        return self._referee

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(int(seed))
        dice = self._seeds.getrandbits(64) if seed is None else int(seed)
        self._referee = Referee.begin(self._setup, dice, auto=True, table="measured")
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._moved_on()

    def observe(self, agent: str) -> dict[str, Any]:
        request = self._playing.request
        commands = self._commands() if request and request.seat == agent else []
        mask = np.zeros(ACTIONS, dtype=np.int8)
        mask[: len(commands)] = 1
        return {
            "observation": self._encoder.position(self._playing.state, request, agent),
            "options": self._encoder.options(commands),
            "action_mask": mask,
        }

    def step(self, action: int | str | None) -> None:
        """Takes an index into `options`, or any legal command as text, such as a bot's."""
        referee = self._playing
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if isinstance(action, str):
            referee.play(action, self.agent_selection)
        elif action is not None and 0 <= action < len(self._commands()):
            referee.play(self._commands()[action])
        else:
            raise ValueError(f"action {action} is masked: there are {len(self._commands())} options")
        self._moved_on()

    def _commands(self) -> list[Command]:
        if self._legal is None:
            request = self._playing.request
            legal = list(dict.fromkeys(request.legal())) if request else []
            if len(legal) > ACTIONS:
                legal = [legal[index * len(legal) // ACTIONS] for index in range(ACTIONS)]
            self._legal = legal
        return self._legal

    def _moved_on(self) -> None:
        self._legal = None
        if request := self._playing.request:
            self.agent_selection = request.seat
            return
        result = self._playing.state.result
        for agent in self.agents:
            self.terminations[agent] = True
            if result and result.winner:
                self.rewards[agent] = 1.0 if agent == result.winner else -1.0
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The log so far, as a spectator reads it."""
        if self.render_mode is None:
            return None
        return "\n".join(entry["text"] for entry in self.game.view()["log"])

    def close(self) -> None:
        pass
