"""What units, and attacks on them, are worth just now."""

from functools import cached_property, lru_cache
from math import pow

from msgspec.structs import replace

from arbitre.games.colonial.bot.odds import (
    IN_COVER,
    MARCHED,
    STILL,
    TURNED,
    Losses,
    Party,
    Statuses,
    dealt_in_fight,
    kinds_of,
    mean,
    taken_in_fight,
    volley,
)
from arbitre.games.colonial.bot.tactics import TO_WIN, Tactics
from arbitre.games.colonial.state import ELIMINATED, Battle, Unit
from arbitre.kit import Setup
from arbitre.kit.abilities import Valuation
from arbitre.kit.bots import remembered
from arbitre.kit.hexes import HexInCover, MeasuredHexes

_POOLED = 0.4
"""The chance that hits too few for a loss come to count, with another unit's."""
_LONG_ENOUGH = 3
"""With so many activations ahead of it, a native unit has all its worth."""
_THRIFT = 0.6
"""A unit with little ammunition holds its fire below this share of what it does at close range."""
_BLUNTING_FIRE = 0.3
"""Losses hardly spoil a unit's fire: they only make it harder to activate."""
_USUAL_NATIVES = 1.5
_NOT_IN_ATTACKS = frozenset(("move", "activation", "morale", "rout-distance"))


@remembered
def points_of(setup: Setup, side: str) -> int:
    pieces = setup.forces[side].pieces
    return max(1, sum([1 if entry.profile.points is None else entry.profile.points for entry in pieces]))


def points_needed(state: Battle) -> float:
    """Those that the native side must destroy in all."""
    return points_of(state.setup, state.colonial) * state.options.victory_percent / 100


def rounds_left(state: Battle) -> int:
    """After this one."""
    return state.setup.scenario.rounds - state.time - 1


def share_lost(losses: float, curve: float) -> float:
    """Of a unit's worth. With a `curve` above 1, its first losses count for more than its last."""
    whole, part = divmod(losses + 1e-9, 1)
    left, then = (pow(max(0.0, 1 - count / ELIMINATED), curve) for count in (whole, whole + 1))
    return 1 - left + _POOLED * part * (left - then)


@lru_cache(maxsize=8192)
def _toll(losses: Losses, before: float, curve: float) -> float:
    after = sum([chance * share_lost(before + count, curve) for count, chance in losses])
    return round(after - share_lost(before, curve), 6)


@lru_cache(maxsize=256)
def _in_attacks(statuses: Statuses, moving: bool) -> Statuses:
    """Those that may bear on an attack. A move ends a square, and leaves a trench behind."""
    idle = ("jammed", "pinned", *(("square", "entrenched") if moving else ()))
    return tuple(
        replace(status, rounds=0)
        for status in statuses
        if (not _NOT_IN_ATTACKS.issuperset(dict(status.modify)) if status.modify else status.name not in idle)
    )


class Scales:
    """For one side in one position, on either kind of table."""

    def __init__(self, tactics: Tactics, state: Battle, side: str) -> None:
        self.tactics, self.state, self.setup, self.side = tactics, state, state.setup, side
        self.kinds, self.rounds_left = kinds_of(state.setup), rounds_left(state)
        self.native_point = TO_WIN / points_of(state.setup, state.native)
        # Only a unit that is destroyed counts, and the time to finish one runs out.
        self._finishing = tactics.finishing + 1 / (1 + max(0, self.rounds_left)) ** 2
        self._worths: dict[str, float] = {}
        self._targets: dict[str, Party] = {}

    def worth(self, unit: Unit) -> float:
        """A colonial unit's grows as its side nears defeat. A native unit's dwindles with the time left."""
        if (worth := self._worths.get(unit.id)) is None:
            state, tactics, points = self.state, self.tactics, unit.worth or 0.5
            if unit.side == state.colonial:
                worth = TO_WIN * min(1.0, points / self._to_destroy)
            else:
                ahead = self.rounds_left + (unit.marker == "waiting") + 0.1
                worth = self.native_point * points * min(1.0, ahead / _LONG_ENOUGH)
                worth *= tactics.own_natives if self.side == unit.side else tactics.enemy_natives
            worth = self._worths[unit.id] = worth + self._for_its_objective(unit)
        return worth

    @cached_property
    def _to_destroy(self) -> float:
        return max(1.0, points_needed(self.state) - self.state.points_destroyed(self.state.native))

    def _for_its_objective(self, unit: Unit) -> float:
        """The less, the more of the others the colonial side holds."""
        state, table = self.state, self.state.table
        if not (isinstance(table, MeasuredHexes) and table.hex_of(unit.id) in table.objectives):
            return 0.0
        holders = [it for it in state.units_of(state.colonial) if table.hex_of(it.id) in table.objectives]
        return 2 * self.tactics.objective / (1 + 2 * sum([it is not unit for it in holders]))

    def harm(self, unit: Unit, losses: Losses) -> float:
        pooled = (unit.hits or 0) / unit.profile.cohesion
        if unit.side == self.state.colonial:
            curve = 1 / self._finishing
        else:
            curve = 1 + self.tactics.blunting * (_BLUNTING_FIRE if unit.profile.fire else 1.0)
        return self.worth(unit) * _toll(losses, unit.wounds + pooled, curve)

    def party(self, unit: Unit, pace: int = STILL, cover: bool = False) -> Party:
        """As it would be after a move at that `pace`."""
        statuses = unit.statuses and _in_attacks(unit.statuses, pace != STILL)
        if cover and not unit.has("entrenched"):
            statuses += IN_COVER
        if unit.moved:
            pace = max(pace, MARCHED if unit.marched else TURNED)
        return Party(self.kinds[unit.id].id, unit.wounds, statuses, pace)

    def _target(self, unit: Unit) -> Party:
        if (target := self._targets.get(unit.id)) is None:
            kind, wounds, statuses, _ = self.party(unit, cover=self.in_cover(unit))
            target = self._targets[unit.id] = Party(kind, wounds, statuses)
        return target

    def in_cover(self, unit: Unit) -> bool:
        return bool(self.state.table.known(HexInCover(unit.id)))

    def fire(self, firer: Party, foe: Unit, hexes: int) -> float:
        result = volley(self.setup, firer, target := self._target(foe), hexes)
        if result.uses_ammunition and self.rounds_left >= _LONG_ENOUGH:
            close = volley(self.setup, firer, target, min(2, hexes))
            if mean(result.dealt) < _THRIFT * mean(close.dealt):
                return 0.0
        return self.harm(foe, result.dealt)

    def fight(self, own: Unit, attacker: Party, foe: Unit, arc: str) -> float:
        defender, arc = self._target(foe), "front" if foe.statuses and foe.has("square") else arc
        dealt = self.harm(foe, dealt_in_fight(self.setup, attacker, defender, arc))
        return dealt - self.harm(own, taken_in_fight(self.setup, attacker, defender))


def _fights(state: Battle, piece: Unit) -> float:
    table = state.table
    if not (isinstance(table, MeasuredHexes) and piece.present):
        return 0.5
    return 0.8 if table.enemy_within(piece.id, max(3, piece.profile.range), table.hex_of(piece.id)) else 0.1


def usual_worth(state: Battle, piece: Unit) -> float:
    """Whatever the time and the score. A leader counts as an average piece of its side."""
    setup, side = state.setup, piece.side
    share = piece.worth / points_of(setup, side) or 1 / len(setup.forces[side].pieces)
    if side == state.colonial:
        return TO_WIN * min(1.0, share * 100 / state.options.victory_percent)
    return TO_WIN * share * _USUAL_NATIVES


VALUATION = Valuation(piece=usual_worth, fights=_fights, kill_share=0.15, card=0.5)
