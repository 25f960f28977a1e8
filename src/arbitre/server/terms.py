"""What the server knows of a game besides its play: who holds what, and what has been agreed."""

import secrets
from hashlib import sha256
from typing import Any, Literal

from msgspec import Struct

from arbitre.kernel.engine.requests import Request


class Holder(Struct, frozen=True, omit_defaults=True):
    """What a token holds."""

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


SPECTATOR = Holder()


def own_piece(request: Request[Any]) -> str | None:
    """The piece that a request is about, unless it is another side's."""
    piece = request.state.pieces.get(request.piece or "")
    return piece.id if piece and piece.side == request.seat else None


class Proposal(Struct, frozen=True, kw_only=True):
    id: str
    kind: Literal["undo", "override", "save"]
    by: Holder
    version: int
    """It lapses when the game moves on."""
    awaiting: tuple[str, ...]
    command: str = ""
    depth: int = 0


class Terms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seed: str
    seed_chosen: bool = False
    bots: dict[str, str] = {}
    holders: dict[str, Holder] = {}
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


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def new_id() -> str:
    return secrets.token_hex(8)


def new_seed() -> str:
    return str(secrets.randbits(64))


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
