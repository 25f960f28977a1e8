"""What the rules ask of the table. At a real one the players count, so each question has a short answer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from arbitre.games.war_of_the_ring.table.field import MeasuredField, lanes_along
from arbitre.games.war_of_the_ring.table.ranks import Ranks
from arbitre.kernel.model.table import Question, Table
from arbitre.table.geometry import Body, split, within
from arbitre.table.questions import Presumed

Lanes = Mapping[int, tuple[str, list[int]]]
"""For each company in contact: the foe that it touches most, and the companies behind it."""


class Reaches(Presumed, frozen=True):
    asks = "ask-reaches"
    piece: str
    target: str
    reach: float

    def measure(self, table: MeasuredField) -> bool:
        return table.within(self.piece, self.target, self.reach)


def _counts(ranks: Ranks, most: int, with_the_short: bool) -> tuple[int, ...]:
    """The models that up to `most` companies may hold, the most first."""
    whole, short = divmod(ranks.models, ranks.full)
    counts = {ranks.full * companies for companies in range(1, min(most, whole) + 1)}
    if short and with_the_short:
        counts |= {ranks.full * companies + short for companies in range(min(most, whole + 1))}
    return tuple(sorted(counts, reverse=True))


class Seeing(Question[int], frozen=True):
    """The models of the companies that see the target. The front rank hides it from the others."""

    asks = "ask-seeing"
    fleeting = True
    piece: str
    target: str
    ranks: Ranks

    def answers(self) -> tuple[int, ...]:
        return _counts(self.ranks, self.ranks.files, self.ranks.companies <= self.ranks.files)

    def companies(self, table: MeasuredField) -> Iterator[int]:
        ranks = self.ranks
        body = table.body(self.piece)
        for company in range(min(ranks.files, ranks.companies)):
            # The tray, slid sideways until the middle of its front is the company's.
            eye = body.at(*body.point(body.width * ((company + 0.5) / ranks.files - 0.5), 0.0))
            if table.scene.sees_from_middle(eye, self.target):
                yield company

    def measure(self, table: MeasuredField) -> int:
        return self.ranks.models_in(self.companies(table))

    def might_be_any(self, table: Table) -> bool:
        """It stops at the first company that sees, and takes the players at their word."""
        return not isinstance(table, MeasuredField) or next(self.companies(table), None) is not None


class _Engagement(Question[int], frozen=True):
    piece: str
    target: str
    ranks: Ranks
    arc: str | None
    """The one arc in which it is fighting, if the target is its only foe and the arc is known."""
    foes: tuple[str, ...]

    def lanes(self, table: MeasuredField) -> Lanes:
        return _lanes(table.body(self.piece), self.ranks, *map(table.body, self.foes))


@lru_cache(maxsize=256)
def _lanes(body: Body, ranks: Ranks, *foes: Body) -> Lanes:
    touches = [
        (round(inches, 2), foe.id, lane) for foe in foes for lane, inches in _touched(body, ranks, foe)
    ]
    lanes: dict[int, tuple[str, list[int]]] = {}
    for _, foe, (first, *behind) in sorted(touches, key=lambda touch: -touch[0]):
        lanes.setdefault(first, (foe, behind))
    return lanes


def _touched(body: Body, ranks: Ranks, foe: Body) -> Iterator[tuple[Sequence[int], float]]:
    right, ahead = body.right_of(foe.x, foe.y), body.ahead_of(foe.x, foe.y)
    wide, deep = foe.extent(body.ahead_y, -body.ahead_x), foe.extent(body.ahead_x, body.ahead_y)
    if abs(ahead) - deep - body.depth / 2 > abs(right) - wide - body.width / 2:
        side, middle, half, length = "front" if ahead > 0 else "rear", right, wide, body.width
    else:
        side, middle, half, length = "right" if right > 0 else "left", -ahead, deep, body.depth
    lanes = ranks.lanes(side)
    # Where losses have just emptied a lane, the survivors close up to the enemy.
    last = [lane for lane in lanes if lane][-1]
    for number, inches in lanes_along(middle - half, middle + half, length, len(lanes)).items():
        yield lanes[number] or last, inches


class Fighting(_Engagement, frozen=True):
    """The models of the companies that strike the target."""

    asks = "ask-fighting"

    def answers(self) -> tuple[int, ...]:
        ranks = self.ranks
        edge = ranks.edge(self.arc) if self.arc else range(ranks.companies)
        return _counts(ranks, len(edge), ranks.companies - 1 in edge) + (0,) * (len(self.foes) > 1)

    def measure(self, table: MeasuredField) -> int:
        lanes = self.lanes(table)
        return self.ranks.models_in([company for company, (foe, _) in lanes.items() if foe == self.target])


class Supporting(_Engagement, frozen=True):
    """The companies behind those that strike the target."""

    asks = "ask-supporting"
    fighting: int
    """How many companies strike it."""

    def answers(self) -> tuple[int, ...]:
        if self.arc is None:
            return tuple(range(self.ranks.companies - self.fighting + 1))
        lanes = self.ranks.lanes("left" if self.arc == "flank" else self.arc)
        behind = sorted(len(lane) - 1 for lane in lanes if lane)
        return tuple(range(sum(behind[-self.fighting :]), sum(behind[: self.fighting]) - 1, -1))

    def measure(self, table: MeasuredField) -> int:
        lanes = self.lanes(table)
        backed: dict[int, str] = {}
        for foe, behind in lanes.values():
            backed = {company: foe for company in behind if company not in lanes} | backed
        return list(backed.values()).count(self.target)


class Holder(Question[str], frozen=True):
    """The side with more companies near an objective, or "none". Objectives are numbered from 1."""

    asks = "ask-holder"
    fleeting = True
    objective: int
    reach: float
    sides: tuple[str, ...]
    formations: tuple[tuple[str, str, Ranks], ...]
    """The side, id and ranks of each."""

    def answers(self) -> tuple[str, ...]:
        return ("none", *self.sides)

    def measure(self, table: MeasuredField) -> str:
        x, y = table.objectives[self.objective - 1]
        near: Counter[str] = Counter()
        for side, id, ranks in self.formations:
            if within((body := table.body(id)).gap_to_point(x, y), self.reach):
                trays = split(body, ranks.companies, ranks.files)
                near[side] += sum(within(tray.gap_to_point(x, y), self.reach) for tray in trays)
        first, second = self.sides
        return "none" if near[first] == near[second] else max(self.sides, key=near.__getitem__)


def counted(table: Table, question: Question[int]) -> int:
    """The answer, unasked if there can be only one."""
    only = _only_answer(question)
    return table.ask(question) if only is None else only


@lru_cache(maxsize=4096)
def _only_answer(question: Question[int]) -> int | None:
    only, *others = question.answers()
    return None if others else int(only)
