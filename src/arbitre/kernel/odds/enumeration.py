"""Running steps through every outcome of their dice, with exact weights."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arbitre.deadline import check_time
from arbitre.kernel import limits
from arbitre.kernel.engine.cards import Draw
from arbitre.kernel.engine.dice import Chance, Ending
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.run import verdict
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.errors import ArbitreError
from arbitre.kernel.model.events import Event
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Outcome, Rule, Steps
from arbitre.kernel.model.table import NeedsAnswer

Branch = tuple[AnyState, Steps, int, int]
"""Where a step leads, and its chance as a numerator and a denominator. An empty agenda is an end."""

_BRANCHES_BETWEEN_CHECKS = 100


class _Node(Struct, eq=False):
    """A position, known by its identity once it is met, since hashing a state is slow."""

    state: AnyState
    agenda: Steps
    number: int
    """The same for equal states."""
    edges: "list[_Edge] | None" = None


_Edge = tuple[_Node, int, int]


class TooManyOutcomes(ArbitreError):
    pass


class Enumerator:
    """Windows are declined. Other decisions, and a declared table's questions, get their defaults.

    Equal positions are merged, so a pool of n dice followed by saves costs n² branches rather than 6ⁿ.
    """

    def __init__(
        self,
        stops_at: Callable[[Request[Any]], bool] = lambda request: False,
        stops_in: Callable[[AnyState], bool] | None = None,
        most_branches: int = 500_000,
    ) -> None:
        self.stops_at = stops_at
        self.stops_in = stops_in
        self.branches_left = self.most_branches = most_branches

    def outcomes(
        self, state: AnyState, agenda: Steps, answers: tuple[Any, ...] = ()
    ) -> dict[AnyState, Fraction]:
        """The chance of each final state. `answers` are those that the top step has had already."""
        # Weights are integers over one common denominator, which is far cheaper than fractions.
        numbers = {state: 0}
        nodes: dict[tuple[int, Steps], _Node] = {}

        def explored(start: _Node, answers: tuple[Any, ...] = ()) -> list[_Edge]:
            edges = []
            for state, agenda, ways, out_of in self._branches(start.state, start.agenda, answers):
                number = start.number if state is start.state else numbers.setdefault(state, len(numbers))
                node = nodes.setdefault((number, agenda), _Node(state, agenda, number))
                edges.append((node, ways, out_of))
            return edges

        frontier, denominator = self._spread([(explored(_Node(state, agenda, 0), answers), 1)], {}, 1)
        while any(node.agenda for node in frontier):
            opened, waiting = [], {}
            for node, weight in frontier.items():
                if node.agenda:
                    node.edges = node.edges or explored(node)
                    opened.append((node.edges, weight))
                else:
                    waiting[node] = weight
            frontier, denominator = self._spread(opened, waiting, denominator)
        return {node.state: Fraction(weight, denominator) for node, weight in frontier.items()}

    def only_end(self, state: AnyState, agenda: Steps, answers: tuple[Any, ...] = ()) -> AnyState:
        """For a subclass that gives each roll one result."""
        while agenda:
            ((state, agenda, _, _),) = self._branches(state, agenda, answers)
            answers = ()
        return state

    def _spread(
        self, opened: list[tuple[list[_Edge], int]], waiting: dict[_Node, int], denominator: int
    ) -> tuple[dict[_Node, int], int]:
        scale = lcm(*{out_of for edges, _ in opened for _, _, out_of in edges})
        frontier = defaultdict(int, {node: weight * scale for node, weight in waiting.items()})
        for edges, weight in opened:
            for node, ways, out_of in edges:
                frontier[node] += weight * ways * (scale // out_of)
        return frontier, denominator * scale

    def _branches(
        self, state: AnyState, agenda: Steps, answers: tuple[Any, ...] = (), ways: int = 1, out_of: int = 1
    ) -> list[Branch]:
        """A generator cannot be forked, so the top step is run afresh for each sequence of throws."""
        try:
            reached, answers = self._run(state, agenda, answers)
        except NeedsAnswer as untold:
            question = TableQuestion(state, untold)
            facts = state.table.implied(untold) or verdict(question, question.default())
            table = state.table.told(facts, untold.version)
            return self._branches(replace(state, table=table), agenda, answers, ways, out_of)
        if isinstance(reached, tuple):
            return [self._branch(reached, agenda, ways, out_of)]
        if self.stops_at(reached):
            return [(reached.state, (), ways, out_of)]
        assert isinstance(reached, Chance)
        results, branches = self._results(reached), []
        throws = out_of * sum(results.values())
        for result, count in results.items():
            if reached.sequel and (outcome := self._ending(reached.sequel, result)):
                branches.append(self._branch(outcome, agenda, ways * count, throws))
            else:
                branches += self._branches(state, agenda, (*answers, result), ways * count, throws)
        return branches

    def _branch(self, outcome: Outcome[AnyState], agenda: Steps, ways: int, out_of: int) -> Branch:
        state, following = outcome
        ends = state.result or (self.stops_in and self.stops_in(state))
        return state, () if ends else following + agenda[1:], ways, out_of

    def _ending(self, sequel: Callable[[Any], Ending[AnyState]], result: Any) -> Outcome[AnyState] | None:
        """How a step ends after a roll, unless it has more to ask."""
        self._count_a_branch()
        try:
            ending = sequel(result)
            if isinstance(ending, tuple):
                return ending
            _request_after(ending, (None,))
        except StopIteration as finished:
            outcome: Outcome[AnyState] = finished.value
            return outcome
        except NeedsAnswer:
            pass
        return None

    def _results(self, chance: Chance[Any]) -> Mapping[Any, int]:
        if chance.dice > limits.ODDS_DICE:
            raise TooManyOutcomes("odds-too-many-dice", dice=chance.dice, limit=limits.ODDS_DICE)
        # Windows are declined, so which card is drawn changes nothing.
        return {chance.cards[0]: 1} if isinstance(chance, Draw) else chance.outcomes()

    def _run(
        self, state: AnyState, agenda: Steps, answers: tuple[Any, ...]
    ) -> tuple[Outcome[AnyState] | Request[Any], tuple[Any, ...]]:
        """The top step's outcome, or where it must throw or stop, and all its answers up to there."""
        self._count_a_branch()
        running = agenda[0].run(state)
        if isinstance(running, tuple):
            return running, answers
        try:
            asked = _request_after(running, (None, *answers))
            while not (isinstance(asked, Chance) or self.stops_at(asked)):
                self._count_a_branch()
                answers += (asked.check(asked.decline if isinstance(asked, Window) else asked.default()),)
                asked = _request_after(running, answers[-1:])
        except StopIteration as finished:
            return finished.value, answers
        return asked, answers

    def _count_a_branch(self) -> None:
        self.branches_left -= 1
        if not self.branches_left % _BRANCHES_BETWEEN_CHECKS:
            check_time()
        if self.branches_left < 0:
            raise TooManyOutcomes("odds-too-many", limit=self.most_branches)


class Sampler(Enumerator):
    """It follows one throw of each roll, where there are too many to follow them all."""

    def end(self, random: Random, state: AnyState, agenda: Steps, answers: tuple[Any, ...] = ()) -> AnyState:
        self._random = random
        return self.only_end(state, agenda, answers)

    def _results(self, chance: Chance[Any]) -> Mapping[Any, int]:
        if chance.dice > limits.ODDS_DICE:
            return {chance.read(tuple(self._random.choices(range(1, chance.sides + 1), k=chance.dice))): 1}
        results = super()._results(chance)
        # The weights of a large pool are too great for floats.
        drawn = self._random.randrange(sum(results.values()))
        return {list(results)[bisect(list(accumulate(results.values())), drawn)]: 1}


def _request_after(running: Rule[Any], replies: tuple[Any, ...]) -> Request[Any]:
    for reply in replies:
        asked = running.send(reply)
        while type(asked) is Event:
            asked = next(running)
    request: Request[Any] = asked
    return request
