"""A game's position: immutable, hashable, and cheap to copy. Each game adds its own fields."""

from collections.abc import Mapping
from typing import Any, Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from arbitre.kernel.grammar.abilities import Clause
from arbitre.kernel.model.pieces import PieceT, SideT
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.table import Table, Which, Within

CardZone = Literal["deck", "hand", "discards"]


class Result(Struct, frozen=True):
    winner: str | None
    """A side's id, or None for a draw."""
    cause: str = ""
    """What ended the game: its message is `won-by-CAUSE`, or `drawn-by-CAUSE`."""
    scores: tuple[int, ...] = ()
    """The winner's and the next best, if a score decided it."""


class State(Struct, Generic[PieceT, SideT], frozen=True, kw_only=True, omit_defaults=True):
    """A position. A game's subclass is a `State[ItsPiece, ItsSide]`, and may add fields of plain data."""

    setup: Setup
    table: Table
    pieces: Mapping[str, PieceT]
    sides: Mapping[str, SideT]
    round: int = 0
    phase: str = "deployment"
    active: str | None = None
    """The piece whose activation is under way."""
    replaced: tuple[str, ...] = ()
    """The occasions whose usual sequel an ability has just replaced."""
    cancelled: tuple[tuple[str, str], ...] = ()
    """By owner and id: the abilities under way that have been cancelled at one of their branches."""
    chain: int = 0
    """How many triggers the one under way has set off, itself included."""
    reminders: tuple[str, ...] = ()
    """The abilities that the players have chosen to apply themselves."""
    result: Result | None = None

    def __hash__(self) -> int:
        return hash(tuple([tuple(part.values()) if type(part) is dict else part for part in astuple(self)]))

    def with_piece(self, piece: PieceT) -> Self:
        """The state with this piece in place of the one with its id."""
        return replace(self, pieces={**self.pieces, piece.id: piece})

    def change_piece(self, id: str, /, **fields: Any) -> Self:
        """The state with some fields of a piece changed."""
        return replace(self, pieces={**self.pieces, id: replace(self.pieces[id], **fields)})

    def change_side(self, id: str, /, **fields: Any) -> Self:
        """The state with some fields of a side changed."""
        return replace(self, sides={**self.sides, id: replace(self.sides[id], **fields)})

    def owner(self, id: str) -> PieceT | SideT:
        """The piece or the side with that id: either may have abilities."""
        return self.pieces.get(id) or self.sides[id]

    def change_owner(self, id: str, /, **fields: Any) -> Self:
        """The state with some fields of a piece or a side changed."""
        return (self.change_piece if id in self.pieces else self.change_side)(id, **fields)

    def opponent(self, side: str) -> str:
        """The next side in the scenario's order: the other one, where there are two."""
        return self.setup.next_side[side]

    def pieces_of(self, side: str) -> list[PieceT]:
        """A side's pieces that are in play."""
        return [piece for piece in self.pieces.values() if piece.side == side and piece.present]

    def enemies_of(self, side: str) -> list[PieceT]:
        """The other sides' pieces that are in play."""
        return [piece for piece in self.pieces.values() if piece.side != side and piece.present]

    def place_of(self, id: str) -> str:
        """The piece to measure to and from for this one: itself, unless it is inside another."""
        return id

    def held_back(self, id: str) -> bool:
        """Whether a rule keeps a piece off the table, though its round has come."""
        return False

    def with_guests(self, id: str) -> tuple[str, ...]:
        """A piece and any that are inside it, whose abilities answer what happens to it."""
        return (id,)

    def with_wounds(self, id: str, wounds: int) -> Self:
        """Set a piece's wounds, within what it can take, and remove it if they reach its life."""
        life = self.pieces[id].life
        state = self.change_piece(id, wounds=max(0, min(wounds, life)))
        return state.without(id) if wounds >= life else state

    def harmed(self, id: str, wounds: int, by: str | None) -> Self:
        """A piece takes so many more wounds, dealt `by` a piece or a side. A game may delay its removal."""
        return self.with_wounds(id, self.pieces[id].wounds + wounds)

    def without(self, id: str) -> Self:
        """Remove a piece from the game, and with it the effects that it kept up on others."""
        pieces = dict(self.pieces)
        for piece in self.pieces.values():
            if piece.statuses:
                kept = tuple(status for status in piece.statuses if status.source != id)
                pieces[piece.id] = replace(piece, statuses=kept)
        pieces[id] = replace(pieces[id], present=False, removed_in=self.round, statuses=())
        return replace(self, pieces=pieces, table=self.table.without(id))

    def with_card_moved(self, side: str, card: str, source: CardZone, destination: CardZone) -> Self:
        """Move a card between a side's `deck`, `hand` and `discards`: the only way, so that they add up."""
        zones = self.sides[side]
        left = list(getattr(zones, source))
        left.remove(card)
        arrived = sorted((*getattr(zones, destination), card))
        return self.change_side(side, **{source: tuple(left), destination: tuple(arrived)})

    def points_destroyed(self, side: str) -> int:
        """The `worth` of a side's enemies that have left the game."""
        gone = [piece for piece in self.pieces.values() if not piece.present and piece.side != side]
        return sum([piece.worth for piece in gone if piece.removed])

    def ahead_on_points(self) -> str | None:
        """The one side with the most points, if there is just one."""
        first, second, *_ = sorted(self.sides.values(), key=lambda side: -side.points)
        return first.id if first.points > second.points else None

    def winner_on_points(self, enough: int | None) -> str | None:
        """The side that is ahead, once it has `enough`. With None, no score ends the game early."""
        if enough and (ahead := self.ahead_on_points()) and self.sides[ahead].points >= enough:
            return ahead
        return None

    def meets(self, piece: PieceT, condition: str) -> bool:
        """Whether a state, or a condition declared by its name alone, holds of a piece."""
        return piece.has(condition)

    def count(self, piece: PieceT, word: str) -> int:
        """One of the vocabulary's `counts`, of a piece."""
        raise NotImplementedError

    def reach(self, source: str, ability: Clause) -> tuple[Which, ...]:
        """What the table must say of a piece for an ability to reach it from `source`."""
        inches = ability.range if ability.aura is None else ability.aura
        return () if inches is None or isinstance(inches, str) else (self.within(source, inches),)

    def within(self, piece: str, inches: float) -> Which:
        """The question of which pieces are so near to one, for abilities."""
        return Within(piece, inches)

    def could_hold(self, side: str, card: str) -> bool:
        """Whether a card may be in a side's hand, going by what everyone knows."""
        return True


AnyState = State[Any, Any]
StateT = TypeVar("StateT", bound=AnyState)
