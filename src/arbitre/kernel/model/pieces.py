"""The pieces and the sides of a position. A game keeps its whole past, so they say `gc=False`."""

from operator import attrgetter
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel.model.scenario import Profile

UNTIL_SPENT = 10_000
"""The `rounds` of a token, which never wears off."""
_IDENTITY = attrgetter("name", "clause", "modify", "until")


class Status(Struct, frozen=True, order=True, omit_defaults=True, cache_hash=True):
    """A state that a piece is in, or, with `modify`, the lasting effect of the ability `name`."""

    name: str
    rounds: int = 0
    """Ends of round that it takes to wear off; 0 for an effect that lasts just this round."""
    modify: tuple[tuple[str, int], ...] = ()
    source: str = ""
    until: str = ""
    """A time shorter than a round, if it ends then."""
    clause: int = 0

    @classmethod
    def token(cls, name: str) -> Self:
        """A state that lasts until a rule takes it away."""
        return cls(name, UNTIL_SPENT)


class Piece(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False, cache_hash=True):
    """A piece as it stands. A game's subclass declares `profile` again, defines `life`, and adds fields."""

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
    counters: tuple[str, ...] = ()
    """Those that the referee keeps for abilities, each as many times as it has it."""

    @property
    def life(self) -> int:
        """The wounds that remove it."""
        raise NotImplementedError

    @property
    def keywords(self) -> tuple[str, ...]:
        """What abilities know it by just now."""
        return self.profile.keywords

    @property
    def worth(self) -> int:
        """The points that destroying it brings: its profile's, or 1."""
        return 1 if self.profile.points is None else self.profile.points

    @property
    def removed(self) -> bool:
        """Whether it has left the game."""
        return self.removed_in is not None

    @property
    def destroyed(self) -> bool:
        """Whether it has been removed for good, in a game where a piece may also get away."""
        return self.removed

    @property
    def targetable(self) -> bool:
        """Whether others' abilities can reach it, and measure from it."""
        return self.present

    @property
    def activated(self) -> bool:
        """Whether it has had its turn. By default, once it has any `activations`."""
        return self.activations > 0

    @property
    def states(self) -> list[str]:
        """The names of the states that it is in."""
        return [status.name for status in self.statuses if not status.modify]

    def has(self, state: str) -> bool:
        """Whether it is in a state."""
        # Here a loop is much quicker than `any`.
        for status in self.statuses:  # noqa: SIM110
            if status.name == state and not status.modify:
                return True
        return False

    def given(self, status: Status) -> Self:
        """The same state or effect twice does not add up: the longer one stays."""
        same = [old for old in self.statuses if _IDENTITY(old) == _IDENTITY(status)]
        statuses = sorted([max([status, *same]), *(old for old in self.statuses if old not in same)])
        received = self.states_received + (not status.modify)
        return replace(self, statuses=tuple(statuses), states_received=received)

    def cured(self, name: str) -> Self:
        """The piece without a state, or without an ability's lasting effect."""
        return replace(self, statuses=tuple(status for status in self.statuses if status.name != name))


class Side(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False, cache_hash=True):
    """A side as it stands: its points and its cards. A game's subclass may add counters."""

    id: str
    points: int = 0
    deck: tuple[str, ...] = ()
    """Kept sorted, since a draw is a matter of chance, not of order."""
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    keeps_cards: bool = False
    """Its player has a real deck. All that is not yet played is then its `hand`, and is no secret."""
    passes_windows: bool = False
    used: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()


PieceT = TypeVar("PieceT", bound=Piece)
SideT = TypeVar("SideT", bound=Side)
