"""Where a fighter might go, and what it is worth to stand there."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import hypot, inf, sqrt
from typing import NamedTuple

from arbitre.games.hell_dorado.bot.blows import Blow
from arbitre.games.hell_dorado.bot.survey import Contest, Spot, Stand, Survey, weight
from arbitre.games.hell_dorado.bot.tactics import Tactics
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Point
from arbitre.kit.discs import MeasuredDiscs

_TOUCH = 0.01
_MARGIN = 0.05
"""How far inside a limit it aims."""
_NEXT_ROUND = 0.6
"""How much an attack counts that must wait for the next round."""
_OUSTED = 0.6
"""How much of an objective's worth is lost by a holder that the enemy could kill this round."""
_ASIDE = complex(0.5, sqrt(0.75))
"""A sixth of a turn."""


def point(spot: Spot) -> Point:
    return round(spot.real, 3), round(spot.imag, 3)


def toward(start: Spot, goal: Spot, inches: float) -> Spot:
    return start + (goal - start) * (inches / abs(goal - start)) if goal != start else start


class _Stake(NamedTuple):
    """What one more fighter brings by an objective."""

    at: Spot
    now: float
    later: float


class Places:
    """For one fighter, at one decision."""

    def __init__(self, state: Skirmish, id: str, tactics: Tactics) -> None:
        self.tactics = tactics
        self.survey = survey = Survey(state, state.pieces[id].side, id)
        self.stand = stand = survey.stands[id]
        self.allies = [ally for ally in survey.own if ally is not stand and ally.fighter.efficient]
        self.rim = stand.form.radius + state.options.objective_reach
        table = state.table
        self._ways = table.ways(2 * stand.form.radius) if isinstance(table, MeasuredDiscs) else None
        self.point = tactics.score / survey.at_stake / (survey.later + 0.5)
        """What a point of the score is worth."""
        # A side that is ahead has more to lose by a fight, and one that is behind more to gain.
        self.wariness = 1 + max(-0.5, min(0.5 * survey.lead / (survey.later + 1), 0.25))
        # The likeliest to count comes first, which spares looking for the way to the others.
        stakes = map(self._stake, survey.contests if stand.scores else ())
        self._stakes = sorted(stakes, key=lambda it: -round(it.later * self._in_time(stand.at, it), 6))
        self.menaces = {
            enemy: self._best_elsewhere(enemy)
            for enemy in survey.enemies
            if enemy.foes in ([], [stand]) and enemy.fighter.efficient and (enemy.ready or survey.later)
        }
        """The enemies that would be free to attack it, each with its best gain against the others."""
        self._enemies = [
            (it, it.at, it.form.radius + stand.form.radius, max(it.form.reach, stand.form.reach))
            for it in survey.enemies
        ]

    def _stake(self, contest: Contest) -> _Stake:
        later = self.survey.later * (contest.later(weight(self.stand.form)) - contest.later())
        now = contest.now(1) - contest.now()
        return _Stake(contest.at, self.point * now, self.point * self.tactics.ground * later)

    def _in_time(self, spot: Spot, stake: _Stake) -> float:
        return self.survey.in_time(self.stand.form, abs(spot - stake.at) - self.rim)

    def _best_elsewhere(self, enemy: Stand) -> float:
        at, form, best = enemy.at, enemy.form, 0.0
        for ally in self.allies:
            gap = abs(at - ally.at) - form.radius - ally.form.radius
            if gap <= form.reach and (gain := form.against[ally.form].best(gap)) > best:
                best = gain
        return best

    @cached_property
    def here(self) -> float:
        return self.worth(self.stand.at)

    def worth(self, spot: Spot, engaging: Sequence[Stand] = ()) -> float:
        fighting, danger = self._fighting(spot, engaging)
        return self.holding(spot) * (1 - _OUSTED * danger) + fighting - self._astray(spot)

    def _astray(self, spot: Spot) -> float:
        """Where the enemy is much the stronger, one more fighter adds little, but all must set out."""
        if not (self._stakes and self.survey.later):
            return 0.0
        way = abs(spot - self._stakes[0].at) - self.rim - self.stand.form.walk
        return self.tactics.purpose * way if way > 0 else 0.0

    def holding(self, spot: Spot) -> float:
        """What it adds to the score from there: this round, and by the objective that needs it most."""
        now = later = 0.0
        for at, this_round, later_rounds in self._stakes:
            if (way := abs(spot - at) - self.rim) <= _TOUCH:
                now, later = now + this_round, max(later, later_rounds)
            elif later_rounds > later and later_rounds * self.survey.in_time(self.stand.form, way) > later:
                way += self._detour(spot, at)
                later = max(later, later_rounds * self.survey.in_time(self.stand.form, way))
        return now + later

    def _fighting(self, spot: Spot, engaging: Sequence[Stand]) -> tuple[float, float]:
        """The attacks that it could make from there, less those that it invites.

        Then the share of it that the enemies who have yet to act could take.
        """
        survey, tactics, form = self.survey, self.tactics, self.stand.form
        threat = danger = opening = 0.0
        least, nearest, exposed = inf, None, False
        for enemy, at, radii, reach in self._enemies:
            gap = abs(spot - at) - radii
            if gap < least:
                least, nearest = gap, enemy
            if gap > reach or enemy in engaging:
                continue
            if gap <= form.reach and not engaging and (gain := form.against[enemy.form].best(gap)) > opening:
                opening = gain
            if gap <= enemy.form.reach and (elsewhere := self.menaces.get(enemy)) is not None:
                exposed = exposed or gap <= enemy.form.run
                if gain := enemy.form.against[form].best(gap):
                    # It has one action, and may have a better use for it.
                    threat += self.soon(enemy) * (drawn := hypot(gain, elsewhere) - elsewhere)
                    danger += drawn * enemy.ready
        threat = min(threat, form.worth_left) * (1 + self.own_bounty / form.worth)
        worth = -tactics.threat * self.wariness * threat
        if exposed or engaging:
            worth += tactics.support * len(self.touched(spot, self.allies))
        if nearest and (survey.later or self.stand.ready):
            # It keeps a charge away from one that would beat it.
            apart = least - (form.range or (form.walk if form.against[nearest.form].melee >= 0 else form.run))
            apart = apart + self._detour(spot, nearest.at) if apart > 0 else 0.0
            worth += tactics.opening * opening - tactics.advance * apart
        return worth, min(danger / form.worth_left, 1.0)

    def _detour(self, start: Spot, goal: Spot) -> float:
        return self._ways.detour((start.real, start.imag), (goal.real, goal.imag)) if self._ways else 0.0

    def soon(self, enemy: Stand) -> float:
        return 1.0 if enemy.ready else _NEXT_ROUND

    def touched(self, spot: Spot, among: list[Stand]) -> list[Stand]:
        if spot == self.stand.at:
            return [it for it in among if it in self.stand.friends or it in self.stand.foes]
        reach = self.stand.form.radius + _TOUCH
        return [it for it in among if abs(spot - it.at) <= reach + it.form.radius]

    def dealt(self, blow: Blow, enemy: Stand) -> float:
        return blow.harm + (blow.kills * self.bounty(enemy) if blow.kills else 0.0)

    def relief(self, enemy: Stand) -> float:
        """Dead or engaged, it attacks nobody else."""
        return self.tactics.threat * self.soon(enemy) * self.menaces.get(enemy, 0.0)

    def bounty(self, it: Stand) -> float:
        """What a fighter's death would do to the score, whichever side it is on."""
        if not self.survey.state.setup.scenario.objectives:
            return self.point * it.fighter.worth / 4
        shares = [
            (contest, contest.shares[it.id]) for contest in self.survey.contests if it.id in contest.shares
        ]
        return self.point * sum([abs(contest.now(-share) - contest.now()) for contest, share in shares])

    @cached_property
    def own_bounty(self) -> float:
        """What its own death would, beyond the place that it holds."""
        return 0.0 if self.survey.state.setup.scenario.objectives else self.bounty(self.stand)

    def pinning(self, enemy: Stand) -> float:
        """What is gained if an enemy cannot leave for an objective this round."""
        rim = enemy.form.radius + self.survey.state.options.objective_reach
        inside = any(abs(enemy.at - contest.at) <= rim for contest in self.survey.contests)
        return 0.0 if inside or not self.survey.contests else self.bounty(enemy)

    def goals(self, reach: float) -> Iterator[tuple[Spot, Spot]]:
        """Places to head for, each with about where a move of so many inches would end."""
        at = self.stand.at
        for goal in self._goals(reach) if self._ways else ():
            if abs(goal - at) > reach:
                yield goal, toward(at, goal, reach)
            elif abs(goal - at) > 2 * _MARGIN:
                yield goal, goal

    def _goals(self, reach: float) -> Iterator[Spot]:
        at, form = self.stand.at, self.stand.form
        for contest in self.survey.contests:
            yield contest.at
            if self.stand.scores and abs(at - contest.at) <= reach + self.rim:
                near = toward(contest.at, at, self.rim - _MARGIN) - contest.at
                yield from (contest.at + near * turn for turn in (1, _ASIDE, _ASIDE.conjugate()))
        if not self.survey.enemies:
            return
        settled = [it for it in self.allies if not it.ready and self.stand.gap(it) <= reach]
        for ally in sorted(settled, key=lambda it: -self.holding(it.at))[:2]:
            yield toward(ally.at, at, ally.form.radius + form.radius)
        enemy = min(self.survey.enemies, key=self.stand.gap)
        apart = form.radius + enemy.form.radius
        yield toward(enemy.at, at, apart + (form.range - _MARGIN if form.range else 1.5))
        if self.stand.gap(enemy) <= enemy.form.run + reach:
            yield toward(enemy.at, at, apart + enemy.form.run + _MARGIN)
        if form.range:
            yield from (
                at + (toward(at, enemy.at, reach) - at) * turn for turn in (1, _ASIDE, _ASIDE.conjugate())
            )

    def contacts(self, enemy: Stand) -> Iterator[Spot]:
        """Places against an enemy that are better than the nearest: by an objective, or beside an ally."""
        if not self._ways:
            return
        at, radius = self.stand.at, self.stand.form.radius
        apart = radius + enemy.form.radius
        nearest = toward(enemy.at, at, apart)
        for objective, _, _ in self._stakes:
            if abs(nearest - objective) > self.rim and abs(enemy.at - objective) < self.rim + apart:
                yield from _crossings(enemy.at, apart, objective, self.rim - _MARGIN)
        for ally in self.allies:
            if abs(ally.at - enemy.at) < apart + radius + ally.form.radius:
                yield from self.between(enemy, ally)

    def between(self, one: Stand, other: Stand) -> tuple[Spot, ...]:
        """The places that touch both."""
        radius = self.stand.form.radius
        return _crossings(one.at, radius + one.form.radius, other.at, radius + other.form.radius)

    def likely_target(self, spot: Spot) -> Stand | None:
        """The nearest enemy, if it is in range from there. Only the table can tell whether it is in sight."""
        form = self.stand.form
        gaps = {it: abs(spot - it.at) - form.radius - it.form.radius for it in self.survey.enemies}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        return nearest if nearest and gaps[nearest] <= form.range else None

    def is_clear(self, spot: Spot) -> bool:
        reach = self.stand.form.radius - _TOUCH
        stands = self.survey.stands.values()
        return not [
            it for it in stands if abs(spot - it.at) < reach + it.form.radius and it is not self.stand
        ]


def _crossings(centre: Spot, radius: float, other: Spot, other_radius: float) -> tuple[Spot, ...]:
    """Where two circles meet."""
    if not abs(radius - other_radius) < (span := abs(other - centre)) < radius + other_radius:
        return ()
    along = (radius**2 - other_radius**2 + span**2) / (2 * span)
    across, way = sqrt(max(0.0, radius**2 - along**2)), (other - centre) / span
    return centre + way * complex(along, across), centre + way * complex(along, -across)
