"""Invitations, QR codes and the game master's tools."""

from io import BytesIO
from typing import Annotated

import segno
from msgspec import Meta, Struct

from arbitre.app.operations.game_request import GameRequest
from arbitre.app.operations.operation import Call, Reply
from arbitre.app.seats import sharing
from arbitre.app.seats.attempts import check_player
from arbitre.app.views.reports import Report


class Invitation(Struct, forbid_unknown_fields=True):
    side: str


class InvitationCode(Struct, forbid_unknown_fields=True):
    code: str


class LinkRequest(Struct, forbid_unknown_fields=True):
    pieces: Annotated[list[str], Meta(min_length=1)]


class HiddenSides(Struct, forbid_unknown_fields=True):
    sides: list[str]


class QrText(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]


async def invite(call: Call, id: str, data: Invitation) -> dict[str, str]:
    """Make a link that hands a seat over, once.

    It replaces that side's unused invitation.
    """
    request = GameRequest(call, id)
    check_player(request.holder)
    async with request.game.changing():
        code = await sharing.invite(request.game, request.holder, data.side)
    return {"code": code, "url": f"{request.url}#invite={code}"}


async def join(call: Call, id: str, data: InvitationCode) -> dict[str, str]:
    """Take the seat of an invitation.

    Every older token, but a master's, loses that seat.
    """
    game = call.services.games.find(id)
    sharing.invited_side(game, data.code)
    async with game.changing():
        token, side = await sharing.join(game, data.code)
    return {"token": token, "side": side}


async def add_link(call: Call, id: str, data: LinkRequest) -> dict[str, str]:
    """Make a link that holds some pieces."""
    request = GameRequest(call, id)
    sharing.check_master(request.holder)
    async with request.game.changing():
        link, token = await sharing.add_link(request.game, data.pieces)
    return {"id": link, "token": token, "url": f"{request.url}#seat={token}"}


async def remove_link(call: Call, id: str, link: str) -> None:
    """Revoke a link."""
    request = GameRequest(call, id)
    sharing.check_master(request.holder)
    async with request.game.changing():
        await sharing.remove_link(request.game, link)


async def hide(call: Call, id: str, data: HiddenSides) -> Report:
    """Choose the sides whose figures are hidden.

    Players then read `?` for those figures, and get no hint, no odds and no override.
    """
    request = GameRequest(call, id)
    sharing.check_master(request.holder)
    async with request.game.changing():
        await sharing.hide(request.game, data.sides)
    return request.report(None)


async def qr_code(call: Call, data: QrText) -> Reply[bytes]:
    """Draw a QR code."""
    picture = BytesIO()
    code = segno.make_qr(data.text, error="m")
    code.save(picture, kind="svg", light="white", omitsize=True, xmldecl=False)
    return Reply(picture.getvalue(), media_type="image/svg+xml")
