"""The plan for a side as a whole: which piece comes next, and what it is sent to."""

from collections.abc import Mapping, Sequence
from math import dist
from typing import NamedTuple

from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.scenario import Point
from arbitre.table.deployment import Deployment
from arbitre.table.deployment_plan.ground import Ground, Size
from arbitre.table.deployment_plan.roles import DeploymentWeights, Role

_POSTS = ("line", "flank", "behind")
# What an objective that only the enemy scores is worth, as a share of its value.
_DENIAL = 0.5
# How much its post still draws a piece that has an objective to hold, and one that only supports the holder.
_HOLDING, _SUPPORTING = 0.25, 0.5


class Member(NamedTuple):
    """A piece of either side. It has no pose until it is set down."""

    side: str
    pose: tuple[Point, float] | None
    size: Size
    role: Role


class Standing(NamedTuple):
    at: Point
    size: Size
    role: Role


class Goal(NamedTuple):
    at: Point
    weight: float


class Task(NamedTuple):
    goals: list[Goal]
    """The chief one first."""
    handicap: float = 0.0
    """How much better its place must be, for it to be chosen."""


class Army:
    def __init__(
        self, request: Deployment, members: Mapping[str, Member], weights: DeploymentWeights
    ) -> None:
        self.request, self.members, self.weights = request, members, weights
        self.friends: list[Standing] = []
        self.foes: list[Standing] = []
        for side, pose, size, role in members.values():
            if pose:
                (self.friends if side == request.seat else self.foes).append(Standing(pose[0], size, role))
        self.centre = _centre([(friend.at, friend.role.worth) for friend in self.friends])
        self.objectives = self._objectives()
        self.unclaimed = self._unclaimed()
        self.front = self._enemy_front()

    def next_piece(self) -> Piece:
        """Strong holders while they are needed, then those that most need a place in the front rank."""

        def turn(piece: Piece) -> tuple[float, ...]:
            role = self.members[piece.id].role
            if self.unclaimed or not self.friends:
                return _POSTS.index(role.post), not role.holds, -role.worth
            width, _ = self.members[piece.id].size
            return role.post == "behind", role.post != "flank", not role.range, -width, -role.worth

        return min(self.request.waiting, key=turn)

    def tasks(self, piece: str, ground: Ground) -> list[Task]:
        """What a piece might be sent to do."""
        role, weight = self.members[piece].role, self.weights.objectives
        posts = [ground.nearest(post) for post in self._posts(role, self.members[piece].size, ground)]
        rounds_left = self.request.state.setup.scenario.rounds - max(self.request.state.round - 1, 0)
        reach = role.speed * rounds_left + max(self.members[piece].size)
        in_reach = [goal for goal in self.objectives if weight > 0 and self._from_the_zones(goal.at) <= reach]
        if role.holds and (claim := next((goal for goal in in_reach if goal in self.unclaimed), None)):
            return [Task([Goal(ground.nearest(claim.at), weight * claim.weight), Goal(posts[0], _HOLDING)])]
        if role.post == "line" and in_reach:
            support = Goal(ground.nearest(self._most_in_need(in_reach)), _SUPPORTING * weight)
            return [Task([Goal(posts[0], _SUPPORTING), support])]
        return [Task([Goal(post, 1.0)], rank * role.speed / 2) for rank, post in enumerate(posts)]

    def _objectives(self) -> list[Goal]:
        """Weighed against the best of them, which comes first. Among equals, the nearest does."""
        values = [
            (objective.at, objective.value * (1 if objective.side in (None, self.request.seat) else _DENIAL))
            for objective in self.request.state.setup.scenario.objectives
            if objective.value
        ]
        best, home = max([value for _, value in values], default=1), _middle(self.request.zones[0])
        values.sort(key=lambda pair: (-pair[1], round(dist(home, pair[0]), 3)))
        return [Goal(at, value / best) for at, value in values]

    def _unclaimed(self) -> list[Goal]:
        """Each friend answers for one objective, if it would be there at most a round after a newcomer."""
        holders, unclaimed = [friend for friend in self.friends if friend.role.holds], []
        for goal in self.objectives:
            lags = [round(dist(holder.at, goal.at) - holder.role.speed, 3) for holder in holders]
            if lags and min(lags) <= self._from_the_zones(goal.at):
                del holders[lags.index(min(lags))]
            else:
                unclaimed.append(goal)
        return unclaimed

    def _from_the_zones(self, at: Point) -> float:
        def from_its_box(zone: Sequence[Point]) -> float:
            xs, ys = zip(*zone, strict=True)
            return dist(at, (min(max(at[0], min(xs)), max(xs)), min(max(at[1], min(ys)), max(ys))))

        return round(min(map(from_its_box, self.request.zones)), 3)

    def _most_in_need(self, among: list[Goal]) -> Point:
        """The objective with the least strength before it, for its value and for the enemy's there."""
        lacking = {goal.at: 0.0 for goal in self.objectives}
        for goal in self.objectives:
            lacking[goal.at] += goal.weight * sum(friend.role.worth for friend in self.friends) / len(lacking)
        for pieces, weight in (self.friends, -1.0), (self.foes, self.weights.enemy / 2):
            for piece in pieces:
                lacking[min(lacking, key=lambda at: round(dist(at, piece.at), 3))] += (
                    weight * piece.role.worth
                )
        return max((goal.at for goal in among), key=lambda at: round(lacking[at], 3))

    def _enemy_front(self) -> Point:
        """The middle of the enemy's strength. What it has yet to set down is expected amid its zone."""
        state = self.request.state
        assert state.setup.scenario.table
        zone = state.setup.forces[state.opponent(self.request.seat)].zone
        home = _middle(zone or [(0, 0), state.setup.scenario.table.size])
        enemies = [member for member in self.members.values() if member.side != self.request.seat]
        x, y = _centre([(it.pose[0] if it.pose else home, it.role.worth) for it in enemies]) or home
        if state.round > 1 and self.foes:
            # By now the middle may be empty ground between two fights.
            x, y = min((foe.at for foe in self.foes), key=lambda at: round(dist(at, (x, y)), 3))
        heed = min(self.weights.enemy, 1.0)
        return home[0] + heed * (x - home[0]), home[1] + heed * (y - home[1])

    def _posts(self, role: Role, size: Size, ground: Ground) -> list[Point]:
        """Where its post would have it go, the better first."""
        line = [friend for friend in self.friends if friend.role.post == "line"]
        if role.post == "line" or not line or (role.post == "flank" and self.request.state.round > 1):
            return [self.front]
        if role.post == "behind":
            across, forward = ground.seen(_centre([(it.at, it.role.worth) for it in line]) or self.front)
            deepest = max(friend.size[1] for friend in line)
            return [ground.point(across, forward - (deepest + size[1]) / 2 - ground.elbow_room(size))]

        middle = round(sum(ground.seen(friend.at)[0] for friend in line) / len(line), 3)
        sizes = [friend.size for friend in line]
        sizes += [
            self.members[it.id].size for it in self.request.waiting if self.members[it.id].role.post == "line"
        ]
        frontage = sum(each[0] + ground.elbow_room(each) for each in sizes)

        def beyond(wing: int) -> Point:
            """The end of the line, as it will be once it is all there."""
            ends = [wing * ground.seen(friend.at)[0] + friend.size[0] / 2 for friend in line]
            end = max(*ends, wing * middle + frontage / 2) + size[0] / 2 + role.speed / 4
            return ground.point(min(max(wing * end, ground.left), ground.right), ground.seen(self.front)[1])

        # It prefers the wing with fewer flankers, or else that away from the enemy's strength.
        flankers = [ground.seen(friend.at)[0] for friend in self.friends if friend.role.post == "flank"]
        lean = sum(1 if across > middle else -1 for across in flankers) or ground.seen(self.front)[0] - middle
        return [beyond(-1), beyond(1)] if lean > 0 else [beyond(1), beyond(-1)]


def _centre(weighed: Sequence[tuple[Point, float]]) -> Point | None:
    x = y = total = 0.0
    for at, weight in weighed:
        x, y, total = x + at[0] * weight, y + at[1] * weight, total + weight
    return (x / total, y / total) if total > 0 else None


def _middle(corners: Sequence[Point]) -> Point:
    xs, ys = zip(*corners, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
