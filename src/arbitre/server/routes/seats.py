"""Invitations, QR codes and the game master's tools."""

from io import BytesIO
from typing import Annotated

import segno
from litestar import Response, delete, post, put
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from arbitre.server import seating
from arbitre.server.orders import check_player
from arbitre.server.reports import Report
from arbitre.server.site import AnyRequest, site_of, visit_to


class Invitation(Struct, forbid_unknown_fields=True):
    side: str


class Code(Struct, forbid_unknown_fields=True):
    code: str


class Link(Struct, forbid_unknown_fields=True):
    pieces: Annotated[list[str], Meta(min_length=1)]


class Hidden(Struct, forbid_unknown_fields=True):
    sides: list[str]


class Encoded(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]


@post("/games/{id:str}/invites", summary="Make a link that hands a seat over, once")
async def invite(request: AnyRequest, id: FromPath[str], data: JSONBody[Invitation]) -> dict[str, str]:
    visit = visit_to(request, id)
    check_player(visit.holder)
    async with visit.match.changing():
        code = await seating.invite(visit.match, visit.holder, data.side)
    return {"code": code, "url": f"{visit.url}#invite={code}"}


@post("/games/{id:str}/join", summary="Take the seat of an invitation")
async def join(request: AnyRequest, id: FromPath[str], data: JSONBody[Code]) -> dict[str, str]:
    match = site_of(request).hall.find(id)
    seating.invited_side(match, data.code)
    async with match.changing():
        token, side = await seating.join(match, data.code)
    return {"token": token, "side": side}


@post("/games/{id:str}/links", summary="Make a link that holds some pieces")
async def add_link(request: AnyRequest, id: FromPath[str], data: JSONBody[Link]) -> dict[str, str]:
    visit = visit_to(request, id)
    seating.check_master(visit.holder)
    async with visit.match.changing():
        link, token = await seating.add_link(visit.match, data.pieces)
    return {"id": link, "token": token, "url": f"{visit.url}#seat={token}"}


@delete("/games/{id:str}/links/{link:str}", summary="Revoke a link")
async def remove_link(request: AnyRequest, id: FromPath[str], link: FromPath[str]) -> None:
    visit = visit_to(request, id)
    seating.check_master(visit.holder)
    async with visit.match.changing():
        await seating.remove_link(visit.match, link)


@put("/games/{id:str}/hidden", summary="Choose the sides whose figures are hidden")
async def hide(request: AnyRequest, id: FromPath[str], data: JSONBody[Hidden]) -> Report:
    visit = visit_to(request, id)
    seating.check_master(visit.holder)
    async with visit.match.changing():
        await seating.hide(visit.match, data.sides)
    return visit.report(None)


@post("/qr", status_code=200, summary="Draw a QR code")
async def qr_code(data: JSONBody[Encoded]) -> Response[bytes]:
    picture = BytesIO()
    code = segno.make_qr(data.text, error="m")
    code.save(picture, kind="svg", light="white", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), media_type="image/svg+xml")


ROUTES = (invite, join, add_link, remove_link, hide, qr_code)
