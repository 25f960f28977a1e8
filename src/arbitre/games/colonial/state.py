"""A battle's position, and the words that the rulebook defines on it."""

from typing import Literal

from arbitre.games.colonial.profile import Options, Profile
from arbitre.kit import Piece, Shape, Side, State
from arbitre.kit.abilities import modifier
from arbitre.kit.hexes import Hexes

DIMINISHED, SHAKEN, ELIMINATED = 1, 3, 5
"""The losses that make a unit so."""


HEX = Shape("hex")


class Unit(Piece, frozen=True, kw_only=True):
    """A unit, or a leader."""

    profile: Profile
    marker: Literal["waiting", "turned"] | None = None
    spent: bool = False
    moved: bool = False
    """This round. Only the rule of fire reads it."""
    hits: int = 0
    """Taken in this hand-over, and too few to make a loss."""

    @property
    def is_leader(self) -> bool:
        return self.profile.kind == "leader"

    @property
    def life(self) -> int:
        return 1 if self.is_leader else ELIMINATED

    @property
    def diminished(self) -> bool:
        return self.wounds >= DIMINISHED

    @property
    def shaken(self) -> bool:
        return self.wounds >= SHAKEN

    @property
    def activated(self) -> bool:
        return self.spent if self.is_leader else self.activations > 0


class Battle(State[Unit, Side], frozen=True, kw_only=True):
    """`active` is the leader in command."""

    table: Hexes
    colonial: str
    native: str
    initiative: str
    time: int = 0
    waves: int = 0
    kept: int = 0
    """How many times running the initiative has been kept."""
    ones: int = 0
    """Rolled for command by the colonial side in this spell."""
    drawn_among: tuple[str, ...] = ()
    """The cards that the last Drama card was drawn from, which everyone knows."""

    @property
    def options(self) -> Options:
        options: Options = self.setup.options
        return options

    def units_of(self, side: str) -> list[Unit]:
        return [
            piece
            for piece in self.pieces.values()
            if piece.side == side and piece.present and piece.profile.kind != "leader"
        ]

    def enemy_units(self, piece: Unit) -> list[Unit]:
        return self.units_of(self.opponent(piece.side))

    def leaders_of(self, side: str) -> list[Unit]:
        pieces = self.pieces.values()
        return [
            piece
            for piece in pieces
            if piece.profile.kind == "leader" and piece.side == side and piece.present
        ]

    def marked(self, side: str, marker: str) -> list[Unit]:
        pieces = self.pieces.values()
        return [piece for piece in pieces if piece.marker == marker and piece.side == side and piece.present]

    def bases(self, unit: Unit) -> int:
        return unit.profile.bases or (2 if self.is_colonial_foot(unit) else 1)

    def is_colonial_foot(self, unit: Unit) -> bool:
        return unit.side == self.colonial and unit.profile.kind == "foot"

    def may_form_square(self, unit: Unit) -> bool:
        return self.is_colonial_foot(unit) and not unit.has("square")

    def allowance(self, piece: Unit) -> int:
        usual = 4 if piece.profile.kind in ("mounted", "leader") else 2
        return self._figure(piece, "move", usual if piece.profile.move is None else piece.profile.move)

    def range(self, unit: Unit) -> int:
        return self._figure(unit, "range", unit.profile.range) if unit.profile.fire else 0

    def radius(self, leader: Unit) -> int:
        return self._figure(leader, "radius", leader.profile.radius)

    def command_dice(self, leader: Unit, kept: int) -> int:
        return self._figure(leader, "staff", leader.profile.staff - kept)

    def need(self, unit: Unit, ask: bool = False) -> int:
        """What a die must show to activate it."""
        return self.options.activation + unit.wounds - modifier(self, unit, "activation", ask=ask)

    def able_leaders(self, side: str, kept: int = 0) -> list[Unit]:
        return [
            leader for leader in self.leaders_of(side) if not leader.spent and self.command_dice(leader, kept)
        ]

    def can_command(self, side: str, kept: int = 0) -> bool:
        for piece in self.pieces.values():
            if piece.profile.kind != "leader":
                continue
            if piece.side == side and piece.present and not piece.spent and self.command_dice(piece, kept):
                return True
        return False

    def _figure(self, piece: Unit, name: str, printed: int) -> int:
        if piece.statuses or self.setup.clauses.standing.get(piece.id):
            printed += modifier(self, piece, name, ask=False)
        return printed if printed > 0 else 0

    def could_hold(self, side: str, card: str) -> bool:
        return card in self.drawn_among
