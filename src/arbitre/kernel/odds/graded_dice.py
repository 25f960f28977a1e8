"""Dice for playouts, made so that a few playouts say as much as many honest throws would."""

from collections import Counter
from functools import lru_cache
from random import Random
from typing import Any

from arbitre.kernel.engine.cards import Draw
from arbitre.kernel.engine.dice import Chance, Roll
from arbitre.kernel.engine.requests import Request

_HANDFULS_SORTED = 120
_MANY_DICE = 3

Occasion = tuple[str, str | None, str]


class TrialDice:
    """How each roll goes in each of a series of trials, from grade 0, the lowest, upward.

    A roll is known by who makes it and why, so it goes the same way whatever was played before it.
    Its grades come in opposite pairs, and none comes back until all have been met.
    `tail` is the share of a large handful's throws, at each extreme, that is never met.
    """

    def __init__(self, random: Random, grades: int = 12, tail: float = 0.2) -> None:
        self._random, self.grades, self.tail = random, grades, tail
        self._grades: dict[tuple[Occasion, int], list[int]] = {}

    def grade(self, occasion: Occasion, repeat: int, trial: int) -> int:
        grades = self._grades.setdefault((occasion, repeat), [])
        while len(grades) <= trial:
            for low in self._random.sample(range(self.grades // 2), self.grades // 2):
                grades += self._random.sample((low, self.grades - 1 - low), 2)
        return grades[trial]


class PlayoutDice:
    """One playout's way through a trial."""

    def __init__(self, luck: TrialDice, trial: int) -> None:
        self._luck, self._trial = luck, trial
        self._met: Counter[Occasion] = Counter()

    def roll(self, chance: Chance[Any]) -> Roll:
        if isinstance(chance, Draw):
            return Roll((1 + self.pick(chance, chance.sides),))
        rolls = _graded_rolls(chance.dice, chance.sides, chance.target, self._luck.grades, self._luck.tail)
        return rolls[self._grade(chance, chance.purpose)]

    def pick(self, request: Request[Any], choices: int) -> int:
        """Which of so many things happens, such as a card or what a table answers."""
        grade = self._grade(request, request.kind) + self._trial * 0.618 % 1
        return int(grade * choices / self._luck.grades)

    def _grade(self, request: Request[Any], purpose: str) -> int:
        occasion = (request.seat, request.piece, purpose)
        self._met[occasion] += 1
        return self._luck.grade(occasion, self._met[occasion], self._trial)


@lru_cache(maxsize=1024)
def _graded_rolls(dice: int, sides: int, target: int | None, grades: int, tail: float) -> list[Roll]:
    """A typical throw for each grade."""
    random = Random(0)
    # Each die shows each of its faces equally often.
    faces = [1 + index * sides // _HANDFULS_SORTED for index in range(_HANDFULS_SORTED)]
    throws = sorted(
        zip(*(random.sample(faces, len(faces)) for _ in range(dice)), strict=True),
        key=lambda throw: (sum(face >= target for face in throw) if target else 0, sum(throw)),
    )
    tail = tail if dice >= _MANY_DICE else 0.0
    shares = (tail + (1 - 2 * tail) * (grade + 0.5) / grades for grade in range(grades))
    return [Roll(throws[int(share * len(throws))]) for share in shares]
