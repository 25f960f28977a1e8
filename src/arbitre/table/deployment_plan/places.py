"""The best place for a side's next piece. Each flaw of a place costs so many inches, or hexes, of walking."""

from collections.abc import Iterable
from math import dist, inf

from arbitre.deadline import check_time
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.scenario import Point
from arbitre.table.base import Placement
from arbitre.table.deployment import Deploy
from arbitre.table.deployment_plan.army import Army, Goal
from arbitre.table.deployment_plan.ground import Ground

# What each inch costs.
_ASIDE = 0.5
_HANGING_BACK = 0.5
_FROM_THE_CENTRE = 0.1
_ALONE = 0.25
_CRAMPED = 3.0
_LANE_IN_MOVES = 1.5


class Places:
    """Those of one zone, for one piece with one task."""

    def __init__(self, army: Army, piece: Piece, ground: Ground, goals: list[Goal]) -> None:
        self.army, self.piece, self.role = army, piece.id, army.members[piece.id].role
        self.shape = army.request.state.setup.ruleset.shape(piece)
        self.size, self.ground = army.members[piece.id].size, ground
        self.ways = army.request.table.ways(self.size[0])
        self.goals = [(at, ground.seen(at), weight) for at, weight in goals]
        self.friends = [
            (*ground.seen(at), (size[0] + self.size[0]) / 2, (size[1] + self.size[1]) / 2, role)
            for at, size, role in army.friends
        ]
        """Each one's place, then how far across and how far forward of it this piece would touch it."""
        self.elbow_room = ground.elbow_room(self.size)
        self.rank = min(self.goals[0][1][1], ground.front)
        """How far forward it would like to stand."""

    def cheapest(self, under: float) -> tuple[float, Placement] | None:
        """The cheap parts of a place's cost come first, and spare most places the rest."""
        least, best = under, None
        for cost, at in sorted([(self._remoteness(at), at) for at in self._candidates()]):
            if cost >= least:
                break
            for flaws in self._among_friends, self._lane, self._ways_round, self._line_of_fire:
                if (cost := cost + flaws(at)) >= least:
                    break
            else:
                if (cost := round(cost, 3)) < least and self._is_legal(at):
                    least, best = cost, at
        return best and (least, Placement(self.piece, self.shape, best, self.ground.facing))

    def _candidates(self) -> Iterable[Point]:
        """Before each goal, and beside and behind the friends."""
        files = [across for _, (across, _), _ in self.goals]
        for across, _, wide, _, _ in self.friends:
            files += across - wide - self.elbow_room, across + wide + self.elbow_room
        ranks = [self.rank]
        if behind := [forward - deep - self.elbow_room for _, forward, _, deep, _ in self.friends]:
            ranks += min(behind), max(behind)
        return self.ground.places(self.size, files, ranks)

    def _is_legal(self, at: Point) -> bool:
        try:
            self.army.request.check(Deploy(self.piece, at, self.ground.facing))
        except Refused:
            return False
        return True

    def _remoteness(self, at: Point) -> float:
        """For its distance from its goals and from the army, and for hanging back."""
        ground, centre = self.ground, self.army.centre
        across, forward = ground.seen(at)
        cost = _HANGING_BACK * max(self.rank - forward, 0.0)
        if centre:
            cost += self.army.weights.together * _FROM_THE_CENTRE * dist(at, centre)
        for goal, (goal_across, _), weight in self.goals:
            cost += weight * (ground.distance(at, goal) + _ASIDE * abs(across - goal_across))
        return round(cost, 3)

    def _among_friends(self, at: Point) -> float:
        """For standing alone, cramped, or in one file with a friend."""
        (across, forward), weights = self.ground.seen(at), self.army.weights
        cost, nearest = 0.0, inf
        for its_across, its_forward, wide, deep, its_role in self.friends:
            beside, beyond = abs(across - its_across) - wide, abs(forward - its_forward) - deep
            if beside < 0:
                if beyond < 0:
                    return inf
                rear = self.role if forward < its_forward else its_role
                cost += weights.fire * rear.range / 2 + weights.lanes * rear.speed * (rear.post != "behind")
            nearest = min(nearest, beside if beside > beyond else beyond)
        if nearest < self.elbow_room:
            return cost + _CRAMPED * (self.elbow_room - nearest)
        return cost + weights.together * _ALONE * max(nearest - self.role.speed, 0.0) if self.friends else 0.0

    def _lane(self, at: Point) -> float:
        """For the terrain straight ahead, which matters the more as it is fast."""
        check_time()
        lane = _LANE_IN_MOVES * self.role.speed
        ahead = self._ahead(at, lane)
        barred = 0.0 if self.ways.is_open(at, ahead) else lane
        return self.army.weights.lanes * (barred + self.ground.slowing(at, ahead, self.size[0]))

    def _ways_round(self, at: Point) -> float:
        goal, _, weight = self.goals[0]
        return weight * self.ways.detour(at, goal)

    def _line_of_fire(self, at: Point) -> float:
        """For the terrain that hides its goal, the enemy, or the ground ahead."""
        if not (reach := self.role.range):
            return 0.0
        marks = self.goals[0][0], self.ground.nearest(self.army.front), self._ahead(at, reach)
        hidden = [mark for mark in marks if not self.ground.sees(at, mark)]
        return self.army.weights.fire * reach / 2 * len(hidden) / len(marks)

    def _ahead(self, at: Point, length: float) -> Point:
        """Measured from the zone's front, so that nothing is gained by hanging back."""
        ground = self.ground
        return ground.nearest(ground.point(ground.seen(at)[0], ground.front + length))
