"""What units, and attacks on them, are worth just now."""

from functools import lru_cache

from arbitre.games.colonial.bot.odds import (
    IN_COVER,
    Losses,
    Party,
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
    """Of a unit's worth."""
    whole, part = divmod(min(losses + 1e-9, ELIMINATED), 1)
    share: float = (whole / ELIMINATED) ** curve
    return share + _POOLED * part * (float(((whole + 1) / ELIMINATED) ** curve) - share)


@lru_cache(maxsize=8192)
def _toll(losses: Losses, before: float, curve: float) -> float:
    after = sum([chance * share_lost(before + count, curve) for count, chance in losses])
    return round(after - share_lost(before, curve), 6)


class Scales:
    """For one position, on either kind of table."""

    def __init__(self, tactics: Tactics, state: Battle) -> None:
        self.tactics, self.state, self.setup = tactics, state, state.setup
        self.kinds, self.rounds_left = kinds_of(state.setup), rounds_left(state)
        self._to_destroy = max(1.0, points_needed(state) - state.points_destroyed(state.native))
        self._native_point = tactics.native_worth * TO_WIN / points_of(state.setup, state.native)
        self.premiums: dict[str, float] = {}
        """What units are worth beyond their points, for the objectives that they stand on."""
        if isinstance(table := state.table, MeasuredHexes) and table.objectives:
            ids = [id for id, (hex, _) in table.poses.items() if hex in table.objectives]
            holders = [unit for unit in map(state.pieces.__getitem__, ids) if not unit.is_leader]
            denied = sum([unit.side == state.colonial for unit in holders])
            for unit in holders:
                others = denied - (unit.side == state.colonial)
                self.premiums[unit.id] = 2 * tactics.objective / (1 + 2 * others)

    def worth(self, unit: Unit) -> float:
        """A colonial unit's grows as its side nears defeat. A native unit's dwindles with the time left."""
        if unit.side == self.state.colonial:
            worth = TO_WIN * min(1.0, max(unit.worth, 0.5) / self._to_destroy)
        else:
            ahead = self.rounds_left + (unit.marker == "waiting") + 0.1
            worth = self.full_worth(unit) * min(1.0, ahead / _LONG_ENOUGH)
        return worth + self.premiums.get(unit.id, 0.0)

    def full_worth(self, native: Unit) -> float:
        return self._native_point * max(native.worth, 0.5)

    def harm(self, unit: Unit, losses: Losses) -> float:
        tactics, pooled = self.tactics, (unit.hits or 0) / unit.profile.cohesion
        curve = tactics.finishing if unit.side == self.state.colonial else 1 / tactics.blunting
        return self.worth(unit) * _toll(losses, unit.wounds + pooled, curve)

    def party(self, unit: Unit, moving: bool = False, cover: bool = False) -> Party:
        statuses = unit.statuses
        if moving and statuses:
            statuses = unit.cured("square").cured("entrenched").statuses
        if cover and not unit.has("entrenched"):
            statuses += IN_COVER
        return Party(self.kinds[unit.id].id, unit.wounds, statuses, moving or unit.moved)

    def target(self, unit: Unit) -> Party:
        cover = bool(self.state.table.known(HexInCover(unit.id)))
        statuses = unit.statuses + IN_COVER if cover and not unit.has("entrenched") else unit.statuses
        return Party(self.kinds[unit.id].id, unit.wounds, statuses)

    def fire(self, firer: Party, unit: Unit, target: Party, hexes: int) -> float:
        """At a unit, which is that `target`."""
        result = volley(self.setup, firer, target, hexes)
        if result.uses_ammunition and self.rounds_left >= _LONG_ENOUGH:
            close = volley(self.setup, firer, target, min(2, hexes))
            if mean(result.dealt) < _THRIFT * mean(close.dealt):
                return 0.0
        return self.harm(unit, result.dealt)

    def fight(self, own: Unit, attacker: Party, foe: Unit, defender: Party, arc: str) -> float:
        arc = "front" if foe.statuses and foe.has("square") else arc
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
    return TO_WIN * share * Tactics().native_worth


VALUATION = Valuation(piece=usual_worth, fights=_fights, kill_share=0.15, card=0.5)
