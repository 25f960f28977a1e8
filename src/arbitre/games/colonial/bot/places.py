"""Where a unit should stand: what it could attack from there, what could attack it, and what it is for."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from operator import itemgetter

from arbitre.games.colonial import commands
from arbitre.games.colonial.bot.field import NOWHERE, Field, steps_from
from arbitre.games.colonial.bot.odds import MARCHED, TURNED, Kind, Party, dealt_in_fight, mean, volley
from arbitre.games.colonial.rules.movement import SQUARE
from arbitre.games.colonial.state import ELIMINATED, Unit
from arbitre.kit import Command, Setup
from arbitre.kit.bots import remembered
from arbitre.kit.hexes import Hex, arc, facing_towards

_TARGETS = 4
_CLOSE = 5
"""Further from the enemy, a unit minds neither its neighbours nor its facing."""
_AFTER_A_MOVE = 0.4
"""How likely a unit that can fire is to leave its place in order to attack."""
_NEXT_ROUND = 0.3
"""How much a threat counts if it needs a free move first."""
_ALREADY_ACTED = 0.7
_SHELTER = 0.85
"""The share of a threat that gets into cover."""
_COVER = 0.2
_NEIGHBOUR = 0.08
"""A friend alongside steadies morale, and brings a reroll to the command dice."""
_STANDING = 0.05
"""What a move must bring, lest units shuffle to and fro."""

Threats = list[tuple[Mapping[Hex, int], tuple[float, ...], float]]
"""For each foe: how far hexes are from it, the losses that it deals by distance, and its chance to."""


class Outlook:
    """One unit's choice of a place. One that `attacks` is activated; any other has a free move."""

    def __init__(self, field: Field, unit: Unit, attacks: bool) -> None:
        self.field, self.unit, self.attacks = field, unit, attacks
        self.start, self.facing = field.table.poses[unit.id]
        self.kind, self.steps = field.scales.kinds[unit.id], steps_from(self.start)
        self.move, self.range = field.figures(unit)
        self.foes = sorted(field.foes, key=self.steps.__getitem__)
        self.gap = self.steps[self.foes[0]] if self.foes else NOWHERE
        reach = (self.move + (self.range or 1)) * attacks
        self.targets = [hex for hex in self.foes[:_TARGETS] if self.steps[hex] <= reach]
        self._gains: dict[tuple[Party, Hex, int | str], float] = {}
        self._threatening = self._foes_in_reach()
        tactics = field.tactics
        # A fresh colonial unit gains little by putting off a charge. A worn one is what the enemy is after.
        caution = tactics.native_caution if field.native else tactics.colonial_caution * (1 + unit.wounds)
        self._all_lost = caution * field.scales.harm(unit, ((ELIMINATED, 1.0),))

    def options(self, hexes: Sequence[Hex], count: int) -> list[tuple[Command, float]]:
        """So many of the best moves to these hexes, and the square. Each has its gain over staying."""
        field, unit, start = self.field, self.unit, self.start
        aims = self._aims({start, *hexes})
        staying, options = aims[start] + self._standing(unit), []
        if self.attacks and field.state.may_form_square(unit):
            options.append((commands.Square(unit.id), aims[start] + self._standing(unit.given(SQUARE))))
        mover, threats = field.scales.party(unit, MARCHED), self._threats(square=False)
        attacks = {hex: self._attack(mover, hex, self.targets) for hex in hexes} if self.targets else {}
        if start in attacks:
            attacks[start] = self._attack(field.scales.party(unit, TURNED), start, self.targets)
        hopes = [(aims[hex] + attacks[hex][0] if attacks else aims[hex], hex) for hex in hexes]
        best: list[tuple[float, Hex]] = []
        # Danger only takes away, so most hexes are spared it.
        for hope, hex in sorted(hopes, key=itemgetter(0), reverse=True):
            if len(best) > count and hope <= best[count][0]:
                break
            best.append((round(hope - self._danger(threats, hex), 6), hex))
            best.sort(key=itemgetter(0), reverse=True)
        moves = [(self._move(hex, attacks[hex][1] if attacks else None), it) for it, hex in best[: count + 1]]
        found = [*options, *nlargest(count, [(move, it) for move, it in moves if move], key=itemgetter(1))]
        return [(command, worth - staying) for command, worth in found]

    def _standing(self, unit: Unit) -> float:
        """The attack and the danger of a unit that does not move."""
        start, square, targets, worth = self.start, unit.has("square"), self.targets, _STANDING
        if square:
            worth += self.field.tactics.square * self.field.stake(unit)
        else:
            targets = [hex for hex in targets if arc(start, self.facing, hex) == "front"]
            worth *= -1 if self.gap <= _CLOSE and arc(start, self.facing, self.foes[0]) != "front" else 1
        worth += self._attack(self.field.scales.party(unit), start, targets)[0] if targets else 0.0
        return worth - self._danger(self._threats(square), start)

    def _move(self, hex: Hex, target: Hex | None) -> commands.Move | None:
        """Facing its target, or else the nearest enemy. None for a turn that it does not need."""
        faced = target or min(self.foes[:_TARGETS], key=steps_from(hex).__getitem__, default=None)
        if hex == self.start and (
            not faced or self.unit.has("square") or arc(hex, self.facing, faced) == "front"
        ):
            return None
        facing = facing_towards(hex, faced) if faced else self.facing
        return commands.Move(self.unit.id, None if hex == self.start else hex, facing)

    # Attacks

    def _attack(self, party: Party, hex: Hex, targets: list[Hex]) -> tuple[float, Hex | None]:
        """The best from a hex, and its target."""
        best, faced, steps, field = 0.0, None, steps_from(hex), self.field
        for there in targets:
            hexes = steps[there]
            if hexes <= self.range and (gain := self._gain(party, there, hexes)) > best:
                best, faced = (gain, there) if field.table.clear_between(hex, there) else (best, faced)
            if (
                hexes == 1
                and self.kind.fights
                and (gain := self._gain(party, there, field.arc_of(there, hex))) > best
            ):
                best, faced = gain, there
        return best, faced

    def _gain(self, party: Party, there: Hex, how: int | str) -> float:
        if (gain := self._gains.get(key := (party, there, how))) is None:
            gain = self._gains[key] = self.field.gain(self.unit, party, there, how)
        return gain

    # Threats

    def _foes_in_reach(self) -> list[tuple[Hex, Kind, float]]:
        """Those that could attack it after its move, each with the chance that it would pick on this unit."""
        field, kinds, found = self.field, self.field.scales.kinds, []
        for there in self.foes:
            kind = kinds[(foe := field.foes[there]).id]
            reach = kind.move + (kind.range or 1)
            if self.steps[there] > self.move + reach + kind.move * (not field.native):
                continue
            if kind.fights or field.figures(foe)[1]:
                steps = steps_from(there)
                others = len([hex for hex in field.friends if steps[hex] <= reach]) - (
                    steps[self.start] <= reach
                )
                vigour = 1 - foe.wounds * (0.12 if kind.range else 0.22)
                ready = 1.0 if foe.marker == "waiting" else _ALREADY_ACTED
                found.append((there, kind, vigour * ready / (1 + others / 2)))
        return found

    def _threats(self, square: bool) -> Threats:
        setup, victim, native = self.field.scales.setup, self.kind.id, self.field.native
        return [
            (steps_from(there), _losses_by_distance(setup, kind, victim, square, not native), chance)
            for there, kind, chance in self._threatening
        ]

    def _danger(self, threats: Threats, hex: Hex) -> float:
        losses = 0.0
        for steps, by_distance, chance in threats:
            if steps[hex] < len(by_distance):
                losses += chance * by_distance[steps[hex]]
        losses *= _SHELTER if hex in self.field.cover else 1.0
        return self._all_lost * min(1.0, losses / (ELIMINATED - self.unit.wounds))

    # Aims

    def _aims(self, hexes: set[Hex]) -> dict[Hex, float]:
        """What hexes are worth, apart from attacks."""
        field, start, stake = self.field, self.start, self.field.stake(self.unit)
        if field.native:
            aims = self._advances(hexes)
        else:
            stronghold, rally, length = field.stronghold, field.rally * stake, field.ways.length
            aims = {hex: -rally * (length(hex, stronghold) or 1) for hex in hexes}
        for hex in hexes & field.cover:
            aims[hex] += _COVER * stake
        for hex in hexes.intersection(field.objectives):
            aims[hex] += field.holding(hex, start)
        if self.gap <= _CLOSE:
            friends, exits = field.friends.keys() - {start}, field.table.exits
            for hex in hexes:
                aims[hex] += _NEIGHBOUR * stake * min(2, len(friends.intersection(exits[hex])))
        return aims

    def _advances(self, hexes: set[Hex]) -> dict[Hex, float]:
        field, goal, length = self.field, self._goal(), self.field.ways.length
        standoff = 0 if goal in field.objectives else max(0, self.range - 1)
        gaps = steps_from(self.foes[0] if self.foes else goal)
        delay, cover, now = field.delays(self.unit, self.move), field.cover, length(self.start, goal)
        aims = {}
        for hex in hexes:
            # It does not go back for the sake of a free move, which a crowd may well thwart.
            way = length(hex, goal)
            aims[hex] = -delay(round(way) - standoff, gaps[hex], hex in cover, self.attacks and way <= now)
        return aims

    def _goal(self) -> Hex:
        """For a native unit: an objective that it is best placed to take, or a free hex beside an enemy."""
        field, start, steps = self.field, self.start, self.steps
        if start in field.objectives or not (self.foes or field.open_objectives):
            return start
        for objective in sorted(field.open_objectives, key=steps.__getitem__):
            rivals = [hex for hex, it in field.friends.items() if not (it.shaken or hex in field.objectives)]
            if steps[objective] <= min(map(steps_from(objective).__getitem__, rivals), default=NOWHERE):
                return objective
        if self.gap in (1, NOWHERE):
            return start
        free = [hex for foe in self.foes[:2] for hex in field.free_beside(foe)]
        return min(free, key=steps.__getitem__, default=self.foes[0])


@remembered
def _losses_by_distance(
    setup: Setup, foe: Kind, victim: str, square: bool, infiltrates: bool
) -> tuple[float, ...]:
    """Those that a fresh foe could deal. It is taken to find a flank, if there is one."""
    target, side = (Party(victim, statuses=(SQUARE,)), "front") if square else (Party(victim), "flank")
    charge = mean(dealt_in_fight(setup, Party(foe.id, pace=MARCHED), target, side)) if foe.fights else 0.0
    fire = [
        mean(volley(setup, Party(foe.id), Party(victim), hexes).dealt) for hexes in range(1, foe.range + 1)
    ]
    losses = [0.0, *fire, *[_AFTER_A_MOVE * fire[-1]] * foe.move] if fire else [0.0] * (foe.move + 2)
    for hexes in range(1, foe.move + 2):
        losses[hexes] = max(losses[hexes], charge * (_AFTER_A_MOVE if fire and hexes > 1 else 1.0))
    return (*losses, *[_NEXT_ROUND * losses[-1]] * (foe.move * infiltrates))
