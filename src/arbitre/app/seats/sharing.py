"""Who holds what: invitations that hand a seat over, and a game master's links."""

from msgspec.structs import replace

from arbitre.app import limits
from arbitre.app.errors import Forbidden, NotFound, TooMany, Unusable
from arbitre.app.games.access import TokenHolder
from arbitre.app.games.live_game import LiveGame, reseeded
from arbitre.app.tokens import digest, new_id, new_secret


def check_side(game: LiveGame, side: str) -> None:
    if side not in (sides := game.referee.state.sides):
        raise Unusable("no-such-side", word=side, known=tuple(sides))


async def invite(game: LiveGame, holder: TokenHolder, side: str) -> str:
    check_side(game, side)
    if side not in holder.seats:
        raise Forbidden("not-your-seat", word=side)
    code = new_secret()
    await game.amend(replace(game.access, invites=game.access.invites | {side: digest(code)}), "seats")
    return code


def invited_side(game: LiveGame, code: str) -> str:
    for side, invited in game.access.invites.items():
        if invited == digest(code):
            return side
    raise NotFound("invite-used")


async def join(game: LiveGame, code: str) -> tuple[str, str]:
    """The new token, and its side."""
    side = invited_side(game, code)
    invites = {other: invited for other, invited in game.access.invites.items() if other != side}
    holders = {key: kept for key, holder in game.access.holders.items() if (kept := _without(holder, side))}
    holders[digest(token := new_secret())] = TokenHolder(new_id(), (side,))
    # Until now, the host could download the seed, and could agree to anything in this seat's name.
    await game.amend(reseeded(replace(game.access, invites=invites, holders=holders, proposal=None)), "seats")
    return token, side


def _without(holder: TokenHolder, side: str) -> TokenHolder | None:
    if holder.master or side not in holder.seats:
        return holder
    seats = tuple(seat for seat in holder.seats if seat != side)
    return replace(holder, seats=seats) if seats else None


def links(game: LiveGame) -> list[TokenHolder]:
    return [holder for holder in game.access.holders.values() if holder.pieces]


async def add_link(game: LiveGame, pieces: list[str]) -> tuple[str, str]:
    """The new link's id and token."""
    if len(links(game)) >= limits.LINKS_IN_A_GAME:
        raise TooMany("too-many-links", limit=limits.LINKS_IN_A_GAME)
    held = [piece.id for piece in game.referee.state.pieces.values() if piece.side in game.human_sides]
    for piece in pieces:
        if piece not in held:
            raise Unusable("not-one-of", word=piece, known=held)
    link, token = TokenHolder(new_id(), pieces=tuple(dict.fromkeys(pieces))), new_secret()
    await game.amend(replace(game.access, holders=game.access.holders | {digest(token): link}), "seats")
    return link.id, token


async def remove_link(game: LiveGame, id: str) -> None:
    if all(link.id != id for link in links(game)):
        raise NotFound("no-such-link")
    holders = {key: kept for key, kept in game.access.holders.items() if kept.id != id}
    await game.amend(replace(game.access, holders=holders, proposal=None), "seats")


async def hide(game: LiveGame, sides: list[str]) -> None:
    for side in sides:
        check_side(game, side)
    version = game.version + 1
    hidden = tuple(dict.fromkeys(sides))
    await game.amend(replace(game.access, hidden=hidden, hidden_at=version, version=version), "play")


def check_master(holder: TokenHolder) -> None:
    if not holder.master:
        raise Forbidden("master-only")
