"""What the rules ask of the table. At a real one the players count, so each question has a short answer."""

from collections import Counter
from functools import lru_cache

from arbitre.kit import Question, Table, Which, within
from arbitre.kit.trays import MeasuredFormations, Ranks


class Reaches(Question[bool], frozen=True):
    asks = "ask-reaches"
    presumed = True
    piece: str
    target: str
    reach: float

    def measure(self, table: MeasuredFormations) -> bool:
        return table.within(self.piece, self.target, self.reach)


class Behind(Question[bool], frozen=True):
    """Whether `piece` is wholly past the line of the rear edge of `other`."""

    asks = "ask-behind"
    piece: str
    other: str

    def measure(self, table: MeasuredFormations) -> bool:
        tray = table.body(self.other)
        return all(
            within(tray.ahead_of(*corner), -tray.depth / 2) for corner in table.body(self.piece).corners()
        )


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
    over: bool = False
    """Whether it looks over the formations between them."""

    def answers(self) -> tuple[int, ...]:
        return _counts(self.ranks, self.ranks.files, self.ranks.companies <= self.ranks.files)

    def measure(self, table: MeasuredFormations) -> int:
        return self.ranks.models_in(table.companies_seeing(self.piece, self.ranks, self.target, self.over))

    def might_be_any(self, table: Table) -> bool:
        """It stops at the first company that sees, and takes the players at their word."""
        if not isinstance(table, MeasuredFormations):
            return True
        return next(table.companies_seeing(self.piece, self.ranks, self.target, self.over), None) is not None


class InSight(Which, frozen=True):
    """Which formations at least one of its companies sees."""

    asks = "ask-in-sight"
    fleeting = True
    piece: str
    ranks: Ranks
    towering: tuple[str, ...] = ()

    def holds(self, table: MeasuredFormations, candidate: str) -> bool:
        over = self.piece in self.towering or candidate in self.towering
        return Seeing(self.piece, candidate, self.ranks, over).might_be_any(table)


class _Engagement(Question[int], frozen=True):
    piece: str
    target: str
    ranks: Ranks
    arc: str | None
    """The one arc in which it is fighting, if the target is its only foe and the arc is known."""
    foes: tuple[str, ...]


class Fighting(_Engagement, frozen=True):
    """The models of the companies that strike the target."""

    asks = "ask-fighting"

    def answers(self) -> tuple[int, ...]:
        ranks = self.ranks
        edge = ranks.edge(self.arc) if self.arc else range(ranks.companies)
        return _counts(ranks, len(edge), ranks.companies - 1 in edge) + (0,) * (len(self.foes) > 1)

    def measure(self, table: MeasuredFormations) -> int:
        lanes = table.companies_in_contact(self.piece, self.ranks, self.foes)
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

    def measure(self, table: MeasuredFormations) -> int:
        lanes = table.companies_in_contact(self.piece, self.ranks, self.foes)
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

    def measure(self, table: MeasuredFormations) -> str:
        point = table.objectives[self.objective - 1]
        near: Counter[str] = Counter()
        for side, id, ranks in self.formations:
            near[side] += table.companies_near(id, ranks, point, self.reach)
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
