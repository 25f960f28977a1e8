"""Who holds what: invitations that hand a seat over, and a game master's links."""

from msgspec.structs import replace

from arbitre.server import limits
from arbitre.server.errors import Forbidden, NotFound, TooMany, Unusable
from arbitre.server.match import Match, reseeded
from arbitre.server.terms import Holder, digest, new_id, new_secret


def check_side(match: Match, side: str) -> None:
    if side not in (sides := match.referee.state.sides):
        raise Unusable("no-such-side", word=side, known=tuple(sides))


async def invite(match: Match, holder: Holder, side: str) -> str:
    check_side(match, side)
    if side not in holder.seats:
        raise Forbidden("not-your-seat", word=side)
    code = new_secret()
    await match.amend(replace(match.terms, invites=match.terms.invites | {side: digest(code)}), "seats")
    return code


def invited_side(match: Match, code: str) -> str:
    for side, invited in match.terms.invites.items():
        if invited == digest(code):
            return side
    raise NotFound("invite-used")


async def join(match: Match, code: str) -> tuple[str, str]:
    """The new token, and its side."""
    side = invited_side(match, code)
    invites = {other: invited for other, invited in match.terms.invites.items() if other != side}
    holders = {key: kept for key, holder in match.terms.holders.items() if (kept := _without(holder, side))}
    holders[digest(token := new_secret())] = Holder(new_id(), (side,))
    # Until now, the host could download the seed, and could agree to anything in this seat's name.
    await match.amend(
        reseeded(replace(match.terms, invites=invites, holders=holders, proposal=None)), "seats"
    )
    return token, side


def _without(holder: Holder, side: str) -> Holder | None:
    if holder.master or side not in holder.seats:
        return holder
    seats = tuple(seat for seat in holder.seats if seat != side)
    return replace(holder, seats=seats) if seats else None


def links(match: Match) -> list[Holder]:
    return [holder for holder in match.terms.holders.values() if holder.pieces]


async def add_link(match: Match, pieces: list[str]) -> tuple[str, str]:
    """The new link's id and token."""
    if len(links(match)) >= limits.LINKS_IN_A_GAME:
        raise TooMany("too-many-links", limit=limits.LINKS_IN_A_GAME)
    held = [piece.id for piece in match.referee.state.pieces.values() if piece.side in match.human_sides]
    for piece in pieces:
        if piece not in held:
            raise Unusable("not-one-of", word=piece, known=held)
    link, token = Holder(new_id(), pieces=tuple(dict.fromkeys(pieces))), new_secret()
    await match.amend(replace(match.terms, holders=match.terms.holders | {digest(token): link}), "seats")
    return link.id, token


async def remove_link(match: Match, id: str) -> None:
    if all(link.id != id for link in links(match)):
        raise NotFound("no-such-link")
    holders = {key: kept for key, kept in match.terms.holders.items() if kept.id != id}
    await match.amend(replace(match.terms, holders=holders, proposal=None), "seats")


async def hide(match: Match, sides: list[str]) -> None:
    for side in sides:
        check_side(match, side)
    version = match.version + 1
    hidden = tuple(dict.fromkeys(sides))
    await match.amend(replace(match.terms, hidden=hidden, hidden_at=version, version=version), "play")


def check_master(holder: Holder) -> None:
    if not holder.master:
        raise Forbidden("master-only")
