"""A battle's position, and the words that the rulebook defines on it."""

from typing import Any, Literal

from arbitre.games.colonial.profile import Options, Profile
from arbitre.kit import Piece, Shape, Side, State, Which
from arbitre.kit.abilities import Clause, Situation, figure, modifier
from arbitre.kit.hexes import Hexes, HexInCover, SeenFrom

DIMINISHED, SHAKEN, ELIMINATED = 1, 3, 5
"""The losses that make a unit so."""

# The passing conditions of each party to an attack.
FIRING, FIRED_AT = ("attacking", "ranged"), ("defending", "ranged")
FIGHTING, FOUGHT = ("attacking", "melee"), ("defending", "melee")
OUTFLANKING, OUTFLANKED = (*FIGHTING, "outflanking"), (*FOUGHT, "outflanked")

HEX = Shape("hex")


class Unit(Piece, frozen=True, kw_only=True):
    """A unit, or a leader."""

    profile: Profile
    marker: Literal["waiting", "turned"] | None = None
    spent: bool = False
    moved: bool = False
    """This round, if only by turning on the spot or in a rout."""
    marched: bool = False
    """Into its hex, this round and of its own will."""
    hits: int | None = 0
    """Taken in this hand-over, and too few to make a loss. After an outcome, only the players know."""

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
    def first_counters(self) -> tuple[str, ...]:
        return ("valour",) * self.profile.valour

    @property
    def activated(self) -> bool:
        return self.spent if self.is_leader else self.activations > 0


class Battle(State[Unit, Side], frozen=True, kw_only=True):
    """`active` is the leader in command. Only a step may pass `ask=True`, which may question a real table."""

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
    open_attacks: int = 0
    """Those that abilities may answer and that have not ended: one may interrupt another."""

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
        force: Any = self.setup.forces[side]
        return [leader for id in force.leaders if (leader := self.pieces[id]).present]

    def enemy_leaders(self, piece: Unit) -> list[str]:
        return [leader.id for leader in self.leaders_of(self.opponent(piece.side))]

    def marked(self, side: str, marker: str) -> list[Unit]:
        pieces = self.pieces.values()
        return [piece for piece in pieces if piece.marker == marker and piece.side == side and piece.present]

    def printed_bases(self, unit: Unit) -> int:
        return unit.profile.bases or (2 if self.is_colonial_foot(unit) else 1)

    def printed_move(self, piece: Unit) -> int:
        usual = 4 if piece.profile.kind in ("mounted", "leader") else 2
        return usual if piece.profile.move is None else piece.profile.move

    def is_colonial_foot(self, unit: Unit) -> bool:
        return unit.side == self.colonial and unit.profile.kind == "foot"

    def may_form_square(self, unit: Unit) -> bool:
        return self.is_colonial_foot(unit) and not (unit.has("square") or self.forbids(unit, "square"))

    def may_move(self, piece: Unit, ask: bool = False) -> bool:
        return not ((piece.statuses and piece.has("pinned")) or modifier(self, piece, "no move", ask=ask))

    def in_cover(self, unit: Unit) -> bool:
        """It may ask the table."""
        return unit.has("entrenched") or self.table.ask(HexInCover(unit.id))

    def allowance(self, piece: Unit) -> int:
        return self.figure(piece, "move")

    def range(self, unit: Unit, ask: bool = False) -> int:
        return self.figure(unit, "range", ask=ask) if unit.profile.fire else 0

    def cohesion(
        self, unit: Unit, situation: Situation = (), other: str | None = None, ask: bool = False
    ) -> int:
        return self.figure(unit, "cohesion", situation, other, ask) or 1

    def radius(self, leader: Unit) -> int:
        return self.figure(leader, "radius")

    def die(self, leader: Unit, ask: bool = False) -> int:
        return max(2, self.figure(leader, "die", ask=ask))

    def command_dice(self, leader: Unit, kept: int, ask: bool = False) -> int:
        penalty = 0 if kept and self.waives(leader, "penalty", ask=ask) else kept
        return max(0, self.figure(leader, "staff", ask=ask) - penalty)

    def need(self, unit: Unit, ask: bool = False) -> int:
        """What a die must show to activate it."""
        return self.options.activation + unit.wounds - modifier(self, unit, "activation", ask=ask)

    def able_leaders(self, side: str, kept: int = 0, ask: bool = False) -> list[Unit]:
        return [it for it in self.leaders_of(side) if not it.spent and self.command_dice(it, kept, ask)]

    def figure(
        self, piece: Unit, name: str, situation: Situation = (), other: str | None = None, ask: bool = False
    ) -> int:
        """As abilities leave it, and never below 0."""
        value: int = figure(self, piece, name, situation, ask, other)
        return value if value > 0 else 0

    def forbids(
        self, piece: Unit, action: str, situation: Situation = (), other: str | None = None, ask: bool = False
    ) -> bool:
        return bool(modifier(self, piece, f"no {action}", situation, ask, other))

    def waives(
        self, piece: Unit, rule: str, situation: Situation = (), other: str | None = None, ask: bool = False
    ) -> bool:
        return bool(modifier(self, piece, f"waive {rule}", situation, ask, other))

    def reach(self, source: str, ability: Clause) -> tuple[Which, ...]:
        return (*super().reach(source, ability), *((SeenFrom(source),) if ability.sight else ()))

    def could_hold(self, side: str, card: str) -> bool:
        return card in self.drawn_among
