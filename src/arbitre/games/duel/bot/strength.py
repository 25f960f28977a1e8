"""What fighters and sides are worth.

In a fight to the last, a fighter counts for the root of what it deals in a round times the blows that it can
still take. So each wound on it is worth more than the one before, and a side should strike together.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import hypot, sqrt
from statistics import fmean
from typing import NamedTuple

from arbitre.games.duel.bot.odds import Results, kinds_of, staged
from arbitre.games.duel.rules.blows import Guard
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Setup
from arbitre.kit.abilities import Valuation, lasting_worth
from arbitre.kit.bots import remembered

_YARDSTICKS = 3
"""So many of the scenario's fighters serve to rate all the others."""
_UNOPPOSED = 0.7
"""The share of blows that meet no defence."""
_FEINT = 3.0
"""In wounds, what any attack brings by using up a hand."""
_USUAL_LIFE = 20


class Rating(NamedTuple):
    """A kind of fighter, against the yardsticks."""

    might: float
    """Its strength is this, times the root of the life that it has left."""
    frailty: float
    """The wounds that it takes from a foe's unopposed blow."""
    blows: Mapping[str, float]
    """By hand: about the strength that its attack takes from a foe."""
    guards: Mapping[str, float]
    """By hand: the wounds that its defence spares the fighter."""


@remembered
def rating(setup: Setup, id: str) -> Rating:
    kinds = kinds_of(setup)
    if (fighter := kinds[id]).id != id:
        return rating(setup, fighter.id)
    others = [kind for other, kind in kinds.items() if kind.id == other != id]
    foes, others = _a_few([kind for kind in others if kind.side != fighter.side]), _a_few(others)
    hands, taken = fighter.profile.hands, [staged(setup, it, it.arms[0], fighter, ()) for it in others]
    dealt = dict.fromkeys(hands, 0.0) | {
        arm: _FEINT + _mean([_usual(staged(setup, fighter, arm, it, ())) for it in others])
        for arm in fighter.arms
    }
    spared = {hand: _mean([it[None].mean - _least(it, hand) for it in taken]) for hand in hands}
    # An ordinary fighter among ten is worth about 10. Among more, a lead must be greater to tell.
    unit = sqrt(25 / len(kinds))
    might = unit * sqrt(sum([dealt[hand] for hand in hands]) / (_FEINT + _mean([*map(_usual, taken)])))
    blows = {hand: unit * dealt[hand] / sqrt(_USUAL_LIFE) for hand in hands}
    frailty = _mean([staged(setup, foe, foe.arms[0], fighter, ())[None].mean for foe in foes])
    return Rating(might, max(0.5, frailty), blows, spared)


def _a_few(kinds: list[Fighter]) -> list[Fighter]:
    return kinds[:: max(1, len(kinds) // _YARDSTICKS)][:_YARDSTICKS]


def _mean(figures: list[float]) -> float:
    return fmean(figures or [0.0])


def _least(results: Results, hand: str | None = None) -> float:
    """The wounds that get past the best defence, or the best that a hand allows."""
    guards: list[Guard | None] = [guard for guard in results.guards if hand in (None, guard.hand)]
    return min([results[guard].mean for guard in guards or [None]])


def _usual(results: Results) -> float:
    return _UNOPPOSED * results[None].mean + (1 - _UNOPPOSED) * _least(results)


def strength(state: Fight, fighter: Fighter) -> float:
    return rating(state.setup, fighter.id).might * sqrt(max(0, fighter.life - fighter.wounds))


@lru_cache(maxsize=8192)
def toll(wounds: tuple[tuple[int, float], ...], life_left: int) -> tuple[float, float]:
    """What such wounds should take from the root of a fighter's life, and the chance that they fell it."""
    loss = sum([chance * (sqrt(life_left) - sqrt(max(0, life_left - taken))) for taken, chance in wounds])
    return loss, sum([chance for taken, chance in wounds if taken >= life_left])


def strengths(state: Fight) -> dict[str, float]:
    """By side, with those who have yet to arrive."""
    totals = dict.fromkeys(state.sides, 0.0)
    for fighter in state.pieces.values():
        if not fighter.removed:
            totals[fighter.side] += strength(state, fighter)
    return totals


def lateness(state: Fight) -> float:
    """How much points count, from 0 to 1: after the last round, the side that has destroyed most wins."""
    return 0.7 / (1 + max(0, state.setup.scenario.rounds - state.round)) ** 2


@remembered
def point(setup: Setup) -> float:
    """The strength that one point usually buys."""
    return _fresh_total(setup) / max(1, sum([kind.worth for kind in kinds_of(setup).values()]))


def _fresh_total(setup: Setup) -> float:
    """The strength that so many ordinary fighters have."""
    return 10 * sqrt(10 * len(setup.entries))


def terms(state: Fight, side: str) -> dict[str, float]:
    """A lead tells more as the fight thins out. Rivals wear each other down, so they do not quite add up."""
    totals, numbers, lost = strengths(state), dict.fromkeys(state.sides, 0), dict.fromkeys(state.sides, 0)
    for fighter in state.pieces.values():
        if fighter.removed:
            lost[fighter.side] += fighter.worth
        else:
            numbers[fighter.side] += 1
            totals[fighter.side] += lasting_worth(state, fighter)
    late, thinning = lateness(state), sqrt(_fresh_total(state.setup) / max(1.0, sum(totals.values())))
    crowd = sqrt(sum(numbers.values()) or 1)
    strength = thinning * (totals.pop(side) - hypot(*totals.values()))
    # Each side has destroyed all but its own losses, so the one that has lost least is ahead.
    points = point(state.setup) * (-lost.pop(side) + min(lost.values()))
    return {
        "strength": (1 - late) * strength + 2 * late * points,
        "numbers": (1 - late) * 10 * (numbers.pop(side) - hypot(*numbers.values())) / crowd,
    }


VALUATION = Valuation(
    piece=lambda state, fighter: rating(state.setup, fighter.id).might * sqrt(fighter.life),
    fights=lambda *_: 0.8,
)
