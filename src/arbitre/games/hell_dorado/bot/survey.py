"""The figures of a position that a bot reads again and again, gathered once for a decision."""

from functools import cached_property
from math import sqrt, tanh

from arbitre.games.hell_dorado.bot.blows import Form, forms
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Objective

Spot = complex
"""A point of the table. As a number, it is quick to measure from and to turn about another."""

_STAYS = 2.5
"""How much likelier a fighter is to stay by its objective than to go to another."""
_TURNS_UP = 0.5
"""The chance that one who can still reach some objective this round does, and is not drawn into a fight."""
_SETTLED_DOUBT = 0.08
_DOUBT_A_FIGHTER = 0.18
_LATER_DOUBT = 2.2
_SOON = 0.3
"""The share of a round's score that is lost by being a whole run away as it begins."""


def weight(form: Form) -> float:
    """What a fighter counts for in later rounds: half as a head, and half by its strength."""
    return 0.5 + 0.05 * form.worth_left


class Stand:
    """A fighter where it stands. On a declared table all stand at 0, and so within reach of each other."""

    __slots__ = ("at", "fighter", "foes", "form", "friends", "id", "ready", "scores", "side")

    def __init__(self, fighter: Fighter, form: Form, at: Spot) -> None:
        self.fighter, self.form, self.at, self.id, self.side = fighter, form, at, fighter.id, fighter.side
        self.ready = not (fighter.activations and fighter.activated)
        """Whether it has yet to act this round."""
        self.scores = not fighter.profile.lemure
        self.friends: list[Stand] = []
        """The efficient ones that it touches, as are its `foes`."""
        self.foes: list[Stand] = []

    def gap(self, other: "Stand") -> float:
        return abs(self.at - other.at) - self.form.radius - other.form.radius

    @property
    def can_move(self) -> bool:
        return not (
            self.foes or (self.fighter.statuses and {"stunned", "immobilised"} & {*self.fighter.states})
        )


class Contest:
    """Who is likely to hold an objective, seen from one side. A lead is in fighters."""

    def __init__(self, objective: Objective, side: str) -> None:
        self.at = complex(*objective.at)
        self.won = objective.value if objective.side in (None, side) else 0
        self.lost = objective.value if objective.side != side else 0
        self.lead = self.later_lead = 0.0
        self.doubt = _SETTLED_DOUBT
        self.shares: dict[str, float] = {}
        """Each fighter's part in this round's `lead`."""

    def now(self, more: float = 0.0) -> float:
        """The points that the side should gain on the other this round, with so many more fighters there."""
        return self._points(self.lead + more, sqrt(self.doubt))

    def later(self, more: float = 0.0) -> float:
        """Likewise in each later round."""
        return self._points(self.later_lead + more, _LATER_DOUBT)

    def _points(self, lead: float, doubt: float) -> float:
        return (
            self.won * (1 + tanh((lead - 0.5) / doubt)) - self.lost * (1 - tanh((lead + 0.5) / doubt))
        ) / 2


class Survey:
    """Seen from `side`. Its contests leave out the fighter that is `deciding` where to go."""

    def __init__(self, state: Skirmish, side: str, deciding: str | None = None) -> None:
        self.state, self.side, self._deciding = state, side, deciding
        self.later = _rounds_to_come(state)
        table, form = state.table, forms(state.setup)
        self.objectives = [complex(*it.at) for it in state.setup.scenario.objectives if table.measured]
        self.stands: dict[str, Stand] = {}
        self.own: list[Stand] = []
        self.enemies: list[Stand] = []
        for id, fighter in state.pieces.items():
            if fighter.present:
                pose = table.pose(id)
                stand = self.stands[id] = Stand(
                    fighter, form[id, fighter.wounds], complex(*pose[0]) if pose else 0j
                )
                (self.own if fighter.side == side else self.enemies).append(stand)
        for id, stand in self.stands.items():
            for other in map(self.stands.__getitem__, table.contacts(id)):
                if other.fighter.efficient:
                    (stand.friends if other.side == stand.side else stand.foes).append(other)

    @cached_property
    def contests(self) -> list[Contest]:
        objectives = self.state.setup.scenario.objectives if self.state.table.measured else ()
        contests = [Contest(objective, self.side) for objective in objectives]
        for stand in self.stands.values() if contests else ():
            if stand.scores and stand.id != self._deciding:
                self._count(stand, contests)
        return contests

    def _count(self, stand: Stand, contests: list[Contest]) -> None:
        sign, form = 1 if stand.side == self.side else -1, stand.form
        rim = form.radius + self.state.options.objective_reach + 0.01
        ways = [abs(stand.at - contest.at) - rim for contest in contests]
        nearest = min(ways)
        contests[ways.index(nearest)].later_lead += sign * weight(form) * self.in_time(form, nearest)
        loose = stand.ready and stand.can_move
        if nearest > (reach := form.run if loose else 0) or not stand.fighter.efficient:
            return
        odds = [_STAYS if way <= 0 else way <= reach for way in ways]
        each = sign * (_TURNS_UP if loose else 1) / (sum(odds) if loose else _STAYS)
        for contest, likely in zip(contests, odds, strict=True):
            if likely:
                contest.lead += each * likely
                contest.shares[stand.id] = each * likely
                if loose or stand.foes:
                    contest.doubt += _DOUBT_A_FIGHTER

    def in_time(self, form: Form, way: float) -> float:
        """The share of the later rounds in which a fighter could be at an objective that is so far off."""
        if way <= 0:
            return 1.0
        runs = way / (form.run or 0.01)
        return max(0.0, 1 - (_SOON * runs if runs < 1 else runs - 1 + _SOON) / max(self.later, 1))

    @cached_property
    def lead(self) -> float:
        """The side's, as a share of the score that is at stake in a round."""
        state, side, rival = self.state, self.side, self.state.opponent(self.side)
        if state.setup.scenario.objectives:
            return (state.sides[side].points - state.sides[rival].points) / self.at_stake
        return (state.points_destroyed(side) - state.points_destroyed(rival)) / self.at_stake

    @cached_property
    def at_stake(self) -> float:
        """The objectives' points or, with none, the share of a company that a round may destroy."""
        if objectives := self.state.setup.scenario.objectives:
            return sum([objective.value for objective in objectives]) or 1
        return sum([piece.worth for piece in self.state.pieces.values()]) / 8 or 1


def _rounds_to_come(state: Skirmish) -> int:
    """After this one. They are fewer if a side may soon have enough points."""
    scenario = state.setup.scenario
    later = scenario.rounds - max(state.round, 1)
    if scenario.points_to_win:
        return min(later, max(0, scenario.points_to_win - max(it.points for it in state.sides.values())))
    return later
