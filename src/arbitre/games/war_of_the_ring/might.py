"""Might: the points that heroes spend to shift their formation's dice."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from arbitre.games.war_of_the_ring import orders, rules
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kernel.dice import Pool, Roll, Sum
from arbitre.kernel.errors import Refused
from arbitre.kernel.events import Event, say
from arbitre.kernel.language import Message, signed
from arbitre.kernel.requests import Window
from arbitre.kernel.steps import Asking


def champions(state: Battle, formation: Formation) -> list[Formation]:
    """The heroes with Might to spend on a formation, or on a hero."""
    return [hero for hero in state.heroes_in(formation) or [formation] if hero.might > 0 and hero.present]


def might_of(state: Battle, formation: Formation) -> int:
    return sum(hero.might for hero in champions(state, formation))


class MightWindow(Window[int]):
    """`shifts` gives the result of the roll for each number of points that may be spent on it."""

    kind = "might"
    rule = rules.MIGHT
    reactions = (orders.Might,)

    def __init__(
        self,
        state: Battle,
        formation: Formation,
        purpose: str,
        result: int,
        shifts: Mapping[int, int],
        need: int | None,
    ) -> None:
        super().__init__(state, formation.side, formation.id)
        self.might = might_of(state, formation)
        self.purpose = purpose
        self.result = result
        self.shifts = {points: shifted for points, shifted in shifts.items() if 0 < abs(points) <= self.might}
        self.need = need

    def prompt(self) -> Message:
        terms = {"purpose": self.purpose, "result": self.result, "need": self.need, "might": self.might}
        return Message("ask-might", {"side": self.seat, "piece": self.piece, **terms})

    def check_reaction(self, command: orders.Might) -> int:
        if abs(command.points) > self.might:
            raise Refused(self.rule, "not-enough-might", piece=self.piece, might=self.might)
        if command.points not in self.shifts:
            raise Refused(self.rule, "might-no-use", useful=[signed(points) for points in self.shifts])
        return command.points

    def possible_reactions(self) -> Iterable[orders.Might]:
        return map(orders.Might, self.shifts)


def _offered(window: MightWindow, state: Battle, formation: Formation) -> Asking[tuple[Battle, int]]:
    points = (yield from window) if any(points > 0 for points in window.shifts) else None
    if not points:
        return state, window.result
    owed = abs(points)
    for hero in champions(state, formation):
        if spent := min(owed, hero.might):
            state, owed = state.change_piece(hero.id, might_spent=hero.might_spent + spent), owed - spent
            yield say(rules.MIGHT, "might-spent", piece=hero.id, points=spent, left=hero.might - spent)
    yield say(
        rules.MIGHT, "roll-shifted", purpose=window.purpose, was=window.result, now=window.shifts[points]
    )
    return state, window.shifts[points]


def rolled(
    state: Battle, formation: Formation, purpose: str, dice: int, rule: str, need: int | None = None
) -> Asking[tuple[Battle, int]]:
    """A formation's dice, added up. Its heroes may shift them, unless they have come to `need` already."""
    total = yield from Sum(state, formation.side, purpose, dice, rule=rule, piece=formation.id)
    if (need is not None and total >= need) or not champions(state, formation):
        return state, total
    shifts = {
        points: total + points
        for points in (*range(1, 6 * dice - total + 1), *range(-1, dice - total - 1, -1))
    }
    return (
        yield from _offered(MightWindow(state, formation, purpose, total, shifts, need), state, formation)
    )


class _Tally(int):
    """A count of successes that remembers by how much the other dice missed, the nearest first."""

    shortfalls: list[int]


class _TalliedPool(Pool):
    def read(self, faces: tuple[int, ...]) -> int:
        tally = _Tally(super().read(faces))
        tally.shortfalls = sorted(self.target - face for face in faces if face < self.target)
        return tally

    def report(self, command: Roll, result: int) -> Event:
        return super().report(command, int(result))


def successes(
    state: Battle, formation: Formation, purpose: str, dice: int, need: int, rule: str
) -> Asking[tuple[Battle, int]]:
    """A formation's dice that reach `need`. Might lifts its nearest misses first."""
    if not champions(state, formation):
        return state, (
            yield from Pool(state, formation.side, purpose, dice, need, rule=rule, piece=formation.id)
        )
    tally = yield from _TalliedPool(state, formation.side, purpose, dice, need, rule=rule, piece=formation.id)
    hits = int(tally)
    # Where only the count was typed, the players are trusted to have near misses.
    shortfalls = tally.shortfalls if isinstance(tally, _Tally) else [1] * (dice - hits)
    shifts = {points: hits + lifted for lifted, points in enumerate(accumulate(shortfalls), start=1)}
    return (yield from _offered(MightWindow(state, formation, purpose, hits, shifts, None), state, formation))
