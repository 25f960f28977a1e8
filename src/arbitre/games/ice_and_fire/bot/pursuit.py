"""Which enemy a unit with no objective goes after, and how far it has to go."""

from functools import cached_property
from math import dist

from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, arc_at, between, gap_between
from arbitre.games.ice_and_fire.rules.moving.movement import heading_to
from arbitre.kit import Point
from arbitre.kit.trays import Body

_WING = 6.0
"""From the side of an enemy, to a place from which to charge it."""
_CROWDING = (0.0, 0.05, -0.2)
"""What the friends that already engage an enemy add to its appeal, by their number."""


class Pursuit:
    def __init__(self, survey: Survey, own: Stance) -> None:
        self._survey, self._own = survey, own
        self.unchargeable: list[str] = []
        """The enemies that it has just found it cannot charge from where it stands."""

    @cached_property
    def _quarry(self) -> Stance | None:
        """One that carries an objective has none."""
        survey, own = self._survey, self._own

        def appeal(foe: Stance) -> float:
            blow = survey.melee(own, foe, "front") + _CROWDING[min(len(foe.engagers), 2)]
            return round(blow - 2 * survey.tactics.approach * own.body.gap(foe.body), 6)

        return None if own.unit.load else max(survey.foes_of(own), key=appeal, default=None)

    @cached_property
    def mark(self) -> Point | None:
        """Its quarry, or that one's wing if there is no room to charge it from here."""
        if not (foe := self._quarry):
            return None
        taken = [arc_at(foe.body, self._survey.stances[id].body) for id in foe.engagers]
        barred = foe.id in self.unchargeable or arc_at(foe.body, self._own.body) in taken
        return self.wing(foe) if barred and self._own.traits.run else (foe.body.x, foe.body.y)

    def wing(self, foe: Stance) -> Point:
        """A place from which to charge the nearer of its flanks that is free."""
        there, body, (width, depth) = foe.body, self._own.body, self._survey.size
        taken = [there, *(self._survey.stances[id].body for id in foe.engagers)]

        def beside(side: int) -> Point:
            (x, y), room = there.point(side * (there.width / 2 + _WING), 0.0), body.width / 2
            return between(x, room, width - room), between(y, room, depth - room)

        def trouble(at: Point) -> tuple[bool, float]:
            crowded = any(it.gap_to_point(*at) < body.reach for it in taken)
            return crowded, round(dist(at, (body.x, body.y)), 6)

        return min(beside(-1), beside(1), key=trouble)

    def inches_left(self, body: Body) -> float:
        """To its mark, or to within an easy charge or a shot of it."""
        if not (self._quarry and self.mark):
            return 0.0
        at, traits, there = (body.x, body.y), self._own.traits, self._quarry.body
        if self.mark == (there.x, there.y):
            enough = max([inches - 2 for _, inches in traits.bows] + [traits.speed]) + traits.opening
            away = max(gap_between(body, there) - enough, 0.0)
        else:
            away = dist(at, self.mark)
        detour = self._survey.ways(self._own).detour(at, self.mark)
        return away + detour + (away and self._sidestep(body, self.mark))

    def _sidestep(self, body: Body, to: Point) -> float:
        """The inches that it must go aside, since it cannot stop on the friends just ahead."""
        own, bound, most = self._own, body.at(body.x, body.y, heading_to((body.x, body.y), to)), 0.0
        for friend in self._survey.sides[own.unit.side]:
            there = friend.body
            room = body.width / 2 + there.reach
            if friend is not own and 0 < bound.ahead_of(there.x, there.y) < room + own.traits.speed:
                most = max(most, room - abs(bound.right_of(there.x, there.y)))
        return most
