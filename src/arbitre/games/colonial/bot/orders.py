"""Command: which leader, from where, how many units, and whether to roll again."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from heapq import nlargest, nsmallest
from itertools import islice
from math import comb
from typing import NamedTuple

from arbitre.games.colonial import commands
from arbitre.games.colonial.bot.field import Field, steps_from
from arbitre.games.colonial.bot.worth import VALUATION, Scales
from arbitre.games.colonial.rules.command_choices import (
    AssignChoice,
    OrderChoice,
    RerollWindow,
    best_shares,
    commandable,
)
from arbitre.games.colonial.state import Unit
from arbitre.kit import Command, Pass
from arbitre.kit.hexes import Hex, MeasuredHexes, distance

Prospects = list[tuple[Command, float]]

_IDLE = 0.05
"""A unit with less to gain is not worth a die."""
_A_ROLL = 0.04
"""What one more roll must bring, or a leader's move twice over, since a player has to sit through them."""
_MOST_UNITS = 8
"""A spell is planned no further."""
_PATIENCE = 0.6
"""How much of its worth an activation keeps if it is left to a later leader."""


@lru_cache(maxsize=1024)
def activations(dice: int, sides: int, need: int) -> tuple[float, ...]:
    """The chances of activating at least one unit, at least two, and so on."""
    chance = min(max(sides + 1 - need, 0), sides) / sides
    exactly = [
        comb(dice, count) * chance**count * (1 - chance) ** (dice - count) for count in range(dice + 1)
    ]
    return tuple([round(sum(exactly[count:]), 9) for count in range(1, dice + 1)])


class _Post(NamedTuple):
    """What a leader wants of its hex: the most urgent units in its radius, and the most hurt beside it."""

    radius: int
    most_units: int
    wanted: Mapping[Hex, float]
    hurt: Mapping[Hex, int]
    middle: Hex

    def will_do(self, place: Hex) -> bool:
        steps = steps_from(place)
        return (
            not self.hurt and steps[self.middle] < 3 and all(steps[it] <= self.radius for it in self.wanted)
        )

    def worth(self, place: Hex) -> float:
        steps = steps_from(place)
        commanded = [gain for hex, gain in self.wanted.items() if steps[hex] <= self.radius]
        helped = [
            losses * (0.2 if steps[hex] else 0.3) for hex, losses in self.hurt.items() if steps[hex] < 2
        ]
        return sum(commanded[: self.most_units]) + max(helped, default=0) - 0.05 * max(1, steps[self.middle])


class Staff:
    """The side with the initiative, as it plans its spell."""

    def __init__(self, scales: Scales) -> None:
        self.scales, self.state = scales, (state := scales.state)
        self.side, self.waiting = scales.side, state.marked(scales.side, "waiting")
        self.table = state.table if isinstance(state.table, MeasuredHexes) else None
        self._urgencies: dict[str, float] = {}

    @cached_property
    def _field(self) -> Field | None:
        return Field(self.scales, self.table) if self.table else None

    def urgency(self, id: str) -> float:
        """What activating a unit would bring. At a real table, all that is known is how fresh it is."""
        if id not in self._urgencies:
            unit, field = self.state.pieces[id], self._field
            gain = field.urgency(unit) if field else self.scales.worth(unit) / (3 + unit.wounds) + 1
            self._urgencies[id] = round(gain, 6)
        return self._urgencies[id]

    def _ranked(self, ids: Iterable[str]) -> list[str]:
        """Those worth a die, the most urgent first. Losses make a unit harder to activate."""
        pieces = self.state.pieces
        wanted = [id for id in ids if self.urgency(id) > _IDLE]
        return nlargest(
            _MOST_UNITS, wanted, key=lambda id: self._urgencies[id] * (1 - 0.12 * pieces[id].wounds)
        )

    def _spell(self, leader: Unit, units: Sequence[str], kept: int) -> list[float]:
        """What the rest of a leader's spell should bring, if it next names one unit, or two, or more.

        It is a gain over leaving them to the other leaders. A failure ends the spell, and the unit's round.
        """
        state, sides = self.state, self.state.die(leader)
        others = sum([state.command_dice(it, 0) for it in state.able_leaders(self.side) if it is not leader])
        later = min(0.9, _PATIENCE * min(1.0, others / max(1, len(self.waiting))))
        drama = VALUATION.card * 2 / sides if self.side == state.colonial else 0.0
        needs, gains = [state.need(state.pieces[id]) for id in units], [self._urgencies[id] for id in units]
        known: dict[tuple[int, int], list[float]] = {}

        def rolls(first: int, dice: int) -> list[float]:
            if (first, dice) not in known:
                known[first, dice] = worths = []
                for end in range(first + 1, min(first + dice, len(units)) + 1):
                    # Unequal needs are taken as their mean, leaning toward the highest.
                    need = (sum(needs[first:end]) + max(needs[first:end])) / (end - first + 1)
                    chances = activations(dice, sides, round(need))
                    worth = sum(
                        [gain * (chances[rank] - later) for rank, gain in enumerate(gains[first:end])]
                    )
                    rest = max([0.0, *rolls(end, dice - 1)])
                    worths.append(round(worth - drama * dice - _A_ROLL + chances[end - first - 1] * rest, 6))
            return known[first, dice]

        return rolls(0, state.command_dice(leader, kept))

    def _best_spell(self, leader: Unit) -> float:
        """With the units that it should command after its move."""
        state, waiting = self.state, [unit.id for unit in self.waiting]
        near = state.table.near(leader.id, state.radius(leader) + state.allowance(leader) // 2, waiting)
        return max(self._spell(leader, self._ranked(near), state.kept), default=-1.0)

    def leaders(self, able: Sequence[str]) -> Prospects:
        state = self.state
        if len(able) == 1:
            return [(commands.Leader(able[0]), 0.0)]
        return [(commands.Leader(id), self._best_spell(state.pieces[id])) for id in able]

    def keeping(self) -> Prospects:
        """One unit that is worth a roll is reason enough, if the leader in command has a die for it.

        Another leader would lose dice that it could have in the next spell.
        """
        state, gain = self.state, -2.0
        leader = state.pieces[state.active or ""]
        if leader.present and state.command_dice(leader, state.kept + 1):
            wanted = (id for id in commandable(state, leader) if self.urgency(id) > _IDLE)
            gains = (self._spell(leader, [id], state.kept + 1)[0] for id in wanted)
            gain = next((it for it in gains if it > 0), -_IDLE)
        return [(Pass(), 0.0), (commands.Keep(), gain)]

    def groups(self, choice: OrderChoice) -> Prospects:
        units = self._ranked(commandable(self.state, choice.leader))
        worths = self._spell(choice.leader, units, self.state.kept)
        named: Prospects = [(commands.Order(tuple(units[:size])), it) for size, it in enumerate(worths, 1)]
        return [*named, (commands.Order(), 0.0)]

    def shares(self, sharing: AssignChoice) -> Prospects:
        ways = zip(sharing.candidates(), sharing.ways, strict=True)
        return [(order, sum(map(self.urgency, way))) for order, way in ways]

    def leader_moves(self, choice: OrderChoice, count: int) -> Prospects:
        """Up to so many that are better than staying, the best first."""
        state, table, leader = self.state, self.table, choice.leader
        if not (table and choice.movers and state.units_of(self.side)):
            return []
        start, move = table.hex_of(leader.id), state.allowance(leader)
        post = self._post(table, leader, choice.dice)
        if post.will_do(start):
            return []
        way = table.ways(slowed=False).path(start, post.middle)[:move] if post.middle in table.exits else ()
        ahead = way[-1] if way else start
        hexes = dict.fromkeys((ahead, *table.exits[ahead], *way, *post.hurt))
        least = post.worth(start) + 2 * _A_ROLL
        gains = {hex: round(post.worth(hex) - least, 6) for hex in hexes if distance(start, hex) <= move}
        better = sorted([hex for hex in gains if gains[hex] > 0], key=lambda hex: -gains[hex])
        moves: dict[Command, float] = {commands.Move(leader.id, hex): gains[hex] for hex in better}
        return [(command, moves[command]) for command in islice(choice.legal_among(moves), count)]

    def _post(self, table: MeasuredHexes, leader: Unit, dice: int) -> _Post:
        state, units, radius = self.state, self.state.units_of(self.side), self.state.radius(leader)
        near = table.near(leader.id, radius + state.allowance(leader), [unit.id for unit in self.waiting])
        wanted = {table.hex_of(id): self._urgencies[id] for id in self._ranked(near)}
        # With nobody to command, it keeps up with the army.
        hexes, steps = [table.hex_of(unit.id) for unit in units], steps_from(table.hex_of(leader.id))
        led = [*wanted][: dice + 1] or nsmallest(dice + 2, hexes, key=steps.__getitem__)
        middle = round(sum([x for x, _ in led]) / len(led)), round(sum([y for _, y in led]) / len(led))
        helps = leader.profile.abilities or self.side == state.colonial
        hurt = {table.hex_of(unit.id): unit.wounds for unit in units if helps and unit.wounds}
        return _Post(radius, dice + 2, wanted, hurt, middle)


def reroll(window: RerollWindow) -> Command:
    """The lowest die that may be rerolled, if it activates nobody."""
    needs = {id: window.state.need(window.state.pieces[id]) for id in window.units}
    activated = len(best_shares(needs, window.faces)[0])
    others = list(window.faces)
    others.remove(lowest := min(face for face in others if face > 1))
    useless = activated < len(needs) and len(best_shares(needs, others)[0]) == activated
    return commands.Reroll(lowest) if useless else Pass()
