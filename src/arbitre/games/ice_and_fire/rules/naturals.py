"""Pools in which a natural 1 or 6 may count, and the rerolls that change them."""

from collections.abc import Mapping
from copy import copy
from math import comb
from typing import Any, Self

from msgspec import Struct

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Asking, Chance, Event, Pool, Refused, Roll


class Throw(Struct, frozen=True, omit_defaults=True):
    """A face that no rule watches is not counted, so that odds need not tell such throws apart."""

    successes: int = 0
    sixes: int = 0
    ones: int = 0


class DicePool(Struct, frozen=True, omit_defaults=True):
    """Six-sided dice that a piece throws. A 6 always succeeds, and a 1 always fails."""

    piece: str
    purpose: str
    dice: int
    need: int
    watched: tuple[int, ...] = ()
    """The faces, 1 or 6, that some rule counts."""

    def thrown(self, state: Battle, rule: str) -> Asking[Throw]:
        return self._thrown(state, self.purpose, self.dice, rule)

    def failures_rerolled(self, state: Battle, first: Throw, rule: str) -> Asking[Throw]:
        again = yield from self._thrown(state, "reroll", self.dice - first.successes, rule)
        return Throw(first.successes + again.successes, first.sixes + again.sixes, again.ones)

    def successes_rerolled(self, state: Battle, first: Throw, rule: str) -> Asking[Throw]:
        again = yield from self._thrown(state, "reroll", first.successes, rule)
        return Throw(again.successes, again.sixes, first.ones + again.ones)

    def _thrown(self, state: Battle, purpose: str, dice: int, rule: str) -> Asking[Throw]:
        seat, need = state.pieces[self.piece].side, min(max(self.need, 2), 6)
        if not self.watched:
            return Throw((yield from Pool(state, seat, purpose, dice, need, rule=rule, piece=self.piece)))
        naturals = Naturals(state, seat, purpose, dice, rule=rule, piece=self.piece)
        naturals.target, naturals.watched = need, self.watched
        return (yield from naturals)


class Naturals(Chance[Throw]):
    """A pool that must be typed as its faces, or as its successes and how many show each watched face."""

    target: int

    def read(self, faces: tuple[int, ...]) -> Throw:
        sixes, ones = (faces.count(face) if face in self.watched else 0 for face in (6, 1))
        return Throw(len([face for face in faces if face >= self.target]), sixes, ones)

    def check(self, command: Roll) -> Throw:
        given = {6: command.sixes, 1: command.ones}
        if command.total is None or command.faces or any(given[face] is None for face in self.watched):
            return super().check(Roll(command.faces, command.total))
        sixes, ones = ((given[face] or 0) if face in self.watched else 0 for face in (6, 1))
        if not self._possible(throw := Throw(command.total, sixes, ones)):
            raise Refused(rules.DICE, "roll-impossible", dice=self.dice, need=self.target)
        return throw

    def _possible(self, throw: Throw) -> bool:
        good, failures = 7 - self.target, self.dice - throw.successes
        return bool(
            0 <= throw.successes <= self.dice
            and self._split(throw.successes, good, 6).get(throw.sixes)
            and self._split(failures, 6 - good, 1).get(throw.ones)
        )

    def outcomes(self) -> Mapping[Throw, int]:
        good, weights = 7 - self.target, {}
        for successes in range(self.dice + 1):
            for sixes, high in self._split(successes, good, 6).items():
                for ones, low in self._split(self.dice - successes, 6 - good, 1).items():
                    if ways := comb(self.dice, successes) * high * low:
                        weights[Throw(successes, sixes, ones)] = ways
        return weights

    def _split(self, dice: int, faces: int, face: int) -> dict[int, int]:
        """The ways for so many dice, each on one of so many faces, to show a watched one so many times."""
        if face not in self.watched or not faces:
            return {0: faces**dice}
        return {shown: comb(dice, shown) * (faces - 1) ** (dice - shown) for shown in range(dice + 1)}

    def amended(self, dice: int, target: int | None) -> Self:
        roll = copy(self)
        roll.dice, roll.target, roll.vetted = dice, target or self.target, None
        return roll

    def report(self, command: Roll, result: Throw) -> Event:
        terms: dict[str, Any] = {**self._terms(), "faces": command.faces, "successes": result.successes}
        return Event(self.rule, "rolled-pool", terms)
