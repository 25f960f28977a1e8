"""A battle's position, and the words that the rulebook defines on it."""

from typing import Any

from arbitre.games.ice_and_fire.abilities import TOKENS, ZONES
from arbitre.games.ice_and_fire.profile import Options, Profile, Weapon
from arbitre.kit import Piece, Side, State, Touching, Which
from arbitre.kit.trays import MeasuredTrays, PivotingTray, SeesAhead, Trays


class InSight(Which, frozen=True):
    asks = "ask-in-sight"
    fleeting = True
    piece: str

    def holds(self, table: MeasuredTrays, candidate: str) -> bool:
        return SeesAhead(self.piece, candidate).measure(table)


class Unit(Piece, frozen=True, kw_only=True):
    profile: Profile
    scored: bool = False
    """Whether the opponent has had its point for destroying it."""

    @property
    def life(self) -> int:
        build = self.profile.build
        return build.ranks * build.per_rank

    @property
    def fights(self) -> bool:
        return self.profile.kind != "non-combat"

    @property
    def targetable(self) -> bool:
        return self.present and self.profile.kind != "non-combat"

    @property
    def ranks_lost(self) -> int:
        """A rank counts while it has a wound left."""
        return self.wounds // self.profile.build.per_rank

    @property
    def ranks(self) -> int:
        return self.profile.build.ranks - self.ranks_lost

    @property
    def tokens(self) -> list[str]:
        return [token for token in TOKENS if self.has(token)]

    def dice(self, weapon: Weapon, extra_ranks: int = 0) -> int:
        return weapon.attacks[min(max(self.ranks_lost - extra_ranks, 0), len(weapon.attacks) - 1)]


class Battle(State[Unit, Side], frozen=True, kw_only=True):
    table: Trays
    first: str
    """The side that opens the round."""
    next_first: str | None = None
    """The side that an ability has made first in the next round."""
    board: tuple[tuple[str, str], ...] = ()
    """Each zone that is claimed, and the unit on it."""
    quarry: str | None = None
    """The target of the attack that has just ended."""

    @property
    def options(self) -> Options:
        options: Options = self.setup.options
        return options

    @property
    def chargers_look_first(self) -> bool:
        """Whether a unit must see its target before it pivots to charge, and not only after."""
        if self.options.charge_sight:
            return self.options.charge_sight == "before-pivot"
        return self.setup.edition == "published"

    @property
    def empty_zones(self) -> list[str]:
        claimed = dict(self.board)
        return [zone for zone in ZONES if zone not in claimed]

    def to_activate(self, side: str) -> list[str]:
        return [
            unit.id
            for unit in self.pieces.values()
            if unit.side == side and unit.present and not unit.activations
        ]

    def troops(self, side: str) -> list[str]:
        """A side's units on the table."""
        return [
            unit.id
            for unit in self.pieces.values()
            if unit.side == side and unit.present and unit.profile.kind != "non-combat"
        ]

    def foes(self, unit: Unit) -> list[str]:
        return self.troops(self.opponent(unit.side))

    def engagers(self, unit: Unit) -> list[str]:
        """The enemies known to be in contact with it."""
        touching = self.table.contacts(unit.id) if unit.targetable else ()
        return [id for id in touching if self.pieces[id].side != unit.side]

    def pivoting_tray(self, unit: Unit) -> PivotingTray:
        friends: list[str] = []
        foes: list[str] = []
        for other in self.pieces.values():
            if other.present and other.profile.kind != "non-combat":
                (friends if other.side == unit.side else foes).append(other.id)
        return PivotingTray.of(self.table, unit.id, friends, foes, self.options.gap)

    def within(self, piece: str, inches: float) -> Which:
        return super().within(piece, inches) if inches else Touching(piece)

    def reach(self, source: str, ability: Any) -> tuple[Which, ...]:
        in_range = super().reach(source, ability)
        return (*in_range, InSight(source)) if ability.sight else in_range
