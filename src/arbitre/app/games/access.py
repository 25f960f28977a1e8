"""What is known of a game besides its play: who holds what, and what has been agreed."""

from typing import Any, Literal

from msgspec import Struct

from arbitre.kernel.engine.requests import Request


class TokenHolder(Struct, frozen=True, omit_defaults=True):
    """Whoever has a token, and what it holds."""

    id: str = ""
    seats: tuple[str, ...] = ()
    pieces: tuple[str, ...] = ()
    master: bool = False

    @property
    def plays(self) -> bool:
        return bool(self.seats or self.pieces)

    def holds(self, side: str | None, piece: str | None) -> bool:
        return side in self.seats or piece in self.pieces

    def answers(self, request: Request[Any] | None) -> bool:
        return request is not None and self.holds(request.seat, own_piece(request))


SPECTATOR = TokenHolder()


def own_piece(request: Request[Any]) -> str | None:
    """The piece that a request is about, unless it is another side's."""
    piece = request.state.pieces.get(request.piece or "")
    return piece.id if piece and piece.side == request.seat else None


class Proposal(Struct, frozen=True, kw_only=True):
    id: str
    kind: Literal["undo", "override", "save"]
    by: TokenHolder
    version: int
    """It lapses when the game moves on."""
    awaiting: tuple[str, ...]
    command: str = ""
    depth: int = 0


class Access(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seed: str
    seed_chosen: bool = False
    bots: dict[str, str] = {}
    holders: dict[str, TokenHolder] = {}
    """By the digest of their token."""
    invites: dict[str, str] = {}
    """The digest of each side's unused invitation."""
    master: bool = False
    hidden: tuple[str, ...] = ()
    hidden_at: int = 0
    """The version at which `hidden` last changed, and with it the words of the log."""
    version: int = 0
    """The last one that no command made: an undo's, say."""
    proposal: Proposal | None = None
    muted: dict[str, tuple[str, ...]] = {}
    """By side: the cards and abilities that it does not want to be asked about."""
