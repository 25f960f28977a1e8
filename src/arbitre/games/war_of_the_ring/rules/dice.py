"""Any die is rolled, then rerolled at most once, then shifted by Might.

Spending Might may set abilities off, so what a roll leads to is a step of its own, which `then` builds.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import cast

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Reroll
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Asking, Choice, Command, Event, Message, Pass, Rule, Step, Sum, Window, say
from arbitre.kit.abilities import Handful, TalliedHandful, Throw

Then = Callable[[int], Step]


class _Total(Sum):
    """The dice but the `dropped` highest. For the odds, the lowest total of each band stands for the rest."""

    bands: tuple[int, ...]
    dropped: int

    def read(self, faces: tuple[int, ...]) -> int:
        return _kept(faces, self.dropped)

    def totals(self) -> range:
        kept = max(0, self.dice - self.dropped)
        return range(kept, 6 * kept + 1)

    def outcomes(self) -> Mapping[int, int]:
        return _ways(self.dice, self.dropped, self.bands)


def _kept(faces: tuple[int, ...], dropped: int) -> int:
    return sum(sorted(faces)[:-dropped] if dropped else faces)


@lru_cache(maxsize=256)
def _ways(dice: int, dropped: int, bands: tuple[int, ...]) -> Mapping[int, int]:
    totals = (_kept(faces, dropped) for faces in product(range(1, 7), repeat=dice))
    return Counter(max([dice - dropped, *(start for start in bands if start <= total)]) for total in totals)


def thrown(
    state: Battle,
    owner: str,
    purpose: str,
    dice: int,
    rule: str,
    bands: Iterable[int] = range(13),
    dropped: int = 0,
    need: int | None = None,
) -> Asking[int]:
    """A piece's or a side's dice, added up. `bands` are the totals at which the effect changes."""
    piece = state.pieces.get(owner)
    roll = _Total(
        state, piece.side if piece else owner, purpose, dice, rule=rule, piece=owner if piece else None
    )
    roll.bands, roll.dropped = tuple(bands), dropped
    return (yield from roll if need is None else roll.needing(need))


def again(piece: str, causes: Sequence[str]) -> Event:
    """The log's line before a reroll that is made unasked."""
    return say(rules.REROLLS, "rerolls", piece=piece, ability=causes)


class RerollWindow(Window[Command]):
    kind = "reroll"
    rule = rules.REROLLS
    reactions = (Reroll,)
    question: Message

    def prompt(self) -> Message:
        return self.question

    def check_reaction(self, command: Reroll) -> Command:
        return command

    def possible_reactions(self) -> Iterable[Command]:
        return (Reroll(),)


class RerollOfFailure(Choice[Command]):
    """It is no window, since nobody would let it go by: the odds take the reroll."""

    question: Message

    def prompt(self) -> Message:
        return self.question


def second_chance(
    state: Battle,
    side: str,
    piece: str | None,
    purpose: str,
    result: int,
    causes: Sequence[str],
    failed: bool,
) -> Asking[bool]:
    """Whether a side takes the reroll that the abilities `causes` allow it."""
    request = (
        RerollOfFailure(state, side, (Reroll(), Pass()), kind="reroll", rule=rules.REROLLS, piece=piece)
        if failed
        else RerollWindow(state, side, piece)
    )
    terms = {"side": side, "piece": piece, "purpose": purpose, "result": result, "ability": causes}
    request.question = Message("ask-reroll", terms)
    if not isinstance((yield from request), Reroll):
        return False
    yield say(rules.REROLLS, "reroll-taken", **terms)
    return True


def might_for(state: Battle, owner: str) -> int:
    """The points that could be spent on its dice."""
    return might.might_of(state, state.pieces[owner]) if owner in state.pieces else 0


def shifted(
    state: Battle, owner: str, purpose: str, total: int, dice: int, need: int | None, then: Then
) -> Rule[Battle]:
    """A formation's heroes may shift its total, unless it has come to `need` already."""
    if total >= (6 * dice if need is None else need) or not (points := might_for(state, owner)):
        return cast("Rule[Battle]", then(total).run(state))
    up, down = min(points, 6 * dice - total), min(points, total - dice)
    shifts = {spent: total + spent for spent in (*range(1, up + 1), *range(-1, -down - 1, -1))}
    return might.offered(state, state.pieces[owner], purpose, total, shifts, need, then)


def rolled(
    state: Battle,
    owner: str,
    purpose: str,
    dice: int,
    rule: str,
    then: Then,
    need: int | None = None,
    bands: Iterable[int] = range(13),
) -> Rule[Battle]:
    """For dice that nothing rerolls."""
    total = yield from thrown(state, owner, purpose, dice, rule, bands)
    return (yield from shifted(state, owner, purpose, total, dice, need, then))


def lifted(state: Battle, handful: Handful, throw: Throw, then: Then) -> Rule[Battle]:
    """In a pool, Might lifts the nearest misses first, if the handful is one that tallies them."""
    if not isinstance(handful, TalliedHandful):
        return cast("Rule[Battle]", then(throw.successes).run(state))
    points, hits = might_for(state, handful.piece), throw.successes
    costs = enumerate(accumulate(handful.shortfalls(throw)[:points]), start=1)
    shifts = {cost: hits + more for more, cost in costs if cost <= points}
    return might.offered(state, state.pieces[handful.piece], handful.purpose, hits, shifts, None, then)
