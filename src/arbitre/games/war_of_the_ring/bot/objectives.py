"""Who stands to hold each objective at the end, and what one formation's place changes in that."""

from msgspec import Struct

from arbitre.games.war_of_the_ring.bot.stakes import point_worth, rounds_left
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.victory import value_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Point
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove

_MOST_COMPANIES = 4
"""More seldom find room near an objective."""
_DOUBT = 1.5
"""The lead in companies that makes an objective half sure, while formations can still move."""
_ELSEWHERE = 0.25
"""What a formation counts for at the objectives that are not its nearest."""
_SHUT_OUT = 0.2
"""What a formation counts for if an enemy leaves it no room, and must be destroyed first."""


class Contest(Struct, frozen=True):
    """One objective, as a side sees it."""

    at: Point
    to_win: float
    to_lose: float
    own: float
    """The companies that the side stands to have there."""
    theirs: float
    room: float
    """The share of its companies that the enemy leaves room for."""
    settled: bool
    """Whether the enemy has made its last move."""

    def worth(self, companies: float = 0.0, room_left: float = 1.0) -> float:
        """With so many more companies, which leave so much room to the enemy."""
        lead = (self.own + companies) * self.room - self.theirs * room_left
        hold = lead / (abs(lead) + (0.1 if self.settled else _DOUBT))
        return hold * (self.to_win if hold > 0 else self.to_lose)


class Objectives:
    """`to_move` are the formations that have yet to move in this round. `without` is left out."""

    def __init__(
        self, state: Battle, table: MeasuredFormations, side: str, to_move: list[str], without: str = ""
    ) -> None:
        self.state, self.table, self.side, self.to_move = state, table, side, to_move
        self.reach, self.rounds = state.options.objective_reach, rounds_left(state)
        self.contests = self._contests(without) if table.objectives else []
        self._worths = [contest.worth() for contest in self.contests]
        if without:
            self._piece = state.pieces[without]
            self._most, self._march = _most_near(self._piece), self.rounds * self._piece.profile.move

    def _contests(self, without: str) -> list[Contest]:
        state, points = self.state, self.table.objectives
        own, theirs, room, room_left = ([start] * len(points) for start in (0.0, 0.0, 1.0, 1.0))
        rival = self.table.bodies.get(without)
        for id, body in self.table.bodies.items():
            if id == without:
                continue
            piece, gaps = state.pieces[id], [body.gap_to_point(x, y) for x, y in points]
            friend, waits, least = piece.side == self.side, id in self.to_move, min(gaps)
            most, march = _most_near(piece), (self.rounds + waits) * piece.profile.move
            elsewhere = 1.0 if not march else 0.0 if friend and rival else _ELSEWHERE
            for index, gap in enumerate(gaps):
                share = 1.0 if gap == least else elsewhere
                if not share or gap > self.reach + march:
                    continue
                # A friend that has yet to move leaves an objective to one that is nearer.
                if friend and rival and waits and gap > rival.gap_to_point(*points[index]):
                    continue
                claim = (
                    most * self._hope(body, gap, march) if march else self._near(piece, body, points[index])
                )
                (own if friend else theirs)[index] += share * claim
                if gap < GAP:
                    (room_left if friend else room)[index] *= self._room(gap)
        settled = not self.rounds and all(state.pieces[id].side == self.side for id in self.to_move)
        contests, scale, enemy = [], point_worth(state.setup), state.opponent(self.side)
        for index, it in enumerate(state.setup.scenario.objectives):
            value = value_of(state, it) * scale
            to_win, to_lose = value * (it.side != enemy), value * (it.side != self.side)
            foes = theirs[index] * (1.0 if settled else room_left[index])
            contests.append(
                Contest(it.at, to_win, to_lose, own[index], foes, 1.0 if settled else room[index], settled)
            )
        return contests

    def _hope(self, body: Body, gap: float, march: float) -> float:
        """The share of its companies that it stands to bring to an objective, with so many inches left."""
        way = (gap + body.depth / 2) / (self.reach + body.depth / 2 + march)
        return 1 - way * way

    def _near(self, piece: Formation, body: Body, at: Point) -> int:
        """The companies that it has near an objective."""
        move = TrayMove(body.id, (body.x, body.y), body.facing, size=(body.width, body.depth))
        return self.table.after(move).companies_near(body.id, piece.ranks, at, self.reach)

    def _room(self, gap: float) -> float:
        """What a tray so far from an objective, or over it, leaves to enemies, who must keep their gap."""
        return _SHUT_OUT if GAP - gap > self.reach else 1.0 if gap > GAP else 1 - 0.15 * min(GAP - gap, 3)

    def total(self) -> float:
        return sum(self._worths)

    def gain(self, body: Body) -> float:
        """What the formation that was left out adds, once it has moved there."""
        best, march = 0.0, self._march
        for contest, without in zip(self.contests, self._worths, strict=True):
            if (gap := body.gap_to_point(*contest.at)) < self.reach + march:
                if march:
                    companies = self._most * self._hope(body, gap, march)
                else:
                    companies = self._near(self._piece, body, contest.at)
                room = 1.0 if gap > GAP or contest.settled else self._room(gap)
                if (gain := contest.worth(companies, room) - without) > best:
                    best = gain
        return best

    def goals(self, body: Body, move: float) -> list[Point]:
        """Those that it could reach in time, the most worth the march first."""
        worths = {}
        for contest, without in zip(self.contests, self._worths, strict=True):
            gap = max(0.0, body.gap_to_point(*contest.at) - move)
            if gap <= self.reach + self.rounds * move:
                worths[contest.at] = (contest.worth(self._most) - without) / (1 + gap / (1 + 2 * move))
        return sorted((at for at in worths if worths[at] > 0), key=lambda at: -round(worths[at], 6))


def _most_near(piece: Formation) -> int:
    return min(piece.companies, _MOST_COMPANIES)
