"""The games that may follow a decision, played by tacticians to the end of the round."""

from collections.abc import Callable
from math import inf, tanh
from random import Random
from typing import Any

from arbitre.bots.playout_dice import Fate, Luck
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.cards import Draw
from arbitre.kernel.engine.dice import Chance, Roll
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.ruleset import Candidate

_LONGEST = 90
"""The decisions after which a playout stops, however much of the round is left."""
_CERTAIN = 2.5
"""What a won game is worth, in clear leads."""
_MARGIN = 0.15
"""The weight that the lead keeps in a game that is as good as won or lost."""

Appraisal = Callable[[AnyState, str], float]


class Fork:
    """A position in a sampled game. It keeps what follows it, since playouts often go the same way."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.moment, self.request, self.state = referee.moment, referee.request, referee.state
        self.favourite: Fork | None = None
        self._following: dict[Any, Fork] = {}

    def after(self, command: Command) -> "Fork":
        """Or raise `Refused`."""
        # Throws that read alike lead to the same place.
        key: Any = command
        if isinstance(self.request, Chance) and isinstance(command, Roll):
            key = self.request.read(command.faces)
        if key not in self._following:
            # The first to go on from here takes over the running step, which saves replaying it.
            referee, self._referee = self._referee, Referee(self.moment, 0, auto=False)
            referee.play(command)
            self._following[key] = Fork(referee)
        return self._following[key]

    def promise(self, candidate: Candidate, seat: str, appraise: Appraisal) -> float:
        """What a tactician expects of a candidate: nothing is worse than one that is refused."""
        try:
            state = self.after(candidate.command).state
        except Refused:
            return -inf
        if state.result and state.result.winner:
            return 1e9 if state.result.winner == seat else -1e9
        return appraise(state, seat) + candidate.prospect

    def after_or_default(self, command: Command | None) -> "Fork":
        assert self.request
        if command is not None:
            try:
                return self.after(command)
            except Refused:
                pass
        return self.after(self.request.default())


class Playouts:
    """In one trial, every command meets the same cards and the same luck, which then cancel out."""

    def __init__(self, referee: Referee, seat: str, random: Random, spend: Callable[[int], None]) -> None:
        self._referee, self._seat, self._random, self._spend = referee, seat, random, spend
        self._ruleset, self._round = referee.state.setup.ruleset, referee.state.round
        self._luck = Luck(random)
        self._trial = 0
        self.root = self._dealt()

    def next_trial(self) -> None:
        self._trial += 1
        if self._trial % 2 == 0 and (dealt := self._dealt()).state.sides != self.root.state.sides:
            self.root = dealt

    def value(self, command: Command) -> float:
        fork, fate, decisions = self.root.after_or_default(command), Fate(self._luck, self._trial), 0
        while (request := fork.request) and fork.state.round == self._round and decisions < _LONGEST:
            if isinstance(request, Draw):
                fork = fork.after(Roll((1 + fate.pick(request, request.sides),)))
            elif isinstance(request, Chance):
                fork = fork.after(fate.roll(request))
            else:
                fork, decisions = self._answered(fork, request, fate), decisions + 1
        return self._worth(fork.state)

    def _dealt(self) -> Fork:
        return Fork(self._referee.sample(self._seat, self._random, auto=False))

    def _answered(self, fork: Fork, request: Request[Any], fate: Fate) -> Fork:
        if isinstance(request, TableQuestion):
            self._spend(1)
            answers = list(request.candidates())
            return fork.after_or_default(answers[fate.pick(request, len(answers))])
        if fork.favourite is None:
            fork.favourite = fork.after_or_default(self._preferred(fork, request))
        return fork.favourite

    def _preferred(self, fork: Fork, request: Request[Any]) -> Command | None:
        ruleset, seat = self._ruleset, request.seat
        candidates = list(ruleset.candidates(request))
        self._spend(max(len(candidates), 1))
        if len(candidates) < 2:
            return candidates[0].command if candidates else None
        appraise = ruleset.appraise if seat == self._seat else ruleset.evaluate
        return max(candidates, key=lambda candidate: fork.promise(candidate, seat, appraise)).command

    def _worth(self, state: AnyState) -> float:
        lead = self._ruleset.appraise(state, self._seat) / self._ruleset.clear_lead
        if state.result is None:
            outcome = tanh(lead / _CERTAIN)
        else:
            outcome = {self._seat: 1, None: 0}.get(state.result.winner, -1)
        return (1 - _MARGIN) * _CERTAIN * outcome + _MARGIN * lead
