"""The AEC environment. One step is one of the referee's decisions."""

import operator
from collections.abc import Mapping
from copy import copy, deepcopy
from os import PathLike
from random import Random
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from arbitre.envs._columns import BOUND, Floats
from arbitre.envs._legend import Legend
from arbitre.envs._option_rows import OptionRows
from arbitre.envs._options import ACTIONS, options
from arbitre.envs._position import Position
from arbitre.envs._scenery import OBJECTIVE_COLUMNS, terrain_rows
from arbitre.formats.scenarios.army_substitution import load_with_armies
from arbitre.game import Game, referee_of
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.model.ruleset import Setup

_MASKS = np.tri(ACTIONS + 1, ACTIONS, -1, dtype=np.int8)
"""By the number of options."""
_NOT_BEGUN = "call reset() first"
_FROM_THE_SETUP = ("_setup", "_option_rows", "_terrain", "_position", "_legal")
"""The attributes that a pickle leaves out, since they can be made again."""


def checked_count(name: str, count: int) -> int:
    if not isinstance(count, int | np.integer) or count < 1:
        raise ValueError(f"{name} must be a whole number from 1, not {count!r}")
    return int(count)


class Environment(AECEnv):  # type: ignore[misc]
    """Action `i` plays `options[i]`, which row `i` of the observation's "options" describes."""

    metadata = {"name": "arbitre_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | PathLike[str],
        render_mode: str | None,
        armies: Mapping[str, str | PathLike[str]],
        max_steps: int | None,
        advice: bool,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self._max_steps = None if max_steps is None else checked_count("max_steps", max_steps)
        self._advice = advice
        self._seeds = Random()
        self._referee: Referee | None = None
        first = self._lay_out(load_with_armies(scenario, armies))
        self.possible_agents = list(self._setup.forces)
        shapes = {key: array.shape for key, array in self._seen(first, self.possible_agents[0], []).items()}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {key: _box(shape) for key, shape in shapes.items()}
                | {"action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)}
            )
            for agent in self.possible_agents
        }
        self.state_space = _box(self._whole_state(first).shape)

    def _lay_out(self, setup: Setup) -> Referee:
        """Name the columns, and give a game that has just begun."""
        self._setup, legend = setup, Legend(setup)
        first = self._begin(0)
        self._position, self._option_rows = Position(first.state, legend), OptionRows(legend)
        terrain_names, self._terrain = terrain_rows(setup.scenario, legend)
        self._legal: list[Command] | None = None
        self.legend = {
            "game": self._position.game_names,
            "pieces": list(legend.pieces),
            "piece": self._position.piece_names,
            "option": self._option_rows.names,
            "verbs": list(legend.verbs),
            "words": list(legend.words),
            "questions": list(legend.questions),
            "cards": legend.cards,
            "terrain": terrain_names,
            "objective": list(OBJECTIVE_COLUMNS),
        }
        return first

    def _begin(self, seed: int) -> Referee:
        return Referee.begin(self._setup, seed, auto=True, table="measured")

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
            raise RuntimeError(_NOT_BEGUN)
        return self._referee

    def _commands(self) -> list[Command]:
        if self._legal is None:
            self._legal = options(self._playing, self._advice)
        return self._legal

    # Playing

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(int(seed))
        self._referee = self._begin(self._seeds.getrandbits(64) if seed is None else int(seed))
        self._steps = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._moved_on()

    def step(self, action: int | str | None) -> None:
        """Takes an index into `options`, or any legal command as text, such as a bot's."""
        referee, agent = self._playing, self.agent_selection
        if not self.agents:
            raise RuntimeError("the episode is over: call reset()")
        if self.terminations[agent]:
            self._was_dead_step(action)
        elif self.truncations[agent]:
            # A wrapper may have stopped just this side, without which the game cannot go on.
            self._truncate()
            self._was_dead_step(action)
        else:
            referee.play(action if isinstance(action, str) else self._command(action), agent)
            self._steps += 1
            self._moved_on()

    def _command(self, action: int | None) -> Command:
        commands = self._commands()
        if action is None or not 0 <= operator.index(action) < len(commands):
            raise ValueError(f"action {action} is masked: there are {len(commands)} options")
        return commands[action]

    def _moved_on(self) -> None:
        self._legal = None
        if request := self._playing.request:
            self.agent_selection = request.seat
            if self._steps == self._max_steps:
                self._truncate()
            return
        result = self._playing.state.result
        for agent in self.agents:
            self.terminations[agent] = True
            if result and result.winner:
                self.rewards[agent] = 1.0 if agent == result.winner else -1.0
        self._accumulate_rewards()

    def _truncate(self) -> None:
        self.truncations.update(dict.fromkeys(self.agents, True))

    # Looking

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        if self._referee is None:
            raise RuntimeError(_NOT_BEGUN)
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        if self._referee is None:
            raise RuntimeError(_NOT_BEGUN)
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.action_spaces:
            raise ValueError(f"agent must be one of {', '.join(self.possible_agents)}, not {agent!r}")
        request = self._playing.request
        return self._seen(self._playing, agent, self._commands() if request and request.seat == agent else [])

    def _seen(self, referee: Referee, agent: str, commands: list[Command]) -> dict[str, Any]:
        state, request = referee.state, referee.request
        return {
            "observation": self._position.seen_by(agent, state, request),
            "options": self._option_rows.table(commands, request),
            "action_mask": _MASKS[len(commands)].copy(),
            "terrain": self._terrain.copy(),
            "objectives": self._position.objectives(state),
        }

    def state(self) -> Floats:
        """What the first side observes, then every side's hand."""
        return self._whole_state(self._playing)

    def _whole_state(self, referee: Referee) -> Floats:
        seen = self._position.seen_by(self.possible_agents[0], referee.state, referee.request)
        return np.concatenate((seen, self._position.hands(referee.state)), dtype=np.float32)

    def render(self) -> str | None:
        """The log so far, as a spectator reads it."""
        if self.render_mode is None:
            return None
        return "\n".join(entry["text"] for entry in self.game.view()["log"])

    def close(self) -> None:
        pass

    # Copying

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        ready = {name: vars(self)[name] for name in (*_FROM_THE_SETUP, "legend")} | {
            "_position": copy(self._position),
            "_seeds": copy(self._seeds),
            "_referee": self._referee and self._referee.clone(),
        }
        for name, value in vars(self).items():
            setattr(twin, name, ready[name] if name in ready else deepcopy(value, memo))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """Games are pickled as saves, which hold their scenario: no file is read again."""
        kept = {name: value for name, value in vars(self).items() if name not in _FROM_THE_SETUP}
        return kept | {"_setup": Game(self._begin(0)), "_referee": self._referee and self.game}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        self.__dict__.update(kept, _referee=kept["_referee"] and referee_of(kept["_referee"]))
        self._lay_out(referee_of(kept["_setup"]).state.setup)


def _box(shape: tuple[int, ...]) -> spaces.Box:
    return spaces.Box(-BOUND, BOUND, shape, np.float32)
