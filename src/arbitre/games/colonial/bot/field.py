"""A measured table as one side sees it: who stands where, what each unit is after, and how soon."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from arbitre.games.colonial.bot.odds import MARCHED, STILL, Party
from arbitre.games.colonial.bot.tactics import TO_WIN
from arbitre.games.colonial.bot.worth import Scales
from arbitre.games.colonial.rules.movement import SQUARE
from arbitre.games.colonial.state import ELIMINATED, FIRING, Unit
from arbitre.kit.bots import Ways
from arbitre.kit.hexes import Hex, MeasuredHexes, arc, distance

NOWHERE = 99
"""The distance to an enemy that has no unit on the table."""
_LONG_WAY = 30


class _Steps(dict[Hex, int]):
    def __init__(self, start: Hex) -> None:
        self._start = start

    def __missing__(self, hex: Hex) -> int:
        return self.setdefault(hex, distance(self._start, hex))


steps_from = lru_cache(maxsize=512)(_Steps)
"""`steps_from(start)[hex]` is their distance, in a quarter of the time."""


class Field:
    def __init__(self, scales: Scales, table: MeasuredHexes) -> None:
        state, side, poses = scales.state, scales.side, table.poses
        self.scales, self.state, self.tactics, self.table = scales, state, scales.tactics, table
        self.native, self.cover = side == state.native, table.terrain("cover")
        self.friends = {poses[unit.id][0]: unit for unit in state.units_of(side)}
        self.foes = {poses[unit.id][0]: unit for unit in state.units_of(state.opponent(side))}
        self.objectives = [hex for hex in table.objectives if hex]
        self.open_objectives = [
            it for it in self.objectives if it not in self.friends and it not in self.foes
        ]

    def figures(self, unit: Unit) -> tuple[int, int]:
        """Its Move, and its range if it can fire."""
        state, kind = self.state, self.scales.kinds[unit.id]
        if not unit.counters and unit.statuses in ((), (SQUARE,)):
            return kind.move, kind.range
        fires = not (unit.has("jammed") or state.forbids(unit, "fire", FIRING))
        return state.allowance(unit) * state.may_move(unit), state.range(unit) * fires

    def gain(self, unit: Unit, party: Party, there: Hex, how: int | str) -> float:
        """Of a unit's fire at so many hexes, or of its fight in that arc, against the foe in a hex."""
        if isinstance(how, int):
            return self.scales.fire(party, self.foes[there], how)
        return self.scales.fight(unit, party, self.foes[there], how)

    def stake(self, unit: Unit) -> float:
        """How much its safety counts. It is 1 for a colonial unit with a third of the worth to destroy."""
        return 1.0 if self.native else max(1.0, 3 * self.scales.worth(unit) / TO_WIN)

    def arc_of(self, there: Hex, hex: Hex) -> str:
        """That of the foe `there` in which a hex lies."""
        return arc(there, self.table.poses[self.foes[there].id][1], hex)

    def free_beside(self, hex: Hex) -> list[Hex]:
        return [it for it in self.table.exits[hex] if it not in self.friends and it not in self.foes]

    @cached_property
    def ways(self) -> Ways[Hex]:
        return self.table.ways()

    @cached_property
    def stronghold(self) -> Hex:
        """Where the colonial side gathers. The natives need every objective, so it is enough to hold one."""

        def remoteness(hex: Hex) -> float:
            steps = sum(map(steps_from(hex).__getitem__, self.friends)) / len(self.friends)
            return steps + 2 * (hex in self.foes) - 2 * (hex in self.friends) - (hex in self.cover)

        return min(self.objectives or self.friends, key=remoteness)

    @cached_property
    def rally(self) -> float:
        """What it is worth to be a hex nearer to it. To march is not to form square, so it must be needed."""
        return self.tactics.gathering if self.objectives else self.tactics.rally

    def holding(self, objective: Hex, start: Hex) -> float:
        """What an objective is worth to the unit that stands at `start`."""
        others = [hex for hex in self.objectives if hex != objective]
        holders = [self.friends[hex] for hex in others if hex in self.friends and hex != start]
        if self.native:
            return self.tactics.objective * (5.0 if len(holders) == len(others) else 0.5)
        # A second one is an insurance against the fall of the first.
        return self.tactics.objective * min([0.15 * (1 + it.wounds) for it in holders], default=3.0)

    def delays(self, unit: Unit, move: int) -> Callable[[int, int, bool, bool], float]:
        """What it costs a native unit to be where it is: see `_delay`."""
        share = self.scales.native_point * (unit.worth or 0.5) * (1 - unit.wounds / ELIMINATED)
        # In the last round, no later attack is left to prepare.
        haste = self.tactics.haste * share * (self.scales.rounds_left > 0)
        return partial(
            _delay, haste, move, move * (not unit.shaken), self.state.options.infiltration_distance
        )

    def urgency(self, unit: Unit) -> float:
        """Roughly what activating a unit would bring, without a look at each hex."""
        start, (move, reach) = self.table.poses[unit.id][0], self.figures(unit)
        steps = steps_from(start)
        gap = min(map(steps.__getitem__, self.foes), default=NOWHERE)
        # It would not leave a square or an objective for the sake of an attack.
        sally = 0 if start in self.objectives or unit.has("square") else move
        gain = self._attack(unit, start, sally, reach) if gap <= sally + (reach or 1) else 0.0
        if start in self.objectives:
            return gain + self.tactics.square * (not self.native and self.state.may_form_square(unit))
        for objective in self.open_objectives:
            if steps[objective] <= move:
                gain = max(gain, self.holding(objective, start))
        if not self.native:
            rally = self.rally * min(max(0, steps[self.stronghold] - 1), move)
            if unit.has("square"):
                return max(gain, rally - self.tactics.square)
            return gain + rally + self.tactics.square * self.stake(unit) * self.state.may_form_square(unit)
        if gain or gap <= (reach or 1):
            return gain
        left, far = gap - (reach or 1), self.state.options.infiltration_distance
        delay, paces = self.delays(unit, move), (move, min(move, max(0, gap - far - 1)))
        soonest = min([delay(left - pace, gap - pace, False, True) for pace in paces])
        return delay(left, gap, start in self.cover, True) - soonest

    def _attack(self, unit: Unit, start: Hex, move: int, reach: int) -> float:
        """On the nearest foe, or else on the next."""
        steps, scales, gain = steps_from(start), self.scales, 0.0
        for there in sorted(self.foes, key=steps.__getitem__)[:2]:
            if reach and steps[there] <= move + reach:
                firer = scales.party(unit, MARCHED if steps[there] > reach else STILL)
                gain = self.gain(unit, firer, there, min(steps[there], reach))
            elif scales.kinds[unit.id].fights:
                places = [start] * (steps[there] == 1) or self.free_beside(there)
                if places and steps[place := min(places, key=steps.__getitem__)] <= move:
                    fighter = scales.party(unit, STILL if place == start else MARCHED)
                    gain = self.gain(unit, fighter, there, self.arc_of(there, place))
            if gain > 0:
                return gain
        return 0.0


@lru_cache(maxsize=8192)
def _delay(
    haste: float,
    move: int,
    free_move: int,
    far: int,
    steps: int,
    gap: int,
    hidden: bool,
    may_infiltrate: bool,
) -> float:
    """`haste` for each round that a unit must spend on its way, and a little for each step.

    It is so many `steps` from its goal, and a `gap` from the enemy. To stop short may be quicker than to come
    near, since it then keeps its free move.
    """
    if may_infiltrate and (hidden or gap > far):
        steps, gap = max(min(steps, 1), steps - free_move), gap - free_move
    if steps <= move or not move:
        return haste * 0.04 * max(0, steps)
    if steps > _LONG_WAY:
        return haste * (steps - _LONG_WAY) + _delay(haste, move, free_move, far, _LONG_WAY, gap, False, False)
    paces = (move, min(move, gap - far - 1)) if gap > far and free_move else (move,)
    later = min([_delay(haste, move, free_move, far, steps - it, gap - it, False, True) for it in paces])
    return haste * (1 + 0.02 * steps) + later
