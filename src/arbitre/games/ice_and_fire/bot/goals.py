"""What a scenario asks of a bot: which unit goes to which objective, and what being near it promises."""

from functools import cached_property
from itertools import accumulate
from math import ceil, dist
from typing import NamedTuple

from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, between
from arbitre.games.ice_and_fire.rules.objectives import lying, may_control, quarter_of, strength
from arbitre.kit import Objective, Point, Setup
from arbitre.kit.bots import Ways, remembered
from arbitre.kit.trays import Body

_CONTESTED = 0.6
"""What is left of an objective's promise if an enemy can be there as soon."""
_EACH_INCH = 0.03
"""Between two places from which it takes as many actions, the nearer is better by so much."""
_IN_THE_WAY = 2.0
"""No tray can cover an objective that is nearer than this to an enemy."""
_REINFORCING = 0.3
"""The worth of ranks in a quarter whose balance they do not tip, though it is close."""
_CLOSE = 3
"""In ranks."""
_NEVER = 99


class Goal(NamedTuple):
    """A marker to cover, or the nearest spot that is well inside a quarter."""

    at: Point
    points: float
    radius: float
    rival: int
    """In how many rounds an enemy could be there: 0 for this one."""
    quarter: tuple[float, float, float, float] | None = None

    def away(self, body: Body) -> float:
        """The inches that a tray has yet to go."""
        if self.quarter:
            left, low, right, high = self.quarter
            across, along = body.extent(1.0, 0.0), body.extent(0.0, 1.0)
            x = between(body.x, left + across, right - across)
            y = between(body.y, low + along, high - along)
            return dist((x, y), (body.x, body.y))
        if body.gap_to_point(*self.at) + self.radius < 0.005:
            return 0.0
        slack = min(body.width, body.depth) / 2 - self.radius
        return max(dist((body.x, body.y), self.at) - slack, 0.1)

    def way(self, ways: Ways[Point], body: Body) -> float:
        """The same, round terrain."""
        away = self.away(body)
        return away and away + ways.detour((body.x, body.y), self.at)


def actions_to(goal: Goal, own: Stance, body: Body, opening: float, away: float | None = None) -> int:
    """Those that it needs, from so many inches `away`. The first comes after a free move of some inches."""
    if not (away := goal.away(body) if away is None else away):
        return 0
    speed = own.traits.speed
    if away <= opening + speed:
        return 1
    # A march cannot begin with a pivot.
    faces_it = body.ahead_of(*goal.at) > 0 and abs(body.right_of(*goal.at)) < body.width / 2 - goal.radius
    first = opening + speed * (2 if opening or faces_it else 1)
    return 1 + max(ceil((away - first) / (own.traits.opening + 2 * speed + 0.01)), 0)


@remembered
def _income(setup: Setup, round: int, tenure: float) -> list[float]:
    """By the rounds until a unit reaches an objective: the rounds in which it should score it."""
    kept, options = tenure / (1 + tenure), setup.options
    scores = [
        kept**wait * (round + wait >= options.scoring_from or options.control == "carried")
        for wait in range(max(setup.scenario.rounds - round, 0) + 1)
    ]
    return list(accumulate(reversed(scores)))[::-1]


class Goals:
    """Those of one side. The unit that is `moving` has one more action in hand."""

    def __init__(self, survey: Survey, side: str, moving: str | None = None) -> None:
        self._survey, self._moving, state = survey, moving, survey.state
        self._friends = [it for it in survey.sides[side] if may_control(state, it.unit, ask=False)]
        self._foes = survey.sides[state.opponent(side)]
        self._open = [
            (number, objective)
            for number, objective in enumerate(state.setup.scenario.objectives, start=1)
            if objective.side in (None, side) and survey.measured
        ]
        self._control = state.options.control
        self._income = _income(survey.setup, state.round, survey.tactics.tenure)

    def of(self, own: Stance) -> list[Goal]:
        if self._control == "quarters":
            found = [self._quarter(own, *it) for it in self._open] if own in self._friends else []
            return sorted([goal for goal in found if goal.points], key=lambda goal: goal.away(own.body))[:2]
        if own.engagers and not own.holds:
            return []
        return [self._shared[own.id]] if own.id in self._shared else []

    def promise(self, goal: Goal, own: Stance, body: Body, opening: float, spare: int = 0) -> float:
        """Of standing as `body`, with some actions to `spare` in this round."""
        away = goal.way(self._survey.ways(own), body)
        actions = actions_to(goal, own, body, opening, away)
        if (wait := max(actions - spare, 0)) > self._survey.later_rounds:
            return 0.0
        worth = goal.points * self._survey.ground * self._income[wait]
        return worth * (_CONTESTED if away and goal.rival <= wait else 1.0) / (1 + _EACH_INCH * away)

    @cached_property
    def _shared(self) -> dict[str, Goal]:
        """Each free objective goes to the first unit that can score it: a near, strong one with no bow."""
        state, bids = self._survey.state, []
        loose = lying(state) if self._control == "carried" else None
        free = self._free(self._friends)
        for number, objective in self._open:
            goal = Goal(objective.at, objective.value, state.options.objective_radius, 0)
            there = [it for it in self._friends if it.holds and loose is None and not goal.away(it.body)]
            if not (there or (free and (loose is None or number in loose) and not self._is_blocked(goal))):
                continue
            goal = goal._replace(rival=self._soonest_rival(goal))
            for own in there or free:
                away = goal.away(own.body)
                wait = actions_to(goal, own, own.body, own.traits.opening, away)
                wait -= (not own.unit.activated) + (own.id == self._moving)
                if wait <= self._survey.later_rounds:
                    delay = max(state.round + wait, state.options.scoring_from) - objective.value
                    bid = delay + 0.05 * away - 0.1 * own.unit.ranks + 0.3 * bool(own.traits.bows)
                    bids.append((-1e3 if there else round(bid, 3), own.id, goal))
        shared: dict[str, Goal] = {}
        for _, id, goal in sorted(bids):
            if id not in shared and goal not in shared.values():
                shared[id] = goal
        return shared

    def _free(self, units: list[Stance]) -> list[Stance]:
        """Those that could go to an objective, and are large enough to cover it."""
        least = 2 * self._survey.state.options.objective_radius
        return [
            it for it in units if not (it.engagers or it.holds) and min(it.body.width, it.body.depth) >= least
        ]

    def _is_blocked(self, goal: Goal) -> bool:
        if any(it.body.gap_to_point(*goal.at) < _IN_THE_WAY for it in self._foes):
            return True
        return any(it.engagers and it.body.gap_to_point(*goal.at) < goal.radius for it in self._friends)

    def _soonest_rival(self, goal: Goal) -> int:
        free = self._free(self._foes)
        waits = [
            max(actions_to(goal, it, it.body, it.traits.opening), 1) - (not it.unit.activated) for it in free
        ]
        return min(waits, default=_NEVER)

    def _quarter(self, own: Stance, number: int, objective: Objective) -> Goal:
        """It is worth the points that the unit's ranks would win or deny there."""
        state, margin = self._survey.state, own.body.reach + 0.1
        (left, low), _, (right, high), _ = quarter_of(state, number)
        x = between(own.body.x, left + margin, right - margin)
        y = between(own.body.y, low + margin, high - margin)
        goal = Goal((x, y), 0.0, 0.0, _NEVER, (left, low, right, high))
        lead = sum(
            [
                strength(state, it.unit) * (1 if it in self._friends else -1)
                for it in (*self._friends, *self._foes)
                if it is not own and not goal.away(it.body)
            ]
        )
        after = lead + strength(state, own.unit)
        tipped = (after > 0) - (after < 0) - (lead > 0) + (lead < 0)
        close = after >= -_CLOSE and lead < _CLOSE
        return goal._replace(points=objective.value * (tipped or _REINFORCING * close))
