"""The games that may follow a decision, played by tacticians to the end of the round."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import log, tanh
from random import Random
from typing import Any

from arbitre.bots.tactician import promises
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance, Roll
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.ruleset_parts import Candidate
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.odds.graded_dice import PlayoutDice, TrialDice
from arbitre.kernel.valuation.candidates import candidates

_SHORTEST = 8
"""A playout that meets the end of the round in fewer decisions goes on through the next."""
_LONGEST = 90
"""The decisions after which a playout stops, however much of the round is left."""
_CERTAIN = 2 / log(3)
"""What a won game is worth, in clear leads, so that one of them wins three games in four."""
_MARGIN = 0.15
"""The weight that the lead keeps in a game that is as good as won or lost."""


class SampledPosition:
    """A position in a sampled game. It keeps what follows it, since playouts often go the same way."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.moment, self.request, self.state = referee.moment, referee.request, referee.state
        self.favourite: SampledPosition | None = None
        self._following: dict[Any, SampledPosition] = {}

    def after(self, command: Command) -> "SampledPosition":
        """Or raise `Refused`."""
        # Throws that read alike lead to the same place.
        key: Any = command
        if isinstance(self.request, Chance) and isinstance(command, Roll):
            key = self.request.read(command.faces)
        if key not in self._following:
            # The first to go on from here takes over the running step, which saves replaying it.
            referee, self._referee = self._referee, Referee(self.moment, 0, auto=False)
            referee.play(command)
            self._following[key] = SampledPosition(referee)
        return self._following[key]

    def rolled(self, dice: PlayoutDice) -> "SampledPosition":
        """After any rolls that are due."""
        position = self
        while isinstance(roll := position.request, Chance):
            position = position.after(dice.roll(roll))
        return position

    def promises(self, found: Sequence[Candidate]) -> dict[Command, float]:
        """What a tactician expects of candidates, the best first. Those that are not tried may be illegal."""
        assert self.request
        advice = self.state.setup.ruleset.advice
        values = promises(found, self.request, advice, lambda command: self.after(command).state)
        return dict(sorted(values.items(), key=lambda pair: -pair[1]))

    def after_first_legal(self, commands: Iterable[Command]) -> "SampledPosition":
        """Or else after the default."""
        assert self.request
        for command in commands:
            with suppress(Refused):
                return self.after(command)
        return self.after(self.request.default())


class Playouts:
    """In one trial, every command meets the same cards and the same luck, which then cancel out."""

    def __init__(self, referee: Referee, seat: str, random: Random, spend: Callable[[int], None]) -> None:
        self._referee, self._seat, self._random, self._spend = referee, seat, random, spend
        self._advice, self._round = referee.state.setup.ruleset.advice, referee.state.round
        self._appraise = self._advice.appraise or self._advice.evaluate
        self._luck = TrialDice(random)
        self._trial = 0
        self._last_round: int | None = None
        self.root = self._dealt()

    def next_trial(self) -> None:
        self._trial += 1
        if self._trial % 2 == 0 and (dealt := self._dealt()).state.sides != self.root.state.sides:
            self.root = dealt

    def value(self, command: Command) -> float:
        position, decisions = self.root.after_first_legal([command]), 0
        dice, last = PlayoutDice(self._luck, self._trial), max(self._last_round or 0, self._round)
        while (request := position.request) and decisions < _LONGEST:
            if position.state.round > last:
                # The first playout settles it, so that all are appraised at the same point of the game.
                if self._last_round is not None or decisions >= _SHORTEST:
                    break
                last += 1
            if isinstance(request, Chance):
                position = position.rolled(dice)
            else:
                position, decisions = self._answered(position, request, dice), decisions + 1
        self._last_round = last
        return self._worth(position.state)

    def doubt(self) -> float:
        """From 1, in an even game, to 0 in one that is as good as won or lost."""
        return 1 - tanh(self._appraise(self.root.state, self._seat) / self._advice.clear_lead / _CERTAIN) ** 2

    def _dealt(self) -> SampledPosition:
        return SampledPosition(self._referee.sample(self._seat, self._random, auto=False))

    def _answered(
        self, position: SampledPosition, request: Request[Any], dice: PlayoutDice
    ) -> SampledPosition:
        if isinstance(request, TableQuestion):
            self._spend(1)
            answers = list(request.candidates())
            return position.after_first_legal([answers[dice.pick(request, len(answers))]])
        if position.favourite is None:
            position.favourite = position.after_first_legal(self._preferences(position, request))
        return position.favourite

    def _preferences(self, position: SampledPosition, request: Request[Any]) -> Iterable[Command]:
        found = list(candidates(request, position.moment.agenda))
        self._spend(max(sum([candidate.tried for candidate in found]), 1))
        return position.promises(found) if len(found) > 1 else [candidate.command for candidate in found]

    def _worth(self, state: AnyState) -> float:
        lead = self._appraise(state, self._seat) / self._advice.clear_lead
        if state.result is None:
            outcome = tanh(lead / _CERTAIN)
        else:
            outcome = {self._seat: 1, None: 0}.get(state.result.winner, -1)
        return (1 - _MARGIN) * _CERTAIN * outcome + _MARGIN * lead
