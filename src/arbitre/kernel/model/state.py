"""A game's position: immutable, hashable, and cheap to copy. Each game adds its own fields.

A game keeps its whole past, so its commonest parts, which can hold no cycle, say `gc=False`.
"""

from collections.abc import Mapping
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.scenario import Profile
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.table import Table, Which, Within


class Result(Struct, frozen=True):
    winner: str | None
    """A side's id, or None for a draw."""


UNTIL_SPENT = 10_000
"""The `rounds` of a token, which never wears off."""


class Status(Struct, frozen=True, order=True, omit_defaults=True):
    """A state that a piece is in, or, with `modify`, the lasting effect of the ability `name`."""

    name: str
    rounds: int = 0
    """Ends of round that it takes to wear off; 0 for an effect that lasts just this round."""
    modify: tuple[tuple[str, int], ...] = ()
    source: str = ""


class Piece(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str
    side: str
    profile: Profile
    present: bool = False
    """In play: neither removed nor still to arrive."""
    removed_in: int | None = None
    """The round in which it left the game."""
    wounds: int = 0
    activations: int = 0
    statuses: tuple[Status, ...] = ()
    states_received: int = 0
    """Lets a rule tell that a state was given, even one that the piece already had."""
    used: tuple[str, ...] = ()
    """The abilities used this round, once for each use."""

    @property
    def life(self) -> int:
        """The wounds that remove it."""
        raise NotImplementedError

    @property
    def removed(self) -> bool:
        return self.removed_in is not None

    @property
    def targetable(self) -> bool:
        """Whether others' abilities can reach it, and measure from it."""
        return self.present

    @property
    def activated(self) -> bool:
        return self.activations > 0

    @property
    def states(self) -> list[str]:
        return [status.name for status in self.statuses if not status.modify]

    def has(self, state: str) -> bool:
        return bool(self.statuses) and state in self.states

    def given(self, status: Status) -> Self:
        """The same state or effect twice does not add up: the longer one stays."""
        same = [old for old in self.statuses if (old.name, old.modify) == (status.name, status.modify)]
        statuses = sorted([max([status, *same]), *(old for old in self.statuses if old not in same)])
        received = self.states_received + (not status.modify)
        return replace(self, statuses=tuple(statuses), states_received=received)

    def cured(self, name: str) -> Self:
        return replace(self, statuses=tuple(status for status in self.statuses if status.name != name))


class Side(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str
    points: int = 0
    deck: tuple[str, ...] = ()
    """Kept sorted, since a draw is a matter of chance, not of order."""
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    passes_windows: bool = False


PieceT = TypeVar("PieceT", bound=Piece)
SideT = TypeVar("SideT", bound=Side)


class State(Struct, Generic[PieceT, SideT], frozen=True, kw_only=True, omit_defaults=True):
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
    result: Result | None = None

    def __hash__(self) -> int:
        return hash(tuple(tuple(part.values()) if type(part) is dict else part for part in astuple(self)))

    def with_piece(self, piece: PieceT) -> Self:
        return replace(self, pieces={**self.pieces, piece.id: piece})

    def change_piece(self, id: str, /, **fields: Any) -> Self:
        return replace(self, pieces={**self.pieces, id: replace(self.pieces[id], **fields)})

    def change_side(self, id: str, /, **fields: Any) -> Self:
        return replace(self, sides={**self.sides, id: replace(self.sides[id], **fields)})

    def opponent(self, side: str) -> str:
        """The next side in the scenario's order: the other one, where there are two."""
        return self.setup.next_side[side]

    def pieces_of(self, side: str) -> list[PieceT]:
        """A side's pieces that are in play."""
        return [piece for piece in self.pieces.values() if piece.side == side and piece.present]

    def enemies_of(self, side: str) -> list[PieceT]:
        return [piece for piece in self.pieces.values() if piece.side != side and piece.present]

    def place_of(self, id: str) -> str:
        """The piece to measure to and from for this one: itself, unless it is inside another."""
        return id

    def with_wounds(self, id: str, wounds: int) -> Self:
        """Set a piece's wounds, within what it can take, and remove it if they reach its life."""
        life = self.pieces[id].life
        state = self.change_piece(id, wounds=max(0, min(wounds, life)))
        return state.without(id) if wounds >= life else state

    def without(self, id: str) -> Self:
        """Remove a piece from the game, and with it the effects that it kept up on others."""
        pieces = dict(self.pieces)
        for piece in self.pieces.values():
            if piece.statuses:
                kept = tuple(status for status in piece.statuses if status.source != id)
                pieces[piece.id] = replace(piece, statuses=kept)
        pieces[id] = replace(pieces[id], present=False, removed_in=self.round, statuses=())
        return replace(self, pieces=pieces, table=self.table.without(id))

    def meets(self, piece: PieceT, condition: str) -> bool:
        """Whether an ability's condition holds of a piece. A game adds its own. It never asks the table."""
        return piece.has(condition)

    def count(self, piece: PieceT, word: str) -> int:
        """One of the vocabulary's `counts`, of a piece."""
        raise NotImplementedError

    def reach(self, source: str, ability: Ability) -> tuple[Which, ...]:
        """What the table must say of a piece for an ability to reach it from `source`."""
        inches = ability.range if ability.aura is None else ability.aura
        return () if inches is None else (Within(source, inches),)

    def could_hold(self, side: str, card: str) -> bool:
        """Whether a card may be in a side's hand, going by what everyone knows."""
        return True


AnyState = State[Any, Any]
StateT = TypeVar("StateT", bound=AnyState)
