"""Might: the points that heroes spend to shift their formation's dice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate, product

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Asking, Event, Message, Pool, Refused, Roll, Sum, Window, say


def heroes_with_might(state: Battle, formation: Formation) -> list[Formation]:
    """The heroes with Might to spend on a formation, or on a hero."""
    return [hero for hero in state.heroes_in(formation) or [formation] if hero.might > 0 and hero.present]


def might_of(state: Battle, formation: Formation) -> int:
    if not (formation.heroes or formation.profile.might):
        return 0
    return sum([hero.might for hero in heroes_with_might(state, formation)])


class MightWindow(Window[int]):
    """`shifts` gives the result of the roll for each number of points that may be spent on it."""

    kind = "might"
    rule = rules.MIGHT
    reactions = (commands.Might,)
    state: Battle

    def __init__(
        self,
        state: Battle,
        formation: Formation,
        purpose: str,
        might: int,
        result: int,
        shifts: Mapping[int, int],
        need: int | None,
    ) -> None:
        super().__init__(state, formation.side, formation.id)
        self.might = might
        self.purpose = purpose
        self.result = result
        self.shifts = shifts
        self.need = need

    def prompt(self) -> Message:
        terms = {"purpose": self.purpose, "result": self.result, "need": self.need, "might": self.might}
        return Message("ask-might", {"side": self.seat, "piece": self.piece, **terms})

    def check_reaction(self, command: commands.Might) -> int:
        if abs(command.points) > self.might:
            raise Refused(self.rule, "not-enough-might", piece=self.piece, might=self.might)
        if command.points not in self.shifts:
            useful = [f"{points:+d}".replace("-", "−") for points in self.shifts]
            raise Refused(self.rule, "might-no-use", useful=useful)
        return command.points

    def possible_reactions(self) -> Iterable[commands.Might]:
        return map(commands.Might, self.shifts)


def _offered(window: MightWindow, formation: Formation) -> Asking[tuple[Battle, int]]:
    state, points = window.state, (yield from window) if max(window.shifts, default=0) > 0 else None
    if not points:
        return state, window.result
    owed = abs(points)
    for hero in heroes_with_might(state, formation):
        if spent := min(owed, hero.might):
            state, owed = state.change_piece(hero.id, might_spent=hero.might_spent + spent), owed - spent
            yield say(rules.MIGHT, "might-spent", piece=hero.id, points=spent, left=hero.might - spent)
    yield say(
        rules.MIGHT, "roll-shifted", purpose=window.purpose, was=window.result, now=window.shifts[points]
    )
    return state, window.shifts[points]


class _BandedSum(Sum):
    """For the odds, the lowest total of each band stands for the rest of it."""

    bands: tuple[int, ...]

    def outcomes(self) -> Mapping[int, int]:
        return _ways(self.dice, self.bands)


@lru_cache(maxsize=256)
def _ways(dice: int, bands: tuple[int, ...]) -> Mapping[int, int]:
    totals = map(sum, product(range(1, 7), repeat=dice))
    return Counter(max([dice, *(start for start in bands if start <= total)]) for total in totals)


def rolled(
    state: Battle,
    formation: Formation,
    purpose: str,
    dice: int,
    rule: str,
    need: int | None = None,
    bands: Iterable[int] = range(13),
    reroll: str = "",
    dropped: int = 0,
) -> Asking[tuple[Battle, int]]:
    """A formation's dice, added up. Its heroes may shift them, unless they have come to `need` already.

    `bands` are the totals that do something else than the one below them.
    """
    roll = _BandedSum(state, formation.side, purpose, dice, rule=rule, piece=formation.id)
    roll.bands = tuple(bands)
    total = yield from roll
    if total >= (6 * dice if need is None else need) or not (might := might_of(state, formation)):
        return state, total
    up, down = min(might, 6 * dice - total), min(might, total - dice)
    shifts = {points: total + points for points in (*range(1, up + 1), *range(-1, -down - 1, -1))}
    return (
        yield from _offered(MightWindow(state, formation, purpose, might, total, shifts, need), formation)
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
    state: Battle,
    formation: Formation,
    purpose: str,
    dice: int,
    need: int,
    rule: str,
    reroll: str | None = None,
    most: int | None = None,
) -> Asking[tuple[Battle, int]]:
    """A formation's dice that reach `need`. Might lifts its nearest misses first."""
    if not (might := might_of(state, formation)):
        return state, (
            yield from Pool(state, formation.side, purpose, dice, need, rule=rule, piece=formation.id)
        )
    tally = yield from _TalliedPool(state, formation.side, purpose, dice, need, rule=rule, piece=formation.id)
    hits = int(tally)
    # Where only the count was typed, the players are trusted to have near misses.
    shortfalls = tally.shortfalls if isinstance(tally, _Tally) else [1] * (dice - hits)
    costs = enumerate(accumulate(shortfalls[:might]), start=1)
    shifts = {points: hits + lifted for lifted, points in costs if points <= might}
    return (yield from _offered(MightWindow(state, formation, purpose, might, hits, shifts, None), formation))
