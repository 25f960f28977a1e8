"""A skirmish's position, and the words that the rulebook defines on it."""

from functools import lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from arbitre.games.hell_dorado.profile import Options, Profile
from arbitre.kit import Piece, Sees, Side, State, Which
from arbitre.kit.abilities import Clause
from arbitre.kit.discs import Discs


class Fighter(Piece, frozen=True, kw_only=True):
    """A fighter, or a lemure."""

    profile: Profile

    @property
    def life(self) -> int:
        return self.profile.life

    @property
    def half_dead(self) -> bool:
        return 2 * self.wounds >= self.profile.life

    @property
    def figures(self) -> Profile:
        """Its profile as it stands, before effects."""
        return _once_wounded(self.profile) if self.profile.wounded and self.half_dead else self.profile

    @property
    def printed_range(self) -> float:
        return weapon.range if (weapon := self.figures.ranged) else 0

    @property
    def efficient(self) -> bool:
        return self.present and not (self.statuses and self.has("stunned"))

    @property
    def activated(self) -> bool:
        return self.activations >= (2 if self.profile.lemure else 1)


@lru_cache(maxsize=256)
def _once_wounded(profile: Profile) -> Profile:
    assert profile.wounded
    return replace(
        profile, **{name: value for name, value in asdict(profile.wounded).items() if value is not None}
    )


class InSight(Which, frozen=True):
    asks = "ask-in-sight"
    fleeting = True
    piece: str

    def holds(self, table: Any, candidate: str) -> bool:
        return Sees(self.piece, candidate).measure(table)


class Company(Side, frozen=True, kw_only=True):
    command: int = 0


class Skirmish(State[Fighter, Company], frozen=True, kw_only=True):
    table: Discs
    dominance: str | None = None
    blows_falling: bool = False
    """From an attack's last die to its end. All that happens then is simultaneous, so victory waits."""

    @property
    def options(self) -> Options:
        options: Options = self.setup.options
        return options

    def to_activate(self, side: str) -> list[str]:
        return [
            fighter.id
            for fighter in self.pieces.values()
            if fighter.side == side
            and fighter.present
            and (not fighter.activations or (fighter.profile.lemure and not fighter.activated))
        ]

    def can_activate(self, side: str, but: str | None = None) -> bool:
        """Whether it has anyone `to_activate`."""
        for fighter in self.pieces.values():
            if fighter.side == side and fighter.present and fighter.id != but and not fighter.activated:
                return True
        return False

    def has_officer(self, side: str) -> bool:
        for fighter in self.pieces.values():
            if fighter.profile.officer and fighter.side == side and fighter.present:
                return True
        return False

    def paid(self, side: str, cost: int) -> "Skirmish":
        return self.change_side(side, command=self.sides[side].command - cost) if cost else self

    def enemies_touching(self, fighter: Fighter) -> list[Fighter]:
        if not (touching := self.table.contacts(fighter.id)):
            return []
        return [other for id in touching if (other := self.pieces[id]).side != fighter.side]

    def engagers(self, fighter: Fighter) -> list[str]:
        """The enemies known to engage it. It is *free* if there are none."""
        return [enemy.id for enemy in self.enemies_touching(fighter) if enemy.efficient]

    def engaged(self, fighter: Fighter) -> bool:
        return fighter.present and bool(self.engagers(fighter))

    def reach(self, source: str, ability: Clause) -> tuple[Which, ...]:
        in_range = super().reach(source, ability)
        return (*in_range, InSight(source)) if ability.sight else in_range
