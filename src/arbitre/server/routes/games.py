"""Creating, reading and playing a game."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from anyio import to_thread
from litestar import Response, delete, get, post
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from msgspec import Struct, json

from arbitre.formats import saves
from arbitre.kernel.errors import ArbitreError, Refused
from arbitre.server import consent, previews, reports
from arbitre.server.errors import Forbidden, Malformed
from arbitre.server.faults import language_of
from arbitre.server.hall import Opened
from arbitre.server.labels import Labels
from arbitre.server.openings import Opening, begun
from arbitre.server.orders import Order, awaiting, check_player
from arbitre.server.refusals import refusal_for
from arbitre.server.reports import Report
from arbitre.server.site import AnyRequest, Site, Visit, site_of, visit_to
from arbitre.server.veil import Veil

_MOST_SUMMARIES = 100
_STATUS = {"done": 200, "proposed": 202}


class NewGame(Struct):
    id: str
    seats: dict[str, str]
    table: str
    url: str


class Move(Order, kw_only=True):
    version: int


class Seen(Struct, forbid_unknown_fields=True):
    version: int


class Consent(Seen):
    proposal: str
    accept: bool


def welcome(site: Site, opened: Opened) -> NewGame:
    site.bots.wake(opened.match)
    return NewGame(opened.match.id, opened.seats, opened.table, site.address.link(opened.match.id))


@post("/games", summary="Create a game")
async def create_game(request: AnyRequest, data: JSONBody[Opening]) -> NewGame:
    site = site_of(request)
    site.hall.openings.spend()
    referee = await to_thread.run_sync(begun, data, site.shelf)
    opened = await site.hall.open(referee, data.bots, seed_chosen=data.seed is not None, master=data.master)
    return welcome(site, opened)


@get("/games", summary="Sum up the games with these ids")
async def list_games(request: AnyRequest, ids: FromQuery[str] = "") -> list[dict[str, Any]]:
    if ids.count(",") >= _MOST_SUMMARIES:
        raise Malformed("too-many-ids", limit=_MOST_SUMMARIES)
    summaries = []
    for id in dict.fromkeys(ids.split(",")):
        with suppress(ArbitreError):
            summaries.append(reports.summary(site_of(request).hall.find(id), language_of(request.scope)))
    return summaries


@get("/games/{id:str}", summary="Read a game")
async def read_game(request: AnyRequest, id: FromPath[str], since: FromQuery[int | None] = None) -> Report:
    return visit_to(request, id).report(since)


@delete("/games/{id:str}", summary="Delete a game")
async def delete_game(request: AnyRequest, id: FromPath[str]) -> None:
    visit = visit_to(request, id)
    async with visit.match.changing():
        if not visit.holder.id or consent.others(visit.match, visit.holder):
            raise Forbidden("every-seat-needed")
        await visit.match.delete()


@post("/games/{id:str}/preview", status_code=200, summary="Try a command or a drag")
async def preview(request: AnyRequest, id: FromPath[str], data: JSONBody[previews.Idea]) -> previews.Preview:
    visit = visit_to(request, id)
    return await previews.preview(visit.match, visit.holder, data, visit.lang, visit.site.forecaster)


@post("/games/{id:str}/commands", status_code=200, summary="Play a command")
async def play(request: AnyRequest, id: FromPath[str], data: JSONBody[Move]) -> Response[Report]:
    visit = visit_to(request, id)
    check_player(visit.holder)
    try:
        async with visit.match.changing(data.version):
            outcome = await consent.play(visit.match, visit.holder, data)
    except Refused as refusal:
        return _refused(visit, refusal)
    return Response(visit.report(data.version), status_code=_STATUS[outcome])


def _refused(visit: Visit, refusal: Refused) -> Response[Any]:
    return Response(refusal_for(visit.match, visit.holder, refusal, visit.lang), status_code=422)


@post("/games/{id:str}/undo", status_code=200, summary="Take back your last command, or ask to")
async def undo(request: AnyRequest, id: FromPath[str], data: JSONBody[Seen]) -> Response[Report]:
    visit = visit_to(request, id)
    check_player(visit.holder)
    async with visit.match.changing(data.version):
        outcome = await consent.undo(visit.match, visit.holder)
    return Response(visit.report(data.version), status_code=_STATUS[outcome])


@post("/games/{id:str}/consent", status_code=200, summary="Answer or withdraw a proposal")
async def answer(request: AnyRequest, id: FromPath[str], data: JSONBody[Consent]) -> Report:
    visit = visit_to(request, id)
    check_player(visit.holder)
    async with visit.match.changing(data.version):
        await consent.answer(visit.match, visit.holder, data.proposal, data.accept)
    return visit.report(data.version)


@post("/games/{id:str}/save", status_code=200, summary="Ask to download the save")
async def ask_for_save(request: AnyRequest, id: FromPath[str], data: JSONBody[Seen]) -> Response[Report]:
    visit, outcome = visit_to(request, id), "done"
    if not consent.may_download(visit.match, visit.holder):
        check_player(visit.holder)
        async with visit.match.changing(data.version):
            outcome = await consent.ask_to_download(visit.match, visit.holder)
    return Response(visit.report(data.version), status_code=_STATUS[outcome])


@get("/games/{id:str}/save", summary="Download the save")
async def download_save(request: AnyRequest, id: FromPath[str]) -> Response[bytes]:
    visit = visit_to(request, id)
    if not consent.may_download(visit.match, visit.holder):
        raise Forbidden("save-needs-consent")
    headers = {"content-disposition": f'attachment; filename="arbitre-{visit.match.id}.json"'}
    save = json.encode(saves.to_data(visit.match.referee))
    return Response(save, media_type="application/json", headers=headers)


@get("/games/{id:str}/replay", summary="See an earlier version")
async def replay(
    request: AnyRequest, id: FromPath[str], version: Annotated[int, QueryParameter(ge=0)] = 0
) -> dict[str, Any]:
    visit = visit_to(request, id)
    return reports.replay(visit.match, visit.holder, visit.lang, version)


@get("/games/{id:str}/hint", summary="Ask what a bot would play")
async def hint(
    request: AnyRequest, id: FromPath[str], bot: FromQuery[Literal["search", "tactician"]] = "search"
) -> dict[str, Any]:
    visit = visit_to(request, id)
    match, version, referee = visit.match, visit.match.version, visit.match.referee
    if Veil(match, visit.holder):
        raise Forbidden("figures-hidden")
    asked = awaiting(referee, visit.holder)
    match.hints.spend()
    text = await visit.site.thinkers.advice(bot, version, match.record.scenario, referee)
    labels = Labels(referee.state.setup, visit.lang)
    return {"version": version, "option": previews.meaning_of(referee.read(text), asked, labels)}


ROUTES = (
    create_game, list_games, read_game, delete_game, preview, play, undo, answer, ask_for_save, download_save,
    replay, hint,
)  # fmt: skip
